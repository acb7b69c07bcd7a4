"""The abnormality and E.G.O. pages of Binah's floor."""

import pytest
from duels import ada, bars, bea, character, meet, names, page, xan, yul
from picked_pages import (
    CUT,
    HITS,
    IS_HIT,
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
from stand_ins import card

import ruina_sim as rs
from ruina_sim.engine.picks import give

SMALL_BEAK = card(1100017, range="instant")
BIRDS = ("ApocalypseBird_LongArm", "ApocalypseBird_BigEye", "ApocalypseBird_SmallPeak")


def test_watchful_eyes_take_another_librarians_light():
    team = [ada(light=9, start_light=0), bea(light=9, start_light=0)]
    fight = picked(scripted("Bigbird_Eye"), team)
    assert fight.ada.light == 9
    fight.ada.light = 0
    assert (fight.wait(3).ada.light, fight.bea.light) == (6, 2)


def test_the_eternally_lit_lamp_redirects_faster_pages():
    fight = picked(scripted("Bigbird_Lamp"), [ada(CUT), bea()], character("Xan", CUT, speed=9))
    assert fight.assign("Xan plays Cut at Bea", HITS).aim("Xan") == "Ada.1"


@pytest.mark.parametrize(("speed", "value"), [(5, 5), (6, 6)])
def test_salvation_adds_power_against_faster_pages(speed, value):
    fight = picked(scripted("Bigbird_Save"), guests=character("Xan", CUT, speed=speed))
    assert values(fight.play(IS_HIT, HITS), "Ada") == [value]


@pytest.mark.parametrize(("speed", "value"), [(5, 5), (6, 6)])
def test_salvation_goes_by_the_slot_aimed_at_against_counter_dice(speed, value):
    guest = character("Xan", page("Ready", "counter slash 1"), speed=speed)
    fight = picked(scripted("Bigbird_Save"), [ada(CUT), bea()], guest)
    assert values(fight.play("Xan plays Ready at Bea", HITS), "Ada") == [value]


@pytest.mark.parametrize(("hp", "own"), [(17, 50), (18, 41)])
def test_salvation_destroys_the_dice_of_the_nearly_dead(hp, own):
    guest = xan(page("Cut", "slash 1", "slash 9"))
    fight = picked(scripted("Bigbird_Save"), guests=guest, hp={"Xan": hp})
    assert fight.play(IS_HIT, HITS).ada.hp == own


def test_punishment_strengthens_one_die_after_a_wound():
    team = ada(page("Cut", "slash 5", "slash 5"), STAB, speed_dice=2)
    fight = picked(scripted("SmallBird_Punishment"), team).play(IS_HIT)
    lucky(fight, Ada=[4]).play(HITS, "Ada.2 plays Stab at Xan")
    assert values(fight, "Ada") == [9, 5, 5]
    assert has(fight.ada) == {}


def test_the_punishing_beak_grows_until_its_holder_is_hit():
    fight = picked(scripted("SmallBird_Beak")).wait(3)
    assert fight.play(HITS).xan.hp == 42
    assert fight.play(IS_HIT).play(HITS).xan.hp == 37


def test_small_flutters_strengthen_an_evade_and_the_attack_after_it(base_game):
    fight = picked(imported(base_game, "Smallbird_Fly"), ada(page("Cut", "evade 5", "slash 5")))
    lucky(fight, Ada=[2, 1, 1]).play(IS_HIT, HITS)
    assert values(fight, "Ada") == [7, 6, 6]


@pytest.mark.parametrize(
    ("roll", "after"), [(1, (43, {"strength": 2, "endurance": 1})), (2, (50, {}))]
)
def test_the_weight_of_sin_falls_on_lowest_rolls(roll, after):
    fight = picked(scripted("LongBird_Sin"), ada(page("Cut", "slash 1-5")))
    lucky(fight, Ada=[7, 2, 1]).play(HITS, Ada=[roll])
    assert (fight.ada.hp, has(fight.ada)) == after


def test_judgement_hands_sin_on_once_a_page_and_punishes_five():
    fight = picked(scripted("LongBird_Judgement"), ada(page("Cut", "slash 1", "slash 1")))
    lucky(fight, Ada=[YES] * 8).wait(3).play(HITS)
    assert (has(fight.ada), has(fight.xan), fight.xan.hp) == ({"sin": 3}, {}, 43)


@pytest.mark.parametrize(("other", "hp"), [(40, 34), (50, 10)])
def test_the_tilted_scale_heals_the_weakest_for_three_hits_on_the_healthiest(other, hp):
    team = [ada(page("Cut", *["slash 1"] * 4)), bea()]
    fight = picked(scripted("LongBird_Scale"), team, [xan(), yul()], hp={"Bea": 10, "Yul": other})
    assert lucky(fight, Ada=[8, 8, 8]).play(HITS).bea.hp == hp


def test_long_arms_stop_the_damage_of_ailments():
    curse = page("Cut", "slash 5 [On Hit] Inflict 4 Burn and 4 Bleed and 4 Fairy")
    fight = picked(scripted("ApocalypseBird_LongArm"), guests=xan(curse))
    assert fight.play(IS_HIT).play(HITS).ada.hp == 45


def test_big_eyes_draw_every_attack_and_feed_on_clashes():
    fight = picked(scripted("ApocalypseBird_BigEye"), [ada(CUT), bea()])
    lucky(fight, Xan=[4]).play("Xan plays Cut at Bea")
    assert (bars(fight.ada), fight.bea.hp) == ((41, 45), 50)
    lucky(fight, Ada=[2, 5, 3]).play("Xan plays Poke at Ada", HITS)
    assert (values(fight, "Ada"), bars(fight.ada)) == ([7], (46, 48))


def test_small_beak_trades_hp_for_light_again_and_again_and_returns_in_later_acts():
    acts = [rs.Act([xan(hp=5)]), rs.Act([yul()])]
    team = ada(CUT, hp=100, light=9, start_light=0)
    fight = picked(scripted(BIRDS[2]), team, acts=acts, library=[SMALL_BEAK])
    fight.assign("Ada plays 1100017 at Xan", "Ada plays 1100017 at Xan")
    assert (fight.ada.hp, fight.ada.light) == (90, 4)
    assert sorted(names(fight.play(HITS).begin().ada.piles.owned())) == ["1100017", "Cut"]


@pytest.mark.parametrize(
    ("held", "after"), [(BIRDS, ([2], 35, 35, 3)), (BIRDS[1:], ([8], 50, 50, 0))]
)
def test_the_beast_needs_all_three_birds(held, after):
    pages = [scripted(id) for id in (*held, "ApocalypseBird_Apocalypse")]
    guests = [xan(page("Cut", "slash 5 Add +3 Power")), yul()]
    fight = picked(pages, [ada(), bea()], guests, library=[SMALL_BEAK]).begin()
    fight.ada.light = 0
    fight.play(IS_HIT)
    assert (values(fight, "Xan"), fight.bea.hp, fight.yul.hp, fight.ada.light) == after
    assert fight.ada.hp > 35


@pytest.mark.parametrize(
    ("holders", "statuses"), [(3, {"haste"}), (4, {"haste", "strength", "endurance"})]
)
def test_the_guardians_of_the_forest_are_strong_when_all_five_have_a_page(holders, statuses):
    team = [character(name) for name in ("Ada", "Bea", "Cyd", "Dot", "Eve")]
    fight = picked([scripted("ApocalypseBird_Gate"), scripted(BIRDS[0])], team)
    for unit in fight.ada.allies[1 : 1 + holders]:
        give(fight.battle, fight.battle.librarians.lineup.abnormalities[1], unit)
    assert set(has(fight.begin().eve)) == statuses


def test_peace_makes_one_intruder_at_a_time_for_two_scenes():
    fight = picked(scripted("ApocalypseBird_Atk"), [ada(CUT), bea()], [xan(CUT), yul(CUT)])
    assert lucky(fight, Xan=[2]).play(HITS).xan.hp == 43
    lucky(fight, Xan=[4, 3]).play("Xan plays Cut at Bea", "Ada plays Cut at Yul")
    assert (bars(fight.bea), fight.yul.hp) == ((49, 48), 45)
    assert fight.play("Xan plays Cut at Bea").bea.hp == 44


def test_the_lamp_takes_all_power_from_enemies(base_game):
    guests = [xan(), yul(page("Cut", "slash 9 Add +3 Power"))]
    fight = ego(base_game, 910041, 1, guests=guests)
    assert fight.play("Yul plays Cut at Ada", "Ada plays Ego at Xan").ada.hp == 41


def test_justitia_takes_a_tenth_of_max_hp(base_game):
    assert ego(base_game, 910042, 5).play("Ada plays Ego at Xan").xan.hp == 40


def test_the_beak_cheapens_pages_in_hand_but_never_twice(base_game):
    fight = ego(base_game, 910043, 1, 1, deck=[page("Dear", "slash 1", cost=3)] * 2)
    fight.play("Ada plays Ego at Xan").play("Ada plays Ego at Xan")
    assert cost(fight.ada, "Dear") == [2, 2]


def test_twilight_paralyses_with_each_hit(base_game):
    assert has(ego(base_game, 910044, 1, 1).play("Ada plays Ego at Xan").xan) == {"paralysis": 2}


def test_the_apocalypse_is_stronger_from_and_against_the_wounded(base_game):
    fight = ego(base_game, 910045, 2, guests=[xan(), yul(start_hp=25)], start_hp=25)
    assert (fight.play("Ada plays Ego at Xan").xan.hp, fight.yul.hp) == (40, 10)


def test_judgement_hands_sin_on_with_each_new_page():
    fight = picked(scripted("LongBird_Judgement"), ada(CUT, CUT, speed_dice=2))
    lucky(fight, Ada=[YES, 2] * 3).wait(2)
    fight.play("Ada.1 plays Cut at Xan", "Ada.2 plays Cut at Xan")
    assert (has(fight.ada), has(fight.xan)) == ({"sin": 1}, {"sin": 2})


def test_the_tilted_scale_has_three_more_heals_in_the_next_scene():
    team = [ada(page("Cut", *["slash 1"] * 3)), bea()]
    fight = lucky(picked(scripted("LongBird_Scale"), team, hp={"Bea": 10}), Ada=[2] * 6)
    assert [fight.play(HITS).bea.hp for _ in range(2)] == [16, 22]


def test_beak_s_discount_of_one_act_is_not_added_to_the_next():
    deck = card(910043, "slash 5", name="Beak"), page("Dear", "slash 5", cost=3)
    fight = meet(ada(*deck), acts=[rs.Act([xan(hp=5)]), rs.Act([yul()])])
    fight.play("Ada plays Beak at Xan").play("Ada plays Beak at Yul")
    assert cost(fight.ada, "Dear") == [2]
