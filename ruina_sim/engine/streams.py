"""Random streams that give the same numbers on every machine, compiled or not."""

from hashlib import blake2b
from typing import Final, TypeVar, final

from mypy_extensions import i64

from ruina_sim.engine.errors import BattleError

T = TypeVar("T")

# SplitMix64's constants, signed. `i64` wraps only when compiled, so every right shift is masked:
# the low 64 bits then agree with Python's unbounded integers.
_GOLDEN: Final = -0x61C8864680B583EB
_FIRST: Final = -0x40A7B892E31B1A47
_SECOND: Final = -0x6B2FB644ECCEEE15


def mix(z: i64) -> i64:
    """SplitMix64's output function, less the lowest of its 64 bits."""
    z = (z ^ ((z >> 30) & 0x3FFFFFFFF)) * _FIRST
    z = (z ^ ((z >> 27) & 0x1FFFFFFFFF)) * _SECOND
    return ((z ^ ((z >> 31) & 0x1FFFFFFFF)) >> 1) & 0x7FFFFFFFFFFFFFFF


def derive(key: i64, label: i64) -> i64:
    """A key unrelated to `key`, and to the one for any other label."""
    return mix(key + (label + 1) * _GOLDEN)


def seed_key(seed: int) -> i64:
    """The key that all streams of a seed derive from."""
    return int.from_bytes(blake2b(b"%d" % seed, digest_size=8).digest(), "big") >> 1


class Fate:
    """Decides a stream's draws in its place, so that every outcome can be tried in turn."""

    def below(self, count: i64) -> i64:
        raise NotImplementedError


@final
class Stream:
    """A sequence of random numbers: a key and a place in it."""

    def __init__(self, key: i64 = 0) -> None:
        self.key = key
        self.place: i64 = 0
        self.rigged: list[int] | None = None
        self.fate: Fate | None = None

    def restart(self, key: i64) -> None:
        self.key = key
        self.place = 0
        self.rigged = None

    def start_scene(self, scene: i64) -> None:
        """Skip to this scene's own numbers, so that paired battles fall back into step."""
        self.place = scene << 32

    def copy_from(self, other: "Stream") -> None:
        self.key = other.key
        self.place = other.place
        self.rigged = None if other.rigged is None else other.rigged.copy()

    def next_key(self) -> i64:
        """63 random bits."""
        self.place += 1
        return mix(self.key + self.place * _GOLDEN)

    def below(self, count: i64) -> i64:
        """A whole number from 0 up to, but not including, `count`."""
        if self.fate is not None:
            return self.fate.below(count)
        return ((self.next_key() >> 31) * count) >> 32

    def between(self, low: i64, high: i64) -> i64:
        """A whole number from `low` to `high`, or the next rigged one."""
        if self.rigged is not None:
            return self._next_rigged(self.rigged, low, high)
        return low + self.below(high - low + 1)

    def choice(self, options: list[T]) -> T:
        """One of the options."""
        return options[self.below(len(options))]

    def sample(self, options: list[T], count: i64) -> list[T]:
        """Up to `count` different options."""
        left = options.copy()
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(options)))]

    def rig(self, rolls: list[int]) -> None:
        """Fix the results of the next rolls."""
        self.rigged = (self.rigged or []) + rolls or None

    def _next_rigged(self, rolls: list[int], low: i64, high: i64) -> i64:
        roll: i64 = rolls.pop(0)
        if not rolls:
            self.rigged = None
        if not low <= roll <= high:
            raise BattleError(f"the rigged roll {roll} cannot come up on a die of {low}-{high}")
        return roll
