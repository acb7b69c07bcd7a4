"""The Snow Queen's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import BIND, IMMOBILIZED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import Lasting
from ruina_sim.scripts.common.units import other_allies


class IceSplinter(Lasting):
    def at_scene_end(self, unit: Unit, stacks: int) -> None:
        if stacks >= 3:
            unit.statuses.set(self, 0, self.name)
            unit.statuses.add(IMMOBILIZED, 1, self.name, Timing.NEXT_SCENE)


ICE_SPLINTER: Final = IceSplinter("Ice Splinter")


class KissPage(Script):
    """The second die that wins in one clash gives the loser an Ice Splinter. Whoever ends a scene
    with three loses them, and cannot act in the next."""

    binds = ("abnormality page TheSnowQueen_Chu",)
    sources = COPIES
    statuses = (ICE_SPLINTER,)

    @on(hooks.CLASH_START)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, "kiss")

    @on(hooks.CLASH_WIN)
    def kiss(self, cue: Cue, moment: Moment) -> None:
        if counts.add(cue.unit, "kiss") == 2:
            moment.target.statuses.add(ICE_SPLINTER, 1, cue.source)


class BlizzardPage(Script):
    """In the coming scene only this librarian can act. In the one after, enemies have 6 Bind."""

    binds = ("abnormality page TheSnowQueen_Snow",)
    sources = COPIES

    @on(hooks.PICKED)
    def freeze(self, cue: Cue, moment: Moment) -> None:
        for unit in other_allies(cue.unit) + cue.unit.enemies:
            unit.statuses.add(IMMOBILIZED, 1, cue.source, Timing.NEXT_SCENE)
        for enemy in cue.unit.enemies:
            enemy.statuses.add(BIND, 6, cue.source, Timing.SCENE_AFTER)
