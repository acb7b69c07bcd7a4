"""The Wedge Office (30008). Philip flees the first act, and fights the second alone."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script
from ruina_sim.model import Passive
from ruina_sim.scripts.common.dealing import deal_by_priority

BLAZING_STRIKE: Final = "408007"
SEARING_SWORD: Final = "408008"
FIERCE_CHARGE: Final = "408009"
FEATHER_SHIELD: Final = "408010"
EVENTIDE: Final = "408011"

SHIELD: Final = Passive(
    "Feather Shield", "Take 5 less damage from attacks\nWhen hit, inflict 2 Burn to the attacker"
)
SWORD: Final = Passive("Searing Sword", "[On Hit] Inflict 4 Burn")

# A row for each scene: his mode, and a page for each speed die.
CYCLE: Final = (
    (SHIELD, (FEATHER_SHIELD, FEATHER_SHIELD, EVENTIDE)),
    (SHIELD, (FEATHER_SHIELD, FEATHER_SHIELD, EVENTIDE)),
    (SWORD, (SEARING_SWORD, SEARING_SWORD, FIERCE_CHARGE)),
    (None, (BLAZING_STRIKE, SEARING_SWORD, SEARING_SWORD, SEARING_SWORD, SEARING_SWORD)),
)
DICE: Final = 3


class UnstablePhilip(Script):
    """Philip shields for two scenes, takes up the sword for one, and then uses Blazing Strike.

    Behind the shield he takes 5 less damage from attacks, and whoever hits him gets 2 Burn. With
    the sword, his hits give 4 Burn. He has three speed dice, and five for the strike, which may
    be on any of them. While he is staggered he has neither shield nor sword, and the cycle waits.
    """

    binds = ("passive 230028",)  # Shimmering
    covers = ("230228",)  # Unstable Shell of Ego
    pages = (BLAZING_STRIKE, SEARING_SWORD, FIERCE_CHARGE, FEATHER_SHIELD, EVENTIDE)
    passives = (SHIELD, SWORD)
    sources = (
        "The text of his passives and of the statuses Philip_Attack and Philip_Defense",
        "The copy of passive 230028 in the mod CalmMagma/ruina-roguelike-reborn",
    )

    def act_start(self, cue: Cue) -> None:
        cue.memory["step"] = 0

    def scene_start(self, cue: Cue) -> None:
        philip = cue.unit
        mode, hand = CYCLE[cue.memory["step"]]
        cue.set_speed_dice(philip, DICE if philip.staggered else len(hand))
        if mode and not philip.staggered:
            cue.grant(philip, mode)

    def pattern(self, cue: Cue) -> None:
        philip, step = cue.unit, cue.memory["step"]
        if not philip.staggered:
            deal_by_priority(cue, CYCLE[step][1])
            cue.memory["step"] = (step + 1) % len(CYCLE)
