"""A pile of cards."""

from typing import Final, cast, final

from mypy_extensions import i64

from ruina_sim.engine.cards import Card


@final
class Pile:
    """It keeps its buffer as it empties and fills: resizing a list would be most of a draw."""

    def __init__(self) -> None:
        # Typed so that compiled code moves and compares cards without checking what they are.
        self.buffer: Final[list[object]] = []
        self.count: i64 = 0

    def __contains__(self, card: Card) -> bool:
        return self._place_of(card) < self.count

    @property
    def cards(self) -> list[Card]:
        """Its cards, in a new list."""
        return cast(list[Card], self.buffer[: self.count])

    def at(self, place: i64) -> Card:
        return cast(Card, self.buffer[place])

    def add(self, card: Card) -> None:
        self._put(card)

    def _put(self, card: object) -> None:
        if self.count < len(self.buffer):
            self.buffer[self.count] = card
        else:
            self.buffer.append(card)
        self.count += 1

    def take(self, place: i64) -> Card:
        """Remove a card, and put the last in its place."""
        card = self.at(place)
        self.count -= 1
        self.buffer[place] = self.buffer[self.count]
        return card

    def remove(self, card: Card) -> None:
        """Remove a card, and keep the rest in order."""
        place = self._place_of(card)
        if place == self.count:
            raise LookupError(f"{card.name} is not in the pile")
        self.count -= 1
        while place < self.count:
            self.buffer[place] = self.buffer[place + 1]
            place += 1

    def load(self, cards: list[Card]) -> None:
        self.count = 0
        for card in cards:
            self.add(card)

    def copy_from(self, other: "Pile") -> None:
        self.count = 0
        self.add_all(other)

    def add_all(self, other: "Pile") -> None:
        for place in range(other.count):
            self._put(other.buffer[place])

    def _place_of(self, card: Card) -> i64:
        place: i64 = 0
        while place < self.count and self.buffer[place] is not card:
            place += 1
        return place
