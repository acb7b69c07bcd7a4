"""A phrase: one way of wording one term."""

from collections.abc import Callable

import attrs


def _patterns(patterns: str | tuple[str, ...]) -> tuple[str, ...]:
    return (patterns,) if isinstance(patterns, str) else tuple(patterns)


@attrs.frozen(eq=False)
class Phrase:
    """Wording, and what to build from it.

    `build` gets the pattern's slots as keyword arguments. It returns an `Effect` for the default
    category, or a `Condition` for the category "condition". `effects.patterns` has the notation.
    """

    patterns: tuple[str, ...] = attrs.field(converter=_patterns)
    build: Callable[..., object]
    category: str = attrs.field(default="action", kw_only=True)
    term: str = attrs.field(default="", kw_only=True)
    example: str = attrs.field(default="", kw_only=True)


class Phrasebook:
    """Gathers the phrases of one module."""

    def __init__(self) -> None:
        self.phrases: list[Phrase] = []

    def category(self, category: str) -> Callable[..., None]:
        """A function `add(term, example, build, *patterns)` for phrases of one category."""

        def add(term: str, example: str, build: Callable[..., object], *patterns: str) -> None:
            self.phrases.append(
                Phrase(patterns, build, category=category, term=term, example=example)
            )

        return add
