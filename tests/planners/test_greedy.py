"""The paper's greedy planners, `hybrid`, and planners by name."""

import pickle

import pytest
from duels import ada, bea, page, scenario, xan, yul
from planned import aiming, plays

import ruina_sim as rs

CUT, CLUB = page("Cut", "slash 6"), page("Club", "blunt 5")


def test_health_picks_the_page_and_enemy_with_the_most_hp_damage():
    assert plays("health", ada(CUT, CLUB), [xan(), yul(hp_resist={"blunt": "weak"})]) == {
        "Ada.1": ("Club", "Yul.1", False)
    }


def test_health_leaves_a_slot_empty_rather_than_deal_nothing_or_overspend():
    hand = page("Wall", "block 9"), page("Dear", "slash 9", cost=4)
    assert plays("health", ada(*hand), xan()) == {}


def test_stagger_counts_blocks_and_skips_the_staggered():
    wall, reeling = page("Wall", "block 9"), rs.Position("Xan", staggered=True)
    assert plays("stagger", ada(CUT, wall), [xan(), yul()], reeling) == {
        "Ada.1": ("Wall", "Yul.1", False)
    }


def test_stagger_plays_as_health_when_every_enemy_is_staggered():
    wall, reeling = page("Wall", "block 9"), rs.Position("Xan", staggered=True)
    assert plays("stagger", ada(wall, CUT), xan(), reeling)["Ada.1"][0] == "Cut"


def test_win_rate_takes_the_surest_clash_and_hybrid_the_one_with_most_at_stake():
    guests = [xan(page("Tap", "slash 1")), yul(page("Maul", "blunt 2-7"))]
    aims = aiming("Xan", "Tap", "Bea.1"), aiming("Yul", "Maul", "Bea.1")
    assert plays("win-rate", [ada(page("Cut", "slash 7")), bea()], guests, *aims) == {
        "Ada.1": ("Cut", "Xan.1", True)
    }
    assert plays("hybrid", [ada(page("Cut", "slash 7")), bea()], guests, *aims) == {
        "Ada.1": ("Cut", "Yul.1", True)
    }


@pytest.mark.parametrize("planner", ["win-rate", "hybrid"])
def test_with_no_clash_on_offer_they_attack(planner):
    fast = aiming("Xan", "Cut", "Bea.1", speed=9)
    assert plays(planner, [ada(CLUB), bea()], xan(CUT), fast) == {"Ada.1": ("Club", "Xan.1", False)}


@pytest.mark.parametrize("planner", ["win-rate", "health", "stagger", "hybrid"])
def test_they_play_instant_and_mass_pages(planner):
    dart = page("Dart", range="instant", text="[On Play] Deal 5 damage to target")
    wave = page("Wave", "blunt 6", range="mass-summation")
    battle = rs.start(scenario(ada(dart, wave, CUT), [xan(), yul()], planner=planner), 1)
    battle.play_scene()
    assert (battle.unit("Xan").hp, battle.unit("Yul").hp) == (39, 44)


def test_the_default_planner_is_tactical():
    assert rs.start(rs.Scenario([ada()], [xan()])).planner.spec == "tactical"


def test_a_built_in_planner_pickles_with_its_options():
    assert pickle.loads(pickle.dumps(rs.make_planner("Search: rollouts = 7"))).rollouts == 7


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("tacticl", 'did you mean "tactical"'),
        ("tactical:depth=2", "it takes none"),
        ("search:rolouts=2", 'did you mean "rollouts"'),
        ("search:rollouts=many", "rollouts must be a whole number"),
        ("search:rollouts=1.5", "rollouts must be a whole number"),
        ("search:rollouts=true", "rollouts must be a whole number"),
        ("search:rollouts=-1", "rollouts must be from 0"),
        (f"search:rollouts={10**30}", "rollouts must be from 0"),
        ("search:rollouts", "expected key=value"),
        ("search:rollouts=1,rollouts=2", "given twice"),
        ("win-rate:as_published=1", "must be true or false"),
    ],
)
def test_a_bad_name_or_option_is_explained(spec, words):
    with pytest.raises(rs.InputError, match=words):
        rs.make_planner(spec)
