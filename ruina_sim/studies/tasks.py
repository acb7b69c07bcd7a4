"""The unit of work: the same run of battles, played for each job of a study."""

from __future__ import annotations

import pickle
import sys
import threading
import time
from collections.abc import Sequence
from typing import Final, Protocol, TypeVar

import attrs

from ruina_sim.engine.batch import Batch
from ruina_sim.engine.blame import FAILURES, describe, explain
from ruina_sim.engine.course import ABSENT
from ruina_sim.engine.errors import BattleError
from ruina_sim.engine.reception import Reception
from ruina_sim.files import InputError, Problem
from ruina_sim.plugins import plugin_folders
from ruina_sim.studies.job import Job
from ruina_sim.studies.totals import Totals
from ruina_sim.version import VERSION

Prepared = tuple[Job, Reception]

MAX_JOBS: Final = 200

# A cluster's threads cannot share a prepared job, since planners keep scratch copies in it.
_per_thread: Final = threading.local()


class WorkerError(BattleError):
    """The workers failed, through no fault of any one battle."""


class Timed(Protocol):
    """What any task finds says how many battles it played, and in how long."""

    @property
    def battles(self) -> int: ...
    @property
    def seconds(self) -> float: ...


Found = TypeVar("Found", bound=Timed)
_Found_co = TypeVar("_Found_co", bound=Timed, covariant=True)


class Work(Protocol[_Found_co]):
    """A task of any kind. It must pickle, and find the same wherever it is played."""

    def play(self, jobs: Sequence[Prepared]) -> _Found_co: ...


@attrs.frozen
class Block:
    """What a task found: totals for each job, and any lines for a CSV file."""

    totals: tuple[Totals, ...]
    lines: str
    battles: int
    seconds: float


@attrs.frozen
class Task:
    """Battles `first` and on, of a seed. Only `detailed` ones are summed up by page and scene."""

    seed: int
    first: int = 0
    count: int = 0
    detailed: bool = True
    with_lines: bool = False

    def play(self, jobs: Sequence[Prepared]) -> Block:
        batches = [Batch(reception, self.seed, job.scenes) for job, reception in jobs]
        started = time.perf_counter()
        for (job, _), batch in zip(jobs, batches, strict=True):
            try:
                batch.play(self.first, self.count)
            except BattleError as error:
                if job.name:
                    error.args = (f"{job.name}: {error}",)
                raise
        seconds = time.perf_counter() - started
        totals = tuple(Totals.of(each, self.first, batches[0], self.detailed) for each in batches)
        lines = self._lines(batches[0]) if self.with_lines else ""
        return Block(totals, lines, self.count * len(jobs), seconds)

    def _lines(self, batch: Batch) -> str:
        units, hp_left = len(batch.battle.units), batch.hp_left
        line = f"{self.seed},%d,%s,%d{',%d' * units}\r\n"
        numbers = range(self.first, self.first + self.count)
        hp = (hp_left[unit::units] for unit in range(units))
        rows = zip(numbers, batch.outcomes, batch.scenes, *hp, strict=True)
        lines = "".join(map(line.__mod__, rows))
        return lines if batch.course is None else lines.replace(f",{ABSENT}", ",")


@attrs.frozen
class Parcel:
    """Jobs as they travel. A class from a script, a notebook or a plug-in goes along whole."""

    keys: tuple[bytes, ...]
    pickled: bytes = attrs.field(repr=False)
    version: str = VERSION
    folders: tuple[str, ...] = attrs.field(factory=plugin_folders)

    @classmethod
    def of(cls, jobs: Sequence[Job]) -> Parcel:
        import cloudpickle

        try:
            return cls(tuple(job.key for job in jobs), cloudpickle.dumps(jobs))
        except Exception as error:
            cause = f"a plug-in cannot be sent to workers ({error}); play it with one worker"
            raise InputError(Problem(cause)) from error


def play_parcel(parcel: Parcel, task: Work[Found]) -> Found:
    """What a worker runs. It prepares each job once, and keeps the latest few hundred."""
    if parcel.version != VERSION:
        raise WorkerError(f"a worker has ruina-sim {VERSION}; this study needs {parcel.version}")
    kept: dict[bytes, Prepared] = vars(_per_thread).setdefault("jobs", {})
    if not all(key in kept for key in parcel.keys):
        for job in _unpack(parcel):
            kept[job.key] = kept.pop(job.key) if job.key in kept else (job, _prepare(job))
        for key in list(kept)[: -max(MAX_JOBS, len(parcel.keys))]:
            del kept[key]
    return task.play([kept[key] for key in parcel.keys])


def _unpack(parcel: Parcel) -> list[Job]:
    sys.path += [folder for folder in parcel.folders if folder not in sys.path]
    try:
        jobs: list[Job] = pickle.loads(parcel.pickled)
    except FAILURES as error:
        cause = f"a worker cannot load a plug-in ({describe(error)}); play it with one worker"
        raise InputError(Problem(cause)) from error
    return jobs


def _prepare(job: Job) -> Reception:
    """The job has been prepared where it was sent from, so only a plug-in can fail here."""
    try:
        return job.prepare()
    except InputError as error:
        problems = (attrs.evolve(p, cause=f"on a worker, {p.cause}") for p in error.problems)
        raise InputError(*problems) from error
    except FAILURES as error:
        raise InputError(Problem(f"on a worker, {explain(error)}")) from error
