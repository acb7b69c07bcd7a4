"""Sharing battles out among workers, and handing back what they find in battle order."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Final, Protocol, Self

import attrs

from ruina_sim.engine.errors import BattleError
from ruina_sim.engine.reception import Reception
from ruina_sim.files import InputError
from ruina_sim.studies.cluster import Cluster
from ruina_sim.studies.job import Job, optional_whole
from ruina_sim.studies.series import Ending, Series, Start
from ruina_sim.studies.tasks import Block, Found, Parcel, Prepared, Task, Work, WorkerError

if TYPE_CHECKING:
    from distributed import Client

Progress = Callable[[int, int], None]

MAX_WORKERS: Final = 256
TASK_SECONDS: Final = 0.2
# A task for a worker costs more to send and sum, and Ctrl-C need not wait for it.
WORKER_TASK_SECONDS: Final = 0.6
MAX_TASK: Final = 10_000
# Workers take most of a second to start, so a job must have this long to go.
WORTH_WORKERS: Final = 2.5


class Workers(Protocol):
    """Somewhere else to play tasks."""

    size: int

    def submit(self, parcel: Parcel, task: Work[Any]) -> Any: ...
    def result(self, future: Any) -> Any: ...
    def close(self, abruptly: bool) -> None: ...


@attrs.frozen(slots=False)
class _Cast:
    """A task's jobs, each with its reception if it has one yet."""

    jobs: Sequence[tuple[Job, Reception | None]]

    @cached_property
    def prepared(self) -> list[Prepared]:
        return [(job, reception or job.prepare()) for job, reception in self.jobs]

    @cached_property
    def parcel(self) -> Parcel:
        return Parcel.of([job for job, _ in self.jobs])

    def can_travel(self) -> bool:
        try:
            return bool(self.parcel)
        except InputError:
            return False


class Runner:
    """Plays a study's battles, in this process until workers are asked for or would pay.

    Tasks are sized by the clock, which changes no result. `expected` is how many battles the
    study thinks it will play in all.
    """

    def __init__(
        self,
        workers: int | None = None,
        scheduler: str | Client | None = None,
        progress: Progress | None = None,
    ) -> None:
        workers = optional_whole("workers", workers, 1, MAX_WORKERS)
        self.expected = 0
        self.played = 0
        self._seconds = 0.0
        # Battles that later measurements will play, for deciding whether workers are worth it.
        self.beyond = 0
        self._progress = progress
        self._wanted = workers
        self._workers: Workers | None = None if scheduler is None else Cluster(scheduler)
        self._started = time.perf_counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._workers is not None:
            self._workers.close(abruptly=failure is not None)

    def dismiss(self) -> None:
        """Let the workers go without waiting for their tasks, and play on in this process."""
        if self._workers is not None:
            self._workers.close(abruptly=True)
        self._workers, self._wanted = None, 1

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._started

    def play(self, jobs: Sequence[Prepared], start: Task, stops: Iterable[int]) -> Iterator[Block]:
        """Play every job from `start.first` up to the last stop. A block ends at each stop."""
        spans = self._spans(start.first, stops, len(jobs))
        return self._run(jobs, (attrs.evolve(start, first=a, count=b - a) for a, b in spans))

    def play_series(self, jobs: Sequence[Prepared], starts: Sequence[Start]) -> Iterator[Ending]:
        """Play one battle for each start, in order."""
        self.expected = max(self.expected, self.played + len(starts))
        tasks = (Series(starts[a:b]) for a, b in self._spans(0, [len(starts)], 1))
        for found in self._run(jobs, tasks):
            yield from found.endings

    def play_apart(self, jobs: Iterable[Job], task: Task) -> Iterator[Block]:
        """Play one short task for each of many jobs. Each is prepared only where it is played."""
        return self._counted(self._found((_Cast([(job, None)]), task) for job in jobs))

    def _run(self, jobs: Sequence[Prepared], tasks: Iterator[Work[Found]]) -> Iterator[Found]:
        cast = _Cast(jobs)
        return self._counted(self._found((cast, task) for task in tasks))

    def _counted(self, blocks: Iterator[Found]) -> Iterator[Found]:
        for block in blocks:
            self.played += block.battles
            self._seconds += block.seconds
            yield block
            if self._progress:
                self._progress(self.played, max(self.expected, self.played))

    def _spans(self, first: int, stops: Iterable[int], jobs: int) -> Iterator[tuple[int, int]]:
        """Where each task begins and ends."""
        for stop in stops:
            share = -(-(stop - first) // self._workers.size) if self._workers else MAX_TASK
            while first < stop:
                count = min(max(self._task_size() // jobs, 1), share, stop - first)
                yield first, first + count
                first += count

    def _task_size(self) -> int:
        """Enough battles to outweigh a task's cost, and few enough for Ctrl-C to be prompt."""
        seconds = WORKER_TASK_SECONDS if self._workers else TASK_SECONDS
        affordable = seconds * self.played / max(self._seconds, 1e-9)
        return min(int(affordable), 20 * self.played, MAX_TASK)

    def _found(self, work: Iterator[tuple[_Cast, Work[Found]]]) -> Iterator[Found]:
        waiting: deque[Callable[[], Found]] = deque()
        for cast, task in work:
            if (workers := self._hire(cast)) is None:
                yield task.play(cast.prepared)
                continue
            waiting.append(
                partial(_collect, workers, cast, task, workers.submit(cast.parcel, task))
            )
            if len(waiting) > 2 * workers.size:
                yield waiting.popleft()()
        while waiting:
            yield waiting.popleft()()

    def _hire(self, cast: _Cast) -> Workers | None:
        if self._wanted is None and self._workers is None and self._is_long():
            self._wanted = _cores() if cast.can_travel() else 1
        if self._workers is None and self._wanted is not None and self._wanted > 1:
            from ruina_sim.studies.processes import Processes

            self._workers = Processes(self._wanted)
        return self._workers

    def _is_long(self) -> bool:
        # The first few battles fill caches, and say little of the rest.
        if self._seconds < TASK_SECONDS:
            return False
        return (
            self.expected + self.beyond - self.played
        ) * self._seconds / self.played > WORTH_WORKERS


def _collect(workers: Workers, cast: _Cast, task: Work[Found], future: Any) -> Found:
    try:
        found: Found = workers.result(future)
        return found
    except WorkerError:
        raise
    except BattleError as error:
        failure = error
    # A traceback is lost in travel. Failing again here gives the true one.
    task.play(cast.prepared)
    raise failure


def _cores() -> int:
    from joblib import cpu_count

    return min(int(cpu_count()), MAX_WORKERS)
