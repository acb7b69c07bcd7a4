"""Outliving a lethal blow: Oscar's and Tanya's passives, and the Sweepers' page."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.bars import is_lethal
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Fading, bears

PERSISTENCE = Fading("Persistence", immediate=True)


class Unrelenting(Script):
    """Once an act, a lethal blow and all later damage in that scene are 25 smaller."""

    binds = ("passive 230024",)
    sources = TEXT_AND_CLASSES

    def act_start(self, cue: Cue) -> None:
        cue.memory.pop(self.name, None)

    @on(hooks.HP_LOSS)
    def endure(self, cue: Cue, moment: Moment) -> None:
        if is_lethal(moment):
            cue.memory.setdefault(self.name, cue.battle.scene)
        if cue.memory.get(self.name) == cue.battle.scene:
            moment.amount = max(moment.amount - 25, 0)
            moment.note("takes 25 less damage")


class Guts(Script):
    """Once a reception, a lethal blow heals 100 HP instead. The scene's end refills stagger."""

    binds = ("passive 260011",)
    sources = TEXT_AND_CLASSES

    @on(hooks.HP_LOSS)
    def shrug_off(self, cue: Cue, moment: Moment) -> None:
        if is_lethal(moment) and self.name not in cue.memory:
            cue.memory[self.name] = cue.battle.scene
            moment.amount = 0
            moment.note("shrugs off a lethal blow")
            cue.unit.recover_hp(100, cue.source)

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive and cue.memory.get(self.name) == cue.battle.scene:
            cue.recover(cue.unit)


class Revival(Script):
    """With Persistence, a lethal blow is survived 80% of the time; each revival halves that."""

    sources = (*TEXT_AND_CLASSES, "CalmMagma/ruina-roguelike-reborn: its reworked Persistence")
    hp = Guess(30, "A character with Persistence revives with {} HP", least=1)
    binds = ()

    @on(hooks.HP_LOSS)
    def revive(self, cue: Cue, moment: Moment) -> None:
        revivals = cue.memory.get(self.name, 0)
        may_revive = is_lethal(moment) and bears(cue.unit, PERSISTENCE)
        if may_revive and cue.luck.below(100 << min(revivals, 16)) < 80:
            cue.memory[self.name] = revivals + 1
            moment.amount = 0
            moment.note("revives")
            cue.set_hp(cue.unit, self.hp)


class SweepersPersistence(Script):
    """Its user may revive in this scene and the next three."""

    binds = ("script sweeperUnique",)
    passives = (Revival,)
    statuses = (PERSISTENCE,)
    text = "Single-use"
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def persist(self, cue: Cue, moment: Moment) -> None:
        cue.unit.statuses.set(PERSISTENCE, 4, cue.source)
        grant_once(cue, cue.unit, Revival, None)
