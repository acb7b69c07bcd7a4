"""A unit's HP, stagger resist and light."""

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.stacks import bears


def is_down_to(unit: Unit, percent: int) -> bool:
    """Whether it has no more than this share of its max HP."""
    return unit.hp * 100 <= unit.max_hp * percent


def is_lethal(moment: Moment) -> bool:
    """Whether the HP about to be lost would fell the unit."""
    unit = moment.unit
    return min(moment.amount, unit.hp - unit.hp_floor) >= unit.hp_to_lose


def refill_light(cue: Cue, unit: Unit) -> None:
    unit.gain_light(unit.max_light - unit.light, cue.source)


def stagger_for_next_scene(cue: Cue, unit: Unit) -> None:
    """In `scene_end`. It holds even for a unit whose stagger would end now."""
    if unit.alive and not unit.stays_staggered:
        if unit.staggered:
            cue.recover(unit)
        cue.stagger(unit)


def set_max_stagger(cue: Cue, unit: Unit, maximum: int) -> None:
    """It also ends any stagger, and fills the bar."""
    unit.max_stagger = maximum
    cue.recover(unit)


def enlarge_bars(cue: Cue, unit: Unit, hp: int, stagger: int) -> None:
    """Add to both of a unit's bars, and to what it has left of them."""
    cue.set_hp(unit, unit.hp + hp, unit.max_hp + hp)
    unit.max_stagger += stagger
    unit.recover_stagger(stagger, cue.source)


def restore(cue: Cue, unit: Unit) -> None:
    """Fill both bars, and end any stagger."""
    cue.set_hp(unit, unit.max_hp)
    cue.recover(unit)


def start_afresh(cue: Cue, unit: Unit) -> None:
    """What a new phase brings: no stagger, a full bar and no ailments."""
    cue.recover(unit)
    cue.cure(unit)


def give_respite(cue: Cue, librarian: Unit, hp_percent: int, *statuses: Status) -> None:
    """Between a realization's phases: regain a share of max HP, and lose these statuses."""
    librarian.recover_hp(librarian.max_hp * hp_percent // 100, cue.source)
    for status in statuses:
        if bears(librarian, status):
            librarian.statuses.set(status, 0, cue.source)
