"""Pages that a script has given, and that look worthless: each is played out before it is kept."""

from typing import Final

from mypy_extensions import i64

from ruina_sim.engine.planning import Planning
from ruina_sim.planners.tactical.board import Board, assign_orders
from ruina_sim.planners.tactical.choosing import Chooser
from ruina_sim.planners.tactical.judging import Judge
from ruina_sim.planners.tactical.orders import Member, Option, Order
from ruina_sim.planners.tactical.scripted import Scripted, is_given

# A page looks worthless below this share of the strength of its holder's mean page.
_WEAK: Final = 0.5
# It must do better than the plan without it with every one of so many lucks.
_LUCKS: Final = 3
# In HP, enough to put a page before any other.
_INSISTING: Final = 1e4


def try_gifts(planning: Planning, board: Board, scripted: Scripted) -> None:
    """Add to the plan those that leave the side better off as the next scene starts."""
    for member in board.members:
        standing = member.fighter.standing
        for option in member.options:
            if option.is_used or option.card.index not in scripted.indices:
                continue
            is_weak = option.sketch.strength < _WEAK * standing.facts.might
            if is_weak and not option.card.is_ego and is_given(standing.unit, option.card):
                _try(planning, board, member, option)


def _try(planning: Planning, board: Board, member: Member, option: Option) -> None:
    without, chooser = board.orders.copy(), Chooser(board, planning.random)
    option.promise += _INSISTING
    member.clear_shortlists(board.targets)
    chooser.clear(member)
    chooser.fill(member)
    chooser.mend()
    if not (option.is_used and _does_better(planning, board, without)):
        board.adopt(without)
        option.promise -= _INSISTING
    member.clear_shortlists(board.targets)


def _does_better(planning: Planning, board: Board, without: list[Order]) -> bool:
    playouts, is_guest = board.cache.playouts, planning.is_guest
    judge = Judge(planning.allies[0].battle, is_guest, board.cache)
    for _ in range(_LUCKS):
        playouts.deal(planning, None)
        gain = 0.0
        for mirrored in range(i64(2)):
            assign_orders(playouts.begin(is_guest, mirrored == 1), board.orders)
            gain += judge.value_ahead(playouts.finish(is_guest))
            assign_orders(playouts.begin(is_guest, mirrored == 1), without)
            gain -= judge.value_ahead(playouts.finish(is_guest))
        if gain <= 0.0:
            return False
    return True
