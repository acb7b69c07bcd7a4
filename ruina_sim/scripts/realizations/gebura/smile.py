"""Smile, the third form of Gebura's realization. It reworks the Mountain of Smiling Bodies."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.abnormalities.gebura.smiling_bodies import Bodies, Devouring
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import aim_loose_pages
from ruina_sim.scripts.common.resistances import STAGGER_EXPOSED
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

BODIES: Final = Bodies(("9060531", "9060532", "9060533"), "9060534", "9060535")

SCREECH: Final = "9906303"
VOMIT: Final = "9906304"
FLOP_DOWN: Final = "9906305"


class SmilingRoland(Devouring):
    """Smile grows a stage at full HP, and shrinks one at 0. Each quarter of max HP that he loses
    becomes a corpse. He attacks corpses and librarians alike, and killing a corpse heals him by 30%
    of his HP. Stage 2 has a mass attack every second scene, and stage 3 every third.

    Stage 1 falls apart into corpses. Kill them all within three scenes, or he rises again.
    """

    binds = tuple(f"enemy {stage}" for stage in BODIES.stages)
    cast = BODIES
    pages = (SCREECH, VOMIT)
    sources = TEXT_AND_CLASSES

    def pattern(self, cue: Cue) -> None:
        growth = self.growth(cue.unit)
        # The English text has Vomit every second scene. The Korean and the game's constant say 3.
        if growth and counts.add(cue.unit, "scenes") % (growth + 1) == 0:
            cue.deal(cue.unit, [self.pages[growth - 1]], keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, cue.unit.targets + other_allies(cue.unit))


class SmilesFlop(Script):
    """If both dice hit, all librarians' stagger resistances are Fatal next scene."""

    binds = (f"page {FLOP_DOWN}",)
    statuses = (STAGGER_EXPOSED,)
    text = "If all attacks connect, inflict 1 Stagger Resistance Down to all enemies next Scene"


_CRUSHES: Final = "[On Hit] Deal 8 Stagger damage; seal 1 of target's Speed dice next Scene"
REVIEW = Review(
    texts={
        "page 9906302 die 1": "Target's current die cannot be recycled\n[On Hit]"
        " Deal 8 Stagger damage",
        f"page {FLOP_DOWN} die 1": _CRUSHES,
        f"page {FLOP_DOWN} die 2": _CRUSHES,
    }
)
