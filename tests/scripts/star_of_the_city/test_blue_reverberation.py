"""Argalia's guessed pattern, and his retreat."""

from boss_fights import scenes
from duels import ada, meet, page, xan
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.star_of_the_city.blue_reverberation import DANZA, IN_TURN, NULLIFIES

TRAILS, PRELUDIO, HOLD_OFF, SCOUT = IN_TURN


def visit(**fields):
    argalia = guest(50013, "Argalia", passives=[250013], hp=100, retreat_hp=50)
    tough, given = ada(hp=999, stagger=999), [card(DANZA, priority=1)]
    return stand_ins(argalia, guest(50014, "Gear"), librarians=tough, given=given, **fields)


def hands(fight, count):
    return (sorted(dealt(fight.argalia)) for _ in scenes(fight, count))


def test_he_plays_four_pages_in_turn_and_dances_in_every_third_scene():
    assert list(hands(visit(), 4)) == [
        [TRAILS, PRELUDIO, HOLD_OFF],
        [TRAILS, PRELUDIO, SCOUT],
        [HOLD_OFF, SCOUT, DANZA],
        [TRAILS, PRELUDIO, HOLD_OFF],
    ]


def test_a_stagger_delays_the_dance():
    fight = visit().wait(1).begin()
    fight.argalia.take_stagger_damage(50, "the test")
    assert list(hands(fight.play(), 2)) == [[], [HOLD_OFF, SCOUT, DANZA]]


def test_a_user_can_change_both_numbers():
    fight = visit(numbers={"argalia-visiting": {"dice": 1, "danza_every": 2}})
    assert list(hands(fight, 4)) == [[TRAILS], [DANZA], [PRELUDIO], [DANZA]]


def test_trails_of_blue_takes_away_its_target_s_power_for_the_next_scene():
    strong = ada(*[page("Cut", "slash 1")] * 3, passives=["All dice gain +9 Power"], speed=1)
    fight = meet(strong, xan(page("Trails", "slash 1", text=NULLIFIES)))
    fight.play("Xan plays Trails at Ada")
    assert [fight.play("Ada plays Cut at Xan").xan.hp for _ in range(2)] == [49, 39]


def test_the_worshippers_fight_on_after_his_retreat():
    fight = visit().begin()
    wound(fight.argalia, 50)
    assert (on_field(fight.play()), fight.battle.outcome) == (["50014"], None)
    wound(fight.begin().gear, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN
