"""The King of Greed's pages."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.plays import is_first_die
from ruina_sim.scripts.common.sources import COPIES, FIX_COPIES, REBORN_COPIES
from ruina_sim.scripts.floor_pages.tiphereth.magical_girls import MagicalGirl, is_nihil


class IntemperancePage(Script):
    """When a page's first die wins its clash, it has a 25% chance to destroy the opposing dice."""

    binds = ("abnormality page Greed_Break",)
    sources = REBORN_COPIES

    @on(hooks.CLASH_WIN)
    def devour(self, cue: Cue, moment: Moment) -> None:
        other = moment.play.opposing
        if other is not None and is_first_die(moment) and happens(cue.luck, 25):
            for _ in range(other.dice.count):
                other.destroy_die(0, cue.source)


class RoadToHappinessPage(Script):
    """Each of a scene's first three clash wins gives 1 Endurance next scene."""

    binds = ("abnormality page Greed_Protect",)
    sources = COPIES
    text = "[On Clash Win] Receive 1 Endurance next Scene (3 times per Scene)"


class GreedPage(MagicalGirl):
    """When a clash of the librarian's is decided by 4 or more, whichever way, the loser takes 3-7
    damage and the winner heals 2-5."""

    binds = ("abnormality page Greed_Eat",)
    sources = FIX_COPIES

    @on(hooks.CLASH_WIN)
    def eat(self, cue: Cue, moment: Moment) -> None:
        _settle(cue, moment, cue.unit, moment.target)

    @on(hooks.CLASH_LOSE)
    def be_eaten(self, cue: Cue, moment: Moment) -> None:
        if not is_nihil(cue.unit):
            _settle(cue, moment, moment.target, cue.unit)


def _settle(cue: Cue, moment: Moment, winner: Unit, loser: Unit) -> None:
    other = moment.roll.opposing
    if other is not None and abs(moment.roll.value - other.value) >= 4:
        loser.take_damage(cue.luck.between(3, 7), cue.source, cue.unit)
        winner.recover_hp(cue.luck.between(2, 5), cue.source)
