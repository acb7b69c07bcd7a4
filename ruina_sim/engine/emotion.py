"""Emotion coins and levels."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

DEATH_COINS: Final = 3
EXTRA_SLOT_LEVEL: Final = 4
EXTRA_DRAW_LEVEL: Final = 5
_COINS_NEEDED: Final = [3, 3, 5, 7, 9]


def coins_to_reach(level: int) -> int:
    """All the coins that count on the way to a level."""
    return sum(_COINS_NEEDED[:level])


@final
@mypyc_attr(acyclic=True)
class Emotion:
    """A unit's level and gauge. `positive` and `negative` are the coins that ever counted."""

    def __init__(self, cap: i64) -> None:
        self.cap: Final = cap
        self.level: i64 = 0
        self.room: i64 = 0
        self.positive: i64 = 0
        self.negative: i64 = 0
        self.start_at(0)

    def start_at(self, level: i64) -> None:
        """Be at a level with an empty gauge, having had as many good coins as bad."""
        coins: i64 = coins_to_reach(level) if level else 0
        self.negative = coins // 2
        self.positive = coins - self.negative
        self._reach(level)

    def copy_from(self, other: "Emotion") -> None:
        self.level = other.level
        self.room = other.room
        self.positive = other.positive
        self.negative = other.negative

    def gain(self, coins: i64, positive: bool) -> None:
        """Count coins, as far as the gauge has room."""
        counted = min(coins, self.room)
        self.room -= counted
        # Multiplied, not chosen: a processor cannot predict which kind of coin comes next.
        self.positive += counted * i64(positive)
        self.negative += counted * i64(not positive)

    def level_up(self) -> bool:
        """Rise a level if the gauge is full."""
        if self.room > 0 or self.level >= self.cap:
            return False
        self._reach(self.level + 1)
        return True

    def _reach(self, level: i64) -> None:
        self.level = level
        self.room = _COINS_NEEDED[level] if level < self.cap else 0
