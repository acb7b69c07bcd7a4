"""Matching users' names, and keeping their text harmless wherever it is shown."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import Final

_LONGEST_QUOTE: Final = 80
_SHORT_WORD: Final = 4
_INVISIBLE: Final = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# White space, but for the spaces of a set width, which are chosen on purpose.
_SPACING: Final = re.compile(r"[^\S\u2000-\u2006\u2008-\u200a\u3000]+")
_TYPOGRAPHY: Final = str.maketrans("‘’“”‐–—−", "''\"\"----")
# Control characters, line separators, bidirectional overrides and lone surrogates.
_UNSAFE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(text: str) -> str:
    """`text` on one line, without stray, no-break or zero-width spaces. Wide ones stay."""
    if text.isascii():
        return " ".join(text.split())
    return _SPACING.sub(" ", _INVISIBLE.sub("", text)).strip()


def fold(name: str) -> str:
    """The key by which names match, whatever their case, spacing, quotes or Unicode form."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(_TYPOGRAPHY)
    return tidy(name).casefold()


def nearest(word: str, valid: Iterable[str]) -> str | None:
    """The valid name that `word` most likely misspells or cuts short, if any is close."""
    import difflib

    spellings = {fold(name): name for name in reversed(list(valid))}
    written = fold(word)[:200]
    # "Lulu" means "Lulu's Page", unless it is only a slip away from another name.
    opening = re.compile(rf"{re.escape(written)}\b")
    longer = sorted(filter(opening.match, spellings), key=len) if written else []
    # One slip spoils a third of a short word. A longer name that differs so much is another name.
    cutoff = 0.8 if longer else 0.65 if len(written) <= _SHORT_WORD else 0.75
    matches = difflib.get_close_matches(written, spellings, n=1, cutoff=cutoff) or longer
    return spellings[matches[0]] if matches else None


def quote(text: str, showing: int = 0) -> str:
    """`text` in quotes for a message. If long, it is cut to a part around the index `showing`."""
    if len(text) > _LONGEST_QUOTE and showing > _LONGEST_QUOTE * 3 // 4:
        text = "..." + text[min(showing - _LONGEST_QUOTE // 2, len(text) - _LONGEST_QUOTE + 3) :]
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3]}..."'


def terminal_safe(text: str) -> str:
    """`text` with whatever a terminal would obey, line breaks included, spelled as an escape."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def csv_safe(text: str) -> str:
    """`text` as a cell that no spreadsheet takes for a formula."""
    text = terminal_safe(text)
    return f"'{text}" if fold(text).startswith(("=", "+", "-", "@")) else text


def csv_text(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """A table as the text of a CSV file, with no formula in it."""
    writer = csv.writer(text := io.StringIO())
    for row in (columns, *rows):
        writer.writerow(csv_safe(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()
