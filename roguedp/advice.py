"""A policy as a person would read it: for each floor, a few thresholds of HP and gold.

The true policy is a table. A rule is the simplest wording that agrees with it in nearly all the
runs that get there, and it says how nearly.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import attrs

from roguedp.model import Action, State

if TYPE_CHECKING:
    from roguedp.grid import Floats
    from roguedp.policy import Visit

# Floors and attacks that fewer runs than this get to have no rule.
RAREST: Final = 0.005
# The share of a rule's runs that one more threshold must put right to be worth reading.
_WORTH_A_CLAUSE: Final = 0.005
_MOST_GOLD_THRESHOLDS: Final = 64


@attrs.frozen
class Clause:
    """Take this action with at least this much HP and gold."""

    action: Action
    hp: int = 0
    gold: int = 0


@attrs.frozen
class Rule:
    """What to do on one floor at one attack: the first clause that applies.

    `share` of all runs get here, and the rule gives the policy's action in `agreement` of those.
    """

    floor: int
    attack: int
    clauses: tuple[Clause, ...]
    share: float
    agreement: float

    def action(self, state: State) -> Action:
        """What the rule says to do in this state."""
        return next(c.action for c in self.clauses if state.hp >= c.hp and state.gold >= c.gold)

    @property
    def text(self) -> str:
        """The rule in words, such as "fight at 38 HP or more, else heal"."""
        rich = [clause for clause in self.clauses if clause.gold]
        rest = _words([clause for clause in self.clauses if not clause.gold])
        return (
            f"with {rich[0].gold} gold or more, {_words(rich)}; with less, {rest}" if rich else rest
        )


def _words(clauses: list[Clause]) -> str:
    *upper, last = clauses
    bands = [f"{clause.action} at {clause.hp} HP or more" for clause in upper]
    return ", ".join([*bands, f"else {last.action}"]) if bands else last.action.value


def summarise(visit: Visit) -> Rule:
    """The rule that best describes a policy's moves in one block."""
    share = float(visit.odds.sum())
    rows, columns = visit.odds.any(axis=1), visit.odds.any(axis=0)
    hps, golds = visit.block.hp[rows].tolist(), visit.block.gold[columns].tolist()
    odds, chosen = visit.odds[rows][:, columns] / share, visit.chosen[rows][:, columns]
    taken = {move.action: odds * (chosen == n) for n, move in enumerate(visit.block.moves)}

    def fit(poorest: int, richest: int) -> tuple[list[Clause], float]:
        weights = {a: w[:, poorest:richest].sum(axis=1) for a, w in taken.items()}
        return _bands(hps, weights, golds[poorest] if poorest else 0)

    def merit(option: tuple[list[Clause], float]) -> float:
        clauses, agreement = option
        return round(agreement - _WORTH_A_CLAUSE * (len(clauses) + bool(clauses[0].gold)), 9)

    options = [fit(0, len(golds))]
    if options[0][1] < 1 - _WORTH_A_CLAUSE:
        for split in range(1, len(golds), len(golds) // _MOST_GOLD_THRESHOLDS + 1):
            (rich, rich_right), (poor, poor_right) = fit(split, len(golds)), fit(0, split)
            options.append((rich + poor, rich_right + poor_right))
    clauses, agreement = max(options, key=merit)
    return Rule(visit.floor, visit.attack, tuple(clauses), share, min(1.0, agreement))


def _bands(hps: list[int], weights: dict[Action, Floats], gold: int) -> tuple[list[Clause], float]:
    """Cut the HP range into bands of one action each; return them with the weight that agrees."""
    # For each action, the best bands so far that end in it, the highest first.
    best = {action: (0.0, [Clause(action, 0, gold)]) for action in weights}
    for row, hp in enumerate(hps):
        top, below = max(best.values(), key=lambda option: option[0])
        for action, (score, bands) in best.items():
            weight = float(weights[action][row])
            if weight and top - _WORTH_A_CLAUSE > score:
                score, bands = top - _WORTH_A_CLAUSE, [Clause(action, hp, gold), *below]
            best[action] = score + weight, bands
    score, bands = max(best.values(), key=lambda option: option[0])
    return bands, score + _WORTH_A_CLAUSE * (len(bands) - 1)
