"""The order of the Black Silence's phases."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.scripts.common.bars import refill_light
from ruina_sim.scripts.common.minions import dismiss_guests, spawn
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.impuritas.black_silence.cast import (
    ANGELICA,
    BYPRODUCT,
    HAZY_ROLAND,
    LAST_ROLAND,
    LINKED_ROLAND,
    MASKED_ROLAND,
    SCATTERED,
)

FRAGMENTS: Final = "Fragments of Recollection"
# Who must fall for each phase to end. The last Roland fights the fifth as well.
LEADERS: Final = {
    "The mask": (MASKED_ROLAND,),
    "Suffocating Haze": (HAZY_ROLAND,),
    "Roland and Angelica": (LINKED_ROLAND, ANGELICA),
    "Memories of the Library": (LAST_ROLAND,),
}


class BlackSilenceReception(Script):
    """Roland fights in five phases: masked, as a beast of smoke, beside Angelica, with his memories
    of the Library, and among their images.

    Each of the first three ends as the scene does in which he falls, and Angelica too in the third.
    Between them the librarians' light and stagger resist are refilled. A new floor takes up the
    phase where the last one left it. Beating him in the fifth wins.
    """

    binds = ("manager BlackSilence",)
    bench = (HAZY_ROLAND, *(BYPRODUCT,) * 4, LINKED_ROLAND, ANGELICA, LAST_ROLAND)
    phases = (*LEADERS, FRAGMENTS)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Roland's first three phases end only with a death, and each form starts with no emotion",
        "Between them the librarians' light and stagger resist are refilled",
    )
    healing = Guess(0, "Between Roland's phases each librarian recovers {} HP")
    byproducts = Guess(4, "Roland's second phase opens with {} Smoldering Byproducts, of at most 4")

    def scene_start(self, cue: Cue) -> None:
        for phase, leaders in LEADERS.items():
            if cue.find(*leaders):
                cue.begin_phase(FRAGMENTS if cue.shared.get(SCATTERED) else phase)

    def scene_end(self, cue: Cue) -> None:
        if any(cue.find(*leaders) for leaders in LEADERS.values()):
            return
        dismiss_guests(cue)
        following = self.phases[self.phases.index(cue.phase) + 1 :] if cue.phase else ()
        if following and following[0] in LEADERS:
            self._bring_on(cue, LEADERS[following[0]])

    def _bring_on(self, cue: Cue, leaders: tuple[str, ...]) -> None:
        for name in leaders:
            cue.enter(name)
        for _ in range(min(self.byproducts, 4) if HAZY_ROLAND in leaders else 0):
            spawn(cue, BYPRODUCT)
        for librarian in cue.librarians:
            cue.recover(librarian)
            refill_light(cue, librarian)
            librarian.recover_hp(self.healing, cue.source)
