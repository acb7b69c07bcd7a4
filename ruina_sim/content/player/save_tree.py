"""The parts of a save that say what the player owns, checked key by key."""

from collections.abc import Iterator, Mapping
from typing import Any, Final, NamedTuple, NoReturn

import attrs

from ruina_sim.content.owning import FLOORS
from ruina_sim.files import InputError, Problem, quote
from ruina_sim.model.checks import MAX_DECK, MAX_FLOOR_LEVEL, MAX_NUMBER, MAX_PASSIVES
from ruina_sim.model.collection import LAST_CHAPTER

_DECKS: Final = ("deck", "deck2", "deck3", "deck4")
_FLOOR_KEYS: Final = {name.lower(): name for name in FLOORS} | {"kether": "Keter"}
_KINDS: Final = {dict: "a dictionary", list: "a list", str: "text", int: "a number"}


class Id(NamedTuple):
    """The base game's `package` is empty. Mods reuse its numbers."""

    package: str
    number: int


_EMPTY_SLOT: Final = Id("", 9_999_999)


@attrs.frozen
class SavedKeyPage:
    id: Id
    instance: int | None
    decks: tuple[tuple[Id, ...], ...]
    attributed: tuple[Id, ...]


@attrs.frozen
class SavedLibrarian:
    name: str
    name_id: int | None
    worn: int | None
    default: SavedKeyPage | None
    path: str


@attrs.frozen
class SavedFloor:
    """A floor that is not open has no `level`."""

    name: str
    level: int | None
    librarians: tuple[SavedLibrarian, ...]


@attrs.frozen
class Save:
    chapter: int | None
    cleared: tuple[Id, ...]
    loose_pages: tuple[tuple[Id, int], ...]
    key_pages: tuple[SavedKeyPage, ...]
    black_silence: SavedKeyPage | None
    floors: tuple[SavedFloor, ...]


@attrs.frozen
class _Node:
    """A value and its key path. Null, or a missing key, is an empty list or dictionary."""

    value: Any
    path: str
    file: str

    def refuse(self, expected: str) -> NoReturn:
        value = self.value
        found = "nothing" if value is None else _KINDS.get(type(value), "another kind of value")
        if type(value) is int:
            found = str(value)
        raise InputError(Problem(f"expected {expected}, not {found}", self.path, self.file))

    def table(self) -> Mapping[Any, Any]:
        if not isinstance(self.value, dict | None):
            self.refuse("a dictionary")
        return self.value or {}

    def __getitem__(self, key: str) -> "_Node":
        return _Node(self.table().get(key), f"{self.path}.{key}".removeprefix("."), self.file)

    def items(self, most: int = MAX_NUMBER) -> list["_Node"]:
        if not isinstance(self.value, list | None):
            self.refuse("a list")
        values = self.value or []
        if len(values) > most:
            cause = f"has {len(values)} items; the limit is {most}"
            raise InputError(Problem(cause, self.path, self.file))
        return [_Node(item, f"{self.path}[{n}]", self.file) for n, item in enumerate(values)]

    def number(self) -> int:
        if type(self.value) is not int:
            self.refuse("a whole number")
        return self.value

    def optional_number(self) -> int | None:
        return None if self.value is None else self.number()

    def within(self, low: int, high: int) -> int:
        if type(self.value) is not int or not low <= self.value <= high:
            self.refuse(f"a whole number from {low} to {high}")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str | None):
            self.refuse("text")
        return self.value or ""


def understand(tree: object, file: str) -> Save:
    """Raises InputError with the key path of the first value that is not as expected."""
    top = _Node(tree, "", file)
    tables = [top, *(top[key] for key in top.table() if isinstance(key, str))]
    root = next((n for n in tables if isinstance(n.value, dict) and "floorList" in n.value), None)
    if root is None:
        cause = "is missing, so this is not the game's save, which is save_slot_1.dat"
        raise InputError(Problem(cause, "floorList", file))
    packages = root["packageIdTable"] if root["packageIdTable"].value else top["packageIdTable"]
    reader = _Reader({packages[name].number(): str(name) for name in packages.table()})
    chapter = root["playHistory"]["currentchapterLevel"]
    books = root["bookInventory"]
    return Save(
        None if chapter.value is None else chapter.within(1, LAST_CHAPTER),
        tuple(
            reader.id(stage["stageId"])
            for stage in root["clearInfo"]["stageInfoList"].items()
            if stage["clearCount"].number() > 0
        ),
        tuple(
            (reader.id(card["id"]), card["num"].within(0, MAX_NUMBER))
            for card in root["inventory"]["cardList"].items()
        ),
        tuple(map(reader.key_page, books["bookList"].items())),
        reader.key_page(books["blackSilence"]) if books["blackSilence"].table() else None,
        tuple(reader.floors(root)),
    )


@attrs.frozen
class _Reader:
    packages: Mapping[int, str]

    def id(self, node: _Node) -> Id:
        if type(node.value) is int:
            return Id("", node.value)
        if not isinstance(node.value, dict):
            node.refuse("an id")
        owner = node["pid" if node["_pid"].value is None else "_pid"]
        if type(owner.value) is int:
            package = self.packages.get(owner.value) or f"number {owner.value}"
            return Id(package if owner.value else "", node["_id"].number())
        if not isinstance(owner.value, str | None):
            owner.refuse("a package's number or name")
        return Id("" if owner.value == "@origin" else owner.text(), node["_id"].number())

    def key_page(self, node: _Node) -> SavedKeyPage:
        slots = [
            (self.id(slot["passiveprevid"]), self.id(slot["passivecurrentid"]))
            for slot in node["passiveList"].items(MAX_PASSIVES)
            if None not in (slot["passiveprevid"].value, slot["passivecurrentid"].value)
        ]
        return SavedKeyPage(
            self.id(node["id"]),
            node["instanceId"].optional_number(),
            tuple(tuple(map(self.id, node[key].items(MAX_DECK))) for key in _DECKS),
            tuple(now for own, now in slots if own == _EMPTY_SLOT != now),
        )

    def floors(self, root: _Node) -> Iterator[SavedFloor]:
        unmet = {_floor_name(node): node for node in root["openedSephirah"].items()}
        unmet.pop(None, None)
        if not unmet:
            opened = root["openedSephirah"]
            raise InputError(Problem("no floor is open", opened.path, opened.file))
        floors, seen = root["floorList"], set()
        for key in floors.table():
            name = _FLOOR_KEYS.get(str(key).lower())
            if name and name not in seen:
                seen.add(name)
                is_open = unmet.pop(name, None) is not None
                yield SavedFloor(
                    name,
                    floors[key]["level"].within(1, MAX_FLOOR_LEVEL) if is_open else None,
                    tuple(map(self._librarian, floors[key]["unitList"].items(MAX_DECK))),
                )
                if is_open and not floors[key]["unitList"].items():
                    floors[key]["unitList"].refuse("the librarians of an open floor")
        for name, node in unmet.items():
            cause = f"the floor {name} is open, but floorList lacks it"
            raise InputError(Problem(cause, node.path, node.file))

    def _librarian(self, node: _Node) -> SavedLibrarian:
        default = node["defaultBook"]
        return SavedLibrarian(
            node["name"].text(),
            node["nameID"].optional_number(),
            node["bookInstanceId"].optional_number(),
            self.key_page(default) if default.table() else None,
            node.path,
        )


def _floor_name(node: _Node) -> str | None:
    """The floor that a key, or the game's number for it, stands for. None is the game's own."""
    if type(node.value) is int:
        return FLOORS[node.value - 1] if node.within(0, len(FLOORS)) else None
    key = node.text().lower()
    if key not in (*_FLOOR_KEYS, "", "none"):
        raise InputError(Problem(f"{quote(node.value)} is not a floor", node.path, node.file))
    return _FLOOR_KEYS.get(key)
