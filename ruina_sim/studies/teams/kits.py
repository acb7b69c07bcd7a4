"""What one librarian is given, and the rules of the game that concern that librarian alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Final, NamedTuple

import attrs

from ruina_sim.model import Character, Floor, Page, Passive
from ruina_sim.model.characters import STANCE_DECKS
from ruina_sim.model.collection import Build, OwnedFloor
from ruina_sim.scripts.key_pages.purple_tear import ChangingStances

DECK_KEYS: Final = ("deck", *STANCE_DECKS)

Deck = tuple[Page, ...]


class Kit(NamedTuple):
    """A key page, as many decks as it takes, and the passives attributed to it."""

    key_page: Character
    decks: tuple[Deck, ...]
    passives: tuple[Passive, ...]

    @classmethod
    def of(cls, build: Build, fillers: Sequence[Page]) -> Kit:
        """A build as it fights, with basic pages in its empty places."""
        fighter = build.character(fillers)
        keys = DECK_KEYS[: deck_count(build.key_page)]
        decks = tuple(getattr(fighter, key) or fighter.deck for key in keys)
        return cls(build.key_page, decks, build.attributed)

    @property
    def pages(self) -> list[Page]:
        return [page for deck in self.decks for page in deck]

    @property
    def held(self) -> Sequence[Page]:
        """The pages that it fights with, whether or not the player chooses them."""
        return self.key_page.deck or self.pages

    def on(self, build: Build) -> Build:
        """That librarian with this kit."""
        decks: dict[str, Any] = dict.fromkeys(DECK_KEYS, ())
        decks |= zip(DECK_KEYS, self.decks, strict=False)
        return attrs.evolve(build, key_page=self.key_page, attributed=self.passives, **decks)


# A kit for each seat.
Team = tuple[Kit, ...]


@attrs.frozen(eq=False)
class Seat:
    """A librarian's place on a floor, from 0."""

    floor: OwnedFloor
    place: int

    @property
    def build(self) -> Build:
        return self.floor.librarians[self.place]

    @property
    def key(self) -> tuple[str, int]:
        return self.floor.name, self.place

    def may_wear(self, key_page: Character) -> bool:
        if key_page.basic:
            return key_page in (self.floor.basic_key_page(self.place), self.build.key_page)
        if key_page.only_floor:
            is_home = Floor((), name=self.floor.name).is_among([key_page.only_floor])
            return is_home and self.place == 0
        return not key_page.guest_only


def seats_of(floors: Iterable[OwnedFloor], most: int | None = None) -> list[Seat]:
    """The first `most` seats of each floor."""
    return [Seat(floor, place) for floor in floors for place in range(len(floor.librarians[:most]))]


def deck_count(key_page: Character) -> int:
    """How many decks the player fills for a key page."""
    if key_page.deck:
        return 0
    has_stances = any(each.script == ChangingStances.name for each in key_page.passives)
    return len(DECK_KEYS) if has_stances else 1


def can_hold(key_page: Character, deck: Iterable[Page]) -> bool:
    copies = Counter(deck).items()
    return all(n <= page.max_copies and not key_page.refusal(page) for page, n in copies)


def can_take(key_page: Character, passives: Sequence[Passive], points: int) -> bool:
    """Whether these may be attributed to a key page, if there are donors for them."""
    if not passives:
        return True
    every = (*key_page.passives, *passives)
    if key_page.basic or not points or len(every) > key_page.passive_slots:
        return False
    if sum(each.cost for each in passives) > points:
        return False
    return all(
        each.transferable and sum(_overlap(each, other) for other in every) == 1
        for each in passives
    )


def _overlap(one: Passive, other: Passive) -> bool:
    is_same = one.name == other.name and one.text == other.text
    return is_same or (one.group is not None and one.group == other.group)


def steps_between(old: Kit, new: Kit) -> int:
    """How much there is to do in the game: 1 for a key page, each passive, and each page put in."""
    steps = int(old.key_page is not new.key_page and old.key_page != new.key_page)
    steps += max(
        sum(each not in old.passives for each in new.passives),
        sum(each not in new.passives for each in old.passives),
    )
    for number, deck in enumerate(new.decks):
        had = old.decks[number] if number < len(old.decks) else ()
        steps += (Counter(deck) - Counter(had)).total() if deck is not had else 0
    return steps


def in_order(pages: Iterable[Page]) -> Deck:
    """Pages as the game lists them."""
    return tuple(sorted(pages, key=lambda page: (page.cost, page.name, page.id or "")))


def identity(team: Team) -> Hashable:
    """What is equal for teams that differ only in the order of pages or passives."""
    return tuple(
        (kit.key_page, tuple(map(in_order, kit.decks)), frozenset(kit.passives)) for kit in team
    )


def distinct(teams: Iterable[Team]) -> list[Team]:
    first: dict[Hashable, Team] = {}
    for team in teams:
        first.setdefault(identity(team), team)
    return list(first.values())
