"""Every attribute of a battle, found by `dir()`, so that new state is checked without being listed.

    assert differences(copy, original) == {}

`scramble` first makes every number and flag wrong, so a line missing from `restart` or `copy_from`
shows even if no scenario changes that attribute. It all works compiled and interpreted.
"""

import ast
import sys
from collections import deque
from enum import Enum
from functools import cache
from pathlib import Path

# What battles share and never change, with any subclass. These are compared by identity.
SHARED = {"Reception", "Lineup", "KeyPage", "Quarters", "Abnormality", "Card", "CombatDie"}
SHARED |= {"Ability", "Effect", "Condition", "Status", "Planner", "Aim"}
SHARED |= {"Opening", "Offer", "Question"}
# Not part of a battle's state. Add to this only what is always written before it is read.
EXEMPT = {
    "Battle": {"log", "events", "shown", "guard", "history"},
    # Tallies add up over a batch.
    "Unit": {"tally", "slot_rows"},
    # These last for one fight phase, or one exchange.
    "SpeedDie": {"play", "rank", "following"},
    "Play": {"target", "opposing", "recycling", "is_one_sided", "passives", "roll"}
    | {"hits", "damage_dealt", "dice_rolled", "dice_recycled"},
    # Storage, which `cards` and `to_list` read.
    "Pile": {"buffer"},
    "DiceQueue": {"buffer", "head", "is_borrowed"},
}
# How a battle is played, which `restart` keeps on purpose.
SETTINGS = {"max_scenes", "is_imagined", "hides_from_guests", "hides_from_librarians"}
SETTINGS |= {"director.is_rehearsal"}
# Summaries of a collection beside them, which cannot be wrong by themselves.
DERIVED = {"Pile.count", "DiceQueue.count", "Abilities.hooks", "EgoHand.is_charging"}
# What only scripts change, and so is a constant in a battle that has none.
DIRECTED = {"Unit.benched_hp", "Unit.flags", "Unit.focus", "Unit.speed_dice", "Team.flags"}


def state(battle):
    """Each value by its path, such as `units[0].emotion.level`."""
    return {path: value for path, value, _, _ in _walk(battle)}


def differences(battle, expected):
    """By path, the two values wherever a battle differs from another, or from a `state`."""
    ours, theirs = state(battle), expected if isinstance(expected, dict) else state(expected)
    pairs = {path: (ours.get(path, ...), theirs.get(path, ...)) for path in ours | theirs}
    return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}


def scramble(battle, keep=()):
    """Change every number and flag that can be assigned, but for the battle's own in `keep`."""
    fixed = DERIVED if battle.director else DERIVED | DIRECTED
    for path, value, owner, name in list(_walk(battle)):
        kind = type(owner)
        if path in keep or name not in _variables(kind) or f"{kind.__name__}.{name}" in fixed:
            continue
        if type(value) is bool:
            setattr(owner, name, not value)
        elif type(value) in (int, float):
            setattr(owner, name, value - 1)
    return battle


def _walk(battle):
    """(path, value, owner, attribute). A part met again stands as the path it was first met at."""
    # Holding each part keeps its id from being used again.
    seen = {id(battle): ("battle", battle)}
    queue = deque([("", battle)])

    def visit(path, value, owner=None, name=None):
        if isinstance(value, list | tuple | dict):
            yield f"len({path})", len(value), None, None
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from visit(f"{path}[{_label(key)}]", item)
        elif _is_part(type(value)):
            if id(value) not in seen:
                seen[id(value)] = (path, value)
                queue.append((f"{path}.", value))
            yield path, f"<{seen[id(value)][0]}>", None, None
        else:
            yield path, frozenset(value) if isinstance(value, set) else value, owner, name

    while queue:
        prefix, part = queue.popleft()
        for name in _attributes(part):
            value = getattr(part, name)
            if name == "to_list":
                yield from visit(prefix + name, value())
            elif not callable(value):
                yield from visit(prefix + name, value, part, name)


def _label(key):
    return repr(key) if isinstance(key, int | str) else f"{type(key).__name__} {id(key):x}"


def _attributes(part):
    exempt = EXEMPT.get(type(part).__name__, ())
    names = [name for name in dir(part) if not name.startswith("__") and name not in exempt]
    # With `units` first, a unit's path is the plainest one.
    return sorted(names, key=lambda name: name != "units")


@cache
def _is_part(kind):
    is_shared = issubclass(kind, Enum) or any(base.__name__ in SHARED for base in kind.__mro__)
    return kind.__module__.startswith("ruina_sim.engine.") and not is_shared


@cache
def _variables(kind):
    """What a class assigns to `self` without `Final`. Only its source can tell."""
    if not _is_part(kind):
        return set()
    folder = Path(sys.modules["ruina_sim"].__file__).parent.parent
    tree = ast.parse(folder.joinpath(*kind.__module__.split(".")).with_suffix(".py").read_bytes())
    [body] = [n for n in tree.body if isinstance(n, ast.ClassDef) and n.name == kind.__name__]
    assigned, final = set(), set()
    for node in ast.walk(body):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            assigned |= {node.attr} if ast.unparse(node.value) == "self" else set()
        elif isinstance(node, ast.AnnAssign) and "Final" in ast.unparse(node.annotation):
            final.add(ast.unparse(node.target).removeprefix("self."))
    return assigned - final
