"""Pages boiled down to numbers, so that a planner can weigh hundreds of plays in a scene."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import Card, CombatDie
from ruina_sim.model import Range

# What a point on a defensive die is worth beside a point on an attack.
DEFENSE_SHARE: Final = 0.7
# In HP: a point of light, or a page in hand, where there is no better estimate.
RESOURCE_WORTH: Final = 3.0


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Impact:
    """What a page, a die or a line of card text is expected to do."""

    def __init__(self) -> None:
        # To the target: attacks that land, before resistances, and how much a pool could answer.
        self.slash = 0.0
        self.pierce = 0.0
        self.blunt = 0.0
        self.answerable = 0.0
        # Of the attacks that land, as if each die's were independent of the rest.
        self.variance = 0.0
        # To the target's HP and stagger resist, whatever its resistances.
        self.damage = 0.0
        self.jolt = 0.0
        # For the user. `shield` is the mean value of the dice that it leaves in its pool.
        self.healing = 0.0
        self.recovery = 0.0
        self.light = 0.0
        self.cards = 0.0
        self.coins = 0.0
        self.shield = 0.0
        self.attacks_rolled = 0.0
        # Statuses, in HP. The user's: for its dice, against harm, for speed, for pages to spend.
        self.boon = 0.0
        self.ward = 0.0
        self.haste = 0.0
        self.stock = 0.0
        # The target's: against its dice, for harm to it, and damage to come.
        self.bane = 0.0
        self.exposure = 0.0
        self.poison = 0.0
        # All else, in HP.
        self.worth = 0.0

    def add(self, other: Impact, share: float) -> None:
        if other is NOTHING:
            return
        self.slash += share * other.slash
        self.pierce += share * other.pierce
        self.blunt += share * other.blunt
        self.answerable += share * other.answerable
        self.damage += share * other.damage
        self.jolt += share * other.jolt
        self.healing += share * other.healing
        self.recovery += share * other.recovery
        self.light += share * other.light
        self.cards += share * other.cards
        self.coins += share * other.coins
        self.shield += share * other.shield
        self.attacks_rolled += share * other.attacks_rolled
        self.variance += share * other.variance
        self.boon += share * other.boon
        self.ward += share * other.ward
        self.haste += share * other.haste
        self.stock += share * other.stock
        self.bane += share * other.bane
        self.exposure += share * other.exposure
        self.poison += share * other.poison
        self.worth += share * other.worth

    @property
    def landed(self) -> float:
        return self.slash + self.pierce + self.blunt

    @property
    def side_effects(self) -> float:
        """In HP, its statuses and all else that is no bar, light or page."""
        own = self.boon + self.ward + self.haste + self.stock
        return own + self.bane + self.exposure + self.poison + self.worth

    @property
    def is_nothing(self) -> bool:
        """Whether card text has changed nothing."""
        bars = self.damage or self.jolt or self.healing or self.recovery or self.shield
        statuses = self.boon or self.ward or self.haste or self.bane or self.exposure or self.poison
        provisions = self.light or self.cards or self.coins or self.stock
        return not (bars or statuses or provisions or self.worth)

    def text_figures(self) -> object:
        """All that card text can change."""
        if self.is_nothing:
            return None
        bars = (self.damage, self.jolt, self.healing, self.recovery, self.shield)
        statuses = (self.boon, self.ward, self.haste, self.bane, self.exposure, self.poison)
        return bars, statuses, self.light, self.cards, self.coins, self.stock, self.worth


NOTHING: Final = Impact()


@final
@mypyc_attr(acyclic=True)
class DieSketch:
    """A die as it comes to be rolled. `edge` is the power that it takes off an opposing die."""

    def __init__(self, die: CombatDie, low: i64, high: i64, power: i64) -> None:
        self.die = die
        self.low = low
        self.high = high
        self.power = power
        self.power_factor: i64 = 1
        self.edge: i64 = 0
        self.on_roll = NOTHING
        self.on_hit = NOTHING
        self.on_win = NOTHING
        self.on_loss = NOTHING

    @property
    def mean(self) -> float:
        return max(float(self.low + self.high + 2 * self.power) / 2.0, 1.0)

    @property
    def variance(self) -> float:
        faces = float(self.high - self.low + 1)
        return (faces * faces - 1.0) / 12.0

    def with_power(self, power: i64) -> DieSketch:
        die = DieSketch(self.die, self.low, self.high, self.power + power * self.power_factor)
        die.power_factor, die.edge = self.power_factor, self.edge
        die.on_roll, die.on_hit = self.on_roll, self.on_hit
        die.on_win, die.on_loss = self.on_win, self.on_loss
        return die

    def impacts(self) -> list[Impact]:
        return [self.on_roll, self.on_hit, self.on_win, self.on_loss]


@final
@mypyc_attr(acyclic=True)
class Meeting:
    """What two pages are expected to do in a clash with each other."""

    def __init__(self, mine: Impact, theirs: Impact) -> None:
        self.mine: Final = mine
        self.theirs: Final = theirs
        # The two pages' numbers, once a cache has it.
        self.pair: i64 = -1


@final
class Sketch:
    """A page as one unit would play it. `alone` is its impact with nothing to meet it."""

    def __init__(self, card: Card, dice: list[DieSketch], on_use: Impact) -> None:
        self.card: Final = card
        self.dice = dice
        # A cache gives one to each that meets another.
        self.number: i64 = 0
        self.on_use = on_use
        self.meets_dice_singly = card.page.range is Range.MASS_INDIVIDUAL
        self.strikes_allies = False
        self.alone = NOTHING
        # Its counter dice, as a pool; and, for a pool, those that it makes with others behind it.
        self.counters: Sketch | None = None
        self.pools: dict[Sketch, Sketch] = {}
        # Its copies with more power, by how much each die has.
        self.stronger: dict[tuple[int, ...], Sketch] = {}
        self.meetings: dict[Sketch, Meeting] = {}
        # The summed means of its dice, and of the defensive ones; and one figure, in HP, for all.
        self.total = 0.0
        self.defense = 0.0
        self.strength = 0.0
        # Of the sum of its dice.
        self.variance = 0.0

    def settle(self, alone: Impact) -> None:
        self.alone = alone
        self.strength = alone.damage + alone.healing + alone.side_effects
        self.strength += RESOURCE_WORTH * alone.cards
        self.strength += DEFENSE_SHARE * (self.on_use.shield + alone.jolt)
        for die in self.dice:
            self.total += die.mean
            self.variance += die.variance
            self.defense += 0.0 if die.die.is_attack else die.mean
            self.strength += die.mean * (1.0 if die.die.is_attack else DEFENSE_SHARE)

    def with_powers(self, powers: dict[int, int]) -> Sketch:
        """A copy, not yet settled, with more power on each kind of die."""
        dice = [die.with_power(powers[die.die.kind_bit]) for die in self.dice]
        sketch = Sketch(self.card, dice, self.on_use)
        sketch.strikes_allies = self.strikes_allies
        sketch.counters = None if self.counters is None else self.counters.with_powers(powers)
        return sketch

    def before(self, other: Sketch) -> Sketch:
        """This pool of counter dice, with another's behind them."""
        pool = self.pools.get(other)
        if pool is None:
            self.pools[other] = pool = Sketch(self.card, self.dice + other.dice, NOTHING)
        return pool

    def identity(self) -> tuple[object, ...]:
        """Equal for sketches that no forecast could tell apart."""
        figures: list[object] = [self.card.index, self.strikes_allies, self.on_use.text_figures()]
        figures.append(None if self.counters is None else self.counters.identity())
        for die in self.dice:
            figures += [die.die.kind, die.die.card.index, die.low, die.high, die.power, die.edge]
            figures.append(die.power_factor)
            for impact in die.impacts():
                figures.append(impact.text_figures())
        return tuple(figures)
