"""The blocks that results are laid out in, for a terminal or for HTML. All is plain text."""

from collections.abc import Sequence
from typing import Literal

import attrs

Tone = Literal["plain", "heading", "strong", "faint", "good", "bad", "warning"]


@attrs.frozen
class Line:
    """A sentence, set in by `depth` steps."""

    text: str = ""
    tone: Tone = "plain"
    depth: int = 0


@attrs.frozen
class Table:
    """Rows of cells. The first `texts` columns hold words, and the rest numbers."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    texts: int = 1


Block = Line | Table
