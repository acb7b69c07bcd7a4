"""The verbs that bring units on and off."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, trait

from ruina_sim.engine.directing import cast, role
from ruina_sim.engine.directing.outlook import Outlook
from ruina_sim.engine.unit import Unit

_BETWEEN_SCENES: Final = [role.ACT_START, role.SCENE_START, role.SCENE_END]


@trait
class CastVerbs(Outlook):
    def enter(self, who: str | Unit, hp: int | None = None, fresh: bool = True) -> Unit:
        """Bring on a benched or fallen unit: fresh, or else as it was when it left."""
        self._only_in(_BETWEEN_SCENES, "enter")
        unit = self._off_field(who)
        if fresh or not unit.is_benched:
            cast.refresh(unit)
        if fresh or not (unit.is_benched and unit.has_fought):
            self._director.expect(unit)
        self._director.enter(unit, self._entering_hp(unit, hp), self.source)
        return unit

    def leave(self, unit: Unit) -> None:
        """Send a unit to the bench. It is no death. Librarians return when the act is over."""
        self._only_in(_BETWEEN_SCENES, "leave")
        self._director.leave(self._on_field(unit), self.source)

    def become(
        self, unit: Unit, form: str, hp: int | None = None, keep_statuses: bool = False
    ) -> Unit:
        """Swap a unit, even a fallen one, for a fresh one that has its place and its emotion."""
        self._only_in(_BETWEEN_SCENES, "become")
        if unit.is_benched or not unit.is_guest:
            raise self._role.misuse(
                f"cannot change the form of {unit.name}: it is no guest in play"
            )
        new, team = self._off_field(form), unit.team
        place = team.living.index(unit) if unit.alive else cast.place_among(team, unit)
        self._director.drop(unit)
        cast.refresh(new)
        cast.inherit(new, unit)
        cast.enter(self.battle, new, self._entering_hp(new, hp), place)
        if keep_statuses:
            new.statuses.copy_from(unit.statuses)
        self._director.expect(new)
        if self.battle.log is not None:
            self.battle.log.became(unit, new, self.source)
        return new

    def _off_field(self, who: str | Unit) -> Unit:
        unit = cast.waiting(self.battle.guests, who) if isinstance(who, str) else who
        if unit is None:
            raise self._role.misuse(f"finds no benched or fallen guest called {who!r}")
        if unit.alive or unit.team not in (self.battle.guests, self.battle.librarians):
            raise self._role.misuse(f"cannot bring on {unit.name}, who is not benched or fallen")
        return unit

    def _entering_hp(self, unit: Unit, hp: int | None) -> i64:
        return max(min(unit.benched_hp if hp is None else hp, unit.max_hp), unit.retreat_hp + 1)
