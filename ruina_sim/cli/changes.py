"""`ruina compare`, `ruina sweep` and `ruina optimize`: what should I change?"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ruina_sim.cli import options as shared
from ruina_sim.cli.options import Setup
from ruina_sim.cli.studying import conclude, run_study

if TYPE_CHECKING:
    from ruina_sim.studies.comparison import Comparison

VariantCsv = Annotated[
    str | None, Option("--csv", metavar="FILE", help="Write a row for each variant.")
]


def compare_command(
    scenario: shared.ScenarioName,
    teams: Annotated[
        list[str] | None, Option("--team", metavar="FILE", help="A team to try. Repeat it.")
    ] = None,
    floors: Annotated[
        list[str] | None,
        Option("--floor", metavar="NAME", help="A floor of a collection to try. Repeat it."),
    ] = None,
    planners: Annotated[
        list[str] | None, Option("--planner", metavar="NAME", help="A planner to try. Repeat it.")
    ] = None,
    battles: shared.Battles = None,
    margin: shared.Margin = None,
    scenes: shared.Scenes = None,
    csv: VariantCsv = None,
    report: shared.Report = None,
    seed: shared.Seed = None,
    guest_planner: shared.GuestPlanner = None,
    rules: shared.Rules = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    plugins: shared.Plugins = None,
    allow_unmodelled: shared.AllowUnmodelled = False,
    as_json: shared.Json = False,
) -> None:
    """Compare teams or planners on the same luck.

    Each plays 10,000 battles unless told otherwise, and is set against the first. A lone --team or
    --planner is set against the scenario's own.
    """
    from ruina_sim.studies.comparing import compare

    setup = Setup(scenario, None, None, guest_planner, rules, plugins, allow_unmodelled)
    loaded = setup.load()
    _report(
        lambda: run_study(
            lambda options: compare(
                loaded,
                teams=teams or (),
                floors=floors or (),
                planners=planners or (),
                battles=battles,
                margin=margin,
                **options,
            ),
            setup,
            {"seed": seed, "scenes": scenes, "workers": workers, "scheduler": scheduler},
        ),
        setup.command("compare", team=teams, floor=floors, planner=planners, scenes=scenes),
        csv,
        report,
        as_json,
    )


def sweep_command(
    scenario: shared.ScenarioName,
    vary: Annotated[
        list[str],
        Option(
            "--vary",
            metavar="NAME.FIELD=VALUES",
            help='Such as "Ash Cut.cost=1,2,3", "Ash Cut.dice.1.max=6..9" or '
            '"Roland.hp=40..80:10". Repeat it for a grid.',
        ),
    ],
    battles: shared.Battles = None,
    margin: shared.Margin = None,
    scenes: shared.Scenes = None,
    csv: VariantCsv = None,
    report: shared.Report = None,
    seed: shared.Seed = None,
    team: shared.Team = None,
    floor: shared.Floor = None,
    planner: shared.Planner = None,
    guest_planner: shared.GuestPlanner = None,
    rules: shared.Rules = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    plugins: shared.Plugins = None,
    allow_unmodelled: shared.AllowUnmodelled = False,
    as_json: shared.Json = False,
) -> None:
    """Compare values of a page's or a character's number.

    Each plays 10,000 battles unless told otherwise, and is set against the first.
    """
    from ruina_sim.studies.sweeping import sweep

    setup = Setup(scenario, team, planner, guest_planner, rules, plugins, allow_unmodelled, floor)
    loaded = setup.load()
    _report(
        lambda: run_study(
            lambda options: sweep(loaded, vary, battles=battles, margin=margin, **options),
            setup,
            {"seed": seed, "scenes": scenes, "workers": workers, "scheduler": scheduler},
        ),
        setup.command("sweep", vary=vary, scenes=scenes),
        csv,
        report,
        as_json,
    )


def optimize_command(
    scenario: shared.ScenarioName,
    unit: Annotated[
        list[str], Option("--for", metavar="UNIT", help="Whose deck it is. Repeat it.")
    ],
    pools: Annotated[
        list[str] | None,
        Option("--pool", metavar="FILE", help="Pages to pick from. By default, the team's own."),
    ] = None,
    out: Annotated[
        str | None, Option("--out", metavar="FILE", help="Write the team, for --team.")
    ] = None,
    budget: Annotated[
        int | None,
        Option("--budget", "--battles", metavar="N", help="The most battles to play: 100,000."),
    ] = None,
    margin: Annotated[
        float, Option("--margin", metavar="POINTS", help="How finely to measure the winner (±).")
    ] = 1.0,
    scenes: shared.Scenes = None,
    seed: shared.Seed = None,
    team: shared.Team = None,
    floor: shared.Floor = None,
    planner: shared.Planner = None,
    guest_planner: shared.GuestPlanner = None,
    rules: shared.Rules = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    plugins: shared.Plugins = None,
    allow_unmodelled: shared.AllowUnmodelled = False,
    as_json: shared.Json = False,
) -> None:
    """Search for a better deck for one or more librarians."""
    from ruina_sim.content.writing import as_named
    from ruina_sim.files import Outputs
    from ruina_sim.studies.optimization import optimize

    setup = Setup(scenario, team, planner, guest_planner, rules, plugins, allow_unmodelled, floor)
    loaded = setup.load()
    with Outputs() as outputs:
        team_file = outputs.open(out)
        result = run_study(
            lambda options: optimize(
                loaded, unit, pools or None, budget=budget, margin=margin, **options
            ),
            setup,
            {"seed": seed, "scenes": scenes, "workers": workers, "scheduler": scheduler},
        )
        if team_file:
            team_file.write(as_named(result.team_file(), out or ""))
    conclude(result, as_json, outputs)


def _report(
    study: Callable[[], "Comparison"],
    command: str,
    csv: str | None,
    report: str | None,
    as_json: bool,
) -> None:
    """Run a comparison, write its files and print it."""
    from ruina_sim.files import Outputs, csv_text

    with Outputs() as outputs:
        table, page = outputs.open(csv), outputs.open(report)
        result = study()
        if table:
            rows = result.rows()
            table.write(csv_text(rows[0], (row.values() for row in rows)))
        if page:
            page.write(result.report(f"{command} --battles {result.battles} --seed {result.seed}"))
    conclude(result, as_json, outputs)
