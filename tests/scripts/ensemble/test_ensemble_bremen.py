"""Bremen's heads, and the performance that follows them."""

from boss_fights import STURDY, hands, phase, slot_with, stagger, sturdy
from duels import names, page
from stand_ins import card, dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.ensemble import bremen as b


def band():
    boss = guest(1304011, "Bremen", passives=[1304014], hp=900, speed_dice=4)
    given = [card(b.BAWK, "counter block 1-1")]
    librarians = sturdy(3, page("Cut", "slash 30-30"), **STURDY)
    return stand_ins(boss, guest(50014, "Extra"), librarians=librarians, given=given)


def test_the_heads_lead_in_turn_and_the_rooster_rouses_an_ally():
    fight = band()
    assert [hand[3] for hand in hands(fight, fight.bremen, 2)] == [b.LOUD_NEIGH, b.RARF]
    assert slot_with(fight.begin().bremen, b.BAWK).target.owner is fight.extra
    fight.battle.fight()
    assert fight.extra.statuses.active() == {"strength": 2}


def test_each_stagger_breaks_a_head_and_the_third_begins_the_performance():
    fight, seen = band(), []
    for _ in range(3):
        seen.append(dealt(fight.begin().bremen))
        stagger(fight.bremen)
        fight.play()
    assert seen[1:] == [[b.BARK, b.CROW, b.RARF], [b.CROW, b.BAWK]]
    seen = []
    for hand in hands(fight, fight.bremen, 6):
        stagger(fight.bremen)
        seen.append((b.CHORUS in hand, fight.bremen.hp_resist.slash, len(hand)))
    assert seen == [(False, 4, 4), (True, 4, 4), (False, 8, 4)] * 2
    assert (phase(fight), fight.bremen.staggered) == (b.UNCONTROLLABLE, False)


def test_a_tagged_librarian_copies_the_page_that_it_beats():
    fight = band().begin()
    tagged = slot_with(fight.bremen, b.LOUD_NEIGH).target.owner
    fight.play().play(f"{tagged.name} plays Cut at Bremen.2")
    assert names(tagged.hand) == [b.BARK]


def test_the_band_falls_with_them():
    fight = band().begin()
    wound(fight.bremen, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN
