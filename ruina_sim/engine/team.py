"""One side of an act: a floor of librarians, or a wave of guests."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from ruina_sim.engine.ego import FLOOR_POINTS, EgoHand
from ruina_sim.engine.emotion import coins_to_reach
from ruina_sim.engine.flags import UNTARGETABLE
from ruina_sim.engine.reception import Abnormality, Lineup
from ruina_sim.engine.streams import Stream, derive
from ruina_sim.engine.unit import Unit

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle


@final
class Team:
    """`living` and `taken` are replaced, never changed, so a loop over one may see a unit die."""

    def __init__(self, lineup: Lineup, is_guest: bool, battle: Battle) -> None:
        self.lineup: Final = lineup
        self.is_guest: Final = is_guest
        self.level: i64 = 0
        self.taken: list[Abnormality] = []
        self.ego: Final = EgoHand(FLOOR_POINTS)
        self.luck: Final = Stream()
        self.choices: Final = Stream()
        self.has_fallen = False
        # Only scripts change these three: its units' flags together, its phase, and their memory.
        self.flags: i64 = 0
        self.phase = ""
        self.memory: dict[object, int] = {}
        self.units: Final[list[Unit]] = []
        for key_page in lineup.key_pages:
            unit = Unit(key_page, len(battle.units), self, battle)
            self.units.append(unit)
            battle.units.append(unit)
        self.starters: Final = [unit for unit in self.units if unit.alive]
        self.living = self.starters

    def restart(self) -> None:
        self.level = 0
        if self.taken or self.ego.owned:
            self.taken = []
            self.ego.hold([])
        self.has_fallen = False
        self.living = self.starters
        for unit in self.units:
            unit.restart()

    def reseed(self, key: i64) -> None:
        self.luck.restart(derive(key, -2))
        self.choices.restart(derive(key, -3))
        for place in range(i64(len(self.units))):
            self.units[place].reseed(derive(key, place))

    def copy_from(self, other: Team, units: list[Unit]) -> None:
        self.level, self.has_fallen = other.level, other.has_fallen
        self.taken = other.taken
        self.ego.copy_from(other.ego)
        self.luck.copy_from(other.luck)
        self.choices.copy_from(other.choices)
        self.living = counterparts(other.living, self.living, units)

    def rest(self) -> None:
        self.ego.hold(self.ego.owned)
        for unit in self.units:
            if unit.alive:
                unit.rest()

    def field(self, most: i64) -> None:
        """Send in the first so many of those who are still alive."""
        alive = self.starters if self._is_whole() else [unit for unit in self.units if unit.alive]
        self.living = alive[:most] if most < len(alive) else alive

    def _is_whole(self) -> bool:
        """Whether all of its units are starters, and alive."""
        for unit in self.starters:
            if not unit.alive:
                return False
        return len(self.starters) == len(self.units)

    def lose(self, fallen: Unit) -> None:
        living = self.living
        for place in range(i64(len(living))):
            if living[place] is fallen:
                self.living = living.copy()
                self.living.pop(place)

    @property
    def targetable(self) -> list[Unit]:
        if self.flags & UNTARGETABLE:
            return [unit for unit in self.living if not unit.flags & UNTARGETABLE]
        return self.living

    @property
    def positive_coins(self) -> int:
        return sum(unit.emotion.positive for unit in self.units)

    @property
    def negative_coins(self) -> int:
        return sum(unit.emotion.negative for unit in self.units)

    def level_up(self) -> bool:
        """Rise one level if the coins of all who have fought, living or dead, reach it."""
        size = sum(1 for unit in self.units if unit.has_fought)
        needed = size * coins_to_reach(self.level + 1)
        is_capped = self.level >= self.lineup.max_emotion
        if is_capped or self.positive_coins + self.negative_coins < needed:
            return False
        self.level += 1
        return True


def counterparts(others: list[Unit], present: list[Unit], units: list[Unit]) -> list[Unit]:
    """Another battle's units, as a list of `units`. It is `present`, if that has just those."""
    is_same = len(others) == len(present)
    for place in range(i64(len(others) if is_same else 0)):
        is_same = is_same and others[place].index == present[place].index
    return present if is_same else [units[unit.index] for unit in others]
