"""The combat phase: Combat Start, then every page in its turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.exchange import fizzle, play_page
from ruina_sim.engine.mass import play_mass_page
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle

# A rank holds, from its highest bits down: the page's class, its speed, and a tie-break.
_LIBRARIAN_MASS: Final = 3 << 48
_GUEST_MASS: Final = 2 << 48
_RANGED: Final = 1 << 48


def fight(battle: Battle) -> None:
    """Play the assigned pages, until they are done or a side has nobody left."""
    if not battle.is_imagined:
        for unit in battle.librarians.living:
            if unit.can_act:
                _count_idle_slots(unit)
    slot = start_combat(battle)
    table, has_special = battle.reception.table, battle.reception.has_special_pages
    while slot is not None and battle.both_stand:
        if has_special and slot.rank < _RANGED:
            slot = _special_first(slot)
        card, target = slot.card, slot.target
        if card is not None and target is not None and not slot.paid:
            if not slot.owner.can_act:
                fizzle(slot, card, "user_cannot_act")
            elif card.is_mass:
                play_mass_page(slot, card, target, table)
            else:
                play_page(slot, card, target, table)
        slot = slot.following


def start_combat(battle: Battle) -> SpeedDie | None:
    """Lay out the dice and run Combat Start text. Return the slot that plays first."""
    first: SpeedDie | None = None
    waiting: i64 = 0
    for unit in battle.on_stage:
        if not unit.alive:
            continue
        tie_break = unit.speed_rolls.next_key() >> 31
        waiting |= unit.abilities.hooks
        for slot in unit.slots:
            card = slot.card
            if card is not None:
                waiting |= card.hooks
                _lay_out(slot, card)
                slot.rank = _rank(slot, card, tie_break)
                first = _enqueue(first, slot)
    if waiting & (hooks.PAGE_READY.bit | hooks.COMBAT_START.bit):
        for unit in battle.on_stage:
            if unit.alive:
                _fire_combat_start(unit)
    return first


def _count_idle_slots(unit: Unit) -> None:
    usable: i64 = 0
    idle: i64 = 0
    for slot in unit.slots:
        if slot.speed > 0:
            usable += 1
            if slot.card is None:
                idle += 1
    unit.tally.speed_dice += usable
    if idle == 0:
        return
    hand, light = unit.piles.hand, unit.spare_light
    held = hand.count
    too_dear: i64 = 0
    for place in range(held):
        too_dear += i64(hand.at(place).cost > light)
    unit.tally.short_of_light += too_dear if too_dear < idle else idle
    if held < idle:
        unit.tally.short_of_pages += idle - held


def _lay_out(slot: SpeedDie, card: Card) -> None:
    slot.play.dice.load(card.dice)
    for die in card.counters:
        slot.owner.pool.dice.push(die)


def _fire_combat_start(unit: Unit) -> None:
    for slot in unit.slots:
        if slot.card is not None and slot.target is not None:
            slot.play.face(slot.target.owner, None)
            slot.play.fire_for_page(hooks.PAGE_READY, slot.card)
    unit.fire(hooks.COMBAT_START)


def _rank(slot: SpeedDie, card: Card, tie_break: i64) -> i64:
    speed = slot.speed << 32
    if card.is_mass:
        return speed | (_GUEST_MASS if slot.owner.is_guest else _LIBRARIAN_MASS)
    if card.is_ranged:
        return speed | _RANGED
    return speed | tie_break


def _special_first(first: SpeedDie) -> SpeedDie:
    """Bring to the front the fastest special page that has become its user's next."""
    busy: list[Unit] = []
    before: SpeedDie | None = None
    slot: SpeedDie | None = first
    while slot is not None:
        card = slot.card
        if card is not None and not slot.paid and slot.owner not in busy:
            if card.is_special:
                if before is not None:
                    before.following = slot.following
                    slot.following = first
                return slot
            busy.append(slot.owner)
        before, slot = slot, slot.following
    return first


def _enqueue(first: SpeedDie | None, slot: SpeedDie) -> SpeedDie:
    """Link a slot in after all those of at least its rank, and return the new first."""
    if first is None or first.rank < slot.rank:
        slot.following = first
        return slot
    before = first
    after = first.following
    while after is not None and after.rank >= slot.rank:
        before = after
        after = after.following
    slot.following = after
    before.following = slot
    return first
