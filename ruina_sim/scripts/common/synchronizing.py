"""The E.G.O. pages that swap their user's deck for an abnormality's, for three scenes."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import PassiveKey, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.stacks import Fading, bears

SCENES: Final = 3
SYNCHRONIZED: Final = Fading("Synchronized", cap=SCENES)
# The Red Mist bears it in each scene of her own form, which rules these out.
MANIFESTED: Final = Status("E.G.O. Manifested", cap=1, immediate=True)
# The kind of count that lists a unit's own pages meanwhile: 1 for those that were in its hand.
_PUT_AWAY: Final = "put away"


class Form(Script):
    """The passive of a synchronized unit. `pages` is its deck, with a page once for each copy."""

    def scene_start(self, cue: Cue) -> None:
        if cue.unit.statuses.count(SYNCHRONIZED) == SCENES:
            _put_away(cue.unit)
            cue.set_deck(cue.unit, self.pages)

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive and not bears(cue.unit, SYNCHRONIZED):
            self.end(cue)

    def end(self, cue: Cue) -> None:
        _take_back(cue.unit)
        cue.unit.abilities.forget(self.title(), cue.battle.scene)
        cue.say("has its own pages again", cue.unit)


def _put_away(unit: Unit) -> None:
    counts.forget(unit, _PUT_AWAY)
    for card in unit.piles.owned():
        counts.add(unit, _PUT_AWAY, card, int(card in unit.piles.hand))


def _take_back(unit: Unit) -> None:
    was_held = counts.counted(unit, _PUT_AWAY)
    counts.forget(unit, _PUT_AWAY)
    unit.piles.restart([card for card in was_held if not was_held[card]])
    unit.piles.hand.load([card for card in was_held if was_held[card]])


def set_own_deck(cue: Cue, unit: Unit, deck: list[Card]) -> None:
    """`cue.set_deck`, but a synchronized unit takes the deck up when its form ends."""
    if not bears(unit, SYNCHRONIZED):
        cue.set_deck(unit, deck)
        return
    held = sum(counts.counted(unit, _PUT_AWAY).values())
    counts.forget(unit, _PUT_AWAY)
    for place, card in enumerate(shuffled(unit.luck, deck)):
        counts.add(unit, _PUT_AWAY, card, int(place < held))


def synchronize(cue: Cue, unit: Unit, form: PassiveKey) -> None:
    """Put a unit in a form from the next scene."""
    if SYNCHRONIZED.key not in unit.statuses.upcoming():
        unit.statuses.add(SYNCHRONIZED, SCENES, cue.source, Timing.NEXT_SCENE)
        cue.grant(unit, form, scenes=SCENES, delay=1)


def desynchronize(cue: Cue, unit: Unit) -> None:
    """Make this scene the last of a unit's form."""
    if bears(unit, SYNCHRONIZED):
        unit.statuses.set(SYNCHRONIZED, 1, cue.source)


class Synchronizes(Script):
    """The E.G.O. page. The first of its `passives` is its `Form`."""

    statuses: ClassVar = (SYNCHRONIZED,)

    @on(hooks.USABLE)
    def one_form_at_a_time(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, SYNCHRONIZED) or bears(cue.unit, MANIFESTED):
            moment.amount = 0

    @on(hooks.ON_USE)
    def synchronize(self, cue: Cue, moment: Moment) -> None:
        synchronize(cue, cue.unit, self.passives[0])
