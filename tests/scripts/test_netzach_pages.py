"""Netzach's abnormality and E.G.O. pages."""

import pytest
from duels import ada, bars, bea, cyd, names, page, xan, yul
from picked_pages import (
    CLUB,
    CUT,
    HITS,
    IS_HIT,
    POKE,
    STAB,
    STORM,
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


def test_echoes_shakes_each_enemy_once_and_steadies_each_librarian():
    echoes, team = scripted("UniverseZogak_Echo", "allies"), [ada(), bea(), cyd()]
    fight = picked(echoes, team, [xan(), yul()], stagger={"Ada": 10, "Bea": 10, "Cyd": 10})
    assert all(15 <= unit.stagger <= 20 for unit in fight.ada.allies)
    assert all(40 <= unit.stagger <= 45 for unit in fight.ada.enemies)


def test_tentacles_shrink_the_stagger_bar_to_half_at_most():
    deck = (page("Stabs", *["pierce 1"] * 12), STAB, CUT, STORM)
    fight = picked(scripted("UniverseZogak_Tentacle"), ada(*deck), xan(stagger=110, hp=99))
    assert fight.play(HITS).play("Ada plays Storm at Xan").xan.max_stagger == 110
    fight.play("Ada plays Stab at Xan")
    assert (fight.xan.stagger, fight.xan.max_stagger) == (95 * 104 // 110, 104)
    assert fight.play("Ada plays Stabs at Xan").xan.max_stagger == 55


def test_incomprehensible_grows_certain_but_acts_three_times_a_page():
    fight = picked(scripted("UniverseZogak_Sing"), ada(page("Cut", *["slash 1"] * 5)))
    assert has(lucky(fight, Ada=[2, 4, 8, 5, 10]).play(HITS).xan) == {}
    assert has(fight.play(HITS).xan) == {"feeble": 3, "disarm": 3}


def test_three_pages_of_four_have_a_pebble():
    fight = picked(scripted("ChildofGalaxy_Token"), ada(CUT, STAB, CLUB, POKE), hp={"Ada": 20})
    fight.begin()
    changes = []
    for name in names(fight.ada.hand):
        copy = fight.battle.clone()
        copy.assign("Ada.1", name, "Xan.1")
        copy.play_scene()
        changes.append(copy.unit("Ada").hp - 20)
    lost, *healed = sorted(changes)
    assert -3 <= lost <= -1
    assert all(3 <= each <= 7 for each in healed)


def test_teardrop_gives_power_and_hurts_everyone_at_death(base_game):
    fight = picked(imported(base_game, "ChildofGalaxy_Tear"), [ada(CUT), bea()]).play(HITS)
    wound(fight.ada, 0)
    assert (fight.bea.hp, fight.xan.hp) == (25, 50 - 6 - 25)


def test_a_token_of_friendship_heals_everyone_for_three_scenes(base_game):
    token = imported(base_game, "ChildofGalaxy_Friend")
    fight = picked(token, [ada(), bea()], hp={"Ada": 10, "Bea": 10}).wait(4)
    assert fight.ada.hp == fight.bea.hp == 25


def test_thorns_bursts_at_the_third_pierce_hit():
    stabs = page("Cut", "pierce 1", "slash 1", "pierce 1", "pierce 1", "pierce 1")
    fight = lucky(picked(scripted("Porccubus_Thorn"), ada(stabs)), Ada=[7, 2]).play(HITS)
    assert (bars(fight.xan), has(fight.xan)) == ((38, 43), {"thrill": 1})


def test_elation_trades_half_the_stagger_bar_for_power(base_game):
    fight = picked(imported(base_game, "Porccubus_Boom")).play(HITS)
    assert (fight.ada.max_stagger, values(fight, "Ada")) == (25, [6])


def test_laughing_powder_steadies_any_librarian_who_is_hit(base_game):
    fight = lucky(picked(imported(base_game, "Porccubus_Happy"), [ada(), bea()]), Bea=[4])
    assert fight.play("Xan plays Cut at Bea").bea.stagger == 49


def test_flower_petals_answers_damage_that_adds_up_to_a_tenth():
    fight = picked(scripted("Alriune_flower"), ada(hp=100), hp={"Ada": 50})
    assert lucky(fight, Ada=[8, 6]).play(IS_HIT).xan.stagger == 50
    assert (fight.play(IS_HIT).xan.stagger, fight.ada.hp) == (42, 46)


def test_aroma_wears_an_attacker_down_and_halves_each_scene():
    fight = picked(scripted("Alriune_Bush"), guests=xan(page("Cut", *["slash 1"] * 5)))
    fight.play(IS_HIT)
    assert [fight.play().xan.stagger for _ in range(4)] == [45, 43, 42, 42]


@pytest.mark.parametrize("hits", [3, 4])
def test_springs_genesis_blooms_at_the_fourth_hit(hits):
    fight = picked(scripted("Alriune_Doll"), [ada(page("Cut", *["slash 1"] * hits)), bea()])
    lucky(fight, Ada=[3, 4, 5]).play(HITS).begin()
    staggers = [unit.stagger for unit in (fight.ada, fight.bea, fight.xan)]
    assert staggers == ([47, 46, 41] if hits == 4 else [50, 50, 47])
    assert names(fight.xan.targets) == (["Bea"] if hits == 4 else ["Ada", "Bea"])
    assert names(fight.play().begin().xan.targets) == ["Ada", "Bea"]


def performance(**fields):
    given = card(1100006, "blunt 1", name="Again", cost=3, range="mass-individual")
    return picked(scripted("SilentOrchestra_Music"), library=[given], **fields)


def test_the_performance_ends_the_scene_and_turns_the_librarians_bars_back():
    fight = performance(hp={"Ada": 40}, stagger={"Ada": 30}).play(IS_HIT)
    fight.play(IS_HIT, "Ada plays Again at Xan")
    assert (bars(fight.ada), bars(fight.xan), fight.pages_used) == ((35, 25), (50, 50), ["Again"])
    assert (bars(fight.begin().ada), fight.ada.light) == ((40, 30), 3)
    assert "Again" not in names(fight.ada.piles.owned())


def test_the_performance_is_in_the_deck_of_the_next_act():
    fight = performance(acts=[rs.Act([xan(hp=5)]), rs.Act([yul()])]).play(HITS).begin()
    assert sorted(names(fight.ada.piles.owned())) == ["Again", "Cut"]


def test_fervent_adoration_turns_enemies_on_each_other_for_two_scenes():
    guests = [xan(CUT), *[yul(hp=99)] * 4]
    fight = picked(scripted("SilentOrchestra_Affect"), guests=guests).play(IS_HIT).play(IS_HIT)
    lost = sum(99 - unit.hp for unit in fight.xan.allies[1:])
    assert lost in (*range(7, 10), *range(14, 19))
    before = fight.ada.hp
    assert fight.play(IS_HIT).ada.hp == before - 5


def test_the_finale_drains_every_enemy_after_a_stagger(base_game):
    finale = imported(base_game, "SilentOrchestra_Finale")
    fight = picked(finale, guests=[xan(), yul(light=9, start_light=9)], stagger={"Xan": 1})
    assert lucky(fight, Yul=[6]).play(HITS).begin().yul.light == 9 - 6 + 1


def test_fragments_from_somewhere_weakens_the_opposing_page_and_staggers(base_game):
    fight = ego(base_game, 910021, 2, 2, 2).play(IS_HIT, "Ada plays Ego at Xan")
    assert (values(fight, "Xan"), bars(fight.xan)) == ([1], (44, 14))


def test_our_galaxy_heals_for_every_hit(base_game):
    fight = ego(base_game, 910022, 1, 2, 3, guests=[xan(), yul()]).begin()
    wound(fight.ada, 10)
    assert fight.play("Ada plays Ego at Xan").ada.hp == 22


def test_pleasure_feeds_on_the_targets_emotion(base_game):
    fight = ego(base_game, 910023, 1, 1).begin()
    fight.xan.emotion.start_at(3)
    fight.play("Ada plays Ego at Xan")
    assert (values(fight, "Ada"), has(fight.xan)) == ([4, 1, 1, 1], {"bleed": 9})


def test_faint_aroma_hurts_the_staggered_more(base_game):
    fight = ego(base_game, 910024, 1, 1, 1, guests=[xan(stagger=3), yul()])
    assert (fight.play("Ada plays Ego at Xan").xan.hp, fight.yul.hp) == (39, 47)


def test_da_capo_drains_and_slows_every_enemy_for_a_scene(base_game):
    fight = ego(base_game, 910025, 1, 1, 1, guests=[xan(POKE), yul()])
    assert fight.play("Xan.1 plays Poke at Ada", "Ada plays Ego at Yul").ada.hp == 50 - 1
    fight.begin()
    assert (fight.speeds("Xan"), fight.speeds("Yul"), fight.yul.light) == ([1], [1], 2)
    assert fight.play().begin().speeds("Xan") == [3]


def test_incomprehensible_acts_three_more_times_with_the_next_page():
    fight = picked(scripted("UniverseZogak_Sing"), ada(page("Cut", *["slash 1"] * 5)))
    lucky(fight, Ada=[1, 1, 1]).play(HITS)
    assert has(fight.play(HITS).xan) == {"feeble": 3, "disarm": 3}
