"""A team that was built, and what is known of it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any

import attrs

from ruina_sim.build import COMPILED
from ruina_sim.content import dump, team_of
from ruina_sim.content.writing import as_named
from ruina_sim.files import write_text
from ruina_sim.model import Character, Scenario
from ruina_sim.model.collection import Build, Collection, OwnedFloor
from ruina_sim.studies.comparison import Comparison
from ruina_sim.studies.display import Row, Shown
from ruina_sim.studies.intervals import Interval
from ruina_sim.studies.teams.changes import Change, Taking, accepted
from ruina_sim.studies.teams.kits import seats_of
from ruina_sim.version import VERSION


@attrs.frozen
class RankedFloor:
    """A floor fighting alone, with the better of a starting team and the one that it has.

    `harm` is the share of the guests' HP that it took. It is `tied` if its wins cannot be told from
    the first floor's. These are the search's own battles, and come before any tuning.
    """

    name: str
    win_rate: float
    interval: Interval
    harm: float
    present_win_rate: float
    battles: int
    tied: bool


@attrs.frozen(kw_only=True)
class BuiltTeam(Shown):
    """The best team found. `before` and `after` are win rates on battles that the search never saw.

    `floors` has those that fight, in order, with the librarians who do; `before` is of the same
    floors as they were. `comparison` holds that measurement. `scenario` is the stage with the new
    team, and `collection` is the player's with every change made.
    """

    before: float
    after: float
    difference_interval: Interval
    verdict: str
    # The share of the guests' HP that is gone at the end, which says how near a lost fight is.
    harm_before: float
    harm_after: float
    measured_battles: int
    changes: tuple[Change, ...] = attrs.field(repr=False)
    takings: tuple[Taking, ...] = attrs.field(repr=False)
    ranking: tuple[RankedFloor, ...] = attrs.field(repr=False)
    teams_tried: int
    battles: int
    seed: int
    warnings: tuple[str, ...]
    unmodelled: tuple[str, ...]
    absent: tuple[str, ...]
    guesses: tuple[str, ...]
    puzzles: tuple[str, ...]
    interrupted: bool = attrs.field(eq=False)
    seconds: float = attrs.field(eq=False)
    version: str = attrs.field(default=VERSION, repr=False)
    compiled: bool = attrs.field(default=COMPILED, repr=False, eq=False)
    floors: tuple[OwnedFloor, ...] = attrs.field(repr=False)
    comparison: Comparison = attrs.field(repr=False)
    scenario: Scenario = attrs.field(repr=False)
    collection: Collection = attrs.field(repr=False)
    _donors: tuple[Character, ...] = attrs.field(repr=False)
    _original: Collection = attrs.field(repr=False)
    _held: tuple[tuple[str, int], ...] = attrs.field(repr=False)

    @property
    def floor(self) -> str:
        """The name of the floor that fights first."""
        return self.floors[0].name

    @property
    def librarians(self) -> tuple[Build, ...]:
        return self.floors[0].librarians

    def accept(self, numbers: Iterable[int]) -> Collection:
        """The player's collection with only these changes made, and any that they need.

        It is legal: whoever does not fight and holds a copy that they take gives it up.
        """
        return self._accepted(numbers)[1]

    def needed_for(self, numbers: Iterable[int]) -> tuple[int, ...]:
        """The numbers of all the changes that `accept` makes for these."""
        return tuple(change.number for change in self._accepted(numbers)[0])

    def _accepted(self, numbers: Iterable[int]) -> tuple[list[Change], Collection]:
        fighters = [seat.key for seat in seats_of(self.floors)]
        return accepted(self._original, self.changes, numbers, fighters, self._held)

    def team_file(self, path: str | os.PathLike[str] = "team.toml") -> str:
        """The team, as the text of a file of this name for `--team`."""
        comment = (
            f"Built against {self.scenario.name}: "
            f"from {self.before:.1%} wins to {self.after:.1%} (seed {self.seed})."
        )
        return as_named(dump(team_of(self.scenario), comment, key_pages=self._key_pages()), path)

    def _key_pages(self) -> list[Character]:
        """Those that are worn, and enough of the donors for `check` to see whence passives come."""
        builds = [build for floor in self.floors for build in floor.librarians]
        worn = list(dict.fromkeys(build.key_page for build in builds))
        given = {(each.name, each.text) for build in builds for each in build.attributed}
        donors = (
            attrs.evolve(page, passives=[p for p in page.passives if (p.name, p.text) in given])
            for page in dict.fromkeys(self._donors)
            if page not in worn
        )
        return [*worn, *donors]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `team_file`."""
        write_text(path, self.team_file(path))

    def rows(self) -> list[Row]:
        """A row for each change, as `pandas.DataFrame` takes them."""
        return [change.to_dict() for change in self.changes]

    def to_dict(self) -> dict[str, Any]:
        """What `ruina build --json` prints."""
        first, *reserves = (floor.to_dict() for floor in self.floors)
        hidden = ("floors", "collection", "_donors", "_original", "_held")
        own = attrs.asdict(self, recurse=False, filter=lambda field, _: field.name not in hidden)
        return {"floor": self.floor, "librarians": first["librarians"], "reserves": reserves} | (
            own
            | {
                "changes": self.rows(),
                "takings": [attrs.asdict(each) for each in self.takings],
                "ranking": [attrs.asdict(each) for each in self.ranking],
                "comparison": self.comparison.to_dict(),
                "scenario": self.scenario.name,
            }
        )
