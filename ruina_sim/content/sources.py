"""Scenario files as indexes of named entries, joined by their includes."""

import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

import attrs

from ruina_sim.content.locating import locate
from ruina_sim.content.typed_names import bare, spellings
from ruina_sim.files import (
    InputError,
    Place,
    Problem,
    fold,
    keyword,
    parse_document,
    quote,
    read_text,
    tidy,
)

FORMAT: Final = 1
KINDS: Final = (
    *("page", "passive", "key_page", "character", "abnormality_page"),
    *("floor", "script", "status"),
)
MAX_INCLUDE_DEPTH: Final = 16
MAX_FILES: Final = 200
MAX_ENTRIES: Final = 20_000
# An included file with more characters than this is read only as far as the battle needs.
LARGE: Final = 50_000

_KEYS: Final = ("format", "include", *KINDS, "battle", "collection", "position", "record")
_OTHER_FILES: Final = {
    "meaning": "a file of meanings, which `ruina import --meanings` checks and uses",
    "room": "a map, for `roguedp`",
}
# An entry as the importer writes it, up to the next one. Anything else is parsed at once.
_PLAIN_ENTRY: Final = re.compile(
    rf'^\[\[({"|".join(KINDS)})\]\]\nname = "([^"\\\n]*)"\nid = "([^"\\\n]*)"\n'
    r"(?:(?![ \t]*\[).*\n)*+(?=\[\[\w+\]\]|\Z)",
    re.MULTILINE,
)


@attrs.frozen(eq=False)
class Entry:
    """One [[page]], [[character]] or the like: a table, or the spot in its file that holds one."""

    kind: str
    name: str
    id: str | None
    source: "Source" = attrs.field(repr=False)
    place: Place = attrs.field(repr=False)
    content: "dict[str, Any] | re.Match[str]" = attrs.field(repr=False)

    def mentions(self, word: str) -> bool:
        """Whether a lower-case word occurs anywhere in the entry."""
        content = self.content
        return word in (str(content) if isinstance(content, dict) else content[0]).lower()

    def aliases(self) -> list[str]:
        """Its other names, such as those in other languages."""
        listed = self.table().get("aliases") if self.mentions("aliases") else None
        return [name for name in listed if type(name) is str] if type(listed) is list else []

    def table(self) -> dict[str, Any]:
        """The entry's keys and values."""
        if isinstance(self.content, dict):
            return self.content
        try:
            document = parse_document(self.content[0])
        except InputError:
            # Fail again with the entry on its own line of the file.
            lines_before = self.content.string.count("\n", 0, self.content.start())
            document = parse_document("\n" * lines_before + self.content[0])
        table: dict[str, Any] = document[self.kind][0]
        return table


@attrs.define(eq=False, slots=False)
class Source:
    """One file. It is `incomplete` if an include failed, so that a name may seem unknown."""

    path: Path
    place: Place
    document: dict[str, Any]
    skimmed: bool
    entries: list[Entry] = attrs.field(factory=list)
    includes: list["Source"] = attrs.field(factory=list)
    incomplete: bool = False
    _names: dict[tuple[str, str], list[Entry]] = attrs.field(factory=dict)
    _ids: dict[tuple[str, str], Entry] = attrs.field(factory=dict)
    _typed: dict[tuple[str, bool], dict[str, list[Entry]]] = attrs.field(factory=dict)

    @functools.cached_property
    def scope(self) -> list["Source"]:
        """Where this file's names are looked up: itself, its includes in order, then theirs."""
        scope = [self]
        for source in scope:
            scope += [other for other in dict.fromkeys(source.includes) if other not in scope]
        return scope

    def add(self, kind: str, name: str, id: str | None, content: Any, number: int = 0) -> None:
        """Index an entry, unless nothing tells it apart from an earlier one."""
        label = (name or number) if id is None else f"{name} ({id})"
        entry = Entry(kind, name, id, self, self.place.at(kind).item(label), content)
        self.entries.append(entry)
        namesakes = self._names.setdefault((kind, fold(name)), [])
        if id is not None and self._ids.setdefault((kind, fold(id)), entry) is not entry:
            entry.place.report(f"the id {quote(id)} is used twice")
        elif name and namesakes and None in (id, namesakes[0].id):
            entry.place.report("this name is defined twice; rename one, or give each an id")
        else:
            namesakes.append(entry)

    def find(self, kind: str, name: str) -> list[Entry]:
        """The entries with this id or name in the first file of the scope that has any."""
        key = kind, fold(name)
        for source in self.scope:
            if key in source._ids:
                return [source._ids[key]]
            if key[1] and source._names.get(key):
                return source._names[key]
        return []

    def find_typed(self, kind: str, name: str) -> list[Entry]:
        """As `find`, or else by the name as a player may type it, or else by an alias."""
        if exact := self.find(kind, name):
            return exact
        typed = bare(name)
        for by_alias in (False, True):
            for source in self.scope:
                if found := source._spellings(kind, by_alias).get(typed):
                    return found
        return []

    def _spellings(self, kind: str, by_alias: bool) -> dict[str, list[Entry]]:
        if (kind, by_alias) not in self._typed:
            index = self._typed[kind, by_alias] = {}
            for entry in (each for each in self.entries if each.kind == kind):
                names = entry.aliases() if by_alias else [entry.name]
                forms = (spellings(name, is_key_page=kind == "key_page") for name in names)
                for form in set[str]().union(*forms):
                    index.setdefault(form, []).append(entry)
        return self._typed[kind, by_alias]

    def floor_ego_pages(self, name: str) -> list[Entry]:
        """The namesakes of a page that a floor in an included file has as E.G.O. pages."""
        meant = self.find_typed("page", name)
        if not meant or meant[0].source is self or fold(meant[0].id or "") == fold(name):
            return []
        wanted = bare(name)
        found = [
            page
            for floor in self.visible("floor")
            if meant[0].source in floor.source.scope
            and isinstance(listed := floor.table().get("ego_pages"), list)
            for label in listed
            for page in floor.source.find("page", str(label))
            if page in meant or wanted in map(bare, [page.name, *page.aliases()])
        ]
        return list(dict.fromkeys(found))

    def visible(self, kind: str) -> Iterator[Entry]:
        """Every entry of one kind in this file and its includes."""
        return (entry for source in self.scope for entry in source.entries if entry.kind == kind)


@attrs.define
class Sources:
    """Opens files and their includes, each once, noting every problem in one list."""

    skim: bool = False
    problems: list[Problem] = attrs.field(factory=list)
    _opened: dict[str, Source] = attrs.field(factory=dict)
    # What errors call a file whose path would tell the user nothing.
    called: dict[Path, str] = attrs.field(factory=dict, kw_only=True)

    def open(self, name: str | os.PathLike[str]) -> Source | None:
        """The file with this path or bundled name, or None if it cannot be read."""
        try:
            return self._open(locate(name), ())
        except InputError as error:
            self.problems += [problem for problem in error.problems if problem not in self.problems]
            return None

    def including(self, *paths: Path) -> Source:
        """An empty file that includes these. Raises InputError if one cannot be read."""
        source = Source(Path(), Place(problems=self.problems), {}, skimmed=False)
        source.includes += [self._open(path, (source,)) for path in paths]
        source.place.raise_problems()
        return source

    def _open(self, path: Path, chain: tuple[Source, ...]) -> Source:
        text, file = read_text(path), self.called.get(path, str(path))
        if (identity := os.path.realpath(path)) in self._opened:
            return self._opened[identity]
        skimmed = self.skim and bool(chain) and len(text) > LARGE
        text, set_aside = _set_entries_aside(text) if skimmed else (text, [])
        place = Place(file, problems=self.problems)
        written = parse_document(text, file)
        if key := next((key for key in _OTHER_FILES if key in written), None):
            raise InputError(Problem(f"has [[{key}]], so it is {_OTHER_FILES[key]}", file=file))
        document = place.table(written, _KEYS) or {}
        _lift_include(document, place)
        check_format(document.get("format", FORMAT), file)
        source = self._opened[identity] = Source(path, place, document, skimmed)
        for match in set_aside:
            source.add(match[1], match[2], match[3], match)
        for kind in KINDS:
            _index(source, kind)
        names = document.get("include", [])
        for spot, name in place.at("include").items([names] if isinstance(names, str) else names):
            if included := self._include(spot, name, (*chain, source)):
                source.includes.append(included)
            source.incomplete |= included is None or included.incomplete
        return source

    def _include(self, place: Place, name: object, chain: tuple[Source, ...]) -> Source | None:
        if not isinstance(name, str):
            place.expected("a bundled name or a path", name)
        elif len(chain) > MAX_INCLUDE_DEPTH:
            place.report(f"includes go deeper than the limit of {MAX_INCLUDE_DEPTH} files")
        elif len(self._opened) >= MAX_FILES:
            place.report(f"more files are included than the limit of {MAX_FILES}")
        else:
            try:
                return self._follow(place, name.strip().replace("\\", "/"), chain)
            except InputError as error:
                for problem in error.problems:
                    if problem.place:
                        self.problems.append(problem)
                    else:
                        place.report(f"{problem.file}: {problem.cause}", problem.nearest)
        return None

    def _follow(self, place: Place, name: str, chain: tuple[Source, ...]) -> Source | None:
        path = locate(name, chain[-1].path.parent)
        if os.path.exists(path) and not path.is_file():  # noqa: PTH110
            place.report(f"{path} is not a file")
            return None
        known = self._opened.get(os.path.realpath(path)) if "\0" not in name else None
        if known in chain:
            cycle = [*chain[chain.index(known) :], known]
            place.report(f"includes form a cycle: {' -> '.join(str(s.path) for s in cycle)}")
            return None
        return known or self._open(path, chain)


def _set_entries_aside(text: str) -> tuple[str, list[re.Match[str]]]:
    """Blank out the entries that can be indexed without parsing, keeping line numbers."""
    matches: list[re.Match[str]] = []

    def blank(match: re.Match[str]) -> str:
        matches.append(match)
        return "\n" * match[0].count("\n")

    if '"""' in text or "'''" in text:
        return text, []
    return _PLAIN_ENTRY.sub(blank, text), matches


def _lift_include(document: dict[str, Any], place: Place) -> None:
    """Report an `include` that TOML gave to the table above it, and read on as it was meant."""
    for value in list(document.values()):
        for table in value if isinstance(value, list) else [value]:
            if isinstance(table, dict) and "include" in table:
                place.at("include").report("it must be at the top, above the first [heading]")
                document.setdefault("include", table.pop("include"))


def check_format(version: object, file: str) -> None:
    if version != FORMAT or isinstance(version, bool):
        cause = f"this version of ruina-sim reads format {FORMAT}, the number, and no other"
        raise InputError(Problem(cause, "format", file))


def list_of_tables(place: Place, tables: object, limit: int) -> object:
    """A top-level key's value, with a table in single brackets noted and put in a list."""
    kind = place.path
    if isinstance(tables, dict):
        place.report(f"expected a list of tables; in TOML, write [[{kind}]] with double brackets")
        return [tables]
    if isinstance(tables, list) and len(tables) > limit:
        cause = f"holds {len(tables)} entries; the limit is {limit}"
        raise InputError(Problem(cause, kind, place.file))
    return tables


def _index(source: Source, kind: str) -> None:
    place = source.place.at(kind)
    tables = list_of_tables(place, source.document.get(kind, []), MAX_ENTRIES)
    for number, (spot, table) in enumerate(place.items(tables), 1):
        if isinstance(table, dict):
            source.add(kind, peek(table, "name") or "", peek(table, "id"), table, number)
        else:
            spot.expected("a table", table)


def peek(table: dict[str, Any], key: str) -> str | None:
    """A name or an id in a table that has not been checked yet."""
    value = next((value for written, value in table.items() if keyword(written) == key), None)
    return tidy(str(value)) if type(value) in (str, int) else None
