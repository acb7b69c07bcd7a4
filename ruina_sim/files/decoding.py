"""From a path to text."""

import io
import json
import os
from pathlib import Path
from typing import Final

from ruina_sim.files.names import nearest
from ruina_sim.files.problems import InputError, Problem

MAX_FILE_BYTES: Final = 8 * 2**20


def read_bytes(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> bytes:
    """The contents of a file no larger than `limit`."""
    source, file = Path(path), os.fspath(path)
    try:
        with source.open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        raise InputError(Problem("no such file", file=file, nearest=_neighbour(source))) from None
    except (OSError, ValueError) as error:
        reason = "it is a folder" if os.path.isdir(file) else reason_for(error)  # noqa: PTH112
        raise InputError(Problem(f"cannot be read: {reason}", file=file)) from None
    if len(data) > limit:
        raise InputError(Problem(f"is larger than the limit of {limit / 2**20:g} MB", file=file))
    return data


def reason_for(error: Exception) -> str:
    """The system's reason for a failure, without its number or path."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def _neighbour(missing: Path) -> str | None:
    try:
        names = sorted(path.name for path in missing.parent.iterdir())
    except OSError:
        return None
    # Notepad adds an extension that Windows then hides.
    name = nearest(missing.name, [n for n in names if n == f"{missing.name}.txt"] or names)
    return name and str(missing.with_name(name))


def decode(data: bytes, file: str = "", *, lenient: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32 as text with plain line ends. `lenient` replaces bad bytes."""
    errors = "replace" if lenient else "strict"
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors).read()
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        cause = f"is not valid {error.encoding.upper()} text; save it as plain text, in UTF-8"
        raise InputError(Problem(cause, f"line {line}", file)) from None


def read_text(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file no larger than `limit`."""
    return decode(read_bytes(path, limit), os.fspath(path))
