"""Argalia's duel, from the opponent's bonus to the Final Impromptu."""

from boss_fights import STURDY, phase, stagger, sturdy
from stand_ins import dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import IMMOBILIZED, VIBRATION
from ruina_sim.scripts.ensemble import argalia as a


def duel():
    boss = guest(1310011, "Argalia", passives=[1310011], hp=600, speed=(1, 9))
    return stand_ins(boss, script=a.ArgaliasDuel, librarians=sturdy(3, **STURDY)[0])


def test_his_opponent_has_larger_bars_and_more_dice():
    ada = duel().begin().ada
    assert (ada.hp, ada.stagger, len(ada.slots)) == (2450, 2350, 3)


def test_he_resonates_on_each_die_whose_speed_is_the_vibration():
    fight = duel().wait(1)
    fight.ada.statuses.add(VIBRATION, 6, "the test")
    fight.begin(Argalia=[7, 6, 6, 2])
    assert dealt(fight.argalia) == [a.ASSOLO, a.RESONATE, a.RESONATE, a.SCYTHE]
    fight.argalia.statuses.add(IMMOBILIZED, 1, "the test")
    assert fight.argalia.statuses.active() == {"strength": 3}


def test_he_quickens_then_stops_at_25_hp_for_his_finale():
    fight = duel().begin()
    wound(fight.argalia, 375)
    assert (dealt(fight.play().begin().argalia)[-1], phase(fight)) == (a.TRAILS, a.QUICKENED)
    wound(fight.argalia, 0)
    stagger(fight.argalia)
    assert (dealt(fight.play().begin().argalia), fight.argalia.hp) == ([a.IMPROMPTU], 25)
    wound(fight.argalia, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN
