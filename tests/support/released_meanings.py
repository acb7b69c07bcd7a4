"""What each sample file means, as plain values. The release that saved the samples wrote its own:

python -P tests/support/released_meanings.py FOLDER > tests/compatibility/FOLDER.jsonl
"""

import json
import sys
from collections.abc import Mapping
from pathlib import Path

import attrs

import roguedp
import ruina_sim as rs
from ruina_sim.content.game.meanings import load_meanings
from ruina_sim.content.progress import read_progress

KEPT = Path(__file__).parents[1] / "compatibility"
DUNGEONS = ("dungeon", "run", "generated", "map")


def samples(folder):
    root = KEPT / folder
    files = (file for file in root.rglob("*") if file.suffix in (".toml", ".json"))
    return sorted(file.relative_to(root).as_posix() for file in files if file.name[0] != ".")


def meaning(folder, name):
    file = KEPT / folder / name
    if file.stem in DUNGEONS:
        return plain(roguedp.load(file))
    if file.stem == "meanings":
        return plain(load_meanings([file]))
    if file.stem == "progress":
        return plain(read_progress(file.parent))
    is_battle = "[battle]" in file.read_text("utf-8")
    return plain(rs.load(file) if is_battle else rs.load_library(file))


def plain(value):
    if isinstance(value, rs.Die):
        return str(value)
    if attrs.has(type(value)):
        names = (field.name for field in attrs.fields(type(value)))
        return {n: plain(getattr(value, n)) for n in names if n not in ("origin", "path", "file")}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [*map(plain, value if isinstance(value, list | tuple) else sorted(value))]
    return value if isinstance(value, int | float | None) else str(value)


if __name__ == "__main__":
    for name in samples(sys.argv[1]):
        print(json.dumps([name, meaning(sys.argv[1], name)], separators=(",", ":")))
