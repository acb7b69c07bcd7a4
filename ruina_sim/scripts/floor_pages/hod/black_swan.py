"""The pages of Dream of a Black Swan."""

from ruina_sim.effects.terms.statuses import PROTECTION
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.sources import CLASSES_ONLY


class WellWornParasolPage(Script):
    """Speed dice roll 2-3 higher. Each hit has a 30% chance to take no HP, and to cost the attacker
    twice that HP in stagger resist."""

    binds = ("abnormality page BlackSwan_Umbrella",)
    sources = CLASSES_ONLY
    text = "Gain 2-3 Speed"

    @on(hooks.BEFORE_HIT_TAKEN)
    def turn_back(self, cue: Cue, moment: Moment) -> None:
        if happens(cue.luck, 30):
            damage = moment.hit.hp_damage
            moment.hit.reduce_damage(100, cue.source)
            moment.target.take_stagger_damage(2 * damage, cue.source, cue.unit)


class LovingFamilyPage(Script):
    """The librarian has 6 Protection in the next scene, and 1 less in each scene after it."""

    binds = ("abnormality page BlackSwan_Family",)
    sources = CLASSES_ONLY

    def scene_start(self, cue: Cue) -> None:
        cue.unit.statuses.add(PROTECTION, 7 - counts.add(cue.unit, "nettles worn"), cue.source)
