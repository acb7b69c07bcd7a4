"""The pages of the Funeral of the Dead Butterflies."""

from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import REBORN_COPIES


class EternalRestPage(Script):
    """Hits on the enemy with the least HP deal 2-7 more damage and 2-5 more stagger damage."""

    binds = ("abnormality page Butterfly_White",)
    sources = REBORN_COPIES
    text = (
        "Deal +2-7 damage against the enemy with the lowest HP\n"
        "Deal +2-5 Stagger damage when attacking the enemy with the lowest HP"
    )
