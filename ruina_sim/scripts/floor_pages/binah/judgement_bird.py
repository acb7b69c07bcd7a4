"""Judgement Bird's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import Lasting, bears, remove_stacks
from ruina_sim.scripts.common.units import weakest


class Sin(Lasting):
    def at_scene_end(self, unit: Unit, stacks: int) -> None:
        if stacks >= 5:
            unit.statuses.set(self, 0, self.name)
            unit.take_damage(round(unit.max_hp / 10), self.name)


SIN: Final = Sin("Sin")


class WeightOfSinPage(Script):
    """Each lowest roll costs 2-7 HP, and gives 1-2 Strength and 1-2 Endurance next scene."""

    binds = ("abnormality page LongBird_Sin",)
    sources = COPIES
    text = (
        "When a die rolls the minimum value, suffer 2-7 damage and receive 1-2 Strength and"
        " Endurance next Scene"
    )


class Sinner(Script):
    """The first hit of each of its pages hands 1 Sin on."""

    @on(hooks.ON_USE)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, "sin handed on")

    @on(hooks.ON_HIT)
    def hand_on(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, SIN) and counts.add(cue.unit, "sin handed on") == 1:
            remove_stacks(cue, cue.unit, SIN)
            moment.target.statuses.add(SIN, 1, cue.source)


class JudgementPage(Script):
    """Each scene, everyone has an even chance to gain 1 Sin, and can hand 1 on with the first hit
    of each page. Whoever ends a scene with 5 loses them all, and a tenth of their max HP."""

    binds = ("abnormality page LongBird_Judgement",)
    sources = COPIES
    statuses = (SIN,)
    passives = (Sinner,)

    @on(hooks.SCENE_START)
    def judge(self, cue: Cue, moment: Moment) -> None:
        for unit in cue.unit.allies + cue.unit.enemies:
            grant_once(cue, unit, Sinner, None)
            if happens(cue.luck, 50):
                unit.statuses.add(SIN, 1, cue.source)


class TiltedScalePage(Script):
    """A hit that leaves its target with the most HP of the enemies heals the librarian with the
    least by 2-8. It happens up to three times a scene, and not with mass attacks."""

    binds = ("abnormality page LongBird_Scale",)
    sources = COPIES

    @on(hooks.SCENE_START)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, "tilts")

    @on(hooks.ON_HIT)
    def tilt(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if moment.card.is_mass or any(enemy.hp > moment.target.hp for enemy in unit.enemies):
            return
        if unit.allies and counts.add(unit, "tilts") <= 3:
            cue.luck.choice(weakest(unit.allies)).recover_hp(cue.luck.between(2, 8), cue.source)
