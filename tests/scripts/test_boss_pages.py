"""Bosses' pages that their battles seldom land, each played on its own by a plain guest."""

import pytest
from boss_fights import CUT, stacks
from duels import ada, bea, names, xan
from stand_ins import card, stand_ins

import ruina_sim as rs
from ruina_sim.scripts.abnormalities.binah import judgement_bird
from ruina_sim.scripts.abnormalities.chesed import woodsman
from ruina_sim.scripts.realizations.gebura import mimicry
from ruina_sim.scripts.realizations.hod import black_swan
from ruina_sim.scripts.realizations.hokma import apostles

PLAYED = "Xan plays It at Ada"


def holding(id, *dice, beside=(), **fields):
    it = card(id, *dice, name="It")
    return stand_ins(xan(it), *beside, librarians=[ada(CUT), bea()], **fields)


def test_a_judgement_that_hits_takes_a_fifth_from_everyone_else():
    fight = holding(judgement_bird.JUDGEMENT, "slash 1").play(PLAYED)
    assert (fight.ada.hp, fight.bea.hp, fight.xan.hp) == (39, 40, 50)


def test_empty_chest_kills_one_whom_its_clash_staggers():
    start = [rs.Position("Ada", stagger=5)]
    fight = holding(woodsman.EMPTY_CHEST, "block 20", positions=start)
    assert not fight.play(PLAYED, "Ada plays Cut at Xan").ada.alive
    assert stacks(fight.xan, "warm_heart") == 3


@pytest.mark.parametrize("id", [mimicry.EYE_CONTACT, mimicry.REACHING_HAND])
def test_one_die_of_mimicry_s_page_adds_two_terrors(id):
    fight = holding(id, "slash 1", "slash 1").play(PLAYED)
    assert names(fight.ada.hand).count(mimicry.TERROR) == 2


def test_a_brother_s_specious_attack_strengthens_the_swan():
    swan = rs.Character("Swan", 50, 50, 1, (), id=black_swan.ANGELA)
    fight = holding(9903521, "slash 1", beside=[swan]).play(PLAYED).begin()
    assert stacks(fight.swan, "strength") == 1


def test_the_spear_s_will_adds_the_target_s_bleed():
    start = [rs.Position("Ada", statuses={"bleed": 4})]
    assert holding(apostles.WILL_BE_DONE, "slash 1", positions=start).play(PLAYED).ada.hp == 45
