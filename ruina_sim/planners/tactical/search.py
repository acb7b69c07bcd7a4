"""Improving on `tactical` by playing the scene out, on copies that cannot show what is hidden."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.planning import Planner, Planning
from ruina_sim.engine.signals import heed_signals
from ruina_sim.planners.tactical.board import Board, assign_orders
from ruina_sim.planners.tactical.choosing import Chooser
from ruina_sim.planners.tactical.judging import Judge
from ruina_sim.planners.tactical.orders import Order
from ruina_sim.planners.tactical.planner import Tactical

DEFAULT_ROLLOUTS: Final = 100
MOST_ROLLOUTS: Final = 1_000_000
_MOST_CANDIDATES: Final = 100
_MOST_HEATS: Final = 6
# Each heat is a race among variations of the last one's winner.
_ROLLOUTS_A_HEAT: Final = 100
_ROLLOUTS_A_CANDIDATE: Final = 4
_DRAFTS_A_CANDIDATE: Final = 3
# The least misjudgement that a variation is drafted with, as a share of a mean page's strength.
_NOISE: Final = 0.5
# How much the forecast counts for in a race, beside the play-outs.
_TRUST: Final = 45.0


@final
class Candidate:
    """A plan and its forecast score. Its `merit` adds up the evaluations after its play-outs."""

    def __init__(self, board: Board) -> None:
        self.orders: Final[list[Order]] = board.orders.copy()
        self.score: Final = board.score()
        self.merit = 0.0


@final
class Search(Tactical):
    """Races variations of `tactical`'s plan against it, within `rollouts` play-outs a scene."""

    def __init__(self, rollouts: int = DEFAULT_ROLLOUTS) -> None:
        super().__init__()
        if not 0 <= rollouts <= MOST_ROLLOUTS:
            raise ValueError(f"rollouts must be from 0 to {MOST_ROLLOUTS:,}, not {rollouts}")
        self.rollouts = rollouts
        self.librarians = Tactical()

    def arguments(self) -> tuple[object, ...]:
        return (self.rollouts,)

    def refine(self, planning: Planning, board: Board) -> None:
        heats = min(max(self.rollouts // _ROLLOUTS_A_HEAT, 1), _MOST_HEATS)
        budget = self.rollouts // heats
        count = max(min(budget // _ROLLOUTS_A_CANDIDATE, _MOST_CANDIDATES), 2)
        race = _Race(planning, board, self.librarians)
        for _ in range(heats if budget >= 4 else 0):
            field = _variations(planning, board, count)
            if len(field) == 1:
                return
            board.adopt(race.winner(field, budget).orders)


def _variations(planning: Planning, board: Board, count: i64) -> list[Candidate]:
    """The board's plan, and the most promising of some others that differ from it in part."""
    chooser, found = Chooser(board, planning.random), [Candidate(board)]
    for _ in range(_DRAFTS_A_CANDIDATE * count):
        _vary(chooser)
        draft = Candidate(board)
        # Plans that are forecast alike differ only in what makes no difference.
        if not any(abs(other.score - draft.score) < 1e-6 for other in found):
            found.append(draft)
        board.adopt(found[0].orders)
    return found[:1] + sorted(found[1:], key=lambda other: -other.score)[: count - 1]


def _vary(chooser: Chooser) -> None:
    """Plan up to three units again, carelessly, and half the time without one of their plays."""
    board, random = chooser.board, chooser.random
    members = [member for member in board.members if member.options]
    if not members:
        return
    changed = random.sample(members, 1 + random.below(3))
    fighter = changed[0].fighter
    mean_page = fighter.prices.output * fighter.standing.facts.might
    chooser.noise = _NOISE * mean_page * float(1 + random.below(4))
    banned = random.choice(board.orders) if board.orders and random.below(2) == 0 else None
    if banned is not None and banned.member not in changed:
        changed[0] = banned.member
    chooser.banned = banned
    for member in changed:
        chooser.clear(member)
    for member in changed:
        chooser.fill(member)
    chooser.mend()


@final
class _Race:
    """Plays all candidates with the same luck, and drops the worse half, until one is left.

    Guests have yet to see the other side's plan, and expect that of `librarians`.
    """

    def __init__(self, planning: Planning, board: Board, librarians: Planner) -> None:
        self.planning: Final = planning
        self.playouts: Final = board.cache.playouts
        self.opponent: Final = librarians if planning.is_guest else None
        self.judge: Final = Judge(planning.allies[0].battle, planning.is_guest, board.cache)
        stakes = 0.0
        for foe in board.foes:
            stakes += abs(foe.fighter.prices.death)
        for member in board.members:
            stakes += member.fighter.prices.death
        self.stakes: Final = stakes

    def winner(self, field: list[Candidate], budget: i64) -> Candidate:
        laps: i64 = (len(field) - 1).bit_length()
        is_first = True
        while len(field) > 1 and budget >= 2 * len(field):
            runs = max(budget // laps // (2 * len(field)), 1)
            for _ in range(runs):
                heed_signals()
                self._run(field)
            if is_first:
                self._credit_forecasts(field, runs)
            budget -= 2 * runs * len(field)
            laps, is_first = laps - 1, False
            field = sorted(field, key=lambda candidate: -candidate.merit)[: (len(field) + 1) // 2]
        return field[0]

    def _credit_forecasts(self, field: list[Candidate], runs: i64) -> None:
        """An HP counts for less, the nearer to decided the battle is."""
        value = field[0].merit / float(2 * runs)
        doubt = max(1.0 - value * value, 0.01)
        for candidate in field:
            candidate.merit += _TRUST * doubt * sqrt(doubt) * candidate.score / self.stakes

    def _run(self, field: list[Candidate]) -> None:
        playouts, is_guest = self.playouts, self.planning.is_guest
        playouts.deal(self.planning, self.opponent)
        for candidate in field:
            for mirrored in range(i64(2)):
                assign_orders(playouts.begin(is_guest, mirrored == 1), candidate.orders)
                candidate.merit += self.judge.value(playouts.finish(is_guest))
