"""Which floors fight a stage, and with how many of their librarians."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import attrs

from ruina_sim.files import InputError, Problem
from ruina_sim.model import Scenario
from ruina_sim.model.checks import MAX_TEAM
from ruina_sim.model.collection import Build, Collection, OwnedFloor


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
