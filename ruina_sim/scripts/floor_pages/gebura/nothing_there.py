"""The pages of Nothing There."""

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.scripts.common.plays import yet_to_play
from ruina_sim.scripts.common.sources import FIX_COPIES


class GoodbyePage(Script):
    """The last die of the librarian's last page in a scene has its whole value doubled."""

    binds = ("abnormality page NothingThere_Goodbye",)
    sources = FIX_COPIES

    @on(hooks.ON_ROLL)
    def double(self, cue: Cue, moment: Moment) -> None:
        if moment.play.dice.count or cue.memory.get("goodbye") == cue.battle.scene:
            return
        if not any(_will_play(slot, card) for slot, card in yet_to_play(cue.unit)):
            cue.memory["goodbye"] = cue.battle.scene
            moment.roll.add_power(moment.roll.natural + moment.roll.power, cue.source)


def _will_play(slot: SpeedDie, card: Card) -> bool:
    has_target = slot.target is not None and slot.target.owner.alive
    return has_target or card.is_mass or slot.owner.battle.reception.table.retargets


class HelloPage(Script):
    """If the librarian's first die in a scene hits, it heals as much as the damage that it did."""

    binds = ("abnormality page NothingThere_Hello",)
    sources = FIX_COPIES

    @on(hooks.ON_HIT)
    def heal(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("hello") != cue.battle.scene:
            cue.unit.recover_hp(moment.hit.hp_lost, cue.source)

    @on(hooks.AFTER_DIE)
    def spend(self, cue: Cue, moment: Moment) -> None:
        cue.memory["hello"] = cue.battle.scene
