"""Pluto's contracts, his Shades and his hexes."""

import pytest
from boss_fights import STURDY, aims, hands, phase, stagger, sturdy
from duels import ada, bea, names, page
from stand_ins import card, dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.scripts.ensemble import pluto as p


def promise():
    boss = guest(1309011, "Pluto", passives=[1309011], hp=200, stagger=400)
    quick = rs.Passive("Quick", "[Scene Start] Gain 7 Protection")
    tough = {"hp": 3000, "stagger": 1500, "hp_resist": rs.Resistances.all("endured")}
    librarians = [
        ada(page("Guard", "block 30-30"), **STURDY),
        bea(*[page("Hers", "slash 2-2")] * 3, passives=[quick], **tough),
    ]
    given = [
        guest(p.SHADE, "Shade", speed_dice=2),
        card(p.DELUGE, *["pierce 1-1"] * 3, range="mass individual"),
    ]
    return stand_ins(boss, librarians=librarians, given=given)


def exposed():
    fight = promise().wait(1).begin()
    wound(fight.battle.guests.living[1], 0)
    assert phase(fight.play()) == p.INTERESTING
    return fight


def test_each_librarian_holds_the_counterpart_of_its_contract_every_scene():
    fight = promise().begin()
    offered = {slot.target.owner: slot.card.name for slot in fight.pluto.slots if slot.card}
    assert len(offered) == 2
    for _ in range(2):
        fight.play().begin()
        for unit, offer in offered.items():
            held = [name for name in names(unit.hand) if name in p.COUNTERPARTS]
            assert held == [p.COUNTERPARTS[p.OFFERS.index(offer)]]


def test_a_shade_copies_each_assistant():
    fight = promise().wait(1).begin()
    _, shade = fight.battle.guests.living
    assert (shade.hp, shade.stagger, shade.hp_resist.slash) == (3000, 1500, 2)
    assert (names(shade.hand), shade.statuses.active()) == (["Hers"] * 3, {"protection": 7})


def test_the_barrier_keeps_off_ailments_and_blocks_until_the_shades_fall():
    for fight, is_hurt in ((promise(), False), (exposed(), True)):
        fight.begin().pluto.statuses.add(BURN, 3, "the test")
        fight.play("Ada plays Guard at Pluto")
        assert (fight.pluto.hp < 200, fight.pluto.stagger < 400) == (is_hurt, is_hurt)


def test_he_seals_a_librarian_calls_its_shade_and_swaps_their_hp():
    fight = exposed().wait(1).begin()
    (sealed,) = [unit for unit in fight.battle.librarians.living if not unit.can_act]
    assert dealt(fight.pluto)[0] == p.CALL
    _, shade = fight.play().begin().battle.guests.living
    assert set(dealt(shade)) <= set(p.SHADOW_IMAGES)
    wound(shade, 7)
    fight.play().begin()
    assert (sealed.hp, shade.hp > 100, dealt(shade)[0]) == (7, True, p.REAL_ONE)
    stagger(sealed)
    for slot in (*fight.pluto.slots, *shade.slots):
        slot.empty()
    assert fight.play().battle.librarians.living.count(sealed) == 1
    assert sealed.statuses.count(p.SEALED_IN) == 0


def test_the_others_may_attack_only_the_sealed_librarian():
    boss = guest(1309011, "Pluto", passives=[1309011])
    fight = stand_ins(boss, librarians=sturdy(3, page("Cut", "slash 2-2"), **STURDY))
    fight.bea.statuses.add(p.SEALED_IN, 1, "the test")
    with pytest.raises(rs.IllegalPlayError, match="its own side"):
        fight.begin().assign("Ada plays Cut at Cyd")
    assert aims(fight.assign("Ada plays Cut at Bea").ada) == ["Bea"]


def test_his_mass_attack_comes_every_fifth_scene_and_his_fall_wins():
    fight = exposed()
    assert [p.DELUGE in hand for hand in hands(fight, fight.pluto, 5)] == [False] * 4 + [True]
    wound(fight.begin().pluto, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_each_die_of_the_mass_attack_that_fails_to_hurt_costs_him_stagger_resist():
    fight = exposed().wait(4).begin()
    for slot in fight.pluto.slots[1:]:
        slot.empty()
    fight.play()  # Bea endures all three dice, and Ada none.
    assert fight.pluto.stagger == 400 - 3 * 5


@pytest.mark.parametrize(("id", "die"), [(703925, 1), (703921, 2), (703926, 3)])
def test_a_shadow_image_notes_only_the_page_that_beats_its_marked_die(id, die):
    image = card(id, *["slash 5"] * 3, name="Image")
    for won in (1, 2, 3):
        answer = page("Answer", *(f"slash {9 if n == won else 1}" for n in (1, 2, 3)))
        fight = stand_ins(guest(1, "Xan", deck=[image]), librarians=[ada(answer)])
        fight.play("Xan plays Image at Ada", "Ada plays Answer at Xan")
        assert ("copied" in fight.xan.memory) == (won == die)
