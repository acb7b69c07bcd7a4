"""Numbers in a unit's memory, kept by kind so that a whole kind can be forgotten."""

from collections.abc import Mapping
from typing import Any, TypeVar

from ruina_sim.engine.unit import Unit

T = TypeVar("T")


def count(unit: Unit, kind: str, of: object = None) -> int:
    return unit.memory.get((kind, of), 0)


def add(unit: Unit, kind: str, of: object = None, amount: int = 1) -> int:
    """Raise a count, and return it. `of` may be one copy of a page, or the index of a unit."""
    return bump(unit.memory, (kind, of), amount)


def drop(unit: Unit, kind: str, of: object = None) -> int:
    """Forget one count, and return what it was."""
    return unit.memory.pop((kind, of), 0)


def counted(unit: Unit, kind: str) -> dict[Any, int]:
    """Every count of a kind, by what it is of, oldest first."""
    entries = unit.memory.items()
    return {key[1]: n for key, n in entries if isinstance(key, tuple) and key[0] == kind}


def forget(unit: Unit, *kinds: str) -> None:
    for key in [key for key in unit.memory if isinstance(key, tuple) and key[0] in kinds]:
        del unit.memory[key]


def bump(memory: dict[object, int], key: object, amount: int = 1) -> int:
    """Raise a number in any memory, such as an act's, and return it."""
    total = memory[key] = memory.get(key, 0) + amount
    return total


def greatest(totals: Mapping[T, int]) -> T | None:
    """The first with the highest total, unless all are 0."""
    return max(totals, key=totals.__getitem__) if any(totals.values()) else None
