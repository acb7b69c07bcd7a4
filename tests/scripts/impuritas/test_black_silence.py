"""The Black Silence's five phases, each entered by beating those before it."""

import pytest
from boss_fights import scenes, slot_with, stacks
from duels import ada, bea, page
from real_game import reception, verdict_on
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.scripts.impuritas.black_silence import fragments, haze, mask, memories, soulmates
from ruina_sim.scripts.impuritas.black_silence.cast import BYPRODUCT, IMAGES, LAST_ROLAND, WEAPONS
from ruina_sim.scripts.impuritas.black_silence.reception import FRAGMENTS, BlackSilenceReception

STURDY = {"hp": 9999, "stagger": 9999, "speed_dice": 3, "speed": 9}
DECK = [page("Cut", "slash 20"), page("Guard", "block 20", "block 20")]
DECK += [page("Pull", "block 2"), page("Stab", "pierce 20")]
BONDS = (soulmates.DARK_BOND, soulmates.ASHEN_BOND)
PAGES = {
    page_id
    for script in (
        *(mask.MaskedRoland, haze.HazyRoland, soulmates.LinkedRoland, soulmates.Angelica),
        *(memories.RememberingRoland, fragments.ScatteredRoland),
    )
    for page_id in script.pages
} - {*BONDS, soulmates.HIS_STAND}


def black_silence(phase=1, **fields):
    """The fight, with a phase about to begin. Its guests' dice all roll 2."""
    given = [card(id, "slash 2", "slash 2", "slash 2") for id in PAGES]
    given += [card(id, "counter block 1") for id in BONDS]
    given += [
        card(soulmates.HIS_STAND, *["slash 2"] * 4),
        guest(60006, "Beast", passives=[170103, 170102], hp=500, speed_dice=3),
        guest(60007, "Roland", passives=[170201, 170202], hp=300, stagger=100),
        guest(60107, "Angelica", passives=[170211, 170202], hp=300, stagger=100),
        guest(LAST_ROLAND, "Last", passives=[170301], hp=1000, stagger=500, speed_dice=5),
        *(guest(id, passives=[170320], hp=10) for row in WEAPONS for id in row),
        *(
            guest(id, passives=[170330, 170331 + n], hp=100, speed_dice=2)
            for n, id in enumerate(IMAGES)
        ),
    ]
    fight = stand_ins(
        guest(60005, "Masked", passives=[170001], speed_dice=1),
        script=BlackSilenceReception,
        librarians=[ada(*DECK, **STURDY), bea(**STURDY | {"hp": 5000})],
        given=given,
        **{"numbers": {mask.MaskedRoland.name: {"dice": 5}}} | fields,
    )
    for _ in range(phase - 1):
        for unit in fight.begin().battle.guests.living:
            wound(unit, 0)
        fight.play()
    return fight


def test_the_masked_roland_uses_all_nine_weapons_before_furioso():
    hands = [dealt(fight.masked) for fight in scenes(black_silence(), 4)]
    assert sorted(name for hand in hands[:3] for name in hand[:3]) == list(mask.WORKSHOPS)
    assert (hands[3][0], len(hands[3])) == (mask.FURIOSO, 4)


def test_his_slowest_die_cannot_be_clashed_and_his_third_is_stronger():
    fight = black_silence().begin()
    third, last = fight.masked.slots[2:]
    last.target = last.first_target = fight.ada.slots[0]
    fight.assign(f"Ada plays Guard at {last.name}", f"Ada.2 plays Pull at {third.name}")
    assert [slot.clashing for slot in fight.ada.slots[:2]] == [False, True]
    assert not any(slot.can_clash_with(last) for slot in fight.ada.slots)
    rolls = sorted(roll.value for roll in fight.play().told("rolled", unit="Masked"))
    assert rolls == [2] * 9 + [4] * 3


def test_librarians_are_refreshed_between_phases():
    fight = black_silence().begin()
    wound(fight.masked, 0)
    fight.ada.take_stagger_damage(9999, "the test")
    assert on_field(fight.play()) == ["60006", *[BYPRODUCT] * 4]
    assert (fight.ada.staggered, fight.ada.stagger) == (False, 9999)


@pytest.mark.parametrize(("hp", "then", "standing"), [(400, 300, 5), (300, 300, 3)])
def test_the_beast_hatches_byproducts_for_hp_above_300(hp, then, standing):
    fight = black_silence(2).begin()
    wound(fight.beast, hp)
    for unit in fight.battle.guests.living[1:3]:
        wound(unit, 0)
    assert (len(on_field(fight.play())), fight.beast.hp) == (standing, then)


def test_its_mass_attacks_take_turns_and_its_byproducts_go_with_it():
    fight = black_silence(2)
    firsts = [dealt(each.beast)[0] for each in scenes(fight, 6)]
    assert (firsts[2], firsts[5]) == haze.MASS_ATTACKS
    wound(fight.begin().beast, 0)
    assert on_field(fight.play()) == ["60007", "60107"]


def test_haze_softens_hits_on_the_beast_and_turns_into_ailments():
    fight = black_silence(2).begin()
    fight.ada.statuses.add(haze.HAZE, 5, "the test")
    fight.battle.slot("Beast.1").empty()
    assert fight.play("Ada plays Stab at Beast").beast.hp == 482
    assert sum(fight.begin().ada.statuses.active().values()) == 3
    assert stacks(fight.ada, "suffocating_haze") == 0


def test_the_link_lasts_three_scenes_in_five_and_evens_their_hp():
    fight, seen = black_silence(3), []
    for _ in scenes(fight, 6):
        seen.append((stacks(fight.roland, "soul_link"), len(fight.roland.slots), fight.angelica.hp))
        wound(fight.angelica, min(fight.angelica.hp, 200))
    assert [row[:2] for row in seen] == [(2, 6)] * 3 + [(0, 3)] * 2 + [(2, 6)]
    assert [row[2] for row in seen[2:4]] == [200, 300]


def test_linked_they_hunt_the_weakest_help_each_other_and_cannot_be_staggered():
    fight = black_silence(3).begin()
    targets = [slot.target.owner.name for slot in fight.roland.slots[:4]]
    assert targets == ["Bea", "Bea", "Bea", "Angelica"]
    fight.roland.take_stagger_damage(500, "the test")
    fight.battle.fight()
    assert (fight.roland.stagger, stacks(fight.angelica, "protection")) == (1, 1)
    assert len(fight.told("rolled", unit="Roland")) == 3
    assert len(fight.told("rolled", unit="Angelica")) == 21


@pytest.mark.parametrize(("pulls", "left"), [(True, 0), (False, 1)])
def test_a_presence_and_a_won_clash_break_a_link(pulls, left):
    fight = black_silence(3, numbers={soulmates.Soulmates.name: {"link": 1}}).begin()
    if pulls:
        fight.assign(f"Ada.2 plays Pull at {slot_with(fight.roland, soulmates.DARK_BOND).name}")
    fight.play(f"Ada plays Guard at {slot_with(fight.angelica, soulmates.ASHEN_UNSTABLE).name}")
    her = fight.begin().angelica
    assert (stacks(her, "soul_link"), stacks(her, "paralysis")) == (left, 3 * pulls)
    assert (her.hp_resist is her.key_page.hp_resist) != pulls


def test_without_the_link_roland_hunts_the_marked():
    fight = black_silence(3).wait(3).begin()
    (marked,) = (unit for unit in (fight.ada, fight.bea) if stacks(unit, "dark_mark"))
    assert {slot.target.owner for slot in fight.roland.slots} == {marked}
    assert min(roll.value for roll in fight.play().told("rolled", unit="Roland")) >= 5


def test_whoever_is_left_takes_up_her_weapons():
    fight = black_silence(3).begin()
    wound(fight.angelica, 0)
    roland = fight.play().begin().roland
    assert (roland.stagger, stacks(roland, "haste"), stacks(roland, "soul_link")) == (50, 2, 0)
    assert set(dealt(roland)) < set(soulmates.ALONE)
    fight = black_silence(3).begin()
    wound(fight.roland, 0)
    assert stacks(fight.play().begin().angelica, "fragile") == 3


def test_weapons_left_standing_lengthen_furioso():
    fight = black_silence(4)
    for step, _ in enumerate(scenes(fight, 3)):
        assert on_field(fight) == [LAST_ROLAND, *WEAPONS[step]]
        wound(fight.battle.guests.living[1], 0)
    assert dealt(fight.wait(1).begin().last)[0] == memories.GRAND_FURIOSO
    assert len(fight.play().told("rolled", unit="Last")) == 5 * 3 + 6


@pytest.mark.parametrize("breaks", [True, False])
def test_breaking_a_weapon_gets_past_his_scars(breaks):
    fight = black_silence(4).begin()
    fight.play(*[f"Ada plays Cut at {WEAPONS[0][0]}"] * breaks).begin()
    fight.battle.slot("Last.1").empty()
    fight.play("Ada plays Stab at Last")
    assert fight.last.hp == 979 if breaks else fight.last.hp >= 982


def test_a_stagger_holds_his_cycle_and_ailments_deal_him_half():
    fight = black_silence(4).begin()
    fight.last.take_stagger_damage(500, "the test")
    fight.last.statuses.add(BURN, 10, "the test")
    assert fight.play().last.hp == 995
    assert dealt(fight.play().begin().last) == list(memories.CYCLE[1])


def test_at_40_percent_he_waits_behind_four_images_and_then_screams():
    fight = black_silence(5)
    for _ in scenes(fight, 3):
        assert (fight.battle.guests.phase, fight.last.hp, dealt(fight.last)) == (FRAGMENTS, 400, [])
        assert [unit.max_hp for unit in fight.ada.targets] == [100, 115, 50, 100]
        assert [len(dealt(unit)) for unit in fight.ada.targets][:2] == [2, 3]
        fight.last.statuses.add(BURN, 10, "the test")
    assert (dealt(fight.begin().last)[0], stacks(fight.last, "burn")) == (fragments.SCREAM, 0)
    assert IMAGES[2] not in on_field(fight)
    wound(fight.last, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN


def test_a_new_floor_takes_up_the_phase():
    fight = black_silence(3, reserves=[rs.Floor([rs.Character("Cyd", 9999, 9999, 5, [])])]).begin()
    for unit, hp in ((fight.roland, 120), (fight.ada, 0), (fight.bea, 0)):
        wound(unit, hp)
    assert (on_field(fight.play().begin()), fight.roland.hp) == (["60007", "60107"], 120)


def test_it_plays_from_the_import(base_game):
    assert verdict_on(base_game, 60003).fidelity == "guessed"
    battle = rs.start(reception(base_game, 60003, "overwhelming"), 1, planner="auto")
    assert (battle.play(), battle.guests.phase) == (rs.Outcome.WIN, FRAGMENTS)
