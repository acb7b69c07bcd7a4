"""The `roguedp` command."""

import json
import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Annotated, Any, Final

import attrs
import typer

import roguedp
from roguedp import reports
from roguedp.bars import progress_bars
from roguedp.combat import Combat, new_seed
from roguedp.documents import to_table, to_toml
from roguedp.generating import FEWEST_FLOORS_TO_SHOP
from roguedp.limits import MAX_GRAPH_STATES, MAX_TABLE_STATES, Progress
from roguedp.model import MAX_FLOORS, MAX_NUMBER, MAX_SAMPLES, Dungeon, DungeonError, State
from roguedp.verifying import MAX_RUNS
from ruina_sim.files import command_line, fold, quote, terminal_safe, whole_file, write_text

_PICTURES: Final = ("png", "svg", "pdf")

app = typer.Typer(
    help=roguedp.__doc__,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

DungeonName = Annotated[
    str, typer.Argument(metavar="DUNGEON", help="A TOML or JSON file, paper or library-run.")
]
From = Annotated[
    str | None,
    typer.Option(
        "--from", metavar="FLOOR,HP,GOLD,ATTACK", help="Start in mid-run. Floors count from 0."
    ),
]
Seed = Annotated[int | None, typer.Option(help="Drawn and printed if one is needed and not given.")]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=1024, help="Processes for real battles. [default: all cores]"),
]
Planner = Annotated[
    str | None, typer.Option(metavar="NAME", help="Who plays the hero's side in real battles.")
]
Samples = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_SAMPLES, metavar="N", help="Real battles for each matchup."),
]
HpStep = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_NUMBER, metavar="HP", help="Measure battles every so many HP."),
]
Plugins = Annotated[
    list[Path] | None,
    typer.Option("--plugin", metavar="FILE.py", help="Planners or card text for real battles."),
]
AllowUnmodelled = Annotated[
    bool, typer.Option("--allow-unmodelled", help="Leave out card text that is not understood.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


@app.command()
def solve(
    dungeon: DungeonName = "paper",
    start: From = None,
    target: Annotated[
        int | None,
        typer.Option(min=0, metavar="GOLD", help="Aim to end alive with at least this much."),
    ] = None,
    no_prune: Annotated[bool, typer.Option("--no-prune", help="Keep dominated states.")] = False,
    verify: Annotated[
        int | None,
        typer.Option(min=2, max=MAX_RUNS, metavar="N", help="Check the answer by playing N runs."),
    ] = None,
    seed: Seed = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the answer: .png, .svg or .pdf.")
    ] = None,
    graph: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the state graph as GraphML.")
    ] = None,
    max_states: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help=f"Stop past N states. [default: {MAX_GRAPH_STATES:,} in a graph, "
            f"{MAX_TABLE_STATES:,} in a policy]",
        ),
    ] = None,
    planner: Planner = None,
    samples: Samples = None,
    hp_step: HpStep = None,
    plugins: Plugins = None,
    allow_unmodelled: AllowUnmodelled = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Find the best plan or policy, beside the greedy one."""
    loaded, state = _load(dungeon, samples, hp_step), _state(start)
    picture = plot.suffix[1:].lower() if plot else None
    if plot and picture not in _PICTURES:
        raise DungeonError(f"{quote(str(plot))} must end in .png, .svg or .pdf", "--plot")
    _keep_apart(loaded.path, plot, graph)
    seed = new_seed() if seed is None else seed
    with ExitStack() as stack:
        # Opened first, so that a path that cannot be written wastes no solve.
        plot_file, graph_file = (
            path and stack.enter_context(whole_file(path, binary=True)) for path in (plot, graph)
        )
        progress = stack.enter_context(progress_bars())
        solution = roguedp.solve(
            loaded,
            start=state,
            target=target,
            prune=not no_prune,
            combat=_battles(loaded, seed, planner, plugins, allow_unmodelled, workers, progress),
            max_states=max_states,
            progress=progress,
        )
        verified = None
        if verify:
            verified = roguedp.verify(solution, verify, seed=seed, progress=progress)
        if plot_file:
            roguedp.plot(solution).savefig(plot_file, format=picture, dpi=110)
        if graph_file:
            _write_graph(solution, graph_file)
    if as_json:
        _print_json(reports.solution_json(solution, verified, action_values=bool(state)))
    else:
        print(reports.solution_text(solution, verified, action_values=bool(state)))


@app.command()
def replay(
    dungeon: DungeonName,
    actions: Annotated[
        list[str],
        typer.Argument(metavar="ACTION...", help="One a floor: fight, treasure, heal or upgrade."),
    ],
    start: From = None,
    seed: Seed = None,
    planner: Planner = None,
    samples: Samples = None,
    hp_step: HpStep = None,
    plugins: Plugins = None,
    allow_unmodelled: AllowUnmodelled = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Play a given plan, step by step."""
    loaded, state = _load(dungeon, samples, hp_step), _state(start)
    plan = " ".join(actions).replace(",", " ").split()
    seed = new_seed() if seed is None else seed
    with progress_bars() as progress:
        battles = _battles(loaded, seed, planner, plugins, allow_unmodelled, workers, progress)
        run = roguedp.replay(loaded, plan, start=state, combat=battles)
    if as_json:
        _print_json(reports.run_json(run) | reports.sampling_json(battles))
    else:
        print(reports.run_text(run, loaded, battles))


@app.command()
def generate(
    floors: Annotated[int, typer.Option(min=1, max=MAX_FLOORS, help="How many floors.")] = 15,
    seed: Seed = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write here, not to standard output. JSON if .json."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write a dungeon in which the shop matters."""
    if seed is None:
        seed = new_seed()
        print(f"Seed {seed}", file=sys.stderr)
    if floors < FEWEST_FLOORS_TO_SHOP:
        print(f"The shop cannot pay in under {FEWEST_FLOORS_TO_SHOP} floors.", file=sys.stderr)
    dungeon = roguedp.generate(floors, seed)
    as_table = json.dumps(to_table(dungeon)) + "\n"
    if as_json or (out and out.suffix.lower() == ".json"):
        text = as_table
    else:
        text = f"# roguedp generate --floors {floors} --seed {seed}\n{to_toml(dungeon)}"
    if out:
        write_text(out, text)
    if as_json or not out:
        print(text, end="")


def _load(name: str, samples: int | None, hp_step: int | None) -> Dungeon:
    dungeon = roguedp.load(name)
    if dungeon == Dungeon() and fold(name) != "paper":
        # An empty file is a valid dungeon, but more often it is a failed export.
        print(
            f"note: {terminal_safe(name)} changes nothing in the paper's dungeon", file=sys.stderr
        )
    if (hero := dungeon.hero) is None:
        return dungeon
    hero = attrs.evolve(hero, samples=samples or hero.samples, hp_step=hp_step or hero.hp_step)
    return attrs.evolve(dungeon, hero=hero)


def _battles(
    dungeon: Dungeon,
    seed: int,
    planner: str | None,
    plugins: list[Path] | None,
    allow_unmodelled: bool,
    workers: int | None,
    progress: Progress,
) -> Combat | None:
    if not dungeon.has_battles:
        return None
    from roguedp.battles import Battles

    return Battles(
        dungeon,
        seed=seed,
        planner=planner,
        plugins=plugins or (),
        allow_unmodelled=allow_unmodelled,
        workers=workers,
        progress=progress,
    )


def _state(text: str | None) -> State | None:
    if text is None:
        return None
    numbers = text.replace(",", " ").split()
    if len(numbers) != 4 or not all(re.fullmatch(r"-?\d{1,18}", number) for number in numbers):
        raise DungeonError(
            f"expected FLOOR,HP,GOLD,ATTACK, such as 2,80,45,10, not {quote(text)}", "--from"
        )
    return State(*map(int, numbers))


def _keep_apart(*paths: Path | None) -> None:
    given = [path.resolve() for path in paths if path]
    if len(set(given)) < len(given):
        raise DungeonError("the dungeon, --plot and --graph must be different files")


def _write_graph(solution: roguedp.Solution, file: IO[bytes]) -> None:
    from roguedp.graph import graphml

    file.write(graphml(solution.graph, solution.best.steps))


def _print_json(value: Any) -> None:
    print(json.dumps(value, allow_nan=False))


def main() -> None:
    """Run the command line."""
    with command_line():
        app(prog_name="roguedp")
