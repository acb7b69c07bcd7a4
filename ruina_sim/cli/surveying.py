"""`ruina survey`: every stage of an import against your floors, or against each chapter's team."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ruina_sim.cli import options as shared
from ruina_sim.cli.options import Setup, import_advice
from ruina_sim.cli.output import shortest, tell
from ruina_sim.cli.studying import conclude, run_study


def survey_command(
    source: Annotated[
        str, Argument(metavar="SOURCE", help="An import's folder, or a collection's file.")
    ] = "game",
    collection: Annotated[
        str | None,
        Option(
            "--collection", "--team", metavar="FILE", help="Play its floors, not the chapters'."
        ),
    ] = None,
    stage: Annotated[
        list[str] | None, Option("--stage", metavar="NAME", help="Only this stage. Repeatable.")
    ] = None,
    floor: Annotated[
        list[str] | None, Option("--floor", metavar="NAME", help="Only this floor. Repeatable.")
    ] = None,
    chapter: Annotated[
        list[int] | None,
        Option("--chapter", metavar="N", help="Only this chapter's reference team. Repeatable."),
    ] = None,
    spoilers: Annotated[bool, Option("--spoilers", "--all", help="Hide no stage.")] = False,
    battles: Annotated[
        int, Option("--battles", metavar="N", help="For each stage and team.")
    ] = 100,
    csv: Annotated[
        str | None, Option("--csv", metavar="FILE", help="Write a row for each stage and team.")
    ] = None,
    report: Annotated[
        str | None, Option("--report", metavar="FILE.html", help="Write a heat map, as a web page.")
    ] = None,
    seed: shared.Seed = None,
    planner: shared.Planner = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    plugins: shared.Plugins = None,
    allow_unmodelled: shared.AllowUnmodelled = False,
    as_json: shared.Json = False,
) -> None:
    """Play every stage: what can I beat now?

    With no collection, it finds the chapter that each stage belongs to.
    """
    from ruina_sim.content.locating import LIBRARY_FILE
    from ruina_sim.content.player import load_collection
    from ruina_sim.content.player.spoilers import import_of, is_collection
    from ruina_sim.files import Outputs, comma_separated
    from ruina_sim.studies.surveys.surveying import survey

    file = collection or (source if is_collection(source) else None)
    owned = load_collection(file) if file else None
    game = shortest((import_of(owned) if owned and file == source else None) or source)
    for note in import_advice(Path(game, LIBRARY_FILE)):
        tell("note", note)
    setup = Setup(source, planner=planner, plugins=plugins, allow_unmodelled=allow_unmodelled)
    with Outputs() as outputs:
        table, page = outputs.open(csv), outputs.open(report)
        result = run_study(
            lambda options: survey(
                game,
                owned,
                stages=stage or (),
                floors=comma_separated(floor),
                chapters=chapter or (),
                spoilers=spoilers,
                battles=battles,
                **options,
            ),
            setup,
            {"seed": seed, "workers": workers, "scheduler": scheduler},
        )
        if table:
            table.write(result.csv())
        if page:
            chosen = {"stage": stage, "floor": floor, "chapter": chapter, "spoilers": spoilers}
            same = {"battles": battles, "seed": result.seed}
            page.write(
                result.report(setup.command("survey", collection=collection, **chosen, **same))
            )
    conclude(result, as_json, outputs)
