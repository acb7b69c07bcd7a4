"""The floor's E.G.O. pages."""

from ruina_sim.effects.terms.statuses import BIND, DISARM, FEEBLE, FRAGILE, PARALYSIS
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common.sources import CLASSES_ONLY


class AspirationPage(Script):
    """It costs half the librarian's HP, and gives every ally 1 Strength next scene."""

    binds = ("page 910007",)
    sources = CLASSES_ONLY
    text = "[On Use] Lose 50% of current HP; give all allies 1 Strength next Scene"


class MarionettePage(Script):
    """In the next scene, the librarian's pages cost 1 more."""

    binds = ("page 910008",)
    sources = CLASSES_ONLY
    text = "[On Use] Raise the Cost of all Combat Pages by 1 next Scene"


class RemorsePage(Script):
    """Each hit gives three random enemies one ailment each next scene: 1 Paralysis, Feeble, Disarm,
    Bind or Fragile."""

    binds = ("page 910010",)
    sources = CLASSES_ONLY

    @on(hooks.ON_HIT)
    def spread(self, cue: Cue, moment: Moment) -> None:
        for enemy in cue.luck.sample(cue.unit.enemies, 3):
            ailment = cue.luck.choice([PARALYSIS, FEEBLE, DISARM, BIND, FRAGILE])
            enemy.statuses.add(ailment, 1, cue.source, Timing.NEXT_SCENE)
