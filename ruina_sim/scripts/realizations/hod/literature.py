"""The realization of the Floor of Literature (203005): Angela in five forms, in one act."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.abnormalities.hod.laetitia import GIFTS, PIT_A_PAT
from ruina_sim.scripts.common.bars import give_respite
from ruina_sim.scripts.common.minions import PLACES, dismiss_guests
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.realizations.hod import (
    black_swan,
    laetitia,
    red_eyes,
    sanguine_desire,
    todays_expression,
)

# Each phase's cast, with Angela first.
CASTS: Final = {
    "Today's Expression": (todays_expression.ANGELA,),
    "Sanguine Desire": (sanguine_desire.ANGELA, sanguine_desire.LEFT_SHOE),
    "Red Eyes": (red_eyes.ANGELA, *[red_eyes.SPIDERLING] * 4),
    "Laetitia": (laetitia.ANGELA, *[laetitia.WRAPPED_FRIEND] * 4),
    "Black Swan": (black_swan.ANGELA, *black_swan.BROTHERS[:2]),
}
PHASES: Final = tuple(CASTS)


class LiteratureRealization(Script):
    """Angela fights as Today's Expression, Sanguine Desire, Red Eyes, Laetitia and Black Swan.

    Each form gives way to the next at the end of the scene in which she falls, whoever else stands.
    Beating the Black Swan wins.
    """

    binds = ("manager HodFinalBattle",)
    bench = tuple(unit for phase in PHASES[1:] for unit in CASTS[phase])
    phases = PHASES
    sources = (*TEXT_AND_CLASSES, "libraryofruina.wiki.gg: Floor Realization (Literature)")
    guesses = (
        "Sanguine Desire comes with the Left Shoe alone. Neither it, nor a Spiderling, nor a "
        "Gift-wrapped Friend returns.",
        "Between Angela's forms the librarians lose their Gifts, Pit-a-pat and Profound Wounds, "
        "and keep all else.",
    )
    spiderlings = Guess(4, "Red Eyes comes with {} Spiderlings, of at most 4")
    boxes = Guess(4, "Angela as Laetitia comes with {} Gift-wrapped Friends, of at most 4")
    respite = Guess(20, "Between Angela's forms the librarians regain {}% of their max HP")

    def act_start(self, cue: Cue) -> None:
        cue.begin_phase(cue.phase or PHASES[0])

    def scene_end(self, cue: Cue) -> None:
        if cue.find(CASTS[cue.phase][0]):
            return
        if cue.phase == PHASES[-1]:
            cue.end_act(won=True)
        elif cue.librarians:
            dismiss_guests(cue)
            for librarian in cue.librarians:
                self._rest(cue, librarian)
            cue.begin_phase(PHASES[PHASES.index(cue.phase) + 1])
            followers = {"Red Eyes": self.spiderlings, "Laetitia": self.boxes}
            for name in CASTS[cue.phase][: 1 + followers.get(cue.phase, PLACES)]:
                cue.enter(name)
        else:
            cue.hold_act()

    def _rest(self, cue: Cue, librarian: Unit) -> None:
        give_respite(cue, librarian, self.respite, PIT_A_PAT, sanguine_desire.PROFOUND_WOUND)
        for card in librarian.piles.owned():
            if card.page.id in GIFTS:
                librarian.piles.exhaust(card, cue.source)
