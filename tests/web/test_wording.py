"""No message that can reach the app tells a player to give a flag or run a command."""

import ast
import re
from pathlib import Path

import pytest

import ruina_sim
from ruina_sim.engine.blame import blame
from ruina_sim.web.wording import plainly

FOR_A_TERMINAL = re.compile(r"[ `]--[a-z]|`ruina [a-z]")
SOURCE = Path(ruina_sim.__file__).parent


def advice_in(path):
    """Strings with advice after a semicolon, other than docstrings and the comments of files."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [each for each in strings if isinstance(each, str) and "; " in each and "\n" not in each]


def test_the_librarys_advice_for_a_terminal_is_reworded_or_dropped():
    paths = [
        p for each in ("content", "readying", "studies") for p in (SOURCE / each).rglob("*.py")
    ]
    messages = [m for path in paths for m in advice_in(path) if FOR_A_TERMINAL.search(m)]
    assert len(messages) >= 5
    assert [m for m in map(plainly, messages) if FOR_A_TERMINAL.search(m)] == []


def test_a_guess_names_no_key_of_a_file():
    assert plainly("3 may fight here; `max_librarians` changes it") == "3 may fight here"


def test_a_failed_battle_keeps_its_seed():
    assert plainly(blame(KeyError(), 7, 2)).endswith("(in battle 2 of seed 7)")


@pytest.mark.parametrize(
    "message", ['no page "Jab --x"; did you mean "Jab"?', r"C:\a, b --c\save.dat: is empty"]
)
def test_a_players_own_names_are_left_alone(message):
    assert plainly(message) == message
