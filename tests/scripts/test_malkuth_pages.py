"""Malkuth's abnormality and E.G.O. pages."""

import pytest
from duels import ada, bars, bea, cyd, page, xan, yul
from picked_pages import (
    CLUB,
    CUT,
    HITS,
    IS_HIT,
    POKE,
    STAB,
    YES,
    cost,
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


def test_ashes_burns_an_attacker_and_may_light_next_scenes_hits():
    fight = lucky(picked(scripted("ScorchedGirl_Atk")), Ada=[3, YES]).play(IS_HIT)
    assert fight.xan.hp == 47
    fight.xan.statuses.clear()
    assert fight.play(HITS).xan.hp == 47 - 5 - 1
    assert fight.play(HITS).xan.hp == 41 - 5


@pytest.mark.parametrize(("hp", "left"), [(10, (0, 200 - 15 - 2)), (11, (11, 195))])
def test_footfalls_blows_up_a_librarian_at_a_fifth_of_their_hp(hp, left):
    team = [ada(CUT), bea()]
    fight = picked(scripted("ScorchedGirl_Walk", "allies"), team, xan(hp=200), hp={"Ada": hp})
    lucky(fight, Ada=[2]).play(HITS)
    assert (fight.ada.hp, fight.xan.hp) == left


def test_matchlight_feeds_the_first_die_of_the_first_two_pages_used():
    double = page("Double", "slash 5", "slash 5")
    fight = picked(scripted("ScorchedGirl_Ashes"), ada(double, STAB, CLUB))
    fight.play("Ada plays Double at Xan", Ada=[6, 5])
    assert fight.xan.hp == 50 - 11 - 1
    fight.play("Ada plays Stab at Xan", Ada=[7]).play("Ada plays Club at Xan", Ada=[5])
    assert has(fight.ada) == {"ember": 2}


def test_matchlight_may_backfire_from_four_ember():
    fight = picked(scripted("ScorchedGirl_Ashes"), guests=xan(hp=500, stagger=500))
    lucky(fight, Ada=[YES])
    assert [fight.play(HITS).ada.hp for _ in range(4)] == [50, 50, 50, 50 - 9]


def test_nostalgic_embrace_grows_likelier_against_the_same_opponent():
    fight = picked(scripted("HappyTeddyBear_Hug"))
    lucky(fight, Ada=[2]).play("Xan plays Poke at Ada", HITS)
    assert fight.xan.stagger == 45
    lucky(fight, Ada=[3]).play("Xan plays Poke at Ada", HITS)
    assert fight.xan.stagger == 45 - 5 - 5


def test_happy_memories_cheapens_every_copy_of_the_costliest_page():
    dear = page("Dear", "slash 1", cost=3)
    cheap = page("Cheap", "slash 1", cost=1)
    fight = picked(scripted("HappyTeddyBear_Memory"), ada(dear, dear, cheap))
    fight.play("Ada plays Dear at Xan").play("Ada plays Cheap at Xan").begin()
    assert (cost(fight.ada, "Dear"), cost(fight.ada, "Cheap")) == ([2, 2], [1])


def test_display_of_affection_helps_only_the_dice_that_meet_another():
    fight = picked(scripted("HappyTeddyBear_Lonely"), ada(page("Cut", "slash 5", "slash 5")))
    assert values(lucky(fight, Ada=[2, 1]).play(IS_HIT, HITS), "Ada") == [7, 4]
    assert values(lucky(fight, Ada=[2, 1]).play(HITS), "Ada") == [3, 4]


def test_the_fairies_care_heals_for_three_scenes():
    fight = picked(scripted("FairyCarnival_Care"), ada(hp=200), hp={"Ada": 10})
    assert [fight.play().ada.hp for _ in range(4)] == [28, 46, 64, 64]


def test_the_fairies_turn_on_a_librarian_who_is_hit_three_times():
    fight = picked(scripted("FairyCarnival_Care"), guests=xan(page("Cut", *["slash 2"] * 3)))
    assert fight.play(IS_HIT).wait(1).ada.hp == 44 - 11


def test_gluttony_feeds_on_those_already_hurt_this_scene():
    double = page("Cut", "slash 5", "slash 5")
    fight = picked(scripted("FairyCarnival_Gluttony"), ada(double), hp={"Ada": 10})
    lucky(fight, Ada=[3, 4]).play(HITS)
    assert (fight.xan.hp, fight.ada.hp) == (50 - 5 - 8, 14)


def test_predation_drains_the_allies():
    team = [ada(), bea(), cyd()]
    fight = picked(scripted("FairyCarnival_QueenAtk"), team, hp={"Ada": 10}).begin()
    assert [unit.hp for unit in fight.ada.allies] == [30, 40, 40]
    assert has(fight.ada) == {"strength": 3, "haste": 3}


def test_spores_burns_and_bleeds_an_attacker(base_game):
    fight = lucky(picked(imported(base_game, "QueenBee_Funga")), Ada=[3, 2]).play(IS_HIT)
    assert (fight.xan.hp, has(fight.xan)) == (47, {"burn": 2, "bleed": 2})


def test_worker_bee_sets_the_others_on_whoever_hurt_the_queen_most():
    fight = picked(scripted("QueenBee_Bee"), [ada(CUT), bea(CUT)], [yul(POKE), xan(CUT)])
    fight.play(IS_HIT, "Yul plays Poke at Ada")
    lucky(fight, Bea=[4]).play(HITS, "Bea plays Cut at Xan")
    assert (fight.xan.hp, has(fight.begin().xan)) == (50 - 5 - 9, {})


def test_loyalty_turns_last_scenes_harm_into_strength_for_all():
    fight = picked(scripted("QueenBee_Loyalty"), [ada(), bea()], xan(page("Cut", "slash 13")))
    fight.play(IS_HIT).begin()
    assert has(fight.ada) == has(fight.bea) == {"strength": 3}
    assert has(fight.play().begin().bea) == {}


def test_vines_bind_an_enemy_for_pierce_dice_until_the_act_ends():
    acts = [rs.Act([xan(hp=7)]), rs.Act([yul()])]
    fight = picked(scripted("SnowWhite_Vine"), ada(STAB), acts=acts).begin()
    assert has(fight.xan) == {"vines": 1, "bind": 6}
    assert values(lucky(fight, Ada=[2]).play("Ada plays Stab at Xan"), "Ada") == [7]
    assert has(fight.begin().yul) == {}


@pytest.mark.parametrize(("bind", "hp"), [(2, 25), (3, 31)])
def test_barrier_of_thorns_heals_only_with_its_greatest_bind(bind, hp):
    fight = picked(scripted("SnowWhite_Thorn"), hp={"Ada": 30})
    lucky(fight, Ada=[6, bind]).play(IS_HIT)
    assert (fight.ada.hp, fight.xan.hp, has(fight.xan)) == (hp, 44, {"bind": bind})


@pytest.mark.parametrize(("hp", "damage"), [(50, 5), (10, 25)])
def test_malice_strikes_every_enemy_once_and_harder_at_low_hp(hp, damage):
    fight = picked(scripted("SnowWhite_malice"), guests=[xan(), yul()], hp={"Ada": hp}).wait(2)
    assert fight.xan.hp == fight.yul.hp == 50 - damage


def test_what_a_picked_page_does_at_a_cue_is_credited_to_the_page():
    fight = picked(scripted("SnowWhite_malice")).begin()
    assert [event.source for event in fight.told("changed", unit="Xan")] == ["SnowWhite_malice"]


def test_fourth_match_flame_burns_every_enemy(base_game):
    fight = ego(base_game, 910001, 10, guests=[xan(), yul()]).play("Ada plays Ego at Xan")
    assert fight.xan.hp == fight.yul.hp == 50 - 10 - 5


def test_the_forgotten_destroys_the_page_that_it_beats(base_game):
    fight = ego(base_game, 910002, 10, guests=xan(page("Cut", "slash 1", "slash 9")))
    assert fight.play(IS_HIT, "Ada plays Ego at Xan").ada.hp == 50


@pytest.mark.parametrize("rolls", [[2, 2, 1], [2] * 6])
def test_wingbeat_heals_and_repeats_until_its_lowest_roll(base_game, rolls):
    fight = ego(base_game, 910003, (1, 2), 3).begin()
    wound(fight.ada, 10)
    assert fight.play("Ada plays Ego at Xan", Ada=[*rolls, 3]).ada.hp == 10 + 3 * len(rolls)


def test_wingbeat_is_not_repeated_by_a_lost_clash(base_game):
    ego(base_game, 910003, (1, 2), 3).play(IS_HIT, "Ada plays Ego at Xan", Ada=[2, 3])


def test_hornet_leaves_its_target_fragile(base_game):
    assert has(ego(base_game, 910004, 10).play("Ada plays Ego at Xan").xan) == {"fragile": 5}


def test_green_stem_strikes_every_enemy_with_each_die(base_game):
    fight = ego(base_game, 910005, 1, 2, 3, guests=[xan(), yul()]).play("Ada plays Ego at Xan")
    assert bars(fight.xan) == bars(fight.yul) == (44, 44)


def test_matchlight_lights_two_other_pages_in_a_new_act():
    acts = [rs.Act([xan()]), rs.Act([yul()])]
    fight = picked(scripted("ScorchedGirl_Ashes"), ada(CUT, STAB), acts=acts).play(HITS).play(HITS)
    wound(fight.xan, 0)
    assert has(fight.play().play("Ada plays Stab at Yul").ada) == {"ember": 1}


def test_happy_memories_discount_ends_with_the_act():
    dear, acts = page("Dear", "slash 5", cost=3), [rs.Act([xan(hp=5)]), rs.Act([yul()])]
    fight = picked(scripted("HappyTeddyBear_Memory"), ada(dear), acts=acts)
    assert cost(fight.play("Ada plays Dear at Xan").begin().ada, "Dear") == [3]
