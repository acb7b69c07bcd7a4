"""Justitia, the third form of Binah's realization. It reworks Judgement Bird."""

from typing import Final

from ruina_sim.effects.terms.statuses import BLEED, BURN, FAIRY
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.abnormalities.binah.judgement_bird import (
    GUILTY,
    SIN,
    Judge,
    Shrieking,
    SinBearer,
    hand_on_sin,
    sins,
)
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.suggestions import cheapest_attack, suggest

JUSTITIA: Final = "9080531"
RUNAWAY: Final = "9080532"

JUDGEMENT: Final = "9908311"
CEASELESS: Final = "9908312"
STARE: Final = "9908316"
SHRIEK: Final = "9908322"


class MarkedBySin(SinBearer):
    """While Justitia stands, once a page it hands 1 Mark of Sin to anyone else that it hurts."""

    def can_take(self, cue: Cue, target: Unit) -> bool:
        return not target.is_called(JUSTITIA)


class RolandsJustitia(Judge):
    """Everyone gains 1 Mark of Sin each scene. Justitia starts with 10, and hands one on with each
    hit. His dice gain their target's Marks as power, and Bleed, Burn and Fairy do him no harm.

    He uses Judgement on each who starts a scene with 5, which kills. If three or more have 3, he
    uses Ceaseless Judgement, which kills all who have. Each costs him a quarter of his stagger
    resist.

    Hand on 1 Mark a page by hurting a Runaway Bird or another librarian.
    """

    binds = (f"enemy {JUSTITIA}",)
    pages = (JUDGEMENT, CEASELESS, STARE)
    passives = (MarkedBySin,)
    stagger_percent = 25
    sources = TEXT_AND_CLASSES
    guesses = (
        "While Justitia judges, his other dice hold Stare; his own Marks of Sin never count",
        "Justitia's Ceaseless Judgement strikes every other unit, and Runaway Birds do not return",
    )
    puzzle = "Planners shed Marks of Sin by a rule of thumb, and do not plan for the judgements"

    def act_start(self, cue: Cue) -> None:
        cue.unit.statuses.add(SIN, 10, cue.source)

    def scene_start(self, cue: Cue) -> None:
        cue.focus(cue.unit, 250)
        for unit in cue.guests + cue.librarians:
            unit.statuses.add(SIN, 1, cue.source)
        for librarian in cue.librarians:
            grant_once(cue, librarian, MarkedBySin, None)
            cue.flag(librarian, "may attack allies")

    def pattern(self, cue: Cue) -> None:
        super().pattern(cue)
        if self.sentences(cue):
            cue.deal(cue.unit, [STARE] * len(cue.unit.slots), keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        birds, scapegoat = cue.find(RUNAWAY), max(cue.librarians[::-1], key=sins, default=None)
        for place, librarian in enumerate(cue.librarians):
            goat = birds[place % len(birds)] if birds else scapegoat
            excess = sins(librarian) + 2 - GUILTY
            if goat and librarian is not goat and excess > 0:
                suggest(cue, librarian, cheapest_attack, goat.slots, times=excess)

    @on(hooks.ON_HIT)
    def condemn(self, cue: Cue, moment: Moment) -> None:
        if not moment.card.is_mass:
            hand_on_sin(cue, moment.target)

    @on(hooks.HP_LOSS)
    def shrug_off(self, cue: Cue, moment: Moment) -> None:
        if moment.cause in (BLEED.name, BURN.name, FAIRY.name):
            moment.amount = 0


class JustitiasRunaway(Shrieking):
    """It hands 1 Mark of Sin a page to whom it hits, and shrieks in the scene after it is hit."""

    binds = (f"enemy {RUNAWAY}",)
    pages = (SHRIEK,)
