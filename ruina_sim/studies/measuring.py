"""Playing jobs on the same battles until there are enough of them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final, TypeVar

import attrs

from ruina_sim.files import InputError, Problem
from ruina_sim.studies.intervals import margin_of, paired, wilson
from ruina_sim.studies.job import Job, optional_whole
from ruina_sim.studies.runner import Runner
from ruina_sim.studies.tasks import Prepared, Task
from ruina_sim.studies.totals import Totals

T = TypeVar("T")

DEFAULT_BATTLES: Final = 10_000
MIN_MARGIN: Final = 0.001
STEP: Final = 100


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a study. `result` covers the battles that were played."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


@attrs.frozen
class Extent:
    """How long to go on: for `battles`, until `margin` is met, or whichever comes first."""

    battles: int | None = None
    margin: float | None = None

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "battles", optional_whole("battles", self.battles, 1))
        if self.margin is not None and not MIN_MARGIN <= self.margin <= 50:
            cause = f"margin must be from {MIN_MARGIN} to 50 points, not {self.margin!r}"
            raise InputError(Problem(cause))

    def stops(self) -> Iterator[int]:
        """The counts of battles at which to ask whether that is enough, each a tenth further."""
        if self.margin is None:
            yield self.battles or DEFAULT_BATTLES
            return
        stop = STEP
        while self.battles is None or stop < self.battles:
            yield stop
            stop += STEP * max(stop // (10 * STEP), 1)
        yield self.battles

    def needed(self, totals: Sequence[Totals]) -> int:
        """How many battles it looks like taking in all."""
        if self.margin is None:
            return self.battles or DEFAULT_BATTLES
        played = totals[0].battles
        if played < STEP:
            return min(STEP, self.battles or STEP)
        intervals = [wilson(each.wins, played) for each in totals]
        intervals += [paired(each.gained, each.lost, played) for each in totals[1:]]
        needed = math.ceil(played * (max(map(margin_of, intervals)) / self.margin) ** 2)
        return min(needed, self.battles or needed)


@attrs.frozen
class Measurement:
    """One job's totals, with what it takes to make sense of them."""

    prepared: Prepared
    totals: Totals
    seed: int
    seconds: float
    interrupted: bool


def prepare_all(jobs: Iterable[Job]) -> list[Prepared]:
    """Prepare every job, or raise the problems of them all."""
    prepared, problems = [], list[Problem]()
    for job in jobs:
        try:
            prepared.append((job, job.prepare()))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return prepared


def measure(
    runner: Runner,
    jobs: Sequence[Prepared],
    seed: int,
    extent: Extent,
    write: Callable[[str], object] | None = None,
) -> list[Measurement]:
    """Play the jobs from battle 0 on. After Ctrl-C, return what there is, marked as such."""
    totals, interrupted = [Totals() for _ in jobs], False
    earlier, started = runner.played, runner.elapsed
    stops = extent.stops()
    stop = next(stops)
    runner.expected = earlier + len(jobs) * extent.needed(totals)
    try:
        for block in runner.play(jobs, Task(seed, with_lines=write is not None), extent.stops()):
            summed = [old + new for old, new in zip(totals, block.totals, strict=True)]
            if write:
                write(block.lines)
            totals = summed
            runner.expected = earlier + len(jobs) * (needed := extent.needed(totals))
            if totals[0].battles == stop:
                if needed <= stop:
                    break
                stop = next(stops)
    except KeyboardInterrupt:
        if not totals[0].battles:
            raise
        interrupted = True
        runner.dismiss()
    seconds = runner.elapsed - started
    return [
        Measurement(job, total, seed, seconds, interrupted)
        for job, total in zip(jobs, totals, strict=True)
    ]


def deliver(result: T, interrupted: bool) -> T:
    """Return a whole result, but let Ctrl-C go on to stop the script that asked for it."""
    if interrupted:
        raise Interrupted(result)
    return result
