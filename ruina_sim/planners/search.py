"""Improving on `tactical` by playing the scene out, on copies that cannot show what is hidden."""

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.battle import Battle
from ruina_sim.engine.planning import Planner, Planning
from ruina_sim.planners.board import Board, assign_orders
from ruina_sim.planners.choosing import Chooser
from ruina_sim.planners.orders import Order
from ruina_sim.planners.standing import standing
from ruina_sim.planners.tactical import Tactical

DEFAULT_ROLLOUTS: Final = 600
MOST_ROLLOUTS: Final = 1_000_000


@final
class Candidate:
    """A plan, its forecast score, and the summed standings after its play-outs."""

    def __init__(self, orders: list[Order], score: float) -> None:
        self.orders = orders
        self.score = score
        self.total = 0.0
        self.merit = 0.0


@final
class Search(Tactical):
    """Races variations of `tactical`'s plan against it, within `rollouts` play-outs a scene."""

    def __init__(self, rollouts: int = DEFAULT_ROLLOUTS) -> None:
        super().__init__()
        if not 0 <= rollouts <= MOST_ROLLOUTS:
            raise ValueError(f"rollouts must be from 0 to {MOST_ROLLOUTS}, not {rollouts}")
        self.rollouts = rollouts
        self.opponent = Tactical()
        self.heats = 2
        self.per_candidate = 20
        self.noise = 0.5
        self.prior = 10.0
        self.breadth = 3
        self.head_start = 0.0

    def refine(self, planning: Planning, board: Board) -> None:
        race = _Race(planning, board, self.opponent, self)
        for heat in range(self.heats):
            budget = (self.rollouts + heat) // self.heats
            candidates = _variations(planning, board, budget // self.per_candidate, self)
            board.adopt(race.winner(candidates, budget).orders)


def _variations(planning: Planning, board: Board, count: i64, search: Search) -> list[Candidate]:
    """The board's plan, and the most promising of some others that differ from it in part."""
    chooser, random, plan = Chooser(board, planning.random), planning.random, board.orders.copy()
    found = [Candidate(plan, board.score())]
    members = [member for member in board.members if member.options]
    for _ in range(search.breadth * count if members else 0):
        changed = random.sample(members, 1 + random.below(3))
        might = changed[0].fighter.dossier.might
        chooser.noise = search.noise * might * float(1 + random.below(4)) / 2.5
        chooser.banned = random.choice(plan) if plan and random.below(2) == 0 else None
        if chooser.banned is not None and chooser.banned.member not in changed:
            changed[0] = chooser.banned.member
        for member in changed:
            chooser.clear(member)
        for member in changed:
            chooser.fill(member)
        chooser.mend()
        score = board.score()
        if not any(abs(other.score - score) < 1e-6 for other in found):
            found.append(Candidate(board.orders.copy(), score))
        board.adopt(plan)
    return found[:1] + sorted(found[1:], key=lambda other: -other.score)[: max(count - 1, 0)]


@final
class _Race:
    """Plays all candidates with the same luck, and drops the worse half, until one is left."""

    def __init__(self, planning: Planning, board: Board, opponent: Planner, search: Search) -> None:
        self.planning = planning
        self.scout = board.scout
        self.opponent = opponent
        self.search = search
        self.world = board.scout.spare
        self.copy = board.scout.second_spare
        hp = 0.0
        for member in board.members:
            hp += member.fighter.hp
        for foe in board.foes:
            hp += foe.fighter.hp
        self.per_hp = 1.0 / hp

    def winner(self, field: list[Candidate], budget: i64) -> Candidate:
        laps: i64 = 0
        while 1 << laps < len(field):
            laps += 1
        field[0].score += self.search.head_start
        while len(field) > 1:
            runs = budget // laps // len(field)
            for _ in range(runs):
                self._run(field)
            budget -= runs * len(field)
            laps -= 1
            for candidate in field:
                candidate.merit = (
                    candidate.total + self.search.prior * self.per_hp * candidate.score
                )
            field = sorted(field, key=lambda candidate: -candidate.merit)[: (len(field) + 1) // 2]
        return field[0]

    def _run(self, field: list[Candidate]) -> None:
        is_guest, copy = self.planning.is_guest, self.copy
        # Only guests have yet to see the other side's plan.
        self.planning.lookahead(opponent=self.opponent if is_guest else None, reuse=self.world)
        for candidate in field:
            copy.copy_from(self.world)
            assign_orders(Planning(copy, is_guest), candidate.orders)
            candidate.total += self._play_out(copy, is_guest)

    def _play_out(self, copy: Battle, is_guest: bool) -> float:
        own, bout = copy.guests if is_guest else copy.librarians, copy.bout
        other = copy.librarians if is_guest else copy.guests
        copy.librarians.level = copy.reception.max_emotion
        copy.play_scene()
        if copy.bout > bout:
            return 1.0 if own.living else -1.0 if other.living else 0.0
        return standing(copy, is_guest, self.scout)
