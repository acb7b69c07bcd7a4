"""How a battle stands between scenes: a quick estimate of who will win.

A side's strength is its firepower times its endurance, as in Lanchester's square law. Both are sums
over units of a few features, weighted by tests/benchmarks/tune_standing.py.
"""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.battle import Battle
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.rehearsal import status_worth
from ruina_sim.planners.scouting import Scout

FEATURES: Final = (
    *("hp", "stagger", "statuses", "might", "vigor"),
    *("poise", "staggered", "light", "hand", "emotion"),
)


@final
class Features:
    """A side's totals over its living units, or a weight for each of them."""

    def __init__(self) -> None:
        self.hp = 0.0
        self.stagger = 0.0
        self.statuses = 0.0
        # The rest are multiplied by each unit's might.
        self.might = 0.0
        self.vigor = 0.0
        self.poise = 0.0
        self.staggered = 0.0
        self.light = 0.0
        self.hand = 0.0
        self.emotion = 0.0

    def add(self, unit: Unit, scout: Scout, sees_hand: bool) -> None:
        dossier = scout.dossier(unit)
        might = dossier.might * (0.7 + 0.3 * float(unit.key_page.speed_dice))
        hp, stagger = float(unit.hp), float(unit.stagger if unit.max_stagger > 0 else unit.hp)
        toughness = 1.0 / (0.5 + 0.5 * scout.guard(dossier.plain).hp_mean)
        self.hp += hp * toughness
        self.stagger += hp * stagger / (hp + stagger)
        self.statuses += max(status_worth(unit, dossier.doses), -hp)
        self.might += might
        self.vigor += might * hp / (hp + 2.0 * might)
        if unit.staggered:
            self.staggered += might * hp / (hp + 2.0 * might)
        else:
            self.poise += might * stagger / (stagger + might) * hp / (hp + 2.0 * might)
        light = float(min(unit.light + 1, unit.max_light))
        self.light += might * dossier.thirst / (dossier.thirst + 1.0) * light / (light + 4.0)
        hand: i64 = 0
        for card in unit.hand:
            hand += 0 if sees_hand and card.is_instant else 1
        self.hand += might * float(hand) / float(hand + unit.key_page.speed_dice + 1)
        self.emotion += might * float(unit.emotion.level) / 5.0

    def weighted(self, weights: "Features") -> float:
        total = self.hp * weights.hp + self.stagger * weights.stagger
        total += self.statuses * weights.statuses + self.might * weights.might
        total += self.vigor * weights.vigor + self.poise * weights.poise
        total += self.staggered * weights.staggered + self.light * weights.light
        return total + self.hand * weights.hand + self.emotion * weights.emotion


def _weights(figures: list[float]) -> Features:
    weights = Features()
    for name, figure in zip(FEATURES, figures, strict=True):
        setattr(weights, name, figure)
    return weights


@final
class Formula:
    """How one side's features make its strength. The weights are in the order of `FEATURES`."""

    def __init__(self, firepower: list[float], endurance: list[float]) -> None:
        self.firepower = _weights(firepower)
        self.endurance = _weights(endurance)
        self.decisiveness = 1.5

    def strength(self, side: Features) -> float:
        firepower = max(side.weighted(self.firepower), 0.1 * side.might)
        return firepower * max(side.weighted(self.endurance), 0.1 * side.hp)


OWN: Final = Formula(
    [0.0, 0.0, 0.1, 0.5, 0.5, 0.2, -0.4, 0.5, 0.5, 0.2],
    [1.0, 0.5, 0.5, 0.5, 0.0, 0.0, -0.5, 0.0, 0.0, 0.0],
)
OTHER: Final = Formula(
    [0.0, 0.0, 0.1, 0.5, 0.5, 0.2, -0.4, 0.5, 0.5, 0.2],
    [1.0, 0.5, 0.5, 0.5, 0.0, 0.0, -0.5, 0.0, 0.0, 0.0],
)


def features(units: list[Unit], scout: Scout, sees_hands: bool) -> Features:
    side = Features()
    for unit in units:
        side.add(unit, scout, sees_hands)
    return side


def standing(battle: Battle, as_guest: bool, scout: Scout) -> float:
    """From -1 for a side that has lost the act to 1 for one that has won it."""
    own = (battle.guests if as_guest else battle.librarians).living
    others = (battle.librarians if as_guest else battle.guests).living
    if not (own and others):
        return 1.0 if own else -1.0 if others else 0.0
    mine, theirs = features(own, scout, True), features(others, scout, False)
    strength, rival = OWN.strength(mine), OTHER.strength(theirs)
    # The longer the fight has to go, the less luck can overturn a lead.
    length = sqrt(sqrt((mine.hp + theirs.hp) / (mine.might + theirs.might)))
    lead = OWN.decisiveness * length * (strength - rival) / (strength + rival)
    return lead / sqrt(1.0 + lead * lead)
