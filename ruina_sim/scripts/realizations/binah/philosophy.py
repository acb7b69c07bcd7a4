"""The realization of the Floor of Philosophy (208004): Roland takes four forms in one act."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.scripts.abnormalities.binah.big_bird import ENCHANTED
from ruina_sim.scripts.abnormalities.binah.judgement_bird import SIN
from ruina_sim.scripts.common.bars import give_respite
from ruina_sim.scripts.common.minions import dismiss_guests
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import guest_called
from ruina_sim.scripts.realizations.binah.beak import BEAK, KEEPER
from ruina_sim.scripts.realizations.binah.justitia import JUSTITIA, RUNAWAY
from ruina_sim.scripts.realizations.binah.lamp import LAMP
from ruina_sim.scripts.realizations.binah.twilight import TWILIGHT

FORMS: Final = {"Lamp": LAMP, "Beak": BEAK, "Justitia": JUSTITIA, "Twilight": TWILIGHT}
_MOST_FOLLOWERS: Final = 4


class PhilosophyRealization(Script):
    """Roland fights as Lamp, Beak, Justitia and Twilight in turn. Beating Twilight wins.

    A phase ends with the scene in which he falls. His followers then leave, and the librarians
    recover some HP. They are no longer Enchanted, and lose their Marks of Sin.
    """

    binds = ("manager BinahFinal",)
    bench = (BEAK, JUSTITIA, TWILIGHT, *(KEEPER, RUNAWAY) * _MOST_FOLLOWERS)
    phases = tuple(FORMS)
    sources = (*TEXT_AND_CLASSES, "libraryofruina.wiki.gg: Floor Realization (Philosophy)")
    guesses = ("Between phases, librarians lose Enchanted and Marks of Sin, and keep all else",)
    healing = Guess(20, "Between phases, librarians recover {}% of their max HP")
    keepers = Guess(4, "Beak comes with {} Keepers, of at most 4")
    runaways = Guess(4, "Justitia comes with {} Runaway Birds, of at most 4")

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(self.phases[cue.memory.setdefault("phase", 0)])

    def scene_end(self, cue: Cue) -> None:
        number = cue.memory["phase"]
        roland = guest_called(cue, FORMS[self.phases[number]])
        if roland.alive:
            return
        dismiss_guests(cue)
        if number + 1 == len(self.phases):
            return
        cue.memory["phase"] = number + 1
        form = FORMS[self.phases[number + 1]]
        cue.become(roland, form)
        follower_id, count = {BEAK: (KEEPER, self.keepers), JUSTITIA: (RUNAWAY, self.runaways)}.get(
            form, ("", 0)
        )
        for _ in range(min(count, _MOST_FOLLOWERS)):
            cue.enter(follower_id)
        for librarian in cue.librarians:
            give_respite(cue, librarian, self.healing, ENCHANTED, SIN)
