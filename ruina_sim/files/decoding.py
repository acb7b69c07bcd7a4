"""From a path to text, however an editor saved it."""

import codecs
import os
from pathlib import Path
from typing import Final

from ruina_sim.files.problems import InputError, Problem
from ruina_sim.files.text import nearest

MAX_FILE_BYTES: Final = 8 * 2**20

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# TextEdit saves rich text unless told otherwise, and Word a zip file.
_WORD_PROCESSED: Final = (b"{\\rtf", b"PK\x03\x04")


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


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Every format read here opens with an ASCII character, which in UTF-16 has one zero byte.
    if data[:2].count(0) == 1 and len(data) > 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def decode(data: bytes, file: str = "", *, lenient: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32 as text with plain line ends. `lenient` replaces bad bytes."""
    if data.startswith(_WORD_PROCESSED):
        raise InputError(Problem("is not a text file; save it as plain text", file=file))
    encoding = _encoding(data)
    try:
        text = data.decode(encoding, "replace" if lenient else "strict")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"is not valid {encoding.upper()} text; save the file as UTF-8"
        raise InputError(Problem(cause, f"line {line}", file)) from None
    if "\0" in text:
        raise InputError(Problem("is not a text file", file=file))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file no larger than `limit`."""
    return decode(read_bytes(path, limit), os.fspath(path))
