"""The jobs of the Play and Why screens."""

import functools
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import attrs

from ruina_sim.content.records import Record
from ruina_sim.engine.battle import Battle
from ruina_sim.engine.deciding.choices import Choice
from ruina_sim.model import Scenario
from ruina_sim.playing.counsel import Advice, Chances, Pairing, advise, chances
from ruina_sim.playing.match import Match
from ruina_sim.playing.results import keep_result
from ruina_sim.studies.measuring import Interrupted
from ruina_sim.studies.simulation import Simulation, simulate
from ruina_sim.views.frames import frames
from ruina_sim.web.battle import drawing
from ruina_sim.web.worker import Reporter

PLAYOUTS: Final = 200


@attrs.frozen
class Point:
    """A battle after so many choices. `start` is its record, pickled, for a child to read once.

    No child opens the battle's file, which Windows would then not let the app replace.
    """

    start: bytes
    choices: tuple[Choice, ...]

    def battle(self) -> Battle:
        return _battle_at(self).clone()


@functools.lru_cache(maxsize=4)
def _record(start: bytes) -> Record:
    record: Record = pickle.loads(start)
    return record


@functools.lru_cache(maxsize=4)
def _battle_at(point: Point) -> Battle:
    record = attrs.evolve(_record(point.start), choices=point.choices, checksums=())
    return record.replay()


def count_odds(report: Reporter, point: Point, wanted: Sequence[Pairing]) -> dict[Pairing, Chances]:
    """Each report has all that are counted so far."""
    battle, found = point.battle(), dict[Pairing, Chances]()
    for pairing in wanted:
        found[pairing] = chances(battle, pairing)
        if report.stopped():
            break
        report(len(found), len(wanted), value=found)
    return found


def think(_: Reporter, point: Point) -> Advice:
    return advise(point.battle(), PLAYOUTS)


def retell(_: Reporter, file: Path) -> str:
    """A record's frames, as static/reel.js takes them."""
    match = Match.resume(Record.load(file))
    return drawing.reel(frames(match), match.battle)


def study(report: Reporter, scenario: Scenario, battles: int, folder: Path) -> Simulation:
    """Simulate, and keep the result. If it is stopped, that is of the battles played so far."""

    def progress(done: int, total: int) -> None:
        report(done, total, f"{done:,} of {total:,} battles")
        if report.stopped():
            raise KeyboardInterrupt

    try:
        result = simulate(scenario, battles, allow_unmodelled=True, progress=progress)
    except Interrupted as stop:
        if report.is_cancelled or not isinstance(stop.result, Simulation):
            raise
        result = stop.result
    report(1, 1, "Writing the report", value=True)
    keep_result(folder, result)
    return result
