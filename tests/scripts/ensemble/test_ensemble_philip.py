"""Philip's three phases, his heat and his children."""

from boss_fights import STURDY, hands, phase, stagger, sturdy
from duels import page
from stand_ins import dealt, guest, on_field, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.scripts.ensemble import philip as p


def crying(**fields):
    boss = guest(1301011, "Philip", passives=[1301011], hp=1000, stagger=500)
    child = guest(p.CHILD, "Child", passives=[1301021], speed_dice=2)
    return stand_ins(
        boss, librarians=sturdy(3, page("Cut", "slash 20-20"), **STURDY), given=[child], **fields
    )


def next_phase(fight):
    stagger(fight.begin().philip)
    return fight.play()


def test_only_a_stagger_takes_him_past_each_hp_floor():
    fight, seen = crying(), []
    for _ in range(2):
        wound(fight.begin().philip, 0)
        seen.append((phase(fight.play()), fight.philip.hp))
        fight.philip.statuses.add(BURN, 5, "the test")
        next_phase(fight)
        assert (fight.philip.staggered, fight.philip.statuses.count(BURN)) == (False, 0)
    assert seen == [(p.CRACKLING.name, 600), (p.SIZZLING.name, 300)]
    assert (dealt(fight.begin().philip)[0], on_field(fight)) == (p.DESPERATION, ["1301011"])
    wound(fight.philip, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_his_first_cycle_repeats():
    fight = crying()
    assert list(hands(fight, fight.philip, 6)) == [list(row) for row in p.CRACKLING.rows] * 2


def test_fifteen_burn_makes_him_easier_to_stagger_and_burns_his_attacker():
    for burn, lost, burns in ((14, 20, False), (15, 30, True)):
        fight = crying()
        fight.philip.statuses.add(BURN, burn, "the test")
        for slot in fight.begin().philip.slots:
            slot.empty()
        fight.play("Ada plays Cut at Philip")
        assert (500 - fight.philip.stagger, fight.ada.hp < 2000) == (lost, burns)


def test_he_loses_power_for_every_child_so_far_in_the_scene_after_one_falls():
    fight, seen = next_phase(crying()).begin(), []
    assert on_field(fight).count(p.CHILD) == 2
    for child in (*fight.battle.guests.living[1:], None):
        if child:
            wound(child, 0)
        seen.append(fight.play().begin().philip.statuses.count(p.VANISHED_MIND))
    assert (seen, on_field(fight).count(p.CHILD)) == ([1, 2, 0], 2)


def test_a_child_grows_strong_takes_half_from_burn_and_overheats():
    fight = next_phase(crying()).begin()
    child = fight.battle.guests.living[1]
    assert (dealt(child), child.statuses.active()) == ([p.MURMUR] * 2, {})
    child.statuses.add(BURN, 24, "the test")
    fight.play().begin()
    assert (child.hp, dealt(child)) == (38, [p.VICTIMIZE, p.WING_STROKE])
    assert {"strength": 1, "endurance": 1, "fragile": 3}.items() <= child.statuses.active().items()


def test_he_starts_with_four_of_his_pages_and_ends_with_a_mass_attack_every_fourth_scene():
    fight = crying()
    first = {page for hand in hands(fight, fight.philip, 3) for page in hand}
    assert first == {p.EVENTIDE, p.EMOTIONS, p.STIGMATIZE, p.RESOLUTION}
    last = hands(next_phase(next_phase(fight)), fight.philip, 5)
    assert [p.DESPERATION in hand for hand in last] == [True, False, False, False, True]
