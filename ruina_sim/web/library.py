"""The library in use: the bundled one or the player's, with all that the screens need of it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

import attrs

from ruina_sim.content.player import load_collection
from ruina_sim.content.player.fights import Fight, fights_for
from ruina_sim.content.player.wardrobe import Wardrobe, starter_collection

BUNDLED: Final = "bundled"
GAME: Final = "game"


@attrs.frozen
class Library:
    """`aliases` are names in the game's other languages, by kind of definition and label."""

    source: str
    wardrobe: Wardrobe
    fights: tuple[Fight, ...]
    aliases: Mapping[tuple[str, str], Sequence[str]]


def open_library(source: str, collection_file: Path) -> Library:
    """It takes a second or two, and shares nothing, so a thread may do it. Raises InputError."""
    owned = load_collection(collection_file) if source == GAME else starter_collection()
    wardrobe = Wardrobe(owned)
    tables: dict[str, Mapping[str, object]] = {
        "page": wardrobe.pages,
        "key_page": wardrobe.key_pages,
        "passive": wardrobe.passives,
    }
    aliases = {
        (kind, label): entry.aliases()
        for kind, table in tables.items()
        for label in table
        for entry in wardrobe.shelves.source.find(kind, label)
    }
    return Library(source, wardrobe, fights_for(owned), aliases)
