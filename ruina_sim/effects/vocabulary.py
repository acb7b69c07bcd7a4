"""Everything that card text can say, and what plug-ins add to it."""

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping

import attrs

from ruina_sim.effects.grammar import PRIMITIVES, Grammar
from ruina_sim.effects.patterns import compile_pattern, literal, slots_of
from ruina_sim.effects.phrase import Phrase
from ruina_sim.effects.phrases import PHRASES
from ruina_sim.effects.terms.statuses import STATUSES
from ruina_sim.engine.planning import Planner
from ruina_sim.engine.status import Status
from ruina_sim.files import InputError, Problem, nearest


def _phrases(phrases: Iterable[Phrase]) -> tuple[Phrase, ...]:
    return tuple(dict.fromkeys(phrases))


def _statuses(statuses: Iterable[Status]) -> tuple[Status, ...]:
    return tuple(status for status in dict.fromkeys(statuses) if status not in STATUSES)


@attrs.frozen
class Vocabulary:
    """Additions to the built-in phrases, statuses and planners. Two can be added together.

    It is a value, and is sent to workers with their job.
    """

    phrases: tuple[Phrase, ...] = attrs.field(default=(), converter=_phrases)
    statuses: tuple[Status, ...] = attrs.field(default=(), converter=_statuses)
    planners: Mapping[str, Callable[..., Planner]] = attrs.field(factory=dict, hash=False)

    def __add__(self, other: "Vocabulary") -> "Vocabulary":
        return Vocabulary(
            self.phrases + other.phrases,
            self.statuses + other.statuses,
            {**self.planners, **other.planners},
        )

    @property
    def all_statuses(self) -> tuple[Status, ...]:
        return (*STATUSES, *self.statuses)

    @property
    def grammar(self) -> Grammar:
        return _grammar(self.phrases, self.statuses)


@functools.lru_cache(maxsize=16)
def _grammar(phrases: tuple[Phrase, ...], statuses: tuple[Status, ...]) -> Grammar:
    everything = (*phrases, *PHRASES, *map(_status_phrase, (*STATUSES, *statuses)))
    categories = {phrase.category for phrase in everything} | set(PRIMITIVES)
    problems = [problem for phrase in phrases for problem in _faults(phrase, categories)]
    keys = [status.key for status in (*STATUSES, *statuses)]
    problems += [Problem(f"two statuses are called {k!r}") for k in keys if keys.count(k) > 1]
    if problems:
        raise InputError(*problems)
    return Grammar(everything)


def _status_phrase(status: Status) -> Phrase:
    return Phrase(literal(status.name), lambda: status, category="status_name", term=status.key)


def _faults(phrase: Phrase, categories: set[str]) -> Iterable[Problem]:
    """What is wrong with a plug-in's phrase."""
    for pattern in phrase.patterns:
        place = f"the phrase {pattern!r}"
        try:
            slots = list(slots_of(compile_pattern(pattern)))
            inspect.signature(phrase.build).bind(
                **{s.argument: None for s in slots if s.argument != "_"}
            )
        except (TypeError, ValueError) as error:
            yield Problem(f"its slots do not fit what builds it: {error}", place)
            continue
        for category in {phrase.category, *(slot.category for slot in slots)} - categories:
            cause = f"there is no category {category!r}"
            yield Problem(cause, place, nearest=nearest(category, categories))
