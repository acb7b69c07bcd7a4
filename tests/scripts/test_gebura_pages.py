"""The abnormality and E.G.O. pages of Gebura's floor."""

import pytest
from duels import ada, bars, bea, character, cyd, names, page, xan, yul, zed
from picked_pages import (
    CUT,
    GUARD,
    HITS,
    IS_HIT,
    STAB,
    ego,
    has,
    imported,
    lucky,
    picked,
    scripted,
    values,
)

import ruina_sim as rs

TWO_CUTS = page("Cut", "slash 5", "slash 5")


def test_prey_marks_only_the_first_enemy_attacked():
    fight = picked(scripted("Redhood_Hunt"), ada(CUT, GUARD), [xan(), yul()])
    fight.play("Ada plays Guard at Yul")
    lucky(fight, Ada=[6]).play(HITS).play("Ada plays Cut at Yul")
    assert (fight.xan.hp, fight.yul.hp, has(fight.xan)) == (39, 45, {"prey": 1})


@pytest.mark.parametrize(("damage", "strength"), [(2, None), (3, 1), (7, 1), (8, 2), (30, 2)])
def test_vengeance_turns_a_scenes_damage_into_strength(damage, strength):
    fight = picked(scripted("Redhood_Revenge"), guests=xan(page("Cut", f"slash {damage}")))
    assert has(fight.play(IS_HIT).ada).get("strength") == strength
    assert has(fight.play().ada) == {}


@pytest.mark.parametrize(("hp", "strength"), [(26, None), (25, 1), (17, 2), (12, 4)])
def test_ruddled_welts_gives_more_strength_at_less_hp(hp, strength):
    fight = picked(scripted("Redhood_RedScar"), hp={"Ada": hp}).wait(1)
    assert has(fight.ada).get("strength") == strength


def test_instincts_feed_the_last_die_only_after_a_clash_is_won():
    fight = picked(scripted("BigBadWolf_Eat"), ada(TWO_CUTS), hp={"Ada": 30})
    assert fight.play(HITS).ada.hp == 30
    lucky(fight, Ada=[2, 7]).play("Xan plays Poke at Ada", HITS)
    assert (values(fight, "Ada"), fight.ada.hp) == ([5, 7], 37)


def test_claws_of_savagery_come_out_when_damage_adds_up_to_a_quarter():
    counter = page("Riposte", "slash 1", "counter slash 9")
    fight = picked(scripted("BigBadWolf_Claw"), [ada(CUT), bea()], xan(CUT, counter))
    for _ in range(3):
        fight.play(IS_HIT)
    with pytest.raises(rs.IllegalPlayError, match="cannot be targeted"):
        fight.assign(IS_HIT)
    fight.play("Xan plays Riposte at Bea", HITS)
    assert (fight.xan.hp, has(fight.xan), fight.bea.hp) == (43, {"bleed": 1}, 49)
    assert fight.play(IS_HIT).ada.hp == 30


def test_the_role_of_the_wolf_strengthens_counters_and_makes_three_wins_inflict_fragile():
    flurry = page("Flurry", *["slash 1"] * 4)
    fight = picked(scripted("BigBadWolf_Change"), ada(page("Wait", "counter slash 2")), xan(flurry))
    lucky(fight, Ada=[2, 1, 1, 1]).play("Xan plays Flurry at Ada", "Ada plays Wait at Xan")
    assert (values(fight, "Ada"), has(fight.xan)) == ([4, 3, 3, 3], {"fragile": 6})


def test_absorption_heals_on_a_kill_and_turns_healing_into_strength_for_one_act():
    acts = [rs.Act([xan(hp=5), yul(hp=5)]), rs.Act([zed(hp=5), character("Wu")])]
    fight = picked(scripted("Mountain_Eat"), acts=acts, hp={"Ada": 10}).play(HITS).begin()
    assert (fight.ada.hp, has(fight.ada)) == (20, {"strength": 2})
    assert fight.play("Ada plays Cut at Yul").play("Ada plays Cut at Zed").ada.hp == 30


@pytest.mark.parametrize(("hp", "times"), [(50, 3), (71, 0)])
def test_laughter_shakes_every_enemy_three_times_a_scene_at_half_hp(hp, times):
    guests = [xan(page("Cut", *["slash 1"] * 20)), yul()]
    fight = picked(scripted("Mountain_Shout"), ada(hp=100), guests, hp={"Ada": hp}).play(IS_HIT)
    assert has(fight.yul).get("fragile", 0) == times
    assert 2 * times <= 50 - fight.yul.stagger <= 5 * times


def test_the_mountain_of_corpses_kills_the_others_and_grows_for_each():
    fight = picked(scripted("Mountain_Vomit"), [ada(), bea(), cyd()], max_emotion=0)
    fight.ada.light = 0
    ada_now = fight.begin().ada
    assert (ada_now.allies, ada_now.light, ada_now.max_light) == ([ada_now], 3, 5)
    assert has(ada_now) == {"strength": 2, "protection": 2, "haste": 2}


def test_fear_of_water_shakes_the_thirsty_and_makes_blood_cost_hp_for_damage():
    fight = picked(scripted("Nosferatu_BloodHope"), ada(TWO_CUTS))
    lucky(fight, Ada=[8, 2, 7]).play(HITS)
    assert (bars(fight.ada), fight.xan.hp, has(fight.xan)) == ((48, 42), 33, {"bleed": 2})
    assert has(fight.ada) == {}


def bleeding_prey(*ids):
    pages = [scripted(id) for id in ids]
    gash = page("Cut", "slash 5", text="[On Use] Inflict 1 Bleed this Scene")
    return picked(pages, [ada(gash), bea()], [xan(hp=5), yul()], hp={"Ada": 30, "Bea": 30})


def test_wine_heals_every_ally_when_a_bleeding_enemy_is_killed():
    fight = bleeding_prey("Nosferatu_Wine").play(HITS)
    assert (fight.ada.hp, fight.bea.hp, has(fight.ada)) == (40, 40, {})


def test_wine_fills_the_blood_of_fear_of_water_for_one_scene():
    fight = bleeding_prey("Nosferatu_Wine", "Nosferatu_BloodHope").play(HITS)
    assert has(fight.begin().ada) == {"drunk_blood": 15, "strength": 2}
    assert has(fight.play().begin().ada) == {}


def test_vampirism_bites_only_the_bleeding():
    gash = page("Cut", "slash 5 [On Hit] Inflict 1 Bleed next Scene")
    fight = picked(scripted("Nosferatu_Vampire"), ada(gash, STAB), hp={"Ada": 30}).play(HITS)
    assert (fight.ada.hp, fight.xan.hp) == (30, 45)
    lucky(fight, Ada=[4, 5]).play("Ada plays Stab at Xan")
    assert (fight.ada.hp, fight.xan.hp) == (35, 36)


def test_goodbye_doubles_the_last_die_of_the_last_page():
    strong = page("Stab", "pierce 5", "pierce 5 Add +1 Power")
    fight = picked(scripted("NothingThere_Goodbye"), ada(CUT, strong, speed_dice=2))
    assert values(fight.play(HITS, "Ada.2 plays Stab at Xan"), "Ada") == [5, 5, 12]


@pytest.mark.parametrize(
    ("dice", "hp"), [(["slash 7", "slash 5"], 37), (["block 7", "slash 5"], 30)]
)
def test_hello_heals_by_the_first_die_alone(dice, hp):
    fight = picked(scripted("NothingThere_Hello"), ada(page("Cut", *dice)), hp={"Ada": 30})
    assert fight.play("Xan plays Poke at Ada", HITS).ada.hp == hp


def test_hello_heals_by_every_hit_of_a_mass_die():
    sweep = page("Cut", "slash 4", "slash 3", range="mass-individual")
    fight = picked(scripted("NothingThere_Hello"), ada(sweep), [xan(), yul()], hp={"Ada": 30})
    assert fight.play(HITS).ada.hp == 38


def test_shell_stops_the_stagger_damage_of_hits(base_game):
    fight = picked(imported(base_game, "NothingThere_Skin")).play(IS_HIT)
    assert bars(fight.ada) == (45, 50)


def test_crimson_scar_lends_its_deck_for_three_scenes_and_gives_the_hand_back(base_game):
    fight = ego(base_game, 910031, 5, deck=[CUT, STAB]).play("Ada plays Ego at Xan")
    for _ in range(3):
        owned = names(fight.begin().ada.piles.owned())
        assert (len(owned), "Beast Hunt" in owned, "Cut" in owned) == (9, True, False)
        fight.play()
    assert sorted(names(fight.ada.hand)) == ["Cut", "Stab"]
    assert names(fight.ada.piles.deck.cards) == ["Ego"]


def test_desynchronize_ends_the_form_early(base_game):
    fight = ego(base_game, 910031, 5, deck=[CUT, STAB]).play("Ada plays Ego at Xan").begin()
    piles = fight.ada.piles
    piles.hand.load([card for card in piles.owned() if card.name == "Desynchronize"])
    fight.play("Ada plays Desynchronize at Xan").wait(2)
    assert sorted(names(fight.ada.hand)) == ["Cut", "Ego", "Stab"]


def test_cobalt_scar_deals_only_the_sum_of_the_rolls_that_told(base_game):
    fight = ego(base_game, 910032, (1, 9), 6).play(
        IS_HIT, "Ada plays Ego at Xan", Ada=[1, 2, 3, 4, 6]
    )
    assert bars(fight.xan) == (50 - (2 + 3 + 4 + 6), 50)


def test_smile_weakens_at_once(base_game):
    fight = ego(base_game, 910033, 9, guests=xan(page("Cut", "slash 1", "slash 5", "block 5")))
    assert fight.play(IS_HIT, "Ada plays Ego at Xan").ada.hp == 47


def test_dipsia_heals_and_leaves_strength_on_both_sides(base_game):
    fight = ego(base_game, 910034, 9, start_hp=30).play("Ada plays Ego at Xan")
    assert (fight.ada.hp, has(fight.ada)) == (35, {"strength": 1})
    assert has(fight.xan) == {"strength": 1, "bleed": 5}


def test_mimicry_heals_by_its_damage_and_leaves_bleed(base_game):
    fight = ego(base_game, 910035, 9, start_hp=30).play("Ada plays Ego at Xan")
    assert (fight.ada.hp, has(fight.xan)) == (39, {"bleed": 10})


def test_instincts_forget_a_win_when_the_next_page_begins():
    fight = picked(scripted("BigBadWolf_Eat"), ada(TWO_CUTS), hp={"Ada": 30})
    lucky(fight, Ada=[2, 7]).play("Xan plays Poke at Ada", HITS)
    assert fight.play(HITS).ada.hp == 37


def test_drunk_blood_fades_by_three_a_scene():
    fight = picked(scripted("Nosferatu_BloodHope"), ada(page("Cut", *["slash 1"] * 4)))
    assert has(fight.play(HITS).begin().ada) == {"drunk_blood": 1}


def test_cobalt_scar_keeps_no_roll_from_its_last_use(base_game):
    guest = xan(page("Wall", *["block 9"] * 4), hp=200, stagger=200)
    fight = ego(base_game, 910032, 5, 6, guests=guest, hp=200, stagger=200)
    assert fight.play("Ada plays Ego at Xan").xan.hp == 200 - 26
    assert fight.play("Xan plays Wall at Ada", "Ada plays Ego at Xan").xan.hp == 200 - 26 - 6
