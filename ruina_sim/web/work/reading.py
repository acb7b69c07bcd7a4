"""The jobs of the Start screen: reading the game, and what the player owns."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path

import attrs

from ruina_sim.content.game import find_game, find_save, import_game
from ruina_sim.content.game.steam import assets_in, export_in
from ruina_sim.content.locating import LIBRARY_FILE
from ruina_sim.content.player import chapter_collection, read_save, save_collection
from ruina_sim.files import InputError, Problem, read_bytes, whole_file
from ruina_sim.files.uploads import uploaded
from ruina_sim.model import Collection
from ruina_sim.web.worker import Reporter


@attrs.frozen
class Found:
    """Where the import is, and the `folder` that was read for it, which is empty if none was."""

    imported: Path
    folder: str = ""


def read_game(report: Reporter, typed: str, out: Path) -> Found | None:
    """Import the game at a typed path, or else the installed one, if there is one."""
    if typed:
        # Windows' "Copy as path" adds quotes.
        path = Path(os.path.realpath(os.path.expanduser(typed.strip().strip('"'))))  # noqa: PTH111
        if os.path.isfile(path / LIBRARY_FILE):  # noqa: PTH113
            return Found(path)
        folder = _game_at(path)
    else:
        try:
            folder = find_game().folder
        except InputError:
            return None
    import_game(folder, out, progress=lambda n, total: report(n, total, "Reading the game"))
    return Found(out, str(folder))


def _game_at(path: Path) -> Path:
    """The importer would take any mod that it found there, in place of the player's import."""
    is_mod = any(os.path.isfile(path / name) for name in ("ModInfo.xml", "StageModInfo.xml"))  # noqa: PTH113
    if os.path.isdir(path / "StaticInfo") and not is_mod:  # noqa: PTH112
        return path
    around = (path, *path.parents)
    if game := next(
        (each for each in reversed(around) if assets_in(each) or export_in(each)), None
    ):
        return game
    with contextlib.suppress(InputError):
        return find_game(around).folder
    cause = "is not the game's folder, nor an export with a StaticInfo folder"
    raise InputError(Problem(cause if os.path.exists(path) else "no such folder", file=str(path)))  # noqa: PTH110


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
