"""Plan a roguelike run exactly: when to fight, take the treasure, heal or upgrade."""

from roguedp.advice import Clause, Rule
from roguedp.combat import Combat, Fighter
from roguedp.documents import load
from roguedp.generating import generate
from roguedp.limits import TooManyStatesError
from roguedp.model import (
    Action,
    Chance,
    Dungeon,
    DungeonError,
    Enemy,
    Floor,
    Heal,
    Hero,
    Interest,
    Start,
    State,
    Upgrade,
)
from roguedp.patterns import Patterns, Purchase
from roguedp.plots import plot
from roguedp.rules import Run, Step
from roguedp.solution import ActionValue, Solution
from roguedp.solver import replay, solve
from roguedp.verifying import Verification, verify
from ruina_sim.files import InputError

__all__ = [
    "Action",
    "ActionValue",
    "Chance",
    "Clause",
    "Combat",
    "Dungeon",
    "DungeonError",
    "Enemy",
    "Fighter",
    "Floor",
    "Heal",
    "Hero",
    "InputError",
    "Interest",
    "Patterns",
    "Purchase",
    "Rule",
    "Run",
    "Solution",
    "Start",
    "State",
    "Step",
    "TooManyStatesError",
    "Upgrade",
    "Verification",
    "generate",
    "load",
    "plot",
    "replay",
    "solve",
    "verify",
]
