"""The best team for a stage, from what a player owns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Final, Unpack

import attrs

from ruina_sim.model import Scenario
from ruina_sim.model.collection import Collection
from ruina_sim.studies.job import optional_whole, whole
from ruina_sim.studies.measuring import Extent, deliver, measure
from ruina_sim.studies.options import Options, Study
from ruina_sim.studies.runner import Progress
from ruina_sim.studies.teams.arena import Arena
from ruina_sim.studies.teams.floors import floors_needed, floors_of
from ruina_sim.studies.teams.plan import Plan
from ruina_sim.studies.teams.result import BuiltTeam
from ruina_sim.studies.teams.search import Search
from ruina_sim.studies.teams.workshop import Workshop

DEFAULT_BUDGET: Final = 70_000
MIN_BUDGET: Final = 200
MEASURED: Final = 2_000
MEASURED_IN_HASTE: Final = 200
MAIN_CHANGES: Final = 5
# Of the budget: what goes to finding which changes are the main ones.
SCREENING_SHARE: Final = 0.03


@attrs.frozen
class Headway:
    """How far a search has come. `win_rate` is its best team's so far, flattered by luck.

    `step` is archetypes, floors, changes, fewer changes, final or measuring.
    """

    step: str
    done: int
    total: int
    teams_tried: int
    win_rate: float | None


class _Stopped(KeyboardInterrupt):
    """`stop` said so."""


def build_team(
    stage: Scenario,
    collection: Collection,
    floor: str | Sequence[str] | None = None,
    *,
    lock: str | Iterable[str] = (),
    ban: str | Iterable[str] = (),
    fewest_changes: bool = False,
    spare_only: bool = False,
    budget: int | None = None,
    battles: int = MEASURED,
    watch: Callable[[Headway], object] | None = None,
    stop: Callable[[], bool] | None = None,
    **options: Unpack[Options],
) -> BuiltTeam:
    """Search key pages, decks and attributed passives for all of a floor's librarians together.

    `floor` names one, or several in order. By default the allowed floors are ranked, and as many
    are built as the stage takes. `lock` names librarians to leave as they are, and `ban` pages, key
    pages and passives to do without. With `spare_only`, nothing is taken from anyone else.

    The search takes about as long as `budget` battles: 70,000 by default. Then the old team, the
    new one and the main changes are measured on `battles` fresh ones each. `watch` is told of
    progress a few times a second. Once `stop` returns true, the best team so far is measured
    briefly and returned. The options are those of `simulate`.
    """
    if not isinstance(collection, Collection):
        raise TypeError(f"expected a Collection, not {collection!r}")
    budget = optional_whole("budget", budget, MIN_BUDGET) or DEFAULT_BUDGET
    battles = whole("battles", battles, 1)
    study = Study.of(stage, options)
    floors = floors_of(stage, collection, floor)
    lock, ban = ([each] if isinstance(each, str) else list(each) for each in (lock, ban))
    workshop = Workshop(study.job, collection, Random(study.seed), lock, ban, spare_only)
    main = min(MAIN_CHANGES, max(budget // (4 * battles), 1))
    reporter = _Reporter(study.where["progress"], watch, stop, budget + (3 + main) * battles)
    with attrs.evolve(study, where=study.where | {"progress": reporter}).runner() as runner:
        runner.expected = reporter.total
        screening = int(SCREENING_SHARE * budget)
        arena = Arena(runner, study.search_seed, budget - screening)
        search = Search(
            workshop, floors if floor else floors[: floors_needed(stage)], arena, fewest_changes
        )
        search.bench.job(search.best, "").prepare()
        reporter.follow(search, arena)
        plan, measured, cut = None, [], None
        try:
            search.run(() if floor else floors)
            plan = Plan(search)
            chosen = plan.main_changes(arena, screening, main)
            reporter.begin_measuring(runner.played, (2 + bool(chosen) + len(chosen)) * battles)
            measured = measure(runner, plan.jobs(), study.seed, Extent(battles))
            cut = reporter.cause if measured[0].interrupted else None
            if chosen and not cut:
                plan.measure_worths(chosen, runner, measured[1].prepared, study.seed, battles)
        except KeyboardInterrupt as interruption:
            cut = interruption
            runner.dismiss()
        plan = plan or Plan(search)
        if not measured or measured[0].totals.battles < min(battles, MEASURED_IN_HASTE):
            haste = min(battles, MEASURED_IN_HASTE)
            reporter.begin_measuring(runner.played, 2 * haste)
            measured = measure(runner, plan.jobs(), study.seed, Extent(haste))
    reporter.finish(runner.played)
    built = plan.result(measured, arena.teams, runner, cut is not None)
    return deliver(built, cut is not None and not isinstance(cut, _Stopped))


class _Reporter:
    """The runner's `progress`. It counts as the budget does, and is where a stop is noticed."""

    def __init__(
        self,
        progress: Progress | None,
        watch: Callable[[Headway], object] | None,
        stop: Callable[[], bool] | None,
        total: int,
    ) -> None:
        self._progress, self._watch, self._stop, self.total = progress, watch, stop, total
        self._following: tuple[Search, Arena] | None = None
        self._measuring_from: int | None = None
        self._done = 0
        self.cause = KeyboardInterrupt()

    def follow(self, search: Search, arena: Arena) -> None:
        self._following = search, arena

    def begin_measuring(self, played: int, battles: int) -> None:
        self._measuring_from, self.total = played - self._done, self._done + battles

    def finish(self, played: int) -> None:
        self._stop, self.total = None, 0
        self(played, played)

    def __call__(self, played: int, _: int) -> None:
        assert self._following
        search, arena = self._following
        if self._measuring_from is None:
            step, self._done = search.step, arena.spent
        else:
            step, self._done = "measuring", played - self._measuring_from
        total = max(self.total, self._done)
        if self._progress:
            self._progress(self._done, total)
        if self._watch:
            self._watch(Headway(step, self._done, total, arena.teams, search.win_rate))
        if self._stop and self._stop():
            self._stop, self.cause = None, _Stopped()
            raise self.cause
