"""Tiphereth's abnormality and E.G.O. pages."""

import pytest
from duels import ada, bars, bea, cyd, page, xan, yul, zed
from picked_pages import (
    CUT,
    HITS,
    IS_HIT,
    POKE,
    STAB,
    STORM,
    YES,
    cost,
    ego,
    has,
    imported,
    lucky,
    picked,
    scripted,
)
from stand_ins import card, wound

import ruina_sim as rs

WEAK = page("Cut", *["slash 1"] * 4)
STRONG = page("Cut", *["slash 5"] * 4)


def test_love_heals_the_bar_that_suits_the_winning_die(base_game):
    love, both = imported(base_game, "QueenOfHatred_Laser"), ada(page("Cut", "slash 5", "block 5"))
    guest = xan(page("Cut", "slash 1", "slash 1"))
    fight = picked(love, both, guest, hp={"Ada": 10}, stagger={"Ada": 10})
    assert bars(lucky(fight, Ada=[5, 2]).play(IS_HIT, HITS).ada) == (15, 12)


def test_justice_marks_whoever_hurt_the_librarians_most_last_scene():
    fight = picked(scripted("QueenOfHatred_Gun"), [ada(CUT), bea()], [yul(POKE), xan(CUT)])
    fight.play("Xan plays Cut at Bea", "Yul plays Poke at Ada")
    assert lucky(fight, Ada=[4]).play(HITS).xan.hp == 41
    assert fight.play(HITS).xan.hp == 36


def test_hate_pays_for_lost_clashes():
    dear = page("Dear", "slash 1", cost=3)
    fight = picked(scripted("QueenOfHatred_Snake"), ada(WEAK, dear, dear), xan(STRONG))
    lucky(fight, Ada=[2, 2, 4, 4]).play(IS_HIT, HITS)
    assert (fight.ada.stagger, has(fight.ada)) == (50 - 20 - 12, {"strength": 2})
    assert sorted(cost(fight.ada, "Dear")) == [2, 3]


def test_blessing_endures_last_scenes_worst_kind_for_each_bar():
    frail = ada(stagger_resist=rs.Resistances(pierce="fatal"))
    guest = xan(page("Cut", "slash 6", "pierce 4"))
    fight = picked(scripted("KnightOfDespair_Gaho"), frail, guest)
    assert bars(fight.play(IS_HIT).ada) == (40, 36)
    assert bars(fight.play(IS_HIT).ada) == (40 - 3 - 4, 36 - 6 - 2)
    assert bars(fight.play().play(IS_HIT).ada) == (23, 14)


def test_despair_acts_once_for_a_death_however_many_mourn():
    fight = picked(scripted("KnightOfDespair_Despair", "allies"), [ada(), bea(), cyd()]).begin()
    wound(lucky(fight, Bea=[3, 1]).ada, 0)
    fight.play()
    assert (has(fight.bea), has(fight.xan)) == ({"strength": 3, "haste": 1}, {"fragile": 2})


@pytest.mark.parametrize(("hp", "roll", "lost"), [(50, 3, 8), (500, 3, 15), (50, 2, 2)])
def test_the_whetted_blades_take_a_share_at_the_highest_roll(hp, roll, lost):
    fight = picked(scripted("KnightOfDespair_Sword"), ada(page("Cut", "pierce 1-3")), xan(hp=hp))
    assert fight.play(HITS, Ada=[roll]).xan.hp == hp - lost


@pytest.mark.parametrize(("luck", "hp"), [([YES], 50), ([2, YES], 41)])
def test_intemperance_lets_only_the_first_die_destroy_a_page(luck, hp):
    mine, theirs = page("Cut", "slash 5", "slash 5"), page("Cut", "slash 1", "slash 1", "slash 9")
    fight = lucky(picked(scripted("Greed_Break"), ada(mine), xan(theirs)), Ada=luck)
    assert fight.play(IS_HIT, HITS).ada.hp == hp


def test_intemperance_counts_a_recycled_evade_as_the_first_die():
    mine, theirs = page("Cut", "evade 5"), page("Cut", "slash 1", "slash 1", "slash 9")
    fight = lucky(picked(scripted("Greed_Break"), ada(mine), xan(theirs)), Ada=[2, YES])
    assert fight.play(IS_HIT, HITS).ada.hp == 50


def test_the_road_to_happiness_counts_three_wins():
    fight = picked(scripted("Greed_Protect"), ada(STRONG), xan(WEAK)).play(IS_HIT, HITS)
    assert has(fight.ada) == {"endurance": 3}


@pytest.mark.parametrize(("theirs", "left"), [(1, (32, 18)), (2, (30, 25)), (9, (14, 32))])
def test_greed_works_for_whoever_wins_by_four(theirs, left):
    guest = xan(page("Cut", f"slash {theirs}"))
    fight = picked(scripted("Greed_Eat"), guests=guest, hp={"Ada": 30, "Xan": 30})
    lucky(fight, Ada=[7, 2]).play(IS_HIT, HITS)
    assert (fight.ada.hp, fight.xan.hp) == left


def test_wrath_fuels_a_librarian_who_then_strikes_either_side():
    team = [ada(*[CUT] * 9), bea(hp=99, stagger=99)]
    fight = picked(scripted("Angry_Angry"), team, xan(hp=99, stagger=99))
    fight.ada.light = 0
    fight.begin()
    assert (has(fight.ada), fight.ada.light, len(fight.ada.hand)) == ({"strength": 2}, 3, 7)
    fight.wait(8)
    assert fight.bea.hp + fight.xan.hp == 2 * 99 - 8 * 7
    assert max(fight.bea.hp, fight.xan.hp) < 99


def test_the_companions_death_restores_every_librarian():
    low, team = {"Bea": 10}, [ada(CUT), bea()]
    fight = picked(scripted("Angry_Friend"), team, [xan(hp=10), yul(hp=5), zed()], low, low)
    assert bars(fight.play(HITS).play("Ada plays Cut at Yul").begin().bea) == (10, 10)
    fight.bea.light = 0
    assert (bars(fight.play(HITS).bea), fight.bea.light) == ((20, 20), 3)


def test_acidic_sludge_erodes_and_binds():
    fight = picked(scripted("Angry_Poison"), guests=[xan(), yul()]).begin()
    assert has(fight.xan) == has(fight.yul) == {"erosion": 5, "bind": 5}
    assert has(fight.play().begin().xan) == {"erosion": 4, "bind": 4}


def test_four_losses_with_the_marked_page_make_a_librarian_pointless_for_good():
    marked = page("Cut", *["slash 1"] * 4, cost=3)
    curse = page("Curse", *["slash 5 [On Hit] Inflict 1 Bind next Scene"] * 3)
    deck = (marked, page("Dear", "slash 1", cost=4), POKE)
    acts = [rs.Act([xan(STRONG, curse)]), rs.Act([yul()])]
    fight = picked(scripted("NihilClown_Card"), ada(*deck, stagger=99), acts=acts)
    assert has(fight.play("Xan plays Curse at Ada", "Ada plays Poke at Xan").ada) == {"bind": 3}
    fight.play(IS_HIT, HITS).play("Xan plays Curse at Ada")
    assert (fight.ada.hp, has(fight.ada)) == (50 - 15 - 20, {"pointless": 1})
    assert has(fight.xan) == {"fragile": 2, "erosion": 2}
    wound(fight.begin().xan, 0)
    assert has(fight.play().begin().ada) == {"pointless": 1, "protection": 5}


def test_void_trades_the_hand_for_lasting_strength_and_endurance():
    given = card(1100011, "evade 1", name="Void")
    fight = picked(scripted("NihilClown_Nihil"), ada(CUT, STAB), library=[given])
    fight.play("Ada plays Void at Xan").wait(2).begin()
    assert has(fight.ada) == {"void": 2, "strength": 2, "endurance": 2}
    assert fight.ada.piles.owned() == []


GIRLS = ["Greed_Eat", "QueenOfHatred_Snake", "KnightOfDespair_Despair", "Angry_Angry"]


def test_nix_cripples_everyone_else_and_lifts_the_drawbacks():
    pages = [scripted(id) for id in (*GIRLS, "NihilClown_fusion")]
    fight = picked(pages, [ada(CUT), bea()], xan(page("Cut", "slash 20")), hp={"Xan": 10}).begin()
    assert has(fight.bea) == has(fight.xan) == {"feeble": 5, "disarm": 5, "bind": 5}
    assert (bars(fight.play(IS_HIT, HITS).ada), fight.xan.hp) == ((35, 35), 10)
    assert fight.play().pages_used == []


def test_nix_needs_all_four_pages():
    fight = picked([scripted(id) for id in (*GIRLS[:3], "NihilClown_fusion")])
    assert has(fight.begin().xan) == {}


def test_in_the_name_of_love_and_hate_strikes_every_enemy(base_game):
    fight = ego(base_game, 910026, 9, guests=[xan(), yul()]).play("Ada plays Ego at Xan")
    assert bars(fight.xan) == bars(fight.yul) == (41, 41)


def test_the_sword_sharpened_with_tears_seals_with_each_hit(base_game):
    assert has(ego(base_game, 910027, 1, 1).play("Ada plays Ego at Xan").xan) == {"sealed": 2}


def test_gold_rush_pays_for_each_enemy_hit(base_game):
    fight = ego(base_game, 910028, 1, guests=[xan(), yul()]).begin()
    fight.ada.light = 0
    assert (has(fight.play("Ada plays Ego at Xan").ada), fight.ada.light) == ({"strength": 2}, 2)


@pytest.mark.parametrize("order", [("Ego", "Storm"), ("Storm", "Ego")])
def test_blind_rage_strikes_allies_too_and_another_mass_attack_does_not(base_game, order):
    fight = ego(base_game, 910029, 1, 1, 1, librarians=[bea()], deck=[STORM], speed_dice=2)
    fight.play(*(f"Ada.{slot} plays {name} at Xan" for slot, name in enumerate(order, 1)))
    assert (fight.ada.hp, fight.bea.hp, fight.xan.hp) == (50, 47, 42)


@pytest.mark.parametrize(("deck", "count"), [([], 4), ([CUT], 0)])
def test_nihil_needs_an_empty_hand(base_game, deck, count):
    fight = ego(base_game, 910030, 1, deck=deck).play("Ada plays Ego at Xan")
    assert list(has(fight.xan).values()) == [4] * count


def test_hate_counts_losses_anew_each_scene_and_its_discount_ends_with_the_act():
    librarian = ada(WEAK, page("Dear", "slash 1", cost=3), hp=200, stagger=200)
    acts = [rs.Act([xan(STRONG)]), rs.Act([yul()])]
    fight = picked(scripted("QueenOfHatred_Snake"), librarian, acts=acts)
    assert [cost(fight.play(IS_HIT, HITS).ada, "Dear") for _ in range(2)] == [[2], [1]]
    wound(fight.xan, 0)
    assert cost(fight.play().begin().ada, "Dear") == [3]
