"""A trained policy as a planner."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from ruina_sim.engine.cards import Card
from ruina_sim.engine.deciding import loop
from ruina_sim.engine.deciding.choices import Assign, Choice, Decision, Option, side_name
from ruina_sim.engine.deciding.observation import observe
from ruina_sim.engine.errors import IllegalPlayError
from ruina_sim.engine.picks import Offer
from ruina_sim.engine.planning import Planner, Planning
from ruina_sim.engine.reception import Abnormality
from ruina_sim.engine.unit import Unit
from ruina_sim.learning.layout import Layout, Mask, Vector, require_layout
from ruina_sim.learning.steps import PLAYS_PER_SLOT, Steps


class PolicyPlanner(Planner):
    """`policy(observation, mask)` returns a legal action, just as it would in an environment.

    `layout` is that of the environment which it was trained in.
    """

    def __init__(self, policy: Callable[[Vector, Mask], Any], layout: Layout) -> None:
        require_layout(layout)
        self.policy = policy
        self.layout = layout

    def plan(self, planning: Planning) -> None:
        battle, team = planning.allies[0].battle, planning.allies[0].team
        decision = Decision(side_name(planning.is_guest), "plan")
        for _ in range(PLAYS_PER_SLOT * self.layout.slots):
            if not planning.allies:
                return
            choice = self._choose(planning, decision, loop.plan_choices(team))
            if not isinstance(choice, Assign):
                return
            planning.assign(*loop.look_up(battle, team, choice))

    def pick_abnormality(
        self, planning: Planning, offer: list[Abnormality]
    ) -> tuple[Abnormality, Unit]:
        place, unit = self._pick(planning, Offer(offer, []))
        return offer[place], unit

    def pick_ego(self, planning: Planning, offer: list[Card]) -> Card:
        return offer[self._pick(planning, Offer([], offer))[0]]

    def pick_option(self, planning: Planning, decision: Decision) -> int:
        options = [Option(number) for number in range(len(decision.options))]
        if not planning.allies:
            return decision.default
        return options.index(self._choose(planning, decision, options))  # type: ignore[arg-type]

    def _pick(self, planning: Planning, offer: Offer) -> tuple[int, Unit]:
        choice = self._choose(planning, offer.decision(), offer.choices(planning.allies), offer)
        return offer.find(choice, planning.allies)

    def _choose(
        self,
        planning: Planning,
        decision: Decision,
        choices: Sequence[Choice],
        offer: Offer | None = None,
    ) -> Choice:
        view = observe(planning.allies[0].battle, planning.is_guest, decision, offer)
        steps, choice = Steps(self.layout, view, choices), None
        while choice is None:
            action = operator.index(self.policy(steps.observation(), steps.mask()))
            if not steps.allows(action):
                raise IllegalPlayError(f"the policy chose {action}; legal now: {steps.legal}")
            choice = steps.take(action)
        return choice
