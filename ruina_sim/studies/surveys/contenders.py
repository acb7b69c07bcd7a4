"""Who takes on a survey's stages: a player's floors, or a reference team for each chapter."""

import contextlib
import functools
import hashlib
from pathlib import Path
from typing import Final

import attrs

from ruina_sim.content import dump, load
from ruina_sim.content.locating import LIBRARY_FILE
from ruina_sim.content.player import chapter_collection
from ruina_sim.content.progress import PROGRESS_FILE
from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.files import InputError, read_bytes, write_folder
from ruina_sim.model import Collection, OwnedFloor, Scenario
from ruina_sim.studies.teams.floors import allowed_floors, floors_needed
from ruina_sim.studies.teams.starting import starting_team
from ruina_sim.version import VERSION

REFERENCE_FOLDER: Final = "reference-teams"


@attrs.frozen
class OwnFloor:
    """One floor as the player has built it, with their strongest others in reserve."""

    collection: Collection
    floor: OwnedFloor

    @property
    def name(self) -> str:
        return self.floor.name

    def team_for(self, stage: Scenario) -> Scenario | None:
        allowed = allowed_floors(stage, self.collection)
        if self.floor not in allowed:
            return None
        order = [self.floor, *(floor for floor in allowed if floor != self.floor)]
        return self.collection.team(*order[: floors_needed(stage)])


@attrs.frozen(slots=False)
class Reference:
    """The builder's starting team, from all that can be owned once a chapter is cleared.

    It is made for no stage in particular, and is kept in the import's folder as a team file.
    """

    game: Path
    chapter: int
    vocabulary: Vocabulary | None = None
    _teams: dict[tuple[str, ...], Scenario] = attrs.field(factory=dict, init=False)

    @property
    def name(self) -> str:
        return f"Chapter {self.chapter}"

    def team_for(self, stage: Scenario) -> Scenario | None:
        allowed = allowed_floors(stage, self._collection)[: floors_needed(stage)]
        floors = tuple(floor.name for floor in allowed)
        if floors and floors not in self._teams:
            self._teams[floors] = self._kept(floors)
        return self._teams.get(floors)

    def _kept(self, floors: tuple[str, ...]) -> Scenario:
        name = "-".join(["chapter", str(self.chapter), *floors]).lower() + ".toml"
        if (self._folder / name).is_file():
            return load(self._folder / name)
        built = starting_team(self._collection, floor=floors, vocabulary=self.vocabulary)
        team = self._collection.team(*built)
        with contextlib.suppress(InputError):  # An import may well be read-only.
            write_folder(self._folder, {name: dump(team, f"A reference team: {self.name}")}, ())
        return team

    @functools.cached_property
    def _collection(self) -> Collection:
        return chapter_collection(self.game, self.chapter)

    @functools.cached_property
    def _folder(self) -> Path:
        """Another import, or another release, builds its own."""
        fingerprint = hashlib.sha256(VERSION.encode())
        for name in (LIBRARY_FILE, PROGRESS_FILE):
            fingerprint.update(read_bytes(self.game / name))
        return self.game / REFERENCE_FOLDER / fingerprint.hexdigest()[:8]
