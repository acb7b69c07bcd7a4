"""Tanya's two rounds and her Beatdown."""

import attrs
from boss_fights import STURDY, aims, hands, phase, slot_with, stagger, sturdy
from duels import Fight, ada
from stand_ins import card, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.ensemble.tanya import BEATDOWN, ROUND_TWO


def wolf():
    boss = guest(1306011, "Tanya", passives=[1306011], hp=300)
    return stand_ins(boss, librarians=sturdy(3, **STURDY), given=[card(BEATDOWN, "blunt 500-500")])


def test_beatdown_comes_in_the_fourth_scene_and_strikes_everyone_once():
    fight = wolf()
    assert [len(hand) for hand in hands(fight, fight.tanya, 3)] == [3, 3, 4]
    assert not fight.begin().ada.slots[0].can_redirect(slot_with(fight.tanya, BEATDOWN))
    assert [unit.hp // 500 for unit in fight.play().battle.librarians.living] == [2, 2, 2]


def test_she_must_be_beaten_twice():
    fight = wolf().begin()
    wound(fight.tanya, 0)
    stagger(fight.tanya)
    assert fight.tanya.hp == 1
    tanya = fight.play().begin().tanya
    assert (phase(fight), tanya.hp, tanya.staggered, len(tanya.slots)) == (ROUND_TWO, 300, False, 5)
    assert tanya.statuses.active() == {"strength": 2, "endurance": 2}
    wound(tanya, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


class Hides(rs.Script):
    def scene_start(self, cue):
        cue.flag(cue.unit, "untargetable")


def test_the_last_librarian_cannot_hide_from_her():
    scenario = attrs.evolve(wolf().battle.reception.scenario, librarians=[ada(script="hides")])
    fight = Fight(rs.start(scenario, 1, vocabulary=rs.Vocabulary(scripts=[Hides]))).begin()
    assert aims(fight.tanya) == ["Ada"] * 3
    assert fight.ada.statuses.active() == {"protection": 2, "stagger_protection": 2}
