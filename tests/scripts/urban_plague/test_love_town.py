"""Tomerry's cycle, its second phase, and the dead that rise."""

import pytest
from boss_fights import hands, stagger
from duels import ada, bea
from real_game import reception, verdict_on
from stand_ins import dealt, guest, on_field, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.urban_plague.love_town import (
    ENRAGED,
    FAINT_MEMORIES,
    LETS_PLAY,
    RUCKUS,
    SQUARE,
    TRIANGLE,
    WELCOME,
    WHIP,
    WRATH,
)


def love_town(**fields):
    tomerry = guest(30016, "Tomerry", passives=[230016], hp=200, speed_dice=2)
    return stand_ins(tomerry, guest(30013, "Folk"), librarians=ada(hp=999, stagger=999), **fields)


def test_three_scenes_of_small_pages_lead_to_the_wind_up_and_the_strike():
    fights = [love_town(seed=seed) for seed in range(8)]
    rounds = [list(hands(fight, fight.tomerry, 10)) for fight in fights]
    seen = [{page for each in rounds for page in each[n] + each[n + 5]} for n in range(3)]
    assert seen == [{LETS_PLAY, RUCKUS, WELCOME}] * 2 + [{LETS_PLAY, RUCKUS}]
    for each in rounds:
        assert [len(set(hand)) for hand in each[:3]] == [2, 2, 2]
        assert each[3:5] == each[8:] == [[SQUARE], [TRIANGLE, TRIANGLE]]


def test_it_welcomes_nobody_once_it_is_alone():
    for seed in range(8):
        fight = love_town(seed=seed).begin()
        wound(fight.folk, 0)
        assert set(dealt(fight.play().begin().tomerry)) == {LETS_PLAY, RUCKUS}


def test_the_wind_up_staggers_its_allies_and_exposes_it_for_that_scene_alone():
    fight, seen = love_town(), []
    for _ in hands(fight, fight.tomerry, 5):
        resist = fight.tomerry.stagger_resist
        seen.append((fight.folk.staggered, resist is fight.tomerry.key_page.stagger_resist))
    assert seen == [(False, True)] * 3 + [(True, False), (False, True)]


def test_an_ally_about_to_recover_is_staggered_through_the_wind_up_too():
    fight = love_town().wait(1).begin()
    stagger(fight.folk)
    assert fight.wait(2).begin().folk.staggered
    assert not fight.play().begin().folk.staggered


def test_a_stagger_delays_the_wind_up():
    fight = love_town().wait(2).begin()
    stagger(fight.tomerry)
    fight.play().begin()
    assert (dealt(fight.tomerry), fight.folk.staggered) == ([], False)
    fight.play().begin()
    assert (dealt(fight.tomerry), fight.folk.staggered) == ([SQUARE], True)


def test_a_stagger_during_the_wind_up_cancels_the_strike():
    fight = love_town().wait(3).begin()
    stagger(fight.tomerry)
    lost, following = hands(fight.play(), fight.tomerry, 2)
    assert (lost, len(following), TRIANGLE in following) == ([], 2, False)


@pytest.mark.parametrize(("hp", "page"), [(100, WRATH), (51, WRATH), (50, FAINT_MEMORIES)])
def test_at_half_hp_it_takes_up_the_whip(hp, page):
    fight = love_town().wait(2).begin()
    wound(fight.tomerry, hp)
    for hand in hands(fight.play(), fight.tomerry, 3):
        assert (sorted(hand), fight.battle.guests.phase) == ([WHIP, page], ENRAGED)
        assert fight.tomerry.statuses.active() == {"strength": 1, "endurance": 2}
        assert not fight.folk.staggered


def test_above_half_hp_the_cycle_goes_on():
    fight = love_town().wait(2).begin()
    wound(fight.tomerry, 101)
    assert dealt(fight.play().begin().tomerry) == [SQUARE]


def test_the_dead_rise_against_the_next_floor_and_the_cycle_starts_over():
    fight = love_town(reserves=[rs.Floor([bea(hp=999, stagger=999)])]).wait(2).begin()
    wound(fight.folk, 0)
    wound(fight.ada, 0)
    assert list(hands(fight.play(), fight.tomerry, 4))[-1] == [SQUARE]
    assert fight.folk.hp == 25


def test_the_townspeople_fight_on_without_tomerry():
    fight = love_town().wait(2).begin()
    wound(fight.tomerry, 0)
    assert (on_field(fight.play()), fight.folk.staggered) == (["30013"], False)
    wound(fight.begin().folk, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_it_plays_from_the_import_with_no_flag(base_game):
    assert verdict_on(base_game, 30005).fidelity == "modelled"
    for strength, outcome in (("weak", rs.Outcome.LOSS), ("overwhelming", rs.Outcome.WIN)):
        battle = rs.start(reception(base_game, 30005, strength), 1, planner="auto")
        assert battle.play() is outcome
