"""Playing teams against each other's results, on shared luck and within a budget."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from ruina_sim.studies.job import Job
from ruina_sim.studies.runner import Runner
from ruina_sim.studies.tasks import Prepared
from ruina_sim.studies.teams.bench import Bench
from ruina_sim.studies.teams.kits import Team, distinct
from ruina_sim.studies.teams.picks import Heat, Picks, picks_of, trial_count
from ruina_sim.studies.teams.scoring import Aim
from ruina_sim.studies.totals import Totals

# What else takes time is charged to the budget in battles, so that the budget stands for time and
# is yet the same on any machine: thinking of a team, preparing it and filling its planner's caches;
# and each trial of an abnormality page.
SETUP: Final = 70
PICK: Final = 2
# A task plays every job, so with too many it would have too few battles of each.
TOGETHER: Final = 4
LEAST: Final = 4


@attrs.define
class Entrant:
    team: Team
    job: Job
    steps: int
    totals: Totals = attrs.field(factory=Totals)
    prepared: Prepared | None = None

    def score(self, aim: Aim) -> float:
        return aim.score(self.job.scenario, self.totals, self.steps)


class Arena:
    """Rivals play the same battles, and no battle number is used twice."""

    def __init__(self, runner: Runner, seed: int, budget: int) -> None:
        self._runner, self._seed, self._next = runner, seed, 0
        self.budget, self.spent, self.teams = budget, 0, 0

    @property
    def left(self) -> int:
        return max(self.budget - self.spent, 0)

    def enter(self, bench: Bench, team: Team) -> Entrant:
        self.teams += 1
        return Entrant(team, bench.job(team), bench.steps(team))

    def learn_picks(self, bench: Bench, team: Team) -> Picks:
        job = bench.job(team)
        picks = picks_of((job, job.prepare()))
        self.spent += PICK * len(picks)
        return picks

    def glance(self, field: Sequence[Entrant], allowance: int, picks: Picks) -> None:
        """Spend an allowance on the next battles, for many entrants that will play no others."""
        task = self._task(max(allowance // len(field) - SETUP, LEAST), picks)
        blocks = self._runner.play_apart((entrant.job for entrant in field), task)
        for entrant, block in zip(field, blocks, strict=True):
            entrant.totals += block.totals[0]
            self.spent += SETUP + task.count

    def heat(self, field: Sequence[Entrant], allowance: int, picks: Picks = ()) -> None:
        """Spend an allowance on the next battles, and add them to each entrant's totals."""
        end, jobs = self.spent + allowance, []
        for entrant in field:
            if entrant.prepared is None:
                entrant.prepared = entrant.job, entrant.job.prepare()
                self.spent += SETUP + (0 if picks else PICK * trial_count(entrant.prepared))
            jobs.append(entrant.prepared)
        task = self._task(
            max(end - self.spent, allowance // 2, LEAST * len(field)) // len(field), picks
        )
        for first in range(0, len(field), TOGETHER):
            group = slice(first, first + TOGETHER)
            for block in self._runner.play(jobs[group], task, [self._next]):
                for entrant, totals in zip(field[group], block.totals, strict=True):
                    entrant.totals += totals
                self.spent += block.battles

    def _task(self, battles: int, picks: Picks) -> Heat:
        self._next += battles
        return Heat(self._seed, self._next - battles, battles, detailed=False, picks=picks)

    def race(
        self, bench: Bench, teams: Sequence[Team], allowance: int, aim: Aim, picks: Picks = ()
    ) -> list[Entrant]:
        """Successive halving, down to two. All are returned, the best first."""
        field = [self.enter(bench, team) for team in distinct(teams)]
        sizes = [len(field)]
        while sizes[-1] > 2:
            sizes.append(-(-sizes[-1] // 2))
        end = self.spent + allowance
        for number, size in enumerate(sizes if len(field) > 1 else ()):
            self.heat(field[:size], (end - self.spent) // (len(sizes) - number), picks)
            field[:size] = sorted(field[:size], key=lambda entrant: -entrant.score(aim))
        return field
