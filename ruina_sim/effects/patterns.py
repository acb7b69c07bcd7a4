"""The notation in which a phrase's wording is given.

    gain/s          either "gain" or "gains"
    (a|b c)         alternatives
    the?  (a b)?    optional
    {amount}        anything of that category, passed on as the argument `amount`
    {amount:low}    the same, as the argument `low`
    {amount:_}      the same, not passed on
    \\( \\) \\? \\|     those marks themselves

Every other word or mark stands for itself.
"""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ruina_sim.effects.tokens import normalise, tokenise

_PIECE = re.compile(r"\{[\w:]+\}|\\.|[()|?]|[^\W\d_]+/[a-z]+|'s\b|[^\W_]+|\S|\n")


class Word(NamedTuple):
    spellings: frozenset[str]


class Slot(NamedTuple):
    category: str
    argument: str


class Choice(NamedTuple):
    """Alternative sequences. An optional piece has the empty one last."""

    sequences: tuple["Sequence", ...]


Piece = Word | Slot | Choice
Sequence = tuple[Piece, ...]


@functools.cache
def compile_pattern(pattern: str) -> Choice:
    pieces = _PIECE.findall(pattern)[::-1]
    choice = _choice(pieces, pattern)
    if pieces:
        raise ValueError(f"the pattern {pattern!r} closes a bracket that it never opened")
    return choice


def _choice(pieces: list[str], pattern: str) -> Choice:
    sequences: list[list[Piece]] = [[]]
    while pieces and pieces[-1] != ")":
        piece, sequence = pieces.pop(), sequences[-1]
        if piece == "|":
            sequences.append([])
        elif piece == "?" and sequence:
            sequence[-1] = Choice(((sequence[-1],), ()))
        elif piece == "(":
            sequence.append(_choice(pieces, pattern))
            if not pieces:
                raise ValueError(f"the pattern {pattern!r} leaves a bracket open")
            pieces.pop()
        else:
            sequence.extend(_atoms(piece))
    return Choice(tuple(map(tuple, sequences)))


def _atoms(piece: str) -> list[Piece]:
    if len(piece) > 1 and piece[0] == "{":
        category, _, argument = piece[1:-1].partition(":")
        return [Slot(category, argument or category)]
    if len(piece) > 1 and "/" in piece:
        stem, _, ending = piece.casefold().partition("/")
        return [Word(frozenset((stem, stem + ending)))]
    if piece in ("'s", "\n"):
        return [Word(frozenset((piece,)))]
    return [Word(frozenset((t.word,))) for t in tokenise(normalise(piece.removeprefix("\\")))]


def literal(text: str) -> str:
    """A pattern for exactly this text."""
    return re.sub(r"([()|?{}/\\])", r" \\\1 ", text)


def slots_of(piece: Piece) -> Iterator[Slot]:
    if isinstance(piece, Slot):
        yield piece
    elif isinstance(piece, Choice):
        for sequence in piece.sequences:
            for inner in sequence:
                yield from slots_of(inner)
