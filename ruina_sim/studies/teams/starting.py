"""A team made without playing a battle."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Unpack

import attrs

from ruina_sim.files import InputError, Problem, fold, quote
from ruina_sim.model import Scenario
from ruina_sim.model.collection import Collection, OwnedFloor
from ruina_sim.studies.job import Job, Terms
from ruina_sim.studies.teams.bench import Bench
from ruina_sim.studies.teams.floors import floors_needed, floors_of, rebuilt
from ruina_sim.studies.teams.workshop import Workshop


def starting_team(
    collection: Collection,
    stage: Scenario | None = None,
    floor: str | Sequence[str] | None = None,
    *,
    archetype: str | None = None,
    **terms: Unpack[Terms],
) -> tuple[OwnedFloor, ...]:
    """Legal floors for `Collection.team`, built from the pages' text alone. It plays no battle.

    `floor` names one or several. By default they are the largest, as many as the `stage` takes.
    With a stage, its guests' dice and resistances count. `archetype` is a theme such as "slash" or
    "burn"; by default, the one that looks strongest.
    """
    stage = stage or Scenario()
    floors = floors_of(stage, collection, floor)[: None if floor else floors_needed(stage)]
    workshop = Workshop(Job(stage, **terms), collection, Random(0))
    bench, themes = Bench(workshop, floors), workshop.outfitter.appraiser.themes
    if archetype is not None and fold(archetype) not in themes:
        cause = f"these pages have no archetype {quote(archetype)} (there are: {', '.join(themes)})"
        raise InputError(Problem(cause))
    teams = (bench.archetype([t]) for t in ([fold(archetype)] if archetype else themes))
    opinion = workshop.outfitter.opinion()
    best = max(filter(None, teams), key=lambda team: sum(map(opinion.kit, team)), default=None)
    builds = bench.builds(best or bench.fallback())
    return tuple(
        attrs.evolve(each, librarians=rebuilt(each, builds).librarians[: workshop.room])
        for each in floors
    )
