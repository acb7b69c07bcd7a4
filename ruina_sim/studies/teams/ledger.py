"""What is left of a collection as librarians take their share of it."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Final

import attrs

from ruina_sim.content.attribution import Donors, Shelf, UndecidedError, passive_points
from ruina_sim.model import Character, Page, Passive
from ruina_sim.model.collection import Build, Collection
from ruina_sim.studies.teams.kits import Kit, Seat, Team, can_hold, can_take

# A search asks about donors thousands of times, and can do without teams that are hard to prove.
QUICK_STEPS: Final = 400


class Ledger:
    """One stock for all floors. A copy of a key page is worn, or gives passives to one other."""

    def __init__(self, collection: Collection) -> None:
        self.points = passive_points(collection.chapter)
        owned = {page.id or "": count for page, count in collection.key_pages.items()}
        self._shelf = Shelf(collection.every_key_page, owned)
        self._basic = frozenset(collection.basic_pages)
        self._pages = dict(collection.pages)
        self._key_pages = Counter[str]()
        for page, count in collection.key_pages.items():
            self._key_pages[_label(page)] += count
        # A patron's own key page needs no copy in the stock.
        for floor in collection.floors:
            for page in (*floor.basic_key_pages, *(each.key_page for each in floor.librarians)):
                if page.deck:
                    self._key_pages[_label(page)] = 1
        self._worn: tuple[Character, ...] = ()
        self._wanted: tuple[Sequence[Passive], ...] = ()
        self._solved: dict[Hashable, tuple[Donors, ...] | None] = {}

    def copy(self) -> Ledger:
        other = copy.copy(self)
        other._pages, other._key_pages = self._pages.copy(), self._key_pages.copy()
        return other

    def hurried(self) -> Ledger:
        """A copy that takes donors to be lacking unless it finds them quickly."""
        other = self.copy()
        other._shelf = Shelf(self._shelf.key_pages, self._shelf.owned, patience=QUICK_STEPS)
        other._solved = {}
        return other

    def left(self, page: Page) -> int:
        """How many copies one more deck could have."""
        spare = page.max_copies if page in self._basic else self._pages.get(page, 0)
        return min(spare, page.max_copies)

    def take(self, pages: Iterable[Page]) -> list[Page]:
        """Take those of the pages that are left, and return them."""
        taken = []
        for page in pages:
            if page in self._basic:
                taken.append(page)
            elif self._pages.get(page, 0) > 0:
                self._pages[page] -= 1
                taken.append(page)
        return taken

    def has(self, key_page: Character) -> bool:
        """Whether a copy is not worn. It may yet be needed as a donor."""
        return key_page.basic or self._key_pages[_label(key_page)] > 0

    def wear(self, key_page: Character) -> bool:
        """Take a copy, if one is free."""
        if key_page.basic:
            return True
        if not self.has(key_page) or self._donors(self._wanted, (*self._worn, key_page)) is None:
            return False
        self._key_pages[_label(key_page)] -= 1
        self._worn += (key_page,)
        return True

    def can_give(self, passives: Sequence[Passive]) -> bool:
        """Whether there are donors for one more librarian's passives."""
        return not passives or self._donors((*self._wanted, passives), self._worn) is not None

    def give(self, key_page: Character, passives: Iterable[Passive]) -> tuple[Passive, ...]:
        """Attribute those of the passives that the game would allow, in order, and return them."""
        given = tuple(passives)
        if not (can_take(key_page, given, self.points) and self.can_give(given)):
            offered, given = given, tuple[Passive, ...]()
            for passive in offered:
                if passive.cost > self.points - sum(each.cost for each in given):
                    continue
                more = (*given, passive)
                if can_take(key_page, more, self.points) and self.can_give(more):
                    given = more
        self._wanted += (given,) if given else ()
        return given

    def donors(self) -> tuple[Donors, ...]:
        """Donors for each call of `give` that gave any."""
        return self._donors(self._wanted, self._worn) or ()

    def reserve(self, builds: Sequence[Build]) -> None:
        """Set aside what these librarians hold."""
        for build in builds:
            self.wear(build.key_page)
        for build in builds:
            self.give(build.key_page, build.attributed)
            self.take(build.pages)

    def assume(self, kits: Iterable[Kit]) -> None:
        """Set aside kits that are known to fit."""
        for kit in kits:
            self.take(kit.pages)
            self._wanted += (kit.passives,) if kit.passives else ()
            if not kit.key_page.basic:
                self._key_pages[_label(kit.key_page)] -= 1
                self._worn += (kit.key_page,)

    def allows(self, seats: Sequence[Seat], team: Team) -> bool:
        """Whether the game would accept these kits, from what is left."""
        if not all(map(self._suits, seats, team)):
            return False
        for page, count in Counter(page for kit in team for page in kit.pages).items():
            if count > self._pages.get(page, 0) and page not in self._basic:
                return False
        worn = [kit.key_page for kit in team if not kit.key_page.basic]
        if any(n > self._key_pages[label] for label, n in Counter(map(_label, worn)).items()):
            return False
        wanted = (*self._wanted, *(kit.passives for kit in team if kit.passives))
        return self._donors(wanted, (*self._worn, *worn)) is not None

    def _suits(self, seat: Seat, kit: Kit) -> bool:
        return (
            seat.may_wear(kit.key_page)
            and can_take(kit.key_page, kit.passives, self.points)
            and all(can_hold(kit.key_page, deck) for deck in kit.decks)
        )

    def _donors(
        self, wanted: Sequence[Sequence[Passive]], worn: Sequence[Character]
    ) -> tuple[Donors, ...] | None:
        if not wanted:
            return ()
        key = tuple(map(tuple, wanted)), tuple(sorted(map(_label, worn)))
        if key not in self._solved:
            try:
                self._solved[key] = self._shelf.donors(wanted, worn)
            except UndecidedError:
                self._solved[key] = None
        return self._solved[key]


def settled(
    collection: Collection, claims: Sequence[Sequence[tuple[Seat, Build]]]
) -> tuple[Collection, dict[tuple[str, int], Donors]]:
    """The collection with these builds, and each one's donors, by its seat's key.

    Each group gives up whatever the earlier groups have left it no copy of.
    """
    ledger, builds, takers = Ledger(collection), {}, []
    for group in claims:
        worn = [_dressed(ledger, seat, build) for seat, build in group]
        for (seat, _), build in zip(group, worn, strict=True):
            passives = ledger.give(build.key_page, build.attributed)
            takers += [seat.key] if passives else []
            decks = {
                key: ledger.take(page for page in deck if not build.key_page.refusal(page))
                for key, deck in build.decks.items()
            }
            builds[seat.key] = attrs.evolve(build, attributed=passives, **decks)  # type: ignore[arg-type]
    floors = [
        attrs.evolve(
            floor,
            librarians=[builds.get((floor.name, n), b) for n, b in enumerate(floor.librarians)],
        )
        for floor in collection.floors
    ]
    return attrs.evolve(collection, floors=floors), dict(zip(takers, ledger.donors(), strict=True))


def _dressed(ledger: Ledger, seat: Seat, build: Build) -> Build:
    """The deck and the passives belong to the key page, so they go if it does."""
    if ledger.wear(build.key_page):
        return build
    basic = seat.floor.basic_key_page(seat.place)
    return build if basic is None else Build(build.name, basic, origin=build.origin)


def _label(key_page: Character) -> str:
    return key_page.id or key_page.name
