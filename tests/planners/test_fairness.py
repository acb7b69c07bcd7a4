"""`tactical` and `search` are handed the real battle, and must not use what a player can't see."""

import pytest
from planned import assigned

import ruina_sim as rs
from ruina_sim.engine.batch import Batch
from ruina_sim.engine.planning import Planning
from ruina_sim.prepare import prepare

PLANNERS = ["tactical", "search:rollouts=80"]


def before_planning(planner, as_guest, seed):
    """The third scene of a fight, as that side's turn comes."""
    battle = rs.start(rs.load("gate-skirmish"), seed, planner="auto")
    battle.play_scene()
    battle.play_scene()
    battle.start_scene()
    if not as_guest:
        battle.plan_guests()
    battle.set_planners(rs.make_planner(planner), rs.make_planner(planner))
    return battle


def plan(battle, as_guest):
    battle.plan_guests() if as_guest else battle.plan_librarians()
    return assigned(battle.guests if as_guest else battle.librarians)


def streams(battle):
    for unit in battle.units:
        yield from (unit.dice_rolls, unit.speed_rolls, unit.luck, unit.piles.random)
    yield from (battle.librarians.luck, battle.guests.luck)


def change_all_that_is_hidden(battle, as_guest):
    for number, stream in enumerate(streams(battle)):
        stream.restart(number)
    others = battle.librarians if as_guest else battle.guests
    others.choices.restart(99)
    for unit in others.living:
        unit.choices.restart(99)
        pile, held = unit.piles.deck.cards + unit.hand, len(unit.hand)
        unit.piles.hand.load(pile[:held])
        unit.piles.deck.load(pile[held:][::-1])


@pytest.mark.parametrize("planner", PLANNERS)
@pytest.mark.parametrize("as_guest", [False, True], ids=["librarians", "guests"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_hidden_cards_and_future_rolls_make_no_difference(planner, as_guest, seed):
    battle = before_planning(planner, as_guest, seed)
    twin = battle.clone()
    change_all_that_is_hidden(twin, as_guest)
    others = (battle.librarians if as_guest else battle.guests).living
    assert any(unit.hand != twin.unit(unit.name).hand for unit in others)
    assert plan(battle, as_guest) == plan(twin, as_guest) != {}


def test_search_gains_nothing_from_a_rigged_roll():
    battle = before_planning("search:rollouts=80", False, 1)
    twin = battle.clone()
    for unit in twin.units:
        # No die can roll this, so a play-out that saw it would fail.
        twin.rig(unit.name, [10_000])
    assert plan(battle, False) == plan(twin, False)


@pytest.mark.parametrize("planner", PLANNERS)
def test_planning_moves_none_of_the_battles_dice(planner):
    battle = before_planning(planner, False, 1)
    places = [stream.place for stream in streams(battle)]
    battle.plan_librarians()
    assert [stream.place for stream in streams(battle)] == places


@pytest.mark.parametrize(("planner", "name"), [(PLANNERS[0], "night-shift"), (PLANNERS[1], "duel")])
def test_a_battle_is_the_same_whatever_was_played_before_it(planner, name):
    together, alone = (Batch(prepare(rs.load(name), planner=planner), 5) for _ in range(2))
    together.play(0, 3)
    alone.play(2, 1)
    assert together.hp_left[-len(alone.hp_left) :] == alone.hp_left
    assert together.scenes[-1] == alone.scenes[0]


def test_search_with_no_budget_plays_as_tactical():
    battles = [before_planning(name, False, 1) for name in ("tactical", "search:rollouts=0")]
    assert plan(battles[0], False) == plan(battles[1], False)


@pytest.mark.parametrize("rollouts", [1, 45, 130])
def test_search_keeps_to_its_budget(rollouts):
    class Counting(rs.Status):
        ticks = 0

        def at_scene_end(self, unit, stacks):
            Counting.ticks += unit.battle.is_imagined and unit.battle.scene == 3

    battle = before_planning(f"search:rollouts={rollouts}", False, 1)
    battle.librarians.living[0].statuses.add(Counting("Counting"), 1, "the test")
    battle.planner.plan(Planning(battle, False))
    assert rollouts - 45 <= Counting.ticks <= rollouts


@pytest.mark.parametrize("name", ["paper", "bellfounder", "rooftop-volley", "last-stand"])
def test_tactical_plays_both_sides_of_bundled_scenarios_legally(name):
    battle = rs.start(rs.load(name), 1, planner="tactical", guest_planner="tactical")
    assert battle.play() is not rs.Outcome.TIMEOUT
