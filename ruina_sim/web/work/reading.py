"""The jobs of the Start screen: reading the game, and what the player owns."""

import os
from collections.abc import Mapping
from pathlib import Path

import attrs

from ruina_sim.content.game import find_game, find_save, import_game
from ruina_sim.content.locating import LIBRARY_FILE
from ruina_sim.content.player import chapter_collection, read_save, save_collection
from ruina_sim.files import InputError, read_bytes, whole_file
from ruina_sim.files.uploads import uploaded
from ruina_sim.model import Collection
from ruina_sim.web.worker import Reporter


@attrs.frozen
class Found:
    """The game's `folder`, and where its import is."""

    folder: str
    imported: Path


def read_game(report: Reporter, folder: str | None, out: Path) -> Found | None:
    """Import the game in a folder, or else the installed one, if there is one."""
    if folder is None:
        try:
            folder = str(find_game().folder)
        except InputError:
            return None
    if os.path.isfile(Path(folder, LIBRARY_FILE)):  # noqa: PTH113
        return Found(folder, Path(folder).resolve())
    import_game(folder, out, progress=lambda n, total: report(n, total, "Reading the game"))
    return Found(folder, out)


def read_newest_save(_: Reporter, game: Path, file: Path) -> bool:
    """Like the two below, it writes the collection's `file`, and says whether it has."""
    try:
        save = find_save()
    except InputError:
        return False
    return _keep(read_save(save, game), file)


def read_uploaded_save(_: Reporter, game: Path, file: Path, name: str, content: bytes) -> bool:
    with uploaded(content, name) as save:
        owned = read_save(save, game)
    return _keep(owned, file)


def read_chapter(
    _: Reporter, game: Path, file: Path, chapter: int, levels: Mapping[str, int]
) -> bool:
    return _keep(chapter_collection(game, chapter, floors=levels or None), file)


def _keep(owned: Collection, file: Path) -> bool:
    if file.is_file():
        with whole_file(file.with_stem("collection-before"), binary=True) as before:
            before.write(read_bytes(file))
    save_collection(owned, file, force=True)
    return True
