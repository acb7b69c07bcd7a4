"""The steps by which a player edits a librarian. One may make a build illegal, and be undone."""

from collections.abc import Sequence

import attrs

from ruina_sim.files import InputError, Problem
from ruina_sim.model import Build, Character, Collection, OwnedFloor, Page, Passive, Scenario
from ruina_sim.model.checks import MAX_PASSIVES
from ruina_sim.model.collection import DECK_SIZE
from ruina_sim.studies.teams.changes import settle
from ruina_sim.studies.teams.kits import DECK_KEYS, deck_count, in_order
from ruina_sim.studies.teams.starting import starting_team


def deck_keys(build: Build) -> Sequence[str]:
    """The decks that its key page lets the player fill."""
    return DECK_KEYS[: deck_count(build.key_page)]


def with_page(build: Build, page: Page, key: str = "deck") -> Build:
    if key not in deck_keys(build):
        raise InputError(Problem(f"{build.key_page.name} has a fixed deck"))
    if len(deck := getattr(build, key)) >= DECK_SIZE:
        raise InputError(Problem(f"{build.name}'s deck is full: take a page out first"))
    return _with_deck(build, key, in_order([*deck, page]))


def without_page(build: Build, page: Page, key: str = "deck") -> Build:
    deck = list(getattr(build, key))
    if page in deck:
        deck.remove(page)
    return _with_deck(build, key, deck)


def emptied(build: Build, key: str = "deck") -> Build:
    return _with_deck(build, key, ())


def wearing(build: Build, key_page: Character) -> Build:
    """It keeps its passives, and the decks that the new key page has a place for."""
    build = attrs.evolve(build, key_page=key_page)
    for key in DECK_KEYS[max(deck_count(key_page), 1) :]:
        build = emptied(build, key)
    return build


def toggled(build: Build, passive: Passive) -> Build:
    """With a passive attributed, or without it if it was."""
    if passive in build.attributed:
        return attrs.evolve(build, attributed=[p for p in build.attributed if p != passive])
    if len(build.key_page.passives + build.attributed) >= MAX_PASSIVES:
        raise InputError(Problem(f"{build.name} has {MAX_PASSIVES} passives, which is the limit"))
    return attrs.evolve(build, attributed=[*build.attributed, passive])


def seated(floor: OwnedFloor, place: int, build: Build) -> OwnedFloor:
    builds = [build if n == place else each for n, each in enumerate(floor.librarians)]
    return attrs.evolve(floor, librarians=builds)


def led_by(floor: OwnedFloor, place: int) -> OwnedFloor:
    """The floor with one librarian moved to the front, since the first ones fight."""
    builds = list(floor.librarians)
    return attrs.evolve(floor, librarians=[builds.pop(place), *builds])


def outfitted(collection: Collection, stage: Scenario, names: Sequence[str]) -> Collection:
    """The collection with a starting team on these floors. Others give up what it needs."""
    floors = starting_team(collection, stage, names, allow_unmodelled=True)
    builds = {(f.name, n): build for f in floors for n, build in enumerate(f.librarians)}
    return settle(collection, builds, ())[0]


def _with_deck(build: Build, key: str, deck: Sequence[Page]) -> Build:
    return attrs.evolve(build, **{key: deck})  # type: ignore[arg-type]
