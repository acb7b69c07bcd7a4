"""The library's messages, as a player in the app can act on them: with no command and no flag."""

import re
from typing import Final

from ruina_sim.model import Passive

READ_AGAIN: Final = "On Start, read the game again."

# In order. The last drops any other advice that is for the commands.
_REWRITES: Final = (
    (r"--force overwrites it", "move it away or delete it, and try again"),
    (r"[;,] [^;\n]*`ruina import`[^;\n]*", f". {READ_AGAIN}"),
    (r"name yours with --floor [^;\n]*", "name yours below"),
    (r"; `\w+` changes it", ""),
    (r"\bthe player has\b", "you have"),
    (r"; [^;\n\"]*(?<=[ `])(?:--[a-z]|ruina [a-z]+[ `])[^;\n)]*", ""),
)


def plainly(message: object) -> str:
    words = str(message)
    for pattern, replacement in _REWRITES:
        words = re.sub(pattern, replacement, words)
    return words


def sentence(message: object) -> str:
    words = plainly(message)
    return words[:1].upper() + words[1:]


def is_blank(passive: Passive) -> bool:
    """Whether the game gives it neither name nor text, so that the import calls it by its id."""
    return not passive.text and passive.name == f"Passive {passive.id}"
