"""`ruina build`: what can I build from what I own, and will it beat this fight?"""

from typing import Annotated

from typer import Argument, Option

from ruina_sim.cli import options as shared
from ruina_sim.cli.options import Setup, with_notes_told
from ruina_sim.cli.studying import conclude, run_study


def build_command(
    stage: Annotated[
        str, Argument(metavar="STAGE", help="A stage of the import, by name or id, or a file.")
    ],
    collection: Annotated[
        str,
        Option(
            "--collection", "--team", metavar="FILE", help="What you own (see `ruina collection`)."
        ),
    ],
    floors: Annotated[
        list[str] | None,
        Option("--floor", metavar="NAME", help="Repeat it for reserves. By default, the best."),
    ] = None,
    out: Annotated[
        str | None, Option("--out", metavar="TEAM", help="Write the team, for --team.")
    ] = None,
    lock: Annotated[
        list[str] | None,
        Option("--lock", metavar="NAME", help="A librarian to leave as they are. Repeat it."),
    ] = None,
    ban: Annotated[
        list[str] | None,
        Option("--ban", metavar="NAME", help="A page, key page or passive to avoid. Repeat it."),
    ] = None,
    fewest_changes: Annotated[
        bool, Option("--fewest-changes", help="Change only what adds enough wins.")
    ] = False,
    spare_only: Annotated[
        bool, Option("--spare-only", help="Take nothing from librarians who do not fight.")
    ] = False,
    budget: Annotated[
        int | None,
        Option("--budget", metavar="N", help="Search for as long as N battles take: 70,000."),
    ] = None,
    battles: Annotated[
        int, Option("--battles", metavar="N", help="Fresh battles to measure each team on.")
    ] = 2_000,
    seed: shared.Seed = None,
    planner: shared.Planner = None,
    guest_planner: shared.GuestPlanner = None,
    rules: shared.Rules = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    plugins: shared.Plugins = None,
    allow_unmodelled: shared.AllowUnmodelled = False,
    as_json: shared.Json = False,
) -> None:
    """Build a whole team for a stage from what you own.

    It searches key pages, decks and attributed passives, and lists the changes to make in the game.
    Ctrl-C keeps the best team so far.
    """
    from ruina_sim.content.loading import beside_team, load, load_collection
    from ruina_sim.files import Outputs, comma_separated
    from ruina_sim.studies.teams.building import build_team

    setup = Setup(stage, None, planner, guest_planner, rules, plugins, allow_unmodelled)
    owned = load_collection(collection)
    loaded = with_notes_told(load(beside_team(stage, owned)))
    with Outputs() as outputs:
        team_file = outputs.open(out)
        result = run_study(
            lambda options: build_team(
                loaded,
                owned,
                comma_separated(floors),
                lock=lock or (),
                ban=ban or (),
                fewest_changes=fewest_changes,
                spare_only=spare_only,
                budget=budget,
                battles=battles,
                **options,
            ),
            setup,
            {"seed": seed, "workers": workers, "scheduler": scheduler},
        )
        if team_file and out:
            team_file.write(result.team_file(out))
    conclude(result, as_json, outputs)
