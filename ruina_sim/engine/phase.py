"""The steps of a scene, and the ends of a battle."""

from enum import Enum, StrEnum, auto


class Phase(Enum):
    """What a battle will do next. It stops at PICK only for a side that is played by hand."""

    START = auto()
    GUESTS_PLAN = auto()
    LIBRARIANS_PLAN = auto()
    FIGHT = auto()
    END = auto()
    PICK = auto()
    OVER = auto()


class Outcome(StrEnum):
    """How a battle ended, for the librarians."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    TIMEOUT = "timeout"
