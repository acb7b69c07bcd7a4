"""The floor's E.G.O. pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.common.synchronizing import Form, Synchronizes
from ruina_sim.scripts.review import Review

FLOODING_BULLETS: Final = "920002"
MAGIC_BULLET: Final = "920003"
SILENT_BULLET: Final = "920004"
INEVITABLE_BULLET: Final = "920005"

REVIEW = Review(visual=("script helperEgo",))

_RECYCLES: Final = "[On Hit] If the natural roll is not Min, recycle this die (Up to 2 times)"


class RegretPage(Script):
    """A hit also takes a share of the stagger resist that it has left the target: a tenth with
    the first two dice, and half with the last."""

    binds = ("page 910011",)
    sources = CLASSES_ONLY
    dice_text = {1: "", 2: "", 3: ""}

    @on(hooks.ON_HIT, die=1)
    @on(hooks.ON_HIT, die=2)
    def dent(self, cue: Cue, moment: Moment) -> None:
        moment.target.take_stagger_damage(moment.target.stagger // 10, cue.source, cue.unit)

    @on(hooks.ON_HIT, die=3)
    def crush(self, cue: Cue, moment: Moment) -> None:
        moment.target.take_stagger_damage(moment.target.stagger // 2, cue.source, cue.unit)


class HarmonyPage(Script):
    """Each hit costs a random ally 3 stagger resist, and gives them 1 Strength next scene. A kill
    gives every ally Strength. The first two dice repeat on a hit, unless they rolled lowest."""

    binds = ("page 910013",)
    sources = CLASSES_ONLY
    strength = Guess(
        2, "A kill with Harmony gives {} Strength: the English text has 2, and the Korean 3."
    )
    dice_text = {1: _RECYCLES, 2: _RECYCLES}

    @property
    def text(self) -> str:
        return (
            "[On Hit] One random ally suffers 3 Stagger damage and receives 1 Strength next Scene\n"
            f"On kill, give {self.strength} Strength to all allies next Scene"
        )


class SolemnLamentPage(Script):
    """Its die is rolled 8 times, and each hit takes 3 more off one bar or the other."""

    binds = ("page 910014",)
    sources = CLASSES_ONLY
    guesses = ("Each hit of Solemn Lament picks HP or stagger resist at random.",)
    keeps_text = True
    dice_text = {
        1: "[On Hit] Gain one of the following effects: deal 3 damage, deal 3 Stagger damage"
    }


class FreischutzForm(Form):
    pages = (*[MAGIC_BULLET] * 3, *[SILENT_BULLET] * 3, *[INEVITABLE_BULLET] * 2, FLOODING_BULLETS)


class MagicBulletPage(Synchronizes):
    """For the next three scenes, the librarian fights with Der Freischütz's deck."""

    binds = ("page 910015",)
    passives = (FreischutzForm,)
    sources = CLASSES_ONLY
    guesses = (
        "Magic Bullet's deck is 3 Magic Bullets, 3 Silent Bullets, 2 Inevitable Bullets and 1"
        " Flooding Bullets, and is not given up early.",
    )
