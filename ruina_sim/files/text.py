"""Matching users' names, and keeping their text harmless wherever it is shown."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

_LONGEST_QUOTE: Final = 80
_INVISIBLE: Final = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_TYPOGRAPHY: Final = str.maketrans("‘’“”‐–—−", "''\"\"----")
# Control characters, line separators, bidirectional overrides and lone surrogates.
_UNSAFE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(text: str) -> str:
    """`text` on one line, without stray, no-break or zero-width spaces."""
    return " ".join((text if text.isascii() else _INVISIBLE.sub("", text)).split())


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
    cutoff = 0.8 if longer else 0.6
    matches = difflib.get_close_matches(written, spellings, n=1, cutoff=cutoff) or longer
    return spellings[matches[0]] if matches else None


def quote(text: str) -> str:
    """`text` in quotes for a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3]}..."'


def terminal_safe(text: str) -> str:
    """`text` with whatever a terminal would obey, line breaks included, spelled as an escape."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def csv_safe(text: str) -> str:
    """`text` as a cell that no spreadsheet takes for a formula."""
    text = terminal_safe(text)
    return f"'{text}" if fold(text).startswith(("=", "+", "-", "@")) else text
