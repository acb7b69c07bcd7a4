"""Choosing which floors of a collection, or of a team, go into a fight."""

from collections.abc import Sequence

import attrs

from ruina_sim.content.battles import FLOOR_FIELDS
from ruina_sim.files import InputError, Place, Problem, comma_separated, fold, quote
from ruina_sim.model import Collection, Floor, Scenario


def fielded(
    team: Scenario | Collection,
    floor: str | Sequence[str] | None = None,
    stage: Scenario | None = None,
) -> Scenario:
    """A team of the floors named, in order. With none, a collection sends those that may fight."""
    names = comma_separated(floor)
    if twice := next((n for n in names if list(map(fold, names)).count(fold(n)) > 1), None):
        raise InputError(Problem(f"the floor {quote(twice)} is named twice"))
    if isinstance(team, Scenario):
        return _rearranged(team, names) if names else team
    chosen = team.team(*names) if names or stage is None or not team.floors else _sent(team, stage)
    return attrs.evolve(chosen, notes=(*chosen.notes, *team.notes))


def _sent(team: Collection, stage: Scenario) -> Scenario:
    allowed = team.floors_for(stage)
    if not allowed:
        only = f", which allows only {', '.join(stage.allowed_floors)}" * bool(stage.allowed_floors)
        cause = f"none of its floors may fight {stage.name}{only}"
        raise InputError(Problem(cause, file=team.origin.file))
    sent = allowed[: stage.max_floors or 1]
    chosen = team.team(*sent)
    if len(allowed) == 1:
        return chosen
    note = f"the team is {', then '.join(each.name for each in sent)}; --floor picks from: "
    note += ", ".join(each.name for each in allowed)
    return attrs.evolve(chosen, notes=(note, *chosen.notes))


def _rearranged(team: Scenario, names: Sequence[str]) -> Scenario:
    floors = [floor for floor in attrs.evolve(team, max_floors=None).floors if floor.name]
    place = Place(team.origin.file)
    if not floors:
        place.report("names no floors to pick from; --floor goes with a collection as the --team")
    chosen: list[Floor] = []
    for name in names if floors else ():
        if found := next((floor for floor in floors if floor.is_among([name])), None):
            chosen.append(found)
        else:
            place.unknown("floor", name, [floor.name for floor in floors])
    place.raise_problems()
    first = {key: getattr(chosen[0], field) for key, field in FLOOR_FIELDS.items()}
    return attrs.evolve(team, librarians=chosen[0].librarians, reserves=chosen[1:], **first)
