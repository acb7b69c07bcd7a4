"""The key pages of the Reverberation Ensemble."""

import pytest
from duels import ada, bea, page, xan, yul
from key_page_fights import (
    CUT,
    at,
    coded,
    fight,
    held,
    holder,
    powers,
    stacks,
)
from stand_ins import card

import ruina_sim as rs
from ruina_sim.scripts.key_pages.ensemble import REVIEW

MASS = {"range": "mass-individual"}


@pytest.mark.parametrize(("vibration", "usual", "controlled"), [(7, 0, 2), (3, 2, 0)])
def test_controlled_resonance_goes_by_vibration_alone_for_a_scene(vibration, usual, controlled):
    deck = [coded("resonanceControl", "Control", "slash 1"), CUT]
    argalia = holder(rs.Passive("Resonance", REVIEW.texts["passive 260005"]), deck=deck, speed=3)
    f = fight(argalia, positions=at("Xan", statuses={"Vibration": vibration}))
    assert powers(f.play("Ada plays Control at Xan")) == [controlled]
    assert powers(f.play("Ada plays Cut at Xan")) == [usual]


def test_crescendo_swells_against_those_that_its_first_die_hit():
    f = fight(
        ada(card(705011, "slash 2", "slash 10", **MASS)), [xan(), yul(page("Wall", "block 5"))]
    )
    f.play("Yul plays Wall at Ada", "Ada plays 705011 at Xan")
    assert (f.xan.hp, f.yul.hp) == (33, 40)


@pytest.mark.parametrize(("level", "given", "burn"), [(2, False, {}), (3, True, {"burn": 1})])
def test_flames_of_despair_bring_burn_and_a_page_for_one_scene(level, given, burn):
    f = fight(ada(coded("philipSpecial", "Flames", "block 1")), positions=at("Ada", emotion=level))
    f.play("Ada plays Flames at Xan").begin()
    assert ("705022" in held(f.ada), stacks(f.xan)) == (given, burn)
    assert held(f.play().begin().ada) == ["Flames"]


def test_unending_thirst_is_cheaper_after_20_hp_recovered():
    f = fight(ada(coded("elenaNewArea", "Thirst", "slash 1", cost=6)), positions=at("Ada", hp=10))
    costs = []
    for healed in (19, 1):
        f.play().ada.recover_hp(healed, "the test")
        costs.append(f.ada.cost_of(f.ada.hand[0]))
    assert costs == [6, 4]


def test_climax_gives_each_enemy_a_status():
    f = fight(ada(coded("oswaldArea", "Climax", "blunt 1", **MASS)), [xan(), yul()])
    f.wait(2).play("Ada plays Climax at Xan").begin()
    assert [list(stacks(unit).values()) for unit in (f.xan, f.yul)] == [[2], [2]]


def test_chorus_strengthens_the_others_only_the_first_time():
    f = fight([ada(card(704010, *["slash 1"] * 3)), bea(CUT)])
    orders = "Ada plays 704010 at Xan", "Bea plays Cut at Xan"
    assert [powers(f.play(*orders), "Bea") for _ in range(2)] == [[1], [0]]


def test_bremens_hits_have_each_of_four_effects_once_a_scene():
    f = fight(holder(260009, deck=[page("Six", *["slash 1"] * 6)]), positions=at("Ada", stagger=9))
    f.play("Ada plays Six at Xan").begin()
    assert (stacks(f.xan), f.xan.stagger, f.ada.stagger) == ({"feeble": 1, "paralysis": 1}, 42, 11)


def test_shaded_strike_gets_cheaper_in_hand_with_each_clash_lost_to_an_attack():
    shaded = coded("costDownAndPowerUp", "Shaded", "slash 1", cost=5)
    f = fight(
        ada(shaded, page("Weak", *["slash 1"] * 3)),
        xan(page("Hard", "slash 2", "block 2", "blunt 2")),
    )
    f.play("Xan plays Hard at Ada", "Ada plays Weak at Xan")
    assert f.ada.cost_of(f.ada.hand[0]) == 3
    assert powers(f.play("Ada plays Shaded at Xan")) == [1]


def test_shaded_strike_draws_a_page():
    shaded = coded("costDownAndPowerUp", "Shaded", "slash 1")
    f = fight(ada(*[shaded] * 9)).begin()
    before = len(f.ada.hand)
    assert len(f.play("Ada plays Shaded at Xan").ada.hand) == before


@pytest.mark.parametrize("script", ["oswaldArea", "elenaNewArea", "jaeheonArea"])
def test_a_finale_waits_for_scene_three_and_returns_four_scenes_later(script):
    f = fight(ada(coded(script, "Finale", "blunt 1", **MASS)))
    assert not f.play().begin().ada.playable()
    f.play().play("Ada plays Finale at Xan").begin()
    assert [held(f.play().begin().ada) for _ in range(3)] == [[], [], ["Finale"]]
