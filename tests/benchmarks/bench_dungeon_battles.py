"""library-run: what solving it costs in battles, and how well its prediction holds in play.

Run: python tests/benchmarks/bench_dungeon_battles.py [SEED...]
"""

import random
import sys
import time

import roguedp
from roguedp.battles import Battles
from ruina_sim import COMPILED

DUNGEON = roguedp.load("library-run")


def seconds_a_battle():
    """The mean over every floor and number of upgrades, from full HP, on one core."""
    fights, rng = Battles(DUNGEON, workers=1), random.Random(0)
    attacks = range(DUNGEON.start.attack, DUNGEON.max_attack + 1, DUNGEON.upgrade.amount)
    fighters = [roguedp.Fighter(DUNGEON.max_hp, attack) for attack in attacks] * 500
    began = time.perf_counter()
    for floor in range(len(DUNGEON.floors)):
        fights.play(floor, fighters, rng)
    return (time.perf_counter() - began) / (len(DUNGEON.floors) * len(fighters))


def check(seed):
    before = seconds_a_battle()
    began = time.perf_counter()
    fights = Battles(DUNGEON, seed=seed, workers=1)
    solution = roguedp.solve(DUNGEON, combat=fights)
    seconds = time.perf_counter() - began
    cost = seconds / ((before + seconds_a_battle()) / 2)
    played = roguedp.verify(solution, 4000, seed=seed)
    low, high = played.interval
    miss = max(0, 1 - solution.gold / low, solution.gold / high - 1)
    print(
        f"seed {seed}: {fights.battles:,} battles in {seconds:.1f} s on one core, the time of "
        f"{cost:,.0f} battles (target: at most 500,000)\n"
        f"  predicted {solution.gold:.1f} gold; 4,000 runs give {low:.1f} to {high:.1f}: "
        f"{miss:.1%} outside (target: at most 2%)\n"
        f"  greedy play expects {solution.greedy_gold:.1f} (target: clearly less)"
    )
    return cost <= 500_000 and miss <= 0.02 and solution.greedy_gold < low


if __name__ == "__main__":
    print(f"The engine is {'compiled' if COMPILED else 'interpreted'}.")
    results = [check(int(seed)) for seed in sys.argv[1:] or (1, 2, 3)]
    print("ok" if all(results) else "MISSED")
    sys.exit(not all(results))
