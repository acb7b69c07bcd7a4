"""`ruina show`: definitions and stages, as they are understood."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from ruina_sim.cli import options as shared
from ruina_sim.cli.output import aside, print_json, tell

if TYPE_CHECKING:
    from ruina_sim.content import Library
    from ruina_sim.effects.meaning import Definition
    from ruina_sim.effects.vocabulary import Vocabulary
    from ruina_sim.engine.reception import Reception
    from ruina_sim.model import Character, DataScript, DataStatus, Floor, Scenario

    Subject = Definition | Character | Floor | Scenario | DataScript | DataStatus


def show_command(
    source: Annotated[str, Argument(metavar="SOURCE", help=shared.SOURCE_HELP)],
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="Only these, by name or id.")
    ] = None,
    plugins: shared.Plugins = None,
    as_json: shared.Json = False,
) -> None:
    """Explain pages, passives, characters and stages."""
    from ruina_sim.files import fold
    from ruina_sim.model import Character, DataScript, DataStatus, Floor, Scenario
    from ruina_sim.studies.explaining import Explainer
    from ruina_sim.views import definitions, guides, statuses
    from ruina_sim.views.tables import Line

    library, names = _opened(source, names or [])
    subjects = _chosen(library, names)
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


def _opened(source: str, names: list[str]) -> "tuple[Library, list[str]]":
    """With the source left out, the words may name something in the usual import."""
    from ruina_sim.content import load_library
    from ruina_sim.content.catalog import entries_called
    from ruina_sim.content.locating import DEFAULT_IMPORT, locate
    from ruina_sim.files import InputError

    try:
        locate(source)
    except InputError:
        if not entries_called(DEFAULT_IMPORT, " ".join([source, *names])):
            raise
        source, names = DEFAULT_IMPORT, [source, *names]
    return load_library(source), names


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


def _whole(library: "Library") -> "list[Subject]":
    """A file's own definitions, and its battle if there is more to that than its guests."""
    from ruina_sim.studies.checking import subjects

    stage = library.scenario
    scripts = [each for each in library.scripts if each.origin.file == library.file]
    statuses = [each for each in library.statuses if each.origin.file == library.file]
    is_stage = stage and stage.all_acts and (not stage.librarians or _is_directed(stage))
    return [*([stage] if stage and is_stage else []), *scripts, *statuses, *subjects(library)]


def _is_directed(stage: "Scenario") -> bool:
    held = [unit.script for unit in stage.characters]
    held += [passive.script for unit in stage.characters for passive in unit.passives]
    return any([*held, *(act.script for act in stage.all_acts), stage.guesses, stage.absent])


def _chosen(library: "Library", names: list[str]) -> "list[Subject]":
    from ruina_sim.content import load_library
    from ruina_sim.content.catalog import entries_called
    from ruina_sim.content.locating import LIBRARY_FILE, STAGES_FOLDER
    from ruina_sim.content.stage_index import stages_called, stages_in
    from ruina_sim.files import InputError, Problem, fold, nearest, quote
    from ruina_sim.studies.checking import subjects

    own = subjects(library)
    everything = [*own, *library.key_pages, *library.characters]
    everything += [*library.pages, *library.passives, *library.abnormality_pages]
    if not names:
        return _whole(library) or [*everything]
    path = Path(library.file)
    stages = stages_in(path.with_name(STAGES_FOLDER)) if path.name == LIBRARY_FILE else []

    def meant_by(name: str) -> "list[Subject]":
        found: list[Subject] = [
            e for e in everything if fold(name) in map(fold, (e.name, e.id or ""))
        ]
        found += [floor for floor in library.floors if fold(floor.name) == fold(name)]
        found += [script for script in library.scripts if fold(script.name) == fold(name)]
        found += [status for status in library.statuses if fold(status.name) == fold(name)]
        fights = [s for s in stages_called(name, stages) if not found or fold(s.name) == fold(name)]
        if not any(fold(name) in (fold(s.name), fold(s.id or "")) for s in fights) and not found:
            typed = {(entry.name, entry.id) for entry in entries_called(path, name)}
            found += [floor for floor in library.floors if (floor.name, None) in typed]
            found += [each for each in everything if (each.name, each.id) in typed]
            fights = [] if found else fights
        return [*found, *(each for s in fights for each in _whole(load_library(s.path)))]

    # One name may have been typed without quotes.
    if whole := meant_by(" ".join(names)):
        return list(dict.fromkeys(whole))
    called = {name: meant_by(name) for name in names}
    known = [
        each.name
        for group in (everything, library.floors, library.scripts, library.statuses, stages)
        for each in group
    ]
    if problems := [
        Problem(f"nothing is called {quote(name)}", "", library.file, nearest(name, known))
        for name, found in called.items()
        if not found
    ]:
        raise InputError(*problems)
    return list(dict.fromkeys(each for found in called.values() for each in found))
