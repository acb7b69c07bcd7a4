"""Blue Star's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.given_pages import GivesPages
from ruina_sim.scripts.common.sources import CLASSES_ONLY, COPIES

MARTYR: Final = "1100018"


class StarSound(Status):
    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_stagger_damage(hit.roll.unit.luck.between(2, 4), self.name)


STAR_SOUND: Final = StarSound("Sound of the Star", cap=1)


class MartyrPage(GivesPages):
    """Gives the page Martyr in each act."""

    binds = ("abnormality page BlueStar_martyrdom",)
    sources = COPIES
    pages = (MARTYR,)


class MartyrCombatPage(Script):
    """In this scene, each hit takes 4-6 more stagger resist, and costs the librarian 1-3 HP."""

    binds = (f"page {MARTYR}",)
    sources = CLASSES_ONLY
    text = "[On Play] On hit this Scene, deal 4-6 Stagger damage to target and take 1-3 damage"


class PenancePage(Script):
    """As a scene ends, whoever stays staggered, on either side, takes 3-7 damage. If anyone does,
    every librarian has 1 Strength in the next. The game's text has this at the scene's start, but
    its code does not."""

    binds = ("abnormality page BlueStar_Atonement",)
    guesses = ("Penance passes over a unit that recovers from its stagger as the scene ends.",)
    sources = COPIES

    @on(hooks.LATE_SCENE_END)
    def atone(self, cue: Cue, moment: Moment) -> None:
        staggered = [unit for unit in cue.unit.allies + cue.unit.enemies if unit.stays_staggered]
        for unit in staggered:
            unit.take_damage(cue.luck.between(3, 7), cue.source, cue.unit)
        for ally in cue.unit.allies if staggered else ():
            ally.statuses.add(STRENGTH, 1, cue.source, Timing.NEXT_SCENE)


class NostalgicSoundPage(Script):
    """In the coming scene, and every third one after it, the librarians' hits deal 2-4 more stagger
    damage. In a later act it first sounds in the fourth scene."""

    binds = ("abnormality page BlueStar_Melody",)
    sources = COPIES
    statuses = (STAR_SOUND,)

    @on(hooks.PICKED)
    def sound(self, cue: Cue, moment: Moment) -> None:
        cue.unit.statuses.add(STAR_SOUND, 1, cue.source, Timing.NEXT_SCENE)

    @on(hooks.ACT_START)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, "scenes of the star")

    @on(hooks.LATE_SCENE_END)
    def count(self, cue: Cue, moment: Moment) -> None:
        if counts.add(cue.unit, "scenes of the star") % 3 == 0:
            self.sound(cue, moment)
