"""Bayard's Office (100019)."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES

PINPOINT_BREAKTHROUGH: Final = "616007"
EVERY: Final = 3


class Bayard(Script):
    """Every third scene Bayard draws Pinpoint Breakthrough, and plays it as soon as he can pay.

    He holds one copy at most. If its last die hits, he is staggered himself.
    """

    binds = ("passive 256004",)  # Ready for a Breakthrough
    pages = (PINPOINT_BREAKTHROUGH,)
    sources = TEXT_AND_CLASSES

    def pattern(self, cue: Cue) -> None:
        if cue.scene % EVERY == 0:
            cue.give(cue.unit, PINPOINT_BREAKTHROUGH)
