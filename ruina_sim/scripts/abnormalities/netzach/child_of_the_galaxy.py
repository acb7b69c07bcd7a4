"""Child of the Galaxy (204002): neither falls while the other stands."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

SCENES_DOWN: Final = 2


class ChildOfTheGalaxy(Script):
    """A child is staggered at 1 HP, and goes no lower. Win by ending a scene with both at 1 HP.

    Two scenes after it went down, a child regains as much HP as the other has. In between, each
    child's tears cost everyone a tenth of their max HP. One above 1 HP regains a tenth each scene.
    """

    binds = ("passive 402011", "passive 402012", "passive 402013")
    sources = TEXT_AND_CLASSES

    def act_start(self, cue: Cue) -> None:
        cue.hold_hp(cue.unit, 1)

    def scene_start(self, cue: Cue) -> None:
        child = cue.unit
        if child.hp > 1:
            child.recover_hp(child.max_hp // 10, cue.source)
        elif cue.scene >= cue.memory.setdefault("rises in", cue.scene + SCENES_DOWN):
            del cue.memory["rises in"]
            child.recover_hp(max(ally.hp for ally in child.allies), cue.source)

    @on(hooks.SCENE_START)
    def weep(self, cue: Cue, moment: Moment) -> None:
        child = cue.unit
        if any(ally.hp == 1 for ally in child.allies):
            for unit in [*child.allies, *child.enemies]:
                unit.take_damage(unit.max_hp // 10, cue.source)

    @on(hooks.DAMAGED)
    def go_down(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.hp == 1:
            cue.memory["rises in"] = cue.scene + SCENES_DOWN
            cue.stagger(cue.unit)

    def scene_end(self, cue: Cue) -> None:
        children = cue.unit.allies
        if all(child.hp == 1 for child in children):
            for child in children:
                cue.kill(child)


REVIEW = Review(whole=("stage 204002",))
