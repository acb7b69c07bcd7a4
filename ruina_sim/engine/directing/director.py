"""Giving scripts their cues, and keeping what they have decided about the scene."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from ruina_sim.engine import upkeep
from ruina_sim.engine.directing import cast, hands, role
from ruina_sim.engine.effect import Ability, Moment
from ruina_sim.engine.flags import HIDES_DICE_TEXT, HIDES_TARGETS, KEEPS_SECRETS
from ruina_sim.engine.hooks import Hook
from ruina_sim.engine.team import Team
from ruina_sim.engine.unit import Unit

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle

# What a script has decided will happen as the scene ends.
GOES_ON: Final = 0
HELD_OPEN: Final = 1
FLOOR_CHANGES: Final = 2
WON: Final = 3
LOST: Final = 4


@final
class Director:
    """Only a battle with scripts has one. Its lists are replaced, never changed."""

    def __init__(self, battle: Battle) -> None:
        self.battle: Final = battle
        self.ending: i64 = GOES_ON
        self.aims: list[hands.Aim] = []
        # By index: the units that have yet to start their act, and those in this scene.
        self.arriving: list[int] = []
        self.cued: list[int] = []
        # The battle is a planner's invention, so a script that fails in it is not at fault.
        self.is_rehearsal = False

    def restart(self) -> None:
        self.ending = GOES_ON
        self.aims, self.arriving, self.cued = [], [], []
        for team in self.battle.teams:
            team.flags, team.phase, team.memory = 0, "", {}
            for unit in team.units:
                _as_usual(unit)
                unit.benched_hp = unit.key_page.entering_hp if unit.key_page.is_benched else 0

    def copy_from(self, other: Director) -> None:
        self.ending, self.aims, self.is_rehearsal = other.ending, other.aims, other.is_rehearsal
        self.arriving, self.cued = other.arriving, other.cued
        for team, original in zip(self.battle.teams, other.battle.teams):  # noqa: B905
            team.flags, team.phase = original.flags, original.phase
            team.memory = original.memory.copy()
        for unit in self.battle.units:
            was = other.battle.units[unit.index]
            unit.flags, unit.focus, unit.speed_dice = was.flags, was.focus, was.speed_dice
            unit.own_hp_resist, unit.own_stagger_resist = was.own_hp_resist, was.own_stagger_resist
            unit.benched_hp = was.benched_hp

    def forget_scene(self) -> None:
        """Undo all that verbs set for the last scene."""
        battle = self.battle
        self.ending = GOES_ON
        self.aims, self.cued = [], []
        battle.librarians.flags = battle.guests.flags = 0
        for unit in battle.on_stage:
            _as_usual(unit)

    def start_bout(self) -> None:
        self.arriving = []
        units = self.battle.on_stage
        self._cue_act(role.ACT_START)
        for unit in units:
            if unit.alive and unit.index not in self.arriving:
                _cue(unit, role.ACT_START)

    def start_scene(self) -> None:
        """Cue the act, then each unit, those that enter meanwhile included."""
        self.welcome()
        self._cue_act(role.SCENE_START)
        self.welcome()
        unit = self._next_to_cue()
        while unit is not None:
            self.cued = [*self.cued, unit.index]
            _cue(unit, role.SCENE_START)
            self.welcome()
            unit = self._next_to_cue()

    def pattern(self) -> None:
        self._cue_all(role.PATTERN)
        if self._has_secrets():
            self.battle.guests.flags |= KEEPS_SECRETS

    def finish_planning(self, team: Team) -> None:
        """Turn the side's pages on the targets that scripts have chosen."""
        units = self.battle.units
        for aim in self.aims:
            if units[aim.unit].team is team:
                aim.apply(units)
        if team.is_guest:
            self._cue_all(role.GUESTS_PLANNED)

    def end_scene(self) -> None:
        battle = self.battle
        for unit in battle.on_stage:
            hands.clear_fleeting(unit)
        for index in self.cued:
            if index in self.cued:
                _cue(battle.units[index], role.SCENE_END)
        self._cue_act(role.SCENE_END)
        self.clear_stage()

    def clear_stage(self) -> None:
        """If the act is won, the guests leave and benched librarians return."""
        battle = self.battle
        if self.ending == WON:
            for unit in battle.guests.living:
                self.leave(unit, "")
        if battle.is_act_over:
            for unit in battle.librarians.units:
                if unit.is_benched:
                    self.enter(unit, unit.benched_hp, "")

    def keep_secrets(self) -> None:
        """On a copy made for the librarians, redraw what scripts hide from them."""
        battle = self.battle
        for unit in battle.guests.living:
            if unit.flags & HIDES_TARGETS and unit.targets:
                for slot in unit.slots:
                    if slot.card is not None:
                        hands.turn_unseen(slot, hands.random_slot(unit.targets, unit.luck))
            if unit.flags & HIDES_DICE_TEXT:
                for slot in unit.slots:
                    if slot.card is not None:
                        slot.card = hands.veiled(slot.card)
        self._cue_all(role.REDRAW)

    def enter(self, unit: Unit, hp: i64, source: str) -> None:
        cast.enter(self.battle, unit, hp, cast.place_among(unit.team, unit))
        if self.battle.log is not None:
            self.battle.log.entered(unit, source)

    def leave(self, unit: Unit, source: str) -> None:
        self.drop(unit)
        if self.battle.log is not None:
            self.battle.log.left(unit, source)

    def drop(self, unit: Unit) -> None:
        """Take a unit off the field, and give it no more cues."""
        cast.leave(unit)
        self.cued = [index for index in self.cued if index != unit.index]
        self.arriving = [index for index in self.arriving if index != unit.index]

    def _has_secrets(self) -> bool:
        for unit in self.battle.on_stage:
            if unit.alive and _redraws(unit.abilities.active):
                return True
        return _redraws(self.battle.guests.lineup.scripts)

    def expect(self, unit: Unit) -> None:
        """Have a unit start its act at the next `welcome`."""
        self.arriving = [*self.arriving, unit.index]

    def welcome(self) -> None:
        while self.arriving:
            unit = self.battle.units[self.arriving[0]]
            self.arriving = self.arriving[1:]
            if unit.alive:
                upkeep.start_act(unit)
                _cue(unit, role.ACT_START)

    def _next_to_cue(self) -> Unit | None:
        for unit in self.battle.on_stage:
            if unit.alive and unit.index not in self.cued:
                return unit
        return None

    def _cue_all(self, cue: Hook) -> None:
        self._cue_act(cue)
        for unit in self.battle.on_stage:
            if unit.alive:
                _cue(unit, cue)

    def _cue_act(self, cue: Hook) -> None:
        guests = self.battle.guests
        if guests.lineup.scripts:
            Moment(cue, guests.units[0]).fire(guests.lineup.scripts)


def _cue(unit: Unit, cue: Hook) -> None:
    Moment(cue, unit).fire(unit.abilities.active)


def _redraws(abilities: list[Ability]) -> bool:
    return any(ability.hook is role.REDRAW for ability in abilities)


def _as_usual(unit: Unit) -> None:
    key_page = unit.key_page
    unit.flags, unit.focus, unit.speed_dice = 0, 100, key_page.speed_dice
    unit.own_hp_resist, unit.own_stagger_resist = key_page.hp_resist, key_page.stagger_resist
