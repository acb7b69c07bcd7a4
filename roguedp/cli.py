"""The `roguedp` command."""

import json
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Annotated, Any, Final

import typer

import roguedp
from roguedp import reports
from roguedp.documents import to_table, to_toml
from roguedp.generating import FEWEST_FLOORS_TO_SHOP
from roguedp.limits import MAX_GRAPH_STATES, MAX_TABLE_STATES, Progress, silent
from roguedp.model import MAX_FLOORS, DungeonError, State
from roguedp.solver import new_seed
from roguedp.verifying import MAX_RUNS
from ruina_sim.files import command_line, quote, whole_file, write_text

_PICTURES: Final = ("png", "svg", "pdf")
_SECONDS_BEFORE_A_BAR: Final = 0.5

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
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Find the best plan or policy, beside the greedy one."""
    loaded, state = roguedp.load(dungeon), _state(start)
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
        progress = stack.enter_context(_progress_bars())
        solution = roguedp.solve(
            loaded,
            start=state,
            target=target,
            prune=not no_prune,
            seed=seed,
            workers=workers,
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
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Play a given plan, step by step."""
    loaded, state = roguedp.load(dungeon), _state(start)
    plan = " ".join(actions).replace(",", " ").split()
    seed = new_seed() if seed is None else seed
    with _progress_bars() as progress:
        run = roguedp.replay(
            loaded, plan, start=state, seed=seed, workers=workers, progress=progress
        )
    if as_json:
        _print_json(reports.run_json(run) | ({"seed": seed} if loaded.has_battles else {}))
    else:
        print(reports.run_text(run, loaded))
        if loaded.has_battles:
            print(f"Its fights were estimated from real battles, with seed {seed}.")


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


@contextmanager
def _progress_bars() -> Iterator[Progress]:
    """A bar for each stage on a terminal's standard error, once the work has proved slow."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich.console import Console
    from rich.progress import Progress as Bars
    from rich.progress import TaskID

    bars = Bars(console=Console(stderr=True), transient=True, redirect_stdout=False)
    tasks: dict[str, TaskID] = {}
    began = time.monotonic()

    def show(stage: str, done: int, total: int) -> None:
        if time.monotonic() - began < _SECONDS_BEFORE_A_BAR:
            return
        if stage not in tasks:
            tasks[stage] = bars.add_task(stage)
            bars.start()
        bars.update(tasks[stage], completed=done, total=total)

    try:
        yield show
    finally:
        if tasks:
            bars.stop()


def main() -> None:
    """Run the command line."""
    with command_line():
        app(prog_name="roguedp")
