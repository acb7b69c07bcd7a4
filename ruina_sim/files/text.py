"""Keeping users' text harmless wherever it is shown."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

from ruina_sim.files.names import fold

_LONGEST_QUOTE: Final = 80
# Control characters, line separators, bidirectional overrides and lone surrogates.
_UNSAFE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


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
