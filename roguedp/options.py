"""The options that commands share, and the dungeon, start and combat that they add up to."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import attrs
import typer

import roguedp
from roguedp.combat import Combat
from roguedp.limits import MAX_GRAPH_STATES, MAX_SEARCH_STATES, MAX_TABLE_STATES, Progress
from roguedp.model import MAX_NUMBER, MAX_SAMPLES, Action, Dungeon, DungeonError, Goal, State
from ruina_sim.files import fold, quote, terminal_safe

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


def dungeon_from(name: str, samples: int | None, hp_step: int | None) -> Dungeon:
    dungeon = roguedp.load(name)
    if dungeon == Dungeon() and fold(name) != "paper":
        # An empty file is a valid dungeon, but more often it is a failed export.
        print(
            f"note: {terminal_safe(name)} changes nothing in the paper's dungeon", file=sys.stderr
        )
    for note in _idle_fights(dungeon):
        print(f"note: {terminal_safe(note)}", file=sys.stderr)
    if (hero := dungeon.hero) is None:
        return dungeon
    hero = attrs.evolve(hero, samples=samples or hero.samples, hp_step=hp_step or hero.hp_step)
    return attrs.evolve(dungeon, hero=hero)


def _idle_fights(dungeon: Dungeon) -> Iterator[str]:
    """Both are legal, but are more often slips."""
    for number, floor in enumerate(dungeon.floors):
        offers_fight = Action.FIGHT in floor.actions
        if floor.prize is not None and not offers_fight:
            yield f"{dungeon.name_of(number)} has a fight, but its actions leave out fight"
        elif floor.prize is None and offers_fight and len(floor.actions) < len(Action):
            yield f"{dungeon.name_of(number)} offers a fight, but has no enemy, guests or stage"


def combat_for(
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


def start_state(text: str | None, dungeon: Dungeon) -> State | None:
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
