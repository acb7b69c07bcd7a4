"""What can go wrong while a battle plays."""


class BattleError(RuntimeError):
    """A battle could not go on. The message says why, and how to replay it."""


class IllegalPlayError(BattleError):
    """A planner or a script did something that the rules forbid."""
