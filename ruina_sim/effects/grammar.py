"""Matching tokens against phrases, in time that is polynomial whatever the text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from ruina_sim.effects.patterns import Choice, Piece, Sequence, Slot, Word, compile_pattern
from ruina_sim.effects.phrase import Phrase
from ruina_sim.effects.tokens import Token

MAX_NUMBER: Final = 100_000
_MAX_NESTING: Final = 24
_DIGITS: Final = "0"
_QUOTE: Final = "'"
# The categories that are read straight from tokens, and the first token of each.
PRIMITIVES: Final = {"digits": _DIGITS, "decimal": _DIGITS, "name": _QUOTE}


class Tree(NamedTuple):
    """A phrase that matched, and what filled its slots."""

    phrase: Phrase
    arguments: "Arguments"

    def phrases(self) -> Iterator[Phrase]:
        yield self.phrase
        for _, value in self.arguments:
            if isinstance(value, Tree):
                yield from value.phrases()


Value = Tree | int | float | str
Arguments = tuple[tuple[str, Value], ...]


class Grammar:
    """Phrases by category, and within one by the tokens that they can start with."""

    def __init__(self, built_in: Iterable[Phrase], added: Iterable[Phrase] = ()) -> None:
        self.added = tuple(added)
        self.phrases = (*self.added, *built_in)
        self._rules: dict[str, list[tuple[Phrase, Choice]]] = defaultdict(list)
        self._index: dict[str, dict[str, list[tuple[Phrase, Choice]]]] = {}
        for phrase in self.phrases:
            self._rules[phrase.category] += [(phrase, compile_pattern(p)) for p in phrase.patterns]

    def starting(
        self, category: str, within: tuple[str, ...] = ()
    ) -> dict[str, list[tuple[Phrase, Choice]]]:
        """A category's phrases by first token. `within` holds the categories that led to it."""
        if category in within:
            return {}
        if category not in self._index:
            index: dict[str, list[tuple[Phrase, Choice]]] = {}
            for phrase, pattern in self._rules[category]:
                for word in self._first_words((pattern,), (*within, category)) - {""}:
                    index.setdefault(word, []).append((phrase, pattern))
            # Only once it is whole, since other threads read it too.
            self._index[category] = index
        return self._index[category]

    def _first_words(self, sequence: Sequence, within: tuple[str, ...]) -> set[str]:
        """The tokens that a sequence can start with, and "" if it can be empty."""
        words: set[str] = set()
        for piece in sequence:
            if isinstance(piece, Word):
                first = {_DIGITS if word[0].isdecimal() else word for word in piece.spellings}
            elif isinstance(piece, Choice):
                first = set().union(*(self._first_words(each, within) for each in piece.sequences))
            elif piece.category in PRIMITIVES:
                first = {PRIMITIVES[piece.category]}
            else:
                first = set(self.starting(piece.category, within))
            words |= first - {""}
            if "" not in first:
                return words
        return words | {""}


class Matcher:
    """Matches one text. Of the phrases that span the same tokens, it keeps the first."""

    def __init__(self, grammar: Grammar, text: str, tokens: list[Token]) -> None:
        self.grammar = grammar
        self.text = text
        self.tokens = tokens
        self.words = [token.word for token in tokens] + [""]
        # The furthest token that could not be matched, and the words that could have stood there.
        self.furthest = 0
        self.expected: set[str] = set()
        self._memo: dict[tuple[str, int], dict[int, Value]] = {}
        self._nesting = 0

    def fewest_parts(self) -> list[tuple[int, Tree]] | None:
        """The text as the shortest series of parts, each with its first token."""
        best: dict[int, list[tuple[int, Tree]]] = {0: []}
        for start in range(len(self.tokens)):
            if start in best:
                for end, tree in self.category("part", start).items():
                    is_better = end not in best or len(best[start]) + 1 < len(best[end])
                    if is_better and isinstance(tree, Tree):
                        best[end] = [*best[start], (start, tree)]
        return best.get(len(self.tokens))

    def category(self, category: str, start: int) -> dict[int, Value]:
        if (category, start) not in self._memo:
            found = self._memo[category, start] = {}
            if category in PRIMITIVES:
                found.update(self._primitive(category, start))
            elif self._nesting < _MAX_NESTING:
                self._nesting += 1
                found.update(self._phrases(category, start))
                self._nesting -= 1
        return self._memo[category, start]

    def _phrases(self, category: str, start: int) -> dict[int, Value]:
        index, word = self.grammar.starting(category), self.words[start]
        self._miss(start, index)
        found: dict[int, Value] = {}
        for phrase, pattern in index.get(_DIGITS if word[:1].isdecimal() else word, ()):
            for end, arguments in self._piece(pattern, start).items():
                found.setdefault(end, Tree(phrase, arguments))
        return found

    def _piece(self, piece: Piece, start: int) -> dict[int, Arguments]:
        if isinstance(piece, Word):
            if self.words[start] in piece.spellings:
                return {start + 1: ()}
            self._miss(start, piece.spellings)
            return {}
        if isinstance(piece, Slot):
            found = self.category(piece.category, start)
            return {end: ((piece.argument, value),) for end, value in found.items()}
        ends: dict[int, Arguments] = {}
        for sequence in piece.sequences:
            ends = self._sequence(sequence, start) | ends
        return ends

    def _sequence(self, sequence: Sequence, start: int) -> dict[int, Arguments]:
        reached: dict[int, Arguments] = {start: ()}
        for piece in sequence:
            further: dict[int, Arguments] = {}
            for place, before in reached.items():
                for end, arguments in self._piece(piece, place).items():
                    further.setdefault(end, before + arguments)
            reached = further
            if not reached:
                break
        return reached

    def _primitive(self, category: str, start: int) -> dict[int, Value]:
        word = self.words[start]
        if category == "name":
            ends = [end for end in range(start + 2, len(self.tokens)) if self.words[end] == _QUOTE]
            if word == _QUOTE and ends:
                name = self.text[self.tokens[start].end : self.tokens[ends[0]].start]
                return {ends[0] + 1: name.strip()}
        elif word[:1].isdecimal() and float(word) <= MAX_NUMBER:
            if category == "decimal":
                return {start + 1: float(word)}
            if word.isdecimal():
                return {start + 1: int(word)}
        self._miss(start, ())
        return {}

    def _miss(self, place: int, expected: Iterable[str]) -> None:
        if place > self.furthest:
            self.furthest, self.expected = place, set()
        if place == self.furthest:
            self.expected.update(expected)
