"""The jobs of the Start screen: reading the game, and what the player owns."""

import os
from collections.abc import Mapping
from pathlib import Path

import attrs

from ruina_sim.content.game import find_game, find_save, import_game
from ruina_sim.content.locating import LIBRARY_FILE
from ruina_sim.content.player import chapter_collection, read_save, save_collection
from ruina_sim.files import InputError, read_text, write_text
from ruina_sim.web.worker import Reporter


@attrs.frozen
class Found:
    """How far a start got: the `game`'s import if there is one, and whether a save was read."""

    game: str | None
    has_collection: bool = False
    trouble: str = ""


def read_game(report: Reporter, folder: str | None, out: Path, collection: Path) -> Found:
    """Import the game in a folder, or else the installed one, and read its save."""
    report(0, 0, "Looking for the game")
    if folder is None:
        try:
            folder = str(find_game().folder)
        except InputError:
            return Found(None)
    if os.path.isfile(Path(folder, LIBRARY_FILE)):  # noqa: PTH113
        out = Path(folder).resolve()
    else:
        import_game(folder, out, progress=lambda n, total: report(n, total, "Reading the game"))
    return read_own(report, str(out), None, collection)


def read_own(
    report: Reporter,
    game: str,
    own: Path | int | None,
    collection: Path,
    levels: Mapping[str, int] | None = None,
) -> Found:
    """Write the collection of a save, of a chapter, or else of the newest save."""
    report(0, 0, "Reading what you own", value=True)
    if own is None:
        try:
            own = find_save()
        except InputError:
            return Found(game)
    try:
        owned = (
            chapter_collection(game, own, floors=levels or None)
            if isinstance(own, int)
            else read_save(own, game)
        )
    except InputError as error:
        return Found(game, trouble=str(error))
    if collection.is_file():
        write_text(collection.with_stem("collection-before"), read_text(collection))
    save_collection(owned, collection, force=True)
    return Found(game, has_collection=True)
