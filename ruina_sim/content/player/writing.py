"""Writing a collection as a file to read and edit."""

import hashlib
import itertools
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Final

import attrs

from ruina_sim.content.definitions import Definitions
from ruina_sim.content.game.steam import refuse_games_folder
from ruina_sim.content.owning import Shelves
from ruina_sim.content.references import split_copies
from ruina_sim.content.sources import Sources
from ruina_sim.content.templates import include_path
from ruina_sim.content.writing import Document
from ruina_sim.files import InputError, Problem, read_text, tidy, toml, write_text
from ruina_sim.files.guarding import guarded
from ruina_sim.model import Build, Character, Collection, Page, Passive
from ruina_sim.model.characters import STANCE_DECKS

Definition = Page | Passive | Character

_HEADER: Final = """\
What a player owns. Edit it freely; `ruina check FILE` says what the game would refuse.
Send a floor into a fight with: ruina simulate STAGE --team FILE --floor NAME"""
_SEAL: Final = "# While this line fits the rest, the file counts as unedited: "
_IDS_IN_A_ROW: Final = 10
_KINDS: Final[Mapping[type, str]] = {Page: "page", Passive: "passive", Character: "key_page"}


def dump_collection(collection: Collection, folder: str | os.PathLike[str] = ".") -> str:
    """The text of a collection's file in `folder`. It defines only what its import lacks."""
    game = Path(collection.game) if collection.game else None
    shelves = Shelves(Sources(skim=True).including(*filter(None, [game])), Definitions())
    includes = (include_path(game, Path(folder)),) if game else ()
    document = Document(_HEADER, includes)
    names = _Names(shelves, document)
    builds = [build for floor in collection.floors for build in floor.librarians]
    names.learn([*collection.basic_pages, *collection.pages, *collection.library])
    names.learn([*collection.every_key_page, *collection.passive_library])
    for build in builds:
        decks = (page for key in ("deck", *STANCE_DECKS) for page in getattr(build, key))
        names.learn([build.key_page, *decks, *build.attributed])
    for floor in collection.floors:
        pages = floor.pages
        if (pages.abnormality_pages or pages.ego_pages) and not shelves.find("floor", floor.name):
            names.learn(pages.ego_pages)
            document.define(pages.abnormality_pages)
            document.define_floor(
                floor.name, pages.abnormality_pages, pages.ego_pages, pages.max_emotion
            )
    document.statuses = [s for s in collection.statuses if shelves.find("status", s.name) != s]

    head = toml.pairs({"chapter": collection.chapter})
    head += _wrapped("cleared_stages", collection.to_dict()["cleared_stages"])
    head += toml.pairs({"notes": collection.notes}) if collection.notes else ""
    blocks = [document.text(), f"[collection]\n{head}"]
    for floor in collection.floors:
        table = toml.pairs({"name": floor.name, "level": floor.level})
        blocks.append(f"[[collection.floor]]\n{table}")
        blocks += [f"[[collection.floor.librarian]]\n{names.build(b)}" for b in floor.librarians]
    blocks.append(
        "# Every copy, whether it is worn, gives passives or lies unused.\n"
        f"[collection.key_pages]\n{names.stock(collection.key_pages)}"
    )
    blocks.append(
        "# Every copy, in a deck or not. Basic pages are unlimited.\n"
        f"[collection.pages]\n{names.stock(collection.pages)}"
    )
    text = "\n".join(blocks)
    return f"{text}\n{_SEAL}{_fingerprint(text)}\n"


def save_collection(
    collection: Collection, path: str | os.PathLike[str], *, force: bool = False
) -> None:
    """Write a collection's file. It replaces one that has been edited only if `force` is set."""
    target, file = Path(path), os.fspath(path)
    refuse_games_folder(path)
    if target.suffix.lower() in (".json", ".dat"):
        raise InputError(Problem("a collection file is TOML; name it .toml", file=file))
    if not force and os.path.isfile(target) and not _is_unedited(target):  # noqa: PTH113
        cause = "was edited, or is not a collection; --force overwrites it"
        raise InputError(Problem(cause, file=file))
    write_text(path, dump_collection(collection, target.parent))


def _wrapped(key: str, ids: list[object]) -> str:
    if len(ids) <= _IDS_IN_A_ROW:
        return toml.pairs({key: ids})
    rows = (ids[start : start + _IDS_IN_A_ROW] for start in range(0, len(ids), _IDS_IN_A_ROW))
    lines = "".join(f"    {toml.spell(row)[1:-1]},\n" for row in rows)
    return f"{key} = [\n{lines}]\n"


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()[:16]


def _is_unedited(path: Path) -> bool:
    try:
        with guarded():  # This look does not make the file one of the command's inputs.
            text = read_text(path)
    except InputError:
        return False
    body, _, seal = text.rpartition(_SEAL)
    return not text or seal.strip() == _fingerprint(body)


@attrs.define
class _Names:
    """What to call each definition: its name if that leads back to it, or else its id."""

    shelves: Shelves
    document: Document
    _own: set[Definition] = attrs.field(factory=set)

    def learn(self, definitions: Iterable[Definition]) -> None:
        for each in definitions:
            kind = _KINDS[type(each)]
            if each not in self._own and self.shelves.find(kind, each.id or each.name) != each:
                self._own.add(each)
                if isinstance(each, Character):
                    self.learn([*each.held_pages, *each.passives])
                self.document.define([each], kind)

    def label(self, definition: Definition) -> str:
        kind, name = _KINDS[type(definition)], tidy(definition.name)
        rivals = [e for e in self._own if type(e) is type(definition) and tidy(e.name) == name]
        if definition in self._own:
            is_clear = len(rivals) == 1
        else:
            entries = self.shelves.source.find(kind, name)
            is_clear = not rivals and [entry.id for entry in entries] == [definition.id]
        return name if is_clear and split_copies(name)[0] == 1 else definition.id or name

    def _line(self, key: str, value: object, definition: Definition) -> str:
        name = tidy(definition.name)
        remark = "\n" if self.label(definition) == name else f"  {toml.comment(name)}"
        return f"{key} = {toml.spell(value)}{remark}"

    def stock(self, stock: Mapping[Any, int]) -> str:
        ordered = sorted(stock, key=lambda each: (len(each.id or ""), each.id or "", each.name))
        return "".join(self._line(toml.spell(self.label(e)), stock[e], e) for e in ordered)

    def build(self, build: Build) -> str:
        lists = {"deck": list(self._listed(build.deck))}
        lists |= {key: list(self._listed(d)) for key in STANCE_DECKS if (d := getattr(build, key))}
        lists["attributed"] = list(self._listed(build.attributed))
        key_page = self._line("key_page", self.label(build.key_page), build.key_page)
        return toml.pairs({"name": build.name}) + key_page + toml.pairs(lists)

    def _listed(self, definitions: Iterable[Page | Passive]) -> Iterator[object]:
        for each, run in itertools.groupby(definitions):
            label, name, count = self.label(each), tidy(each.name), len(list(run))
            as_one = count > 1 and isinstance(each, Page)
            for text in [f"{count}x {label}"] if as_one else [label] * count:
                yield text if label == name else toml.Noted(text, name)
