"""The paper's closing suggestion: win rate, combined with stagger damage."""

from typing import final

from ruina_sim.engine.cards import Card
from ruina_sim.engine.planning import Planning
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.table import NORMAL
from ruina_sim.planners.greedy import (
    ClashSeeker,
    WinRateSums,
    play_instants,
    play_most_damaging,
    stagger_score,
)


@final
class Hybrid(ClashSeeker):
    """Greedy like `win-rate`, but by the stagger damage that winning would deal and prevent.

    A clash scores the mean win chance of its dice, times the stagger damage of both pages. A slot
    with no clash on offer, or with a mass page that reaches several enemies, plays as `stagger`;
    or as `health`, if there is a staggered enemy to finish off.
    """

    def plan(self, planning: Planning) -> None:
        sums = self.sums_for(planning.reception)
        play_instants(planning)
        untaken = planning.enemy_slots()
        all_stand = not any(enemy.staggered for enemy in planning.enemies)
        for slot in planning.free_slots():
            if not _clash(planning, slot, untaken, sums):
                play_most_damaging(planning, slot, all_stand)


def _clash(planning: Planning, slot: SpeedDie, untaken: list[SpeedDie], sums: WinRateSums) -> bool:
    playable = [card for card in slot.owner.playable() if not card.is_instant]
    if len(planning.enemies) > 1 and any(card.is_mass for card in playable):
        return False
    best = -1.0
    choice: tuple[Card, SpeedDie] | None = None
    for other in untaken:
        answer, aim = other.card, other.target
        if answer is None or aim is None or not slot.can_clash_with(other):
            continue
        prevented = stagger_score(answer, aim.owner)
        for card in playable:
            if not card.is_mass:
                at_stake = float(stagger_score(card, other.owner) + prevented) / (2.0 * NORMAL)
                score = at_stake * sums.against(answer).of(card) / float(_pairs(card, answer))
                if score > best:
                    best, choice = score, (card, other)
    if choice is not None:
        untaken.remove(choice[1])
        planning.assign(slot, choice[0], choice[1])
    return choice is not None


def _pairs(card: Card, other: Card) -> int:
    """How many pairs of dice the win-rate sum runs over."""
    if card.is_ranged != other.is_ranged:
        return max(len(card.dice if card.is_ranged else other.dice), 1)
    return max(min(len(card.dice), len(other.dice)), 1)
