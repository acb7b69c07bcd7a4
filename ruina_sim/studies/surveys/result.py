"""What a survey found."""

from collections.abc import Mapping
from typing import Any, Final

import attrs

from ruina_sim.build import COMPILED
from ruina_sim.files import csv_text
from ruina_sim.studies.display import Reported, Row
from ruina_sim.studies.intervals import Interval
from ruina_sim.version import VERSION

BEATEN: Final = 0.5
_COLUMNS: Final = (
    *("id", "stage", "kind", "chapter", "fidelity"),
    *("team", "battles", "win_rate", "low", "high"),
)


@attrs.frozen
class Attempt:
    """One team's battles on one stage. `interval` is the 95% Wilson interval of `win_rate`."""

    battles: int
    win_rate: float
    interval: Interval


@attrs.frozen
class SurveyedStage:
    """`attempts` is by team, and lacks those that the game would not let fight this stage."""

    id: str
    name: str
    kind: str | None
    chapter: int | None
    fidelity: str | None
    attempts: Mapping[str, Attempt] = attrs.field(hash=False)
    guesses: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()

    @property
    def best(self) -> str | None:
        """The team that wins most."""
        return max(self.attempts, key=lambda team: self.attempts[team].win_rate, default=None)

    @property
    def first_to_win(self) -> str | None:
        """The first team that wins at least half its battles: of chapters, where it belongs."""
        return next((t for t, each in self.attempts.items() if each.win_rate >= BEATEN), None)


@attrs.frozen(kw_only=True)
class Survey(Reported):
    """`teams` are a collection's floors, or the reference teams if it is `by_chapter`.

    `incomplete` and `hidden` count the stages left out: as not playable, and as spoilers.
    """

    source: str
    teams: tuple[str, ...]
    by_chapter: bool
    stages: tuple[SurveyedStage, ...] = attrs.field(repr=False)
    battles: int
    seed: int
    planner: str
    incomplete: int
    hidden: int
    warnings: tuple[str, ...] = ()
    interrupted: bool = attrs.field(eq=False)
    seconds: float = attrs.field(eq=False)
    version: str = attrs.field(default=VERSION, repr=False)
    compiled: bool = attrs.field(default=COMPILED, repr=False, eq=False)

    def rows(self) -> list[Row]:
        """A row for each stage and team, for pandas."""
        records = (
            (s.id, s.name, s.kind, s.chapter, s.fidelity, team, a.battles, a.win_rate, *a.interval)
            for s in self.stages
            for team, a in s.attempts.items()
        )
        return [dict(zip(_COLUMNS, record, strict=True)) for record in records]

    def csv(self) -> str:
        """`rows`, as the text of a CSV file."""
        return csv_text(_COLUMNS, (row.values() for row in self.rows()))

    def to_dict(self) -> dict[str, Any]:
        """What `ruina survey --json` prints."""
        stages = [
            attrs.asdict(stage) | {"best": stage.best, "first_to_win": stage.first_to_win}
            for stage in self.stages
        ]
        return attrs.asdict(self, recurse=False) | {"stages": stages}
