"""The floor's E.G.O. pages."""

from itertools import cycle
from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.common.stacks import Lasting, bears
from ruina_sim.scripts.common.synchronizing import Form, Synchronizes, desynchronize, synchronize
from ruina_sim.scripts.common.units import other_allies

FEAR_THOU_NOT: Final = "920201"
BENEDICTION: Final = "920202"
I_AM_THY_SAVIOUR: Final = "920203"
BEHOLD_MY_POWER: Final = "920204"

# The kind of count that says how often a librarian has used Paradise Lost.
PARADISES_LOST: Final = "paradises lost"
SUSPENDED: Final = Lasting("Suspended Apostle", cap=1, immobilizes=True)


class SoundOfAStarPage(Script):
    """While the librarian has half its stagger resist or more, each hit takes 10 more off both
    bars."""

    binds = ("page 910048",)
    sources = CLASSES_ONLY
    dice_text = {1: ""}

    @on(hooks.ON_HIT)
    def resound(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.stagger * 2 >= cue.unit.max_stagger:
            moment.target.take_damage(10, cue.source, cue.unit)
            moment.target.take_stagger_damage(10, cue.source, cue.unit)


class BeholdMyPowerPage(Script):
    """Its user recovers 8 HP and 8 stagger resist for each enemy. It is single-use."""

    binds = (f"page {BEHOLD_MY_POWER}",)
    sources = CLASSES_ONLY
    text = "Single-use"

    @on(hooks.ON_USE)
    def recover(self, cue: Cue, moment: Moment) -> None:
        amount = 8 * len(cue.unit.enemies)
        cue.unit.recover_hp(amount, cue.source)
        cue.unit.recover_stagger(amount, cue.source)


class WhiteNightForm(Form):
    pages = (*[FEAR_THOU_NOT] * 3, *[BENEDICTION] * 3, *[I_AM_THY_SAVIOUR] * 2, BEHOLD_MY_POWER)

    @on(hooks.DEATH)
    def release_the_apostles(self, cue: Cue, moment: Moment) -> None:
        for ally in cue.unit.allies:
            desynchronize(cue, ally)


class ApostleForm(Form):
    """Plays at random and cannot die. At 1 HP it does nothing more."""

    statuses = (SUSPENDED,)

    def scene_start(self, cue: Cue) -> None:
        super().scene_start(cue)
        cue.hold_hp(cue.unit, 1)
        _suspend_if_spent(cue)

    def pattern(self, cue: Cue) -> None:
        cue.take_over(cue.unit)

    @on(hooks.DAMAGED)
    def collapse(self, cue: Cue, moment: Moment) -> None:
        _suspend_if_spent(cue)

    def end(self, cue: Cue) -> None:
        super().end(cue)
        cue.hold_hp(cue.unit, 0)
        cue.unit.statuses.set(SUSPENDED, 0, cue.source)


def _suspend_if_spent(cue: Cue) -> None:
    if cue.unit.hp == 1 and not bears(cue.unit, SUSPENDED):
        cue.unit.statuses.add(SUSPENDED, 1, cue.source)


class GuardianApostleForm(ApostleForm):
    pages = ("920301", "920302", "920303") * 3


class ScytheApostleForm(ApostleForm):
    pages = ("920401", "920402", "920403") * 3


class StaffApostleForm(ApostleForm):
    pages = ("920501", "920502", "920503") * 3


class SpearApostleForm(ApostleForm):
    pages = ("920601", "920602", "920603") * 3


_APOSTLES: Final = (GuardianApostleForm, ScytheApostleForm, StaffApostleForm, SpearApostleForm)


class ParadiseLostPage(Synchronizes):
    """For the next three scenes, the librarian fights with WhiteNight's deck, and the others are
    Apostles. They play decks of their own at random and cannot die, but do nothing more once they
    are down to 1 HP."""

    binds = ("page 910050",)
    passives = (WhiteNightForm, *_APOSTLES)
    sources = CLASSES_ONLY
    guesses = (
        "Paradise Lost's deck is 3 Fear Thou Not, 3 Benediction, 2 I am thy Saviour and 1 Behold"
        " My Power.",
        "Paradise Lost's Apostles take the four decks in the team's order, with 3 copies of each"
        " page, and keep their own key pages.",
    )

    @on(hooks.ON_USE)
    def call_the_apostles(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, PARADISES_LOST)
        for ally, form in zip(other_allies(cue.unit), cycle(_APOSTLES)):
            synchronize(cue, ally, form)
