"""`ruina plan` and `ruina odds`."""

import json
from pathlib import Path

import pytest
from ruina_command import ruina

CASES = json.loads((Path(__file__).parents[1] / "cases" / "plans.json").read_text("utf-8"))


def plan(tmp_path, case, planner, playouts):
    file = tmp_path / "case.json"
    file.write_text(json.dumps(case["scenario"]), "utf-8")
    return ruina("plan", file, "--planner", planner, "--playouts", playouts, "--seed", 1, "--json")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_papers_planners_give_the_recorded_plans(case, tmp_path):
    plays = plan(tmp_path, case, case["planner"], 1).json["plays"]
    keys = ("slot", "page", "target", "clash")
    assert [{key: play[key] for key in keys} for play in plays] == case["plays"]


def test_in_figure_iv_1_tactical_loses_less_hp_than_the_papers_plan(tmp_path):
    figure = CASES[0]
    published = plan(tmp_path, figure, figure["planner"], 100).json["forecast"]
    tactical = plan(tmp_path, figure, "tactical", 100).json["forecast"]
    assert tactical["hp_taken"] < published["hp_taken"] - 5


def test_plan_explains_a_bundled_position():
    run = ruina("plan", "last-stand", "--playouts", 3)
    assert run.status == 0
    for words in ("the plan of tactical", "Clashes with", "Runner-up", "The whole scene", "Seed"):
        assert words in run.out


def test_odds_prints_expected_losses_and_distributions_as_json():
    result = ruina("odds", "paper", "Roland", "Furioso", "Olga", "Daring Decision", "--json").json
    assert (result["dealt"]["hp"], result["dealt"]["stagger"]) == (29.5, 38)
    assert result["dealt"]["stagger_chance"] == pytest.approx(0.65)
    assert result["taken"]["hp_distribution"] == pytest.approx({"0": 1})
    assert result["exact"]


def test_odds_prints_tables_and_follows_the_rules_option():
    arguments = ("odds", "paper", "Angela", "Shyness", "Olivier", "Brace Up", "--seed", 1)
    paper, game = ruina(*arguments), ruina(*arguments, "--rules", "game")
    assert "Stagger lost by Olivier" in paper.out
    assert "Exact" in paper.out
    assert paper.out != game.out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("odds", "paper", "Rolund", "Furioso", "Olga", "Wait Up!"), "did you mean 'Roland'"),
        (("odds", "paper", "Olga", "Wait Up!", "Roland", "Furioso"), "name a librarian first"),
        (("plan", "paper", "--planner", "search:rolouts=5"), 'did you mean "rollouts"'),
        (("plan", "paper", "--playouts", "0"), "playouts must be"),
    ],
)
def test_bad_input_exits_with_2_and_says_why(arguments, words):
    run = ruina(*arguments)
    assert (run.status, run.out) == (2, "")
    assert words in run.err
