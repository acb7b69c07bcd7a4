"""Listing and searching what is bundled, what a file defines, and what an import holds."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final

import attrs

from ruina_sim.content.loading import load_library
from ruina_sim.content.locating import (
    ENEMIES_FILE,
    LIBRARY_FILE,
    STAGES_FOLDER,
    bundled_files,
    locate,
)
from ruina_sim.content.sources import KINDS, Entry, Sources
from ruina_sim.content.stage_index import STAGE_ALIASES, first_comment, stages_in
from ruina_sim.content.typed_names import bare
from ruina_sim.files import fold, keyword, read_text, tidy
from ruina_sim.model import Character, Floor, Page

_KIND: Final = re.compile(
    r"((?:key[ _-]|abnormality[ _-])?page|passive|character|stage|floor)s?(?: |$)"
)


@attrs.frozen
class Listing:
    """One thing that can be named in a file or on the command line.

    `kind` is scenario, library, stage, page, passive, key_page, character, abnormality_page
    or floor. The last three fields are an imported stage's.
    """

    kind: str
    name: str
    summary: str
    file: str
    id: str | None = None
    chapter: int | None = None
    stage_kind: str | None = None
    fidelity: str | None = None


def bundled() -> tuple[Listing, ...]:
    """The bundled scenarios and libraries, each summed up by its file's first comment."""
    listings = []
    for name, path in bundled_files().items():
        text = read_text(path)
        kind = "scenario" if "\n[battle]" in text or "\n[[battle." in text else "library"
        listings.append(Listing(kind, name, first_comment(text), str(path)))
    return tuple(listings)


def search(name_or_path: str | os.PathLike[str], words: str = "") -> tuple[Listing, ...]:
    """What a file and its includes define, or an import's folder holds, that has all the words.

    A kind, such as "page" or "stages", may open the words. The rest match names, ids and card
    text. Matches by name or id come first.
    """
    opening = _KIND.match(fold(words))
    kind = keyword(opening[1]) if opening else None
    wanted = fold(words)[opening.end() if opening else 0 :].split()

    def has_all(*texts: str | None) -> bool:
        text = fold(" ".join(filter(None, texts)))
        if missing := [word for word in wanted if word not in text]:
            plain = " ".join(map(bare, text.split()))
            return all(bare(word) and bare(word) in plain for word in missing)
        return True

    path = locate(name_or_path)
    listings: list[Listing] = []
    if path == Path(name_or_path, LIBRARY_FILE):
        listings += _stages(path.with_name(STAGES_FOLDER))
        if path.with_name(ENEMIES_FILE).is_file():
            path = path.with_name(ENEMIES_FILE)  # It includes the library.
    listings += _definitions(path)
    called = {(e.kind, e.name, e.id) for e in entries_called(path, " ".join(wanted))}
    listings = [each for each in listings if kind in (None, each.kind)]
    found = [
        each
        for each in listings
        if has_all(each.kind, each.name, each.id, each.summary, each.stage_kind, each.fidelity)
        or (each.kind, each.name, each.id) in called
    ]
    return tuple(sorted(found, key=lambda each: not has_all(each.kind, each.name, each.id)))


def opens_with_kind(words: str) -> bool:
    """Whether a search would take the first of these words for a kind, such as "stage"."""
    return bool(_KIND.match(fold(words)))


def entries_called(name_or_path: str | os.PathLike[str], name: str) -> list[Entry]:
    """The entries of any kind that a name would mean, if it were typed into this file."""
    source = Sources(skim=True).open(name_or_path) if name else None
    return [entry for kind in KINDS for entry in source.find_typed(kind, name)] if source else []


def _stages(folder: Path) -> Iterator[Listing]:
    for stage in stages_in(folder):
        summary = stage.summary + (f"; against {stage.guests}" if stage.guests else "")
        summary += f"; {STAGE_ALIASES} {', '.join(stage.aliases)}" if stage.aliases else ""
        facts = stage.chapter, stage.kind, stage.fidelity
        yield Listing("stage", stage.name, summary, str(stage.path), stage.id, *facts)


def _definitions(path: Path) -> Iterator[Listing]:
    library = load_library(path)
    for kind, characters in (("key_page", library.key_pages), ("character", library.characters)):
        for each in characters:
            yield Listing(kind, each.name, _about_character(each), each.origin.file, each.id)
    for page in library.pages:
        yield Listing("page", page.name, _about_page(page), page.origin.file, page.id)
    for passive in library.passives:
        yield Listing("passive", passive.name, tidy(passive.text), passive.origin.file, passive.id)
    for pick in library.abnormality_pages:
        summary = f"tier {pick.tier}; {tidy(pick.text)}"
        yield Listing("abnormality_page", pick.name, summary, pick.origin.file, pick.id)
    for floor in library.floors:
        yield Listing("floor", floor.name, _about_floor(floor), library.file)


def _about_floor(floor: Floor) -> str:
    pages = f"{len(floor.abnormality_pages)} abnormality pages, {len(floor.ego_pages)} E.G.O. pages"
    return f"level {floor.level}; {pages}"


def _about_page(page: Page) -> str:
    parts = [f"cost {page.cost}", page.range.value, *page.tags, page.text, *map(str, page.dice)]
    return tidy("; ".join(filter(None, parts)))


def _about_character(character: Character) -> str:
    low, high = character.speed
    numbers = f"{character.hp} HP, {character.stagger} stagger, speed {low}-{high}"
    side = ["guests only"] if character.guest_only else []
    return "; ".join([numbers, *side, *(tidy(passive.name) for passive in character.passives)])
