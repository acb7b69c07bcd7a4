"""Pages that come from a script, and the targets that it gives them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.exchange import spend
from ruina_sim.engine.flags import HAS_PREFERENCES, PREFERRED
from ruina_sim.engine.pile import Pile
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.streams import Stream
from ruina_sim.engine.targeting import assign_legal
from ruina_sim.engine.unit import Unit


def random_slot(units: list[Unit], luck: Stream) -> SpeedDie:
    return luck.choice(luck.choice(units).slots)


def deal(unit: Unit, cards: list[Card], is_free: bool, source: str) -> list[SpeedDie]:
    """Put pages on free slots, fastest first. Those with no slot, light or target are dropped."""
    filled: list[SpeedDie] = []
    slots = [slot for slot in unit.slots if slot.is_free]
    for original in cards:
        targets = unit.targets
        if len(filled) == len(slots) or not (targets and unit.can_act):
            break
        cost = 0 if is_free else unit.cost_of(original)
        if cost > 0 and cost > unit.spare_light:
            continue
        card, target = dealt_copy(original), random_slot(targets, unit.luck)
        if unit.battle.log is not None:
            unit.battle.log.page_moved(unit, card, "dealt", source)
        if card.is_instant:
            spend(unit, card, cost)
            unit.fire_for_card(hooks.ON_PLAY, card, target.owner)
        else:
            slot = slots[len(filled)]
            put(slot, card, cost, target)
            filled.append(slot)
    return filled


def dealt_copy(original: Card) -> Card:
    card = original.copy()
    card.is_dealt = card.is_fleeting = True
    return card


def put(slot: SpeedDie, card: Card, cost: i64, target: SpeedDie) -> None:
    slot.owner.reserved_light += cost
    slot.cost, slot.card = cost, card
    slot.target = slot.first_target = target


def prefer(unit: Unit, card: Card, bonus: int) -> None:
    memory = unit.memory
    if not unit.flags & HAS_PREFERENCES:
        unit.flags |= HAS_PREFERENCES
        for stale in [key for key in memory if isinstance(key, tuple) and key[0] == PREFERRED]:
            del memory[stale]
    memory[PREFERRED, card.index] = memory.get((PREFERRED, card.index), 0) + bonus


def play_at_random(unit: Unit) -> list[SpeedDie]:
    """Fill a unit's slots from its hand, and put those that stay empty out of use."""
    filled: list[SpeedDie] = []
    for slot in unit.slots:
        if slot.is_free:
            cards = [card for card in unit.hand if not card.is_instant and unit.can_play(card)]
            if cards and unit.targets:
                assign_legal(slot, unit.luck.choice(cards), random_slot(unit.targets, unit.luck))
                filled.append(slot)
            else:
                slot.speed = 0
    return filled


def veiled(card: Card) -> Card:
    """A copy whose dice have no text."""
    copy = Card(card.page, card.index, card.abilities)
    for die in card.page.dice:
        copy.add_die(die, [])
    copy.is_dealt, copy.is_fleeting = card.is_dealt, card.is_fleeting or card.is_ego
    return copy


def turn(slot: SpeedDie, target: SpeedDie) -> None:
    """Aim a page elsewhere. One that has been pulled stays so; one that had pulled lets go."""
    before = slot.first_target
    if slot.target is before:
        slot.target = target
    slot.first_target = target
    if before is not None and before is not target and before.target is slot:
        before.target = before.first_target


def turn_unseen(slot: SpeedDie, target: SpeedDie) -> None:
    """`turn`, but a page still clashes with a faster one, which would have pulled it anyway."""
    other = slot.target
    turn(slot, target)
    if other is not None and other.target is slot and other.can_redirect(slot):
        slot.target = other


@final
class Aim:
    """Whom a unit's pages go for this scene: all of them, or those with these indices."""

    def __init__(self, unit: i64, target: i64, pages: list[int]) -> None:
        self.unit: Final = unit
        self.target: Final = target
        self.pages: Final = pages

    def apply(self, units: list[Unit]) -> None:
        unit, target = units[self.unit], units[self.target]
        if not (target.alive and target.slots):
            return
        for slot in unit.slots:
            card, aimed_at = slot.card, slot.first_target
            if card is None or aimed_at is None or aimed_at.owner is target:
                continue
            if not self.pages or card.index in self.pages:
                turn(slot, unit.luck.choice(target.slots))


def take(unit: Unit, index: i64) -> None:
    """Remove every copy of a page that is not on a slot."""
    _remove(unit, [card for card in _everywhere(unit) if card.index == index])


def clear_fleeting(unit: Unit) -> None:
    """Remove the pages that were for one scene only."""
    piles = unit.piles
    is_piled = _has_fleeting(piles.hand) or _has_fleeting(piles.deck)
    if is_piled or _has_fleeting(piles.discard) or piles.exhausted or unit.ego.owned:
        fleeting = [card for card in _everywhere(unit) if card.is_fleeting]
        if fleeting:
            _remove(unit, fleeting)


def _has_fleeting(pile: Pile) -> bool:
    for place in range(pile.count):  # noqa: SIM110 (a generator would count in slower integers)
        if pile.at(place).is_fleeting:
            return True
    return False


def _everywhere(unit: Unit) -> list[Card]:
    piles = unit.piles
    cards = piles.hand.cards + piles.deck.cards + piles.discard.cards
    return cards + piles.exhausted + unit.ego.owned


def _remove(unit: Unit, cards: list[Card]) -> None:
    piles = unit.piles
    for pile in (piles.hand, piles.deck, piles.discard):
        _keep_others(pile, cards)
    piles.exhausted = [card for card in piles.exhausted if card not in cards]
    for card in cards:
        if card.is_ego:
            unit.ego.remove(card)


def _keep_others(pile: Pile, cards: list[Card]) -> None:
    pile.load([card for card in pile.cards if card not in cards])
