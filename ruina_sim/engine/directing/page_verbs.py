"""The verbs that give units their pages, and pages their targets."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from mypy_extensions import trait

from ruina_sim.engine import exchange, hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing import hands, role
from ruina_sim.engine.directing.outlook import BEFORE_SPEED, Outlook
from ruina_sim.engine.flags import UNCONTROLLED
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit

_WHILE_PLANNING: Final = [role.PATTERN, role.GUESTS_PLANNED]


@trait
class PageVerbs(Outlook):
    def deal(
        self, unit: Unit, pages: Iterable[str | Card], free: bool = True, keep_hand: bool = False
    ) -> list[SpeedDie]:
        """Put pages on a unit's usable slots, fastest first, in place of its hand and deck."""
        self._only_in(_WHILE_PLANNING, "deal")
        cards = self._cards(pages)
        if self.battle.is_placed(self._on_field(unit)):
            # A position has said what was dealt.
            own = [card.index for card in self._role.cards.values()]
            cards = [card for card in unit.hand if card.index in own]
            for card in cards:
                unit.piles.hand.remove(card)
        elif not keep_hand:
            unit.piles.restart([])
        return hands.deal(unit, cards, free, self.source)

    def aim(self, who: Unit | SpeedDie, target: Unit, pages: Iterable[str] = ()) -> None:
        """Turn a unit's pages, some of them, or one slot's, on a unit of either side."""
        self._only_in(_WHILE_PLANNING, "aim")
        unit = who.owner if isinstance(who, SpeedDie) else who
        if self._on_field(target) is unit:
            raise self._role.misuse(f"cannot aim {unit.name} at itself")
        if not isinstance(who, SpeedDie):
            aim = hands.Aim(unit.index, target.index, [int(c.index) for c in self._cards(pages)])
            self._director.aims = [*self._director.aims, aim]
            aim.apply(self.battle.units)
        elif who.card is not None:
            hands.turn(who, unit.luck.choice(target.slots))
        self._tell("aim", unit, "goes for", target.name)

    def prefer(self, unit: Unit, page: str | Card, bonus: int) -> None:
        """Add to the priority that `auto` sees on a unit's copies of a page, for this scene."""
        self._only_in([role.PATTERN], "prefer")
        card = self._card(page)
        hands.prefer(self._on_field(unit), card, bonus)

    def take_over(self, unit: Unit) -> list[SpeedDie]:
        """Play a unit's hand at random this scene, whatever its planner would do."""
        self._only_in(_WHILE_PLANNING, "take_over")
        self._on_field(unit).flags |= UNCONTROLLED
        self._tell("take_over", unit, "is out of control")
        return hands.play_at_random(unit)

    def give(self, unit: Unit, page: str | Card, to: str = "hand", fleeting: bool = False) -> Card:
        """Add a page to the "hand", the "deck" or the "ego" pages, for the act or for a scene."""
        card = self._card(page).copy(ego=to == "ego")
        card.is_fleeting = fleeting
        if to == "hand":
            unit.piles.add_to_hand(card, self.source)
            return card
        if to == "deck":
            unit.piles.deck.add(card)
        elif to == "ego":
            unit.ego.add(card)
        else:
            raise self._role.misuse(f"can give to 'hand', 'deck' or 'ego', not {to!r}")
        self._tell("give", unit, "gets", card.name)
        return card

    def take(self, unit: Unit, page: str | Card) -> None:
        """Remove a unit's copies of a page, apart from any that is on a slot."""
        card = self._card(page)
        hands.take(unit, card.index)
        self._tell("take", unit, "loses", card.name)

    def set_deck(self, unit: Unit, pages: Iterable[str | Card], draw: int | None = None) -> None:
        """Replace a unit's pages until the act ends, and draw as many as it held."""
        held = unit.piles.hand.count
        for slot in unit.slots:
            if slot.card is not None and not slot.card.is_ego:
                slot.card = slot.card.copy()
                slot.card.is_fleeting = True
        unit.piles.restart([card.copy() for card in self._cards(pages)])
        self._tell("set_deck", unit, "takes up another deck")
        unit.piles.draw(held if draw is None else draw)

    def rewrite(self, unit: Unit) -> None:
        """Swap a unit's pages for what the script's `rewritten` makes of them, for the act."""
        self._only_in(BEFORE_SPEED, "rewrite")
        forms = self._role.rewritten
        for pile in (unit.piles.hand, unit.piles.deck, unit.piles.discard):
            pile.load([forms[c.index].copy() if c.index in forms else c for c in pile.cards])
        self._tell("rewrite", unit, "has its pages changed")

    def play_again(self, slot: SpeedDie, target: Unit) -> None:
        """Play a page that has just been used once more, one-sidedly and for no light."""
        self._only_in([hooks.AFTER_USE], "play_again")
        if slot.card is not None and slot.owner.can_act:
            exchange.play_again(
                slot, slot.card, self._on_field(target), self.battle.reception.table
            )

    def destroy_page(self, slot: SpeedDie) -> None:
        """A page that is yet to play is paid for and lost, as when a mass attack beats it."""
        card = slot.card
        if card is not None and not slot.paid:
            exchange.pay(slot, card)
            exchange.fizzle(slot, card, "destroyed")

    def _cards(self, pages: Iterable[str | Card]) -> list[Card]:
        if isinstance(pages, str):
            raise self._role.misuse(f"must give a list of pages, not the one name {pages!r}")
        return [self._card(page) for page in pages]

    def _card(self, page: str | Card) -> Card:
        return self._role.card(page) if isinstance(page, str) else page
