"""Iori's stances, her light, and her move to another floor."""

from itertools import groupby

from boss_fights import scenes
from duels import ada, bea
from real_game import reception, verdict_on
from stand_ins import card, dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.scripts.key_pages.purple_tear import GUARDING, STANCES
from ruina_sim.scripts.star_of_the_city.purple_tear import AFTER_THE_MOVE, HANDS, MIRAGE_STORM

STURDY = {"hp": 9999, "stagger": 9999}
SECOND_FLOOR = [rs.Floor([bea(**STURDY)])]


def purple_tear(cost=0, light=6, **fields):
    iori = guest(50035, "Iori", passives=[250227], hp=600, light=light)
    given = [card(page, "slash 2", cost=cost) for page in set(sum(HANDS.values(), ()))]
    given.append(card(MIRAGE_STORM, "slash 2", cost=6, priority=9))
    return stand_ins(iori, librarians=ada(**STURDY), given=given, **fields)


def stance(fight):
    (held,) = (each for each in STANCES if fight.iori.statuses.count(each))
    return held


def stances_and_hands(fight, count):
    return ((stance(fight), dealt(fight.iori)) for _ in scenes(fight, count))


def at_350(**fields):
    fight = purple_tear(**fields).begin()
    wound(fight.iori, 0)
    return fight.play()


def test_she_takes_each_stance_once_in_seven_scenes_and_plays_its_pages():
    orders = set()
    for seed in range(6):
        seen = list(stances_and_hands(purple_tear(seed=seed), 14))
        assert all(set(hand) <= set(HANDS[held]) for held, hand in seen)
        assert [len(hand) for _, hand in seen] == [3] + [4] * 13
        for cycle in (seen[:7], seen[7:]):
            runs = {held: len(list(run)) for held, run in groupby(held for held, _ in cycle)}
            assert runs == {each: 1 if each is GUARDING else 2 for each in STANCES}
            orders.add(tuple(runs))
    assert len(orders) > 3


def test_a_stance_surges_only_in_its_first_scene_and_guarding_cures_her():
    fight, before = purple_tear(), None
    for _ in range(7):
        fight.iori.statuses.add(BURN, 9, "the test")
        now = stance(fight.begin())
        assert fight.iori.statuses.count(now.surge) == (now is not before)
        assert (fight.iori.statuses.count(BURN) == 0) == (now is GUARDING) or before is GUARDING
        before = now
        fight.play()


def test_she_pays_for_her_pages_with_light_that_is_refilled():
    assert [len(hand) for _, hand in stances_and_hands(purple_tear(cost=3), 3)] == [2, 2, 2]


def test_at_350_hp_she_moves_on_and_the_first_floor_waits():
    fight = at_350(reserves=SECOND_FLOOR).begin()
    assert (fight.iori.hp, fight.battle.librarians.living) == (350, [fight.bea])
    assert (fight.battle.guests.phase, len(fight.iori.slots)) == (AFTER_THE_MOVE, 4)
    wound(fight.bea, 0)
    assert fight.play().begin().battle.librarians.living == [fight.ada]
    wound(fight.iori, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_after_the_move_she_never_guards_and_storms_every_third_scene():
    seen = list(stances_and_hands(at_350(reserves=SECOND_FLOOR), 9))
    for start in (0, 3, 6):
        assert {held for held, _ in seen[start : start + 3]} == set(STANCES) - {GUARDING}
    assert [hand[0] == MIRAGE_STORM for _, hand in seen] == [False, True, False] * 3


def test_a_storm_that_she_cannot_pay_for_is_lost():
    seen = stances_and_hands(at_350(reserves=SECOND_FLOOR, light=2), 3)
    assert not any(MIRAGE_STORM in hand for _, hand in seen)


def test_with_no_other_floor_she_stays_and_storms_at_once():
    fight = at_350().begin()
    assert (fight.battle.librarians.living, dealt(fight.iori)[0]) == ([fight.ada], MIRAGE_STORM)
    wound(fight.iori, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_a_position_below_350_is_after_the_move():
    fight = purple_tear(positions=[rs.Position("Iori", hp=200)], reserves=SECOND_FLOOR)
    assert (fight.play().battle.floor, fight.battle.guests.phase) == (0, AFTER_THE_MOVE)


def test_it_plays_from_the_import_with_no_flag(base_game):
    assert verdict_on(base_game, 50012).fidelity == "modelled"
    battle = rs.start(reception(base_game, 50012, "overwhelming"), 1, planner="auto")
    assert (battle.play(), battle.floor) == (rs.Outcome.WIN, 1)
