"""An import, opened so that the game's ids can be looked up in it."""

import functools
import os
from pathlib import Path

import attrs

from ruina_sim.content.definitions import Definitions
from ruina_sim.content.locating import ENEMIES_FILE, LIBRARY_FILE
from ruina_sim.content.owning import Shelves
from ruina_sim.content.progress import Progress, read_progress
from ruina_sim.content.sources import Sources
from ruina_sim.files import InputError, Problem, read_bytes
from ruina_sim.model import Character, Collection, Rarity


@attrs.frozen(slots=False)
class Imported:
    folder: Path
    shelves: Shelves
    _sources: Sources

    @classmethod
    def at(cls, game: str | os.PathLike[str]) -> "Imported":
        """The import in this folder, or with this library.toml."""
        folder = import_folder(game)
        sources = Sources(skim=True)
        source = sources.including(folder / LIBRARY_FILE)
        return cls(folder, Shelves(source, Definitions()), sources)

    @functools.cached_property
    def progress(self) -> Progress | None:
        return read_progress(self.folder)

    def key_page(self, id: object) -> Character | None:
        """A key page, even one that a player can own only to take its passives."""
        page: Character | None = self.shelves.find("key_page", id)
        if page or self._enemies is None:
            return page
        unworn: Character | None = self._enemies.find("key_page", id)
        # The import keeps no rarity for these. The game's only one is of the lowest.
        return attrs.evolve(unworn, rarity=Rarity.PAPERBACK) if unworn else None

    def guest(self, id: str) -> Character | None:
        found: Character | None = self._enemies.find("character", id) if self._enemies else None
        return found

    @functools.cached_property
    def _enemies(self) -> Shelves | None:
        path = self.folder / ENEMIES_FILE
        if not path.is_file():
            return None
        return Shelves(self._sources.including(path), self.shelves.definitions)

    def finish(self, collection: Collection) -> Collection:
        """The collection with all that it needs. Raises InputError if the import is faulty."""
        whole = self.shelves.furnished(collection)
        self.shelves.source.place.raise_problems()
        return whole


def import_folder(game: str | os.PathLike[str]) -> Path:
    """The folder of an import. Raises InputError if this is not one."""
    path = Path(game)
    folder = path.parent if path.name == LIBRARY_FILE else path
    if not os.path.isfile(folder / LIBRARY_FILE):  # noqa: PTH113
        if path.suffix == ".toml":
            read_bytes(path)  # A misspelt file is reported as one.
        found = "is not an import" if os.path.exists(path) else "no such folder"  # noqa: PTH110
        cause = f"{found}; run `ruina import`, or give the folder that it wrote"
        raise InputError(Problem(cause, file=os.fspath(game)))
    return folder


def known_progress(folder: Path) -> Progress:
    """An import's stages and their drops. Raises InputError if it is too old to have them."""
    if (progress := read_progress(folder)) is None:
        cause = "this import does not say what each stage gives; run `ruina import` again"
        raise InputError(Problem(cause, file=str(folder)))
    return progress
