"""Guesses at what pages, decks, passives and key pages are worth, made without playing.

They decide only what a search tries first. Pages are in points of damage dealt or prevented.
Passives and key pages are in tenths of one Power on every die.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruina_sim.model import Character, Die, DieKind, Page, Passive, Range, Resistances
from ruina_sim.studies.teams.traits import ATTACKS, DISCARD, SINGLETON, Traits, themes_in

Floats = NDArray[np.float64]

BALANCED: Final = "balanced"
# What a scene brings, with the opening hand and light and the refills of emotion spread over it.
LIGHT_A_SCENE: Final = 2.1
PAGES_A_SCENE: Final = 1.35

# Light that a page restores often comes when it is not needed.
_RESTORED: Final = 0.6
# A speed die, and a factor of e in HP or in stagger resist.
_SLOT: Final = 10
_HP: Final = 15
_DEFENSES: Final = tuple(kind for kind in DieKind if not kind.is_attack)
_GROUPS: Final = {"offensive": ATTACKS, "defensive": _DEFENSES} | {k.value: (k,) for k in DieKind}


class Rating(NamedTuple):
    """A page's worth in play, its cost less the light restored, and its draws."""

    worth: float
    light: float
    draws: float


class Needs(NamedTuple):
    """What a passive asks of a deck: dice of these kinds, and pages on these topics."""

    kinds: frozenset[DieKind]
    topics: tuple[str, ...]


class Appraiser:
    """Rates one collection's wares against some guests, or against pages like its own best."""

    def __init__(
        self,
        pages: Sequence[Page],
        passives: Sequence[Passive],
        guests: Sequence[Character],
        is_alone: bool,
    ) -> None:
        self._is_alone = is_alone
        self._traits: dict[Page | Passive, Traits] = {}
        self.topics = themes_in(map(self.traits, pages), map(self.traits, passives))
        self.themes = [BALANCED, *(kind.value for kind in ATTACKS), *self.topics]
        own = sorted(_mean(die) for page in pages for die in page.dice) or [1.0]
        theirs = [die for guest in guests for page in guest.deck for die in page.dice]
        good = own[len(own) * 3 // 4]
        self._rival = max((good + fmean(map(_mean, theirs))) / 2 if theirs else good, 1.0)
        self._dealt = {kind: _weakness(guests, kind) for kind in ATTACKS}
        self._taken = [1 + sum(_mean(d) for d in theirs if d.kind is kind) for kind in ATTACKS]

    def traits(self, definition: Page | Passive) -> Traits:
        if definition not in self._traits:
            self._traits[definition] = Traits.of(definition)
        return self._traits[definition]

    def page(self, page: Page, theme: str) -> Rating:
        traits = self.traits(page)
        worth = sum(self._die(die, traits.power, theme) for die in page.dice) + traits.stacks
        worth *= 0.7 if traits.mentions("to self") else 1.0
        worth *= 2.0 if page.range.is_mass else 1.1 if page.range is Range.RANGED else 1.0
        worth *= 0.5 if traits.mentions("only usable") or traits.mentions("only be used") else 1.0
        worth *= 0.6 if traits.mentions("immobiliz") or traits.mentions("replace all dice") else 1.0
        worth *= 0.8 if traits.mentions("single-use") else 1.0
        worth *= 1.0 if page.ordinary_dice else 0.7
        light, draws = _RESTORED * traits.light, traits.draws
        if theme in self.topics and traits.mentions(theme):
            worth = 1.1 * worth + 0.5 * self._rival
            if theme == SINGLETON:
                light, draws = 3 * light, 3 * draws
        if theme != DISCARD and traits.mentions("] discard"):
            draws -= 0.7
        return Rating(worth, page.cost - light, draws)

    def _die(self, die: Die, power: float, theme: str) -> float:
        is_favoured = die.kind.value == theme
        roll = _mean(die) + power + 1.5 * is_favoured
        wins = 1 / (1 + math.exp(min((self._rival - roll) / (0.3 * self._rival), 50)))
        # A page with one great die leaves its rival's other dice unanswered.
        roll = min(roll, (roll + self._rival) / 2)
        if die.kind.is_attack:
            dealt = max(roll, 0) * self._dealt[die.kind] * (0.3 + 0.7 * wins)
        else:
            dealt = 0.15 * max(roll, 0) * wins
        return (dealt + self._rival * (wins + 0.2)) * (0.8 if die.counter else 1.0)

    def slots(self, key_page: Character, passives: Sequence[Passive] = ()) -> float:
        """How many pages it can play in a scene."""
        added = sum(self.traits(each).slots for each in (*key_page.passives, *passives))
        return max(key_page.speed_dice + added, 0) + 0.2

    def passive(self, passive: Passive) -> float:
        """In a deck that meets its needs."""
        traits = self.traits(passive)
        if traits.mentions("no other allies"):
            return (30 if self._is_alone else 1) * traits.power
        worth = 10 * traits.power + 4 * (traits.light + traits.draws) + traits.healing
        worth = (
            max(worth, 0.0)
            if traits.power or traits.slots
            else max(worth, 0.7 * min(passive.cost, 4))
        )
        if passive.transferable:
            # The game's own price says that text which promises much more has a catch.
            worth = min(worth, (2.5 if traits.is_plain else 1.0) * max(passive.cost, 0) + 0.2)
        return worth + _SLOT * traits.slots + _HP * math.log(max(1 - traits.wounds, 0.01))

    def needs(self, passive: Passive) -> Needs:
        traits = self.traits(passive)
        return Needs(
            frozenset(k for word, group in _GROUPS.items() if traits.mentions(word) for k in group),
            tuple(t for t in self.topics if traits.mentions(t) and t not in traits.feeds),
        )

    def fit(self, needs: Needs, deck: Sequence[Page]) -> float:
        """What a passive's worth is multiplied by, in this deck."""
        fit = 1.0
        if needs.kinds:
            kinds = [die.kind for page in deck for die in page.dice]
            fit *= sum(map(kinds.count, needs.kinds)) / max(len(kinds), 1)
        if needs.topics:
            texts = [self.traits(page).text for page in deck]
            held = max(sum(topic in text for text in texts) for topic in needs.topics)
            fit *= min(held / 3, 1.5)
        return fit

    def key_page(self, key_page: Character) -> float:
        """Without its passives."""
        hp = key_page.hp / self._exposure(key_page.hp_resist)
        stagger = (key_page.stagger or key_page.hp) / self._exposure(key_page.stagger_resist)
        numbers = _SLOT * key_page.speed_dice + 3 * key_page.light + sum(key_page.speed) / 2
        return _HP * math.log(hp * stagger) + numbers + 1.5 * min(len(key_page.exclusive_pages), 3)

    def _exposure(self, resistances: Resistances) -> float:
        return max(fmean([resistances.against(kind) for kind in ATTACKS], self._taken), 0.1)

    def theme_of(self, deck: Sequence[Page]) -> str:
        """What a deck seems to be built around."""
        dice = [die.kind.value for page in deck for die in page.dice]
        shares = {kind.value: dice.count(kind.value) / max(len(dice), 1) for kind in ATTACKS}
        for topic in self.topics:
            held = sum(self.traits(page).mentions(topic) for page in deck) / max(len(deck), 1)
            is_broken = topic == SINGLETON and len(set(deck)) < len(deck)
            shares[topic] = 0 if is_broken else held * (3 if topic == SINGLETON else 0.9)
        theme = max(shares, key=shares.__getitem__)
        return theme if shares[theme] >= 0.5 else BALANCED


def deck_worth(worth: Floats, cost: Floats, draws: Floats, slots: float, light: int) -> Floats:
    """Decks' worth in a scene: each one's mean page, as often as slots, light and draws allow."""
    by_light = np.maximum(cost, 0.01) / (LIGHT_A_SCENE + 0.15 * max(light - 3, -3))
    by_draws = np.maximum(1 - draws, 0.01) / PAGES_A_SCENE
    # A soft minimum, since a deck that only just gets by on average often runs short.
    played: Floats = (slots**-4 + (by_light**2) ** 2 + (by_draws**2) ** 2) ** -0.25
    return played * worth


def _mean(die: Die) -> float:
    return (die.min + die.max) / 2


def _weakness(guests: Sequence[Character], kind: DieKind) -> float:
    if not guests:
        return 1.0
    both = [(g.hp_resist.against(kind) + g.stagger_resist.against(kind)) / 2 for g in guests]
    return fmean(both, [guest.hp for guest in guests])
