"""The `roguedp` command."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

import roguedp
from roguedp import json_reports, reports
from roguedp.bars import progress_bars
from roguedp.combat import new_seed
from roguedp.documents import to_table, to_toml
from roguedp.generating import DEFAULT_WIDTH, FEWEST_FLOORS_TO_SHOP
from roguedp.limits import Progress
from roguedp.model import MAX_FLOORS, DungeonError, FailedBattleError, Goal
from roguedp.options import (
    Aim,
    AllowUnmodelled,
    DungeonName,
    From,
    HpStep,
    Json,
    MaxStates,
    Planner,
    Plugins,
    Samples,
    Seed,
    Target,
    Workers,
    combat_for,
    dungeon_from,
    start_state,
)
from roguedp.pictures import formats_of, save_figure, write_graph
from roguedp.replaying import split_plan
from roguedp.verifying import MAX_RUNS
from ruina_sim.files import Outputs, command_line, terminal_safe, write_text

app = typer.Typer(
    help=roguedp.__doc__,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.command()
def solve(
    dungeon: DungeonName = "paper",
    start: From = None,
    goal: Aim = Goal.GOLD,
    target: Target = None,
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
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write the state graph as GraphML, or draw a small one: .png, .svg or .pdf.",
        ),
    ] = None,
    max_states: MaxStates = None,
    planner: Planner = None,
    samples: Samples = None,
    hp_step: HpStep = None,
    plugins: Plugins = None,
    allow_unmodelled: AllowUnmodelled = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Find the best plan or policy, beside the greedy one."""
    loaded = dungeon_from(dungeon, samples, hp_step)
    state = start_state(start, loaded)
    picture, drawing = formats_of(plot, graph)
    seed = new_seed() if seed is None else seed
    _spare(plugins or [])
    with Outputs() as outputs:
        # Opened first, so that a path that cannot be written wastes no solve.
        plot_file, graph_file = (outputs.open(path, binary=True) for path in (plot, graph))
        with _working() as progress:
            solution = roguedp.solve(
                loaded,
                start=state,
                goal=goal,
                target=target,
                prune=not no_prune,
                combat=combat_for(
                    loaded, seed, planner, plugins, allow_unmodelled, workers, progress
                ),
                max_states=max_states,
                progress=progress,
            )
            verified = None
            if verify:
                verified = roguedp.verify(solution, verify, seed=seed, progress=progress)
        if graph_file:
            write_graph(solution, graph_file, drawing)
        if plot_file:
            save_figure(roguedp.plot(solution), plot_file, picture)
    if as_json:
        _print_json(json_reports.solution_json(solution, verified, action_values=bool(state)))
    else:
        print(reports.solution_text(solution, verified, action_values=bool(state)))
    outputs.raise_problems()


@app.command()
def sweep(
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NUMBER=VALUES",
            help="Such as heal.cost=10,20 or boss.enemy.hp=40..80:10. Repeat it for a grid.",
        ),
    ],
    dungeon: DungeonName = "paper",
    goal: Aim = Goal.GOLD,
    target: Target = None,
    seed: Seed = None,
    max_states: MaxStates = None,
    planner: Planner = None,
    samples: Samples = None,
    hp_step: HpStep = None,
    plugins: Plugins = None,
    allow_unmodelled: AllowUnmodelled = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Show how a number moves gold, survival and the route."""
    loaded = dungeon_from(dungeon, samples, hp_step)
    seed = new_seed() if seed is None else seed
    with _working() as progress:
        result = roguedp.sweep(
            loaded,
            vary,
            goal=goal,
            target=target,
            combat=combat_for(loaded, seed, planner, plugins, allow_unmodelled, workers, progress),
            max_states=max_states,
            progress=progress,
        )
    if as_json:
        _print_json(result.to_dict())
    else:
        print(result)


@app.command()
def replay(
    dungeon: DungeonName,
    actions: Annotated[
        list[str],
        typer.Argument(
            metavar="ACTION...",
            help="One a floor: fight, treasure, heal, upgrade or an event. On a map, ROOM:ACTION.",
        ),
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
    loaded = dungeon_from(dungeon, samples, hp_step)
    state, plan = start_state(start, loaded), list(split_plan(loaded, actions))
    seed = new_seed() if seed is None else seed
    with _working() as progress:
        battles = combat_for(loaded, seed, planner, plugins, allow_unmodelled, workers, progress)
        run = roguedp.replay(loaded, plan, start=state, combat=battles)
    if as_json:
        _print_json(json_reports.run_json(run) | json_reports.sampling_json(battles))
    else:
        print(reports.run_text(run, loaded, battles))


@app.command()
def generate(
    floors: Annotated[
        int,
        typer.Option(
            "--floors",
            "--layers",
            min=1,
            max=MAX_FLOORS,
            help="How many floors, or a map's layers.",
        ),
    ] = 15,
    as_map: Annotated[bool, typer.Option("--map", help="Make a map, with branches.")] = False,
    width: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_FLOORS, help=f"A map's rooms a layer. [default: {DEFAULT_WIDTH}]"
        ),
    ] = None,
    seed: Seed = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write here, not to standard output. JSON if .json."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write a dungeon in which the shop matters, or a layered map."""
    if width and not as_map:
        raise DungeonError("only a map has a width; add --map", "--width")
    if seed is None:
        seed = new_seed()
        print(f"Seed {seed}", file=sys.stderr)
    if floors < FEWEST_FLOORS_TO_SHOP and not as_map:
        print(f"The shop cannot pay in under {FEWEST_FLOORS_TO_SHOP} floors.", file=sys.stderr)
    if as_map:
        width = width or DEFAULT_WIDTH
        dungeon = roguedp.generate_map(floors, seed, width)
        options = f"--map --layers {floors} --width {width}"
    else:
        dungeon, options = roguedp.generate(floors, seed), f"--floors {floors}"
    as_table = json.dumps(to_table(dungeon)) + "\n"
    if as_json or (out and out.suffix.lower() == ".json"):
        text = as_table
    else:
        text = f"# roguedp generate {options} --seed {seed}\n{to_toml(dungeon)}"
    if out:
        replaces = os.path.isfile(out) and out.stat().st_size > 0  # noqa: PTH113 (as in `load`)
        write_text(out, text)
        if replaces:
            print(f"note: replaced {terminal_safe(str(out))}", file=sys.stderr)
    if as_json or not out:
        print(text, end="")


@contextmanager
def _working() -> Iterator[Progress]:
    """Show progress, and keep whatever a plug-in prints out of the result."""
    with progress_bars() as progress, redirect_stdout(sys.stderr):
        yield progress


def _spare(plugins: list[Path]) -> None:
    """Have plug-ins count as inputs that no output may replace, even if no battle needs them."""
    for path in filter(os.path.isfile, plugins):
        path.open("rb").close()


def _print_json(value: Any) -> None:
    print(json.dumps(value, allow_nan=False))


def main() -> None:
    """Run a command. It exits with 2 for bad input, 1 for a failed battle, 130 after Ctrl-C."""
    with command_line():
        try:
            app(prog_name="roguedp")
        except FailedBattleError as error:
            print(f"error: {error}", file=sys.stderr)
            raise SystemExit(1) from None
