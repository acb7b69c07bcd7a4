"""From the game's save to a collection. Experimental: no real save has been read."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Final

import attrs

from ruina_sim.content.decks import librarians_awake
from ruina_sim.content.game.steam import SAVE_FILE, find_save
from ruina_sim.content.locating import DEFAULT_IMPORT, STAGES_FOLDER
from ruina_sim.content.owning import BASIC_PAGES
from ruina_sim.content.player.chapters import default_name
from ruina_sim.content.player.container import read_tree, shape_of
from ruina_sim.content.player.imported import Imported
from ruina_sim.content.player.save_tree import Id, Save, SavedFloor, SavedKeyPage, understand
from ruina_sim.content.stage_index import stages_in
from ruina_sim.files import InputError, Problem, quote, tidy
from ruina_sim.model import Build, Character, Collection, Floor, Origin, OwnedFloor, Page
from ruina_sim.model.characters import STANCE_DECKS
from ruina_sim.model.checks import MAX_NUMBER
from ruina_sim.model.collection import LAST_CHAPTER
from ruina_sim.scripts.key_pages.purple_tear import ChangingStances

_FIXED_DECKS: Final = (Id("", 8), Id("", 102))
# A save may hold the Black Silence's key page before this reception has given it.
_BLACK_SILENCE_RECEPTION: Final = Id("", 60003)
_MOST_LISTED: Final = 8

Name = str | os.PathLike[str]


def read_save(save: Name | None = None, game: Name = DEFAULT_IMPORT) -> Collection:
    """What the player of a save owns. By default that is the newest save on this computer.

    `game` is an import. A mod's ids, and any that the import lacks, are left out with `notes`.
    Raises InputError, with the key path, if the file is damaged or is not as expected.
    """
    imported, path = Imported.at(game), _located(save)
    return _Reading(understand(read_tree(path), str(path)), imported, str(path)).collection()


def save_shape(save: Name | None = None) -> tuple[str, ...]:
    """A save's keys, types and lengths, a line for each path. It has none of the values."""
    return tuple(shape_of(read_tree(_located(save))))


def _located(save: Name | None) -> Path:
    if save is None:
        return find_save()
    return Path(save, SAVE_FILE) if os.path.isdir(save) else Path(save)  # noqa: PTH112


@attrs.define
class _Reading:
    save: Save
    imported: Imported
    file: str
    _notes: list[str] = attrs.field(factory=list)
    _of_mods: dict[str, set[tuple[str, int]]] = attrs.field(factory=dict)
    _unknown: dict[tuple[str, int], None] = attrs.field(factory=dict)

    def collection(self) -> Collection:
        save = self.save
        cleared = sorted({id.number for id in save.cleared if self._is_base("stage", id)})
        floors = [self._floor(floor, floor.level) for floor in save.floors if floor.level]
        key_pages = Counter(self._found("key_page", (each.id for each in save.key_pages)))
        if save.black_silence and (page := self._find("key_page", save.black_silence.id)):
            is_worn = any(b.key_page == page for floor in floors for b in floor.librarians)
            if page.deck and (is_worn or _BLACK_SILENCE_RECEPTION in save.cleared):
                key_pages[page] = 1
        pages, chapter = self._pages(), save.chapter or self._chapter(cleared)
        collection = Collection(
            chapter,
            pages,
            dict(key_pages),
            floors,
            cleared_stages=map(str, cleared),
            notes=[*self._notes, *self._losses()],
            origin=Origin(self.file),
        )
        return self.imported.finish(collection)

    def _pages(self) -> dict[Page, int]:
        copies: Counter[Id] = Counter()
        for id, count in self.save.loose_pages:
            copies[id] += count
        defaults = [each.default for floor in self.save.floors for each in floor.librarians]
        for key_page in (*self.save.key_pages, *filter(None, defaults)):
            if key_page.id not in _FIXED_DECKS:
                copies.update(id for deck in key_page.decks for id in deck)
        return {
            page: min(count, MAX_NUMBER)
            for id, count in copies.items()
            if count and (page := self._find("page", id)) and page.id not in BASIC_PAGES
        }

    def _chapter(self, cleared: list[int]) -> int:
        progress, ids = self.imported.progress, set(map(str, cleared))
        stages = progress.stages if progress else stages_in(self.imported.folder / STAGES_FOLDER)
        chapters = [stage.chapter or 1 for stage in stages if stage.id in ids]
        chapter = min(max([1, *chapters]), LAST_CHAPTER)
        self._notes.append(
            f"the save does not give its chapter; {chapter} is a guess, from the cleared stages"
        )
        return chapter

    def _floor(self, floor: SavedFloor, level: int) -> OwnedFloor:
        bare = self.imported.shelves.floor(floor.name, level, ())
        awake = librarians_awake(Floor((), name=floor.name, level=level))
        owned = [*self.save.key_pages, *filter(None, [self.save.black_silence])]
        presets = dict(self.imported.progress.names) if self.imported.progress else {}
        builds = []
        for place, each in enumerate(floor.librarians[:awake]):
            name = each.name if tidy(each.name) else presets.get(each.name_id or 0)
            name = name or default_name(floor.name, place)
            worn = next(
                (p for p in owned if each.worn is not None and p.instance == each.worn), None
            )
            if worn and not self._find("key_page", worn.id):
                self._notes.append(f"{name} wears a basic key page, in place of one left out")
                worn = None
            saved = worn or each.default
            key_page = self._find("key_page", saved.id) if saved else None
            if saved and key_page:
                builds.append(self._build(name, key_page, saved))
            elif basic := bare.basic_key_page(place):
                builds.append(Build(name, basic))
            else:
                cause = f"the import in {self.imported.folder} has no key page for this librarian"
                raise InputError(Problem(cause, each.path, self.file))
        return attrs.evolve(bare, librarians=builds)

    def _build(self, name: str, key_page: Character, saved: SavedKeyPage) -> Build:
        first, *others = (self._found("page", sorted(deck)) for deck in saved.decks)
        has_stances = any(each.script == ChangingStances.name for each in key_page.passives)
        stances: dict[str, Any] = (
            dict(zip(STANCE_DECKS, others, strict=True)) if has_stances else {}
        )
        attributed = self._found("passive", sorted(saved.attributed))
        return Build(name, key_page, first, attributed, **stances)

    def _is_base(self, kind: str, id: Id) -> bool:
        if id.package:
            self._of_mods.setdefault(id.package, set()).add((kind, id.number))
        return not id.package

    def _find(self, kind: str, id: Id) -> Any:
        if not self._is_base(kind, id):
            return None
        if kind == "key_page":
            found = self.imported.key_page(id.number)
        else:
            found = self.imported.shelves.find(kind, id.number)
        if found is None:
            self._unknown[kind, id.number] = None
        return found

    def _found(self, kind: str, ids: Iterable[Id]) -> list[Any]:
        return [found for id in ids if (found := self._find(kind, id))]

    def _losses(self) -> Iterator[str]:
        for package, ids in self._of_mods.items():
            count = "1 id" if len(ids) == 1 else f"{len(ids)} ids"
            yield f"left out: {count} of the mod {quote(package)}"
        if unknown := [f"{kind.replace('_', ' ')} {id}" for kind, id in self._unknown]:
            more = f" and {extra} more" if (extra := len(unknown) - _MOST_LISTED) > 0 else ""
            yield f"left out, as the import lacks them: {', '.join(unknown[:_MOST_LISTED])}{more}"
