"""Yan's key page: the Prescripts that he hands to allies, and his gain from Breakdown pages."""

from ruina_sim.effects.terms import statuses
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Passive
from ruina_sim.scripts.common.for_allies import ForAnotherAlly
from ruina_sim.scripts.common.given_pages import offer
from ruina_sim.scripts.common.holding import picked_pages
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import give_status

PRESCRIPTS = ("611041", "611042", "611043", "611044")
_DELIVERED_IN = "prescript: scene"
_DISTORTING = Passive("Distorting", "All dice gain +1 Power")
_DISTORTED = Passive("Distorted", "Offensive dice deal +1 damage and Stagger damage")


class TheMessenger(Script):
    """Each scene brings a random Prescript for an ally; from emotion level 3, a choice of two."""

    binds = ("passive 250151",)
    pages = PRESCRIPTS
    sources = TEXT_AND_CLASSES

    def pattern(self, cue: Cue) -> None:
        for page in cue.luck.sample(list(PRESCRIPTS), 2 if cue.unit.emotion.level >= 3 else 1):
            offer(cue, page)


class _Prescript(ForAnotherAlly):
    sources = TEXT_AND_CLASSES

    def help(self, ally: Unit, moment: Moment) -> None:
        raise NotImplementedError

    @on(hooks.USABLE)
    def one_a_scene(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get(_DELIVERED_IN) == cue.battle.scene:
            moment.amount = 0

    @on(hooks.ON_PLAY)
    def deliver(self, cue: Cue, moment: Moment) -> None:
        cue.memory[_DELIVERED_IN] = cue.battle.scene
        self.help(self.recipient(cue, moment), moment)


class PrescriptOfStrength(_Prescript):
    """Another ally gains 1 Strength this scene."""

    binds = ("script yanSpecial1",)

    def help(self, ally: Unit, moment: Moment) -> None:
        give_status(moment, ally, statuses.STRENGTH, 1)


class PrescriptOfProtection(_Prescript):
    """Another ally gains 1 of both kinds of Protection this scene."""

    binds = ("script yanSpecial2",)

    def help(self, ally: Unit, moment: Moment) -> None:
        give_status(moment, ally, statuses.PROTECTION, 1)
        give_status(moment, ally, statuses.STAGGER_PROTECTION, 1)


class PrescriptOfDrawing(_Prescript):
    """Another ally draws a page."""

    binds = ("script yanSpecial3",)

    def help(self, ally: Unit, moment: Moment) -> None:
        ally.piles.draw(1, moment.source)


class PrescriptOfLight(_Prescript):
    """Another ally gains 1 light."""

    binds = ("script yanSpecial4",)

    def help(self, ally: Unit, moment: Moment) -> None:
        ally.gain_light(1, moment.source)


class YansDistortion(Script):
    """With more Breakdown than Awakening pages, his dice gain 1 power.

    With two more, his hits also take 1 more off both bars.
    """

    binds = ("passive 250051",)
    passives = (_DISTORTING, _DISTORTED)
    sources = TEXT_AND_CLASSES

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        lead = sum(1 if page.breakdown else -1 for page in picked_pages(unit))
        for passive in (_DISTORTING, _DISTORTED)[: max(lead, 0)]:
            cue.grant(unit, passive)
