"""Dungeon files: finding, reading and writing them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

import attrs

from roguedp.model import Dungeon, Floor, Hero, Start
from ruina_sim.files import InputError, Place, Problem, fold, nearest, read_document, spell

FORMAT: Final = 1
_BUNDLED: Final = Path(__file__).with_name("dungeons")
_KEYS: Final = ("format", *(field.name for field in attrs.fields(Dungeon) if field.name != "path"))


def load(source: str | os.PathLike[str] | Mapping[str, Any] = "paper") -> Dungeon:
    """Read a dungeon from a bundled name, a TOML or JSON file, or a table of the same shape.

    Raises InputError with everything that is wrong, a missing hero, guest or stage included.
    """
    if isinstance(source, Mapping):
        return _read(Place(), source, None)
    path = _locate(source)
    return _read(Place(os.fspath(source)), read_document(path), path)


def _locate(source: str | os.PathLike[str]) -> Path:
    name = os.fspath(source)
    if os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return Path(name)
    bundled = {path.stem: path for path in sorted(_BUNDLED.glob("*.toml"))}
    if fold(name) in bundled:
        return bundled[fold(name)]
    if Path(name).name == name and not Path(name).suffix and not os.path.exists(name):  # noqa: PTH110
        cause = f"no such file or bundled dungeon ({', '.join(bundled)})"
        raise InputError(Problem(cause, file=name, nearest=nearest(name, bundled)))
    return Path(name)


def _read(place: Place, document: Mapping[str, Any], path: Path | None) -> Dungeon:
    table = place.table(document, _KEYS) or {}
    version = table.pop("format", FORMAT)
    if version != FORMAT or isinstance(version, bool):
        place.at("format").report(f"this version reads format {FORMAT}, not {version!r}")
    # The hero and guests are looked up even if the rest is wrong, to report everything at once.
    hero = place.at("hero").build(Hero, table["hero"]) if "hero" in table else None
    floors = _floors(place.at("floors"), table["floors"]) if "floors" in table else {}
    if hero:
        from roguedp.battles import read_cast

        if cast := read_cast(place, hero, floors, path):
            _default_to_hero_hp(table, cast.hero.hp)

    def whole_floors(_: Place, written: Any) -> tuple[Floor, ...] | None:
        complete = isinstance(written, list | tuple) and len(written) == len(floors)
        return tuple(floors.values()) if complete else None

    dungeon = place.build(
        Dungeon,
        table,
        {"hero": lambda *_: hero, "floors": whole_floors},
        path=path,
    )
    place.raise_problems()
    assert dungeon is not None
    return dungeon


def _floors(place: Place, value: object) -> dict[int, Floor]:
    """The floors that can be read. Their places count from 0, as floors do everywhere."""
    floors = {}
    for number, (_, item) in enumerate(place.items(value)):
        if floor := attrs.evolve(place, path=f"floor {number}").build(Floor, item):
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

    def is_given(field: "attrs.Attribute[Any]", value: object) -> bool:
        return field.name != "path" and value not in (None, ())

    return {"format": FORMAT} | attrs.asdict(dungeon, filter=is_given)


def to_toml(dungeon: Dungeon) -> str:
    """The dungeon as the text of a TOML file, with a line for each floor."""
    table = to_table(dungeon)
    floors = [f"    {spell(floor)}," for floor in table.pop("floors")]
    settings = [f"{key} = {spell(value)}" for key, value in table.items()]
    return "\n".join([*settings, "", "floors = [", *floors, "]", ""])
