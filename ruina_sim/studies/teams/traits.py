"""What a page's or a passive's text seems to offer. A rough reading, to start a search from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

import attrs

from ruina_sim.files import fold
from ruina_sim.model import DieKind, Page, Passive, Range

ATTACKS: Final = tuple(kind for kind in DieKind if kind.is_attack)
DISCARD, SINGLETON, RANGED = "discard", "singleton", "ranged"

_STATUS: Final = re.compile(r"\b(?:[Ii]nflict|[Gg]ain|[Gg]ive) (\d{1,3})(?:[-~]\d)? ([A-Z][a-z]+)")
_LIGHT: Final = re.compile(r"restores? (\d{1,3}|all) light|costs? (\d{1,3}) less")
_DRAW: Final = re.compile(r"draws? (\d{1,3}|an?|one|two) (?:more |additional )?page")
_POWER: Final = re.compile(r"([+-]\d{1,3})(?:~\d)? power|power[^.+-]{0,40}([+-]\d{1,3})")
_LOST_POWER: Final = re.compile(r"(?<!opponent.s )dice (?:[a-z]+ ){0,4}lose (\d{1,3}) power")
_WEAKENING: Final = re.compile(r"reduce power[^.]{0,40} by (\d{1,3})")
_STRENGTH: Final = re.compile(r"(?:gain|give) (\d{1,3}) (?:strength|feeble to)")
_SHARED: Final = re.compile(r"to (two|three|all|\d) (?:random )?(?:other )?(?:allies|enemies)")
_SLOTS: Final = re.compile(r"speed dice slot \+(\d)|(an) additional speed die")
_LOST_SLOT: Final = re.compile(r"\b(a) speed die becomes unavailable")
_WOUNDS: Final = re.compile(r"starts the battle with (\d\d)% less hp")
_CONDITION: Final = re.compile(
    r"\b(?:if|when|whenever|upon|after|while|chance|spend|use \d|every|against|at emotion level)\b"
)
_SELDOM: Final = re.compile(
    r"first scene|start of the act|\bdie[sd]\b|defeat|or less hp|did not use"
)
_ON_SUCCESS: Final = re.compile(r"\[on (?:hit|clash)")
_HEALING: Final = re.compile(r"recover (\d{1,3}) (?:hp|stagger)")
_CATCHES: Final = (_CONDITION, _SELDOM, re.compile(r"to self|random|for every"))
_WORDS: Final = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "all": 3}
# These help any deck, so no deck is built around them.
_GENERAL: Final = frozenset(
    {"strength", "endurance", "protection", "stagger", "positive", "feeble"}
)


@attrs.frozen
class Traits:
    """Expected amounts for one use of a page, or for each scene of a passive."""

    text: str
    light: float
    draws: float
    power: float
    stacks: float
    slots: float
    healing: float
    # The share of its HP that the holder begins without.
    wounds: float
    # Whether it has no condition, chance or drawback.
    is_plain: bool
    # The statuses that it puts on anyone.
    feeds: tuple[str, ...]

    @classmethod
    def of(cls, definition: Page | Passive) -> Traits:
        dice = definition.dice if isinstance(definition, Page) else ()
        own = [fold(line) for line in definition.text.splitlines()]
        of_dice = [fold(die.text) for die in dice]
        written = " ".join([definition.text, *(die.text for die in dice)])
        lines = own + of_dice

        def power(texts: list[str]) -> float:
            return _sum(_POWER, texts) + _sum(_WEAKENING, texts) - _sum(_LOST_POWER, texts)

        statuses = _STATUS.findall(written)
        stacks = sum(min(int(count), 3) for count, _ in statuses) * ("to self" not in written)
        shared = _SHARED.search(fold(written))
        reach = min(_number(shared[1]), 3) if shared else 1
        is_ranged = isinstance(definition, Page) and definition.range is Range.RANGED
        return cls(
            text=" ".join([*lines, RANGED * is_ranged]),
            light=_sum(_LIGHT, lines),
            draws=_sum(_DRAW, lines),
            # A loss that lasts the scene falls on the user's other pages too.
            power=power(own)
            - _sum(_LOST_POWER, [t for t in own if "user plays" in t])
            + (power(of_dice) + reach * _sum(_STRENGTH, lines)) / max(len(dice), 1),
            stacks=reach * stacks,
            slots=_sum(_SLOTS, own) - _sum(_LOST_SLOT, own),
            healing=_sum(_HEALING, lines),
            wounds=_sum(_WOUNDS, own) / 100,
            is_plain=not any(p.search(line) for p in _CATCHES for line in lines),
            feeds=tuple(dict.fromkeys(fold(name) for _, name in statuses)),
        )

    def mentions(self, theme: str) -> bool:
        return theme in self.text


def _sum(pattern: re.Pattern[str], lines: Iterable[str]) -> float:
    total = 0.0
    for line in lines:
        sureness = 0.3 if _CONDITION.search(line) else 0.6 if _ON_SUCCESS.search(line) else 1.0
        sureness *= 0.25 if _SELDOM.search(line) else 1.0
        for match in pattern.finditer(line):
            total += sureness * _number(next(filter(None, match.groups())))
    return total


def _number(word: str) -> int:
    return _WORDS.get(word) or int(word)


def themes_in(pages: Iterable[Traits], passives: Iterable[Traits]) -> list[str]:
    """What decks could be built around, besides a kind of damage. The best supplied come first.

    A status counts if several pages bring it, and something else asks about it or many bring it.
    """
    pages = list(pages)
    every = [*pages, *passives]
    fed = Counter(status for page in pages for status in page.feeds if status not in _GENERAL)
    supply = {
        status: count
        for status, count in fed.items()
        if count >= 5
        or (count >= 2 and any(t.mentions(status) and status not in t.feeds for t in every))
    }
    for word in (DISCARD, SINGLETON, RANGED):
        if (count := sum(page.mentions(word) for page in pages)) >= 2:
            supply[word] = count
    return sorted(supply, key=lambda theme: (-supply[theme], theme))


def keywords_of(definition: Page | Passive) -> list[str]:
    """Words to find it by: its kinds of dice, the statuses that it brings, and what it offers."""
    traits = Traits.of(definition)
    dice = definition.dice if isinstance(definition, Page) else ()
    offers = {
        "counter": any(die.counter for die in dice),
        "draw": traits.draws,
        "light": traits.light,
        **{word: traits.mentions(word) for word in (DISCARD, SINGLETON)},
    }
    words = [*(die.kind.value for die in dice), *traits.feeds, *filter(offers.get, offers)]
    return sorted(set(words))
