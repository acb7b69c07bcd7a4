"""`ruina show`: definitions and stages, as they are understood."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from ruina_sim.cli import options as shared
from ruina_sim.cli.output import aside, print_json, tell

if TYPE_CHECKING:
    from ruina_sim.effects.vocabulary import Vocabulary
    from ruina_sim.engine.reception import Reception
    from ruina_sim.model import Scenario


def show_command(
    source: Annotated[str, Argument(metavar="SOURCE", help=shared.SOURCE_HELP)],
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="Only these, by name or id.")
    ] = None,
    plugins: shared.Plugins = None,
    as_json: shared.Json = False,
) -> None:
    """Explain pages, passives, characters and stages."""
    from ruina_sim.cli.subjects import chosen, opened
    from ruina_sim.files import fold
    from ruina_sim.model import Character, DataScript, DataStatus, Floor, Scenario
    from ruina_sim.studies.explaining import Explainer
    from ruina_sim.views import definitions, guides, statuses
    from ruina_sim.views.tables import Line

    library, names = opened(source, names or [])
    subjects = chosen(library, names)
    characters = [each for each in subjects if isinstance(each, Character)]
    floors = [each for each in subjects if isinstance(each, Floor)]
    texts = [
        e
        for e in subjects
        if not isinstance(e, Character | Floor | Scenario | DataScript | DataStatus)
    ]
    with aside():
        vocabulary = shared.vocabulary_of(plugins)
        explainer = Explainer.of(vocabulary, library.scripts, library.statuses)
        effects = {e: explainer.read_status(e) for e in subjects if isinstance(e, DataStatus)}
        readings = [explainer.read(each) for each in texts]
        stages = list(_rehearsed([e for e in subjects if isinstance(e, Scenario)], vocabulary))
    told = {fold(script.name) for stage in stages for script in guides.telling(stage.scripts)}
    data = [each.name for each in subjects if isinstance(each, DataScript)]
    scripts = [s for name in data if fold(name) not in told and (s := explainer.script(name))]
    told |= {fold(name) for name in data}
    if as_json:
        print_json(
            [
                *map(definitions.describe_floor, floors),
                *map(definitions.describe_character, characters),
                *map(definitions.describe, readings),
                *map(statuses.describe_status, effects, effects.values()),
                *map(guides.describe_script, scripts),
                *map(guides.describe_stage, stages),
            ]
        )
        return
    from ruina_sim.views import terminal

    def is_told(script: str | None) -> bool:
        return fold(script or "") in told

    entries = [
        *map(guides.stage_lines, stages),
        *map(guides.script_lines, scripts),
        *map(statuses.status_lines, effects, effects.values()),
        *map(definitions.floor_lines, floors),
        *(
            definitions.character_lines(each, explainer.script(each.script), is_told(each.script))
            for each in characters
        ),
        *(definitions.meaning_lines(each, is_told(each.written.script)) for each in readings),
    ]
    terminal.show(*[line for lines in entries for line in (Line(), *lines)][1:])


def _rehearsed(stages: "list[Scenario]", vocabulary: "Vocabulary") -> "Iterator[Reception]":
    """One that cannot be played is not explained, but its definitions still are."""
    from ruina_sim.files import InputError
    from ruina_sim.studies.explaining import rehearse

    for stage in stages:
        try:
            yield rehearse(stage, vocabulary=vocabulary, allow_unmodelled=True)
        except InputError as error:
            for problem in error.problems:
                tell("warning", problem)
