"""Oswald's Stupefaction, and what wears him down."""

import pytest
from boss_fights import STURDY, aims, hands, stagger
from duels import ada, bea, cyd, page
from stand_ins import card, dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.ensemble import oswald as o

DECK = [page("Cut", "slash 20-20"), page("Guard", "block 21-21")] * 2


def circus(*others):
    boss = guest(o.OSWALD, "Oswald", passives=[1305011], hp=900, stagger=400, speed_dice=3)
    knife = guest(1305021, "Knife", passives=[1305021, 1305022], speed_dice=2)
    librarians = [ada(*DECK, **STURDY), bea(*DECK, hp=4000, stagger=1000), *others]
    given = [card(o.FUN, "slash 1-1")]
    return stand_ins(boss, knife, librarians=librarians, given=given)


def test_he_stupefies_twice_and_then_uses_his_mass_attack():
    fight = circus()
    first = [hand[0] for hand in hands(fight, fight.oswald, 10)]
    assert [n for n, page in enumerate(first, 1) if page == o.WE_NEED_YOU] == [2, 6, 10]
    assert [n for n, page in enumerate(first, 1) if page == o.CLIMAX] == [9]


def test_the_librarian_with_most_hp_turns_on_the_others_for_two_scenes():
    fight = circus().wait(2)
    for _ in range(2):
        assert (aims(fight.begin().bea), fight.bea.staggered) == (["Ada"], False)
        assert fight.bea.statuses.count(o.STUPEFIED) > 0
        fight.play("Ada plays Cut at Bea")
    assert dealt(fight.begin().bea) == []


def test_the_others_may_attack_only_that_librarian():
    fight = circus(cyd(**STURDY)).wait(2).begin()
    with pytest.raises(rs.IllegalPlayError, match="its own side"):
        fight.assign("Ada plays Cut at Cyd")
    assert aims(fight.assign("Ada plays Cut at Bea").ada) == ["Bea"]


def test_staggering_that_librarian_frees_it_and_hurts_oswald():
    fight = circus().wait(2).begin()
    stagger(fight.bea)
    fight.play().begin()
    assert (fight.oswald.stagger, fight.bea.staggered, dealt(fight.bea)) == (340, False, [])


def test_stupefying_the_last_librarian_loses_the_reception():
    fight = circus().begin()
    wound(fight.ada, 0)
    assert fight.wait(3).battle.outcome is rs.Outcome.LOSS


def test_he_takes_half_from_attacks_and_blocks_and_all_of_an_assistants_fall():
    for page_name in ("Cut", "Guard"):
        fight = circus().begin()
        fight.play(f"Ada plays {page_name} at Oswald.2")
        assert fight.oswald.stagger == 390
    wound(fight.begin().knife, 0)
    assert fight.play().oswald.stagger == 350


@pytest.mark.parametrize(
    ("trick", "dice", "gained", "light"),
    [
        (o.POW, 3, {"haste": 1, "endurance": 1}, 0),
        (o.CATCH, 1, {"strength": 1}, 0),
        (o.SOMERSAULT, 3, {}, 2),
    ],
)
def test_beating_a_trick_is_rewarded(trick, dice, gained, light):
    clown = guest(1, "Clown", [card(trick, *["slash 1-1"] * dice)], **STURDY)
    librarian = ada(page("Flurry", *["slash 9-9"] * 3, cost=3))
    fight = stand_ins(clown, librarians=librarian)
    fight.assign(f"Clown plays {trick} at Ada", "Ada plays Flurry at Clown").battle.fight()
    assert (fight.ada.statuses.upcoming(), fight.ada.light) == (gained, light)
