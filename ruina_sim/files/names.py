"""Matching names as users type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

_SHORT_WORD: Final = 4
_INVISIBLE: Final = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# White space, but for the spaces of a set width, which are chosen on purpose.
_SPACING: Final = re.compile(r"[^\S\u2000-\u2006\u2008-\u200a\u3000]+")
_TYPOGRAPHY: Final = str.maketrans("‘’“”‐–—−", "''\"\"----")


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
