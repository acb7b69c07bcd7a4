"""How a battle stands between scenes: a quick estimate of who will win.

A side's strength is its firepower times its endurance, as in Lanchester's square law. Both are sums
over units of a few features. The weights were fitted to who won `tactical`'s battles, on the tuning
fights of tests/benchmarks/fights.py.
"""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.team import Team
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
        hand: i64 = len(unit.hand)
        if sees_hand:
            # An instant page is worth nothing until it is played.
            for card in unit.hand:
                if card.is_instant:
                    hand -= 1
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

    def strength(self, side: Features) -> float:
        firepower = max(side.weighted(self.firepower), 0.1 * side.might)
        return firepower * max(side.weighted(self.endurance), 0.1 * side.hp)


OWN: Final = Formula(
    firepower=[0.0, 0.0, 0.41, 0.7, 0.77, 0.63, -0.21, 0.73, 0.9, 0.08],
    endurance=[1.0, 0.97, 0.52, 0.56, 0.0, 0.4, -0.62, 0.0, 0.0, 0.0],
)
OTHER: Final = Formula(
    firepower=[0.0, 0.0, 0.43, 0.38, 0.29, -0.12, -0.46, 0.41, 0.49, 0.4],
    endurance=[1.0, 0.41, 0.67, 0.9, 0.0, 0.36, -0.87, 0.0, 0.0, 0.0],
)
DECISIVENESS: Final = 3.14


def features(units: list[Unit], scout: Scout, sees_hands: bool) -> Features:
    side = Features()
    for unit in units:
        side.add(unit, scout, sees_hands)
    return side


def standing(own: Team, other: Team, scout: Scout) -> float:
    """From -1 for a team that has lost to the other, to 1 for one that has beaten it."""
    if not (own.living and other.living):
        return 1.0 if own.living else -1.0 if other.living else 0.0
    mine, theirs = features(own.living, scout, True), features(other.living, scout, False)
    strength, rival = OWN.strength(mine), OTHER.strength(theirs)
    # The longer the fight has to go, the less luck can overturn a lead.
    length = sqrt(sqrt((mine.hp + theirs.hp) / (mine.might + theirs.might)))
    lead = DECISIVENESS * length * (strength - rival) / (strength + rival)
    return lead / sqrt(1.0 + lead * lead)
