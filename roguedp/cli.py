"""The `roguedp` command."""

import json
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, Any, Final

import attrs
import typer

import roguedp
from roguedp import reports
from roguedp.bars import progress_bars
from roguedp.combat import Combat, new_seed
from roguedp.documents import to_table, to_toml
from roguedp.generating import DEFAULT_WIDTH, FEWEST_FLOORS_TO_SHOP
from roguedp.limits import MAX_GRAPH_STATES, MAX_SEARCH_STATES, MAX_TABLE_STATES, Progress
from roguedp.model import (
    MAX_FLOORS,
    MAX_NUMBER,
    MAX_SAMPLES,
    Dungeon,
    DungeonError,
    FailedBattleError,
    Goal,
    State,
)
from roguedp.replaying import split_plan
from roguedp.verifying import MAX_RUNS
from ruina_sim.files import Outputs, command_line, fold, quote, terminal_safe, write_text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PICTURES: Final = ("png", "svg", "pdf")
_OTHER_PICTURES: Final = "jpg jpeg gif bmp webp tif tiff eps ps svgz avif heic ico emf wmf"

app = typer.Typer(
    help=roguedp.__doc__,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

DungeonName = Annotated[
    str,
    typer.Argument(metavar="DUNGEON", help="A TOML or JSON file, paper, library-run or belfry."),
]
From = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="FLOOR,HP,GOLD,ATTACK",
        help="Start in mid-run. Floors count from 0; on a map, name the room.",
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
Aim = Annotated[
    Goal,
    typer.Option(
        case_sensitive=False,
        help="The most gold, or the best chance of ending alive and then gold.",
    ),
]
Target = Annotated[
    int | None,
    typer.Option(min=0, metavar="GOLD", help="Aim to end alive with at least this much."),
]
MaxStates = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="N",
        help=f"Stop past N states. [default: {MAX_SEARCH_STATES:,} in a pruned search, "
        f"{MAX_GRAPH_STATES:,} in a graph, {MAX_TABLE_STATES:,} in a policy]",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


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
    loaded = _load(dungeon, samples, hp_step)
    state = _state(start, loaded)
    picture, drawing = _picture(plot), _picture(graph)
    if plot and not picture:
        raise DungeonError(f"{quote(str(plot))} must end in .png, .svg or .pdf", "--plot")
    if graph and graph.suffix[1:].lower() in _OTHER_PICTURES.split():
        cause = f"{quote(str(graph))} must end in .png, .svg or .pdf to be drawn, or in .graphml"
        raise DungeonError(f"{cause}; for a picture of the answer, use --plot", "--graph")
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
                combat=_battles(
                    loaded, seed, planner, plugins, allow_unmodelled, workers, progress
                ),
                max_states=max_states,
                progress=progress,
            )
            verified = None
            if verify:
                verified = roguedp.verify(solution, verify, seed=seed, progress=progress)
        if graph_file:
            _write_graph(solution, graph_file, drawing)
        if plot_file:
            _save(roguedp.plot(solution), plot_file, picture)
    if as_json:
        _print_json(reports.solution_json(solution, verified, action_values=bool(state)))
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
    loaded = _load(dungeon, samples, hp_step)
    seed = new_seed() if seed is None else seed
    with _working() as progress:
        result = roguedp.sweep(
            loaded,
            vary,
            goal=goal,
            target=target,
            combat=_battles(loaded, seed, planner, plugins, allow_unmodelled, workers, progress),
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
    loaded = _load(dungeon, samples, hp_step)
    state, plan = _state(start, loaded), list(split_plan(loaded, actions))
    seed = new_seed() if seed is None else seed
    with _working() as progress:
        battles = _battles(loaded, seed, planner, plugins, allow_unmodelled, workers, progress)
        run = roguedp.replay(loaded, plan, start=state, combat=battles)
    if as_json:
        _print_json(reports.run_json(run) | reports.sampling_json(battles))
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


@contextmanager
def _working() -> Iterator[Progress]:
    """Show progress, and keep whatever a plug-in prints out of the result."""
    with progress_bars() as progress, redirect_stdout(sys.stderr):
        yield progress


def _state(text: str | None, dungeon: Dungeon) -> State | None:
    if text is None:
        return None
    match = re.fullmatch(r"[\s,]*(.*?[^\s,])" + r"[\s,]+(-?\d{1,18})" * 3 + r"[\s,]*", text[:1000])
    names = {fold(floor.name) for floor in dungeon.floors}
    if match and re.fullmatch(r"-?\d{1,18}", match[1]) and fold(match[1]) not in names:
        return State(*map(int, match.groups()))
    if match and names != {""}:
        return State(dungeon.number_of(match[1]), *map(int, match.groups()[1:]))
    kind, first = ("ROOM", dungeon.name_of(0)) if dungeon.is_map else ("FLOOR", "2")
    cause = f"expected {kind},HP,GOLD,ATTACK, such as {first},80,45,10, not {quote(text)}"
    raise DungeonError(cause, "--from")


def _spare(plugins: list[Path]) -> None:
    """Have plug-ins count as inputs that no output may replace, even if no battle needs them."""
    for path in filter(os.path.isfile, plugins):
        path.open("rb").close()


def _picture(path: Path | None) -> str | None:
    suffix = path.suffix[1:].lower() if path else None
    return suffix if suffix in _PICTURES else None


def _save(figure: "Figure", file: IO[bytes], picture: str | None) -> None:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        figure.savefig(file, format=picture, dpi=110)
    if any("missing from" in str(warning.message) for warning in caught):
        print("note: some letters are drawn as boxes, for want of a font", file=sys.stderr)


def _write_graph(solution: roguedp.Solution, file: IO[bytes], picture: str | None) -> None:
    from roguedp.graph import graphml
    from roguedp.plots.states import draw_states

    if picture:
        _save(draw_states(solution), file, picture)
    else:
        file.write(graphml(solution.graph, solution.best.steps, solution.dungeon))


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
