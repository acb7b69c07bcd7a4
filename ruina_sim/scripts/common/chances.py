"""Rolls of a script's own."""

from collections.abc import Sequence
from math import gcd
from typing import TypeVar

from ruina_sim.engine.streams import Stream

T = TypeVar("T")


def happens(luck: Stream, percent: int) -> bool:
    """Whether a chance comes up. It is rolled in lowest terms, so that exact odds stay cheap."""
    step = gcd(percent, 100)
    return luck.between(1, 100 // step) <= percent // step


def shuffled(luck: Stream, options: Sequence[T]) -> list[T]:
    return luck.sample(list(options), len(options))
