"""Scorched Girl (201001). Its passives and pages say all, so the script only tells the goal."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

MATCH_FLAMES: Final = ("9010102", "9010103")


class ScorchedGirl(Script):
    """She gathers light for one great blow, and a stagger costs her all of it.

    Attacks barely hurt her, but each Match Flame that dies takes half of her max HP with it.
    """

    binds = ("stage 201001",)
    sources = (*TEXT_AND_CLASSES, "libraryofruina.wiki.gg: Scorched Girl")

    def scene_start(self, cue: Cue) -> None:
        for flame in cue.find(*MATCH_FLAMES):
            cue.focus(flame, 300)


REVIEW = Review(visual=("script scorchedgirl_brokenhope", "script scorchedgirl_fourthmatch"))
