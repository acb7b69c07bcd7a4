"""Punishing Bird's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common.page_dice import add_power
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import Lasting, bears

PUNISHER: Final = Status("Punisher", cap=1)


class Beak(Lasting):
    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_damage(stacks, self.name)


BEAK: Final = Beak("Punishing Beak", cap=10)


class PunishmentPage(Script):
    """After a scene in which the librarian lost HP, its first page's first die gains 2-4 power."""

    binds = ("abnormality page SmallBird_Punishment",)
    sources = COPIES
    statuses = (PUNISHER,)

    @on(hooks.LATE_SCENE_END)
    def resent(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.hp_lost_this_scene:
            cue.unit.statuses.add(PUNISHER, 1, cue.source, Timing.NEXT_SCENE)

    @on(hooks.ON_USE)
    def punish(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, PUNISHER):
            cue.unit.statuses.set(PUNISHER, 0, cue.source)
            add_power(moment.play, cue.luck.between(2, 4), cue.source, most_dice=1)


class PunishingBeakPage(Script):
    """Hits deal 1 more damage for each scene in a row in which the librarian was not hit, up to
    10. Being hit starts the count again."""

    binds = ("abnormality page SmallBird_Beak",)
    sources = COPIES
    statuses = (BEAK,)

    @on(hooks.HIT_TAKEN)
    def blunt(self, cue: Cue, moment: Moment) -> None:
        cue.memory["beak struck"] = cue.battle.scene
        if bears(cue.unit, BEAK):
            cue.unit.statuses.set(BEAK, 0, cue.source)

    @on(hooks.LATE_SCENE_END)
    def sharpen(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("beak struck") != cue.battle.scene:
            cue.unit.statuses.add(BEAK, 1, cue.source)
