"""What a planner has found out about a reception's units and pages, each thing once.

Every entry is a function of its key alone, so no battle depends on those played before it.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.hands import veiled
from ruina_sim.engine.flags import HIDES_DICE_TEXT
from ruina_sim.engine.reception import Quarters, Reception
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.tactical.facts import (
    FAST,
    FLAGS_IN_TRIALS,
    NEAR_DEATH,
    SLOW,
    ConditionFacts,
    UnitFacts,
    directions_of,
)
from ruina_sim.planners.tactical.forecast import forecast_alone, forecast_clash
from ruina_sim.planners.tactical.page_trials import PageTrials
from ruina_sim.planners.tactical.playouts import Playouts
from ruina_sim.planners.tactical.recall import NO_RECALL, Recall
from ruina_sim.planners.tactical.rehearsal import Rehearsal
from ruina_sim.planners.tactical.scripted import Scripted, dealt_pages, has_hooks
from ruina_sim.planners.tactical.sketch import NOTHING, Meeting, Sketch
from ruina_sim.planners.tactical.status_worth import StatusWorths
from ruina_sim.planners.tactical.trial import Condition, Guard, Trial, page_of_every_die

# A cache that has learnt more than this starts again, so that memory stays bounded.
_MOST_ENTRIES: Final = 200_000
_AT_HAND: Final = 4096


@final
class Cache:
    """Answers from memory, or else by a trial."""

    def __init__(self, reception: Reception) -> None:
        self.reception = reception
        self.trial = Trial(reception)
        self.units: list[UnitFacts] = []
        status_trial = Trial(reception)
        for unit in status_trial.battle.units:
            plain = Condition(unit.index, unit.key_page.passives, False)
            self.units.append(UnitFacts(plain, StatusWorths(status_trial, plain)))
        self.page_trials = PageTrials(self.trial, [facts.worths for facts in self.units])
        self.sketches: dict[tuple[object, ...], Sketch] = {}
        self.guards: dict[tuple[object, ...], Guard] = {}
        self.entries: i64 = 0
        # The latest meetings, where they are found much sooner than in a dictionary.
        self.at_hand: Final = [Meeting(NOTHING, NOTHING)] * _AT_HAND
        self.playouts: Final = Playouts(reception)
        self.rehearsal = Rehearsal(reception)
        self.scripted: Final = Scripted(reception) if reception.is_directed else None
        self.pages_recall = NO_RECALL
        if self.scripted is not None:
            self.pages_recall = self._recall(self.units[0].plain.condition, self.scripted.cards)

    def serves(self, reception: Reception) -> bool:
        return self.reception is reception and self.entries < _MOST_ENTRIES

    def about(self, unit: Unit) -> UnitFacts:
        facts = self.units[unit.index]
        if not facts.is_complete:
            deck = unit.key_page.deck
            is_dealt = not deck and self.scripted is not None
            self._read_deck(facts, dealt_pages(unit) if is_dealt else deck)
            if is_dealt:
                facts.cost = facts.light_drain = 0.0
        return facts

    def now(self, unit: Unit) -> ConditionFacts:
        """The unit as it is now, but for its factors."""
        facts, scripted = self.units[unit.index], self.scripted
        if scripted is None:
            return facts.now(unit)
        abilities = unit.abilities.lasting
        if unit.abilities.grants:
            granted = unit.abilities.active[len(abilities) :]
            abilities = abilities + [each for each in granted if each in scripted.grantable]
        resistances = _number(unit.own_hp_resist), _number(unit.own_stagger_resist)
        key = (unit.staggered, tuple(abilities), unit.flags & FLAGS_IN_TRIALS, resistances)
        state = facts.others.get(key)
        if state is None:
            condition = Condition(unit.index, abilities, unit.staggered)
            condition.directions = directions_of(unit)
            facts.others[key] = state = ConditionFacts(condition)
            state.recall = self.pages_recall
            if has_hooks(abilities):
                state.recall = state.recall.plus(self._recall(condition, [page_of_every_die()]))
        return state.with_memory_of(unit)

    def promise(self, unit: Unit, card: Card) -> float:
        """In HP, what a scripted page leaves behind for later scenes."""
        scripted = self.scripted
        if scripted is None or card.index not in scripted.indices:
            return 0.0
        return self.rehearsal.promise(unit, card)

    def guard(self, state: ConditionFacts) -> Guard:
        guard = state.guard
        if guard is None:
            root = telling = state.root or state
            for factor in state.factors_to_sift():
                if self.guard(root.plus(factor)) is not self.guard(root):
                    telling = telling.plus(factor)
            if telling is state or not state.factors_to_sift():
                fresh = Guard(self.trial, state.condition)
                guard = self.guards.setdefault(tuple(fresh.figures), fresh)
            else:
                guard = self.guard(telling)
            state.guard = guard
            self.entries += 1
        return guard

    def sketch(self, state: ConditionFacts, card: Card) -> Sketch:
        sketch = state.sketches.get(card.index)
        if sketch is None:
            state.sketches[card.index] = sketch = self._work_out(state, card)
            self.entries += 1
        return sketch

    def _work_out(self, state: ConditionFacts, card: Card) -> Sketch:
        """Only those factors are tried together that change the page by themselves."""
        root = telling = state.root or state
        powers = state.added_powers()
        if not (powers or state.factors_to_sift()):
            return self._try_page(state.condition, card)
        plain = self.sketch(root, card)
        for factor in state.condition.factors:
            if factor.powers is None and self.sketch(root.plus(factor), card) is not plain:
                telling = telling.plus(factor)
        if telling is state:
            return self._try_page(state.condition, card)
        sketch = self.sketch(telling, card)
        return self._with_powers(sketch, powers) if powers else sketch

    def _with_powers(self, sketch: Sketch, powers: dict[int, int]) -> Sketch:
        dice = sketch.dice if sketch.counters is None else sketch.dice + sketch.counters.dice
        key = tuple([powers[die.die.kind_bit] for die in dice])
        stronger = sketch.stronger.get(key) if any(key) else sketch
        if stronger is None:
            sketch.stronger[key] = stronger = sketch.with_powers(powers)
            stronger.settle(forecast_alone(stronger, self.reception.table))
        return stronger

    def _try_page(self, condition: Condition, card: Card) -> Sketch:
        directions = condition.directions
        if directions is not None:
            card = self.reception.cards[card.index]
            card = veiled(card) if directions.flags & HIDES_DICE_TEXT else card
        fresh = self.page_trials.sketch(condition, card)
        sketch = self.sketches.setdefault(fresh.identity(), fresh)
        if sketch is fresh:
            fresh.settle(forecast_alone(fresh, self.reception.table))
        return sketch

    def meeting(self, mine: Sketch, theirs: Sketch) -> Meeting:
        meeting = self.at_hand[_place(mine, theirs)]
        return meeting if meeting.pair == _pair(mine, theirs) else self._find(mine, theirs)

    def _find(self, mine: Sketch, theirs: Sketch) -> Meeting:
        meeting = mine.meetings.get(theirs)
        if meeting is None:
            mine.meetings[theirs] = meeting = forecast_clash(mine, theirs, self.reception.table)
            self.entries += 1
            mine.number = mine.number or 2 * self.entries
            theirs.number = theirs.number or 2 * self.entries + 1
            meeting.pair = _pair(mine, theirs)
        self.at_hand[_place(mine, theirs)] = meeting
        return meeting

    def _recall(self, condition: Condition, cards: list[Card]) -> Recall:
        """What hooks read of an empty memory, as the unit is hit and as it plays these pages."""
        self.trial.is_watching = True
        Guard(self.trial, condition)
        for card in cards:
            self.page_trials.sketch(condition, card)
        return self.trial.stop_watching()

    def _read_deck(self, facts: UnitFacts, deck: list[Card]) -> None:
        might = cost = light_drain = 0.0
        plain = facts.plain
        for card in deck:
            sketch, share = self.sketch(plain, card), 1.0 / float(len(deck))
            might += share * sketch.strength
            cost += share * float(card.cost)
            light_drain += share * (float(card.cost) - sketch.alone.light)
            facts.draws += share * max(sketch.alone.cards, 0.0)
            if self.sketch(plain.plus(NEAR_DEATH), card) is not sketch:
                facts.reads_hp = True
            if self.sketch(plain.plus(SLOW), card) is not self.sketch(plain.plus(FAST), card):
                facts.reads_speed = True
        if self.guard(plain.plus(NEAR_DEATH)) is not self.guard(plain):
            facts.reads_hp = True
        facts.might, facts.cost, facts.light_drain = max(might, 1.0), cost, max(light_drain, 0.0)
        facts.is_complete = True


def _pair(mine: Sketch, theirs: Sketch) -> i64:
    return mine.number << 32 | theirs.number


def _place(mine: Sketch, theirs: Sketch) -> i64:
    return (mine.number * 1237 + theirs.number) & (_AT_HAND - 1)


def _number(resist: Quarters) -> i64:
    return resist.slash << 32 | resist.pierce << 16 | resist.blunt
