"""Finding a scenario file from a path or a bundled name."""

import os
from pathlib import Path
from typing import Final

from ruina_sim.files import InputError, Problem, keyword, nearest

LIBRARY_FILE: Final = "library.toml"
ENEMIES_FILE: Final = "enemies.toml"
STAGES_FOLDER: Final = "stages"

_PACKAGE: Final = Path(__file__).resolve().parent.parent


def bundled_files() -> dict[str, Path]:
    """The files that ship with the package, by name."""
    # A wheel holds decks/ inside the package; a checkout has it alongside.
    folder = _PACKAGE / "decks" if (_PACKAGE / "decks").is_dir() else _PACKAGE.parent / "decks"
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def locate(name: str | os.PathLike[str], folder: Path = Path()) -> Path:
    """The file meant by a path relative to `folder`, a bundled name, or an import's folder."""
    written = os.fspath(name)
    path = folder / written
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return path
    bundled = bundled_files()
    for stem, file in bundled.items():
        if keyword(stem) == keyword(written):
            return file
    if os.path.isfile(path / LIBRARY_FILE):  # noqa: PTH113
        return path / LIBRARY_FILE
    if path.suffix or len(Path(written).parts) > 1 or os.path.isdir(path):  # noqa: PTH112
        return path  # Reading it will say what is wrong.
    suggestion = nearest(written, [*bundled, *(file.name for file in folder.glob("*.toml"))])
    cause = "no such file or bundled name"
    if suggestion is None:
        cause += f"; the bundled names are: {', '.join(bundled)}"
    raise InputError(Problem(cause, file=written, nearest=suggestion))
