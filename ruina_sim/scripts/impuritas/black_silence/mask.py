"""The first phase: Roland in his mask, with the weapons of nine workshops."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.page_dice import add_power
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.impuritas.black_silence.cast import CONTRACT
from ruina_sim.scripts.key_pages.patrons import FURIOSO, WORKSHOPS
from ruina_sim.scripts.review import Review

ALLAS, WHEELS, ZELKOVA, OLD_BOYS, MOOK, RANGA, CRYSTAL, LOGIC, DURANDAL = WORKSHOPS
CYCLE: Final = (
    (LOGIC, ZELKOVA, ALLAS),
    (WHEELS, OLD_BOYS, DURANDAL),
    (CRYSTAL, MOOK, RANGA),
    (FURIOSO,),
)
FILLERS: Final = (ALLAS, ZELKOVA, OLD_BOYS)


class MaskedRoland(Script):
    """Roland goes through his nine weapons in three scenes, and opens the fourth with Furioso.

    No page can clash with the one on his slowest die. The one on his third has 2 more power.
    """

    binds = ("passive 170001",)  # Shimmering
    covers = ("170004", "170006")  # The Black Silence, Perception-blocking Mask
    pages = (*WORKSHOPS, FURIOSO)
    sources = (*TEXT_AND_CLASSES, CONTRACT)
    guesses = ("The masked Roland's hands are inferred from a mod's harder version of them",)
    dice = Guess(3, "The masked Roland starts with {} speed dice", least=2)

    def scene_start(self, cue: Cue) -> None:
        cue.flag(cue.unit, "masked")
        cue.set_speed_dice(cue.unit, self.dice - 1)  # His Speed passive gives the last.

    def pattern(self, cue: Cue) -> None:
        fillers = shuffled(cue.luck, FILLERS) * 2
        cue.deal(cue.unit, [*CYCLE[(cue.scene - 1) % len(CYCLE)], *fillers])

    @on(hooks.ON_USE)
    def empower_the_third(self, cue: Cue, moment: Moment) -> None:
        if moment.play.slot is not None and moment.play.slot.number == 3:
            add_power(moment.play, 2, cue.source)


REVIEW = Review(
    texts={"passive 170002": "\n".join(["[Combat Start] Gain a Slash Counter die (4-8)"] * 2)}
)
