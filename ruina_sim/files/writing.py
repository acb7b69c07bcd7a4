"""Writing files and folders whole, or not at all."""

import contextlib
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from ruina_sim.files.decoding import reason_for
from ruina_sim.files.problems import InputError, Problem


def _unwritable(path: str | os.PathLike[str], reason: str) -> InputError:
    return InputError(Problem(f"cannot be written: {reason}", file=os.fspath(path)))


def _scratch_name() -> str:
    return f".{os.urandom(6).hex()}.part"


def _open(path: Path, binary: bool) -> IO[Any]:
    return path.open("wb") if binary else path.open("w", encoding="utf-8", newline="")


@contextlib.contextmanager
def whole_file(path: str | os.PathLike[str], *, binary: bool = False) -> Iterator[IO[Any]]:
    """Open a stream that replaces `path` only if the block ends without an error.

    Text is UTF-8, and line ends are written as given. A path that cannot be written raises
    InputError on entry, so open it before the long work that fills it.
    """
    given = Path(path)
    try:
        if given.is_dir():
            raise _unwritable(path, "it is a folder")
        # A device or a pipe cannot be replaced, and has nothing to lose.
        direct = given.exists() and not given.is_file()
        target = given if direct else given.resolve()
        if not target.parent.is_dir():
            raise _unwritable(path, "its folder does not exist")
        if target.exists() and not os.access(target, os.W_OK):
            raise _unwritable(path, "it is read-only")
        scratch = target if direct else target.with_name(_scratch_name())
        try:
            with _open(scratch, binary) as stream:
                yield stream
            if not direct:
                if target.exists():
                    shutil.copymode(target, scratch)
                scratch.replace(target)
        finally:
            if not direct:
                scratch.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _unwritable(path, reason_for(error)) from error


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file with UTF-8 text."""
    with whole_file(path) as stream:
        stream.write(text)


def write_folder(
    path: str | os.PathLike[str], files: Mapping[str, str], remove: Iterable[str] = ()
) -> None:
    """Write `files` (relative path to text) into a folder and `remove` others, all or none.

    Whatever else the folder holds is left alone. No path may lead out of it, even by a link.
    """
    try:
        folder = Path(path).resolve()
        if folder.exists() and not folder.is_dir():
            raise _unwritable(path, "it is not a folder")
        names = list(dict.fromkeys([*files, *remove]))
        for name in names:
            target = folder / name
            if not target.parent.resolve().is_relative_to(folder) or target.is_dir():
                raise _unwritable(Path(path, name), "it is a folder, or lies outside this one")
        with contextlib.ExitStack() as undo:
            scratch = folder / _scratch_name()
            _make_folders(scratch, undo)
            undo.callback(shutil.rmtree, scratch, ignore_errors=True)
            for number, text in enumerate(files.values()):
                (scratch / f"new-{number}").write_bytes(text.encode())
            for number, name in enumerate(names):
                _swap(folder / name, scratch / f"new-{number}", scratch / f"old-{number}", undo)
            undo.pop_all()
        shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise _unwritable(path, reason_for(error)) from error


def _make_folders(folder: Path, undo: contextlib.ExitStack) -> None:
    if not folder.exists():
        _make_folders(folder.parent, undo)
        folder.mkdir()
        undo.callback(_remove_if_empty, folder)


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()


def _swap(target: Path, new: Path, old: Path, undo: contextlib.ExitStack) -> None:
    if target.exists() or target.is_symlink():
        target.replace(old)
        undo.callback(old.replace, target)
    if new.exists():
        _make_folders(target.parent, undo)
        new.replace(target)
        undo.callback(target.unlink)
