"""The paper's figures, and dungeons whose answers three exact methods agree on."""

import json
from pathlib import Path

import attrs
import pytest
from dungeon_oracle import CHANCE, every_plan

import roguedp
from roguedp import Dungeon, Enemy, Floor, Heal, Interest, Upgrade

CASES = json.loads((Path(__file__).parents[1] / "cases" / "dungeons.json").read_text())
BEST_PLAN = ("treasure", "fight", "treasure", "fight", "fight")
# The paper does not give the last two enemies, and its run does not fight them.
PICTURE_4_1 = Dungeon(
    floors=[
        *(Floor(Enemy(*enemy)) for enemy in [(15, 8, 20), (22, 12, 28), (30, 16, 35)]),
        *[Floor()] * 2,
    ],
    treasure=15,
    interest=Interest(per=5, cap=10),
)


def test_the_bundled_paper_dungeon_is_the_default_one():
    assert roguedp.load("paper") == Dungeon() == roguedp.load({})


@pytest.mark.parametrize("prune", [True, False])
def test_the_papers_dungeon_pays_242_and_greed_213(prune):
    solution = roguedp.solve(Dungeon(), prune=prune)
    assert (solution.gold, solution.greedy_gold) == (242, 213)
    assert solution.plan == BEST_PLAN
    assert roguedp.replay(Dungeon(), solution.plan).gold == 242


def test_only_one_of_its_253_legal_plans_earns_242():
    plans = dict(every_plan(Dungeon()))
    assert len(plans) == 253
    assert [plan for plan, gold in plans.items() if gold >= 242] == [BEST_PLAN]
    assert all(roguedp.replay(Dungeon(), plan).gold == gold for plan, gold in plans.items())


def test_pruning_cuts_its_states_per_floor():
    assert roguedp.solve(Dungeon(), prune=False).states_per_floor == (1, 2, 6, 20, 70, 225)
    assert roguedp.solve(Dungeon()).states_per_floor == (1, 2, 4, 12, 27, 52)


def test_picture_4_1_replays_under_its_own_constants():
    run = roguedp.replay(PICTURE_4_1, ["fight"] * 3 + ["treasure"] * 2)
    assert [step.after.gold for step in run.steps] == [30, 68, 113, 138, 163]
    assert [step.after.hp for step in run.steps] == [92, 68, 36, 36, 36]
    assert [step.damage for step in run.steps] == [8, 24, 32, 0, 0]
    assert [step.interest for step in run.steps] == [5, 10, 10, 10, 10]


def test_cheaper_shop_prices_give_the_first_rows_of_table_ii():
    dungeon = attrs.evolve(PICTURE_4_1, heal=Heal(cost=15), upgrade=Upgrade(cost=25))
    assert roguedp.solve(dungeon, prune=False).states_per_floor[:4] == (1, 2, 7, 23)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_each_case_gives_its_gold_and_both_plans_earn_it(case):
    dungeon = roguedp.load(case["config"])
    solution = roguedp.solve(dungeon)
    assert (solution.gold, solution.greedy_gold) == (case["best_gold"], case["greedy_gold"])
    assert roguedp.replay(dungeon, solution.plan).gold == case["best_gold"]
    assert roguedp.replay(dungeon, solution.greedy.actions).gold == case["greedy_gold"]


@pytest.mark.parametrize("case", CASES[:17], ids=range(17))
def test_backward_induction_gives_the_same_when_luck_changes_nothing(case):
    solution = roguedp.solve(roguedp.load(case["config"] | {"chance": {}}))
    assert solution.policy is not None
    assert (solution.gold, solution.greedy_gold) == (case["best_gold"], case["greedy_gold"])


def test_with_chance_the_best_policy_expects_211_875():
    assert roguedp.solve(Dungeon(chance=CHANCE)).gold == 211.875


def test_with_chance_the_242_plan_expects_only_136_125():
    assert roguedp.replay(Dungeon(chance=CHANCE), BEST_PLAN).gold == 136.125


@pytest.mark.parametrize(("target", "chance"), [(200, 0.95562744140625), (242, 0.31884765625)])
def test_with_chance_a_target_has_its_known_best_odds(target, chance):
    assert roguedp.solve(Dungeon(chance=CHANCE), target=target).probability == chance
