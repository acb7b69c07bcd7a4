"""Fits the weights of `tactical` and of the evaluation, and writes them to fitted.toml.

python tests/benchmarks/fit_planners.py IMPORT_FOLDER [--seed N] [--rounds N] [--out FILE]

With the defaults it writes the weights that are shipped. It takes minutes when compiled. Any
change to the rules, the planner or the tuning stages' scripts changes the battles, and so the fit.
"""

import argparse
import gc
import tomllib
from pathlib import Path

from fit_evaluation import fit_evaluation, record
from fit_tactical import fit_tactical
from fitting import tuning_fights

from ruina_sim.engine.streams import Stream, seed_key
from ruina_sim.planners.tactical.evaluation import OTHER, OWN, Formula
from ruina_sim.planners.tactical.weights import Weights

HERE = Path(__file__).parent
START = tomllib.loads((HERE / "fit_start.toml").read_text("utf-8"))
SHIPPED = HERE.parents[1] / "ruina_sim" / "planners" / "tactical" / "fitted.toml"
ROUNDS = 60
# The battles of each fight that are recorded for the evaluation, for each round.
RECORDED = 1


def play_by(evaluation):
    """With the shipped evaluation in its battles, each fit would depend on the one before."""
    for formula, side in ((OWN, "own"), (OTHER, "foe")):
        given = Formula(evaluation, side)
        for part in ("firepower", "endurance", "threat", "decisiveness"):
            setattr(formula, part, getattr(given, part))


def fit(game, seed, rounds):
    """The tables of fitted.toml."""
    play_by(START["playing"])
    random = Stream(seed_key(seed))
    fights = tuning_fights(game, Weights(START["tactical"]), random)
    tactical = fit_tactical(fights, START["tactical"], random, rounds)
    for tuning in fights:
        tuning.use(Weights(tactical))
    rows = record(fights, random, RECORDED * rounds)
    return {"tactical": tactical, "evaluation": fit_evaluation(rows, START["evaluation"])}


def as_toml(tables):
    lines = ["# Written by tests/benchmarks/fit_planners.py."]
    for name, table in tables.items():
        lines += ["", f"[{name}]", *(f'"{key}" = {weight}' for key, weight in table.items())]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", type=Path, metavar="IMPORT_FOLDER")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    # The fights' caches only grow, and looking through them for garbage takes a tenth of the time.
    gc.disable()
    options.out.write_text(as_toml(fit(options.game, options.seed, options.rounds)), "utf-8")
