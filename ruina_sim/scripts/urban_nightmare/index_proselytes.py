"""The Index's Proselytes (40005), who also fight beside the Proxies (50007)."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.engine.unit import Unit
from ruina_sim.model import ATTACKS
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.common.units import with_least
from ruina_sim.scripts.review import Review

_QUARRY: Final = "the Index's quarry"


class QuarryOfTheIndex(Script):
    """Each scene, the Index singles out the librarian who is easiest to kill."""

    binds = ("targeting theIndex",)
    sources = CLASSES_ONLY
    guesses = (
        "The Index singles out the librarian with the least HP for their resistances. Only that it "
        "scores librarians each scene, and weighs resistances, is known",
    )

    def pattern(self, cue: Cue) -> None:
        cue.shared.pop(_QUARRY, None)
        if easiest := with_least(cue.battle.librarians.targetable, _staying_power):
            cue.shared[_QUARRY] = cue.luck.choice(easiest).index


def _staying_power(unit: Unit) -> int:
    return 1000 * unit.hp // max(sum(unit.hp_resist.against(kind) for kind in ATTACKS), 1)


class Proselyte(Script):
    """Its pages go for the librarian that the Index has singled out, if there is one."""

    binds = ("ai theIndex",)
    sources = CLASSES_ONLY
    percent = Guess(100, "{}% of a Proselyte's pages go for the librarian who is singled out")

    def guests_planned(self, cue: Cue) -> None:
        quarry = [unit for unit in cue.unit.targets if unit.index == cue.shared.get(_QUARRY)]
        go_for(cue, quarry, self.percent)


# Grace of the Prescript. The game gives it as a status, which the Index's pages are chosen by.
GRACE: Final = (
    "[Scene Start] Gain one of the following effects:\n"
    "- 2 Slash Power Up\n- 2 Pierce Power Up\n- 2 Blunt Power Up"
)
REVIEW = Review(texts={"passive 240018": GRACE})
