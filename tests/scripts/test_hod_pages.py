"""Hod's abnormality and E.G.O. pages."""

import pytest
from duels import ada, bars, bea, coins, names, page, xan, yul
from picked_pages import (
    CUT,
    GUARD,
    HITS,
    IS_HIT,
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


def test_look_of_the_day_shows_one_face_for_a_whole_scene():
    fight = picked(scripted("ShyLookToday_Face"), ada(page("Cut", "slash 5", "slash 5")))
    lucky(fight, Ada=[2, -2])
    assert [values(fight.play(HITS), "Ada") for _ in range(2)] == [[7, 7], [3, 3]]


@pytest.mark.parametrize(("reach", "stagger"), [("melee", 50 - 5 - 6), ("ranged", 50)])
def test_social_distancing_punishes_a_blocked_attacker_who_is_in_reach(reach, stagger):
    guest = xan(page("Cut", "slash 2", range=reach))
    fight = lucky(picked(scripted("ShyLookToday_Shy"), ada(GUARD), guest), Ada=[2, 6])
    assert fight.play(IS_HIT, "Ada plays Guard at Xan").xan.stagger == stagger


def test_shyness_counts_the_defensive_dice_of_the_page(base_game):
    wall = page("Cut", "block 5", "evade 5")
    fight = picked(imported(base_game, "ShyLookToday_Normalface"), ada(wall))
    assert values(fight.play(IS_HIT, HITS), "Ada") == [7, 5]


def test_glitter_draws_an_allured_enemy_to_the_librarian():
    fight = lucky(picked(scripted("RedShoes_Kirakira"), [ada(CUT), bea()]), Ada=[YES], Xan=[4])
    fight.play("Xan plays Cut at Bea")
    assert (fight.ada.hp, fight.bea.hp) == (41, 50)
    assert values(lucky(fight, Ada=[YES, 2]).play(IS_HIT, HITS), "Ada") == [7]
    assert lucky(fight, Ada=[2]).play("Xan plays Cut at Bea").bea.hp == 45


def test_glitter_adds_power_to_a_one_sided_attack_on_the_allured():
    fight = lucky(picked(scripted("RedShoes_Kirakira")), Ada=[YES, 2])
    assert values(fight.play(HITS), "Ada") == [7]


def test_obsession_doubles_the_bleed_of_both_sides(base_game):
    gash = page("Cut", "slash 1 [On Hit] Inflict 2 Bleed next Scene")
    fight = picked(imported(base_game, "RedShoes_Desire"), ada(gash), xan(gash))
    assert has(fight.play(IS_HIT).ada) == {"bleed": 4}
    assert has(fight.play(HITS).xan) == {"bleed": 4}


def test_axe_strengthens_slashes_and_punishes_one_that_ties():
    fight = picked(scripted("RedShoes_Cut"), guests=xan(page("Cut", "slash 8")))
    assert bars(lucky(fight, Ada=[3, 4]).play(IS_HIT, HITS).ada) == (50, 46)


def test_cocoon_needs_the_highest_roll(base_game):
    fight = picked(imported(base_game, "SpiderBud_Cocoon"), ada(page("Cut", "slash 1-3")))
    assert has(fight.play(HITS, Ada=[2]).xan) == {}
    assert set(has(fight.play(HITS, Ada=[3]).xan)) == {"paralysis", "bind", "fragile"}


def test_meal_feeds_all_on_an_enemy_who_was_staggered_already(base_game):
    meal, low = imported(base_game, "SpiderBud_BabyAtk"), {"Ada": 10, "Bea": 10}
    fight = picked(meal, [ada(CUT), bea()], hp=low, stagger={"Xan": 1})
    assert fight.play(HITS).bea.hp == 10
    assert all(12 <= unit.hp <= 14 for unit in fight.play(HITS).ada.allies)


def test_alertness_weakens_opposing_dice_and_may_hamper_the_loser():
    fight = picked(scripted("SpiderBud_Dinner"))
    seen = [has(fight.play(IS_HIT, HITS).xan) for _ in range(6)]
    assert values(fight, "Xan") == [4]
    assert {"bind": 1, "fragile": 1} in seen
    assert {} in seen


def test_a_surprise_gift_goes_off_only_in_a_clash_with_someone_else():
    fight = lucky(picked(scripted("Laetitia_Present"), [ada(CUT), bea(CUT)]), Xan=[YES, 6])
    assert fight.play(IS_HIT, HITS).play(IS_HIT, HITS).xan.hp == 50
    fight.play("Xan plays Cut at Bea", "Bea plays Cut at Xan")
    assert (fight.xan.hp, has(fight.xan)) == (44, {"giftee": 1, "bleed": 2})


def test_a_friend_strengthens_its_page_once():
    fight = lucky(picked(scripted("Laetitia_Friend")), Ada=[4])
    assert values(fight.play(HITS), "Ada") == [9]
    assert values(fight.play(HITS), "Ada") == [5]


def test_a_friend_left_waiting_takes_its_page_away():
    fight = lucky(picked(scripted("Laetitia_Friend")), Ada=[7]).wait(1)
    assert (fight.ada.hp, names(fight.ada.hand)) == (50, ["Cut"])
    assert (fight.wait(1).ada.hp, names(fight.ada.piles.exhausted)) == (43, ["Cut"])


@pytest.mark.parametrize(
    ("luck", "first", "hp", "earned"), [([YES], 9, 50, (1, 0)), ([2, 4], 3, 46, (0, 1))]
)
def test_funny_prank_sends_the_first_die_to_an_extreme(luck, first, hp, earned):
    fight = picked(scripted("Laetitia_HeartGift"), ada(page("Cut", "slash 3-9", "slash 3-9")))
    lucky(fight, Ada=luck).battle.rig("Ada", [5, 5])
    assert values(fight.play(HITS), "Ada") == [first, 5]
    assert (fight.ada.hp, coins(fight.ada)) == (hp, earned)


def test_gooey_waste_hampers_every_enemy_twice_a_scene(base_game):
    guests = [xan(page("Cut", *["slash 1"] * 3)), yul()]
    three = ada(page("Cut", *["slash 5"] * 3))
    fight = picked(imported(base_game, "BlackSwan_Feather"), three, guests).play(IS_HIT, HITS)
    assert has(fight.yul) == {"bind": 2, "fragile": 2, "bleed": 2, "paralysis": 2}


def test_the_parasol_gives_speed_and_may_turn_a_hit_back():
    fight = lucky(picked(scripted("BlackSwan_Umbrella")), Ada=[3, YES]).begin()
    assert fight.speeds("Ada") == [8]
    assert (bars(fight.play(IS_HIT).ada), fight.xan.stagger) == ((50, 45), 40)
    assert lucky(fight, Ada=[3, 4]).play(IS_HIT).ada.hp == 45


def test_loving_family_protects_less_each_scene():
    fight, protection = picked(scripted("BlackSwan_Family")), []
    for _ in range(8):
        protection.append(has(fight.begin().ada).get("protection", 0))
        fight.play()
    assert protection == [6, 5, 4, 3, 2, 1, 0, 0]


def test_todays_expression_punishes_the_enemy_that_its_block_staggers(base_game):
    fight = ego(base_game, 910016, 20, 1, 1, guests=xan(CUT, stagger=5))
    assert fight.play(IS_HIT, "Ada plays Ego at Xan").xan.hp == 50 - 2 * 11


def test_sanguine_desire_keeps_bleed_from_wearing_down_and_feeds_on_it(base_game):
    fight = ego(base_game, 910017, 1, 1, 1, guests=xan(page("Cut", "slash 1", "slash 1"))).begin()
    fight.xan.statuses.add(rs.statuses.BLEED, 9, "the test")
    assert fight.play(IS_HIT, "Ada plays Ego at Xan").xan.hp == 50 - 9 - 9 - 19


def test_red_eyes_hampers_its_target(base_game):
    fight = ego(base_game, 910018, 1, 1).play("Ada plays Ego at Xan")
    assert has(fight.xan) == {"bind": 3, "feeble": 3, "disarm": 3}


def test_laetitia_gives_every_enemy_a_gift(base_game):
    fight = ego(base_game, 910019, 1, guests=[xan(), yul()]).play("Ada plays Ego at Xan")
    assert [card.page.id for unit in fight.ada.enemies for card in unit.hand] == ["910117"] * 2


def test_black_swan_drains_every_enemys_light(base_game):
    fight = ego(base_game, 910020, 1, 1, guests=[xan(), yul()]).play("Ada plays Ego at Xan").begin()
    assert fight.xan.light == fight.yul.light == 1


def test_axe_punishes_a_slash_that_loses():
    fight = picked(scripted("RedShoes_Cut"), guests=xan(page("Cut", "slash 9")))
    assert bars(lucky(fight, Ada=[3, 4]).play(IS_HIT, HITS).ada) == (41, 50 - 9 - 4)


def test_a_friend_waits_two_whole_scenes_in_a_new_act():
    fight = picked(scripted("Laetitia_Friend"), acts=[rs.Act([xan()]), rs.Act([yul()])])
    wound(fight.begin().xan, 0)
    assert names(fight.wait(2).ada.hand) == ["Cut"]
