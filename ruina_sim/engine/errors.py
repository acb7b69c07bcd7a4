"""What can go wrong while a battle plays."""

from ruina_sim.model import Position


class BattleError(RuntimeError):
    """A battle could not go on. The message says why, and how to replay it."""


class IllegalPlayError(BattleError):
    """A planner or a script did something that the rules forbid."""


class PositionError(IllegalPlayError):
    """A position asks for something that the rules do not allow."""

    def __init__(self, position: Position, cause: str) -> None:
        super().__init__(position, cause)
        self.position = position
        self.cause = cause

    def __str__(self) -> str:
        return f"the position of {self.position.unit}: {self.cause}"
