"""Dungeon files and graphs of rooms: finding, reading and writing them."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import attrs

from roguedp.links import link
from roguedp.model import (
    MAX_FLOORS,
    Action,
    Dungeon,
    Event,
    Floor,
    Heal,
    Hero,
    Room,
    Start,
    Upgrade,
)
from ruina_sim.files import InputError, Place, Problem, fold, nearest, read_document, spell

if TYPE_CHECKING:
    import networkx as nx

FORMAT: Final = 1
_BUNDLED: Final = Path(__file__).with_name("dungeons")
_FIELDS: Final = tuple(field.name for field in attrs.fields(Dungeon) if field.name != "path")
_KEYS: Final = ("format", *_FIELDS, "room")
_SETTINGS: Final = frozenset(_FIELDS) - attrs.fields_dict(Room).keys()


def load(source: str | os.PathLike[str] | Mapping[str, Any] | nx.DiGraph[Any] = "paper") -> Dungeon:
    """Read a dungeon from a bundled name, a TOML or JSON file, or a table of the same shape.

    A networkx DiGraph is a map: its nodes are the rooms, with a room's keys as their attributes,
    and its own attributes are the dungeon's. Raises InputError with everything that is wrong, a
    missing hero, guest or stage included.
    """
    if isinstance(source, Mapping):
        return _read(Place(), source, None)
    if not isinstance(source, str | os.PathLike):
        return _read(Place(), _from_graph(source), None)
    path = _locate(source)
    return _read(Place(os.fspath(source)), read_document(path), path)


def is_graph(value: object) -> bool:
    """Whether this is a networkx graph. It cannot be one unless networkx has been imported."""
    return "networkx" in sys.modules and isinstance(value, sys.modules["networkx"].Graph)


def to_graph(dungeon: Dungeon) -> nx.DiGraph[str]:
    """The dungeon's rooms or floors as a networkx DiGraph, which `load` reads back as a map."""
    import networkx as nx

    table, links = to_table(dungeon), dungeon.links
    rooms = table.pop("room" if dungeon.is_map else "floors")
    graph: nx.DiGraph[str] = nx.DiGraph(**table)
    for number, room in enumerate(rooms):
        own = {key: value for key, value in room.items() if key not in ("name", "next")}
        graph.add_node(dungeon.name_of(number), **own)
    for number, following in enumerate(links.next):
        names = (dungeon.name_of(other) for other in following if other != links.end)
        graph.add_edges_from((dungeon.name_of(number), name) for name in names)
    return graph


def _from_graph(graph: nx.DiGraph[Any]) -> dict[str, Any]:
    if not is_graph(graph) or not graph.is_directed():
        raise TypeError(f"expected a name, a path, a table or a networkx DiGraph, not {graph!r}")
    first = next((node for node in graph if not graph.in_degree(node)), None)
    rooms = [
        _plain(graph.nodes[node]) | {"name": str(node), "next": list(map(str, graph[node]))}
        for node in sorted(graph, key=lambda node: node != first)
    ]
    # networkx keeps a graph's own name among its attributes.
    return {k: _plain(value) for k, value in graph.graph.items() if k != "name"} | {"room": rooms}


def _plain(value: Any) -> Any:
    """The value as a file would hold it."""
    if attrs.has(type(value)):
        fields = attrs.fields(type(value))
        named = {"name": value.name} if isinstance(value, Room) else {}
        given = {f.name: v for f in fields if _is_given(value, f, v := getattr(value, f.name))}
        value = named | given
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.value if isinstance(value, Action) else value


def _is_given(owner: object, field: attrs.Attribute[Any], value: object) -> bool:
    if isinstance(owner, Floor | Event):
        return bool(value != field.default)
    return field.name != "path" and value not in (None, ())


def _locate(source: str | os.PathLike[str]) -> Path:
    name = os.fspath(source)
    if os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return Path(name)
    bundled = {path.stem: path for path in sorted(_BUNDLED.glob("*.toml"))}
    if fold(name) in bundled:
        return bundled[fold(name)]
    if Path(name).name == name and not Path(name).suffix and not os.path.exists(name):  # noqa: PTH110
        cause = f"no such file or bundled dungeon ({', '.join(bundled)})"
        nearby = sorted(path.name for path in Path().glob("*.toml"))
        raise InputError(Problem(cause, file=name, nearest=nearest(name, [*bundled, *nearby])))
    return Path(name)


def _read(place: Place, document: Mapping[str, Any], path: Path | None) -> Dungeon:
    table = place.table(document, _KEYS) or {}
    version = table.pop("format", FORMAT)
    if version != FORMAT or isinstance(version, bool):
        place.at("format").report(f"this version reads format {FORMAT}, not {version!r}")
    # The hero and guests are looked up even if the rest is wrong, to report everything at once.
    hero = place.at("hero").build(Hero, table["hero"]) if "hero" in table else None
    is_map = "room" in table
    if is_map:
        if "floors" in table:
            place.report("a dungeon has floors or rooms, not both")
        table["floors"] = table.pop("room")
    floors = _floors(place, table, is_map=is_map) if "floors" in table else {}
    if hero:
        from roguedp.battles import read_cast

        if cast := read_cast(place, hero, floors, path):
            _default_to_hero_hp(table, cast.hero.hp)

    def whole_floors(_: Place, written: Any) -> tuple[Floor, ...] | None:
        complete = floors and isinstance(written, list | tuple) and len(written) == len(floors)
        return tuple(floors.values()) if complete else None

    dungeon = place.build(
        Dungeon,
        table,
        {"hero": lambda *_: hero, "floors": whole_floors},
        path=path,
    )
    rooms = [(room.name, room.next) for room in floors.values() if isinstance(room, Room)]
    if dungeon is None and rooms and whole_floors(place, table["floors"]):
        place.attempt(link, rooms)
    place.raise_problems()
    assert dungeon is not None
    return dungeon


def _floors(place: Place, table: Mapping[str, Any], *, is_map: bool) -> dict[int, Floor]:
    """The floors or rooms that can be read, by number. Floors' places count from 0."""

    def shop(key: str, kind: type[Heal | Upgrade]) -> Any:
        usual = attrs.asdict(Place().build(kind, table.get(key, {})) or kind())
        return lambda spot, value: spot.build(kind, value, {}, usual)

    readers = {"heal": shop("heal", Heal), "upgrade": shop("upgrade", Upgrade)}
    listing, written = place.at("room" if is_map else "floors"), table["floors"]
    if is_map and isinstance(written, Mapping):
        listing.report("expected a list of rooms; in TOML, write [[room]] with double brackets")
        return {}
    if isinstance(written, list | tuple) and not 1 <= len(written) <= MAX_FLOORS:
        kind = "rooms" if is_map else "floors"
        listing.report(f"must hold 1 to {MAX_FLOORS:,} {kind}, not {len(written):,}")
        return {}
    floors = {}
    for number, (spot, item) in enumerate(listing.items(written)):
        if not is_map:
            spot = attrs.evolve(place, path=f"floor {number}")
        elif isinstance(item, Mapping) and isinstance(name := item.get("name"), str) and name:
            spot = listing.item(name)
        if is_map and isinstance(item, Mapping) and (strays := item.keys() & _SETTINGS):
            spot.report(f"{min(strays)} is the dungeon's; it must stand above the first [[room]]")
        elif floor := spot.build(Room if is_map else Floor, item, readers):
            floors[number] = floor
    return floors


def _default_to_hero_hp(table: dict[str, Any], hp: int) -> None:
    max_hp = table.setdefault("max_hp", hp)
    trial = Place()
    start = trial.table(table.get("start", {}), attrs.fields_dict(Start))
    if start is not None and not trial.problems and trial.read(int, max_hp):
        table["start"] = {"hp": max_hp} | start


def to_table(dungeon: Dungeon) -> dict[str, Any]:
    """The dungeon as a table that `load` reads back."""
    table: dict[str, Any] = {"format": FORMAT} | _plain(dungeon)
    if dungeon.is_map:
        table["room"] = table.pop("floors")
    return table


def to_toml(dungeon: Dungeon) -> str:
    """The dungeon as the text of a TOML file, with a line for each floor or a table for a room."""

    def lines(table: Mapping[str, Any]) -> list[str]:
        return [f"{key} = {spell(value)}" for key, value in table.items()]

    table = to_table(dungeon)
    if dungeon.is_map:
        body = [line for room in table.pop("room") for line in ("", "[[room]]", *lines(room))]
    else:
        body = ["", "floors = [", *(f"    {spell(floor)}," for floor in table.pop("floors")), "]"]
    return "\n".join([*lines(table), *body, ""])
