"""The realization of the Floor of Social Sciences (207005), which cannot be played yet."""

from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES


class SocialSciencesRealization(Script):
    """Roland reworks the floor's four abnormalities in turn, and ends as the Adult who Tells
    Lies."""

    binds = ("manager ChesedFinal",)
    sources = TEXT_AND_CLASSES
    gaps = (
        "only the first of Roland's five forms enters",
        "the last form's trials, in which each librarian takes a companion's role, are not played",
    )
