"""Choosing the targets of a unit's pages."""

from collections.abc import Iterable, Sequence

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.units import other_allies


def go_for(cue: Cue, preferred: Iterable[Unit], percent: int = 100) -> None:
    """In `guests_planned`, turn each of the holder's pages on one of these enemies, at random.

    A page keeps its target if none of them can be targeted, or if its `percent` chance fails.
    """
    targets = [unit for unit in preferred if unit in cue.unit.targets]
    for slot in cue.unit.slots:
        if targets and slot.card is not None and (percent >= 100 or happens(cue.luck, percent)):
            cue.aim(slot, cue.luck.choice(targets))


def aim_loose_pages(cue: Cue, targets: Sequence[Unit]) -> None:
    """In `guests_planned`: turn each page from the unit's own hand on one of these, if any."""
    for slot in cue.unit.slots:
        if targets and slot.card is not None and not slot.card.is_dealt:
            cue.aim(slot, cue.luck.choice(list(targets)))


def aim_in_turn(cue: Cue, slots: Iterable[SpeedDie], targets: Iterable[Unit]) -> None:
    """Turn the first slot on the first target, and so on until either runs out."""
    for slot, target in zip(slots, targets, strict=False):
        cue.aim(slot, target)


def turn_on_allies(cue: Cue, unit: Unit) -> None:
    """A unit plays its hand at random, and aims all but mass attacks at its allies."""
    allies = other_allies(unit)
    for slot in cue.take_over(unit):
        if allies and slot.card and not slot.card.is_mass:
            cue.aim(slot, cue.luck.choice(allies))


def draw_attacks(cue: Cue, enemy: Unit) -> None:
    """Turn an enemy's pages on the holder, if it can be targeted."""
    if cue.unit in enemy.targets:
        cue.aim(enemy, cue.unit)
