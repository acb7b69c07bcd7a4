"""The Smiling Faces (40007)."""

from ruina_sim.effects.terms.statuses import SMOKE
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import with_most


class SmilingFace(Script):
    """Its pages go for the librarian with the most Smoke, on whom they do the most harm."""

    binds = ("ai smilingFaces",)
    sources = TEXT_AND_CLASSES
    percent = Guess(100, "{}% of a Smiling Face's pages go for the librarian with the most Smoke")

    def guests_planned(self, cue: Cue) -> None:
        smokiest = with_most(cue.unit.targets, lambda unit: unit.statuses.count(SMOKE))
        go_for(cue, smokiest, self.percent)
