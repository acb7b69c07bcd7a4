"""What a result leaves out, guesses or may understate, as plain values that a job can return."""

from collections.abc import Sequence
from typing import Protocol

from ruina_sim.views import caveats

# Each heading, what is under it, and its kind of notice.
Caveats = Sequence[tuple[str, Sequence[str], str]]


class Caveated(caveats.Caveated, Protocol):
    @property
    def guesses(self) -> Sequence[str]: ...

    @property
    def puzzles(self) -> Sequence[str]: ...


def caveats_of(result: Caveated) -> Caveats:
    lists = (
        (f"{caveats.NOT_REAL}. What is missing", result.absent, "bad"),
        ("Unmodelled, and left out", caveats.lesser(result), "warn"),
        ("A player may do better than the planner", result.puzzles, "warn"),
        (caveats.GUESSED, result.guesses, "warn"),
    )
    return [each for each in lists if each[1]]
