"""Eileen's worshippers, her HP floors and her Brainwash."""

from boss_fights import STURDY, aims, phase, stagger, sturdy
from duels import page
from stand_ins import card, dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.ensemble.eileen import BLESSINGS, BRAINWASH, PHASES, WORSHIPPER


def church(**fields):
    deck = [card("Dodge", "evade 30-30")] * 3
    boss = guest(1302011, "Eileen", deck, passives=[1302013], hp=200, stagger=100)
    flock = [guest(WORSHIPPER, f"Gear{n}") for n in range(4)]
    return stand_ins(
        boss, *flock, librarians=sturdy(3, page("Cut", "slash 5-5"), **STURDY), **fields
    ).begin()


def test_only_the_deaths_of_her_worshippers_stagger_her():
    fight, bar = church(), []
    stagger(fight.eileen)
    for worshipper in fight.battle.guests.living[1:]:
        bar.append(fight.eileen.stagger)
        wound(worshipper, 0)
    assert (bar, fight.eileen.staggered) == ([100, 75, 50, 25], True)
    fight.play().play().begin()
    assert (len(fight.battle.guests.living), dealt(fight.eileen)) == (1, [BRAINWASH])


def test_evading_gives_her_no_stagger_resist_back():
    fight = church()
    wound(fight.gear0, 0)
    fight.play("Eileen.2 plays Dodge at Ada", "Ada plays Cut at Eileen.2")
    assert (fight.eileen.hp, fight.eileen.stagger) == (200, 75)


def test_she_answers_a_death_with_one_brainwash_at_whoever_hit_her():
    for seed in range(4):
        fight = church(seed=seed)
        wound(fight.gear0, 0)
        fight.play("Bea plays Cut at Eileen.3").begin()
        assert (dealt(fight.eileen)[0], aims(fight.eileen)) == (BRAINWASH, ["Bea"] * 2)
        assert BRAINWASH not in dealt(fight.play().begin().eileen)


def test_one_of_her_three_dice_blesses_her_worshippers_every_scene():
    fight = church()
    for _ in range(3):
        (blessing,) = dealt(fight.eileen)
        assert (blessing in BLESSINGS, len(fight.eileen.slots)) == (True, 3)
        fight.play().begin()


def test_each_floor_brings_a_phase_with_four_whole_worshippers():
    fight = church()
    for hp, name in ((140, PHASES[1]), (60, PHASES[2])):
        wound(fight.gear0, 0)
        wound(fight.gear1, 1)
        wound(fight.eileen, 0)
        fight.play().begin()
        assert [unit.hp for unit in fight.battle.guests.living] == [hp, 50, 50, 50, 50]
        assert (phase(fight), fight.eileen.stagger) == (name, 100)
        assert dealt(fight.eileen)[0] == BRAINWASH
    for unit in fight.battle.guests.living:
        wound(unit, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN
