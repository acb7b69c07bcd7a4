"""The floor's E.G.O. pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import Passive
from ruina_sim.scripts.common.sources import CLASSES_ONLY

_SLOWED: Final = Passive("Adagio", "Speed is fixed at 1")


class PleasurePage(Script):
    """Its first die has 1 more power for each emotion level of the target."""

    binds = ("page 910023",)
    sources = CLASSES_ONLY
    dice_text = {1: ""}

    @on(hooks.BEFORE_ROLL, die=1)
    def excite(self, cue: Cue, moment: Moment) -> None:
        moment.roll.add_power(moment.target.emotion.level, cue.source)


class DaCapoPage(Script):
    """Whoever its second die hits has a speed of 1 in the next scene."""

    binds = ("page 910025",)
    passives = (_SLOWED,)
    sources = CLASSES_ONLY
    dice_text = {2: ""}

    @on(hooks.ON_HIT, die=2)
    def slow(self, cue: Cue, moment: Moment) -> None:
        cue.grant(moment.target, _SLOWED, delay=1)
