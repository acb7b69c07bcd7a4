"""The course of a search: tasting, floors, archetypes, generations of moves, and a final."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Final

from ruina_sim.model.collection import OwnedFloor
from ruina_sim.studies.intervals import wilson
from ruina_sim.studies.teams.arena import SETUP, Arena, Entrant
from ruina_sim.studies.teams.bench import Bench
from ruina_sim.studies.teams.kits import Team, distinct
from ruina_sim.studies.teams.moves import Move
from ruina_sim.studies.teams.picks import Picks
from ruina_sim.studies.teams.proposals import Proposer
from ruina_sim.studies.teams.result import RankedFloor
from ruina_sim.studies.teams.scoring import Aim, harm
from ruina_sim.studies.teams.sifting import combined, sift
from ruina_sim.studies.teams.tasting import Tasting
from ruina_sim.studies.teams.workshop import Workshop

# Shares of the budget. The generations get the rest.
TASTING_SHARE: Final = 0.45
ARCHETYPE_SHARE: Final = 0.08
FLOOR_SHARE: Final = 0.08
PRUNING_SHARE: Final = 0.25
FINAL_SHARE: Final = 0.1
# Of a generation: what goes to racing its best mixes of moves against the team that it began with.
PROOF_SHARE: Final = 0.25
BATTLES_A_MOVE: Final = 200
MAX_MOVES: Final = 60
BATTLES_A_FINALIST: Final = 600
MAX_FINALISTS: Final = 15
MAX_ARCHETYPES: Final = 32
SURE: Final = 0.99
# Rounds or generations between looks at the abnormality pages.
FRESH_PICKS: Final = 3

# The lead is far less noisy than wins, so it steers. At the end it only breaks ties.
CLIMB: Final = Aim(wins=0.3, lead=1.0, price=0.0)
FINISH: Final = Aim(wins=1.0, lead=0.05, price=0.0001, fades=True)
# For the fewest changes, each step must earn half a point of win rate.
THRIFTY_CLIMB: Final = Aim(wins=0.3, lead=1.0, price=0.002)
THRIFTY_FINISH: Final = Aim(wins=1.0, lead=0.02, price=0.005, fades=True)


class Search:
    """`bench` and `best` always hold the best team so far, for when it is cut short."""

    def __init__(
        self, workshop: Workshop, floors: Sequence[OwnedFloor], arena: Arena, is_thrifty: bool
    ) -> None:
        self._workshop, self._arena, self._is_thrifty = workshop, arena, is_thrifty
        self._random = workshop.outfitter.random
        self._climb = THRIFTY_CLIMB if is_thrifty else CLIMB
        self._finish = THRIFTY_FINISH if is_thrifty else FINISH
        self.bench = Bench(workshop, floors)
        self.best = self.bench.fallback()
        self.step = "archetypes"
        self.win_rate: float | None = None
        self.ranking: tuple[RankedFloor, ...] = ()
        self.picks: Picks = ()
        self._history: list[Team] = []
        self._tasting = Tasting(workshop, arena)

    def run(self, candidates: Sequence[OwnedFloor] = ()) -> None:
        """Search the floors that it was given, or as many of the `candidates`."""
        arena, count = self._arena, len(self.bench.floors)
        tasting = int(TASTING_SHARE * arena.budget) // (2 if self._is_thrifty else 1)
        if len(candidates) > 1:
            self._taste(tasting // 2, 1.0, 0.8)
            floors = self._rank(candidates, int(FLOOR_SHARE * arena.budget))
            self._move_to(Bench(self._workshop, floors[:count]))
            self._taste(tasting // 2, 0.8, 0.6)
        else:
            self._taste(tasting, 1.0, 0.6)
        if not self.bench.seats:
            return
        self._race_archetypes(int(ARCHETYPE_SHARE * arena.budget))
        proposer = Proposer(self.bench, self._tasting)
        reserved = FINAL_SHARE + PRUNING_SHARE * self._is_thrifty
        self._improve(proposer, arena.left - int(reserved * arena.budget))
        if self._is_thrifty:
            self._prune(proposer, arena.left - int(FINAL_SHARE * arena.budget))
        self.step = "final"
        size = min(max(arena.left // BATTLES_A_FINALIST, 3), MAX_FINALISTS)
        latest = distinct([self.best, *reversed(self._history)])[:size]
        latest += self.bench.with_old_reserves(self.best)
        self._race(
            [self.bench.tidied(t) for t in (*latest, self.bench.fallback())],
            arena.left,
            self._finish,
            borrows=False,
        )

    def _move_to(self, bench: Bench) -> None:
        if bench.floors != self.bench.floors:
            self.bench, self.best = bench, bench.fallback()
            self.picks, self.win_rate, self._history = (), None, []

    def _taste(self, allowance: int, first_whim: float, last_whim: float) -> None:
        """Now and then a legal team races the leader, so that there is always one to give."""
        self.step = "archetypes"
        rounds = self._tasting.rounds(self.bench, allowance)
        for number, count in enumerate(rounds):
            if number % FRESH_PICKS == 0:
                team = self._likeliest(self.bench)
                self._look_at_picks(team)
                self._race([self.best, team], 4 * SETUP, self._climb)
            whim = first_whim + (last_whim - first_whim) * number / len(rounds)
            self._tasting.taste(self.bench, count, whim, self.picks)

    def _likeliest(self, bench: Bench) -> Team:
        return bench.after(self._tasting.favourites) or bench.fallback()

    def _look_at_picks(self, team: Team) -> None:
        fresh = self._arena.learn_picks(self.bench, team)
        self.picks = tuple(map(fmean, zip(self.picks or fresh, fresh, strict=True)))

    def _race_archetypes(self, allowance: int) -> None:
        """Race teams of the favourite kits, of one theme and of several."""
        self.step = "archetypes"
        bench, tasting = self.bench, self._tasting
        most = min(max(allowance // (3 * SETUP), 3), MAX_ARCHETYPES)
        likeliest, opinion = self._likeliest(bench), self._workshop.outfitter.opinion()
        self._look_at_picks(likeliest)
        made = [bench.archetype([theme]) for theme in self._workshop.outfitter.appraiser.themes]
        for _ in range(most // 2):
            made += [bench.after(tasting.shuffled(), 0.2), bench.after(tasting.favourites, 0.4)]
            made.append(bench.archetype(tasting.themes(len(bench.seats)), 0.2))
        teams = sorted(distinct(filter(None, made)), key=lambda team: -sum(map(opinion.kit, team)))
        crossed = bench.crossed(likeliest, bench.start) + bench.crossed(bench.start, likeliest)
        self._race([self.best, likeliest, *teams[:most], *crossed], allowance, self._climb)

    def _rank(self, floors: Sequence[OwnedFloor], allowance: int) -> list[OwnedFloor]:
        self.step = "floors"
        pairs = []
        for floor in floors:
            bench = Bench(self._workshop, [floor])
            teams = distinct([bench.fallback(), self._likeliest(bench)])
            pairs.append([self._arena.enter(bench, team) for team in teams])
        self._arena.heat([entrant for pair in pairs for entrant in pair], allowance)

        def standing(entrant: Entrant) -> tuple[float, float]:
            """Among those that all but always win, the least work decides."""
            is_sure = _win_rate(entrant) >= SURE
            return -entrant.steps if is_sure else -math.inf, entrant.score(self._climb)

        best = [max(pair, key=standing) for pair in pairs]
        order = sorted(range(len(floors)), key=lambda n: standing(best[n]), reverse=True)
        intervals = [wilson(each.totals.wins, each.totals.battles) for each in best]
        self.ranking = tuple(
            RankedFloor(
                floors[n].name,
                _win_rate(best[n]),
                intervals[n],
                harm(best[n].job.scenario, best[n].totals),
                _win_rate(pairs[n][0]),
                best[n].totals.battles,
                n != order[0] and intervals[n][1] >= intervals[order[0]][0],
            )
            for n in order
        )
        return [floors[n] for n in order]

    def _improve(self, proposer: Proposer, allowance: int) -> None:
        self.step = "changes"
        end = self._arena.spent + allowance
        generations = min(max(round((max(allowance, 0) / 800) ** 0.5), 1), 40)
        promising: list[Move] = []
        for number in range(generations):
            if number % FRESH_PICKS == FRESH_PICKS - 1:
                self._look_at_picks(self.best)
            share = (end - self._arena.spent) // (generations - number)
            count = min(max(share // BATTLES_A_MOVE, 6), MAX_MOVES)
            fresh = proposer.moves(self.best, count - len(promising), 1 - number / generations)
            # Near the end, wins count for more: a safe win is no better than a narrow one.
            aim = self._climb._replace(wins=1.0) if number >= 0.7 * generations else self._climb
            promising = self._generation([*promising, *fresh], share, aim)[: count // 5]

    def _prune(self, proposer: Proposer, allowance: int) -> None:
        """Take back the changes that do not earn their price."""
        self.step = "fewer changes"
        end = self._arena.spent + allowance
        self._race([self.best, *self._history, self.bench.fallback()], allowance // 6, self._finish)
        for left in range(5, 0, -1):
            moves = proposer.undoings(self.best)
            moves = self._random.sample(moves, min(len(moves), MAX_MOVES // 2))
            self._generation(moves, (end - self._arena.spent) // left, self._finish)

    def _generation(self, moves: Sequence[Move], allowance: int, aim: Aim) -> list[Move]:
        """Adopt the best of some moves. Returns those that looked good and could still be made."""
        if not moves:
            return []
        arena, bench, team = self._arena, self.bench, self.best
        end = arena.spent + allowance
        moves = list(dict.fromkeys(moves))
        sifted = int(allowance * (1 - PROOF_SHARE))
        effects = sift(arena, bench, team, moves, sifted, aim, self.picks)
        good = [move for move, effect in effects.items() if effect > 0]
        mixes = [combined(bench, team, good, most) for most in (1, 2, 6)]
        self._race([team, *(mixed for mixed, _ in mixes)], end - arena.spent, aim)
        made = next((made for mixed, made in mixes if mixed is self.best), [])
        again = (move.made_to(self.best) for move in good if move not in made)
        moves = [Move.between(self.best, new) for new in again if new and bench.allows(new)]
        return [move for move in moves if move.edits]

    def _race(
        self, teams: Sequence[Team], allowance: int, aim: Aim, borrows: bool = True
    ) -> list[Entrant]:
        field = self._arena.race(self.bench, teams, allowance, aim, self.picks if borrows else ())
        self.best = field[0].team
        self._history += [entrant.team for entrant in reversed(field[:2])]
        if field[0].totals.battles:
            self.win_rate = _win_rate(field[0])
        return field


def _win_rate(entrant: Entrant) -> float:
    return entrant.totals.wins / entrant.totals.battles
