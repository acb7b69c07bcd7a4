"""Setting a unit up in mid-battle."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from ruina_sim.engine import targeting
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing import hands
from ruina_sim.engine.errors import IllegalPlayError, PositionError
from ruina_sim.engine.reception import Abnormality
from ruina_sim.engine.speed import slot_count
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Position

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle

SOURCE: Final = "position"


@final
class Placement:
    """A position with its names looked up. A play is (slot, card, target unit, target slot)."""

    def __init__(self, position: Position, index: int) -> None:
        self.position: Final = position
        self.index: Final = index
        self.statuses: list[tuple[Status, int]] = []
        self.next_statuses: list[tuple[Status, int]] = []
        self.hand: list[Card] | None = None
        self.discard: list[Card] = []
        self.exhausted: list[Card] = []
        self.plays: list[tuple[int, Card, int, int]] = []
        # The pages of its plays that a script would have dealt it.
        self.dealt: list[Card] = []
        self.abnormalities: list[Abnormality] = []
        self.ego_pages: list[Card] = []
        # The index of the unit whose place it has, or -1.
        self.replaced = -1

    def set_state(self, unit: Unit, is_last: bool = False) -> None:
        """Done before the scene starts, for its text to see, and again after, to stand as given.

        Until the last time, a pick or a script may yet raise a maximum, so the bars only fill up.
        """
        position = self.position
        unit.emotion.start_at(self._within("emotion", position.emotion, unit.emotion.cap))
        if position.hp is not None:
            unit.hp = self._within("hp", position.hp, unit.max_hp, is_last)
            if 0 < unit.hp <= unit.retreat_hp:
                cause = f"hp is {unit.hp}, but the unit retreats at {unit.retreat_hp}"
                raise PositionError(position, cause)
        if position.stagger is not None:
            unit.stagger = self._within("stagger", position.stagger, unit.max_stagger, is_last)
        if position.light is not None:
            unit.light = self._within("light", position.light, unit.max_light, is_last)
        if position.staggered or (position.stagger == 0 and unit.max_stagger > 0):
            unit.stagger = 0
            unit.staggered_for = 1
        for status, stacks in self.statuses:
            unit.statuses.set(status, stacks, SOURCE)
            self._within(status.key, stacks, unit.statuses.count(status))

    def set_table(self, unit: Unit) -> None:
        """Replace the speeds that were rolled and the hand that was drawn."""
        speeds = self.position.speeds
        if speeds is not None:
            if len(speeds) != slot_count(unit):
                raise PositionError(
                    self.position,
                    f"speeds lists {len(speeds)} slots, but the unit has {slot_count(unit)}",
                )
            for slot, speed in zip(unit.slots, speeds, strict=True):
                slot.speed = speed if unit.can_act else 0
        for status, stacks in self.next_statuses:
            for stack in unit.statuses.stacks:
                if stack.status is status:
                    stack.next = 0
            unit.statuses.add(status, stacks, SOURCE, Timing.NEXT_SCENE)
        if self.hand is not None or self.discard or self.exhausted:
            self._set_piles(unit)

    def _set_piles(self, unit: Unit) -> None:
        piles, hand = unit.piles, self.hand
        held, elsewhere = piles.hand.count, (hand or []) + self.discard + self.exhausted
        piles.restart([card for card in unit.key_page.deck if card not in elsewhere])
        if hand is None:
            piles.draw(held, SOURCE)
        else:
            piles.hand.load([card for card in hand if card not in self.dealt])
        spent = [card for card in self.dealt if card in unit.key_page.deck]
        piles.discard.load(self.discard + spent)
        piles.exhausted = self.exhausted.copy()
        piles.begin_planning()

    def assign_plays(self, unit: Unit, battle: Battle) -> None:
        try:
            for number, card, target, target_slot in self.plays:
                aimed_at = battle.slot(f"{battle.units[target].name}.{target_slot}")
                slot = battle.slot(f"{unit.name}.{number}")
                if card not in self.dealt:
                    targeting.assign(slot, card, aimed_at)
                elif slot.is_free:
                    hands.put(slot, hands.dealt_copy(card), 0, aimed_at)
                else:
                    raise IllegalPlayError(f"{slot.name} cannot take {card.name}")
        except (IllegalPlayError, LookupError) as error:
            raise PositionError(self.position, str(error)) from None

    def keep_aims(self, unit: Unit, battle: Battle) -> None:
        """Turn its plays back, if a script has aimed them elsewhere."""
        for number, card, target, target_slot in self.plays:
            slot = unit.slots[number - 1]
            if slot.card is not None and slot.card.index == card.index:
                hands.turn(slot, battle.units[target].slots[target_slot - 1])

    def _within(self, what: str, value: int, most: int, is_strict: bool = True) -> int:
        if value > most and is_strict:
            raise PositionError(self.position, f"{what} is {value}, above its maximum of {most}")
        return min(value, most)
