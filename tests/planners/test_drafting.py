"""The changes that `tactical` tries on its draft, and the short cuts that it weighs them by."""

import functools

import pytest

import ruina_sim as rs
from ruina_sim.engine.batch import start_battle
from ruina_sim.engine.planning import Planning
from ruina_sim.planners.tactical.board import Board
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.drafting import Drafter
from ruina_sim.planners.tactical.sketch import NOTHING, Impact
from ruina_sim.planners.tactical.weights import Weights
from ruina_sim.prepare import prepare


@functools.cache
def positions():
    """Scenes in which the librarians are about to plan, each with a cache."""
    found = []
    for name in ("lamp-row", "night-shift"):
        reception = prepare(rs.load(name), planner="win-rate")
        cache = Cache(reception)
        for index in range(4):
            battle = start_battle(reception, 1, index)
            while battle.outcome is None and battle.scene < 6:
                battle.start_scene()
                battle.plan_guests()
                found.append((battle.clone(), cache))
                battle.play_scene()
    return found


def drafted(battle, cache):
    planning = Planning(battle, False)
    drafter = Drafter(Board(planning, cache, Weights()), planning.random)
    drafter.draft()
    return drafter


@pytest.mark.parametrize("change", ["redraft", "forgo_dearest", "swap_seats"])
def test_a_change_often_improves_the_draft_and_never_worsens_it(change):
    gains = []
    for battle, cache in positions():
        drafter = drafted(battle, cache)
        board, before = drafter.board, drafter.score
        if change == "redraft":
            drafter.redraft()
        else:
            for member in board.members:
                if member.options:
                    getattr(drafter, change)(member)
        gains.append(board.score() - before)
    assert min(gains) > -1e-4
    assert sum(gain > 0.1 for gain in gains) >= 2


def test_the_improved_plan_is_legal_and_meets_the_pages_that_it_means_to():
    for position, cache in positions():
        battle = position.clone()
        drafter = drafted(battle, cache)
        drafter.improve()
        orders = sorted(drafter.board.orders, key=lambda order: order.threat is not None)
        for order in orders:
            battle.assign(order.seat.slot, order.option.card, order.aim)
        for order in orders:
            meets_a_page = order.seat.slot.clashing and bool(order.aim.card.dice)
            assert meets_a_page == (order.threat is not None)


def test_changes_that_are_undone_leave_no_trace_in_the_forecast():
    for battle, cache in positions():
        drafter = drafted(battle, cache)
        drafter.improve()
        drafter.board.adopt([])
        untouched = Board(Planning(battle, False), cache, Weights())
        assert drafter.board.score() == pytest.approx(untouched.score(), abs=1e-6)


SUMS = ("landed", "side_effects")
FIGURES = [n for n in dir(NOTHING) if type(getattr(NOTHING, n)) is float and n not in SUMS]


def impact(**figures):
    made = Impact()
    for name, figure in figures.items():
        setattr(made, name, figure)
    return made


def test_the_short_cuts_to_a_loss_agree_with_the_whole_reckoning():
    hit = impact(**{name: 1.0 + place / 7 for place, name in enumerate(FIGURES)})
    for battle, cache in positions():
        board = drafted(battle, cache).board
        board.settle()
        for fighter in (each.fighter for each in (*board.members, *board.foes)):
            as_it_is = fighter.loss_with(NOTHING, NOTHING, 0.0, 0.0, 0.0)
            struck = fighter.loss_with(NOTHING, hit, 4.0, 0.0, 0.0)
            assert fighter.loss_now() == pytest.approx(as_it_is)
            assert fighter.loss_if_struck(hit, 4.0) == pytest.approx(struck)


def test_a_figure_is_card_text_to_both_of_its_readers_or_to_neither():
    base = dict.fromkeys(FIGURES, 1.0)
    plain = impact(**base).text_figures()
    told_apart = {name for name in base if impact(**base | {name: 2.0}).text_figures() != plain}
    assert "damage" in told_apart
    assert told_apart == {name for name in base if not impact(**{name: 1.0}).is_nothing}
