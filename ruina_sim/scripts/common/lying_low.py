"""Units that are out of the fight for a while."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import restore

# Unlike Immobilized it is no ailment, so nothing cures it or wards it off.
INACTIVE: Final = Status("Inactive", cap=1, immobilizes=True)


def lie_low(cue: Cue, unit: Unit) -> None:
    """For this scene, a unit neither acts nor can be targeted."""
    cue.flag(unit, "untargetable")
    unit.statuses.add(INACTIVE, 1, cue.source)


class Undying(Script):
    """The base of a guest that cannot die. At 1 HP it lies low for some scenes, and then rises."""

    scenes_down: ClassVar[int]

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        cue.hold_hp(unit, 1)
        if unit.hp == 1 and counts.add(unit, "scenes down") <= self.scenes_down:
            lie_low(cue, unit)
            return
        counts.drop(unit, "scenes down")
        if unit.hp == 1:
            restore(cue, unit)

    @on(hooks.DAMAGED)
    def collapse(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.hp == 1:
            cue.unit.statuses.add(INACTIVE, 1, cue.source)
