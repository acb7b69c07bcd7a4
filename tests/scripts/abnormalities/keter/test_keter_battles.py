"""Heart of Aspiration, Pinocchio and the Snow Queen."""

import pytest
from boss_fights import phase
from duels import ada, bars, bea, names, page
from fight_states import hands_of, sturdy
from stand_ins import card, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.abnormalities.keter import pinocchio, snow_queen

CUT = page("Cut", "slash 10")


def test_the_lungs_waste_away_in_a_scene_with_no_hit():
    fight = stand_ins(guest(9100202, "Lungs", [CUT], [1002021]))
    assert fight.play("Lungs plays Cut at Ada").lungs.hp == 50
    assert fight.play().lungs.hp == 46


def puppets(librarians, seed=1, **fields):
    return stand_ins(
        guest(pinocchio.LIAR, "Liar", passives=[1003012]),
        guest(pinocchio.CURIOUS, "Curious", passives=fields.pop("curious", ())),
        guest(pinocchio.COPYCAT, "Copycat", passives=fields.pop("copycat", ())),
        script=pinocchio.Pinocchio,
        librarians=librarians,
        seed=seed,
        **fields,
    )


def test_each_puppet_copies_its_librarian_s_deck_or_else_the_patron_s():
    fight = puppets([ada(CUT), bea(page("Jab", "pierce 3"))]).begin()
    assert [names(unit.hand) for unit in fight.battle.guests.living] == [["Cut"], ["Jab"], ["Cut"]]


def at_the_lie(seed=1, cost=9):
    """With a cost that Ada can pay, her planner answers the lie."""
    librarians = sturdy("Ada", deck=[page("Cut", "slash 10", cost=3)])
    fight = puppets(librarians, seed, given=[card(pinocchio.LYING_IS_BAD, cost=cost)])
    while True:
        fight.assign("Liar plays Cut at Ada").battle.plan_guests()
        if pinocchio.LYING_IS_BAD in names(fight.ada.piles.owned()):
            return fight
        fight.play()


def test_the_first_lie_comes_in_scene_two_or_three():
    assert {at_the_lie(seed).battle.scene for seed in range(10)} == {2, 3}


def test_a_lie_that_gets_through_is_stronger_and_heartens_the_puppets():
    fight = at_the_lie()
    hp = fight.ada.hp
    assert hp - fight.play().ada.hp == 14
    assert fight.begin().curious.statuses.active() == {"strength": 4, "endurance": 4}
    assert pinocchio.LYING_IS_BAD not in names(fight.ada.piles.owned())


def test_a_lie_that_is_caught_loses_to_its_own_dice_and_exposes_the_puppets():
    fight = at_the_lie(cost=0).play()
    assert fight.liar.hp == 40
    assert fight.begin().curious.statuses.active() == {"feeble": 2, "disarm": 2}
    assert fight.play("Ada plays Cut at Curious").curious.stagger == 35


def test_costs_are_shuffled_only_while_the_curious_one_lives():
    deck = [page("Cheap", "slash 1", cost=1), page("Dear", "slash 1", cost=4)]
    fight, seen = puppets([ada(*deck)], curious=[1003023]), set()
    for _ in range(24):
        seen |= {(each.name, fight.ada.cost_of(each)) for each in fight.begin().ada.hand}
        fight.play()
    assert seen == {("Dear", 4), *(("Cheap", cost) for cost in range(4))}
    wound(fight.curious, 0)
    for _ in range(4):
        assert sorted(map(fight.begin().ada.cost_of, fight.ada.hand)) == [1, 4]
        fight.play()


def test_the_copycat_sings_for_all():
    fight = puppets([ada(CUT)], copycat=[1003033]).begin()
    for puppet in fight.battle.guests.living:
        assert puppet.statuses.active() in ({"strength": 2}, {"endurance": 2})


def palace():
    prisons = [guest(snow_queen.PRISON, name) for name in ("One", "Two", "Three")]
    queen = guest(9100401, "Queen", passives=[1004011, 1004012])
    return stand_ins(queen, *prisons, librarians=sturdy("Ada", "Bea", "Cyd", "Dot", deck=[CUT]))


def test_each_broken_prison_frees_a_librarian_and_strengthens_the_queen():
    fight, seen = palace(), []
    for prison in ("One", "Two", "Three"):
        queen = fight.begin().queen
        seen.append((len(fight.battle.librarians.living), len(queen.slots), queen.extra_max_light))
        assert len(queen.piles.owned()) == (7 if prison == "Three" else 0)
        wound(fight.battle.unit(prison), 0)
        fight.play()
    assert seen == [(1, 2, 0), (2, 3, 1), (3, 4, 2)]
    assert fight.ada.hp == 850
    assert (fight.begin().ada.hp, phase(fight)) == (950, snow_queen.IN_THE_OPEN)


def test_she_can_be_hurt_only_without_prisons_and_then_has_a_blizzard_every_third_scene():
    fight = palace().play("Ada plays Cut at Queen").begin()
    assert bars(fight.queen) == (50, 50)
    for prison in fight.battle.guests.living[1:]:
        wound(prison, 0)
    assert fight.play("Ada plays Cut at Queen").queen.hp == 40
    assert [bool(hand) for hand in hands_of(fight, "Queen", 4)] == [True, False, False, True]


def test_the_battle_is_lost_when_the_free_librarian_falls():
    fight = palace().begin()
    wound(fight.ada, 0)
    assert fight.play().battle.outcome is rs.Outcome.LOSS


@pytest.mark.parametrize(
    ("chill", "statuses", "left"),
    [
        (4, {"chill": 3}, 2),
        (5, {"chill": 4, "bind": 2, "feeble": 2}, 3),
        (7, {"chill": 6, "bind": 2, "feeble": 2, "immobilized": 1}, 0),
    ],
)
def test_chill_slows_and_then_freezes(chill, statuses, left):
    fight = palace().begin()
    fight.ada.statuses.add(snow_queen.CHILL, chill, "the test")
    assert fight.play().begin().ada.statuses.active() == statuses
    assert fight.play().begin().ada.statuses.count(snow_queen.CHILL) == left
