"""Where everything is in an observation, and what each action points at."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar, Final

import attrs
import numpy as np
from numpy.typing import NDArray

from ruina_sim.engine.reception import Lineup, Reception
from ruina_sim.learning import features
from ruina_sim.model.checks import between

Vector = NDArray[np.float32]
Mask = NDArray[np.int8]

DONE: Final = 0
# The tables that actions point into, in their order.
_POINTED_AT: Final = ("own_slots", "pages", "other_slots", "own_units")
# Emotion gives a unit one more slot, and the Speed passives two.
_SPARE_SLOTS: Final = 3
_SPARE_FOR_SCRIPTS: Final = 6


@attrs.frozen(slots=False)
class Layout:
    """How many `units` and `slots` of each side, and `pages` of a hand, there is room for."""

    units: int = attrs.field(validator=between(1))
    slots: int = attrs.field(validator=between(1))
    pages: int = attrs.field(default=16, validator=between(1))

    columns: ClassVar[dict[str, tuple[str, ...]]] = {
        "battle": features.BATTLE,
        "own_units": features.UNIT,
        "other_units": features.UNIT,
        "own_slots": features.SLOT,
        "other_slots": features.SLOT,
        "pages": features.PAGE,
    }

    @classmethod
    def fitting(cls, reception: Reception) -> Layout:
        """One with room for the largest floor or act, with its whole bench."""
        casts = [_dice(lineup) for lineup in reception.floors + reception.acts]
        slots = max(sum(dice) + _SPARE_SLOTS * len(dice) for dice in casts)
        return cls(max(map(len, casts)), slots + _SPARE_FOR_SCRIPTS * reception.is_directed)

    @cached_property
    def shapes(self) -> dict[str, tuple[int, int]]:
        """The rows and columns of each table, in their order in the observation."""
        rows = (1, self.units, self.units, self.slots, self.slots, self.pages)
        tables = zip(self.columns.items(), rows, strict=True)
        return {name: (count, len(columns)) for (name, columns), count in tables}

    @cached_property
    def starts(self) -> dict[str, int]:
        """Where each table begins in the observation."""
        return _starts({name: rows * width for name, (rows, width) in self.shapes.items()})

    @cached_property
    def size(self) -> int:
        return sum(rows * width for rows, width in self.shapes.values())

    @cached_property
    def first_action(self) -> dict[str, int]:
        """For each table that actions point into, the action for its first row."""
        return _starts({name: self.shapes[name][0] for name in _POINTED_AT}, DONE + 1)

    @cached_property
    def actions(self) -> int:
        return 1 + sum(self.shapes[name][0] for name in _POINTED_AT)

    def split(self, observation: Vector) -> dict[str, Vector]:
        """The tables of an observation, as views of it."""
        return {name: observation[part].reshape(shape) for name, part, shape in self._parts}

    @cached_property
    def _parts(self) -> list[tuple[str, slice, tuple[int, int]]]:
        return [
            (name, slice(self.starts[name], self.starts[name] + rows * width), (rows, width))
            for name, (rows, width) in self.shapes.items()
        ]

    def action_features(self, observation: Vector, actions: Iterable[Any]) -> Vector:
        """For each action, the row that it points at, in columns kept for that row's table.

        The width is the same in every layout, so a policy that scores these fits any scenario.
        """
        sources, width = self._sources
        pointed = [sources[action] for action in actions]
        rows = np.zeros((len(pointed), width), np.float32)
        for row, (start, count, column) in zip(rows, pointed, strict=True):
            row[column : column + count] = observation[start : start + count]
        return rows

    @cached_property
    def _sources(self) -> tuple[list[tuple[int, int, int]], int]:
        """By action: its row's start and length, and its first column. `DONE` has the battle's."""
        sources, column = [], 0
        for name in ("battle", *_POINTED_AT):
            rows, width = self.shapes[name]
            sources += [(self.starts[name] + row * width, width, column) for row in range(rows)]
            column += width
        return sources, column


def _dice(lineup: Lineup) -> list[int]:
    return [each.speed_dice for each in lineup.key_pages if not each.is_variant]


def _starts(lengths: dict[str, int], first: int = 0) -> dict[str, int]:
    starts = {}
    for name, length in lengths.items():
        starts[name], first = first, first + length
    return starts


def require_layout(layout: object) -> None:
    if not isinstance(layout, Layout):
        raise TypeError(f"expected a Layout, such as env.layout, not {layout!r}")
