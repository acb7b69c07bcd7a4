"""The jobs of the Fights and Team screens: win rates that sharpen as battles are played."""

from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from ruina_sim.engine.reception import Reception
from ruina_sim.model import Scenario
from ruina_sim.studies.comparison import Comparison
from ruina_sim.studies.estimating import STOPS, estimates
from ruina_sim.studies.explaining import rehearse
from ruina_sim.studies.intervals import Interval
from ruina_sim.views import guides
from ruina_sim.views.caveats import lesser
from ruina_sim.views.tables import Line
from ruina_sim.web.caveats import Caveats, caveats_of
from ruina_sim.web.worker import Reporter

# One seed for every estimate, so that a change which is undone gives the same figure again.
SEED: Final = 1
FLOOR_STOPS: Final = (10, 50, 200)


@attrs.frozen
class Chance:
    win_rate: float
    interval: Interval
    difference: float
    difference_interval: Interval
    verdict: str


@attrs.frozen
class Estimate:
    """Each team's chance after so many battles. `guide` tells the stage's scripts."""

    battles: int = 0
    chances: tuple[Chance, ...] = ()
    caveats: Caveats = ()
    is_real: bool = True
    guide: tuple[Line, ...] = ()


def estimate(report: Reporter, scenarios: Sequence[Scenario]) -> Estimate:
    """Each team's chance on the same luck, against the first's."""
    latest = Estimate()
    # Workers would be started for each click, and ended by the next.
    for result in estimates(scenarios, seed=SEED, allow_unmodelled=True, workers=1):
        latest = Estimate(result.battles, _chances(result), caveats_of(result), not result.absent)
        report(result.battles, STOPS[-1], value=latest)
    return latest


def scout(report: Reporter, stage: Scenario, scenarios: Sequence[Scenario]) -> Estimate:
    """A stage's scripts, and then the floors' chances. They take turns, so the first comes soon."""
    reception = rehearse(stage, allow_unmodelled=True)
    latest = Estimate(is_real=not reception.absent, guide=tuple(_guide(reception)))
    report(0, 0, value=latest)
    runs = [
        estimates([each], FLOOR_STOPS, seed=SEED, allow_unmodelled=True, workers=1)
        for each in scenarios
    ]
    for battles in FLOOR_STOPS:
        for turn, run in enumerate(runs):
            chances = (*latest.chances[:turn], *_chances(next(run)), *latest.chances[turn + 1 :])
            played = battles if turn == len(runs) - 1 else latest.battles
            latest = attrs.evolve(latest, battles=played, chances=chances)
            report(played, FLOOR_STOPS[-1], value=latest)
    return latest


def _guide(reception: Reception) -> Iterator[Line]:
    """As `ruina show` tells a stage, without its cast, and in paragraphs."""
    stage = reception.scenario
    yield from (Line(f"Guess: {guess}", "warning") for guess in stage.guesses)
    told = {gap for script in reception.scripts for gap in script.gaps}
    yield from (Line(f"Missing: {gap}", "bad") for gap in stage.absent if gap not in told)
    yield from (Line(f"Unmodelled: {gap}", "warning") for gap in lesser(reception))
    for script in guides.telling(reception.scripts):
        yield Line(script.title(), "heading")
        about = script.about()
        yield from (Line(" ".join(each.split()), depth=1) for each in about.split("\n\n"))
        rest = [*guides.conduct(script, 1)][len(about.splitlines()) :]
        yield from (line for line in rest if "`numbers`" not in line.text)


def _chances(result: Comparison) -> tuple[Chance, ...]:
    return tuple(
        Chance(
            each.win_rate, each.interval, each.difference, each.difference_interval, each.verdict
        )
        for each in result.variants
    )
