"""The pages of Little Red Riding Hooded Mercenary."""

from typing import Final

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import Lasting

PREY: Final = Lasting("Prey", cap=1)


class PreyPage(Script):
    """In each act, the target of the librarian's first page with an attack die is the prey. The
    librarian's hits on it deal 2-6 more damage."""

    binds = ("abnormality page Redhood_Hunt",)
    sources = COPIES
    statuses = (PREY,)
    text = "Deal +2-6 damage against enemies with Prey"

    @on(hooks.ON_USE)
    def mark(self, cue: Cue, moment: Moment) -> None:
        attacks = any(die.is_attack for die in moment.play.dice.to_list())
        if attacks and counts.add(cue.unit, "prey", cue.battle.act) == 1:
            moment.target.statuses.add(PREY, 1, cue.source)


class VengeancePage(Script):
    """A scene in which the librarian lost 3 HP gives 1 Strength in the next, and 8 HP gives 2."""

    binds = ("abnormality page Redhood_Revenge",)
    sources = COPIES

    @on(hooks.LATE_SCENE_END)
    def avenge(self, cue: Cue, moment: Moment) -> None:
        strength = min(round(cue.unit.hp_lost_this_scene / 5), 2)
        cue.unit.statuses.add(STRENGTH, strength, cue.source, Timing.NEXT_SCENE)


class RuddledWeltsPage(Script):
    """Ending a scene at half HP gives 1 Strength in the next; at 35%, 2; at a quarter, 4."""

    binds = ("abnormality page Redhood_RedScar",)
    sources = COPIES

    @on(hooks.LATE_SCENE_END)
    def rage(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        for percent, strength in ((25, 4), (35, 2), (50, 1)):
            if is_down_to(unit, percent):
                unit.statuses.add(STRENGTH, strength, cue.source, Timing.NEXT_SCENE)
                return
