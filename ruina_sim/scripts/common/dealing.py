"""Dealing a guest its pages."""

from collections.abc import Sequence

from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import shuffled


def deal_by_priority(cue: Cue, pages: Sequence[str], free: bool = True) -> list[SpeedDie]:
    """Fill the holder's slots, highest priority first. Luck decides among equals."""
    cards = [cue.card(page) for page in shuffled(cue.luck, pages)]
    return cue.deal(cue.unit, sorted(cards, key=lambda card: -card.priority), free)


def deal_row(cue: Cue, row: Sequence[str], *fillers: str) -> list[SpeedDie]:
    """Deal the holder these pages, and a filler at random for each die that is left."""
    spare = sum(slot.usable for slot in cue.unit.slots) - len(row)
    return cue.deal(cue.unit, [*row, *(cue.luck.choice(list(fillers)) for _ in range(spare))])


def next_step(cue: Cue, steps: int) -> int:
    """The holder's place in a cycle, from 0. It moves on unless the holder is staggered."""
    step = cue.memory.get("step", 0) % steps
    cue.memory["step"] = step + (not cue.unit.staggered)
    return step


def slots_with(slots: Sequence[SpeedDie], page: str) -> list[SpeedDie]:
    """Those of the slots that have this page."""
    return [slot for slot in slots if slot.card is not None and slot.card.page.id == page]


def remember_page(unit: Unit, kind: str, card: Card) -> None:
    """Note another unit's page, to be played later. On Play pages are passed over."""
    if not card.is_instant:
        counts.add(unit, kind, card)


def remembered_pages(unit: Unit, kind: str) -> list[Card]:
    """The pages noted so, in order. They are then forgotten."""
    cards = list(counts.counted(unit, kind))
    counts.forget(unit, kind)
    return cards
