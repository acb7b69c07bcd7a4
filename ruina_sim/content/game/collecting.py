"""Which key pages and pages a player can collect. The files only hint at it."""

import contextlib
from collections.abc import Iterator
from typing import Final

from ruina_sim.content.game.characters import exclusive_pages
from ruina_sim.content.game.entries import Entries, Key
from ruina_sim.content.game.pages import is_for_decks, options
from ruina_sim.content.game.scanning import BASE_GAME
from ruina_sim.files import InputError

# The base game numbers the key pages of librarians apart from those of guests.
_LIBRARIAN_KEY_PAGES: Final = (range(1_000), range(200_000, 300_000))
# Its code hands out these pages as rewards, so no drop table lists them.
_REWARD_PAGES: Final = (
    range(405_001, 405_003),
    range(704_001, 704_019),
    range(705_002, 705_012),
    range(705_013, 705_022),
    range(705_031, 705_034),
)


def collectable_key_pages(entries: Entries) -> set[Key]:
    """In a mod, the key pages that a book drops or that no enemy wears."""
    worn = set(_references(entries, "Enemy", "BookId"))
    dropped = set(_references(entries, "BookUse", "DropItem", kind="Equip"))
    return {
        key
        for key, node in entries.keyed["Book"].items()
        if node.text("NotEquip") not in ("true", "1")
        and (
            any(key.id in ids for ids in _LIBRARIAN_KEY_PAGES)
            if key.package == BASE_GAME
            else key in dropped or key not in worn
        )
    }


def collectable_pages(entries: Entries, key_pages: set[Key]) -> set[Key]:
    """The pages that drop, that everyone has, or that come with one of these key pages."""
    cards = entries.keyed["Card"]
    found = set(_references(entries, "DropTable", "Card"))
    for key, node in entries.keyed["Book"].items():
        if key in key_pages:
            with contextlib.suppress(InputError):  # Reported when the key page is converted.
                found.update(exclusive_pages(entries, key, node))
    for key, card in cards.items():
        is_reward = key.package == BASE_GAME and any(key.id in ids for ids in _REWARD_PAGES)
        if is_reward or "Basic" in options(card):
            found.add(key)
    return {key for key in found if key in cards and is_for_decks(cards[key])}


def _references(entries: Entries, tag: str, child: str, kind: str = "") -> Iterator[Key]:
    keyed = [(key.package, node) for key, node in entries.keyed.get(tag, {}).items()]
    for package, node in keyed or entries.listed.get(tag, []):
        for reference in node.all(child):
            if reference.text("@Type") == kind:
                with contextlib.suppress(InputError):  # These only hint at who owns what.
                    yield Key(package, 0).follow(reference)
