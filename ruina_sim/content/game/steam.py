"""Where Steam keeps the game, its mods and its save. Nothing here writes to them."""

import contextlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

import attrs

from ruina_sim.content.game.assets import ASSETS_FILE
from ruina_sim.content.game.markup import parse
from ruina_sim.files import InputError, Problem, decode, read_bytes, tidy

APP_ID: Final = "1256670"
SAVE_FILE: Final = "save_slot_1.dat"

_GAME: Final = "Library Of Ruina"
_DATA: Final = "LibraryOfRuina_Data"
_SAVES: Final = Path("AppData", "LocalLow", "Project Moon", "LibraryOfRuina")
_PROTON_HOME: Final = Path("steamapps", "compatdata", APP_ID, "pfx/drive_c/users/steamuser")
_LINUX_FOLDERS: Final = (
    ".steam/steam",
    ".local/share/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
)
_EXPORT_HOMES: Final = ("Managed", "Mods")
_MANIFESTS: Final = ("modinfo.xml", "stagemodinfo.xml")
_PAIR: Final = re.compile(r'^[ \t]*"(\w+)"[ \t]+"((?:[^"\\\n]|\\.)*+)"', re.MULTILINE)

Folders = Iterable[str | os.PathLike[str]]


@attrs.frozen
class InstalledMod:
    """A mod's folder. `package` is its id, if it has one, and `source` is "workshop" or "local"."""

    name: str
    package: str
    source: str
    folder: Path


@attrs.frozen
class InstalledGame:
    """The game's folder, which `import_game` takes as its `folder` or its `base`, and its mods."""

    folder: Path
    mods: tuple[InstalledMod, ...] = ()

    def to_dict(self) -> dict[str, object]:
        """The folders as plain JSON values."""
        mods = [attrs.asdict(mod) | {"folder": str(mod.folder)} for mod in self.mods]
        return {"game": str(self.folder), "mods": mods}


def find_game(steam: Folders | None = None) -> InstalledGame:
    """The game in any Steam library. `steam` gives Steam's folders, in place of the usual ones.

    Raises InputError if it is in none.
    """
    libraries = _libraries(steam)
    manifests = {each: each / "steamapps" / f"appmanifest_{APP_ID}.acf" for each in libraries}
    for library in sorted(libraries, key=lambda each: not os.path.isfile(manifests[each])):  # noqa: PTH113
        name = dict(_pairs(manifests[library])).get("installdir") or _GAME
        folder = library / "steamapps" / "common" / name
        if assets_in(folder) or export_in(folder):
            workshop = library / "steamapps" / "workshop" / "content" / APP_ID
            mods = [*_mods(workshop, "workshop"), *_mods(folder / _DATA / "Mods", "local")]
            return InstalledGame(folder, tuple(mods))
    cause = f"Library of Ruina was not found, as {_searched(libraries)}; give the game's folder"
    raise InputError(Problem(f"{cause}, or that of an export"))


def find_save(steam: Folders | None = None) -> Path:
    """The newest of the game's saves on this computer. Raises InputError if there is none."""
    libraries = _libraries(steam)
    homes = [Path.home(), *(library / _PROTON_HOME for library in libraries)]
    saves = [home / _SAVES / SAVE_FILE for home in homes]
    if found := [save for save in saves if os.path.isfile(save)]:  # noqa: PTH113
        return max(found, key=lambda save: save.stat().st_mtime)
    where = f"there is no {saves[0]}" if sys.platform == "win32" else _searched(libraries)
    cause = f"no save was found, as {where}; name the file, or give --chapter N or --after STAGE"
    raise InputError(Problem(cause))


def assets_in(path: Path) -> Path | None:
    """The game's resources.assets, if this is that file, its folder or the game's."""
    options = [path / _DATA / ASSETS_FILE, path / ASSETS_FILE]
    options += [path] if path.suffix.lower() == ".assets" else []
    return next(filter(os.path.isfile, options), None)


def export_in(path: Path) -> Path | None:
    """The folder of a mod loader's export, if this is the game's folder and it has one."""
    data = path if path.name == _DATA else path / _DATA
    options = (data / each / "BaseMod" for each in _EXPORT_HOMES)
    return next((each for each in options if os.path.isdir(each / "StaticInfo")), None)  # noqa: PTH112


def refuse_games_folder(out: str | os.PathLike[str]) -> None:
    """Raise InputError if an output would lie among the game's files or its saves."""
    path = Path(os.path.realpath(out))
    for folder in (path, *path.parents):
        is_saves = [p.lower() for p in folder.parts[-2:]] == [p.lower() for p in _SAVES.parts[-2:]]
        if is_saves or os.path.isfile(folder / _DATA / ASSETS_FILE):  # noqa: PTH113
            cause = "is in the game's own folder, where nothing is written; choose another place"
            raise InputError(Problem(cause, file=os.fspath(out)))


def _searched(libraries: list[Path]) -> str:
    if not libraries:
        return "Steam is not in any of its usual folders"
    return f"it is in none of Steam's libraries ({', '.join(map(str, libraries))})"


def _steam_folders() -> list[Path]:
    if sys.platform == "win32":
        import winreg

        folders = [Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "Steam")]
        with (
            contextlib.suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Valve\Steam") as key,
        ):
            folders.insert(0, Path(str(winreg.QueryValueEx(key, "SteamPath")[0])))
        return folders
    return [Path.home() / each for each in _LINUX_FOLDERS]


def _libraries(steam: Folders | None) -> list[Path]:
    if isinstance(steam, str | os.PathLike):
        raise TypeError(f"expected a list, such as [{steam!r}]")
    found = []
    for folder in map(Path, _steam_folders() if steam is None else steam):
        pairs = _pairs(folder / "steamapps" / "libraryfolders.vdf")
        # Older files number their paths. In newer ones, a number is a game's id, with its size.
        others = [v for k, v in pairs if k == "path" or (k.isdecimal() and not v.isdecimal())]
        found += [folder, *map(Path, others)]
    present = (each for each in found if os.path.isdir(each / "steamapps"))  # noqa: PTH112
    return list(dict.fromkeys(Path(os.path.realpath(each)) for each in present))


def _pairs(path: Path) -> list[tuple[str, str]]:
    """The keys and values in one of Steam's files, at any depth."""
    found = _PAIR.findall(_text(path))
    return [(key.lower(), re.sub(r'\\([\\"])', r"\1", value)) for key, value in found]


def _text(path: Path) -> str:
    with contextlib.suppress(InputError):
        if os.path.isfile(path):  # noqa: PTH113
            return decode(read_bytes(path), lenient=True)
    return ""


def _mods(parent: Path, source: str) -> Iterator[InstalledMod]:
    with contextlib.suppress(OSError):
        for folder in sorted(filter(Path.is_dir, parent.iterdir())):
            files = sorted(p for p in folder.glob("*") if p.name.lower() in _MANIFESTS)
            name = package = ""
            with contextlib.suppress(InputError):
                if files:
                    manifest = parse(_text(files[-1]), str(files[-1]), [])
                    name, package = manifest.text("Workshop/Title"), manifest.text("Workshop/ID")
            yield InstalledMod(tidy(name or package) or folder.name, tidy(package), source, folder)
