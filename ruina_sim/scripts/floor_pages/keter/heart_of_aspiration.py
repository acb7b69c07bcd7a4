"""The pages of the Heart of Aspiration."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.resistances import INEFFECTIVE
from ruina_sim.scripts.common.sources import COPIES


class PulsationPage(Script):
    """Each scene gives every librarian 1-2 Strength in the next. One whose hits dealt no damage in
    it loses a quarter of its max HP, at most 30."""

    binds = ("abnormality page HeartofAspiration_Heart",)
    sources = COPIES
    text = "[Scene End] Gain 1-2 Strength next Scene"

    @on(hooks.ON_HIT)
    def beat(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            cue.memory["pulse"] = cue.battle.scene

    @on(hooks.SCENE_END)
    def falter(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("pulse") != cue.battle.scene:
            cue.unit.take_damage(min(cue.unit.max_hp // 4, 30), cue.source)


class FerventBeatsPage(Script):
    """For three scenes the librarian has 4 Strength, Endurance, Haste and Protection, and takes a
    quarter of the stagger damage of hits. Then it dies."""

    binds = ("abnormality page HeartofAspiration_Atk",)
    sources = COPIES
    text = "[Scene Start] Gain 4 Strength, Endurance, Haste, and Protection"

    def scene_start(self, cue: Cue) -> None:
        cue.set_resistances(cue.unit, stagger=INEFFECTIVE)

    @on(hooks.SCENE_END)
    def burst(self, cue: Cue, moment: Moment) -> None:
        if counts.add(cue.unit, "fervent beats") >= 3:
            cue.kill(cue.unit)
