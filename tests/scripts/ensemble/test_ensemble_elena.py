"""Elena, and the Vermilion Cross who feeds on her and hides her."""

import pytest
from boss_fights import STURDY, slot_with, sturdy
from duels import page
from stand_ins import card, dealt, guest, stand_ins, wound

from ruina_sim.scripts.ensemble import elena as e


def night():
    elena = guest(e.ELENA, "Elena", passives=[1308011], hp=900, stagger=900)
    cross = guest(e.CROSS, "Cross", passives=[1308021], hp=900, stagger=900, speed=5)
    given = [
        card(e.CIRCULATION, "counter block 1-1"),
        card(e.OBSTRUCT, *["counter block 1-1"] * 3),
        card(e.RAMPAGE, "blunt 500-500"),
    ]
    librarians = sturdy(3, page("Flurry", *["slash 9-9"] * 3), **STURDY)
    return stand_ins(elena, cross, librarians=librarians, given=given)


@pytest.mark.parametrize(("redirects", "gained"), [(False, 3), (True, 0)])
def test_circulation_feeds_the_cross_unless_it_is_redirected(redirects, gained):
    fight = night().begin()
    if redirects:
        fight.assign(f"Ada plays Flurry at {slot_with(fight.elena, e.CIRCULATION).name}")
    fight.battle.fight()
    assert fight.cross.statuses.active().get("strength", 0) == gained


@pytest.mark.parametrize(("attacks", "targets"), [(False, 1), (True, 2)])
def test_elena_hides_unless_the_dice_of_obstruct_are_used_up(attacks, targets):
    fight = night().wait(1).begin()
    if attacks:
        fight.assign(f"Ada plays Flurry at {slot_with(fight.cross, e.OBSTRUCT).name}")
    assert len(fight.play().begin().ada.targets) == targets
    assert len(fight.play().begin().ada.targets) == 2


def test_the_rampage_slows_him_and_goes_through_every_librarian():
    fight = night().wait(2).begin()
    assert fight.speeds("Cross") == [2] * 4
    assert [unit.hp // 500 for unit in fight.play().battle.librarians.living] == [2, 2, 2]


def test_each_drops_the_page_that_needs_the_other():
    for fallen, scenes, unwanted in (("Cross", 2, e.CIRCULATION), ("Elena", 1, e.OBSTRUCT)):
        fight = night().begin()
        wound(fight.battle.unit(fallen), 0)
        (left,) = fight.wait(scenes).begin().battle.guests.living
        assert dealt(left)
        assert unwanted not in dealt(left)
