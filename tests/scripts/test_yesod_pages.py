"""Yesod's abnormality and E.G.O. pages."""

import pytest
from duels import ada, bars, bea, page, xan, yul
from picked_pages import (
    CLUB,
    CUT,
    HITS,
    IS_HIT,
    STAB,
    YES,
    ego,
    has,
    imported,
    lucky,
    picked,
    scripted,
    values,
)
from stand_ins import wound

import ruina_sim as rs


def test_metallic_ringing_hampers_those_hit_by_blunt_dice(base_game):
    fight = picked(imported(base_game, "ForsakenMurderer_Metal"), ada(CUT, CLUB))
    assert has(fight.play(HITS).xan) == {}
    assert has(fight.play("Ada plays Club at Xan").xan) == {"bind": 1, "paralysis": 1}


def test_chained_wrath_trades_speed_for_blunt_power(base_game):
    fight = picked(imported(base_game, "ForsakenMurderer_Tie"), ada(CLUB)).begin()
    assert fight.speeds("Ada") == [1]
    assert values(lucky(fight, Ada=[3]).play("Ada plays Club at Xan"), "Ada") == [8]


@pytest.mark.parametrize("roll", [4, 8])
def test_violence_widens_every_die(base_game, roll):
    fight = picked(imported(base_game, "ForsakenMurderer_Violence"))
    assert fight.play(HITS, Ada=[roll]).xan.hp == 50 - roll


def test_recharge_rewards_full_light(base_game):
    fight = lucky(picked(imported(base_game, "LittleHelper_Rest")), Ada=[2, 7]).begin()
    assert (fight.speeds("Ada"), fight.play(HITS).xan.hp) == ([7], 50 - 12)


def test_pattern_recognition_rewards_every_third_win(base_game):
    three = page("Cut", *["slash 5"] * 3)
    fight = picked(
        imported(base_game, "LittleHelper_Pattern"), ada(three), xan(page("Cut", *["slash 1"] * 3))
    ).begin()
    fight.ada.light = 0
    lucky(fight, Ada=[2]).assign(IS_HIT, HITS).battle.fight()
    assert (fight.ada.light, has(fight.ada)) == (1, {"haste": 2})


def test_clean_turns_a_lead_in_speed_into_power(base_game):
    assert values(picked(imported(base_game, "LittleHelper_Clean")).play(HITS), "Ada") == [7]


def test_music_makes_the_hits_of_both_sides_worse():
    fight = picked(scripted("SingingMachine_Music", "everyone"))
    assert bars(lucky(fight, Xan=[4], Ada=[8]).play(IS_HIT).ada) == (41, 37)
    assert bars(lucky(fight, Ada=[6], Xan=[5]).play(HITS).xan) == (39, 40)


def test_music_heals_a_librarian_for_a_kill_and_never_a_guest():
    music = scripted("SingingMachine_Music", "everyone")
    low = {"Ada": 10, "Bea": 1, "Xan": 1, "Yul": 10}
    fight = picked(music, [ada(CUT), bea()], [xan(), yul(CUT)], hp=low, stagger={"Ada": 10})
    fight.play(HITS, "Yul plays Cut at Bea")
    assert (bars(fight.ada), fight.yul.hp) == ((25, 25), 10)


def test_rhythm_gives_strength_and_costs_stagger_resist():
    fight = picked(scripted("SingingMachine_Rhythm")).begin()
    assert has(fight.ada) == {"rhythm": 1, "strength": 1}
    assert bars(lucky(fight, Ada=[4]).play(IS_HIT).ada) == (45, 41)


def test_rhythm_spreads_by_hits_for_one_scene():
    flurry = page("Cut", *["slash 1"] * 8)
    fight = lucky(picked(scripted("SingingMachine_Rhythm"), ada(flurry)), Ada=[YES] * 8)
    assert has(fight.play(HITS).begin().xan)["strength"] == 1
    assert has(fight.wait(8).begin().xan) == {}


def test_musical_addiction_helps_attacks_and_ruins_defense():
    fight = picked(scripted("SingingMachine_Atk"), ada(page("Cut", "block 7-9", "slash 5")))
    assert values(lucky(fight, Ada=[3]).play(IS_HIT, HITS), "Ada") == [1, 8]


def test_eternal_rest_hurts_only_the_weakest_enemy_more():
    fight = picked(scripted("Butterfly_White"), guests=[xan(), yul()], hp={"Xan": 30})
    lucky(fight, Ada=[7, 2]).play("Ada plays Cut at Yul").play(HITS)
    assert (bars(fight.yul), bars(fight.xan)) == ((45, 45), (18, 43))


def test_lament_thrives_on_ailments(base_game):
    fight = picked(imported(base_game, "Butterfly_Fly"))
    for unit in (fight.ada, fight.xan):
        unit.statuses.add(rs.statuses.BIND, 1, "the test")
    assert lucky(fight, Ada=[2, 4]).play(HITS).xan.hp == 50 - 5 - 2 - 4


def test_coffin_seals_two_speed_dice_at_most_of_a_wounded_enemy(base_game):
    three = page("Cut", *["slash 1"] * 3)
    fight = picked(imported(base_game, "Butterfly_Casket"), ada(three), hp={"Xan": 29})
    assert has(fight.play(HITS).xan) == {}
    assert has(fight.play(HITS).xan) == {"sealed": 2}


def test_request_marks_one_enemy_whose_death_refills_stagger_resist():
    fight = picked(scripted("Matan_Request"), guests=[xan(hp=14), yul()], stagger={"Ada": 1})
    fight.play(HITS).play("Ada plays Cut at Yul")
    assert (has(fight.xan), has(fight.yul)) == ({"requested_target": 1}, {})
    lucky(fight, Ada=[4]).play(HITS)
    assert (fight.xan.alive, fight.ada.stagger) == (False, 50)


def test_the_seventh_bullet_hurts_even_when_it_does_not_win():
    fight = picked(scripted("Matan_Seven"))
    assert fight.play(IS_HIT, HITS).xan.hp == 45
    assert lucky(fight, Ada=[7]).play(HITS).xan.hp == 45 - 12


def test_only_the_seventh_bullet_goes_astray():
    fight = picked(scripted("Matan_Seven"), [ada(CUT), *[bea(hp=99)] * 4], xan(hp=999, stagger=999))
    astray = []
    for number in range(1, 15):
        before = fight.xan.hp
        astray += [number] * (fight.play(HITS).xan.hp == before)
    assert astray
    assert set(astray) <= {7, 14}
    assert any(ally.hp < 99 for ally in fight.ada.allies[1:])


def test_dark_flame_overturns_resistances_even_after_its_holder_dies():
    tough = rs.Resistances("endured", "ineffective", "immune")
    team = [ada(), bea(STAB, stagger_resist=tough)]
    fight = picked(scripted("Matan_Flame"), team, xan(CUT, hp_resist=tough))
    assert has(lucky(fight, Ada=[2, 4]).begin().ada) == {"haste": 2, "strength": 4}
    wound(fight.ada, 0)
    fight.play().play("Bea plays Stab at Xan").play("Xan plays Cut at Bea")
    assert (fight.xan.hp, fight.bea.stagger, fight.xan.hp_resist.blunt) == (40, 43, 0)


def test_regret_takes_shares_of_the_stagger_resist_that_is_left(base_game):
    fight = ego(base_game, 910011, 1, 1, 1, guests=xan(stagger=101))
    assert fight.play("Ada plays Ego at Xan").xan.stagger == 40


def test_grinder_bleeds_every_enemy(base_game):
    fight = ego(base_game, 910012, 1, 1, 1, guests=[xan(), yul()]).play("Ada plays Ego at Xan")
    assert has(fight.xan) == has(fight.yul) == {"bleed": 6}


def test_harmony_repeats_and_spurs_an_ally_with_each_hit(base_game):
    fight = ego(base_game, 910013, (1, 2), (1, 2), 5, guests=[xan(hp=12), yul()])
    fight.play("Ada plays Ego at Xan", Ada=[2, 2, 2, 1, 5])
    assert (fight.ada.stagger, has(fight.ada)) == (50 - 5 * 3, {"strength": 5 + 2})


def test_solemn_lament_hits_eight_times_and_adds_to_either_bar(base_game):
    fight = ego(base_game, 910014, 1).play("Ada plays Ego at Xan", Ada=[1] * 8)
    assert sum(bars(fight.xan)) == 100 - 8 * (2 + 3)
    assert max(bars(fight.xan)) < 42


def test_magic_bullet_swaps_the_deck_for_three_scenes(base_game):
    fight = ego(base_game, 910015, 1, deck=[CUT]).play("Ada plays Ego at Xan")
    decks = []
    for _ in range(4):
        decks.append({card.page.id for card in fight.begin().ada.piles.owned()})
        fight.play()
    assert decks == [{"920002", "920003", "920004", "920005"}] * 3 + [{"910015", None}]


def test_the_seventh_bullet_hurts_when_it_loses():
    fight = picked(scripted("Matan_Seven"), guests=xan(page("Cut", "slash 9")))
    assert fight.play(IS_HIT, HITS).xan.hp == 45


def test_harmony_repeats_its_first_two_dice_until_they_roll_lowest(base_game):
    fight = ego(base_game, 910013, (1, 2), (1, 2), 5)
    fight.play("Ada plays Ego at Xan", Ada=[2, 1, 2, 1, 5])
    assert fight.xan.hp == 50 - 11
