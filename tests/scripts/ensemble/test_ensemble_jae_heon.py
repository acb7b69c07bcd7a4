"""Jae-heon's strings, and the puppets that hang on them."""

from boss_fights import STURDY, aims, slot_with, sturdy
from duels import page
from stand_ins import card, dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import PROTECTION
from ruina_sim.scripts.ensemble import jae_heon as j


def theatre():
    boss = guest(1307011, "Jae", passives=[1307011], hp=900, stagger=900)
    puppets = [
        guest(kind.id, name, passives=[1307001, kind.id], hp=80)
        for kind, name in zip(j.PUPPETS, ("Plain", "Nimble", "Weighty", "Angelica"), strict=True)
    ]
    given = [card(j.PLAIN.control, "counter blunt 1-1")]
    return stand_ins(
        boss, *puppets, librarians=sturdy(3, page("Cut", "slash 9-9"), **STURDY), given=given
    )


def strings(fight):
    return [unit.statuses.count(j.STRINGS) for unit in fight.battle.guests.living[1:]]


def test_one_puppet_a_scene_gets_strings_and_the_mass_attack_adds_to_all():
    fight, seen = theatre(), []
    for _ in range(6):
        seen.append(strings(fight.begin()))
        fight.play()
    assert seen == [[2, 0, 0, 0], [2, 2, 0, 0], [2, 2, 2, 0], [2] * 4, [2] * 4, [3] * 4]


def test_strings_bring_a_die_that_goes_for_the_librarian_with_least_hp():
    fight = theatre().begin()
    wound(fight.bea, 900)
    angelica = fight.wait(3).begin().angelica
    assert (len(angelica.slots), dealt(angelica)) == (2, [j.ANGELICA.puppetry])
    assert aims(angelica) + aims(fight.plain) == ["Bea", "Bea"]
    assert {"strength", "endurance", "haste"} <= set(angelica.statuses.active())


def test_beating_a_puppets_die_cuts_a_string():
    fight = theatre().begin()
    slot = slot_with(fight.jae, j.PLAIN.control)
    fight.play(f"Ada plays Cut at {slot.name}")
    assert (strings(fight)[0], fight.plain.hp) == (1, 72)


def test_only_a_puppet_on_strings_rises_and_still_protects_him():
    fight, seen = theatre().begin(), []
    wound(fight.plain, 0)
    wound(fight.angelica, 0)
    for _ in range(3):
        fight.play().begin()
        seen.append((fight.plain.hp, fight.angelica.hp, fight.jae.statuses.count(PROTECTION)))
    assert seen == [(0, 0, 3), (0, 0, 3), (40, 0, 3)]


def test_the_puppets_fall_with_him():
    fight = theatre().begin()
    wound(fight.jae, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN
