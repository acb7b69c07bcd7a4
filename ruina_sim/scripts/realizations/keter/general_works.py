"""The realization of the Floor of General Works (210005-210009). Too little is known to play it."""

from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES


class GeneralWorksRealization(Script):
    """Five battles in a row, led by Angela with a key page and a deck of her own. Her death loses
    the battle, and each of them gives her more E.G.O. pages."""

    binds = tuple(
        f"manager KeterFinal_{form}"
        for form in ("BloodBath", "Heart", "Pinocchio", "SnowQueen", "SilentGirl")
    )
    sources = TEXT_AND_CLASSES
    gaps = (
        "Angela does not join the librarians, and no source lists the E.G.O. pages that she gains "
        "in each of the five battles",
        "no source gives the order of the pages that the five forms are dealt",
    )
