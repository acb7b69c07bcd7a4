"""Finding the good ones among many moves, by trying several at once in each team.

One swap changes too little to be seen in a few battles. So each team that is tried has a different
handful of moves, and a regression shares its result out among them: every battle then says
something about several moves.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Final, NamedTuple

from ruina_sim.studies.teams.arena import SETUP, Arena
from ruina_sim.studies.teams.bench import Bench
from ruina_sim.studies.teams.kits import Team
from ruina_sim.studies.teams.moves import Move
from ruina_sim.studies.teams.picks import Picks
from ruina_sim.studies.teams.scoring import Aim

# For each round: its share of the allowance, the share of moves still in, and a team's battles.
ROUNDS: Final = ((0.45, 1.0, 45), (0.33, 0.4, 70), (0.22, 0.15, 100))
# A team has one sweeping move, or small ones up to this size. A sweeping one would drown the rest.
TEAM_SIZE: Final = 8
# The smallest move's effect is drawn toward nothing, as if it had shown none in so many battles.
DOUBT: Final = 80


class Trial(NamedTuple):
    round: int
    moves: list[Move]
    battles: int
    score: float


def sift(
    arena: Arena,
    bench: Bench,
    team: Team,
    moves: Sequence[Move],
    allowance: int,
    aim: Aim,
    picks: Picks,
) -> dict[Move, float]:
    """The effects of the moves that lasted to the end, the best first."""
    trials: list[Trial] = []
    random = bench.workshop.outfitter.random
    effects = dict.fromkeys(moves, 0.0)
    for round_, (share, left, battles) in enumerate(ROUNDS):
        live = list(effects)[: max(round(left * len(moves)), 4)]
        count = max(int(share * allowance) // (battles + SETUP), 4)
        most = max(len(live) // 3, 1)
        uses = dict.fromkeys(live, 0)
        mixes: dict[frozenset[Move], tuple[Team, list[Move]]] = {frozenset(): (team, [])}
        for _ in range(count - 1):
            order = sorted(live, key=lambda move: uses[move] + random.random())
            mixed, made = combined(bench, team, order, most, TEAM_SIZE)
            mixes[frozenset(made)] = mixed, made
            for move in made:
                uses[move] += 1
        field = [arena.enter(bench, mixed) for mixed, _ in mixes.values()]
        arena.glance(field, int(share * allowance), picks)
        trials += [
            Trial(round_, made, entrant.totals.battles, entrant.score(aim))
            for entrant, (_, made) in zip(field, mixes.values(), strict=True)
        ]
        fitted = _fit(trials)
        effects = {move: fitted[move] for move in live if move in fitted}
        effects = dict(sorted(effects.items(), key=lambda item: -item[1]))
    return effects


def combined(
    bench: Bench, team: Team, moves: Iterable[Move], most: int, room: float = math.inf
) -> tuple[Team, list[Move]]:
    """A team with the first moves that go together, and those moves."""
    made: list[Move] = []
    taken: set[Hashable] = set()
    for move in moves:
        if len(made) == most:
            break
        if made and move.size > room:
            continue
        if taken.isdisjoint(move.parts) and (new := move.made_to(team)) and bench.allows(new):
            team = new
            made.append(move)
            taken |= move.parts
            room -= move.size
    return team, made


def _fit(trials: Sequence[Trial]) -> dict[Move, float]:
    """Ridge regression by coordinate descent. Each round has its own luck, and so its own level."""
    rows: dict[Move | int, list[int]] = {}
    for number, trial in enumerate(trials):
        rows.setdefault(trial.round, []).append(number)
        for move in trial.moves:
            rows.setdefault(move, []).append(number)
    residuals = [trial.score for trial in trials]
    weights = [trial.battles for trial in trials]
    terms = sorted(rows, key=lambda term: isinstance(term, Move))
    effects = dict.fromkeys(terms, 0.0)
    for _ in range(60):
        for term in terms:
            numbers, old = rows[term], effects[term]
            total = sum(weights[n] * (residuals[n] + old) for n in numbers)
            doubt = DOUBT / min(term.size, TEAM_SIZE) if isinstance(term, Move) else 0
            weight = sum(weights[n] for n in numbers) + doubt
            effects[term] = new = total / weight
            for number in numbers:
                residuals[number] += old - new
    return {term: effect for term, effect in effects.items() if isinstance(term, Move)}
