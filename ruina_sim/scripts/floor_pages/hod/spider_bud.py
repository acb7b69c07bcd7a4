"""Spider Bud's pages."""

from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import REBORN_COPIES


class AlertnessPage(Script):
    """Dice that clash with the librarian's have 1 less power. Each win has an even chance to give
    the loser 1 Bind and 1 Fragile next scene."""

    binds = ("abnormality page SpiderBud_Dinner",)
    sources = REBORN_COPIES
    text = (
        "Dice clashing against the user's dice lose 1 Power\n"
        "[On Clash Win] 50% chance to inflict 1 Bind and 1 Fragile next Scene"
    )
