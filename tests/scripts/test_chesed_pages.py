"""The abnormality and E.G.O. pages of Chesed's floor."""

import pytest
from duels import ada, bea, character, cyd, meet, names, page, xan, yul, zed
from picked_pages import (
    CUT,
    HITS,
    IS_HIT,
    STAB,
    YES,
    cost,
    ego,
    has,
    lucky,
    picked,
    scripted,
    values,
)
from stand_ins import card, wound

import ruina_sim as rs

DEAR, PRICEY = page("Dear", "slash 5", cost=3), page("Pricey", "slash 5", cost=2)
PRESENTS = [card(id, range="instant") for id in range(1100023, 1100028)]


def test_torn_off_wisdom_swaps_a_page_for_light_while_there_is_one():
    for deck, light in (([PRICEY, CUT], 2), ([PRICEY], 1)):
        fight = picked(scripted("ScareCrow_Wisdom"), ada(*deck)).play("Ada plays Pricey at Xan")
        assert (fight.ada.light, fight.ada.hand) == (light, [])


@pytest.mark.parametrize(("own", "after"), [(49, (50, 41)), (50, (50, 45))])
def test_gleaning_takes_stagger_resist_from_those_with_more(own, after):
    fight = picked(scripted("Scarecrow_Harvest"), stagger={"Ada": own})
    lucky(fight, Ada=[2, 4]).play(HITS)
    assert (fight.ada.stagger, fight.xan.stagger) == after


def test_rake_copies_cheaper_single_use_pages_that_the_key_page_can_hold():
    shot = page("Shot", "pierce 1", range="ranged")
    guest = xan(DEAR, PRICEY, shot, stagger=5)
    fight = picked(scripted("Scarecrow_Rake"), ada(CUT, equips="melee"), guest).play(HITS)
    assert (cost(fight.ada, "Dear"), cost(fight.ada, "Pricey")) == ([1], [0])
    fight.play("Ada plays Dear at Xan")
    assert sorted(names(fight.ada.piles.owned())) == ["Cut", "Pricey"]


@pytest.mark.parametrize(("spent", "value"), [("Cut", 7), ("Pricey", 5)])
def test_a_warm_heart_needs_three_light_left_over(spent, value):
    fight = picked(scripted("LumberJack_Cut"), ada(CUT, STAB, PRICEY))
    lucky(fight.play(f"Ada plays {spent} at Xan"), Ada=[2]).play("Ada plays Stab at Xan")
    assert values(fight, "Ada") == [value]


@pytest.mark.parametrize(("damage", "costs"), [(14, [3, 2]), (15, [2, 1]), (20, [0, 0])])
def test_cardiae_cheapens_the_two_costliest_pages_until_they_are_used(damage, costs):
    deck = ada(page("Cut", f"slash {damage}"), DEAR, PRICEY, page("Cheap", "slash 1", cost=1))
    fight = picked(scripted("LumberJack_Heart"), deck, [xan(hp=20), yul()]).play(HITS).begin()
    assert [*cost(fight.ada, "Dear"), *cost(fight.ada, "Pricey")] == costs
    assert cost(fight.ada, "Cheap") == [1]
    assert cost(fight.play("Ada plays Dear at Yul").wait(2).ada, "Dear") == [3]


@pytest.mark.parametrize(("played", "value"), [("Cut", 5), ("Pricey", 7)])
def test_timber_needs_a_target_with_more_light(played, value):
    fight = picked(scripted("LumberJack_Tree"), ada(CUT, PRICEY))
    assert values(fight.play(f"Ada plays {played} at Xan"), "Ada") == [value]


@pytest.mark.parametrize(
    ("team", "statuses"),
    [
        ([ada()], {"feeble": 1, "fragile": 1}),
        ([ada(), bea()], {}),
        ([ada(), bea(), cyd()], {"strength": 1, "protection": 1}),
    ],
)
def test_courage_follows_the_size_of_the_team(team, statuses):
    assert has(picked(scripted("House_LionAtk"), team).begin().ada) == statuses


@pytest.mark.parametrize(("order", "lost"), [((1, 2), (8, 11)), ((2, 1), (5, 5))])
def test_home_rewards_the_team_for_attacking_in_order(order, lost):
    team = [ada(CUT), character("Bea", CUT, speed=4), cyd()]
    fight = picked(scripted("House_BigHouse", "allies"), team, [xan(), yul(), zed()]).begin()
    stones = {has(unit).get("stepping_stone"): unit for unit in fight.ada.enemies}
    assert set(stones) == {1, 2, None}
    first, second = (stones[number] for number in order)
    fight.play(f"Ada plays Cut at {first.name}", f"Bea plays Cut at {second.name}")
    assert (50 - first.hp, 50 - second.hp) == lost


@pytest.mark.parametrize(("victim", "value"), [("Ada", 7), ("Bea", 5), ("Cyd", 5)])
def test_a_road_walked_together_helps_whoever_draws_an_attack_from_its_holder(victim, value):
    fight = picked(scripted("House_Home"), [ada(), bea(CUT), cyd()])
    lucky(fight, Bea=[2]).play(f"Xan plays Cut at {victim}", "Bea plays Cut at Xan")
    assert values(fight, "Bea") == [value]


def test_the_power_of_the_past_costs_light_and_gives_power():
    fight = picked(scripted("Ozma_Boom"))
    assert cost(fight.ada, "Cut") == [1]
    assert values(lucky(fight, Ada=[4]).play(HITS), "Ada") == [9]


@pytest.mark.parametrize(("team", "bea_hp"), [([ada(CUT), bea()], [45]), ([ada(CUT)], [])])
def test_oblivion_takes_its_user_out_of_the_scene_and_restores_it(team, bea_hp):
    oblivion = card(1100014, range="instant", cost=3)
    fight = picked(scripted("Ozma_forgotten"), team, hp={"Ada": 10}, library=[oblivion])
    assert not fight.assign(IS_HIT, "Ada plays 1100014 at Xan").ada.can_act
    assert (fight.play().ada.hp, fight.ada.light) == (30, 3)
    assert [unit.hp for unit in fight.ada.allies[1:]] == bea_hp
    assert names(fight.ada.piles.owned()) == ["Cut"]


def test_the_powder_of_life_saves_each_librarian_once():
    fight = picked(scripted("Ozma_Immortal", "allies"), [ada(), bea()], hp={"Ada": 5, "Bea": 2})
    assert fight.play(IS_HIT).ada.hp == 15
    assert fight.play("Xan plays Cut at Bea").bea.hp == 12
    wound(fight.ada, 0)
    assert not fight.ada.alive


def test_emerald_cancels_two_pages_and_gives_light_for_two_hits():
    pages = [scripted("Oz_Emerald"), scripted("Ozma_Boom")]
    emerald = card(1100015, range="instant", cost=3)
    team = [ada(), bea(page("Cut", *["slash 1"] * 3, cost=3))]
    fight = picked(pages, team, xan(CUT, CUT, CUT, speed_dice=3), library=[emerald])
    fight.assign(*(f"Xan.{slot} plays Cut at Ada" for slot in (1, 2, 3)))
    assert names(fight.assign("Ada plays 1100015 at Xan").xan.hand) == ["Cut", "Cut"]
    empty = next(slot.name for slot in fight.xan.slots if slot.card is None)
    fight.play(f"Bea plays Cut at {empty}")
    assert (fight.ada.hp, fight.bea.light) == (45, 2)


def test_magic_trick_makes_the_hand_free_until_each_page_is_used():
    trick = card(1100016, range="instant", cost=3)
    fight = picked(scripted("Oz_Control"), ada(DEAR, PRICEY), library=[trick])
    fight.play("Ada plays 1100016 at Xan", "Ada plays Dear at Xan").wait(2)
    assert (cost(fight.ada, "Dear"), cost(fight.ada, "Pricey")) == ([3], [0])


def presented(id, *deck, guest=None):
    team = [ada(), bea(*deck)]
    fight = picked(scripted("Oz_Gift"), team, guest, stagger={"Bea": 30}, library=PRESENTS)
    return fight.assign(f"Ada plays {id} at Bea")


def test_false_presents_are_single_use_and_come_back_in_the_next_act():
    acts = [rs.Act([xan(hp=5)]), rs.Act([yul()])]
    fight = picked(scripted("Oz_Gift"), acts=acts, library=PRESENTS)
    assert len(fight.play("Ada plays 1100023 at Ada").begin().ada.cards()) == 1 + 4
    assert names(fight.ada.piles.exhausted) == ["1100023"]
    assert len(fight.play(HITS).begin().ada.cards()) == 1 + 5


def test_liquid_courage_adds_damage_both_ways():
    fight = presented(1100023, CUT).play("Bea plays Cut at Xan").play("Xan plays Cut at Bea")
    assert (fight.xan.hp, fight.bea.hp) == (39, 42)


@pytest.mark.parametrize(("die", "stagger"), [("slash 9", 38), ("slash 1", 21)])
def test_the_sack_of_sawdust_stakes_stagger_resist_on_clashes(die, stagger):
    fight = presented(1100024, page("Cut", die)).play(
        "Xan plays Cut at Bea", "Bea plays Cut at Xan"
    )
    assert fight.bea.stagger == stagger


def test_the_heart_of_lead_trades_hp_for_light():
    fight = presented(1100025, DEAR).play("Bea plays Dear at Xan").begin()
    assert (fight.bea.hp, fight.bea.light) == (45, 2)


def test_the_unreachable_home_turns_a_lost_clash_into_power():
    fight = presented(1100026, page("Cut", "slash 1", "slash 1"))
    fight.play("Xan plays Cut at Bea", "Bea plays Cut at Xan")
    assert (values(fight, "Bea"), fight.bea.stagger) == ([1, 3], 21)


@pytest.mark.parametrize(("die", "loser"), [("slash 9", "Xan"), ("slash 1", "Bea")])
def test_transformation_may_cost_whoever_is_hit_its_next_die(die, loser):
    fight = presented(1100027, page("Cut", die, die), guest=xan(page("Cut", "slash 5", "slash 5")))
    lucky(fight, Bea=[YES]).play("Xan plays Cut at Bea", "Bea plays Cut at Xan")
    assert len(values(fight, loser)) == 1


def test_harvest_gains_power_for_each_librarian(base_game):
    fight = ego(base_game, 910036, 5, 5, librarians=[bea(), cyd()]).play("Ada plays Ego at Xan")
    assert fight.xan.hp == 39


def test_logging_builds_up_its_last_die(base_game):
    fight = ego(base_game, 910037, 5, 5, 5, 5, guests=xan(page("Cut", *["slash 1"] * 3)))
    assert values(fight.play(IS_HIT, "Ada plays Ego at Xan"), "Ada") == [5, 5, 5, 11]


def test_the_homing_instinct_gives_the_others_light_once(base_game):
    fight = ego(base_game, 910038, 5, librarians=[bea(DEAR)], guests=[xan(), yul()])
    assert fight.play("Ada plays Ego at Xan", "Bea plays Dear at Xan").bea.light == 2


def test_faded_memories_draw_once_for_each_die_that_hits(base_game):
    fight = ego(base_game, 910039, 5, 5, librarians=[bea(*[CUT] * 9)], guests=[xan(), yul()])
    assert len(fight.play("Ada plays Ego at Xan").bea.hand) == 4 + 2


def test_the_false_throne_raises_the_fallen_for_one_scene_and_only_once(base_game):
    fight = ego(base_game, 910040, 1, 1, librarians=[bea(CUT, light=6)]).begin()
    wound(fight.bea, 0)
    fight.play("Ada plays Ego at Xan").begin()
    assert (fight.bea.hp, fight.bea.light, names(fight.bea.hand)) == (50, 4, ["Cut"])
    assert not fight.play("Bea plays Cut at Xan", "Ada plays Ego at Xan").bea.alive
    assert (fight.xan.hp, fight.begin().bea.alive) == (41, False)


def test_a_second_emerald_gives_light_anew():
    emeralds = [card(1100015, name="Emerald", range="instant")] * 2
    fight = meet([ada(*emeralds), bea(page("Cut", "slash 1", "slash 1", cost=2))], xan())
    for _ in range(2):
        fight.play("Ada plays Emerald at Xan", "Bea plays Cut at Xan")
        assert fight.bea.light == 3
