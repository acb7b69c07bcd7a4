"""Singing Machine (202003): it cannot be hurt, and plays on whoever is put into it."""

from typing import Final

from ruina_sim.effects.terms.statuses import (
    STRENGTH,
)
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.lying_low import INACTIVE, lie_low
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

TREMBLING_MOTION: Final = "901401"
ORDINARY_PAGES: Final = (TREMBLING_MOTION, "901402")
HEAR_THIS: Final = "901403"
PINE_FOR_THE_SONG: Final = "901404"

FIRST_CRAVING: Final = 3
CRAVING_EVERY: Final = 4
GRINDING_PERCENT: Final = 30

_SOURCES: Final = (
    *TEXT_AND_CLASSES,
    "library-of-ruina.fandom.com/ja: its page on Singing Machine",
    "lpbeach.co.uk: Let's Play Library of Ruina, Singing Machine",
)


def _craves(cue: Cue) -> bool:
    return cue.scene % CRAVING_EVERY == FIRST_CRAVING


class SingingMachine(Script):
    """Beat the three Addicted Employees; the machine itself cannot be touched.

    In scene 3, and every fourth after it, they crave its melody. A librarian hit by I Pine for the
    Song!! goes into the machine, and so does an employee who is staggered in that scene.

    In the next scene, all those in it lose 30% of their max HP and take no part. If there are any,
    the music gives everyone else 5 Strength and Fatal stagger resistances.
    """

    binds = ("passive 203011", "passive 203012")  # The Machine that Sings, Performance
    deckless = ("9020301",)
    statuses = (INACTIVE,)
    sources = _SOURCES

    def scene_start(self, cue: Cue) -> None:
        cue.flag(cue.unit, "untargetable")
        cue.focus(cue.unit, 0)
        everyone = [*cue.librarians, *other_allies(cue.unit)]
        inside = [unit for unit in everyone if unit.memory.pop("in the machine", 0)]
        for unit in everyone if inside else ():
            if unit in inside:
                lie_low(cue, unit)
                unit.take_damage(unit.max_hp * GRINDING_PERCENT // 100, cue.source)
            else:
                unit.statuses.add(STRENGTH, 5, cue.source)
                cue.set_resistances(unit, stagger=FATAL)

    @on(hooks.HP_LOSS, hooks.STAGGER_LOSS)
    def play_on(self, cue: Cue, moment: Moment) -> None:
        moment.amount = 0

    def scene_end(self, cue: Cue) -> None:
        if not other_allies(cue.unit):
            cue.end_act(won=True)


class AddictedEmployee(Script):
    """It opens with Trembling Motion. While it craves, it has a second die and two other pages."""

    binds = ("passive 203021",)  # I CRAVE that Melody!
    pages = (*ORDINARY_PAGES, HEAR_THIS, PINE_FOR_THE_SONG)
    sources = _SOURCES
    guesses = ("After scene 1, an Addicted Employee picks between its ordinary pages at random.",)

    def scene_start(self, cue: Cue) -> None:
        if _craves(cue):
            cue.set_speed_dice(cue.unit, cue.unit.speed_dice + 1)

    def pattern(self, cue: Cue) -> None:
        if _craves(cue):
            cue.deal(cue.unit, [HEAR_THIS, PINE_FOR_THE_SONG])
        elif cue.scene == 1:
            cue.deal(cue.unit, [TREMBLING_MOTION])
        else:
            cue.deal(cue.unit, [cue.luck.choice(list(ORDINARY_PAGES))])

    def scene_end(self, cue: Cue) -> None:
        if _craves(cue) and cue.unit.staggered:
            cue.memory["in the machine"] = 1


class HearThisBeautifulSound(Script):
    """If none of its dice hits, its user is staggered."""

    binds = (f"page {HEAR_THIS}",)
    sources = TEXT_AND_CLASSES

    @on(hooks.AFTER_USE)
    def break_down(self, cue: Cue, moment: Moment) -> None:
        if not moment.play.hits:
            cue.stagger(cue.unit)


class PineForTheSong(Script):
    """Whoever it hits is put into the Singing Machine."""

    binds = (f"page {PINE_FOR_THE_SONG}",)
    dice_text = {1: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=1)
    def put_in(self, cue: Cue, moment: Moment) -> None:
        moment.target.memory["in the machine"] = 1
        moment.note("is put into the machine", moment.target)


REVIEW = Review(whole=("stage 202003",))
