"""Fitting `tactical`'s weights to the battles that they win, by an evolution strategy.

Each step plays one battle twice, with every weight nudged at random and with the opposite nudges,
and moves towards the better of the two.
"""

import numpy as np

from ruina_sim.planners.tactical.weights import Weights

# A weight is multiplied or divided by this.
NUDGE = 1.35
# The share by which the weights move, for each point by which two battles' grades differ.
RATE = 0.003
STEPS_A_FIGHT = 8
# Each round, a weight goes about this share of the way back to its start. Without that, the
# weights that few battles turn on wander off, and misjudge the decks that do turn on them.
PULL = 0.05


def fit_tactical(fights, start, random, rounds):
    """The mean of the weights over the second half of the rounds."""
    names, first = list(start), np.array(list(start.values()))
    weights = first.copy()
    luck, kept = np.random.RandomState(random.below(1 << 31)), []
    for number in range(rounds):
        for tuning in fights:
            for is_up in luck.randint(0, 2, (STEPS_A_FIGHT, len(names))) > 0:
                nudges, key, grades = np.where(is_up, NUDGE, 1 / NUDGE), random.next_key(), []
                for tried in (weights * nudges, weights / nudges):
                    tuning.use(Weights(dict(zip(names, tried.tolist(), strict=True))))
                    grades.append(tuning.play(key))
                tuning.adapt(grades[0])
                move = 1 + RATE * (grades[0] - grades[1])
                weights *= np.where(is_up, move, 1 / move)
        weights *= 1 + 2 * PULL * (first - weights) / (first + weights)
        if 2 * (number + 1) > rounds:
            kept.append(weights.copy())
    means = sum(kept) / len(kept)
    return {name: float(f"{mean:.3g}") for name, mean in zip(names, means, strict=True)}
