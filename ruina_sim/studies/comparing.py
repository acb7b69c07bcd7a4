"""Comparing teams and planners."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar, Unpack

import attrs

from ruina_sim.content import load
from ruina_sim.files import InputError, Problem
from ruina_sim.model import Scenario
from ruina_sim.prepare import PlannerSpec
from ruina_sim.studies.comparison import Comparison, Varied, run_comparison
from ruina_sim.studies.job import Job, planner_name
from ruina_sim.studies.measuring import Extent
from ruina_sim.studies.options import Options, Study

T = TypeVar("T")
Team = Scenario | str | os.PathLike[str]


def compare(
    scenario: Scenario,
    *,
    teams: Iterable[Team] | Mapping[str, Team] = (),
    planners: Iterable[PlannerSpec] | Mapping[str, PlannerSpec] = (),
    battles: int | None = None,
    margin: float | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Play each team, or each planner, on the same battles, and set it against the first.

    A team is a scenario or a file, whose librarians are used. A mapping gives variants names of
    your own. Given both, every team plays with every planner. A lone team or planner is set
    against the scenario's. With `margin`, play goes on until every interval is that narrow.
    The options are those of `simulate`.
    """
    study, extent = Study.of(scenario, options), Extent(battles, margin)
    lineups = _fielded(scenario, _named(teams, _team_name))
    minds: list[tuple[str, PlannerSpec | None]] = [*_named(planners, planner_name)]
    if max(len(lineups), len(minds)) < 2 and len(lineups) == len(minds):
        raise InputError(Problem("there is nothing to compare: give two teams or two planners"))
    if len(lineups) == 1 and not minds:
        lineups.insert(0, ("own team", scenario))
    if len(minds) == 1 and not lineups:
        minds.insert(0, (study.job.planner_names[0], study.job.planner))
    jobs = [
        attrs.evolve(
            study.job,
            scenario=lineup,
            planner=planner,
            name=" + ".join([team] * (len(lineups) > 1) + [mind] * (len(minds) > 1)),
        )
        for team, lineup in lineups or [("", scenario)]
        for mind, planner in minds or [("", study.job.planner)]
    ]
    notes = [
        f"{team}: {note}"
        for team, lineup in lineups
        for note in lineup.notes
        if lineup is not scenario
    ]
    varied = Varied(pages=_differing_pages([job.scenario for job in jobs]), warnings=notes)
    return run_comparison(study, _numbered(jobs), extent, varied)


def _named(given: Iterable[T] | Mapping[str, T], name: Callable[[T], str]) -> list[tuple[str, T]]:
    if isinstance(given, str):
        raise TypeError(f"expected a list, such as [{given!r}]")
    if isinstance(given, Mapping):
        return [(str(key), value) for key, value in given.items()]
    return [(name(each), each) for each in given]


def _team_name(team: Team) -> str:
    return team.name if isinstance(team, Scenario) else Path(team).stem


def _fielded(scenario: Scenario, teams: list[tuple[str, Team]]) -> list[tuple[str, Scenario]]:
    lineups, problems = [], list[Problem]()
    for name, team in teams:
        try:
            loaded = team if isinstance(team, Scenario) else load(team)
        except InputError as error:
            problems += error.problems
            continue
        if not loaded.librarians:
            problems.append(Problem("a team must name its librarians", file=loaded.origin.file))
        lineups.append((name, scenario.with_team(loaded)))
    if problems:
        raise InputError(*problems)
    return lineups


def _numbered(jobs: list[Job]) -> list[Job]:
    """Tell namesakes apart: team, team (2)."""
    seen, named = Counter[str](), []
    for job in jobs:
        seen[job.name] += 1
        suffix = f" ({seen[job.name]})" if seen[job.name] > 1 else ""
        named.append(attrs.evolve(job, name=job.name + suffix))
    return named


def _differing_pages(scenarios: Sequence[Scenario]) -> list[str]:
    """The pages that a team swaps in or out, unless they are too many to be the point."""
    first, *others = (
        {page for unit in scenario.librarians for page in unit.deck} for scenario in scenarios
    )
    swaps = [first ^ other for other in others]
    return sorted({page.name for swap in swaps if len(swap) <= 4 for page in swap})
