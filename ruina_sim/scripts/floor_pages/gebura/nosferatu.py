"""Nosferatu's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import BLEED, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common.holding import picks_of
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import bears

_MOST_BLOOD: Final = 15
_FEAR_OF_WATER: Final = "Nosferatu_BloodHope"


class Blood(Status):
    def decay(self, stacks: int) -> int:
        return stacks if stacks == _MOST_BLOOD else max(stacks - 3, 0)


BLOOD: Final = Blood("Drunk Blood", cap=_MOST_BLOOD)


class FearOfWaterPage(Script):
    """Each hit inflicts 1 Bleed and gives 1 Blood, of which 3 fade each scene. With any Blood,
    an attack die costs 2-7 HP and deals 3-7 more damage. A scene that starts with none costs 4-8
    stagger resist. One that starts with 15 gives 2 Strength, and the next starts with none."""

    binds = (f"abnormality page {_FEAR_OF_WATER}",)
    sources = COPIES
    guesses = (
        "Fear of Water's Blood does not fade from 15: the next scene gives 2 Strength, and all of"
        " it is gone in the scene after.",
    )
    statuses = (BLOOD,)
    text = (
        "On hit, apply 1 Bleed next Scene and receive 1 Drunk Blood this Scene"
        " (Excludes Mass Attacks)"
    )

    @on(hooks.SCENE_START)
    def thirst(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if cue.memory.get("sated") == cue.battle.scene - 1:
            unit.statuses.set(BLOOD, 0, cue.source)
        if unit.statuses.count(BLOOD) == _MOST_BLOOD:
            cue.memory["sated"] = cue.battle.scene
            unit.statuses.add(STRENGTH, 2, cue.source)
        elif not bears(unit, BLOOD):
            unit.take_stagger_damage(cue.luck.between(4, 8), cue.source)

    @on(hooks.ON_ROLL)
    def pay(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack and bears(cue.unit, BLOOD):
            cue.unit.take_damage(cue.luck.between(2, 7), cue.source)

    @on(hooks.BEFORE_HIT)
    def bite(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, BLOOD):
            moment.hit.add_damage(cue.luck.between(3, 7), cue.source)


class WinePage(Script):
    """Killing a bleeding enemy heals every ally by 10. With Fear of Water, the librarian also
    starts the next scene with all the Blood there can be."""

    binds = ("abnormality page Nosferatu_Wine",)
    sources = COPIES
    statuses = (BLOOD,)
    text = "On kill, if target has Bleed, all allies recover 10 HP"

    @on(hooks.ON_KILL)
    def drink(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, BLEED) and _FEAR_OF_WATER in picks_of(cue.unit):
            cue.memory.pop("sated", None)
            cue.unit.statuses.add(BLOOD, _MOST_BLOOD, cue.source, Timing.NEXT_SCENE)


class VampirismPage(Script):
    """A hit on a bleeding enemy deals 2-4 more damage and heals 2-5 HP. Mass attacks do not."""

    binds = ("abnormality page Nosferatu_Vampire",)
    sources = COPIES
    text = (
        "Deal +2-4 damage against enemies with Bleed (Excludes Mass Attacks)\n"
        "On hit, if target has Bleed, recover 2-5 HP (Excludes Mass Attacks)"
    )
