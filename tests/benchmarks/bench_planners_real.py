"""How often `tactical` and `search` win the test set of real_fights.toml, and how fast they play.

python tests/benchmarks/bench_planners_real.py GAME [--battles N N] [--boss-battles N N]

GAME is the game's folder. The two numbers are `tactical`'s battles a fight, and `search`'s. Each
time includes what the planner takes to learn the fight's pages.
"""

import argparse
import gc
import math
import statistics
import sys
import tempfile
import time
from pathlib import Path

import attrs
from real_fights import TEST_SET, fight

import ruina_sim as rs
from ruina_sim.content import load_library
from ruina_sim.content.game import import_game
from ruina_sim.engine.batch import Batch
from ruina_sim.prepare import prepare

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
import real_game

# The least win rate, and the most time a scene beside `win-rate`'s.
TARGETS = {"tactical": (42, 4), "search": (65, 150)}
TURNS = 4


def boss(game, library, stage, floor, scale):
    """A stage against one floor of its chapter's plain team. Scripts go by the guests' HP, so it is
    the librarians' that is scaled."""
    reception = real_game.reception(game, stage)
    pages = next(each for each in library.floors if each.name == floor)
    return attrs.evolve(
        reception,
        librarians=[attrs.evolve(each, hp=round(each.hp * scale)) for each in reception.librarians],
        reserves=(),
        abnormality_pages=pages.abnormality_pages,
        ego_pages=pages.ego_pages,
    )


def play(scenario, battles):
    """Each planner's win rate in percent and seconds a scene, from interleaved turns."""
    gc.collect()  # Or this fight would pay for clearing the last one's away.
    batches = {planner: Batch(prepare(scenario, planner=planner), 1) for planner in battles}
    seconds = dict.fromkeys(battles, 0.0)
    for turn in range(TURNS):
        for planner, batch in batches.items():
            first, last = (battles[planner] * part // TURNS for part in (turn, turn + 1))
            began = time.process_time()
            batch.play(first, last - first)
            seconds[planner] += time.process_time() - began
    return {
        planner: (
            100 * batch.outcomes.count(rs.Outcome.WIN) / battles[planner],
            seconds[planner] / sum(batch.scenes),
        )
        for planner, batch in batches.items()
    }


def report(fights, battles, has_targets):
    """`fights` are each a name, a scenario and its win rate when the set was fixed."""
    print(f"{'':24}{'before':>8}" + "".join(f"{name:>10}{'time':>8}" for name in battles))
    rows = []
    for name, scenario, before in fights:
        rows.append(row := play(scenario, {"win-rate": battles["tactical"], **battles}))
        cells = [f"{row[p][0]:10.1f}{row[p][1] / row['win-rate'][1]:7.1f}x" for p in battles]
        print(f"{name[:24]:24}{before:8.1f}{''.join(cells)}", flush=True)
    for planner, count in battles.items():
        rates = [row[planner][0] for row in rows]
        margin = 1.96 * math.sqrt(sum(rate * (100 - rate) for rate in rates) / count) / len(rates)
        ratio = statistics.fmean(row[planner][1] / row["win-rate"][1] for row in rows)
        speed = statistics.median(1 / row[planner][1] for row in rows)
        target = " (target: {}% at {}x)".format(*TARGETS[planner]) if has_targets else ""
        print(
            f"{planner}: wins {statistics.fmean(rates):.1f}% +-{margin:.1f}, at a mean {ratio:.1f}x"
            f" win-rate's time a scene{target}; a median {speed:,.0f} scenes a second"
        )


def main(game, battles, boss_battles):
    fights = [
        (f"{own} v {other}", fight(game.out, own, other, scale), before)
        for own, other, scale, before in map(dict.values, TEST_SET["fights"])
    ]
    report(fights, dict(zip(TARGETS, battles, strict=True)), True)
    library = load_library(game.out / "library.toml")
    bosses = [
        (real_game.stage_of(game, stage).name, boss(game, library, stage, floor, scale), before)
        for stage, floor, scale, before in map(dict.values, TEST_SET["bosses"])
    ]
    report(bosses, dict(zip(TARGETS, boss_battles, strict=True)), False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", type=Path, metavar="GAME")
    parser.add_argument("--battles", type=int, nargs=2, default=(500, 60))
    parser.add_argument("--boss-battles", type=int, nargs=2, default=(200, 12))
    options = parser.parse_args()
    print("compiled" if rs.COMPILED else "INTERPRETED")
    with tempfile.TemporaryDirectory() as folder:
        imported = import_game(options.game, Path(folder, "game"))
        main(imported, options.battles, options.boss_battles)
