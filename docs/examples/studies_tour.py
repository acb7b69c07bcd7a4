"""From a win rate to a better deck. Real questions deserve more battles than these."""

import tempfile
from pathlib import Path

import ruina_sim as rs

duel = rs.load("duel")
hero = duel.librarians[0].name
same = {"seed": 1, "planner": "win-rate"}

# How often do we win, and what goes wrong when we don't?
result = rs.simulate(duel, battles=50, **same)
print(f"{result.win_rate:.0%}, within {result.interval[0]:.0%} to {result.interval[1]:.0%}")
for fall in result.rows("falls")[:3]:
    print(fall)
print(result.replay(result.typical_loss))

# Does the planner matter? Would more HP?
print(rs.compare(duel, planners=["auto", "win-rate"], battles=30, seed=1))
tougher = rs.sweep(duel, {f"{hero}.hp": [60, 80, 100]}, battles=30, **same)
print(tougher.best.name, tougher.best.verdict)

# Is there a better deck among the starter pages?
found = rs.optimize(duel, hero, "starter", budget=1_000, **same)
print(found)

with tempfile.TemporaryDirectory() as folder:
    found.save(Path(folder, "team.toml"))
    found.comparison.save_report(Path(folder, "report.html"))
