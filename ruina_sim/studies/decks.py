"""The legal decks that a pool allows, and ways of getting from one to another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ruina_sim.content.decks import DECK_SIZE
from ruina_sim.engine.streams import Stream
from ruina_sim.model import Page

# Pages by their place in the pool. A swap keeps the others where they were, so that two decks
# that differ by a page draw alike.
Deck = tuple[int, ...]


def key_of(deck: Deck) -> Deck:
    """The same for every order of the same pages."""
    return tuple(sorted(deck))


class Decks:
    """All the decks of nine that respect each page's limit on copies."""

    def __init__(self, pages: Sequence[Page], random: Stream) -> None:
        self.pages = pages
        self._limits = [page.max_copies for page in pages]
        self._random = random
        # The most promising pages first.
        self.ranking = list(range(len(pages)))

    def count(self) -> int:
        ways = [1] + [0] * DECK_SIZE
        for limit in self._limits:
            ways = [sum(ways[max(size - limit, 0) : size + 1]) for size in range(DECK_SIZE + 1)]
        return ways[DECK_SIZE]

    def nearest_to(self, pages: Iterable[Page]) -> Deck:
        """A legal deck that keeps as many of these pages as it can."""
        places = {page: place for place, page in enumerate(self.pages)}
        return self._filled(places[page] for page in pages if page in places)

    def survey(self, count: int) -> list[Deck]:
        """Random decks that between them try every page about equally often."""
        pile, decks = list[int](), []
        for _ in range(count):
            dealt = list[int]()
            while len(dealt) < DECK_SIZE:
                pile = pile or self._random.sample(self.ranking, len(self.ranking))
                page = pile.pop()
                dealt += [page] * self._random.between(1, self._limits[page])
            decks.append(self._filled(dealt))
        return decks

    def near(self, leaders: Sequence[Deck]) -> Deck:
        """A deck a swap or two from a leader, or a cross of two. The first leader counts most."""
        random = self._random
        deck = leaders[min(random.below(len(leaders)), random.below(len(leaders)))]
        step = random.below(6)
        if step == 0:
            return self._crossed(deck, random.choice(list(leaders)))
        return self._swapped(self._swapped(deck) if step == 1 else deck)

    def _swapped(self, deck: Deck) -> Deck:
        """Give up some copies of one page for copies of another."""
        out, new = deck[self._random.below(DECK_SIZE)], self._promising()
        most = min(deck.count(out), self._limits[new] - deck.count(new))
        pages = list(deck)
        for _ in range(self._random.between(1, most) if most else 0):
            pages[pages.index(out)] = new
        return tuple(pages)

    def _crossed(self, deck: Deck, other: Deck) -> Deck:
        """Make some of the swaps that would turn `deck` into `other`."""
        outs = list((Counter(deck) - Counter(other)).elements())
        news = self._random.sample(list((Counter(other) - Counter(deck)).elements()), len(outs))
        pages = list(deck)
        for out, new in zip(outs, news, strict=True):
            if self._random.below(2):
                pages[pages.index(out)] = new
        return tuple(pages)

    def _promising(self) -> int:
        """Any page, but in a large pool one near the top of the ranking far more often."""
        spread = (len(self.ranking) + 8) / 8
        place = 8 * spread ** (self._random.below(1 << 20) / (1 << 20)) - 8
        return self.ranking[min(int(place), len(self.ranking) - 1)]

    def _filled(self, wanted: Iterable[int]) -> Deck:
        deck: list[int] = []
        for page in wanted:
            if deck.count(page) < self._limits[page]:
                deck.append(page)
        while len(deck) < DECK_SIZE:
            deck.append(self._random.choice([p for p in self.ranking if self._fits(p, deck)]))
        return tuple(deck[:DECK_SIZE])

    def _fits(self, page: int, deck: list[int]) -> bool:
        return deck.count(page) < self._limits[page]
