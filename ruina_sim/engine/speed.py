"""Speed dice: the slots that pages are put on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.emotion import EXTRA_SLOT_LEVEL
from ruina_sim.engine.flags import ALWAYS_REDIRECTS, CANNOT_CLASH, MASKED, UNREDIRECTABLE
from ruina_sim.engine.play import Play
from ruina_sim.engine.status import SEALED_SLOTS, SPEED_CHANGE

if TYPE_CHECKING:
    from ruina_sim.engine.unit import Unit

MAX_SPEED: Final = 999
MAX_SLOTS: Final = 64


@final
class SpeedDie:
    """One slot of a unit, numbered from 1. Speed 0 means that it cannot be used."""

    def __init__(self, owner: Unit, number: i64) -> None:
        self.owner: Final = owner
        self.number: Final = number
        self.speed: i64 = 0
        self.card: Card | None = None
        self.cost: i64 = 0
        self.paid = False
        self.target: SpeedDie | None = None
        self.first_target: SpeedDie | None = None
        # Its place in the order of play, highest first, and the slot that plays after it.
        self.rank: i64 = 0
        self.following: SpeedDie | None = None
        self.play: Final = Play(owner, self)

    def __repr__(self) -> str:
        return f"<SpeedDie {self.name}: speed {self.speed}>"

    @property
    def name(self) -> str:
        return f"{self.owner.name}.{self.number}"

    @property
    def usable(self) -> bool:
        return self.speed > 0 and self.owner.can_act

    @property
    def is_free(self) -> bool:
        """Whether a page can be put on it."""
        return self.card is None and self.usable

    @property
    def is_masked(self) -> bool:
        """Whether a script keeps every page from clashing with this slot's."""
        return self.owner.flags & MASKED != 0 and self.number == len(self.owner.slots)

    @property
    def clashing(self) -> bool:
        """Whether its page and its target's aim at each other."""
        other, card = self.target, self.card
        if other is None or card is None or other.target is not self or other.card is None:
            return False
        return not (card.is_mass or other.card.is_mass or self.is_masked or other.is_masked)

    def can_redirect(self, other: SpeedDie) -> bool:
        """Whether a page put here would turn the page on `other` onto this slot."""
        card = other.card
        if card is None or card.is_mass or self.owner.is_guest or not other.owner.is_guest:
            return False
        if self.speed <= other.speed and not self.owner.flags & ALWAYS_REDIRECTS:
            return False
        if other.owner.flags & UNREDIRECTABLE or self.owner.flags & CANNOT_CLASH or other.is_masked:
            return False
        if (card.hooks | other.owner.abilities.hooks) & hooks.REDIRECTABLE.bit:
            return other.owner.ask(hooks.REDIRECTABLE, 1, card) > 0
        return True

    def can_clash_with(self, other: SpeedDie) -> bool:
        """Whether a page put here and aimed at `other` would clash with its page."""
        card = other.card
        if card is None or card.is_mass or other.is_masked:
            return False
        return other.target is self or self.can_redirect(other)

    def empty(self) -> None:
        self.card = None
        self.paid = False
        self.target = None
        self.first_target = None

    def copy_from(self, other: SpeedDie) -> None:
        self.speed = other.speed
        self.card = other.card
        self.cost = other.cost
        self.paid = other.paid
        self.target = self._counterpart(other.target)
        self.first_target = self._counterpart(other.first_target)

    def _counterpart(self, slot: SpeedDie | None) -> SpeedDie | None:
        return None if slot is None else self.owner.battle.counterpart(slot)


def resize_slots(unit: Unit, count: i64) -> None:
    """Give a unit this many slots. The new ones are empty."""
    rows, slots = unit.slot_rows, unit.slots
    for place in range(count, i64(len(slots))):
        slot = slots[place]
        slot.empty()
        slot.speed = slot.cost = 0
    while len(rows) <= count:
        rows.append([*rows[-1], SpeedDie(unit, len(rows))])
    unit.slots = rows[count]


def slot_count(unit: Unit) -> i64:
    count = unit.speed_dice
    if unit.emotion.level >= EXTRA_SLOT_LEVEL and unit.key_page.emotion_slot:
        count += 1
    if unit.abilities.hooks & (hooks.SLOTS.bit | hooks.SPEED_PASSIVE.bit):
        count = unit.ask(hooks.SLOTS, count + unit.ask(hooks.SPEED_PASSIVE, 0))
    return max(min(count, MAX_SLOTS), 1)


def roll_speeds(unit: Unit) -> None:
    """Roll every slot, and sort them: sealed ones first, then fastest to slowest."""
    count = slot_count(unit)
    if count != len(unit.slots):
        resize_slots(unit, count)
    slots = unit.slots
    if not unit.can_act:
        for slot in slots:
            slot.speed = 0
        return
    change = _speed_change(unit)
    key_page = unit.key_page
    for newest in slots:
        speed = unit.speed_rolls.between(key_page.min_speed, key_page.max_speed)
        speed = max(min(speed + change, MAX_SPEED), 1)
        # Each slot to the left keeps the faster of two speeds, and passes the slower on.
        for place in range(newest.number - 1):
            slot = slots[place]
            slower = min(slot.speed, speed)
            slot.speed = max(slot.speed, speed)
            speed = slower
        newest.speed = speed
    for place in range(min(_sealed_count(unit), count)):
        slots[place].speed = 0


def _speed_change(unit: Unit) -> i64:
    change: i64 = 0
    if unit.statuses.concerns & SPEED_CHANGE:
        change = unit.statuses.speed_change()
    return unit.ask(hooks.SPEED, change) if unit.abilities.hooks & hooks.SPEED.bit else change


def _sealed_count(unit: Unit) -> i64:
    count: i64 = 0
    if unit.statuses.concerns & SEALED_SLOTS:
        count = unit.statuses.sealed_slots()
    return unit.ask(hooks.SEALED, count) if unit.abilities.hooks & hooks.SEALED.bit else count
