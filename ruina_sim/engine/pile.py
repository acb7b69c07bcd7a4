"""A pile of cards."""

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.cards import Card


@final
class Pile:
    """It keeps its buffer as it empties and fills: resizing a list would be most of a draw."""

    def __init__(self) -> None:
        self.buffer: Final[list[Card]] = []
        self.count: i64 = 0

    def __contains__(self, card: Card) -> bool:
        return card in self.cards

    @property
    def cards(self) -> list[Card]:
        """Its cards, in a new list."""
        return self.buffer[: self.count]

    def add(self, card: Card) -> None:
        if self.count < len(self.buffer):
            self.buffer[self.count] = card
        else:
            self.buffer.append(card)
        self.count += 1

    def take(self, place: i64) -> Card:
        """Remove a card, and put the last in its place."""
        card = self.buffer[place]
        self.count -= 1
        self.buffer[place] = self.buffer[self.count]
        return card

    def remove(self, card: Card) -> None:
        self.buffer.pop(self.cards.index(card))
        self.count -= 1

    def load(self, cards: list[Card]) -> None:
        self.count = 0
        for card in cards:
            self.add(card)

    def copy_from(self, other: "Pile") -> None:
        self.count = 0
        for place in range(other.count):
            self.add(other.buffer[place])
