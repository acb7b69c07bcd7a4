"""A stage and a collection, and what it takes to try teams from the one on the other."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Unpack

import attrs

from ruina_sim.files import InputError, Place, Problem, fold, quote
from ruina_sim.model import Scenario
from ruina_sim.model.checks import MAX_TEAM
from ruina_sim.model.collection import DECK_SIZE, Build, Collection, OwnedFloor
from ruina_sim.studies.job import Job, Terms
from ruina_sim.studies.teams.appraisal import Appraiser
from ruina_sim.studies.teams.archetypes import Outfitter, arranged
from ruina_sim.studies.teams.kits import (
    Kit,
    Seat,
    Team,
    deck_count,
    in_order,
    seats_of,
    steps_between,
)
from ruina_sim.studies.teams.ledger import Ledger
from ruina_sim.studies.teams.wares import Wares


class Workshop:
    """What does not depend on which floors fight. With `spare_only`, nobody else loses anything."""

    def __init__(
        self,
        job: Job,
        collection: Collection,
        random: Random,
        lock: Iterable[str] = (),
        ban: Iterable[str] = (),
        spare_only: bool = False,
    ) -> None:
        stage = job.scenario
        self.job, self.collection, self.spare_only = job, collection, spare_only
        self.locked = _locked(collection, lock)
        self.wares = wares = Wares.of(collection, job, ban)
        guests = [guest for act in stage.all_acts for guest in act.guests]
        self.room = room_in(stage)
        appraiser = Appraiser(wares.pages, wares.passives, guests, is_alone=self.room == 1)
        self.outfitter = Outfitter(wares, appraiser, random)

    def stage_with(self, floors: Sequence[OwnedFloor]) -> Scenario:
        team = self.collection.team(*floors)
        team = attrs.evolve(team, library=dict.fromkeys((*team.library, *self.wares.library)))
        return attrs.evolve(self.job.scenario, reserves=()).with_team(team)


class Bench:
    """The seats of some floors that a search may fill, and the stock that it has for them.

    `present` is what the player has there, and `start` the nearest team to it that may be used.
    """

    def __init__(self, workshop: Workshop, floors: Sequence[OwnedFloor]) -> None:
        self.workshop, self.floors = workshop, tuple(floors)
        collection, self._outfitter = workshop.collection, workshop.outfitter
        self.seats = [s for s in seats_of(floors, workshop.room) if s.key not in workshop.locked]
        free = {seat.key for seat in self.seats}
        others = [seat for seat in seats_of(collection.floors) if seat.key not in free]
        self.held = [s for s in others if workshop.spare_only or s.key in workshop.locked]
        ledger = Ledger(collection)
        ledger.reserve([seat.build for seat in self.held])
        self.present = tuple(Kit.of(seat.build, collection.basic_pages) for seat in self.seats)
        self._exact, self.ledger = ledger, ledger.hurried()
        self.start = self._outfitter.mended(self.seats, ledger, self.present)
        self._stage = workshop.stage_with(floors)

    def allows(self, team: Team) -> bool:
        return all(map(_is_whole, team)) and self.ledger.allows(self.seats, team)

    def archetype(self, themes: Sequence[str], whim: float = 0.0) -> Team | None:
        """A team built around these themes, or None if the stock does not stretch to one."""
        return self._dealt(lambda: self._outfitter.team(self.seats, self.ledger, themes, whim))

    def after(self, models: Sequence[Kit], whim: float = 0.0) -> Team | None:
        """A team like the first of these kits that there is stock for, or else None."""
        return self._dealt(
            lambda: self._outfitter.team_after(self.seats, self.ledger, models, whim)
        )

    def _dealt(self, make: Callable[[], Team]) -> Team | None:
        try:
            team = arranged(self.seats, make(), self.present)
        except InputError:
            return None
        return team if self.allows(team) else None

    def crossed(self, team: Team, other: Team) -> list[Team]:
        """One team's key pages and passives with the other's decks, if that can be built."""
        kits = (kit._replace(decks=theirs.decks) for kit, theirs in zip(team, other, strict=True))
        return self._mended(tuple(kits))

    def with_old_reserves(self, team: Team) -> list[Team]:
        """A team's first floor, with the others left as they are as far as the stock allows."""
        first = sum(seat.floor is self.floors[0] for seat in self.seats)
        return self._mended(team[:first] + self.start[first:]) if first < len(team) else []

    def _mended(self, team: Team) -> list[Team]:
        try:
            team = self._outfitter.mended(self.seats, self.ledger, team)
        except InputError:
            return []
        return [team] if self.allows(team) else []

    def fallback(self) -> Team:
        """`start`, if it has full decks."""
        if all(map(_is_whole, self.start)):
            return self.start
        team = self._outfitter.team(self.seats, self._exact, ["balanced"])
        if not all(map(_is_whole, team)):
            cause = f"too few pages are free to fill {len(team)} decks of {DECK_SIZE}"
            raise InputError(Problem(cause, file=self.workshop.collection.origin.file))
        return team

    def steps(self, team: Team) -> int:
        return sum(map(steps_between, self.present, team))

    def tidied(self, team: Team) -> Team:
        """A team exactly as it would be reported, since even the order of a deck stirs the luck."""
        return tuple(map(_tidied, self.present, team))

    def builds(self, team: Team) -> dict[tuple[str, int], Build]:
        return {s.key: kit.on(s.build) for s, kit in zip(self.seats, team, strict=True)}

    def job(self, team: Team, name: str = "a team that was tried") -> Job:
        builds, stage = self.builds(team), self._stage
        first, *reserves = (
            attrs.evolve(
                floor,
                librarians=[
                    builds[owned.name, place].character() if (owned.name, place) in builds else old
                    for place, old in enumerate(floor.librarians)
                ],
            )
            for owned, floor in zip(self.floors, stage.floors, strict=True)
        )
        scenario = attrs.evolve(stage, librarians=first.librarians, reserves=reserves)
        return attrs.evolve(self.workshop.job, scenario=scenario, name=name)


def rebuilt(floor: OwnedFloor, builds: Mapping[tuple[str, int], Build]) -> OwnedFloor:
    librarians = [builds.get((floor.name, n), old) for n, old in enumerate(floor.librarians)]
    return attrs.evolve(floor, librarians=librarians)


def allowed_floors(stage: Scenario, collection: Collection) -> list[OwnedFloor]:
    """Those that may fight, the strongest by size and level first."""
    allowed = (floor for floor in collection.floors_for(stage) if floor.librarians)
    return sorted(allowed, key=lambda floor: (-len(floor.librarians), -floor.level))


def floors_of(
    stage: Scenario, collection: Collection, named: str | Sequence[str] | None
) -> list[OwnedFloor]:
    """The floors named, or else all that are allowed."""
    allowed = allowed_floors(stage, collection)
    names = [named] if isinstance(named, str) else named or ()
    chosen = list({floor.name: floor for floor in map(collection.floor, names)}.values())
    causes = [
        f"the game would not let the floor {floor.name} fight {stage.name}"
        if floor.librarians
        else f"the floor {floor.name} has no librarians"
        for floor in chosen
        if floor not in allowed
    ]
    if not (chosen or allowed):
        only = f", which allows only {', '.join(stage.allowed_floors)}" * bool(stage.allowed_floors)
        causes.append(f"none of the collection's floors can fight {stage.name}{only}")
    if stage.max_floors and len(chosen) > stage.max_floors:
        causes.append(f"{len(chosen)} floors are named, and {stage.name} allows {stage.max_floors}")
    if causes:
        raise InputError(*(Problem(cause, file=collection.origin.file) for cause in causes))
    return chosen or allowed


def room_in(stage: Scenario) -> int:
    """How many of a floor's librarians take part."""
    return max((act.max_librarians or MAX_TEAM for act in stage.all_acts), default=MAX_TEAM)


def floors_needed(stage: Scenario) -> int:
    return stage.max_floors or len(stage.floors)


def starting_team(
    collection: Collection,
    stage: Scenario | None = None,
    floor: str | Sequence[str] | None = None,
    *,
    archetype: str | None = None,
    **terms: Unpack[Terms],
) -> tuple[OwnedFloor, ...]:
    """Legal floors for `Collection.team`, built from the pages' text alone. It plays no battle.

    `floor` names one or several. By default they are the largest, as many as the `stage` takes.
    With a stage, its guests' dice and resistances count. `archetype` is a theme such as "slash" or
    "burn"; by default, the one that looks strongest.
    """
    stage = stage or Scenario()
    floors = floors_of(stage, collection, floor)[: None if floor else floors_needed(stage)]
    workshop = Workshop(Job(stage, **terms), collection, Random(0))
    bench, themes = Bench(workshop, floors), workshop.outfitter.appraiser.themes
    if archetype is not None and fold(archetype) not in themes:
        cause = f"these pages have no archetype {quote(archetype)} (there are: {', '.join(themes)})"
        raise InputError(Problem(cause))
    teams = (bench.archetype([t]) for t in ([fold(archetype)] if archetype else themes))
    opinion = workshop.outfitter.opinion()
    best = max(filter(None, teams), key=lambda team: sum(map(opinion.kit, team)), default=None)
    builds = bench.builds(best or bench.fallback())
    return tuple(
        attrs.evolve(each, librarians=rebuilt(each, builds).librarians[: workshop.room])
        for each in floors
    )


def _tidied(old: Kit, new: Kit) -> Kit:
    if not steps_between(old, new):
        return old
    decks = tuple(map(in_order, new.decks))
    return Kit(
        new.key_page,
        old.decks if decks == tuple(map(in_order, old.decks)) else decks,
        old.passives if set(old.passives) == set(new.passives) else new.passives,
    )


def _is_whole(kit: Kit) -> bool:
    return [len(deck) for deck in kit.decks] == [DECK_SIZE] * deck_count(kit.key_page)


def _locked(collection: Collection, names: Iterable[str]) -> set[tuple[str, int]]:
    """A name alone locks everyone so called, and `FLOOR/NAME` only that floor's."""
    place, locked = Place(collection.origin.file), set[tuple[str, int]]()
    seats = seats_of(collection.floors)

    def labels(seat: Seat) -> tuple[str, ...]:
        return seat.build.name, f"{seat.floor.name}/{seat.build.name}"

    for name in names:
        called = [seat for seat in seats if fold(name) in map(fold, labels(seat))]
        if not called:
            place.unknown("librarian to lock", name, [n for seat in seats for n in labels(seat)])
        locked.update(seat.key for seat in called)
    if place.problems:
        raise InputError(*place.problems)
    return locked
