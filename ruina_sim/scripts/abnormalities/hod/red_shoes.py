"""The Red Shoes (203002)."""

from ruina_sim.effects.terms.statuses import BLEED
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bearers
from ruina_sim.scripts.review import Review


class AttractedToBlood(Script):
    """It goes for librarians who bleed, and its pages are stronger against them."""

    binds = ("passive 302021",)  # Attracted
    sources = TEXT_AND_CLASSES

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, bearers(cue.unit.targets, BLEED))


REVIEW = Review(whole=("stage 203002",))
