"""A simulation kept in a folder: its figures, its report, and a typical win and loss."""

import json
import os
from pathlib import Path
from typing import Final

import attrs

from ruina_sim.content.loading import load
from ruina_sim.content.records import Record
from ruina_sim.content.writing import dump
from ruina_sim.files import InputError, Place, Problem, read_document, write_folder
from ruina_sim.studies.comparison import BETTER, TOO_CLOSE, WORSE
from ruina_sim.studies.intervals import Interval, unpaired
from ruina_sim.studies.job import Job
from ruina_sim.studies.progress import Progress
from ruina_sim.studies.replay import begin
from ruina_sim.studies.simulation import Simulation, job_of, scenario_of

FORMAT: Final = 1
REPORT: Final = "report.html"
_FIGURES: Final = "figures.json"
_SCENARIO: Final = "scenario.toml"


@attrs.frozen
class Gain:
    """One result's win rate less another's, its 95% interval, and the verdict."""

    difference: float
    interval: Interval
    verdict: str


def gain(simulation: Simulation, baseline: Simulation) -> Gain:
    """For results of separate battles. Those of one seed differ more surely than this says."""
    low, high = unpaired(simulation.wins, simulation.battles, baseline.wins, baseline.battles)
    verdict = BETTER if low > 0 else WORSE if high < 0 else TOO_CLOSE
    return Gain(simulation.win_rate - baseline.win_rate, (low, high), verdict)


def keep_result(folder: str | os.PathLike[str], simulation: Simulation) -> None:
    """Write it all or nothing. The typical battles are records, so no planner can change them."""
    figures = attrs.asdict(simulation, filter=lambda field, _: field.name != "_job")
    files = {
        _FIGURES: json.dumps({"format": FORMAT, **figures}),
        _SCENARIO: dump(scenario_of(simulation)),
        REPORT: simulation.report(),
    }
    for outcome, number in (("win", simulation.typical_win), ("loss", simulation.typical_loss)):
        if number is not None:
            battle = begin(job_of(simulation), simulation.seed, number)
            battle.play()
            files[f"{outcome}.toml"] = Record.unchecked(battle).dump()
    write_folder(folder, files)


def load_result(folder: str | os.PathLike[str]) -> Simulation:
    """The simulation that `keep_result` wrote. Raises InputError if a file is missing or wrong."""
    path = Path(folder, _FIGURES)
    table, file = read_document(path), os.fspath(path)
    if table.pop("format", None) != FORMAT:
        cause = f"this version of ruina-sim reads results of format {FORMAT}"
        raise InputError(Problem(cause, "format", file))
    scenario, place = load(Path(folder, _SCENARIO)), Place(file)

    def part(spot: Place, row: object) -> Progress | None:
        return spot.build(Progress, row, {}, dict.fromkeys(("phase", "hp", "max_hp", "standing")))

    readers = {"progress": lambda spot, rows: spot.each(rows, part)}
    nulls = dict.fromkeys(("clash_win_rate", "typical_win", "typical_loss"))
    kept = place.build(Simulation, table, readers, nulls, job=Job(scenario))
    if kept is None:
        raise InputError(Problem("is not a whole result", file=file), *place.problems)
    job = Job(
        scenario,
        planner=kept.planner,
        guest_planner=kept.guest_planner,
        allow_unmodelled=bool(kept.unmodelled),
        scenes=kept.max_scenes,
    )
    return attrs.evolve(kept, job=job)
