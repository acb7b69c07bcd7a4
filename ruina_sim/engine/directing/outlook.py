"""What a script sees in one call, and the checks that its verbs share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing import cast, role
from ruina_sim.engine.directing.director import Director
from ruina_sim.engine.directing.role import Role
from ruina_sim.engine.hooks import Hook
from ruina_sim.engine.streams import Stream
from ruina_sim.engine.team import Team
from ruina_sim.engine.unit import Unit

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle


BEFORE_SPEED: Final = [role.ACT_START, role.SCENE_START]


class Outlook:
    """The part of a `Cue` that changes nothing."""

    def __init__(self, playing: Role, hook: Hook, battle: Battle, holder: Unit | None) -> None:
        self.battle: Final = battle
        self.source = playing.title
        self._role: Final = playing
        self._hook: Final = hook
        self._holder: Final = holder

    @property
    def unit(self) -> Unit:
        """The unit that holds the script."""
        if self._holder is None:
            raise self._role.misuse("belongs to an act, so it has no `cue.unit`")
        return self._holder

    @property
    def is_for_act(self) -> bool:
        """Whether the script belongs to the act, and so has no `unit`."""
        return self._holder is None

    @property
    def memory(self) -> dict[object, int]:
        """Whole numbers that last the battle: the unit's, or else the act's."""
        return self._side.memory if self._holder is None else self._holder.memory

    @property
    def shared(self) -> dict[object, int]:
        """The memory that all the scripts of one side share."""
        return self._side.memory

    @property
    def luck(self) -> Stream:
        return self._side.luck if self._holder is None else self._holder.luck

    @property
    def scene(self) -> i64:
        """The scene of this act against this floor, from 1."""
        return self.battle.scene - self.battle.scenes_before_bout

    @property
    def phase(self) -> str:
        """The phase that the act is in, or nothing before its first."""
        return self.battle.guests.phase

    @property
    def guests(self) -> list[Unit]:
        return self.battle.guests.living

    @property
    def librarians(self) -> list[Unit]:
        return self.battle.librarians.living

    def find(self, *names: str) -> list[Unit]:
        """The guests on the field that have any of these names or ids."""
        return [unit for unit in self.guests if any(unit.is_called(name) for name in names)]

    def can_enter(self, name: str) -> bool:
        return cast.waiting(self.battle.guests, name) is not None

    def card(self, page: str) -> Card:
        """One of its `pages`. Every copy in play has the same `index`."""
        return self._role.card(page)

    def has(self, unit: Unit, passive: object) -> bool:
        """Whether a unit has one of the script's `passives` now."""
        return unit.abilities.has(self._role.passive(passive).name)

    @property
    def _side(self) -> Team:
        return self.battle.guests if self._holder is None else self._holder.team

    @property
    def _director(self) -> Director:
        found = self.battle.director
        assert found is not None
        return found

    def _tell(self, verb: str, unit: Unit | None, words: str, name: str = "") -> None:
        if self.battle.log is not None:
            self.battle.log.directed(verb, unit, f"{words} {name}".rstrip(), self.source)

    def _only_in(self, cues: list[Hook], verb: str) -> None:
        if self._hook not in cues:
            allowed = ", ".join([cue.name for cue in cues])
            raise self._role.misuse(f"cannot {verb} in '{self._hook.name}', only in: {allowed}")

    def _on_field(self, unit: Unit) -> Unit:
        if unit.battle is not self.battle or unit not in unit.team.living:
            raise self._role.misuse(f"cannot direct {unit.name}, who is not on the field")
        return unit
