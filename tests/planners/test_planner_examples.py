"""The examples of the manual's pages on planners and advice."""

import runpy
from pathlib import Path

from ruina_command import ruina

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def run(name, capsys):
    runpy.run_path(EXAMPLES / name, run_name="__main__")
    return capsys.readouterr().out


def test_the_ten_line_planner_plays_as_a_script_and_as_a_plug_in(capsys):
    options = ("--battles", 100, "--seed", 1, "--json", "--planner", "lowest-hp")
    plugged = ruina(
        "simulate", "gate-skirmish", "--plugin", EXAMPLES / "planner_lowest_hp.py", *options
    )
    assert f"LowestHp: {plugged.json['win_rate']:.0%}" in run("planner_lowest_hp.py", capsys)


def test_the_planner_that_looks_ahead_finishes_a_battle(capsys):
    assert run("planner_lookahead.py", capsys).startswith(("win", "loss"))


def test_the_advice_example_lists_odds_and_plays(capsys):
    printed = run("advice_odds.py", capsys)
    assert "Furioso: deals 29.5 HP" in printed
    assert "Maren.1:" in printed


def test_the_manual_shows_the_ten_line_planner_as_it_is():
    source = (EXAMPLES / "planner_lowest_hp.py").read_text("utf-8")
    shown = source[source.index("class LowestHp") : source.index("\n\nif __name__")]
    assert shown in (EXAMPLES.parent / "planners.md").read_text("utf-8")
