"""Questions about pages and dice, and changes to a combat that is under way."""

from collections.abc import Iterable

from ruina_sim.engine.battle import Battle
from ruina_sim.engine.cards import Card
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit


def is_first_die(moment: Moment) -> bool:
    """Whether the die is the first that its page rolls, or that one repeated or recycled."""
    play = moment.play
    return not play.is_pool and play.dice_rolled == 1 + moment.roll.die.repeats + play.dice_recycled


def slotted_in_hand(unit: Unit) -> list[Card]:
    """The hand, without its On Play pages."""
    return [card for card in unit.hand if not card.is_instant]


def costliest(unit: Unit, cards: Iterable[Card]) -> Card | None:
    """One of those that cost the unit most now, at random."""
    costs = {card: unit.cost_of(card) for card in cards}
    most = max(costs.values(), default=0)
    return unit.luck.choice([card for card in costs if costs[card] == most]) if costs else None


def yet_to_play(unit: Unit) -> list[tuple[SpeedDie, Card]]:
    """In combat, the unit's unplayed pages with their slots, in their order of play."""
    slots = sorted(unit.slots, key=lambda slot: -slot.rank)
    return [(slot, slot.card) for slot in slots if slot.card is not None and not slot.paid]


def anyone_else(unit: Unit) -> Unit | None:
    """A random other unit of either side that pages can aim at."""
    others = [each for each in (*unit.targets, *unit.team.targetable) if each is not unit]
    others = [each for each in others if each.slots]
    return unit.luck.choice(others) if others else None


def end_combat(battle: Battle) -> None:
    """Let no further page come up. They go back to their hands as the scene ends."""
    for unit in battle.on_stage:
        for slot, _ in yet_to_play(unit):
            slot.target = None


def is_melee(card: Card) -> bool:
    return not (card.is_ranged or card.is_mass)


def copies_in_hand(unit: Unit, *pages: str) -> list[Card]:
    return [card for card in unit.hand if card.page.id in pages]


def clashes_with(moment: Moment, page: str) -> bool:
    """Whether the page in play has met this one."""
    opposing = moment.play.opposing
    answer = opposing.slot.card if opposing and opposing.slot else None
    return answer is not None and answer.page.id == page


def opposing_page(moment: Moment) -> Card | None:
    """The page of the die that this one has met. A die that a passive made has none."""
    other = moment.roll.opposing
    return other.die.card if other is not None and other.die.card.page.dice else None
