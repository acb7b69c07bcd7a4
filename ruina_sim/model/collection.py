"""What a player owns, and how their floors are built from it."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, TypeVar

import attrs

from ruina_sim.files import InputError, Place, Problem, fold
from ruina_sim.model.characters import STANCE_DECKS, Character, names, pages
from ruina_sim.model.checks import (
    MAX_DECK,
    MAX_FLOOR_LEVEL,
    MAX_PASSIVES,
    MAX_TEAM,
    Origin,
    at_most,
    between,
    each,
    named,
)
from ruina_sim.model.pages import Page, Passive
from ruina_sim.model.patterns import DataScript
from ruina_sim.model.scenario import Floor, Scenario
from ruina_sim.model.statuses import DataStatus

T = TypeVar("T")

DECK_SIZE: Final = 9
LAST_CHAPTER: Final = 7

_DECK = [each(Page), at_most(MAX_DECK)]


def _passives(items: Iterable[Passive]) -> tuple[Passive, ...]:
    return tuple(items)


@attrs.frozen
class Build:
    """A librarian as the game's menus set one up. `attributed` passives come from other key pages.

    A key page with a fixed deck plays that one, whatever `deck` says.
    """

    name: str = attrs.field(validator=named)
    key_page: Character = attrs.field(validator=attrs.validators.instance_of(Character))
    deck: tuple[Page, ...] = attrs.field(default=(), converter=pages, validator=_DECK)
    attributed: tuple[Passive, ...] = attrs.field(
        default=(), converter=_passives, validator=[each(Passive), at_most(MAX_PASSIVES)]
    )
    pierce_deck: tuple[Page, ...] = attrs.field(
        default=(), converter=pages, validator=_DECK, kw_only=True
    )
    blunt_deck: tuple[Page, ...] = attrs.field(
        default=(), converter=pages, validator=_DECK, kw_only=True
    )
    guard_deck: tuple[Page, ...] = attrs.field(
        default=(), converter=pages, validator=_DECK, kw_only=True
    )
    origin: Origin = attrs.field(default=Origin(), eq=False, repr=False, kw_only=True)

    @property
    def decks(self) -> dict[str, tuple[Page, ...]]:
        """The decks that the player fills, by their keys in a file."""
        if self.key_page.deck:
            return {}
        return {"deck": self.deck} | {key: d for key in STANCE_DECKS if (d := getattr(self, key))}

    @property
    def pages(self) -> tuple[Page, ...]:
        """Each copy in those decks."""
        return tuple(itertools.chain(*self.decks.values()))

    def character(self, fillers: Sequence[Page] = ()) -> Character:
        """The librarian in battle. Empty places in a deck take the `fillers` in turn."""
        decks: dict[str, Any] = {key: _filled(deck, fillers) for key, deck in self.decks.items()}
        return attrs.evolve(
            self.key_page,
            name=self.name,
            passives=self.key_page.passives + self.attributed,
            key_page=self.key_page.name,
            id=None,
            origin=self.origin,
            **decks,
        )

    def to_dict(self) -> dict[str, Any]:
        """The build by the game's ids, with its first deck."""
        return {
            "name": self.name,
            "key_page": _json_id(_label(self.key_page)),
            "deck": _sorted_ids(map(_label, self.deck)),
            "attributed": _sorted_ids(map(_label, self.attributed)),
        }


def _filled(deck: tuple[Page, ...], fillers: Sequence[Page]) -> tuple[Page, ...]:
    filled = list(deck)
    while len(filled) < DECK_SIZE and fillers:
        filled.append(min(fillers, key=filled.count))
    return tuple(filled)


def _builds(items: Iterable[Build]) -> tuple[Build, ...]:
    return tuple(items)


@attrs.frozen
class OwnedFloor:
    """An open floor, with the librarians who are awake. The first of them is its patron.

    `pages` has its abnormality and E.G.O. pages. `basic_key_pages` are the patron's, then the
    assistants'.
    """

    name: str = attrs.field(validator=named)
    level: int = attrs.field(validator=between(1, MAX_FLOOR_LEVEL))
    librarians: tuple[Build, ...] = attrs.field(
        converter=_builds, validator=[each(Build), at_most(MAX_TEAM)]
    )
    pages: Floor = attrs.field(default=Floor(()), repr=False, kw_only=True)
    basic_key_pages: tuple[Character, ...] = attrs.field(default=(), repr=False, kw_only=True)

    def basic_key_page(self, place: int) -> Character | None:
        """What the librarian in this place, from 0, can always wear."""
        return self.basic_key_pages[-1 if place else 0] if self.basic_key_pages else None

    def in_battle(self, fillers: Sequence[Page] = ()) -> Floor:
        """The floor as a scenario has it."""
        librarians = [build.character(fillers) for build in self.librarians]
        return attrs.evolve(self.pages, librarians=librarians, name=self.name, level=self.level)

    def to_dict(self) -> dict[str, Any]:
        """The floor as plain JSON values."""
        librarians = [build.to_dict() for build in self.librarians]
        return {"name": self.name, "level": self.level, "librarians": librarians}


def _floors(items: Iterable[OwnedFloor]) -> tuple[OwnedFloor, ...]:
    return tuple(items)


def _counts(_: Any, field: "attrs.Attribute[Any]", stock: Mapping[Any, int]) -> None:
    for count in stock.values():
        between(1)(None, field, count)


@attrs.frozen
class Collection:
    """A player's stock and floors. The stock counts every copy, in use or not.

    `basic_pages` are unlimited, and fill the empty places of a deck. `library`, `passive_library`,
    `scripts` and `statuses` hold whatever the stock's text may name. `game` is the file that the
    pages are from, and `notes` say what was left out or assumed in reading them. A key page that
    is `guest_only` can only give its passives.
    """

    chapter: int = attrs.field(validator=between(1, LAST_CHAPTER))
    pages: Mapping[Page, int] = attrs.field(validator=[each(Page), _counts], hash=False, repr=False)
    key_pages: Mapping[Character, int] = attrs.field(
        validator=[each(Character), _counts], hash=False, repr=False
    )
    floors: tuple[OwnedFloor, ...] = attrs.field(
        converter=_floors, validator=each(OwnedFloor), repr=False
    )
    cleared_stages: tuple[str, ...] = attrs.field(
        default=(), converter=names, repr=False, kw_only=True
    )
    basic_pages: tuple[Page, ...] = attrs.field(default=(), repr=False, kw_only=True)
    library: tuple[Page, ...] = attrs.field(default=(), eq=False, repr=False, kw_only=True)
    passive_library: tuple[Passive, ...] = attrs.field(
        default=(), eq=False, repr=False, kw_only=True
    )
    scripts: tuple[DataScript, ...] = attrs.field(default=(), repr=False, kw_only=True)
    statuses: tuple[DataStatus, ...] = attrs.field(default=(), repr=False, kw_only=True)
    game: str = attrs.field(default="", eq=False, kw_only=True)
    notes: tuple[str, ...] = attrs.field(default=(), converter=names, eq=False, kw_only=True)
    origin: Origin = attrs.field(default=Origin(), eq=False, repr=False, kw_only=True)

    @property
    def every_key_page(self) -> tuple[Character, ...]:
        """Those in the stock, and the floors' basic ones."""
        basic = (page for floor in self.floors for page in floor.basic_key_pages)
        return tuple(dict.fromkeys([*self.key_pages, *basic]))

    def floor(self, name: str) -> OwnedFloor:
        """The open floor of this name. Raises InputError if there is none."""
        for floor in self.floors:
            if fold(floor.name) == fold(name):
                return floor
        place = Place(self.origin.file)
        place.unknown("open floor", name, [floor.name for floor in self.floors])
        raise InputError(*place.problems)

    def with_floor(self, floor: OwnedFloor) -> "Collection":
        """This collection with one of its floors built anew."""
        old = self.floor(floor.name)
        return attrs.evolve(self, floors=[floor if f is old else f for f in self.floors])

    def floors_for(self, stage: Scenario) -> tuple[OwnedFloor, ...]:
        """The open floors that the game would let fight a stage."""

        def is_allowed(floor: Floor) -> bool:
            is_listed = not stage.allowed_floors or floor.is_among(stage.allowed_floors)
            return is_listed and not floor.is_among(stage.barred_floors)

        return tuple(each for each in self.floors if is_allowed(Floor((), name=each.name)))

    def team(self, *floors: OwnedFloor | str) -> Scenario:
        """A team for `Scenario.with_team`: the first floor, then its reserves. By default, all."""
        chosen = [self.floor(f) if isinstance(f, str) else f for f in floors or self.floors]
        if not chosen:
            raise InputError(Problem("the collection has no floor", file=self.origin.file))
        first, *reserves = (floor.in_battle(self.basic_pages) for floor in chosen)
        short = [
            build.name
            for floor in chosen
            for build in floor.librarians
            if self.basic_pages and any(len(deck) < DECK_SIZE for deck in build.decks.values())
        ]
        note = "basic pages fill the empty places of {}, evenly; the game picks them at random"
        return Scenario(
            first.librarians,
            abnormality_pages=first.abnormality_pages,
            ego_pages=first.ego_pages,
            floor_name=first.name,
            floor_level=first.level,
            floor_max_emotion=first.max_emotion,
            reserves=reserves,
            library=self.library,
            passive_library=self.passive_library,
            scripts=self.scripts,
            statuses=self.statuses,
            notes=[note.format(", ".join(short))] if short else [],
            name=first.name,
            origin=self.origin,
        )

    def to_dict(self) -> dict[str, Any]:
        """The collection by the game's ids. A key page with a fixed deck is not stock."""
        key_pages = {_label(page): n for page, n in self.key_pages.items() if not page.deck}
        return {
            "chapter": self.chapter,
            "cleared_stages": _sorted_ids(self.cleared_stages),
            "pages": _by_id({_label(page): count for page, count in self.pages.items()}),
            "key_pages": _by_id(key_pages),
            "floors": [floor.to_dict() for floor in self.floors],
        }


def _label(definition: Page | Passive | Character) -> str:
    return definition.id or definition.name


def _json_id(label: str) -> int | str:
    """The base game's ids are numbers, and a mod's are text."""
    return int(label) if label.isascii() and label.isdecimal() else label


def _sorted_ids(labels: Iterable[str]) -> list[int | str]:
    return sorted(map(_json_id, labels), key=lambda id: (isinstance(id, str), id))


def _by_id(table: Mapping[str, T]) -> dict[str, T]:
    return dict(sorted(table.items(), key=lambda item: (len(item[0]), item[0])))
