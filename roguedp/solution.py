"""What a solve returns."""

from __future__ import annotations

import html
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

import attrs

from roguedp.advice import RAREST, Rule, summarise
from roguedp.model import Action, Dungeon, State
from roguedp.patterns import Patterns, find_patterns
from roguedp.rules import Game, Run

if TYPE_CHECKING:
    from roguedp.graph import Graph
    from roguedp.policy import Policy


@attrs.frozen
class ActionValue:
    """How the run ends if it begins with one action and is played best from there.

    An action that is not allowed has only a `refusal`, which says why.
    """

    gold: float | None = None
    probability: float | None = None
    refusal: str | None = None


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Solution:
    """The best way through a dungeon, beside the greedy one. Without chance, `policy` is None."""

    start: State
    target: int | None
    best: Run
    greedy: Run
    policy: Policy | None
    pruned: bool
    states_per_floor: tuple[int, ...]
    seconds: float
    _game: Game
    _make_graph: Callable[[], Graph]
    _value_actions: Callable[[], Mapping[Action, ActionValue]]

    @property
    def dungeon(self) -> Dungeon:
        """The dungeon that was solved."""
        return self._game.dungeon

    @property
    def gold(self) -> float:
        """The gold that the best plan ends with; expected gold, under chance."""
        return self.best.gold

    @property
    def greedy_gold(self) -> float:
        """The same for greedy play."""
        return self.greedy.gold

    @property
    def plan(self) -> tuple[Action, ...]:
        """The best action on each floor; under chance, along the likeliest outcomes."""
        return self.best.actions

    @property
    def probability(self) -> float | None:
        """The chance of ending alive with the target gold, if there is a target."""
        return self.best.probability

    @property
    def seed(self) -> int | None:
        """The seed of the real battles, if there were any."""
        return self._game.combat.seed

    @property
    def approximations(self) -> tuple[str, ...]:
        """Whatever keeps the answer from being exact. Only real battles have any."""
        return self._game.combat.approximations

    @cached_property
    def graph(self) -> Graph:
        """A networkx MultiDiGraph of States, whose edges are keyed by Action.

        Under chance it holds what the policy can reach, and is built when first asked for.
        """
        return self._make_graph()

    @cached_property
    def action_values(self) -> Mapping[Action, ActionValue]:
        """The worth of each action at the start."""
        values = self._value_actions()
        return {
            action: values.get(action)
            or ActionValue(refusal=self._game.refusal(self.start, action))
            for action in Action
        }

    @cached_property
    def patterns(self) -> Patterns:
        """When the plan saves and spends, and the HP at which it fights."""
        return find_patterns(self._game, self.best.steps)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """The policy in a few words a floor. A plan without chance needs none."""
        if self.policy is None:
            return ()
        from roguedp.policy import visits

        return tuple(summarise(v) for v in visits(self.policy) if v.odds.sum() >= RAREST)

    def __str__(self) -> str:
        from roguedp.reports import solution_text

        return solution_text(self, None, action_values=False)

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(str(self))}</pre>"

    def __repr__(self) -> str:
        plan = " ".join(self.plan[:20]) + " ..." * (len(self.plan) > 20)
        return f"<Solution: {self.gold:.10g} gold, greedy {self.greedy_gold:.10g}: {plan}>"
