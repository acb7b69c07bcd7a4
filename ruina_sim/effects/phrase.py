"""A phrase: one way of wording one term."""

from collections.abc import Callable

import attrs
from attrs.validators import deep_iterable, instance_of, is_callable, min_len


def _patterns(patterns: str | tuple[str, ...]) -> tuple[str, ...]:
    return (patterns,) if isinstance(patterns, str) else tuple(patterns)


@attrs.frozen(eq=False)
class Phrase:
    """Wording, and what to build from it.

    `build` gets the pattern's slots as keyword arguments. It returns an `Effect` for the default
    category, or a `Condition` for the category "condition". `effects.patterns` has the notation.
    """

    patterns: tuple[str, ...] = attrs.field(
        converter=_patterns, validator=deep_iterable(instance_of(str), min_len(1))
    )
    build: Callable[..., object] = attrs.field(validator=is_callable())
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
