"""Finding the units that a rule speaks of."""

from collections.abc import Callable, Iterable

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.unit import Unit


def other_allies(unit: Unit) -> list[Unit]:
    return [ally for ally in unit.allies if ally is not unit]


def assistants_of(cue: Cue) -> list[Unit]:
    """The living librarians but the patron, who is taken to be the first of the team."""
    return [unit for unit in cue.librarians if unit is not cue.battle.librarians.units[0]]


def guest_called(cue: Cue, name: str) -> Unit:
    """The act's first guest of that name, whether it stands, waits or has fallen."""
    return next(unit for unit in cue.battle.guests.units if unit.is_called(name))


def noted_librarian(cue: Cue, note: int) -> Unit | None:
    """The living librarian that a number in memory stands for: its index plus 1, or 0 for none."""
    return next((unit for unit in cue.librarians if unit.index == note - 1), None)


def last_attacker_of(unit: Unit) -> Unit | None:
    """Whoever hit it last, and so has the credit if it has fallen."""
    return unit.battle.units[unit.last_attacker] if unit.last_attacker >= 0 else None


def with_least(units: Iterable[Unit], measure: Callable[[Unit], int]) -> list[Unit]:
    measures = {unit: measure(unit) for unit in units}
    least = min(measures.values(), default=0)
    return [unit for unit in measures if measures[unit] == least]


def with_most(units: Iterable[Unit], measure: Callable[[Unit], int]) -> list[Unit]:
    return with_least(units, lambda unit: -measure(unit))


def weakest(units: Iterable[Unit]) -> list[Unit]:
    """Those with the least HP."""
    return with_least(units, lambda unit: unit.hp)
