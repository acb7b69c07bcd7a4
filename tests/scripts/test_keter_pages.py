"""The abnormality and E.G.O. pages of Keter's floor."""

import pytest
from duels import ada, bars, bea, character, cyd, page, xan, yul, zed
from picked_pages import (
    CLUB,
    CUT,
    GUARD,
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

LEARN = [card(1100001, "blunt 1"), card(1100002, "blunt 1", range="ranged")]


def test_blood_strengthens_defense_and_deepens_stagger_damage(base_game):
    fight = picked(imported(base_game, "Bloodbath_Blood"), ada(GUARD))
    assert lucky(fight, Ada=[5]).play(IS_HIT).ada.stagger == 40
    assert values(lucky(fight, Ada=[2]).play(IS_HIT, "Ada plays Guard at Xan"), "Ada") == [7]


@pytest.mark.parametrize(
    ("played", "luck", "hp"), [("Cut", [3, 5], 48), ("Stab", [2], 45), ("Stab", [YES], 50)]
)
def test_scars_soften_slashes_and_may_stop_any_hit(played, luck, hp):
    fight = picked(scripted("Bloodbath_Scar"), guests=xan(CUT, STAB))
    assert bars(lucky(fight, Ada=luck).play(f"Xan plays {played} at Ada").ada) == (hp, 45)


@pytest.mark.parametrize(("targets", "stagger"), [("XXX", 25), ("XXYX", 35)])
def test_pale_hands_need_three_hits_in_a_row_on_one_enemy(targets, stagger):
    fight = lucky(picked(scripted("Bloodbath_Hands"), guests=[xan(), yul()]), Ada=[10])
    for target in targets:
        fight.play(f"Ada plays Cut at {'Xan' if target == 'X' else 'Yul'}")
    assert fight.xan.stagger == stagger


def test_pulsation_strengthens_everyone_and_wounds_the_idle():
    fight = picked(scripted("HeartofAspiration_Heart", "allies"), [ada(CUT), bea(), cyd(hp=200)])
    lucky(fight, Bea=[2]).play(HITS)
    assert (fight.ada.hp, fight.bea.hp, fight.cyd.hp) == (50, 38, 170)
    assert has(fight.bea) == {"strength": 2}


def test_urging_raises_hp_and_speed(base_game):
    fight = lucky(picked(imported(base_game, "HeartofAspiration_Doki"), ada(hp=100)), Ada=[2])
    assert (fight.begin().ada.hp, fight.ada.max_hp, fight.speeds("Ada")) == (115, 115, [7])


def test_fervent_beats_give_three_mighty_scenes_and_then_kill():
    guest = xan(page("Cut", "slash 8"))
    fight = picked(scripted("HeartofAspiration_Atk"), [ada(), bea()], guest).begin()
    assert has(fight.ada) == dict.fromkeys(("strength", "endurance", "haste", "protection"), 4)
    assert bars(fight.play(IS_HIT).ada) == (46, 48)
    assert (fight.play().ada.alive, fight.play().ada.alive) == (True, False)


@pytest.mark.parametrize(("equips", "id"), [("hybrid", "1100001"), ("ranged", "1100002")])
def test_learning_gives_a_page_that_plays_its_opponents_dice(equips, id):
    guest = xan(page("Cut", "slash 7", "slash 8"))
    fight = picked(scripted("Pinocchio_Learn"), ada(equips=equips), guest, library=LEARN)
    assert values(fight.play(IS_HIT, f"Ada plays {id} at Xan"), "Ada") == [7, 8]


def test_lies_reprice_pages_of_up_to_three_light_each_scene():
    deck = page("Dear", "slash 1", cost=3), page("Grand", "slash 1", cost=4)
    fight = lucky(picked(scripted("Pinocchio_Lie"), ada(*deck)), Ada=[0, 2])
    assert (cost(fight.begin().ada, "Dear"), cost(fight.ada, "Grand")) == ([0], [4])
    assert cost(fight.play().begin().ada, "Dear") == [2]


def test_curiosity_deals_a_fresh_hand_of_five_each_scene():
    fight = picked(scripted("Pinocchio_Curious"), ada(*[CUT] * 9)).play(HITS).wait(2).begin()
    assert (len(fight.ada.hand), fight.ada.piles.deck.count) == (5, 4)


def test_the_sword_of_frost_binds_and_shakes_the_bound(base_game):
    team, guest = ada(page("Cut", *["slash 2"] * 9), STAB), xan(page("Cut", *["slash 1"] * 9))
    fight = picked(imported(base_game, "TheSnowQueen_Sord"), team, guest, max_emotion=0)
    assert ("bind" in has(fight.play(IS_HIT, HITS).xan), fight.xan.stagger) == (True, 32)
    assert lucky(fight, Ada=[5]).play("Ada plays Stab at Xan").xan.stagger == 22


def test_three_kisses_freeze_an_enemy_for_a_scene():
    team, guest = ada(page("Cut", *["slash 2"] * 4)), xan(page("Cut", *["slash 1"] * 4))
    fight = picked(scripted("TheSnowQueen_Chu"), team, guest, max_emotion=0)
    seen = [has(fight.play(IS_HIT, HITS).xan) for _ in range(3)]
    assert seen == [{"ice_splinter": 1}, {"ice_splinter": 2}, {"immobilized": 1}]


def test_the_blizzard_freezes_everyone_else_and_then_binds_the_enemies():
    fight = picked(scripted("TheSnowQueen_Snow"), [ada(), bea()]).begin()
    assert [unit.can_act for unit in (fight.ada, fight.bea, fight.xan)] == [True, False, False]
    assert (has(fight.play().xan), has(fight.bea)) == ({"bind": 6}, {})


def test_anyones_blunt_hit_drives_in_the_nails_of_pierce_hits():
    team = [ada(page("Cut", "pierce 1", "pierce 1", "slash 1")), bea(CLUB)]
    fight = picked(scripted("QuietKid_Hammer"), team).play(HITS)
    assert (fight.play("Bea plays Club at Xan").xan.hp, has(fight.xan)) == (32, {})


def test_the_leer_doubles_damage_both_ways():
    fight = picked(scripted("QuietKid_Eyeshine")).play(HITS).play(IS_HIT)
    assert (bars(fight.ada), bars(fight.xan)) == ((40, 45), (40, 45))


def test_nails_stop_at_twenty():
    fight = picked(scripted("QuietKid_Hammer"), ada(page("Cut", *["pierce 1"] * 7)))
    assert has(fight.play(HITS).play(HITS).play(HITS).xan) == {"driven_nails": 20}


def test_the_leer_doubles_what_other_percentages_have_made():
    keen = rs.Passive("Keen", "Deal +50% damage")
    team = ada(page("Cut", "slash 10"), passives=[keen])
    assert bars(picked(scripted("QuietKid_Eyeshine"), team).play(HITS).xan) == (20, 40)


def test_guilt_returns_damage_as_stagger_damage(base_game):
    fight = lucky(picked(imported(base_game, "QuietKid_Guilty")), Ada=[3]).play(IS_HIT)
    assert (bars(fight.ada), bars(fight.xan)) == ((45, 48), (50, 45))


def test_the_wrist_cutter_strips_an_enemys_blessings(base_game):
    blessed = rs.Passive("Blessed", "[Scene Start] Gain 3 Strength")
    guests = [xan(), yul(page("Cut", "slash 5"), passives=[blessed], speed_dice=2)]
    fight = ego(base_game, 910006, 1, guests=guests)
    fight.assign("Yul plays Cut at Ada", "Ada plays Ego at Yul.2")
    assert fight.play().ada.hp == 45


def test_aspiration_costs_half_the_hp_and_strengthens_the_team(base_game):
    fight = ego(base_game, 910007, 5, librarians=[bea()], start_hp=30).play("Ada plays Ego at Xan")
    assert (fight.ada.hp, has(fight.bea)) == (15, {"strength": 1})


def test_the_marionette_hits_harder_and_raises_costs_for_a_scene(base_game):
    fight = ego(base_game, 910008, 5, deck=[CUT]).play("Ada plays Ego at Xan").begin()
    assert (fight.xan.hp, cost(fight.ada, "Cut")) == (40, [1])
    assert cost(fight.play().begin().ada, "Cut") == [0]


def test_the_frost_splinter_binds_and_weakens(base_game):
    fight = ego(base_game, 910009, 1, 1).play("Ada plays Ego at Xan")
    assert has(fight.xan) == {"bind": 2, "feeble": 2}


def test_each_hit_of_remorse_gives_three_enemies_an_ailment(base_game):
    guests = [xan(), yul(), zed(), character("Wu")]
    fight = ego(base_game, 910010, 1, 1, 1, guests=guests).play("Ada plays Ego at Xan")
    stacks = [sum(has(unit).values()) for unit in fight.ada.enemies]
    assert (sum(stacks), max(stacks) <= 3) == (9, True)
