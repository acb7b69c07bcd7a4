"""Yan's three phases, the Hands' cycles, and the timer of Distorted Blade."""

import pytest
from boss_fights import phase, scenes
from duels import ada, page
from real_game import reception, verdict_on
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.scripts.star_of_the_city.distorted_yan import (
    ATTACK,
    CORNERED,
    DISTORTED_BLADE,
    ENDURE,
    LEFT_CYCLE,
    MERGED,
    PROTECT,
    REPAIR,
    REPAIR_ALL,
    RIGHT_CYCLE,
    VIGIL,
    YAN,
)


def distorted_yan(**fields):
    hand = {"passives": [150039], "hp": 150}
    guests = [guest(YAN, "Yan", passives=[150051], hp=450)]
    guests += [guest(50039, "Left", **hand), guest(50040, "Right", **hand)]
    idle = [card(id, "counter evade 9") for id in (ATTACK, PROTECT, VIGIL, REPAIR, REPAIR_ALL)]
    given = [*idle, card(DISTORTED_BLADE, "slash 2", priority=9), card(ENDURE, "counter block 2")]
    librarian = ada(page("Pull", "block 2"), hp=9999, stagger=9999)
    return stand_ins(*guests, librarians=librarian, given=given, **fields)


def after(yan=450, left=150, right=150, **fields):
    """The fight, once its first scene has left them with this much HP."""
    fight = distorted_yan(**fields).begin()
    for unit, hp in ((fight.yan, yan), (fight.left, left), (fight.right, right)):
        wound(unit, hp)
    return fight.play()


def aims(fight):
    return {slot.card.name: slot.target.owner.name for slot in fight.yan.slots if slot.card}


def blades(fight, count):
    return [n for n, _ in enumerate(scenes(fight, count), 1) if DISTORTED_BLADE in aims(fight)]


def test_the_hands_follow_their_cycles_and_hold_a_page_back_at_first():
    seen = [(sorted(dealt(f.left)), sorted(dealt(f.right))) for f in scenes(distorted_yan(), 5)]
    rows = [*zip(LEFT_CYCLE, RIGHT_CYCLE, strict=True)] * 2
    rows[0] = (LEFT_CYCLE[0][:2], RIGHT_CYCLE[0][:2])
    assert seen == [(sorted(left), sorted(right)) for left, right in rows[:5]]


def test_a_hand_neither_dies_nor_staggers_nor_gains_emotion():
    fight = distorted_yan().begin()
    wound(fight.left, 0)
    fight.right.take_stagger_damage(50, "the test")
    fight.right.gain_coins(3, True)
    fight.play().begin()
    assert (fight.left.hp, dealt(fight.left)) == (1, [])
    assert (len(dealt(fight.right)), fight.right.emotion.level) == (3, 0)


@pytest.mark.parametrize(("hp", "pages"), [(31, 3), (30, 0)])
def test_a_hand_stops_at_30_hp(hp, pages):
    assert len(dealt(after(left=hp).begin().left)) == pages


def test_yan_helps_only_a_working_hand():
    for fight in scenes(after(left=30), 3):
        assert aims(fight) == {ATTACK: "Right", PROTECT: "Right", VIGIL: "Ada"}
    fight.begin().battle.fight()
    assert fight.right.statuses.active() == {"strength": 3, "protection": 3}


def test_a_pulled_page_helps_nobody():
    fight = after(left=30).begin()
    slot = next(slot for slot in fight.yan.slots if slot.card.name == ATTACK)
    fight.assign(f"Ada plays Pull at {slot.name}").battle.fight()
    assert (fight.right.statuses.active(), fight.ada.statuses.active()) == ({"protection": 3}, {})


def test_the_blade_comes_in_scene_7_and_every_other_one():
    assert blades(distorted_yan(), 11) == [7, 9, 11]


@pytest.mark.parametrize("state", [{"yan": 300}, {"left": 30, "right": 30}])
def test_merging_or_300_hp_brings_the_blade_forward(state):
    assert blades(after(**state), 4) == [2, 4]


def test_with_both_hands_down_he_merges_and_blocks():
    fight = after(yan=301, left=30, right=1).begin()
    assert (on_field(fight), phase(fight)) == ([YAN], MERGED)
    assert dealt(fight.yan) == [ENDURE] * 3


def test_at_300_he_parts_from_them_cured_and_recovered():
    fight = after(left=30, right=30).begin()
    wound(fight.yan, 300)
    fight.yan.take_stagger_damage(50, "the test")
    fight.yan.statuses.add(BURN, 9, "the test")
    fight.play().begin()
    assert (fight.left.hp, fight.right.hp, phase(fight)) == (80, 80, CORNERED)
    assert (fight.yan.stagger, fight.yan.statuses.active()) == (50, {})


def test_from_300_hp_the_hands_alternate_two_rows():
    seen = [sorted(dealt(fight.left)) for fight in scenes(after(yan=300), 3)]
    assert seen == [sorted(LEFT_CYCLE[row]) for row in (1, 3, 1)]


def test_from_300_hp_he_repairs_instead_of_merging():
    fight = after(yan=300, left=5, right=5).begin()
    assert sorted(dealt(fight.yan)) == [REPAIR, REPAIR, REPAIR_ALL]
    fight.play()
    assert (len(on_field(fight)), fight.left.hp + fight.right.hp) == (3, 90)


def test_a_repair_goes_to_the_hand_that_is_down():
    seen = {aims(after(yan=300, right=5, seed=seed).begin()).get(REPAIR) for seed in range(12)}
    assert seen == {"Right", None}


@pytest.mark.parametrize("hands", [150, 30])
def test_beating_yan_wins_merged_or_not(hands):
    fight = after(left=hands, right=hands).begin()
    wound(fight.yan, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_it_plays_from_the_import_under_a_name_that_players_know(base_game):
    verdict = verdict_on(base_game, 50014)
    assert (verdict.name, verdict.fidelity) == ("Distorted Yan", "modelled")
    battle = rs.start(reception(base_game, 50014, "overwhelming"), 1, planner="auto")
    assert battle.guests.living[0].name == "Distorted Yan"
    assert battle.play() is rs.Outcome.WIN
