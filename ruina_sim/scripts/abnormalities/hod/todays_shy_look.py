"""Today's Shy Look (203001): its dice follow its face, which changes while you plan."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

FACES: Final = ("joyous", "smiling", "blank", "sad", "angry")
BLANK: Final = FACES.index("blank")


class ChangingFace(Script):
    """The base of those whose dice follow a face. `memory["face"]` is its place in FACES."""

    sources = TEXT_AND_CLASSES
    power_per_face = Guess(
        3, "Each face from blank towards angry adds {} power, or joyous takes it"
    )
    well_timed = Guess(
        80, "In {}% of scenes you start combat on the best face, and otherwise on a random one"
    )

    def best_face(self, cue: Cue) -> int:
        return 0

    def guests_planned(self, cue: Cue) -> None:
        is_timed = happens(cue.luck, min(self.well_timed, 100))
        face = cue.memory["face"] = self.best_face(cue) if is_timed else cue.luck.below(len(FACES))
        cue.say(f"will fight with its {FACES[face]} face", cue.unit)

    def face_power(self, cue: Cue) -> int:
        return (cue.memory.get("face", BLANK) - BLANK) * self.power_per_face


class TodaysShyLook(ChangingFace):
    """Its face keeps changing while you plan, and the one that it wears when combat starts sets
    the power of its dice. Wait for the happiest."""

    binds = ("passive 301011",)  # Expression

    @on(hooks.BEFORE_ROLL)
    def express(self, cue: Cue, moment: Moment) -> None:
        if power := self.face_power(cue):
            moment.roll.add_power(power, cue.source)


REVIEW = Review(whole=("stage 203001",))
