"""Red Eyes, the third form of Hod's realization. It reworks Spider Bud."""

from typing import Final

from ruina_sim.effects.terms.statuses import (
    PROTECTION,
)
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.scripts.abnormalities.hod.spider_bud import CatchingFood, SpiderBud, Spiderling
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import other_allies

ANGELA: Final = "9030531"
SPIDERLING: Final = "9030532"
CRY_OUT: Final = "9903301"
GLEAMING_EYES: Final = "9903302"

ALERT_EVERY: Final = 2


class RedEyes(SpiderBud):
    """She does not act and cannot be targeted, but for the two scenes after a Spiderling dies, and
    for good once none is left. She then goes for the killers, and Cry Out staggers its target.

    Every second scene, the Spiderlings have 4 Protection.
    """

    binds = (f"enemy {ANGELA}",)
    pages = (CRY_OUT, GLEAMING_EYES)
    guesses = (
        "Awake, Red Eyes plays Cry Out once and Gleaming Eyes twice. With no Spiderling left, she "
        "stays awake.",
    )

    def scene_start(self, cue: Cue) -> None:
        super().scene_start(cue)
        cue.focus(cue.unit, 200)
        if counts.add(cue.unit, "scenes on watch") % ALERT_EVERY == 0:
            for spiderling in other_allies(cue.unit):
                spiderling.statuses.add(PROTECTION, 4, cue.source)

    def pattern(self, cue: Cue) -> None:
        cue.deal(cue.unit, [CRY_OUT, GLEAMING_EYES, GLEAMING_EYES])


class RedEyesSpiderling(Spiderling):
    """It goes for a librarian in a Cocoon."""

    binds = (f"enemy {SPIDERLING}",)


class CryOut(CatchingFood):
    """Its first hit staggers the target, who spends the next scene in a Cocoon."""

    binds = (f"page {CRY_OUT}",)
    dice_text = {1: "", 2: ""}
    sources = TEXT_AND_CLASSES
    guesses = (
        *CatchingFood.guesses,
        "The second die of Cry Out has code with no text, taken to be only visual.",
    )
