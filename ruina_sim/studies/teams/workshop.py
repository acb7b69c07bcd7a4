"""A stage and a collection, and what it takes to try teams from the one on the other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

import attrs

from ruina_sim.files import InputError, Place, fold
from ruina_sim.model import Scenario
from ruina_sim.model.collection import Collection, OwnedFloor
from ruina_sim.studies.job import Job
from ruina_sim.studies.teams.appraisal import Appraiser
from ruina_sim.studies.teams.archetypes import Outfitter
from ruina_sim.studies.teams.floors import room_in
from ruina_sim.studies.teams.kits import (
    Seat,
    seats_of,
)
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
