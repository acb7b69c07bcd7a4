"""The floor's E.G.O. pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import Passive
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.common.units import other_allies

HOMEWARD: Final = Passive("Homeward", "[Scene End] Restore 2 Light")


class HarvestPage(Script):
    """Its attack has 2 more power for each living librarian."""

    binds = ("page 910036",)
    sources = CLASSES_ONLY
    dice_text = {1: ""}

    @on(hooks.BEFORE_ROLL, die=1)
    def reap(self, cue: Cue, moment: Moment) -> None:
        moment.roll.add_power(2 * len(cue.unit.allies), cue.source)


class RewardsEachDie(Script):
    """A mass page with a reward for each die that hits anyone."""

    def reward(self, cue: Cue) -> None:
        raise NotImplementedError

    @on(hooks.BEFORE_ROLL)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, "hits of the die")

    @on(hooks.ON_HIT)
    def hit(self, cue: Cue, moment: Moment) -> None:
        if counts.add(cue.unit, "hits of the die") == 1:
            self.reward(cue)


class HomingInstinctPage(RewardsEachDie):
    """If it hits anyone, the other librarians gain 2 light as the scene ends."""

    binds = ("page 910038",)
    sources = CLASSES_ONLY
    passives = (HOMEWARD,)
    dice_text = {1: ""}

    def reward(self, cue: Cue) -> None:
        for ally in other_allies(cue.unit):
            cue.grant(ally, HOMEWARD)


class FadedMemoriesPage(RewardsEachDie):
    """For each die that hits anyone, every librarian draws a page."""

    binds = ("page 910039",)
    sources = CLASSES_ONLY
    dice_text = {1: "", 2: ""}

    def reward(self, cue: Cue) -> None:
        for ally in cue.unit.allies:
            ally.piles.draw(1, cue.source)


class Risen(Script):
    """Has 4 light, and falls again as the scene ends."""

    @on(hooks.LATE_SCENE_START)
    def kindle(self, cue: Cue, moment: Moment) -> None:
        cue.unit.gain_light(4 - cue.unit.light, cue.source)

    def scene_end(self, cue: Cue) -> None:
        cue.kill(cue.unit)


class CallOfTheThrone(Script):
    """Raises the allies who have fallen in this act, unless they have been raised before."""

    passives = (Risen,)

    def scene_start(self, cue: Cue) -> None:
        for unit in cue.battle.on_stage:
            has_fallen = unit.team is cue.unit.team and not (unit.alive or unit.is_benched)
            if has_fallen and ("risen", unit.index) not in cue.shared:
                cue.shared["risen", unit.index] = 1
                cue.grant(cue.enter(unit, unit.key_page.hp), Risen)


class FalseThronePage(Script):
    """The librarians who have fallen in this act fight again for the next scene, with 4 light and
    nothing but their emotion and abnormality pages. Each rises only once."""

    binds = ("page 910040",)
    sources = CLASSES_ONLY
    guesses = ("Those whom False Throne raises have all their HP, and a new hand.",)
    passives = (CallOfTheThrone,)

    @on(hooks.ON_USE)
    def call(self, cue: Cue, moment: Moment) -> None:
        # Through every ally, as its user may not see the next scene.
        for ally in cue.unit.allies:
            cue.grant(ally, CallOfTheThrone, delay=1)
