"""The dice on a combat page."""

import re
from enum import Enum
from fractions import Fraction

import attrs

from ruina_sim.files import quote
from ruina_sim.model.checks import MAX_TEXT, at_most, between, member

_TO = "[-~‐‑–—−～〜]"
_BOUNDS = rf"(\d{{1,9}})(?:\s*{_TO}\s*(\d{{1,9}}))?"
_DIE = re.compile(
    rf"(counter\s+)?([a-z]+)\s*{_BOUNDS}(?![.,]?\d|{_TO}|\s+{_TO}\s)[.,:]?(.*)",
    re.IGNORECASE | re.DOTALL,
)


class DieKind(Enum):
    """What a die does: one of three attacks, or one of two defences."""

    SLASH = "slash"
    PIERCE = "pierce"
    BLUNT = "blunt"
    BLOCK = "block"
    EVADE = "evade"

    @property
    def is_attack(self) -> bool:
        return self in ATTACKS


ATTACKS = (DieKind.SLASH, DieKind.PIERCE, DieKind.BLUNT)


def _kind(value: DieKind | str) -> DieKind:
    return member(DieKind, value, "kind of die")


def bounds(value: str | int | tuple[int, int]) -> tuple[int, int]:
    """Read a range given as "2-7", as a pair, or as one number."""
    if isinstance(value, tuple | list):
        low, high = value
        return low, high
    match = re.fullmatch(_BOUNDS, str(value).strip())
    if not match:
        raise ValueError(f"expected a range such as 2-7, not {quote(str(value))}")
    return int(match[1]), int(match[2] or match[1])


@attrs.frozen
class Die:
    """One die of a page, with its card text."""

    kind: DieKind = attrs.field(converter=_kind)
    min: int = attrs.field(validator=between(1))
    max: int = attrs.field(validator=between(1))
    text: str = attrs.field(default="", validator=at_most(MAX_TEXT))
    counter: bool = False

    def __attrs_post_init__(self) -> None:
        if self.min > self.max:
            raise ValueError(f"the minimum {self.min} is above the maximum {self.max}")

    @classmethod
    def parse(cls, text: str) -> "Die":
        """Read a die written like "counter slash 4-8 [On Hit] Inflict 2 Burn"."""
        match = _DIE.fullmatch(text.strip())
        if not match:
            raise ValueError(f"expected a die such as {quote('slash 4-8')}, not {quote(text)}")
        counter, kind, low, high, ability = match.groups()
        return cls(kind, int(low), int(high or low), ability.strip(), bool(counter))

    @property
    def mean(self) -> float:
        return (self.min + self.max) / 2

    def chance_against(self, other: "Die") -> Fraction:
        """The chance that this die rolls strictly higher than `other`."""
        faces, other_faces = self.max - self.min + 1, other.max - other.min + 1
        overlap = range(max(self.min, other.min), min(self.max, other.max) + 1)
        within = len(overlap) * (overlap.start + overlap.stop - 1 - 2 * other.min) // 2
        above = len(range(max(self.min, other.max + 1), self.max + 1)) * other_faces
        return Fraction(within + above, faces * other_faces)

    def __str__(self) -> str:
        rolls = str(self.min) if self.min == self.max else f"{self.min}-{self.max}"
        if re.match(_TO, self.text):
            rolls += ":"  # Or the text's dash would be read as part of the range.
        words = ("counter" if self.counter else "", self.kind.value, rolls, self.text)
        return " ".join(word for word in words if word)
