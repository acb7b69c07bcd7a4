"""Big Bird's pages."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.page_dice import add_power
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.units import other_allies


class Watched(Script):
    """Does not gain the scene's light."""

    @on(hooks.SCENE_START)
    def note_the_light(self, cue: Cue, moment: Moment) -> None:
        cue.memory["watched light"] = cue.unit.light

    @on(hooks.LATE_SCENE_START)
    def take_it_back(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.light > cue.memory.pop("watched light", cue.unit.light):
            cue.unit.gain_light(-1, cue.source)


class WatchfulEyesPage(Script):
    """Fills the librarian's light, and gives it 1 more each scene. From the second scene on, a
    random other librarian goes without the scene's light."""

    binds = ("abnormality page Bigbird_Eye",)
    sources = COPIES
    passives = (Watched,)
    text = "Fully restore Light\n[Scene Start] Restore 1 Light if the character isn't Staggered"

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive and (others := other_allies(cue.unit)):
            cue.grant(cue.luck.choice(others), Watched)


class EternallyLitLampPage(Script):
    """The librarian's pages redirect the page that they aim at, however fast it is."""

    binds = ("abnormality page Bigbird_Lamp",)
    sources = COPIES

    def scene_start(self, cue: Cue) -> None:
        cue.flag(cue.unit, "always redirects")


class SalvationPage(Script):
    """A page gains 1 power in a clash with a faster one. Winning against an enemy left with a
    quarter of its HP destroys the rest of its dice."""

    binds = ("abnormality page Bigbird_Save",)
    sources = COPIES
    text = "[On Clash Win] If target has at most 25% HP, remove all target's dice"

    @on(hooks.CLASH_START)
    def catch_up(self, cue: Cue, moment: Moment) -> None:
        slot = moment.play.slot
        # Stored and counter dice have no speed, so it goes by the slot that the page aims at.
        if slot is not None and slot.target is not None and slot.target.speed > slot.speed:
            add_power(moment.play, 1, cue.source)
