"""How often each planner wins the 30 test fights, and loses HP in the paper's Fig. IV.1.

python tests/benchmarks/bench_planners_strength.py [BATTLES [SEARCH_BATTLES]]
"""

import json
import math
import statistics
import sys
import tempfile
from pathlib import Path

from fights import PAPER_PLANNERS, TEST_SEEDS, close_fight, wins

import ruina_sim as rs


def gain(better, worse):
    """The paired difference in points and its standard error, over the battles both played."""
    differences = [100 * (one - other) for one, other in zip(better, worse, strict=False)]
    return statistics.fmean(differences), statistics.stdev(differences) / len(differences) ** 0.5


def summarize(name, gains, target):
    mean = statistics.fmean(points for points, _ in gains)
    margin = 1.96 * math.hypot(*(error for _, error in gains)) / len(gains)
    worse = sum(points < -1.96 * error for points, error in gains)
    least = min(points for points, _ in gains)
    print(f"{name}: {mean:+.1f} points, +-{margin:.1f} at 95% (target: at least {target:+})")
    print(f"  least on one fight {least:+.1f}; clearly worse on {worse}")


def close_fights(battles, search_battles):
    print(f"{'fight':8}{'paper best':>12}{'hybrid':>9}{'tactical':>10}{'search':>9}")
    rows, over_paper, over_tactical = [], [], []
    for seed in TEST_SEEDS:
        fight = close_fight(seed)
        best = max((wins(fight, name, battles) for name in PAPER_PLANNERS), key=sum)
        hybrid, tactical = wins(fight, "hybrid", battles), wins(fight, "tactical", battles)
        search = wins(fight, "search", search_battles)
        over_paper.append(gain(tactical, best))
        over_tactical.append(gain(search, tactical))
        rows.append([statistics.fmean(won) for won in (best, hybrid, tactical, search)])
        print("{:<8}{:12.1%}{:9.1%}{:10.1%}{:9.1%}".format(seed, *rows[-1]), flush=True)
    means = map(statistics.fmean, zip(*rows, strict=True))
    print("{:8}{:12.1%}{:9.1%}{:10.1%}{:9.1%}".format("mean", *means))
    summarize("tactical over the paper's best", over_paper, 15)
    summarize("search over tactical", over_tactical, 5)


def figure_iv_1():
    case = json.loads((Path(__file__).parents[1] / "cases" / "plans.json").read_text("utf-8"))[0]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "figure.json")
        file.write_text(json.dumps(case["scenario"]), "utf-8")
        position = rs.load(file)
    print("HP that the librarians lose in Fig. IV.1 (target: tactical below the paper's plan)")
    for name in (case["planner"], "tactical", "search"):
        forecast = rs.plan(position, 1, playouts=20_000, planner=name).forecast
        print(f"  {name:28}{forecast.hp_taken:6.1f}, dealing {forecast.hp_dealt:.1f}")


if __name__ == "__main__":
    figure_iv_1()
    close_fights(*[int(count) for count in sys.argv[1:]] + [400, 80][len(sys.argv) - 1 :])
