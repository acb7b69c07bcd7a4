"""Learning what each page, passive and key page is worth on a stage, from a few battles a kit.

One librarian's kit is lost in the luck of a whole team. So a kit is tasted by giving it to all,
which no player could do, and a regression shares the result out among its parts.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from ruina_sim.studies.teams.appraisal import Floats
from ruina_sim.studies.teams.arena import SETUP, Arena
from ruina_sim.studies.teams.bench import Bench
from ruina_sim.studies.teams.kits import Kit, distinct
from ruina_sim.studies.teams.picks import Picks
from ruina_sim.studies.teams.scoring import lead
from ruina_sim.studies.teams.workshop import Workshop

# For a team of one. More librarians average out more luck.
BATTLES: Final = 24
KITS_A_ROUND: Final = 30
MAX_ROUNDS: Final = 24
# More kits than this for each thing that is to be learnt would teach little more.
KITS_A_COLUMN: Final = 5
# How much of what the regression cannot explain of a kit's score is put down to the kit.
OWN_MERIT: Final = 0.35
FAVOURITES: Final = 60


class _Round(NamedTuple):
    kits: Sequence[Kit]
    rows: Floats
    scores: Floats


class Tasting:
    """It teaches the workshop's outfitter. `favourites` are the kits so far, the best first."""

    def __init__(self, workshop: Workshop, arena: Arena) -> None:
        self._outfitter, self._arena = workshop.outfitter, arena
        self._rounds: list[_Round] = []
        self.favourites: list[Kit] = []

    def rounds(self, bench: Bench, allowance: int) -> list[int]:
        """How many kits each round can have."""
        most = KITS_A_COLUMN * len(self._outfitter.beliefs.mean) if bench.seats else 0
        kits = min(allowance // (SETUP + _battles(bench)), most)
        count = min(kits // KITS_A_ROUND, MAX_ROUNDS)
        return [kits // count for _ in range(count)]

    def themes(self, count: int) -> list[str]:
        """Some at random, and most as the best kits have them."""
        random, appraiser = self._outfitter.random, self._outfitter.appraiser
        return [
            appraiser.theme_of(random.choice(self.favourites[:FAVOURITES]).held)
            if self.favourites and random.random() < 0.7
            else random.choice(appraiser.themes)
            for _ in range(count)
        ]

    def taste(self, bench: Bench, count: int, whim: float, picks: Picks) -> None:
        """Play a round. Its kits come from legal teams, so the second best is tried as well."""
        random, offered = self._outfitter.random, [] if self._rounds else list(bench.fallback())
        for _ in range(math.ceil(count / len(bench.seats))):
            if self.favourites and random.random() < 0.35:
                offered += bench.after(self.shuffled(), whim) or ()
            else:
                offered += bench.archetype(self.themes(len(bench.seats)), whim) or ()
        if len(kits := [kit for (kit,) in distinct((kit,) for kit in offered)]) < 2:
            return
        field = [self._arena.enter(bench, (kit,) * len(bench.seats)) for kit in kits]
        self._arena.glance(field, len(field) * (SETUP + _battles(bench)), picks)
        leads = np.array([lead(entrant.job.scenario, entrant.totals) for entrant in field])
        # About the scale of the appraisal, whether the fight is all but hopeless or all but won.
        scores = 30 * np.log(np.maximum(leads, 0) + 0.2)
        rows = np.array([self._outfitter.rubric.row(kit) for kit in kits])
        self._outfitter.beliefs.learn(rows, scores)
        self._rounds.append(_Round(kits, rows, scores))
        self._rank()

    def shuffled(self) -> list[Kit]:
        """The favourites, in an order that only leans to the best."""
        random = self._outfitter.random
        order = [(rank + 5) * random.lognormvariate(0, 1) for rank in range(len(self.favourites))]
        return [self.favourites[n] for n in np.argsort(order)]

    def _rank(self) -> None:
        merits: dict[Kit, float] = {}
        for kits, rows, scores in self._rounds:
            expected = rows @ self._outfitter.beliefs.mean
            surprises = scores - expected
            merits |= zip(kits, expected + OWN_MERIT * (surprises - surprises.mean()), strict=True)
        self.favourites = sorted(merits, key=lambda kit: -merits[kit])


def _battles(bench: Bench) -> int:
    return round(BATTLES / math.sqrt(min(len(bench.seats), 4) or 1))
