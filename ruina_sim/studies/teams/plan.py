"""From the best team of a search to a list of changes, and the jobs that measure them."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ruina_sim.content.attribution import passive_points
from ruina_sim.model.collection import Build
from ruina_sim.studies.comparison import Varied, comparison_of
from ruina_sim.studies.intervals import paired
from ruina_sim.studies.job import Job
from ruina_sim.studies.measuring import Measurement, prepare_all
from ruina_sim.studies.runner import Runner
from ruina_sim.studies.tasks import Prepared
from ruina_sim.studies.teams.arena import Arena, Entrant
from ruina_sim.studies.teams.changes import Change, changes_between, settle, takings, without
from ruina_sim.studies.teams.floors import rebuilt
from ruina_sim.studies.teams.kits import Seat, seats_of
from ruina_sim.studies.teams.picks import Heat, picks_of
from ruina_sim.studies.teams.result import BuiltTeam
from ruina_sim.studies.teams.scoring import harm
from ruina_sim.studies.teams.search import CLIMB, Search
from ruina_sim.studies.totals import Totals


class Plan:
    """A search's best team, as changes to the player's collection."""

    def __init__(self, search: Search) -> None:
        self._search, self._bench = search, search.bench
        bench, self._workshop = search.bench, search.bench.workshop
        collection = self._workshop.collection
        team = bench.tidied(search.best)
        self._builds = {
            seat.key: seat.build if kit is old else kit.on(seat.build)
            for seat, old, kit in zip(bench.seats, bench.present, team, strict=True)
        }
        self._held = tuple(seat.key for seat in bench.held)
        self._collection, donors = settle(collection, self._builds, self._held)
        fighters = seats_of(bench.floors, self._workshop.room)
        self._donors = tuple(page for seat in fighters for page in donors.get(seat.key, ()))
        builds = [(seat, self._builds[seat.key]) for seat in bench.seats]
        self._changes = changes_between(collection, builds, donors)
        self.after = self._job(self._builds, "after")

    def jobs(self) -> list[Prepared]:
        return prepare_all([self._job({}, "before", is_old=True), self.after])

    def job_without(self, change: Change) -> Job:
        collection, key = self._workshop.collection, (change.floor, change.place)
        old = Seat(collection.floor(change.floor), change.place).build
        build = without(change, self._changes, old, passive_points(collection.chapter))
        return self._job(self._builds | {key: build}, f"without change {change.number}", True)

    def _job(self, builds: dict[tuple[str, int], Build], name: str, is_old: bool = False) -> Job:
        """What the player has now is played even if some of its text is unmodelled."""
        job = self._workshop.job
        scenario = self._workshop.stage_with([rebuilt(f, builds) for f in self._bench.floors])
        lenient = job.allow_unmodelled or is_old
        return attrs.evolve(job, scenario=scenario, name=name, allow_unmodelled=lenient)

    def main_changes(self, arena: Arena, allowance: int, count: int) -> list[Change]:
        """Those that the team seems to miss most."""
        if len(self._changes) <= count:
            return list(self._changes)
        field = [Entrant((), self.job_without(change), 0) for change in self._changes]
        arena.glance(field, allowance, self._search.picks)
        order = sorted(range(len(field)), key=lambda n: field[n].score(CLIMB))
        return [self._changes[n] for n in order[:count]]

    def measure_worths(
        self, changes: Sequence[Change], runner: Runner, after: Prepared, seed: int, battles: int
    ) -> None:
        """Play the team without each change, picking abnormality pages as the whole team does."""
        jobs = [after, *prepare_all(map(self.job_without, changes))]
        sums = [Totals() for _ in jobs]
        for block in runner.play(
            jobs, Heat(seed, detailed=False, picks=picks_of(after)), [battles]
        ):
            sums = [old + new for old, new in zip(sums, block.totals, strict=True)]
        for change, totals in zip(changes, sums[1:], strict=True):
            low, high = paired(totals.lost, totals.gained, totals.battles)
            self._changes[change.number - 1] = attrs.evolve(
                change,
                worth=(totals.lost - totals.gained) / totals.battles,
                worth_interval=(low, high),
                tied=low <= 0 <= high,
            )

    def result(
        self, measured: Sequence[Measurement], tried: int, runner: Runner, is_cut: bool
    ) -> BuiltTeam:
        workshop, comparison = self._workshop, comparison_of(measured, Varied())
        before, after = comparison.variants
        harms = [harm(each.prepared[0].scenario, each.totals) for each in measured]
        floors = [rebuilt(floor, self._builds) for floor in self._bench.floors]
        unplayed = [t for t in before.simulation.unmodelled if t not in after.simulation.unmodelled]
        warnings = [*workshop.wares.warnings, *(f"before: unmodelled {t}" for t in unplayed)]
        return BuiltTeam(
            before=before.win_rate,
            after=after.win_rate,
            difference_interval=after.difference_interval,
            verdict=after.verdict,
            harm_before=harms[0],
            harm_after=harms[1],
            measured_battles=comparison.battles,
            changes=tuple(self._changes),
            takings=tuple(takings(workshop.collection, self._collection, self._builds)),
            ranking=self._search.ranking,
            teams_tried=tried,
            battles=runner.played,
            seed=comparison.seed,
            warnings=tuple(warnings),
            unmodelled=after.simulation.unmodelled,
            absent=comparison.absent,
            guesses=comparison.guesses,
            puzzles=comparison.puzzles,
            interrupted=is_cut,
            seconds=runner.elapsed,
            floors=tuple(attrs.evolve(f, librarians=f.librarians[: workshop.room]) for f in floors),
            comparison=comparison,
            scenario=self.after.scenario,
            collection=self._collection,
            donors=self._donors,
            original=workshop.collection,
            held=self._held,
        )
