"""The engine against the C yardstick, and how its cost grows with the job.

Usage: python tests/benchmarks/bench_speed.py [yardstick] [agreement] [battles] [size]
"""

import json
import math
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

import attrs

import ruina_sim as rs

FIVE = Path(__file__).with_name("five-v-five.toml")
TABLE = tomllib.loads(FIVE.read_text("utf-8"))
PLANNERS = ("auto", "win-rate")
in_c = runpy.run_path(str(Path(__file__).with_name("yardstick.py")))["run"]

WHOLE_RUN = """
import json, resource, sys, ruina_sim as rs
result = rs.simulate(rs.load(sys.argv[1]), int(sys.argv[2]), seed=1, workers=1)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps([result.seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)]))
"""


def simulate(scenario, battles, seed=1, planner="auto"):
    return rs.simulate(scenario, battles, seed=seed, planner=planner, workers=1)


def yardstick(rounds=15):
    """Scenes a second on one core, statistics included, in interleaved short runs."""
    scenario = rs.load(FIVE)
    for planner in PLANNERS:
        ours, theirs = [], []
        for seed in range(rounds):
            result, flat = simulate(scenario, 10_000, seed, planner), in_c(TABLE, planner, 40_000)
            ours.append(result.scenes / result.seconds)
            theirs.append(flat["scenes"] / flat["seconds"])
        ratio = statistics.median(c / python for c, python in zip(theirs, ours, strict=True))
        print(
            f"{planner}: {statistics.median(ours):,.0f} scenes a second against "
            f"{statistics.median(theirs):,.0f}, 1/{ratio:.1f} of the yardstick (target: 1/5)"
        )


def agreement(battles=200_000):
    """Win rate and battle length, with the gap between the two programs in standard errors."""
    for planner in PLANNERS:
        ours, flat = simulate(rs.load(FIVE), battles, 1, planner), in_c(TABLE, planner, battles)
        rate, length = flat["win_rate"], flat["scenes"] / battles
        rate_gap = (ours.win_rate - rate) / math.sqrt(2 * rate * (1 - rate) / battles)
        length_gap = (ours.scenes / battles - length) / (flat["scenes_sd"] * math.sqrt(2 / battles))
        print(
            f"{planner}: wins {ours.win_rate:.2%} against {rate:.2%} ({rate_gap:+.1f} SE), scenes "
            f"{ours.scenes / battles:.3f} against {length:.3f} ({length_gap:+.1f} SE)"
        )


def battles():
    """A process of its own for each size, so that its peak memory is its own."""

    def run(count):
        command = [sys.executable, "-P", "-c", WHOLE_RUN, str(FIVE), str(count)]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    (few_seconds, few_peak), (seconds, peak) = run(100_000), run(1_000_000)
    print(
        f"1,000,000 battles against 100,000: {seconds / few_seconds:.1f}x the time (target: 10x), "
        f"{peak:.0f} MB against {few_peak:.0f} MB (target: no more, and under 150)"
    )


def size():
    """Ten times the units, and ten times the pages that are defined but not played."""
    five = rs.load(FIVE)
    fifty = attrs.evolve(five, librarians=five.librarians * 10, guests=five.guests * 10)
    for planner in PLANNERS:
        small, large = simulate(five, 10_000, 1, planner), simulate(fifty, 1_000, 1, planner)
        ratio = (large.seconds / large.scenes) / (small.seconds / small.scenes)
        print(f"{planner}: a scene of 50 against 50 costs {ratio:.1f}x one of 5 against 5")
    for count in (500, 5_000):
        spare = "".join(
            f'\n[[page]]\nname = "Spare {n}"\ncost = 1\ndice = ["slash 1-{n + 1}"]\n'
            for n in range(count)
        )
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "large.toml")
            path.write_text(FIVE.read_text("utf-8") + spare, "utf-8")
            started = time.perf_counter()
            scenario = rs.load(path)
            loading = time.perf_counter() - started
        playing = simulate(scenario, 10_000).seconds
        print(f"{count:,} more pages: {loading:.2f} s to load, {playing:.2f} s for 10,000 battles")


if __name__ == "__main__":
    print("engine:", "compiled" if rs.COMPILED else "interpreted")
    parts = {part.__name__: part for part in (yardstick, agreement, battles, size)}
    for name in sys.argv[1:] or parts:
        parts[name]()
