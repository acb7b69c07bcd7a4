"""Splitting card text into words, numbers and marks, however it was typed."""

import re
import unicodedata
from typing import NamedTuple

_TOKEN = re.compile(r"\n|\d+(?:\.\d+)?|(?<=\w)'s\b|[^\W\d_]+|\S")
_ALIKE = str.maketrans('‘’“”"–—−‐‑~\r', "'''''------\n", "\u200b\ufeff")


class Token(NamedTuple):
    """A case-folded token, and where it stands in the normalised text."""

    word: str
    start: int
    end: int


def normalise(text: str) -> str:
    """The text with one kind of space, quote and dash."""
    return unicodedata.normalize("NFKC", text).translate(_ALIKE).strip()


def tokenise(normalised: str) -> list[Token]:
    return [Token(m[0].casefold(), m.start(), m.end()) for m in _TOKEN.finditer(normalised)]
