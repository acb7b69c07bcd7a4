"""Suggesting wording that is known, in place of some that is not."""

import difflib
import functools
import re
from collections import Counter

from ruina_sim.effects.grammar import Grammar
from ruina_sim.effects.parser import Failure
from ruina_sim.effects.tokens import tokenise


def nearest_phrase(failure: Failure, grammar: Grammar) -> str:
    """The sentence with a slip of the pen put right, or else the example most like it."""
    return _corrected(failure) or _closest_example(failure.sentence, grammar)


def _corrected(failure: Failure) -> str | None:
    word = failure.word.casefold()
    expected = sorted(failure.expected - {word})
    jumbled = [each for each in expected if sorted(each) == sorted(word)]
    matches = jumbled or difflib.get_close_matches(word, expected, 1, 0.75)
    if not matches:
        return None
    spelling = matches[0].capitalize() if failure.word.istitle() else matches[0]
    slip = rf"(?<![^\W\d_]){re.escape(failure.word)}(?![^\W\d_])"
    return re.sub(slip, lambda _: spelling, failure.sentence, count=1)


def _closest_example(sentence: str, grammar: Grammar) -> str:
    examples, weights = _examples(grammar)
    words = _words(sentence)

    def likeness(example: str) -> float:
        shared = sum(weights[word] for word in sorted(words & examples[example]))
        return shared / (len(words | examples[example]) or 1)

    return max(examples, key=likeness)


@functools.lru_cache(maxsize=16)
def _examples(grammar: Grammar) -> tuple[dict[str, frozenset[str]], dict[str, float]]:
    """The words of each example, and how much each word counts: the rarer, the more."""
    examples = {p.example: _words(p.example) for p in grammar.phrases if p.example}
    counts = Counter(word for words in examples.values() for word in words)
    return examples, {word: count**-0.5 for word, count in counts.items()}


def _words(text: str) -> frozenset[str]:
    return frozenset(t.word.removesuffix("s") for t in tokenise(text) if t.word.isalpha())
