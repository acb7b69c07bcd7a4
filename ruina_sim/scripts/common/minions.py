"""Guests that come and go with their leader."""

from collections.abc import Sequence
from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import other_allies

PLACES: Final = 5


def spawn(cue: Cue, name: str, hp_percent: int = 100) -> Unit | None:
    """Bring a guest on, if the side has a free place and such a guest is off the field."""
    if len(cue.guests) >= PLACES or not cue.can_enter(name):
        return None
    unit = cue.enter(name)
    if hp_percent != 100:
        cue.set_hp(unit, unit.max_hp * hp_percent // 100)
    return unit


def dismiss_guests(cue: Cue) -> None:
    for guest in cue.guests:
        cue.leave(guest)


def kill_allies(cue: Cue) -> None:
    for ally in other_allies(cue.unit):
        cue.kill(ally)


class Leader(Script):
    """The base of an abnormality whose fall wins the battle, whoever else stands."""

    sources: ClassVar[Sequence[str]] = TEXT_AND_CLASSES

    @on(hooks.DEATH)
    def fall(self, cue: Cue, moment: Moment) -> None:
        cue.end_act(won=True)


class TakesAlliesAlong(Script):
    """The base of an abnormality whose allies die with it."""

    @on(hooks.DEATH)
    def fall(self, cue: Cue, moment: Moment) -> None:
        kill_allies(cue)
