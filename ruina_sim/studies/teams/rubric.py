"""A kit as a row of numbers, and an opinion as a weight for each of them.

The first three are the appraisal's guesses at the deck, the key page and the passives. The rest say
which pages, key page and passives it has, so that battles can show where those guesses are wrong.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Sequence
from typing import Final, TypeVar

import numpy as np

from ruina_sim.model import DieKind, Page
from ruina_sim.model.collection import DECK_SIZE
from ruina_sim.studies.teams.appraisal import BALANCED, Appraiser, Floats, deck_worth
from ruina_sim.studies.teams.beliefs import Prior
from ruina_sim.studies.teams.kits import Kit
from ruina_sim.studies.teams.traits import SINGLETON
from ruina_sim.studies.teams.wares import Wares

T = TypeVar("T")

_DECK, _KEY_PAGE, _PASSIVES = range(3)
# A second and a third copy of a page add less than the first.
_COPIES: Final = 0.8
# What is learnt of a passive counts for this much even in a deck that does not seem to suit it.
_LEAST_FIT: Final = 0.35
# Battles may show that a guess means little, but not that it means the opposite.
_LEAST_TRUST: Final = 0.15


class Rubric:
    """The columns for one collection. A page's or a passive's number is its place among them."""

    def __init__(self, wares: Wares, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        fixed = (page for key_page in wares.key_pages for page in key_page.deck)
        own = (passive for key_page in wares.key_pages for passive in key_page.passives)
        self.pages = _numbered([*wares.pages, *fixed])
        self.key_pages = _numbered(wares.key_pages)
        self.passives = _numbered([*wares.passives, *own])
        self.facets = _table([self._facets(page) for page in self.pages], len(DieKind) + 7)
        self.bodies = np.array([appraiser.key_page(each) for each in self.key_pages])
        self.promises = np.array([appraiser.passive(each) for each in self.passives])
        self.owners = np.zeros((len(self.key_pages), len(self.passives)))
        for key_page, number in self.key_pages.items():
            self.owners[number, [self.passives[each] for each in key_page.passives]] = 1
        self._needs = _numbered([appraiser.needs(each) for each in self.passives])
        self._need_of = [self._needs[appraiser.needs(each)] for each in self.passives]
        self._ratings: dict[str, Floats] = {}
        self.priors = [
            Prior(1.0, [0.3] * 3),
            Prior(0.0, [4.0] * (2 + 2 * len(appraiser.topics))),
            Prior(0.0, [2.5] * self.facets.shape[1]),
            Prior(0.0, [1.0] * len(self.pages)),
            Prior(0.0, [4.0] * len(self.key_pages)),
            Prior(0.0, [1 + 0.4 * min(abs(each.cost), 8) for each in self.passives]),
        ]
        self.cuts = list(itertools.accumulate(len(prior.doubts) for prior in self.priors))[:-1]

    def row(self, kit: Kit) -> Floats:
        decks = [*kit.decks] or [kit.key_page.deck]
        shape = np.mean([self._deck_shape(kit, deck) for deck in decks], axis=0)
        held = np.mean([self.copies(deck) for deck in decks], axis=0)
        number, fits = self.key_pages[kit.key_page], self.fits(kit.held)
        has = self.owners[number].copy()
        has[[self.passives[each] for each in kit.passives]] = 1
        return np.concatenate(
            [
                [shape[0], self.bodies[number], has @ (self.promises * fits)],
                shape[1:],
                held @ self.facets / DECK_SIZE,
                held**_COPIES,
                np.arange(len(self.key_pages)) == number,
                has * _softened(fits),
            ]
        )

    def copies(self, deck: Sequence[Page]) -> Floats:
        copies = np.zeros(len(self.pages))
        for page, count in Counter(deck).items():
            copies[self.pages[page]] = count
        return copies

    def fits(self, deck: Sequence[Page]) -> Floats:
        """How well a deck serves each passive."""
        fits: Floats = np.array([self.appraiser.fit(need, deck) for need in self._needs])
        return fits[self._need_of]

    def ratings(self, theme: str) -> Floats:
        """For each page, its rating and then whether it speaks of each topic."""
        if theme not in self._ratings:
            appraiser, topics = self.appraiser, self.appraiser.topics
            rows = [
                [*appraiser.page(page, theme), *map(appraiser.traits(page).mentions, topics)]
                for page in self.pages
            ]
            self._ratings[theme] = _table(rows, 3 + len(topics))
        return self._ratings[theme]

    def shapes(self, kit: Kit, means: Floats, is_singleton: bool) -> Floats:
        """For decks with these mean ratings: the guess, and what is no plain sum over pages."""
        (worth, light, draws), shares = means.T[:3], means.T[3:]
        if not is_singleton:
            shares = shares * np.array([t != SINGLETON for t in self.appraiser.topics])[:, None]
        slots = self.appraiser.slots(kit.key_page, kit.passives)
        played = deck_worth(worth, light, draws, slots, kit.key_page.light)
        guess = 35 * np.log(np.maximum(played, 0.1))
        return np.vstack([guess, (light - 1) ** 2, (2 * draws) ** 2, shares, shares**2]).T

    def _deck_shape(self, kit: Kit, deck: Sequence[Page]) -> Floats:
        is_singleton = len(set(deck)) == len(deck)
        sums = self.copies(deck) @ self.ratings(BALANCED)
        shape: Floats = self.shapes(kit, sums[None] / max(len(deck), 1), is_singleton)[0]
        return shape

    def _facets(self, page: Page) -> list[float]:
        """What pages have in common, so that one page's battles say something of the others."""
        traits = self.appraiser.traits(page)
        return [
            *(sum(die.kind is kind for die in page.dice) for kind in DieKind),
            sum(die.counter for die in page.dice),
            page.cost,
            traits.light,
            2 * traits.draws,
            traits.stacks / 2,
            4 * page.range.is_mass,
            4 * ("exclusive" in page.tags),
        ]


class Opinion:
    """What everything is worth, by one set of weights. Arrays go by the rubric's numbers."""

    def __init__(self, rubric: Rubric, weights: Floats) -> None:
        self._rubric, self._weights = rubric, weights.copy()
        trust, curves, self._facets, self._pages, self._key_pages, self._passives = np.split(
            self._weights, rubric.cuts
        )
        self._trust = np.maximum(trust, _LEAST_TRUST, out=trust)
        self._shape = np.concatenate([[trust[_DECK]], curves])

    def kit(self, kit: Kit) -> float:
        return float(self._rubric.row(kit) @ self._weights)

    def passives(self, deck: Sequence[Page]) -> Floats:
        fits = self._rubric.fits(deck)
        guesses: Floats = self._trust[_PASSIVES] * self._rubric.promises * fits
        return guesses + self._passives * _softened(fits)

    def key_pages(self, deck: Sequence[Page]) -> Floats:
        """With their own passives, as they would serve a deck like this one."""
        guesses: Floats = self._trust[_KEY_PAGE] * self._rubric.bodies
        return guesses + self._key_pages + self._rubric.owners @ self.passives(deck)

    def additions(self, kit: Kit, deck: Sequence[Page], theme: str, copies: int = 1) -> Floats:
        """For comparing pages: what part of a deck would be worth with copies of each added."""
        rubric, size = self._rubric, len(deck) + copies
        held, ratings = rubric.copies(deck), rubric.ratings(theme)
        means = (held @ ratings + copies * ratings) / size
        own = self._pages * ((held + copies) ** _COPIES - held**_COPIES)
        own += rubric.facets @ self._facets * copies / DECK_SIZE
        shapes = rubric.shapes(kit, means, theme == SINGLETON)
        worths: Floats = shapes @ self._shape + own * DECK_SIZE / size
        return worths


def _softened(fits: Floats) -> Floats:
    return _LEAST_FIT + (1 - _LEAST_FIT) * fits


def _numbered(things: Sequence[T]) -> dict[T, int]:
    return {each: number for number, each in enumerate(dict.fromkeys(things))}


def _table(rows: Sequence[Sequence[float]], width: int) -> Floats:
    return np.array(rows, dtype=float).reshape(len(rows), width)
