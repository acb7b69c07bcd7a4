"""Kali's deck and dice, and the coming and going of her E.G.O."""

from collections import Counter

import pytest
from boss_fights import phase
from duels import ada, bea, names
from real_game import reception, verdict_on
from stand_ins import card, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.star_of_the_city.red_mist import (
    HORIZONTAL_SPLIT,
    KALI,
    MANIFESTED,
    ONRUSH,
    SPEAR,
)

STURDY = {"hp": 9999, "stagger": 9999}


def red_mist(**fields):
    kali = guest(50022, "Kali", passives=[250022], hp=600, stagger=1000, light=9)
    given = [card(HORIZONTAL_SPLIT, "slash 50")]
    return stand_ins(kali, librarians=ada(**STURDY), given=given, **fields)


def manifested(**fields):
    fight = red_mist(**fields).begin()
    wound(fight.kali, 0)
    return fight.play()


def has_ego(fight):
    return "e.g.o._manifested" in fight.kali.statuses.active()


def forms(fight, scenes):
    """Whether she has her E.G.O. in each coming scene. Her stagger resist is kept up."""
    for _ in range(scenes):
        yield has_ego(fight.begin())
        fight.kali.recover_stagger(1000, "the test")
        fight.play()


def test_she_has_a_deck_of_31_and_a_hand_that_grows_to_14():
    fight = red_mist().begin()
    copies = Counter(names(fight.kali.piles.owned()))
    assert (copies.total(), copies[SPEAR], copies[ONRUSH]) == (31, 8, 3)
    sizes = [len(fight.kali.hand)] + [len(fight.play().begin().kali.hand) for _ in range(5)]
    assert sizes == [6, 8, 10, 12, 14, 14]
    assert fight.battle.clone().unit("Kali").piles.extra_room == 6


def test_she_regains_two_light_a_scene():
    fight = red_mist().begin()
    fight.kali.light = 0
    assert fight.play().begin().kali.light == 2


def test_her_dice_grow_against_each_floor():
    fight = red_mist(reserves=[rs.Floor([bea(**STURDY)])])
    assert [len(fight.play().kali.slots) for _ in range(4)] == [2, 3, 4, 4]
    wound(fight.begin().ada, 0)
    assert len(fight.play().begin().kali.slots) == 2


def test_her_hp_stops_at_350_until_she_has_manifested_free_of_any_stagger():
    fight = red_mist().begin()
    wound(fight.kali, 0)
    fight.kali.take_stagger_damage(1000, "the test")
    assert (fight.kali.hp, phase(fight)) == (350, KALI)
    fight.play().begin()
    assert (has_ego(fight), fight.kali.stagger, phase(fight)) == (
        True,
        1000,
        MANIFESTED,
    )
    wound(fight.kali, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_above_350_nothing_happens():
    fight = red_mist().begin()
    wound(fight.kali, 351)
    assert not has_ego(fight.play().begin())


def test_the_horizontal_split_comes_at_once_and_every_third_scene():
    fight, held = manifested(), []
    for _ in range(7):
        fight.begin().kali.recover_stagger(1000, "the test")
        held.append(HORIZONTAL_SPLIT in names(fight.kali.hand))
        if held[-1]:
            fight.play(f"Kali plays {HORIZONTAL_SPLIT} at Ada", Kali=[50])
            assert HORIZONTAL_SPLIT not in names(fight.kali.piles.owned())
        else:
            fight.play()
    assert held == [True, False, False, True, False, False, True]


def test_an_unplayed_split_is_not_doubled_and_goes_with_the_ego():
    fight = manifested()
    assert all(forms(fight, 4))
    assert names(fight.begin().kali.hand).count(HORIZONTAL_SPLIT) == 1
    fight.kali.take_stagger_damage(1000, "the test")
    assert HORIZONTAL_SPLIT not in names(fight.play().begin().kali.hand)


def test_three_idle_scenes_stagger_her_and_the_ego_stays_away_for_three():
    fight = manifested().wait(3)
    assert fight.kali.staggered
    assert list(forms(fight, 5)) == [False, False, False, True, True]


@pytest.mark.parametrize("scenes", [0, 2])
def test_a_new_floor_has_one_scene_without_the_ego(scenes):
    fight = red_mist(reserves=[rs.Floor([bea(**STURDY)])]).begin()
    wound(fight.kali, 0)
    wound(fight.wait(scenes).ada, 0)
    assert list(forms(fight.play(), 3)) == [False, True, True]


def test_a_position_below_350_has_her_manifested():
    fight = red_mist(positions=[rs.Position("Kali", hp=200)]).begin()
    wound(fight.kali, 100)
    assert (has_ego(fight), fight.kali.hp) == (True, 100)


def test_it_plays_from_the_import_and_names_its_guess(base_game):
    verdict = verdict_on(base_game, 50009)
    assert verdict.fidelity == "guessed"
    assert any("targets at random" in guess for guess in verdict.guesses)
    battle = rs.start(reception(base_game, 50009, "overwhelming"), 1, planner="auto")
    assert (battle.play(), battle.guests.phase) == (rs.Outcome.WIN, MANIFESTED)
