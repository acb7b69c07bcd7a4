"""The pages of The Price of Silence."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.given_pages import GivesPages
from ruina_sim.scripts.common.slots import shift_speeds
from ruina_sim.scripts.common.sources import CLASSES_ONLY, COPIES
from ruina_sim.scripts.common.stacks import Lasting
from ruina_sim.scripts.common.units import other_allies

SILENCE: Final = "1100012"
AMPLIFY: Final = "1100013"
TOLLS: Final = Lasting("Tolls")


class TimePage(Script):
    """Every librarian's dice have 1-2 more power. The player is taken to plan within the 30 seconds
    that the game then allows."""

    binds = ("abnormality page Clock_Time",)
    sources = COPIES
    text = "All dice gain 1-2 Power"


class ThirteenthTollPage(Script):
    """Every 13th page of an act has 1-2 more power on each die, and each of its hits also takes 1%
    of the target's max HP for each point of the die's value."""

    binds = ("abnormality page Clock_Thirteen",)
    sources = COPIES
    statuses = (TOLLS,)

    @on(hooks.ON_USE)
    def toll(self, cue: Cue, moment: Moment) -> None:
        statuses = cue.unit.statuses
        statuses.set(TOLLS, statuses.count(TOLLS) % 13 + 1, cue.source)

    @on(hooks.BEFORE_ROLL)
    def ring(self, cue: Cue, moment: Moment) -> None:
        if _is_thirteenth(moment):
            moment.roll.add_power(cue.luck.between(1, 2), cue.source)

    @on(hooks.ON_HIT)
    def strike(self, cue: Cue, moment: Moment) -> None:
        if _is_thirteenth(moment):
            damage = round(moment.target.max_hp * moment.roll.value / 100)
            moment.target.take_damage(damage, cue.source, cue.unit)


def _is_thirteenth(moment: Moment) -> bool:
    slot = moment.play.slot
    return slot is not None and slot.paid and moment.unit.statuses.count(TOLLS) == 13


class SilencePage(GivesPages):
    """Gives the pages Silence and Amplify in each act."""

    binds = ("abnormality page Clock_Kill",)
    sources = COPIES
    pages = (SILENCE, AMPLIFY)


class BuysSpeed(Script):
    """A page that is worth its HP only to a healthy librarian whom an enemy outspeeds."""

    sources = CLASSES_ONLY

    @on(hooks.ADVISABLE)
    def only_when_healthy_and_slow(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        own = max((slot.speed for slot in unit.slots), default=0)
        is_slow = any(slot.speed >= own for enemy in unit.enemies for slot in enemy.slots)
        moment.amount = int(is_slow and unit.hp * 3 > unit.max_hp * 2)


class SilenceCombatPage(BuysSpeed):
    """For 15% of max HP, everyone else's speed dice are 5 slower in this scene."""

    binds = (f"page {SILENCE}",)
    text = "[On Play] Lose 15% of Max HP"

    @on(hooks.ON_PLAY)
    def slow(self, cue: Cue, moment: Moment) -> None:
        for unit in other_allies(cue.unit) + cue.unit.enemies:
            shift_speeds(cue, unit, -5)


class AmplifyCombatPage(BuysSpeed):
    """For 10% of max HP, the librarian's speed dice are 5 faster in this scene."""

    binds = (f"page {AMPLIFY}",)
    text = "[On Play] Lose 10% of Max HP"

    @on(hooks.ON_PLAY)
    def hasten(self, cue: Cue, moment: Moment) -> None:
        shift_speeds(cue, cue.unit, 5)
