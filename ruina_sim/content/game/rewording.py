"""Putting a user's meanings in place of the text that an import finds."""

import functools
import re
from collections.abc import Collection, Iterator
from typing import Final, TypeVar

import attrs

from ruina_sim.content.game.meanings import Gloss, Meanings
from ruina_sim.effects.data_statuses import understand_status
from ruina_sim.effects.meaning import Definition, Gap, understand
from ruina_sim.effects.tokens import normalise
from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.files import Problem, fold, nearest, quote
from ruina_sim.model import AbnormalityPage, Page, Passive

D = TypeVar("D", Page, Passive, AbnormalityPage)

# The XML names a script without the start of its C# class's name.
_CLASS_PREFIX: Final = re.compile(r"DiceCard(?:Self)?Ability_|PassiveAbility_")


@attrs.define(slots=False)
class Rewording:
    """Sentences are reworded in `packages` alone, so that a mod's never changes the game's text."""

    meanings: Meanings = attrs.field(factory=Meanings)
    packages: Collection[str] = ()
    keys_seen: set[str] = attrs.field(factory=set)
    # Each definition that a meaning changed, with the words that it put there.
    uses: dict[Gloss, list[tuple[Definition, str]]] = attrs.field(factory=dict)

    @functools.cached_property
    def by_key(self) -> dict[str, Gloss]:
        return {fold(each.key): each for each in self.meanings.glosses if not each.sentence}

    @functools.cached_property
    def sentences(self) -> list[Gloss]:
        """The longest first, so that it wins over one that is a part of it."""
        given = (each for each in self.meanings.glosses if each.sentence)
        return sorted(given, key=lambda each: -len(each.key))

    def warnings(self, vocabulary: Vocabulary) -> Iterator[Problem]:
        """Each meaning that matches nothing, or whose own words are not understood."""
        for gloss in self.meanings.glosses:
            if gloss not in self.uses:
                yield self._unmatched(gloss)
            elif own := self._in_the_mod(gloss):
                cause = f"an id with no package means the game's, so this is its {gloss.key}"
                yield gloss.origin.problem(cause, own)
            faults = (
                gloss.origin.problem(f"in {definition.name}, {gap.summary}", gap.nearest)
                for definition, words in self.uses.get(gloss, ())
                for gap in understand(definition, vocabulary).gaps
                if _is_within(gap, words)
            )
            if fault := next(faults, None):
                yield fault
        for status in self.meanings.statuses:
            for gap in understand_status(status, vocabulary).gaps:
                yield status.origin.problem(gap.summary, gap.nearest)

    def _unmatched(self, gloss: Gloss) -> Problem:
        cause = f"nothing that is imported matches the {quote(gloss.key)}"
        if gloss.sentence:
            return gloss.origin.problem(cause)
        id = str(gloss.page or gloss.passive or 0)
        if not id[-1].isdecimal():
            return gloss.origin.problem(f"{cause}; give its id, and not its name")
        near = self._in_the_mod(gloss) or nearest(_CLASS_PREFIX.sub("", gloss.key), self.keys_seen)
        return gloss.origin.problem(cause, near)

    def _in_the_mod(self, gloss: Gloss) -> str | None:
        """The key that the mod's own page or passive of this bare id has, if there is one."""
        kind, _, rest = gloss.key.partition(" ")
        keys = (f"{kind} {package}:{rest}" for package in sorted(self.packages) if package)
        return next((key for key in keys if key in self.keys_seen), None)


@attrs.define
class Draft:
    """The texts of one definition, as they are reworded."""

    rewording: Rewording
    package: str
    _used: list[tuple[Gloss, str]] = attrs.field(factory=list)

    def text(self, own: str, *keys: str) -> str:
        """The meaning of the first key that has one, or else the text with sentences reworded."""
        rewording = self.rewording
        if not rewording.meanings.glosses:
            return own
        rewording.keys_seen.update(keys)
        if gloss := next(filter(None, (rewording.by_key.get(fold(key)) for key in keys)), None):
            self._used.append((gloss, gloss.text))
            return gloss.text
        return self._reworded(own) if own and self.package in rewording.packages else own

    def finished(self, definition: D) -> D:
        """With its guesses. A meaning for the whole of it takes the place of a script."""
        if not self._used:
            return definition
        guesses = [
            f"{definition.name} is taken to mean {quote(words or gloss.means)}"
            for gloss, words in self._used
            if gloss.guess
        ]
        whole = f" {definition.id}"
        is_replaced = any(
            not g.sentence and fold(g.key).endswith(fold(whole)) for g, _ in self._used
        )
        definition = attrs.evolve(
            definition,
            guesses=dict.fromkeys(guesses),
            script=None if is_replaced else definition.script,
        )
        for gloss, words in self._used:
            self.rewording.uses.setdefault(gloss, []).append((definition, words))
        return definition

    def _reworded(self, own: str) -> str:
        """Each stretch of the text is reworded once, so meanings never feed each other."""
        text = normalise(own)
        spans: list[tuple[re.Match[str], Gloss]] = []
        for gloss in self.rewording.sentences:
            for found in gloss.pattern.finditer(text):
                if all(found.end() <= s.start() or s.end() <= found.start() for s, _ in spans):
                    spans.append((found, gloss))
        for found, gloss in sorted(spans, key=lambda span: -span[0].start()):
            self._used.append((gloss, words := gloss.rewording(found)))
            text = text[: found.start()] + words + text[found.end() :]
        return text.strip() if spans else own


def _is_within(gap: Gap, words: str) -> bool:
    sentence, said = fold(gap.sentence), fold(normalise(words))
    lines = filter(None, map(fold, normalise(words).splitlines()))
    return fold(gap.word) in said and any(line in sentence for line in lines)
