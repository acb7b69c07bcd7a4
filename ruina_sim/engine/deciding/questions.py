"""Questions from card text and scripts. Each waits until its instant page or its phase is over."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from ruina_sim.engine.cards import Card
from ruina_sim.engine.deciding.choices import Decision, Option, side_name
from ruina_sim.engine.errors import IllegalPlayError
from ruina_sim.engine.hooks import DISCARD
from ruina_sim.engine.unit import Unit

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle


class Question:
    """Copies of a battle share it, so it never changes, and holds no unit but by its index."""

    def __init__(self, is_guest: bool, source: str) -> None:
        self.is_guest: Final = is_guest
        self.source: Final = source

    def decision(self, battle: Battle) -> Decision | None:
        """What to ask, or None if there is nothing left to choose from."""
        raise NotImplementedError

    def resolve(self, battle: Battle, number: int) -> None:
        raise NotImplementedError


NO_QUESTIONS: Final[list[Question]] = []


@final
class Discarding(Question):
    """Which page to discard, of those that the unit held as it was asked and still does."""

    def __init__(self, unit: Unit, source: str) -> None:
        super().__init__(unit.is_guest, source)
        self.unit: Final = unit.index
        self.held: Final = unit.hand

    def decision(self, battle: Battle) -> Decision | None:
        unit, cards = battle.units[self.unit], self._cards(battle)
        if not (cards and unit.alive):
            return None
        prompt = f"{self.source}: which page does {unit.name} discard?"
        names = tuple([card.name for card in cards])
        default = cards.index(min(cards, key=_worth_keeping))
        return Decision(side_name(self.is_guest), "discard", prompt, names, default, unit.name)

    def resolve(self, battle: Battle, number: int) -> None:
        battle.units[self.unit].piles.discard_from_hand(self._cards(battle)[number], self.source)

    def _cards(self, battle: Battle) -> list[Card]:
        return [card for card in battle.units[self.unit].hand if card in self.held]


def _worth_keeping(card: Card) -> float:
    """A page that acts when it is discarded goes first, then the one whose dice roll least."""
    if card.hooks & DISCARD.bit:
        return -1.0
    return float(sum([die.mean for die in card.dice + card.counters]))


def due(battle: Battle) -> Question | None:
    """The first that is to be answered now. While a side plans, the other's questions wait."""
    planning = battle.side_planning
    for question in battle.questions:
        if planning is None or planning == side_name(question.is_guest):
            return question
    return None


def settle(battle: Battle) -> bool:
    """Let planners answer all that is due. Return False if a manual side has to go on."""
    while True:
        question = due(battle)
        if question is None:
            return True
        decision = question.decision(battle)
        if decision is not None and battle.is_manual(question.is_guest):
            return False
        # Taken off first, so that a planner's look-ahead does not ask it again.
        _drop(battle, question)
        if decision is not None:
            team = battle.guests if question.is_guest else battle.librarians
            planner = battle.guest_planner if question.is_guest else battle.planner
            number = planner.pick_option(battle.planning(team), decision)
            _check(decision, number)
            _resolve(battle, question, number)


def answer(battle: Battle, decision: Decision, number: int) -> None:
    """Answer the question that is due, for a manual side."""
    question = due(battle)
    assert question is not None
    _check(decision, number)
    _drop(battle, question)
    _resolve(battle, question, number)
    settle(battle)


def _check(decision: Decision, number: int) -> None:
    if not 0 <= number < len(decision.options):
        last = len(decision.options) - 1
        raise IllegalPlayError(f"the options are numbered from 0 to {last}, so {number} is none")


def _drop(battle: Battle, question: Question) -> None:
    battle.questions = [other for other in battle.questions if other is not question]


def _resolve(battle: Battle, question: Question, number: int) -> None:
    if battle.history is not None:
        battle.history.choices.append(Option(number))
    battle.guard.enter(question.source)
    question.resolve(battle, number)
    battle.guard.depth -= 1
