"""Today's Expression, the first form of Hod's realization. It reworks Today's Shy Look."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.abnormalities.hod.todays_shy_look import FACES, ChangingFace
from ruina_sim.scripts.common.aiming import aim_in_turn
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES

ANGELA: Final = "9030511"
# In the order of FACES.
FACE_PAGES: Final = ("9903101", "9903102", "9903103", "9903104", "9903105")
WAVERING_FEELINGS: Final = "9903106"
WAVERS_EVERY: Final = 3


class TodaysExpression(ChangingFace):
    """She has a speed die for each librarian, and plays the page of the face that she wore as
    speed was rolled. Start combat while she wears that face again, and the page rolls its minimum.
    Otherwise an angrier face gives more power.

    Every third scene she adds Wavering Feelings, which staggers whoever loses a clash to it.
    """

    binds = (f"enemy {ANGELA}",)
    pages = (*FACE_PAGES, WAVERING_FEELINGS)
    guesses = (
        "Today's Expression takes a random face's page for all her dice but that of Wavering "
        "Feelings, and aims one at each librarian.",
    )

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, len(cue.librarians))

    def pattern(self, cue: Cue) -> None:
        angela = cue.unit
        face = cue.memory["face of her pages"] = cue.luck.below(len(FACES))
        wavers = [WAVERING_FEELINGS] if cue.scene % WAVERS_EVERY == 0 else []
        slots = cue.deal(angela, [*wavers, *[FACE_PAGES[face]] * len(angela.slots)])
        targets = shuffled(cue.luck, angela.targets)
        aim_in_turn(cue, slots, targets)

    def best_face(self, cue: Cue) -> int:
        return cue.memory["face of her pages"]

    @on(hooks.BEFORE_ROLL)
    def express(self, cue: Cue, moment: Moment) -> None:
        roll, face = moment.roll, cue.memory.get("face")
        if face is not None and roll.die.card.page.id == FACE_PAGES[face]:
            roll.add_max(roll.min - roll.max, cue.source)
        elif power := self.face_power(cue):
            roll.add_power(power, cue.source)


class ExpressionPage(Script):
    """What it rolls depends on the face of Today's Expression."""

    binds = tuple(f"page {id}" for id in (*FACE_PAGES, WAVERING_FEELINGS))
    sources = TEXT_AND_CLASSES
