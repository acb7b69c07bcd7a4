"""The realization of the Floor of Natural Sciences (205005), which cannot be played yet."""

from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES


class NaturalSciencesRealization(Script):
    """Roland reworks the four magical girls in turn, and ends as the Jester of Nihil."""

    binds = ("manager TipherethFinal",)
    sources = TEXT_AND_CLASSES
    gaps = (
        "only the first of Roland's five forms enters",
        "against Nihil, Magical Girls stand in for librarians, and no script can swap a key page",
    )
