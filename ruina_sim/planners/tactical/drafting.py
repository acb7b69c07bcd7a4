"""Drafting a side's plan, and then trying the changes that most often improve one."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.streams import Stream
from ruina_sim.planners.tactical.board import Board
from ruina_sim.planners.tactical.choosing import LEAST_GAIN, Chooser
from ruina_sim.planners.tactical.orders import Member, Order, Seat

_NO_ORDERS: Final[list[Order]] = []


@final
@mypyc_attr(acyclic=True)
class Drafter:
    """A change is undone if it lowers the board's score."""

    def __init__(self, board: Board, random: Stream) -> None:
        self.board: Final = board
        self.chooser: Final = Chooser(board, random)
        # The best plan so far, which is on the board between changes, and its score.
        self.kept = _NO_ORDERS
        self.score = 0.0

    def draft(self) -> None:
        """Let each unit choose in turn."""
        self._fill_all(False)
        self.chooser.mend()
        self.kept, self.score = self.board.orders.copy(), self.board.score()

    def improve(self) -> None:
        """Look for better than the draft, in which the first to choose had the best of it."""
        if self.board.choosing > 1:
            self.redraft()
        for member in self.board.members:
            if member.options and len(member.seats) > 1:
                self.forgo_dearest(member)
                self.swap_seats(member)

    def redraft(self) -> None:
        """Let the units choose in the opposite order."""
        self.board.adopt(_NO_ORDERS)
        self._fill_all(True)
        self._keep_if_no_worse()

    def forgo_dearest(self, member: Member) -> None:
        """Let a unit choose again without its dearest play, whose light may do more elsewhere."""
        dearest: Order | None = None
        for order in self.kept:
            is_dearer = dearest is None or order.option.cost > dearest.option.cost
            if order.member is member and is_dearer:
                dearest = order
        if dearest is not None:
            self.chooser.banned = dearest
            self.chooser.clear(member)
            self.chooser.fill(member)
            self._keep_if_no_worse()
            self.chooser.banned = None

    def swap_seats(self, member: Member) -> None:
        """Try each of a unit's pages on its fastest slot, since each was put on the slowest."""
        fastest = member.seats[-1]
        for seat in member.seats:
            if seat.slot.speed < fastest.slot.speed:
                self._swap(seat, fastest)

    def _swap(self, seat: Seat, other: Seat) -> None:
        board, order, rival = self.board, self._order_on(seat), self._order_on(other)
        moved = None if order is None else order.moved_to(other)
        if order is None or moved is None:
            return
        if rival is None:
            board.lift(order)
        else:
            moved_back = rival.moved_to(seat)
            if moved_back is None:
                return
            board.lift(order)
            board.lift(rival)
            board.place(moved_back)
        board.place(moved)
        self._keep_if_no_worse()

    def _order_on(self, seat: Seat) -> Order | None:
        for order in self.kept:
            if order.seat is seat:
                return order
        return None

    def _fill_all(self, is_backwards: bool) -> None:
        members, to_come = self.board.members, self.board.choosing
        count, deference = i64(len(members)), self.board.weights.deference / float(max(to_come, 1))
        for place in range(count):
            member = members[count - 1 - place if is_backwards else place]
            if member.options:
                to_come -= 1
                self.chooser.deference = deference * float(to_come)
                self.chooser.fill(member)

    def _keep_if_no_worse(self) -> None:
        """Most changes end in the same plays, which are quicker to keep than to put back."""
        self.chooser.mend()
        orders, kept, score = self.board.orders, self.kept, self.board.score()
        if score < self.score - LEAST_GAIN:
            self.board.adopt(kept)
            return
        self.score = score
        if len(kept) == len(orders):
            for place in range(i64(len(kept))):
                kept[place] = orders[place]
        else:
            self.kept = orders.copy()
