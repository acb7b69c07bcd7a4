"""The abnormality and E.G.O. pages of Hokma's floor."""

import pytest
from duels import ada, bars, bea, character, cyd, names, page, xan, yul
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
from stand_ins import card, wound

import ruina_sim as rs
from ruina_sim.engine.picks import give

WALL = page("Wall", "block 9")
INSTANTS = [card(id, range="instant") for id in (1100012, 1100013, 1100018, 1100019, 1100020)]


def test_lean_bloody_wings_make_a_winning_block_draw_blood():
    fight = picked(scripted("Bloodytree_Wing"), ada(WALL)).play(IS_HIT, "Ada plays Wall at Xan")
    assert bars(fight.xan) == (46, 46)


def test_the_gaze_of_others_favours_one_sided_attacks_and_blocks(base_game):
    fight = picked(imported(base_game, "Bloodytree_Gaze"), ada(CUT, GUARD))
    assert lucky(fight, Ada=[4]).play(HITS).xan.hp == 41
    assert lucky(fight, Ada=[3]).play("Xan plays Poke at Ada", HITS).xan.hp == 39
    assert values(lucky(fight, Ada=[3]).play(IS_HIT, "Ada plays Guard at Xan"), "Ada") == [8]


def test_attention_and_focus_doubles_the_blocks_of_both_sides():
    fight = picked(scripted("Bloodytree_Forcus"), ada(WALL, CUT), xan(WALL, CUT))
    fight.play(IS_HIT, "Ada plays Wall at Xan").play("Xan plays Wall at Ada", HITS)
    assert (fight.ada.stagger, fight.xan.stagger) == (42, 42)


def test_time_gives_every_librarian_power():
    fight = picked(scripted("Clock_Time", "allies"), [ada(), bea(CUT)])
    assert values(lucky(fight, Bea=[2]).play("Bea plays Cut at Xan"), "Bea") == [7]


def test_the_thirteenth_toll_strikes_with_every_thirteenth_page():
    fight = picked(scripted("Clock_Thirteen"), guests=xan(hp=200, stagger=200))
    for _ in range(12):
        fight.play(HITS)
    assert fight.xan.hp == 140
    assert lucky(fight, Ada=[2]).play(HITS).xan.hp == 140 - 7 - 14
    assert fight.play(HITS).xan.hp == 114


@pytest.mark.parametrize(("id", "after"), [(1100012, (85, 5, 1, 4)), (1100013, (90, 10, 5, 9))])
def test_silence_and_amplify_buy_speed_with_hp(id, after):
    team, guest = [ada(hp=100), bea()], character("Xan", speed=9)
    fight = picked(scripted("Clock_Kill"), team, guest, library=INSTANTS)
    fight.assign(f"Ada plays {id} at Xan")
    assert (fight.ada.hp, *(fight.speeds(name)[0] for name in ("Ada", "Bea", "Xan"))) == after


def test_martyr_trades_hp_for_stagger_damage_for_one_scene():
    fight = picked(scripted("BlueStar_martyrdom"), ada(CUT, STAB), library=INSTANTS)
    lucky(fight, Ada=[6, 3]).play("Ada plays 1100018 at Xan", HITS).play("Ada plays Stab at Xan")
    assert (fight.ada.hp, fight.xan.stagger) == (47, 34)


def test_penance_hurts_the_staggered_and_strengthens_the_team():
    fight = picked(scripted("BlueStar_Atonement"), [ada(CUT), bea()], xan(stagger=5))
    assert has(fight.begin().bea) == {}
    lucky(fight, Ada=[7]).play(HITS).begin()
    assert (fight.xan.hp, has(fight.bea)) == (38, {"strength": 1})


def test_penance_acts_as_a_scene_ends_and_once_for_each_stagger():
    fight = picked(scripted("BlueStar_Atonement"), [ada(CUT), bea()], xan(stagger=5))
    assert lucky(fight, Ada=[7]).play(HITS).xan.hp == 38
    assert (fight.wait(1).xan.hp, has(fight.begin().bea)) == (38, {})


def test_a_nostalgic_sound_comes_at_once_and_every_third_scene():
    fight = lucky(picked(scripted("BlueStar_Melody", "allies")), Ada=[4, 2])
    assert [fight.play(HITS).xan.stagger for _ in range(4)] == [41, 36, 31, 24]


def test_a_nostalgic_sound_counts_afresh_in_a_new_act():
    acts = [rs.Act([xan(hp=5)]), rs.Act([yul()])]
    fight = picked(scripted("BlueStar_Melody", "allies"), acts=acts).play(HITS)
    assert [bool(has(fight.play().ada)) for _ in range(4)] == [False, False, True, False]


def test_confession_restores_the_staggered_and_softens_later_hits():
    curse = page("Curse", "slash 50 [On Hit] Inflict 3 Bind next Scene")
    page_ = scripted("WhiteNight_Confess", "allies")
    fight = picked([], [ada(), bea(hp=99)], xan(CUT, curse), reserves=[rs.Floor([cyd()], [page_])])
    assert fight.play("Xan plays Curse at Bea").bea.staggered
    give(fight.battle, fight.battle.floors[1].lineup.abnormalities[0], fight.ada)
    assert (fight.bea.staggered, has(fight.bea)) == (False, {})
    assert fight.play("Xan plays Cut at Bea").bea.stagger == 47


def baptist(*ids, team=None):
    pages = [scripted(id) for id in ids]
    return picked(pages, team or [ada(), bea(CUT)], hp={"Bea": 10}, library=INSTANTS)


def test_baptism_heals_each_other_ally_once_a_scene():
    fight = baptist("WhiteNight_Bless").assign("Ada plays 1100019 at Bea")
    assert (fight.bea.hp, has(fight.bea)["endurance"]) == (16, 1)
    assert (names(fight.ada.hand), fight.ada.playable()) == (["1100019"], [])
    assert fight.play().play("Ada plays 1100019 at Ada").bea.hp == 22


@pytest.mark.parametrize("order", [1, -1])
def test_advent_doubles_baptism_whichever_comes_first(order):
    fight = baptist(*("WhiteNight_Bless", "WhiteNight_Red")[::order])
    assert names(fight.ada.hand) == ["1100020"]
    fight.assign("Ada plays 1100020 at Bea")
    assert (fight.bea.hp, has(fight.bea)["endurance"]) == (22, 2)


def test_advent_gives_light():
    fight = baptist("WhiteNight_Red")
    fight.ada.light = 0
    assert fight.begin().ada.light == 2


def test_the_sentinel_cannot_be_targeted_until_it_is_alone():
    fight = picked(scripted("WhiteNight_Guard"), [ada(), bea(hp=5)]).begin()
    assert fight.xan.targets == [fight.bea]
    assert fight.play("Xan plays Cut at Bea").begin().xan.targets == [fight.ada]


def test_divine_power_protects_the_others():
    fight = picked(scripted("WhiteNight_White"), [ada(), bea()]).begin()
    assert (has(fight.ada), has(fight.bea)) == ({}, {"protection": 2})
    assert fight.play("Xan plays Cut at Bea").bea.hp == 47


def test_divine_power_turns_small_wounds_to_healing_after_paradise_lost():
    ids = [*range(920201, 920205), *(920001 + 100 * d + n for d in range(3, 7) for n in range(3))]
    library = [card(id, "block 1") for id in ids]
    team = [ada(card(910050, "block 1")), bea()]
    fight = picked(scripted("WhiteNight_White"), team, hp={"Bea": 10}, library=library)
    fight.play("Ada plays 910050 at Xan").wait(3)
    assert fight.play("Xan plays Cut at Bea").bea.hp == 13


def test_apostles_hit_harder_while_their_leader_lives_and_gain_power_after_twelve_baptisms():
    fight = baptist("WhiteNight_Bless", "WhiteNight_Apostle")
    for _ in range(11):
        fight.play("Ada plays 1100019 at Bea")
    lucky(fight, Bea=[7, 2]).play("Ada plays 1100019 at Bea", "Bea plays Cut at Xan")
    assert fight.xan.hp == 38
    assert fight.play("Bea plays Cut at Xan").xan.hp == 30
    wound(fight.begin().ada, 0)
    assert fight.play("Bea plays Cut at Xan").xan.hp == 25


def test_heaven_seals_a_speed_die(base_game):
    assert has(ego(base_game, 910046, 5).play("Ada plays Ego at Xan").xan) == {"sealed": 1}


def test_dead_silence_destroys_a_die_and_adds_a_speed_die(base_game):
    fight = ego(base_game, 910047, 5, guests=xan(page("Cut", "slash 1", "slash 9")))
    fight.play(IS_HIT, "Ada plays Ego at Xan").begin()
    assert (fight.ada.hp, len(fight.ada.slots)) == (50, 2)


@pytest.mark.parametrize(("stagger", "left"), [(25, 35), (24, 45)])
def test_the_sound_of_a_star_needs_half_its_users_stagger_resist(base_game, stagger, left):
    fight = ego(base_game, 910048, 5).begin()
    fight.ada.stagger = stagger
    assert bars(fight.play("Ada plays Ego at Xan").xan) == (left, left)


def test_penitence_restores_every_ally(base_game):
    fight = ego(base_game, 910049, 5, librarians=[bea(start_hp=10)]).begin()
    fight.bea.stagger = 10
    assert bars(fight.play("Ada plays Ego at Xan").bea) == (25, 25)


def paradise_lost(game):
    team = [bea(CUT, stagger=999), cyd(CUT)]
    guest = xan(page("Doom", "slash 99"), hp=999, stagger=999)
    return ego(game, 910050, 5, 5, librarians=team, guests=guest).play("Ada plays Ego at Xan")


def test_paradise_lost_makes_apostles_who_play_by_themselves_and_cannot_die(base_game):
    fight = paradise_lost(base_game).begin()
    assert "Benediction" in names(fight.ada.piles.owned())
    assert [unit.slots[0].card.page.id[:4] for unit in (fight.bea, fight.cyd)] == ["9203", "9204"]
    wound(fight.bea, 0)
    assert (fight.bea.hp, fight.play().begin().bea.can_act) == (1, False)
    fight.wait(2).begin()
    assert (fight.bea.can_act, names(fight.bea.hand)) == (True, ["Cut"])
    assert not fight.play("Xan plays Doom at Bea").bea.alive


def test_the_apostles_are_released_when_white_night_falls(base_game):
    fight = paradise_lost(base_game).begin()
    wound(fight.ada, 0)
    assert (names(fight.play().begin().bea.hand), fight.bea.slots[0].card) == (["Cut"], None)


def test_behold_my_power_restores_for_each_enemy_and_is_single_use():
    team = ada(card(920204, "slash 1"), start_hp=10)
    fight = picked([], team, [xan(), yul()], stagger={"Ada": 10}).play("Ada plays 920204 at Xan")
    assert (bars(fight.ada), fight.ada.piles.owned()) == ((26, 26), [])


def test_an_apostle_stops_as_soon_as_it_is_down_to_one_hp(base_game):
    fight = paradise_lost(base_game).begin()
    wound(fight.bea, 0)
    assert not fight.bea.can_act
