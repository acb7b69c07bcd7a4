"""The Silent Orchestra's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import refill_light
from ruina_sim.scripts.common.given_pages import GivesPages
from ruina_sim.scripts.common.plays import anyone_else, end_combat, yet_to_play
from ruina_sim.scripts.common.sources import CLASSES_ONLY, FIX_COPIES
from ruina_sim.scripts.common.stacks import bearers

PERFORMANCE: Final = "1100006"


class Adoration(Status):
    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        hit.add_damage(hit.victim.luck.between(2, 4), self.name)


ADORATION: Final = Adoration("Fervent Adoration", cap=1)


class EverRepeatingPerformancePage(GivesPages):
    """It gives a single-use page, which ends the scene. The next scene starts with full light, and
    with the HP and stagger resist that the librarian had when this was picked."""

    binds = ("abnormality page SilentOrchestra_Music",)
    pages = (PERFORMANCE,)
    sources = FIX_COPIES

    @on(hooks.PICKED)
    def note_bars(self, cue: Cue, moment: Moment) -> None:
        cue.memory["overture HP"] = cue.unit.hp
        cue.memory["overture stagger"] = cue.unit.stagger

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        if counts.drop(unit, "from the top"):
            cue.set_hp(unit, cue.memory.get("overture HP", unit.hp))
            if not unit.staggered:
                unit.stagger = min(cue.memory.get("overture stagger", 0) or 1, unit.max_stagger)
                cue.say(f"is back at {unit.stagger} stagger resist", unit)
            refill_light(cue, unit)


class FromTheTopPage(Script):
    """It ends the scene: no page after it is played."""

    binds = (f"page {PERFORMANCE}",)
    sources = CLASSES_ONLY
    text = "Single-use"

    @on(hooks.ON_USE)
    def cut_off(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "from the top")
        moment.play.discard_dice()
        end_combat(cue.battle)
        cue.say("ends the scene", cue.unit)


class FerventAdorationPage(Script):
    """For two scenes, each page of the enemies goes for a random unit of either side, and they take
    2-4 more from each hit. The game's text has them deal that much more, but its code does not."""

    binds = ("abnormality page SilentOrchestra_Affect",)
    statuses = (ADORATION,)
    sources = FIX_COPIES

    def scene_start(self, cue: Cue) -> None:
        if counts.add(cue.unit, "movements") <= 2:
            for enemy in cue.unit.enemies:
                enemy.statuses.add(ADORATION, 1, cue.source)

    def guests_planned(self, cue: Cue) -> None:
        for enemy in bearers(cue.unit.enemies, ADORATION):
            for slot, card in yet_to_play(enemy):
                if not card.is_mass and (target := anyone_else(enemy)):
                    cue.aim(slot, target)
