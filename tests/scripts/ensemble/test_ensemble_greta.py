"""Greta's cycles, her sack and her feast."""

from boss_fights import STURDY, aims, hands, phase, stagger, sturdy
from duels import page
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import RESILIENCE
from ruina_sim.scripts.ensemble import greta as g


def kitchen(meats=1):
    boss = guest(1303011, "Greta", passives=[1303011], hp=2000, stagger=300, speed_dice=5)
    larder = [guest(g.MEAT, f"Meat{n}", hp=400, stagger=400) for n in range(meats)]
    given = [card(g.SACK, "blunt 1-1", range="ranged"), card(g.TASTE_TEST, "pierce 5-5")]
    return stand_ins(
        boss, *larder, librarians=sturdy(3, page("Cut", "slash 9-9"), **STURDY), given=given
    )


def with_a_captive():
    fight = kitchen().begin()
    wound(fight.meat0, 0)
    assert dealt(fight.play().begin().greta)[-1] == g.SACK
    assert fight.speeds("Greta")[-1] == 1
    captive = fight.greta.slots[-1].target.owner
    fight.play().begin()
    assert (captive.is_benched, on_field(fight)) == (True, ["1303011", g.MEAT])
    return fight, captive


def test_she_guards_for_two_scenes_and_spends_three_on_a_meat_that_she_then_eats():
    fight, seen = kitchen(), []
    for hand in hands(fight, fight.greta, 5):
        seen.append((tuple(hand), set(aims(fight.greta)) == {"Meat0"}))
    assert seen == list(zip(g.COOKING_ROWS, [False, False, True, True, True], strict=True))
    assert not fight.meat0.alive
    assert fight.begin().greta.statuses.count(RESILIENCE) == 30


def test_staggering_the_meat_frees_the_librarian_at_a_price():
    fight, captive = with_a_captive()
    hp = captive.benched_hp
    stagger(fight.meat0)
    fight.play()
    assert (captive.hp, on_field(fight)) == (hp - 400, ["1303011"])


def test_a_captive_loses_no_hp_to_librarians_and_dies_with_the_meat():
    fight, captive = with_a_captive()
    for slot in fight.greta.slots:
        slot.empty()
    fight.play(f"{fight.battle.librarians.living[0].name} plays Cut at Meat0")
    assert (fight.meat0.hp, fight.meat0.stagger) == (400, 391)
    fight.wait(2)
    assert (captive.alive, captive.is_benched) == (False, False)


def test_an_empty_stagger_bar_costs_her_hp_instead():
    fight = kitchen().begin()
    stagger(fight.greta)
    assert (fight.greta.staggered, fight.greta.hp, fight.greta.stagger) == (False, 1900, 300)


def test_at_her_floor_she_eats_every_meat_and_starts_to_hunt():
    fight = kitchen(2).begin()
    wound(fight.meat0, 200)
    wound(fight.greta, 0)
    fight.play()
    assert (phase(fight), fight.greta.hp, on_field(fight)) == (g.FEASTING, 900, ["1303011"])
    rows = list(hands(fight, fight.greta, 4))
    assert (rows[0][-1], rows[3][0], rows[3][-1]) == (g.SACK, g.TASTE_TEST, g.MEALTIME)
    wound(fight.begin().greta, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN
