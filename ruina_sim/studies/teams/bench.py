"""The seats that a search may fill, and the teams that the stock allows in them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import attrs

from ruina_sim.files import InputError, Problem
from ruina_sim.model.collection import DECK_SIZE, Build, OwnedFloor
from ruina_sim.studies.job import Job
from ruina_sim.studies.teams.archetypes import arranged
from ruina_sim.studies.teams.kits import (
    Kit,
    Team,
    deck_count,
    in_order,
    seats_of,
    steps_between,
)
from ruina_sim.studies.teams.ledger import Ledger
from ruina_sim.studies.teams.workshop import Workshop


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
