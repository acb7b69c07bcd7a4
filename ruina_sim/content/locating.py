"""Finding a scenario file from a path or a bundled name."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from ruina_sim.content.stage_index import StageFile, StageNameError, only_stage, stages_in
from ruina_sim.files import InputError, Problem, keyword, nearest, shell_command, tidy

DEFAULT_IMPORT: Final = "game"
LIBRARY_FILE: Final = "library.toml"
ENEMIES_FILE: Final = "enemies.toml"
STAGES_FOLDER: Final = "stages"

_PACKAGE: Final = Path(__file__).resolve().parent.parent


def bundled_files() -> dict[str, Path]:
    """The files that ship with the package, by name."""
    # A wheel holds decks/ inside the package; a checkout has it alongside.
    folder = _PACKAGE / "decks" if (_PACKAGE / "decks").is_dir() else _PACKAGE.parent / "decks"
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def locate(name: str | os.PathLike[str], folder: Path = Path(), near: Iterable[Path] = ()) -> Path:
    """The file meant by a path relative to `folder`, a bundled name, or an import's folder.

    An imported stage is also found as "game/ID" or "game/NAME". With no folder, it is looked for
    in the imports among `near`, or else in `folder` and the folders in it.
    """
    written = os.fspath(name)
    path = _despite_spacing(folder, Path(written))
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return path
    bundled = bundled_files()
    for stem, file in bundled.items():
        if keyword(stem) == keyword(written):
            return file
    if os.path.isfile(path / LIBRARY_FILE):  # noqa: PTH113
        return path / LIBRARY_FILE
    is_bare = len(Path(written).parts) <= 1
    is_file = os.path.lexists(path) or path.suffix.lower() in (".toml", ".json")
    stages = [] if is_file else _stages_near(folder if is_bare else path.parent, near, is_bare)
    if stage := only_stage(path.name, stages):
        return stage
    others = [*bundled, *(file.name for file in folder.glob("*.toml"))] if is_bare else []
    if stages:
        raise StageNameError(_no_such_stage(written, path.name, stages, others))
    if path.suffix or not is_bare or os.path.isdir(path):  # noqa: PTH112
        return path  # Reading it will say what is wrong.
    cause, suggestion = "no such file or bundled name", nearest(written, others)
    if suggestion is None:
        cause += f"; the bundled names are: {', '.join(bundled)}"
        cause += "; the game's own fights need `ruina import` first"
    raise InputError(Problem(cause, file=written, nearest=suggestion))


def _despite_spacing(folder: Path, written: Path) -> Path:
    """The path as written if it exists, or else the one that differs from it only in its spaces."""
    path = folder
    for part in written.parts:
        alike = []
        if not os.path.lexists(path / part):
            with contextlib.suppress(OSError, ValueError):
                alike = [p for p in path.iterdir() if tidy(p.name).split() == tidy(part).split()]
        path = alike[0] if len(alike) == 1 else path / part
    return path


def _stages_near(folder: Path, near: Iterable[Path], is_bare: bool) -> list[StageFile]:
    def imports(folders: Iterable[Path]) -> list[Path]:
        is_file = os.path.isfile
        return [each for each in dict.fromkeys(folders) if is_file(each / LIBRARY_FILE)]

    if is_bare:
        homes = imports(near) or imports([folder, *sorted(folder.glob("*"))])
    else:
        homes = imports([folder.parent if folder.name == STAGES_FOLDER else folder])
    return [stage for home in homes for stage in stages_in(home / STAGES_FOLDER)]


def _no_such_stage(written: str, name: str, stages: list[StageFile], others: list[str]) -> Problem:
    suggestion = nearest(name, [*(each for stage in stages for each in stage.names), *others])
    cause = "no such file or stage"
    if suggestion is None:
        listing = shell_command("ruina", "list", stages[0].path.parent.parent, "stage")
        cause += f"; the stages are listed by: {listing}"
    return Problem(cause, file=written, nearest=suggestion)
