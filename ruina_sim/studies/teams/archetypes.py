"""Sensible teams, put together from the pages' own text and what battles have shown of them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from random import Random
from typing import Final, TypeVar

import numpy as np

from ruina_sim.files import InputError, Problem
from ruina_sim.model import Character, Page, Passive
from ruina_sim.model.collection import DECK_SIZE
from ruina_sim.studies.teams.appraisal import BALANCED, Appraiser
from ruina_sim.studies.teams.beliefs import Beliefs
from ruina_sim.studies.teams.kits import Deck, Kit, Seat, Team, deck_count, steps_between
from ruina_sim.studies.teams.ledger import Ledger
from ruina_sim.studies.teams.rubric import Opinion, Rubric
from ruina_sim.studies.teams.traits import ATTACKS, RANGED, SINGLETON
from ruina_sim.studies.teams.wares import Wares

T = TypeVar("T")

_STANCE_THEMES: Final = (*(kind.value for kind in ATTACKS), BALANCED)
# So many of the best passives are enough to spend any key page's points on.
_SHORTLIST: Final = 40
_MOST_TO_ARRANGE: Final = 6


class Outfitter:
    """Fills seats from a ledger. `whim` is how far it strays from its `beliefs`, from 0 to 1."""

    def __init__(self, wares: Wares, appraiser: Appraiser, random: Random) -> None:
        self.wares, self.appraiser, self.random = wares, appraiser, random
        self.rubric = Rubric(wares, appraiser)
        self.beliefs = Beliefs(self.rubric.priors, random.getrandbits(64))
        self._holdable: dict[Character, dict[Page, int]] = {}
        self._samples: dict[str, list[Page]] = {}
        self._misfits: dict[str, list[float]] = {}

    def opinion(self, whim: float = 0.0) -> Opinion:
        return Opinion(self.rubric, self.beliefs.draw(whim))

    def team(
        self, seats: Sequence[Seat], ledger: Ledger, themes: Sequence[str], whim: float = 0.0
    ) -> Team:
        """A kit for each seat, built around the themes in turn. Earlier floors choose first."""
        ledger, kits = ledger.copy(), list[Kit]()
        for _, group in itertools.groupby(seats, key=lambda seat: seat.floor.name):
            wishes = [(s, t, self.opinion(whim)) for s, t in zip(group, itertools.cycle(themes))]
            worn = [self.key_page(seat, ledger, theme, opinion) for seat, theme, opinion in wishes]
            kits += [
                self.kit(key_page, ledger, theme, opinion)
                for key_page, (_, theme, opinion) in zip(worn, wishes, strict=True)
            ]
        return tuple(kits)

    def team_after(
        self, seats: Sequence[Seat], ledger: Ledger, models: Sequence[Kit], whim: float = 0.0
    ) -> Team:
        """The first models whose key pages are free, each as nearly as the stock allows."""
        ledger, kits = ledger.copy(), list[Kit]()
        for _, group in itertools.groupby(seats, key=lambda seat: seat.floor.name):
            chosen = [
                next((kit for kit in models if self._wear(seat, kit.key_page, ledger)), None)
                or Kit(self.key_page(seat, ledger, BALANCED, self.opinion()), (), ())
                for seat in group
            ]
            kits += [self.varied(kit, ledger, whim) for kit in chosen]
        return tuple(kits)

    def varied(self, kit: Kit, ledger: Ledger, whim: float) -> Kit:
        """Take a kit whose key page is already worn, thinking again about some of its parts."""

        def some(parts: Sequence[T]) -> tuple[T, ...]:
            return tuple(part for part in parts if self.random.random() >= whim / 2)

        opinion, theme = self.opinion(whim), self.appraiser.theme_of(kit.held)
        kit = self.refitted(kit._replace(decks=tuple(map(some, kit.decks))), ledger, opinion, theme)
        passives = self.passives(kit.key_page, kit.held, ledger, opinion, some(kit.passives))
        return kit._replace(passives=passives)

    def key_page(self, seat: Seat, ledger: Ledger, theme: str, opinion: Opinion) -> Character:
        """Take the likeliest key page that is left."""
        worths = opinion.key_pages(self._sample(theme)) - self._misfit(theme)
        for number in np.argsort(-worths, kind="stable"):
            if self._wear(seat, key_page := self.wares.key_pages[int(number)], ledger):
                return key_page
        cause = (
            f"nothing is left for {seat.build.name} of {seat.floor.name}: no key page that is free "
            f"can hold {DECK_SIZE} of the pages that are free; lift a ban or a lock"
        )
        raise InputError(Problem(cause))

    def kit(self, key_page: Character, ledger: Ledger, theme: str, opinion: Opinion) -> Kit:
        """Take decks and passives for a key page that is already worn."""
        sample = key_page.deck or self._sample(theme)
        kit = Kit(key_page, (), self.passives(key_page, sample, ledger.copy(), opinion))
        kit = self.refitted(kit, ledger, opinion, theme)
        return kit._replace(passives=self.passives(key_page, kit.held, ledger, opinion))

    def refitted(self, kit: Kit, ledger: Ledger, opinion: Opinion, theme: str = "") -> Kit:
        """Take as much of a kit's decks as its key page can hold, and fill them up."""
        holdable, count, decks = self.holdable(kit.key_page), deck_count(kit.key_page), []
        for number in range(count):
            old = kit.decks[number] if number < len(kit.decks) else ()
            fit = [
                p for i, p in enumerate(old) if p in holdable and old[:i].count(p) < p.max_copies
            ]
            deck = tuple(ledger.take(fit[:DECK_SIZE]))
            if len(deck) < DECK_SIZE:
                own = _STANCE_THEMES[number] if count > 1 else theme
                deck = self._filled(
                    kit, deck, ledger, own or self.appraiser.theme_of(deck), opinion
                )
            decks.append(deck)
        return kit._replace(decks=tuple(decks))

    def passives(
        self,
        key_page: Character,
        deck: Sequence[Page],
        ledger: Ledger,
        opinion: Opinion,
        first: Sequence[Passive] = (),
    ) -> tuple[Passive, ...]:
        """Take as many of `first` as fit, and then those that give most for their points."""
        if key_page.basic or not ledger.points:
            return ()
        bargains = self.bargains(deck, opinion)
        best = [passive for passive in list(bargains)[:_SHORTLIST] if bargains[passive] > 0]
        return ledger.give(key_page, [*first, *best])

    def bargains(self, deck: Sequence[Page], opinion: Opinion) -> dict[Passive, float]:
        """What each passive gives for its points, the best first."""
        # With only four donors, many small passives would leave points unspent.
        worths = zip(self.wares.passives, opinion.passives(deck).tolist(), strict=False)
        ratios = [(passive, worth / (max(passive.cost, 0) + 1)) for passive, worth in worths]
        return dict(sorted(ratios, key=lambda pair: -pair[1]))

    def mended(self, seats: Sequence[Seat], ledger: Ledger, team: Team) -> Team:
        """A team with whatever is banned, unplayable or not left replaced."""
        ledger, wares, opinion, kits = ledger.copy(), self.wares, self.opinion(), []
        keeps = [
            kit.key_page in wares.key_pages
            and seat.may_wear(kit.key_page)
            and ledger.wear(kit.key_page)
            for seat, kit in zip(seats, team, strict=True)
        ]
        for seat, kit, is_kept in zip(seats, team, keeps, strict=True):
            key_page = kit.key_page if is_kept else self.key_page(seat, ledger, BALANCED, opinion)
            passives = ledger.give(key_page, (p for p in kit.passives if p in wares.passives))
            kits.append(self.refitted(Kit(key_page, kit.decks, passives), ledger, opinion))
        return tuple(kits)

    def holdable(self, key_page: Character) -> dict[Page, int]:
        """The pages that it may have in its deck, with their numbers in the rubric."""
        if key_page not in self._holdable:
            pages = enumerate(self.wares.pages)
            self._holdable[key_page] = {page: n for n, page in pages if not key_page.refusal(page)}
        return self._holdable[key_page]

    def _filled(self, kit: Kit, kept: Deck, ledger: Ledger, theme: str, opinion: Opinion) -> Deck:
        """Take the pages that best complete `kept`, which are already taken."""
        holdable, held = self.holdable(kit.key_page), self.rubric.copies(kept)
        room = np.zeros(len(held))
        room[list(holdable.values())] = list(map(ledger.left, holdable))
        for page in kept:
            number = holdable[page]
            room[number] = min(room[number], page.max_copies - held[number])
        if theme == SINGLETON and np.count_nonzero(room) >= 2 * DECK_SIZE:
            room = np.clip(1 - held, 0, room)
        chosen: list[Page] = []
        # Fill the deck a page at a time, then think again about each place.
        places = min(DECK_SIZE - len(kept), int(room.sum()))
        for turn in range(2 * places):
            if turn >= places:
                room[holdable[chosen.pop(0)]] += 1
            worths = opinion.additions(kit, [*kept, *chosen], theme)
            best = int(np.where(room > 0, worths, -np.inf).argmax())
            room[best] -= 1
            chosen.append(self.wares.pages[best])
        return (*kept, *ledger.take(sorted(chosen, key=holdable.__getitem__)))

    def _wear(self, seat: Seat, key_page: Character, ledger: Ledger) -> bool:
        """Take a key page, if it is free and there are pages to fill its deck."""
        if not (ledger.has(key_page) and seat.may_wear(key_page)):
            return False
        free = itertools.accumulate(map(ledger.left, self.holdable(key_page)))
        can_fill = bool(key_page.deck) or any(count >= DECK_SIZE for count in free)
        return can_fill and ledger.wear(key_page)

    def _misfit(self, theme: str) -> list[float]:
        """For each key page, what it loses by refusing a theme's pages."""
        if theme not in self._misfits:
            price, sample = 3.0 if theme == RANGED else 1.5, self._sample(theme)
            self._misfits[theme] = [
                0 if each.deck else price * sum(bool(each.refusal(page)) for page in sample)
                for each in self.wares.key_pages
            ]
        return self._misfits[theme]

    def _sample(self, theme: str) -> list[Page]:
        """Pages such as a deck with this theme would have."""
        if theme not in self._samples:

            def appeal(page: Page) -> float:
                worth, light, _ = self.appraiser.page(page, theme)
                is_apt = self.appraiser.traits(page).mentions(theme)
                return -worth / (max(light, 0) + 1.5) * (1 + is_apt)

            common = (page for page in self.wares.pages if "exclusive" not in page.tags)
            self._samples[theme] = sorted(common, key=appeal)[:DECK_SIZE]
        return self._samples[theme]


def arranged(seats: Sequence[Seat], team: Team, present: Team) -> Team:
    """A team with each floor's kits dealt to those whose present ones are likest."""
    kits: list[Kit] = []
    for _, group in itertools.groupby(range(len(seats)), key=lambda n: seats[n].floor.name):
        places = list(group)
        steps = {
            (place, kit): steps_between(present[place], team[kit])
            if seats[place].may_wear(team[kit].key_page)
            else math.inf
            for place in places
            for kit in places
        }
        orders = (
            itertools.permutations(places) if len(places) <= _MOST_TO_ARRANGE else [tuple(places)]
        )
        best = min(
            orders, key=lambda order: sum(map(steps.__getitem__, zip(places, order, strict=True)))
        )
        kits += [team[kit] for kit in best]
    return tuple(kits)
