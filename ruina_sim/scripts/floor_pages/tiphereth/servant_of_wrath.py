"""The Servant of Wrath's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import BIND, EROSION
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.plays import anyone_else
from ruina_sim.scripts.common.sources import COPIES, FIX_COPIES
from ruina_sim.scripts.common.stacks import Lasting, bears, mark_one_enemy
from ruina_sim.scripts.floor_pages.tiphereth.magical_girls import MagicalGirl, is_nihil

COMPANION: Final = Lasting("Companion", cap=1)


class WrathPage(MagicalGirl):
    """The librarian plays random pages at random units of either side, and starts each scene with
    2 Strength, 2 more light and 2 more pages."""

    binds = ("abnormality page Angry_Angry",)
    sources = COPIES
    text = "[Scene Start] Gain 2 Strength and restore 2 Light and draw 2 pages"

    def guests_planned(self, cue: Cue) -> None:
        unit = cue.unit
        if not is_nihil(unit):
            for slot in cue.take_over(unit):
                # Each page is at a random enemy already.
                if (target := anyone_else(unit)) in unit.allies:
                    cue.aim(slot, target)


class CompanionPage(Script):
    """The librarian's hit marks an enemy, if none is marked. When the librarian kills it, every
    librarian recovers 3 light, and 10 of each bar."""

    binds = ("abnormality page Angry_Friend",)
    statuses = (COMPANION,)
    sources = FIX_COPIES

    @on(hooks.ON_HIT)
    def befriend(self, cue: Cue, moment: Moment) -> None:
        mark_one_enemy(cue.unit, moment.target, COMPANION, cue.source)

    @on(hooks.ON_KILL)
    def betray(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, COMPANION):
            for ally in cue.unit.allies:
                ally.gain_light(3, cue.source)
                ally.recover_hp(10, cue.source)
                ally.recover_stagger(10, cue.source)


class AcidicSludgePage(Script):
    """Every enemy gets 5 Erosion at once. From then on, an enemy starts each scene with as much
    Bind as it has Erosion."""

    binds = ("abnormality page Angry_Poison",)
    sources = COPIES
    text = "Inflict 5 Erosion to all enemies"

    def scene_start(self, cue: Cue) -> None:
        for enemy in cue.unit.enemies:
            enemy.statuses.add(BIND, enemy.statuses.count(EROSION), cue.source)
