"""Costs that belong to one copy of a page.

A script that changes any until the page is used lists `ChangedCosts` among its `passives`.
"""

from typing import Final

from ruina_sim.effects.terms.amounts import Fixed
from ruina_sim.effects.terms.hand import ChangeCost, Pages
from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.holding import grant_once

_FIXED: Final = "fixed cost"
_DISCOUNT: Final = "discount"


class ChangedCosts(Script):
    """Some of its pages have another cost until they are used."""

    @on(hooks.ACT_START)
    def forget_the_last_act(self, cue: Cue, moment: Moment) -> None:
        counts.forget(cue.unit, _FIXED, _DISCOUNT)

    @on(hooks.COST)
    def change(self, cue: Cue, moment: Moment) -> None:
        card = moment.card
        change = cue.memory.get((_FIXED, card), card.cost) - card.cost
        moment.amount += change - counts.count(cue.unit, _DISCOUNT, card)

    @on(hooks.ON_USE, hooks.ON_PLAY)
    def reset(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, _FIXED, moment.card)
        counts.drop(cue.unit, _DISCOUNT, moment.card)


def fix_cost(cue: Cue, card: Card, cost: int) -> None:
    """Stand in for the printed cost of one of the holder's pages."""
    grant_once(cue, cue.unit, ChangedCosts, None)
    cue.memory[_FIXED, card] = cost


def make_free(cue: Cue, card: Card) -> None:
    """Take off all that one of the holder's pages costs now."""
    lower_cost(cue, card, cue.unit.cost_of(card))


def lower_cost(cue: Cue, card: Card, amount: int) -> None:
    grant_once(cue, cue.unit, ChangedCosts, None)
    counts.add(cue.unit, _DISCOUNT, card, amount)


def is_discounted(cue: Cue, card: Card) -> bool:
    return cue.has(cue.unit, ChangedCosts) and counts.count(cue.unit, _DISCOUNT, card) > 0


def cheapen(moment: Moment, cards: list[Card]) -> None:
    """Take 1 off the cost of these copies until the act ends."""
    ChangeCost(Pages("these pages", lambda _: cards), Fixed(1), -1).apply(moment)


class PrintedCost(Script):
    """The base of a page that always costs what is printed on it."""

    @on(hooks.FINAL_COST)
    def as_printed(self, cue: Cue, moment: Moment) -> None:
        moment.amount = moment.card.cost
