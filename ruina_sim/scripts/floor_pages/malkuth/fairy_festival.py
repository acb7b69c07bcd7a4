"""Fairy Festival's pages."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import COPIES, REBORN_COPIES
from ruina_sim.scripts.common.units import other_allies


class FairiesCarePage(Script):
    """Three scenes end with a heal of 15% of max HP, at most 18. The third hit taken meanwhile
    stops that, and costs a quarter of the HP left, at most 30."""

    binds = ("abnormality page FairyCarnival_Care",)
    sources = COPIES

    @on(hooks.PICKED)
    def arrive(self, cue: Cue, moment: Moment) -> None:
        cue.memory["fairies' heals"] = 3

    @on(hooks.SCENE_END)
    def tend(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("fairies' heals"):
            cue.memory["fairies' heals"] -= 1
            cue.unit.recover_hp(min(cue.unit.max_hp * 15 // 100, 18), cue.source)

    @on(hooks.HIT_TAKEN)
    def take_offence(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("fairies' heals") and counts.add(cue.unit, "fairies disturbed") == 3:
            cue.memory["fairies' heals"] = 0
            cue.unit.take_damage(min(cue.unit.hp // 4, 30), cue.source)


class GluttonyPage(Script):
    """A hit on someone who has lost HP earlier in the scene deals 1-3 more, and heals 2-5."""

    binds = ("abnormality page FairyCarnival_Gluttony",)
    sources = COPIES

    @on(hooks.BEFORE_HIT)
    def bite(self, cue: Cue, moment: Moment) -> None:
        if moment.target.hp_lost_this_scene > 0:
            moment.hit.add_damage(cue.luck.between(1, 3), cue.source)

    @on(hooks.ON_HIT)
    def feed(self, cue: Cue, moment: Moment) -> None:
        if moment.target.hp_lost_this_scene > moment.hit.hp_lost:
            cue.unit.recover_hp(cue.luck.between(2, 5), cue.source)


class PredationPage(Script):
    """The librarian drains 10 HP from each ally, and has 3 Strength and 3 Haste for a scene."""

    binds = ("abnormality page FairyCarnival_QueenAtk",)
    sources = REBORN_COPIES
    text = "Gain 3 Strength and 3 Haste this Scene"

    @on(hooks.PICKED)
    def prey(self, cue: Cue, moment: Moment) -> None:
        drained = 0
        for ally in other_allies(cue.unit):
            before = ally.hp
            ally.take_damage(10, cue.source)
            drained += before - ally.hp
        cue.unit.recover_hp(drained, cue.source)
