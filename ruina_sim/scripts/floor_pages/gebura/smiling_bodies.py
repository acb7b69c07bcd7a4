"""The pages of the Mountain of Smiling Bodies."""

from ruina_sim.effects.terms.statuses import HASTE, PROTECTION, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.units import other_allies


class Absorbing(Script):
    """A kill heals a fifth of max HP, at most 20. Each tenth of max HP that has been recovered in
    this act gives 1 Strength a scene, up to 3."""

    text = "On kill, recover 20% of Max HP (Max. 20)"

    @on(hooks.SCENE_START)
    def grow(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        tenths = unit.hp_recovered_this_act * 10 // unit.max_hp
        unit.statuses.add(STRENGTH, min(tenths, 3), cue.source)


class AbsorptionPage(Script):
    """Until the act ends, kills heal the librarian, and healing gives up to 3 Strength a scene."""

    binds = ("abnormality page Mountain_Eat",)
    sources = COPIES
    passives = (Absorbing,)

    @on(hooks.PICKED)
    def begin(self, cue: Cue, moment: Moment) -> None:
        cue.grant(cue.unit, Absorbing, scenes=None)


class LaughterPage(Script):
    """At half HP or less, each hit taken has an even chance to cost all enemies 2-5 stagger resist
    and give them 1 Fragile next scene. It happens up to three times a scene."""

    binds = ("abnormality page Mountain_Shout",)
    sources = COPIES
    guesses = ("Laughter has a 50% chance, as its text says; copies of its code always act.",)
    text = (
        "When hit, if user has at most 50% HP, at a 50% chance, all enemies take 2-5 Stagger damage"
        " and gain 1 Fragile next Scene (3 times per Scene)"
    )


class MountainOfCorpsesPage(Script):
    """The other librarians die. For each, the survivor has 1 more max light, and in every scene
    1 more light, Strength, Protection and Haste."""

    binds = ("abnormality page Mountain_Vomit",)
    sources = COPIES

    @on(hooks.PICKED)
    def devour(self, cue: Cue, moment: Moment) -> None:
        victims = other_allies(cue.unit)
        for victim in victims:
            cue.kill(victim)
        cue.raise_max_light(cue.unit, counts.add(cue.unit, "corpses", amount=len(victims)))

    @on(hooks.SCENE_START)
    def swell(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        corpses = counts.count(unit, "corpses")
        for status in (STRENGTH, PROTECTION, HASTE):
            unit.statuses.add(status, corpses, cue.source)
        if not unit.staggered:
            unit.gain_light(corpses, cue.source)
