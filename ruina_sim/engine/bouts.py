"""Bouts: who faces whom, what follows when a side has fallen, and how the battle ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from ruina_sim.engine import upkeep
from ruina_sim.engine.directing.director import FLOOR_CHANGES
from ruina_sim.engine.phase import Outcome, Phase

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle


def set_stage(battle: Battle) -> None:
    battle.librarians, battle.guests = battle.floors[battle.floor], battle.waves[battle.act]
    battle.librarians.field(battle.guests.lineup.max_librarians)
    battle.on_stage = battle.librarians.living + battle.guests.living
    battle.is_new_bout = True


def start_bout(battle: Battle) -> None:
    battle.is_new_bout = False
    for unit in battle.on_stage:
        upkeep.start_act(unit)
    opening = battle.opening
    if opening is not None:
        opening.start_act(battle)
    if battle.director is not None:
        battle.director.start_bout()
    if opening is not None:
        opening.catch_up(battle)


def judge(battle: Battle) -> None:
    """After a scene, end the battle or the bout, if either is over."""
    if battle.history is not None:
        battle.history.scene_ended(battle)
    won, lost = battle.is_won, battle.is_lost
    if won or lost:
        battle.outcome = Outcome.DRAW if won and lost else Outcome.WIN if won else Outcome.LOSS
    elif battle.scene >= battle.max_scenes:
        battle.outcome = Outcome.TIMEOUT
    elif battle.is_act_over or not battle.librarians.living or battle.ending == FLOOR_CHANGES:
        _bring_in_next(battle)
    if battle.outcome is not None:
        battle.phase = Phase.OVER
        if battle.log is not None:
            battle.log.ended(battle)


def next_floor(battle: Battle) -> i64:
    """The floor that would take over from this one, or -1."""
    count: i64 = len(battle.floors)
    for step in range(i64(1), count):
        if not battle.floors[(battle.floor + step) % count].has_fallen:
            return (battle.floor + step) % count
    return -1


def _bring_in_next(battle: Battle) -> None:
    battle.bout += 1
    battle.scenes_before_bout = battle.scene
    battle.act += 1 if battle.is_act_over else 0
    battle.librarians.has_fallen = not battle.librarians.living
    if battle.librarians.has_fallen or battle.ending == FLOOR_CHANGES:
        battle.floor = next_floor(battle)
    if battle.director is not None:
        battle.director.forget_scene()
    battle.librarians.rest()
    battle.guests.rest()
    set_stage(battle)
