"""The keyword arguments that every study takes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import attrs

from ruina_sim.files import InputError, Problem, nearest
from ruina_sim.model import Scenario
from ruina_sim.prepare import draw_seed
from ruina_sim.studies.job import Job, Terms
from ruina_sim.studies.runner import Progress, Runner

if TYPE_CHECKING:
    from distributed import Client


class Options(Terms, total=False):
    """A scenario's terms, and how its battles are run."""

    seed: int | None
    scenes: int | None
    workers: int | None
    scheduler: str | Client | None
    progress: Progress | None


@attrs.frozen
class Study:
    """Options sorted into what is played, with which luck, and where."""

    job: Job
    seed: int
    where: dict[str, Any]

    @classmethod
    def of(cls, scenario: Scenario, options: Options) -> Study:
        given: dict[str, Any] = dict(options)
        for key in given.keys() - Options.__optional_keys__:
            hint = nearest(key, Options.__optional_keys__)
            raise TypeError(f"there is no option {key!r}" + (f"; try {hint!r}" if hint else ""))
        seed = settle_seed(given.pop("seed", None))
        where = {key: given.pop(key, None) for key in ("workers", "scheduler", "progress")}
        return cls(Job(scenario, **given), seed, where)

    @property
    def search_seed(self) -> int:
        """A search plays these battles, so that the seed's own are fresh to measure its find on."""
        return self.seed + (1 << 64)

    def runner(self) -> Runner:
        return Runner(**self.where)


def settle_seed(seed: Any) -> int:
    """The seed given, as a plain integer, or else a fresh one."""
    if seed is not None and not hasattr(seed, "__index__"):
        raise InputError(Problem(f"seed must be a whole number, not {seed!r}"))
    return draw_seed() if seed is None else int(seed)
