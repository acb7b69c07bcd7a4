"""Lists as they are typed on a command line."""

import re
from collections.abc import Iterable
from typing import Final

from ruina_sim.files.names import tidy

_WHOLE: Final = r"\s*([+-]?\d{1,12})\s*"
_RANGE: Final = re.compile(rf"{_WHOLE}\.\.{_WHOLE}(?::\s*([1-9]\d{{0,11}})\s*)?")


def comma_separated(written: str | Iterable[str] | None) -> list[str]:
    """The items of "Keter, Hod", or of several such lists."""
    groups = [written] if isinstance(written, str) else written or ()
    return [item for group in groups for item in map(tidy, group.split(",")) if item]


def whole_range(text: str) -> range | None:
    """The numbers of "FIRST..LAST" or "FIRST..LAST:STEP", up or down, if it is written so."""
    match = _RANGE.fullmatch(text)
    if match is None:
        return None
    first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
    way = 1 if first <= last else -1
    return range(first, last + way, step * way)
