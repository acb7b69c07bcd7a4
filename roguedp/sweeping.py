"""Solving a dungeon again for each value of some of its numbers."""

import html
import itertools
import math
import operator
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final

import attrs

from roguedp.combat import Combat
from roguedp.limits import Progress, silent
from roguedp.model import Action, Dungeon, DungeonError, Goal
from roguedp.solver import checked, combat_for, solve
from roguedp.varying import Address, find_number, with_numbers
from roguedp.wording import amount, listed, percent, table
from ruina_sim.files import Place, comma_separated, quote, terminal_safe, whole_range

MAX_VARIANTS: Final = 200
_WHOLE: Final = r"[+-]?\d{1,12}"


Vary = str | Iterable[str] | Mapping[str, Iterable[int]]


@attrs.frozen
class Variant:
    """How best play fares with these `values`. `plan` is its route; under chance, the likeliest."""

    values: Mapping[str, int]
    gold: float
    survival: float
    probability: float | None
    greedy_gold: float
    plan: tuple[Action | str, ...]
    stopped_by: tuple[str, ...]


@attrs.frozen
class Sweep:
    """Each variant, in the order of the values. It prints as the command does."""

    variants: tuple[Variant, ...]
    seed: int | None = None
    approximations: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """What `sweep --json` prints."""
        return attrs.asdict(self, filter=lambda _, value: value is not None)

    def __str__(self) -> str:
        return "\n".join(map(terminal_safe, self._lines()))

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(str(self))}</pre>"

    def _lines(self) -> Iterator[str]:
        plans = dict.fromkeys(variant.plan for variant in self.variants if variant.plan)
        routes = {plan: number for number, plan in enumerate(plans, 1)}
        aimed = self.variants[0].probability is not None
        rows = [
            (
                *variant.values.values(),
                amount(variant.gold),
                percent(variant.survival),
                *[percent(variant.probability or 0)] * aimed,
                amount(variant.greedy_gold),
                routes.get(variant.plan) or f"stopped by {variant.stopped_by[0]}",
            )
            for variant in self.variants
        ]
        heads = (*self.variants[0].values, "Gold", "Survival", *["Target"] * aimed)
        yield from table((*heads, "Greedy gold", "Route"), rows)
        yield from [""] * bool(routes)
        for plan, number in routes.items():
            yield f"Route {number}: {listed(plan)}"
        if self.seed is not None:
            yield from ("", f"Seed {self.seed}.")
        yield from (f"Approximation: {note}." for note in self.approximations)


def sweep(
    dungeon: Dungeon,
    vary: Vary,
    *,
    goal: Goal | str = Goal.GOLD,
    target: int | None = None,
    combat: Combat | None = None,
    seed: int | None = None,
    workers: int | None = None,
    max_states: int | None = None,
    progress: Progress = silent,
) -> Sweep:
    """Solve for each value in `vary`: "heal.cost=10,20", several such, or {"heal.cost": [10, 20]}.

    Several numbers make a grid. Every variant is checked before any is solved, and all share their
    real battles. The other arguments are those of `solve`.
    """
    dungeon, _ = checked(dungeon, None)
    points = _points(dungeon, vary)
    if combat is None and dungeon.has_battles:
        combat = combat_for(dungeon, seed, workers, progress)
    combats = [combat and combat.adapted_to(changed) for _, changed in points]
    variants: list[Variant] = []
    for (values, changed), own in zip(points, combats, strict=True):
        progress("Variants", len(variants), len(points))
        found = solve(changed, goal=goal, target=target, combat=own, max_states=max_states)
        figures = found.gold, found.survival, found.probability, found.greedy_gold
        variants.append(Variant(values, *figures, found.plan, found.stopped_by))
    progress("Variants", len(points), len(points))
    notes = dict.fromkeys(note for own in combats if own for note in own.approximations)
    return Sweep(tuple(variants), combat.seed if combat else None, tuple(notes))


def _points(dungeon: Dungeon, vary: Vary) -> list[tuple[dict[str, int], Dungeon]]:
    place = Place()
    axes: dict[Address, tuple[str, Sequence[int]]] = {}
    entries = (
        [vary] if isinstance(vary, str) else vary.items() if isinstance(vary, Mapping) else vary
    )
    for entry in entries:
        axis = place.attempt(_read, entry) if isinstance(entry, str) else _given(*entry)
        if axis and (address := place.attempt(find_number, dungeon, axis[0])):
            if address in axes:
                place.at(axis[0]).report("it is varied twice")
            axes[address] = axis
    place.raise_problems()
    size = math.prod(len(values) for _, values in axes.values())
    if not axes or not 1 <= size <= MAX_VARIANTS:
        raise DungeonError(f"a sweep has 1 to {MAX_VARIANTS} variants, not {size * bool(axes):,}")
    points = []
    for values in itertools.product(*(values for _, values in axes.values())):
        named = {path: value for (path, _), value in zip(axes.values(), values, strict=True)}
        spot = place.at(", ".join(f"{path}={value}" for path, value in named.items()))
        if changed := spot.attempt(with_numbers, dungeon, dict(zip(axes, values, strict=True))):
            points.append((named, changed))
    place.raise_problems()
    return points


def _given(path: str, values: Iterable[int]) -> tuple[str, Sequence[int]]:
    return path, values if isinstance(values, range) else list(map(operator.index, values))


def _read(text: str) -> tuple[str, Sequence[int]]:
    path, equals, values = (part.strip() for part in text.rpartition("="))
    if not (equals and path and values):
        raise DungeonError('expected a number and its values, as in "heal.cost=10,20"', text)
    if numbers := whole_range(values):
        return path, numbers
    words = comma_separated(values)
    for word in words:
        if not re.fullmatch(_WHOLE, word):
            cause = f"{quote(word)} is not a whole number; write 1,2,3 or 10..50:10"
            raise DungeonError(cause, path)
    return path, list(map(int, words))
