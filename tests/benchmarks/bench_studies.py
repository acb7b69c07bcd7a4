"""Whether studies are as sure, as thrifty and as quick as they claim.

Usage: python tests/benchmarks/bench_studies.py [coverage] [optimize] [workers] [startup]
"""

import statistics
import subprocess
import sys
import time
from itertools import combinations_with_replacement
from pathlib import Path

import attrs

import ruina_sim as rs
from ruina_sim.engine.batch import Batch
from ruina_sim.prepare import prepare
from ruina_sim.studies.intervals import battles_for

FIVE = Path(__file__).with_name("five-v-five.toml")


def with_deck(scenario, deck):
    first, *rest = scenario.librarians
    return attrs.evolve(scenario, librarians=[attrs.evolve(first, deck=deck), *rest])


def coverage(repeats=500):
    """How often intervals hold the truth, which is taken from 200,000 other battles."""
    duel = rs.load("duel")
    deck = duel.librarians[0].deck
    terms = {"teams": [with_deck(duel, [*deck[:-1], deck[0]])], "planner": "win-rate", "workers": 1}
    truth = rs.compare(duel, battles=200_000, seed=-1, **terms).variants[1]
    for extent in ({"battles": 200}, {"margin": 5}):
        runs = [rs.compare(duel, seed=s, **extent, **terms).variants[1] for s in range(repeats)]
        rates = sum(v.interval[0] <= truth.win_rate <= v.interval[1] for v in runs)
        differences = sum(
            v.difference_interval[0] <= truth.difference <= v.difference_interval[1] for v in runs
        )
        print(
            f"coverage, {extent}, {repeats} seeds: rates {rates / repeats:.1%}, "
            f"differences {differences / repeats:.1%} (target: about 95%)"
        )


def optimize(seeds=10):
    """The search against trying all legal decks from five pages, each to ±1 point."""
    duel = attrs.evolve(rs.load("duel"), planner="win-rate")
    pool = list(dict.fromkeys(duel.librarians[0].deck))[:5]
    every = combinations_with_replacement(pool, 9)
    decks = [deck for deck in every if all(deck.count(page) <= page.max_copies for page in pool)]

    def win_rate(deck, margin):
        return rs.simulate(with_deck(duel, deck), margin=margin, seed=-1, workers=1)

    enumerated = {deck: win_rate(deck, 1) for deck in decks}
    cost = sum(result.battles for result in enumerated.values())
    leaders = sorted(decks, key=lambda deck: -enumerated[deck].win_rate)[:6]
    found = [rs.optimize(duel, duel.unit_names[0], pool, seed=s, workers=1) for s in range(seeds)]
    picks = [result.scenario.librarians[0].deck for result in found]
    exact = {deck: win_rate(deck, 0.3).win_rate for deck in {*leaders, *picks}}
    shortfalls = [100 * (max(exact.values()) - exact[deck]) for deck in picks]
    spent = max(result.battles for result in found)
    print(
        f"optimize, {len(decks)} decks, {seeds} seeds: at worst {max(shortfalls):.2f} points below "
        f"the best (target: 1), in {spent:,} battles, {spent / cost:.0%} of {cost:,} (target: 20%)"
    )


def workers(battles=1_000_000):
    """Two workers against one, and one against the bare engine."""
    scenario = rs.load(FIVE)
    seconds = {n: rs.simulate(scenario, battles, seed=1, workers=n).seconds for n in (1, 2)}
    print(f"two workers: {seconds[1] / seconds[2]:.2f}x one, on {battles:,} battles (target: 1.7x)")
    count, ratios = battles_for(1), []
    for _ in range(9):
        started = time.process_time()
        Batch(prepare(scenario), 1).play(0, count)
        bare = time.process_time()
        rs.simulate(scenario, count, seed=1, workers=1)
        ratios.append((time.process_time() - bare) / (bare - started))
    print(
        f"simulate: {statistics.median(ratios):.2f}x the bare engine's time, on {count:,} battles"
    )


def startup():
    def seconds(code):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-P", "-c", code], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started

    commands = ("from ruina_sim.cli import main; main(['--help'])", "pass")
    helps, bares = zip(*(map(seconds, commands) for _ in range(20)), strict=True)
    print(f"ruina --help: {min(helps) / min(bares):.1f}x python -c pass (target: at most 15x)")


if __name__ == "__main__":
    print("engine:", "compiled" if rs.COMPILED else "interpreted")
    parts = {part.__name__: part for part in (coverage, optimize, workers, startup)}
    for name in sys.argv[1:] or parts:
        parts[name]()
