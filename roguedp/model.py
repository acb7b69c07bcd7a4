"""What a user defines: a dungeon, and the states of a run through it.

Every default is the value in the paper's dungeon, so `Dungeon()` is that dungeon.
"""

import math
from collections.abc import Callable, Iterable
from enum import StrEnum
from pathlib import Path
from typing import Any, Final

import attrs
from attrs.validators import deep_iterable, instance_of, optional

from ruina_sim.files import InputError, Problem

MAX_NUMBER: Final = 1_000_000_000
MAX_FLOORS: Final = 20_000
MAX_OUTCOMES: Final = 100
MAX_SAMPLES: Final = 1_000_000

Validator = Callable[[Any, "attrs.Attribute[Any]", Any], None]
Odds = tuple[tuple[float, float], ...]


class DungeonError(InputError):
    """A request that the dungeon's rules or the solver's limits refuse."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(Problem(cause, place))


class Action(StrEnum):
    """What can be done on a floor. Ties go to the one listed first."""

    FIGHT = "fight"
    TREASURE = "treasure"
    HEAL = "heal"
    UPGRADE = "upgrade"


@attrs.frozen(cache_hash=True, order=True)
class State:
    """The player, about to act on `floor`. Floors count from 0, as in the paper."""

    floor: int
    hp: int
    gold: int
    attack: int

    def __str__(self) -> str:
        return f"{self.floor},{self.hp},{self.gold},{self.attack}"


def _whole(low: int, high: int = MAX_NUMBER) -> Validator:
    def check(_: Any, field: "attrs.Attribute[Any]", value: Any) -> None:
        if type(value) is not int or not low <= value <= high:
            raise ValueError(
                f"{field.name} must be a whole number from {low} to {high:,}, not {value!r}"
            )

    return check


@attrs.frozen
class Start:
    """What the player walks in with."""

    hp: int = attrs.field(default=100, validator=_whole(1))
    gold: int = attrs.field(default=5, validator=_whole(0))
    attack: int = attrs.field(default=10, validator=_whole(1))


@attrs.frozen
class Heal:
    """The shop's healing: `amount` HP for `cost` gold."""

    cost: int = attrs.field(default=20, validator=_whole(0))
    amount: int = attrs.field(default=10, validator=_whole(0))


@attrs.frozen
class Upgrade:
    """The shop's upgrade: `amount` attack for `cost` gold."""

    cost: int = attrs.field(default=40, validator=_whole(0))
    amount: int = attrs.field(default=2, validator=_whole(0))


@attrs.frozen
class Interest:
    """After every action, 1 gold for each `per` held, and at most `cap`."""

    per: int = attrs.field(default=10, validator=_whole(1))
    cap: int = attrs.field(default=5, validator=_whole(0))

    def on(self, gold: int) -> int:
        """The interest that this much gold earns."""
        return min(gold // self.per, self.cap)


@attrs.frozen
class Enemy:
    """The paper's kind of opponent, who trades fixed blows with the player."""

    hp: int = attrs.field(validator=_whole(1))
    attack: int = attrs.field(validator=_whole(0))
    reward: int = attrs.field(validator=_whole(0))

    def damage_to(self, attack: int) -> int:
        """All the damage it deals before falling to a player of this attack, who strikes first."""
        return (self.hp - 1) // attack * self.attack


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


@attrs.frozen
class Floor:
    """One floor. It holds an `enemy`, a real battle for a `reward`, or no fight at all.

    A battle is against `guests` from the hero's scenario file, or those of a `stage` file.
    """

    enemy: Enemy | None = attrs.field(default=None, validator=optional(instance_of(Enemy)))
    guests: tuple[str, ...] = attrs.field(default=(), converter=_names)
    stage: str | None = None
    reward: int | None = attrs.field(default=None, validator=optional(_whole(0)))

    def __attrs_post_init__(self) -> None:
        if sum((self.enemy is not None, bool(self.guests), self.stage is not None)) > 1:
            raise ValueError("a floor holds only one of enemy, guests and stage")
        if self.is_battle and self.reward is None:
            raise ValueError("a floor with guests or a stage needs a reward")
        if self.reward is not None and not self.is_battle:
            raise ValueError("reward goes beside guests or a stage; an enemy holds its own")

    @property
    def is_battle(self) -> bool:
        """Whether its fight is a real battle."""
        return bool(self.guests) or self.stage is not None

    @property
    def prize(self) -> int | None:
        """The gold for winning its fight, or None if it has none."""
        return self.enemy.reward if self.enemy else self.reward


def _odds(rows: Iterable[Iterable[float]]) -> Odds:
    table = [tuple(row) for row in rows]
    if any(len(row) != 2 for row in table):
        raise ValueError("each outcome must be a pair: [value, probability]")
    return tuple((value, probability) for value, probability in table)


def _sums_to_one(_: Any, field: "attrs.Attribute[Any]", table: Odds) -> None:
    if len(table) > MAX_OUTCOMES:
        raise ValueError(f"{field.name} has {len(table)} outcomes; the limit is {MAX_OUTCOMES}")
    for _value, probability in table:
        if not 0 <= probability <= 1:
            raise ValueError(f"{field.name} has a probability of {probability}, outside 0 to 1")
    total = math.fsum(probability for _value, probability in table)
    if abs(total - 1) > 1e-6:
        raise ValueError(f"{field.name} has probabilities that sum to {total:.7g}, not 1")


def _factors(_: Any, field: "attrs.Attribute[Any]", table: Odds) -> None:
    for factor, _probability in table:
        if not 0 <= factor <= MAX_NUMBER:
            raise ValueError(f"{field.name} factors must be from 0 to {MAX_NUMBER:,}, not {factor}")


def _bonuses(_: Any, field: "attrs.Attribute[Any]", table: Odds) -> None:
    for bonus, _probability in table:
        if not abs(bonus) <= MAX_NUMBER or bonus != int(bonus):
            raise ValueError(
                f"{field.name} must add whole numbers within ±{MAX_NUMBER:,}, not {bonus}"
            )


@attrs.frozen
class Chance:
    """Luck in fights, as (value, probability) pairs.

    `damage` multiplies an enemy's total damage, rounded down. `reward` adds to a fight's reward,
    which never falls below 0.
    """

    damage: Odds = attrs.field(
        default=((1, 1),), converter=_odds, validator=[_sums_to_one, _factors]
    )
    reward: Odds = attrs.field(
        default=((0, 1),), converter=_odds, validator=[_sums_to_one, _bonuses]
    )


@attrs.frozen
class Hero:
    """Who fights the real battles, and how they are measured.

    `scenario` is a bundled name or a path. Each upgrade bought adds `upgrade`, which is card text
    or a passive's name, to the hero's passives. A matchup is played `samples` times, once for
    every `hp_step` of starting HP. Planners and rules left as None are the scenario's.
    """

    scenario: str
    name: str
    companions: tuple[str, ...] = attrs.field(default=(), converter=_names)
    upgrade: str = "Offensive Dice Power +1"
    planner: str | None = None
    guest_planner: str | None = None
    rules: str | None = None
    samples: int = attrs.field(default=1000, validator=_whole(1, MAX_SAMPLES))
    hp_step: int = attrs.field(default=10, validator=_whole(1))


_PAPER_ENEMIES: Final = ((15, 5, 25), (20, 8, 35), (25, 12, 45), (30, 15, 60), (40, 20, 80))


def _floors(floors: Iterable[Floor]) -> tuple[Floor, ...]:
    return tuple(floors)


def _floor_count(_: Any, field: "attrs.Attribute[Any]", floors: tuple[Floor, ...]) -> None:
    if not 1 <= len(floors) <= MAX_FLOORS:
        raise ValueError(f"{field.name} must hold 1 to {MAX_FLOORS:,} floors, not {len(floors):,}")


@attrs.frozen(kw_only=True)
class Dungeon:
    """The floors, the shop and the limits. `path` is its file, which others are relative to."""

    start: Start = attrs.field(default=Start(), validator=instance_of(Start))
    max_hp: int = attrs.field(default=100, validator=_whole(1))
    max_attack: int = attrs.field(default=30, validator=_whole(1))
    max_gold: int | None = attrs.field(default=None, validator=optional(_whole(0)))
    treasure: int = attrs.field(default=20, validator=_whole(0))
    heal: Heal = attrs.field(default=Heal(), validator=instance_of(Heal))
    upgrade: Upgrade = attrs.field(default=Upgrade(), validator=instance_of(Upgrade))
    interest: Interest = attrs.field(default=Interest(), validator=instance_of(Interest))
    chance: Chance | None = attrs.field(default=None, validator=optional(instance_of(Chance)))
    hero: Hero | None = attrs.field(default=None, validator=optional(instance_of(Hero)))
    floors: tuple[Floor, ...] = attrs.field(
        default=tuple(Floor(Enemy(*numbers)) for numbers in _PAPER_ENEMIES),
        converter=_floors,
        validator=[deep_iterable(instance_of(Floor)), _floor_count],
    )
    path: Path | None = attrs.field(default=None, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        faults = [f"start {fault}" for fault in self._faults(self.first_state)]
        if self.hero is None and self.has_battles:
            faults.append("floors with guests or a stage need a [hero] table")
        if faults:
            raise ValueError("; ".join(faults))

    @property
    def first_state(self) -> State:
        """The state in which a run begins."""
        return State(0, self.start.hp, self.start.gold, self.start.attack)

    @property
    def has_battles(self) -> bool:
        """Whether any floor's fight is a real battle."""
        return any(floor.is_battle for floor in self.floors)

    def bank(self, gold: int) -> int:
        """The gold carried to the next floor: with its interest, and within `max_gold`."""
        gold += self.interest.on(gold)
        return gold if self.max_gold is None else min(gold, self.max_gold)

    def upgrades(self, attack: int) -> int:
        """How many upgrades a player of this attack has bought."""
        return (attack - self.start.attack) // self.upgrade.amount if self.upgrade.amount else 0

    def check(self, state: State) -> None:
        """Raise DungeonError unless a run could be taken up from this state."""
        faults = self._faults(state)
        gained = state.attack - self.start.attack
        if self.has_battles and (
            gained < 0 or gained != self.upgrades(state.attack) * self.upgrade.amount
        ):
            faults.append(
                f"attack {state.attack} is not {self.start.attack} plus "
                f"{self.upgrade.amount} for each upgrade"
            )
        if faults:
            raise DungeonError(f"cannot start from {state}: " + "; ".join(faults))

    def _faults(self, state: State) -> list[str]:
        ranges = (
            ("floor", state.floor, 0, len(self.floors) - 1, "the last floor"),
            ("hp", state.hp, 1, self.max_hp, "max_hp"),
            ("gold", state.gold, 0, self.max_gold, "max_gold"),
            ("attack", state.attack, 1, self.max_attack, "max_attack"),
        )
        faults = []
        for name, value, low, high, limit in ranges:
            if high is None:
                high, limit = MAX_NUMBER * MAX_FLOORS, "the limit"
            if value < low:
                faults.append(f"{name} {value} is below {low}")
            elif value > high:
                faults.append(f"{name} {value} is above {limit}, {high}")
        return faults
