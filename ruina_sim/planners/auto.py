"""The game's own enemy AI, and its auto button."""

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.flags import HAS_PREFERENCES, PREFERRED
from ruina_sim.engine.pile import Pile
from ruina_sim.engine.planning import Planning
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.built_in import BuiltIn

NEVER_PLAYED: Final = -10
_LOWEST_PRIORITY: Final = -(1 << 30)
# Instant pages leave their slot free, and may add more of themselves.
MOST_INSTANTS: Final = 10


@final
class Auto(BuiltIn):
    """The affordable page of highest priority, at a random slot of a random enemy."""

    def plan(self, planning: Planning) -> None:
        for unit in planning.allies:
            if unit.can_act:
                _fill_slots(planning, unit)


def _fill_slots(planning: Planning, unit: Unit) -> None:
    for slot in unit.slots:
        instants_left: i64 = MOST_INSTANTS
        while slot.is_free and instants_left > 0:
            # The auto button passes over E.G.O. pages.
            held = unit.held() if unit.is_guest else unit.piles.hand
            place = _choose(unit, held)
            if place < 0:
                return
            enemies = unit.targets
            if not enemies:
                return
            card, enemy = held.at(place), enemies[unit.choices.below(len(enemies))]
            planning.assign_legal(slot, card, enemy.slots[unit.choices.below(len(enemy.slots))])
            if not card.is_instant:
                break
            instants_left -= 1


def _choose(unit: Unit, held: Pile) -> i64:
    """The place of one of the best pages, each as likely as the others, or -1."""
    choice: i64 = -1
    best: i64 = NEVER_PLAYED + 1 if unit.is_guest else _LOWEST_PRIORITY
    ties: i64 = 0
    for place in range(held.count):
        card = held.at(place)
        priority = card.priority
        if unit.flags & HAS_PREFERENCES:
            priority += unit.memory.get((PREFERRED, card.index), 0)
        if priority >= best and unit.can_play(card) and (unit.is_guest or not card.is_instant):
            if priority > best:
                best = priority
                ties = 0
            ties += 1
            if ties == 1 or unit.choices.below(ties) == 0:
                choice = place
    return choice
