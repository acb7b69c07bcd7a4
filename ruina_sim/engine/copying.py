"""Overwriting a battle in place, with its own start or with another: building one is slow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from ruina_sim.engine import bouts
from ruina_sim.engine.deciding.questions import NO_QUESTIONS
from ruina_sim.engine.directing.cast import choose_variants
from ruina_sim.engine.phase import Phase
from ruina_sim.engine.streams import derive
from ruina_sim.engine.team import counterparts

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle


def restart(battle: Battle, key: i64) -> None:
    battle.scene = battle.act = battle.floor = battle.bout = battle.scenes_before_bout = 0
    battle.phase = Phase.START
    battle.outcome = None
    battle.is_ending = battle.owes_ego = False
    battle.questions, battle.offer, battle.side_planning = NO_QUESTIONS, None, None
    battle.history = None
    for team in battle.teams:
        team.restart()
    _reseed(battle, key)
    if battle.director is not None:
        battle.director.restart()
    if battle.reception.has_variants:
        for team in battle.waves:
            choose_variants(team)
    bouts.set_stage(battle)


def overwrite(battle: Battle, other: Battle) -> None:
    battle.scene, battle.max_scenes = other.scene, other.max_scenes
    battle.act, battle.floor, battle.bout = other.act, other.floor, other.bout
    battle.scenes_before_bout = other.scenes_before_bout
    battle.is_new_bout, battle.is_imagined = other.is_new_bout, other.is_imagined
    battle.phase, battle.outcome, battle.is_ending = other.phase, other.outcome, other.is_ending
    battle.questions, battle.side_planning = other.questions, other.side_planning
    battle.offer, battle.owes_ego = other.offer, other.owes_ego
    battle.planner, battle.guest_planner = other.planner, other.guest_planner
    battle.hides_from_librarians = other.hides_from_librarians
    battle.hides_from_guests = other.hides_from_guests
    battle.guard.start_scene()
    battle.librarians, battle.guests = battle.floors[battle.floor], battle.waves[battle.act]
    battle.on_stage = counterparts(other.on_stage, battle.on_stage, battle.units)
    for place in range(i64(len(battle.teams))):
        battle.teams[place].copy_from(other.teams[place], battle.units)
    for unit in battle.units:
        unit.copy_from(other.units[unit.index])
    if battle.director is not None and other.director is not None:
        battle.director.copy_from(other.director)
    for unit in other.units:
        for slot in unit.slots:
            battle.counterpart(slot).copy_from(slot)


def imagine(battle: Battle, other: Battle, as_guest: bool, key: i64) -> None:
    overwrite(battle, other)
    battle.is_imagined = True
    _reseed(battle, key)
    for unit in (battle.librarians if as_guest else battle.guests).living:
        unit.piles.redraw_hand()
    if battle.director is not None and not as_guest:
        battle.director.keep_secrets()


def _reseed(battle: Battle, key: i64) -> None:
    for number in range(i64(len(battle.floors))):
        battle.floors[number].reseed(derive(key, 2 * number))
    for number in range(i64(len(battle.waves))):
        battle.waves[number].reseed(derive(key, 2 * number + 1))
