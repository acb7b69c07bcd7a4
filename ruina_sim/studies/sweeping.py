"""Comparing the values of a page's or a character's number."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Unpack

import attrs

from ruina_sim.files import InputError, Problem, comma_separated, fold, quote, whole_range
from ruina_sim.model import TIERS, Scenario
from ruina_sim.studies.comparison import Comparison, Varied, require_variants, run_comparison
from ruina_sim.studies.fields import Field, find_field, with_values
from ruina_sim.studies.job import Job
from ruina_sim.studies.measuring import Extent
from ruina_sim.studies.options import Options, Study

Vary = str | Iterable[str] | Mapping[str, Iterable[float]]


@attrs.frozen
class _Axis:
    path: str
    field: Field
    values: Sequence[float]


def sweep(
    scenario: Scenario,
    vary: Vary,
    *,
    battles: int | None = None,
    margin: float | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Play each value of a number on the same battles, and set it against the first.

    `vary` is like "Ash Cut.cost=1,2,3", "Roland.hp=40..80:10" or {"Roland.hp": [40, 60]}. Several
    fields make a grid. The rest is as for `compare`.
    """
    study, extent = Study.of(scenario, options), Extent(battles, margin)
    axes = _axes(scenario, vary)
    require_variants(math.prod(len(axis.values) for axis in axes))
    paths = [axis.path for axis in axes]
    grid = itertools.product(*(axis.values for axis in axes))
    points = [dict(zip(paths, point, strict=True)) for point in grid]
    varied = Varied(
        pages=list(dict.fromkeys(page.name for axis in axes for page in axis.field.pages)),
        values=points,
        warnings=list(_on_both_sides(scenario, axes)),
    )
    return run_comparison(study, _jobs(study.job, axes, points), extent, varied)


def _axes(scenario: Scenario, vary: Vary) -> list[_Axis]:
    axes, problems = list[_Axis](), list[Problem]()
    entries = (
        vary.items() if isinstance(vary, Mapping) else [vary] if isinstance(vary, str) else vary
    )
    for entry in entries:
        try:
            path, values = _read(entry) if isinstance(entry, str) else _given(*entry)
            field = find_field(scenario, path)
        except InputError as error:
            problems += error.problems
            continue
        if any(axis.field == field for axis in axes):
            problems.append(Problem("it is varied twice", path))
        axes.append(_Axis(path, field, values))
    if problems:
        raise InputError(*problems)
    return axes


def _given(path: str, values: Iterable[Any]) -> tuple[str, Sequence[float]]:
    return path, [_number(str(value), path) for value in values]


def _read(text: str) -> tuple[str, Sequence[float]]:
    path, equals, values = (part.strip() for part in text.rpartition("="))
    if not (equals and values):
        raise InputError(Problem('expected values, as in "Ash Cut.cost=1,2,3"', text))
    if numbers := whole_range(values):
        return path, numbers
    return _given(path, comma_separated(values))


def _number(text: str, path: str) -> float:
    try:
        number = float(TIERS.get(fold(text), text))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        cause = f"{quote(text)} is not a number; list them, as in 1,2,3, or write 1..3"
        raise InputError(Problem(cause, path))
    return int(number) if number.is_integer() else number


def _jobs(job: Job, axes: list[_Axis], points: list[dict[str, float]]) -> list[Job]:
    jobs, problems = [], []
    for point in points:
        name = ", ".join(f"{path}={value:g}" for path, value in point.items())
        try:
            scenario = with_values(job.scenario, {axis.field: point[axis.path] for axis in axes})
        except ValueError as error:
            problems.append(Problem(str(error), name))
        else:
            jobs.append(attrs.evolve(job, scenario=scenario, name=name))
    if problems:
        raise InputError(*problems)
    return jobs


def _on_both_sides(scenario: Scenario, axes: list[_Axis]) -> Iterator[str]:
    librarians = sum(len(floor.librarians) for floor in scenario.floors)
    for axis in axes:
        sides = {
            index < librarians
            for index, each in enumerate(scenario.characters)
            if index in axis.field.units or set(axis.field.pages) & set(each.held_pages)
        }
        if len(sides) == 2:
            yield f"{axis.path} changes for both sides, so its effects may cancel"
