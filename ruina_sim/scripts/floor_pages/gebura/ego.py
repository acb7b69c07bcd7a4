"""The floor's E.G.O. pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.common.synchronizing import Form, Synchronizes, desynchronize

DESYNCHRONIZE: Final = "920101"
STRIKE_WITHOUT_HESITATION: Final = "920102"
BULLET_SHOWER: Final = "920103"
BEAST_HUNT: Final = "920104"
HOLLOW_POINT_SHELL: Final = "920105"


class MercenaryForm(Form):
    pages = (
        *[BEAST_HUNT] * 3,
        *[HOLLOW_POINT_SHELL] * 3,
        BULLET_SHOWER,
        STRIKE_WITHOUT_HESITATION,
        DESYNCHRONIZE,
    )


class CrimsonScarPage(Synchronizes):
    """For the next three scenes, the librarian fights with the Mercenary's deck."""

    binds = ("page 910031",)
    passives = (MercenaryForm,)
    sources = CLASSES_ONLY
    guesses = (
        "Crimson Scar's deck is 3 Beast Hunts, 3 Hollow-point Shells, and one each of Bullet"
        " Shower, Strike Without Hesitation and Desynchronize.",
    )


class DesynchronizePage(Script):
    """The librarian has its own pages back in the next scene."""

    binds = (f"page {DESYNCHRONIZE}",)
    sources = CLASSES_ONLY

    @on(hooks.ON_USE)
    def cancel(self, cue: Cue, moment: Moment) -> None:
        desynchronize(cue, cue.unit)


class CobaltScarPage(Script):
    """Its first die is rolled four times, and no hit does harm of its own. If the last die hits,
    the target takes the sum of every roll that hit or won a clash."""

    binds = ("page 910032",)
    sources = CLASSES_ONLY
    text = "Dice on this page deal no damage and Stagger damage"
    dice_text = {1: "This die is rolled 4 times", 2: ""}

    @on(hooks.ON_USE)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.forget(cue.unit, "cobalt roll")

    @on(hooks.ON_HIT, hooks.CLASH_WIN, die=1)
    def keep(self, cue: Cue, moment: Moment) -> None:
        cue.memory["cobalt roll", moment.roll.die.repeats] = moment.roll.value

    @on(hooks.ON_HIT, die=2)
    def tear(self, cue: Cue, moment: Moment) -> None:
        kept = sum(counts.count(cue.unit, "cobalt roll", repeat) for repeat in range(4))
        moment.target.take_damage(kept + moment.roll.value, cue.source, cue.unit)
