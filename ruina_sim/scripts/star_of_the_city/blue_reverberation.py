"""The Blue Reverberation (50006). The first act is ordinary, and Argalia leads the second."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

TRAILS_OF_BLUE: Final = "604021"
PRELUDIO: Final = "604022"
HOLD_OFF: Final = "604023"
SCOUT: Final = "604024"
DANZA: Final = "604025"
IN_TURN: Final = (TRAILS_OF_BLUE, PRELUDIO, HOLD_OFF, SCOUT)


class ArgaliaVisiting(Script):
    """Argalia plays his four pages in turn, and now and then the mass attack Tempestuous Danza.

    Ranged pages do him no harm, and each of the four leaves him counter dice. He retreats at half
    HP, but the act lasts until the worshippers have fallen too.
    """

    binds = ("passive 250013",)  # Shimmering
    pages = (*IN_TURN, DANZA)
    sources = TEXT_AND_CLASSES
    dice = Guess(3, "Argalia has {} speed dice", least=1)
    danza_every = Guess(3, "Argalia uses Tempestuous Danza every {} scenes", least=1)
    guesses = (
        "Argalia fills his other dice with his four pages in turn, and a stagger delays his "
        "pattern. No source gives it",
        "The die of Trails of Blue, whose script has no text, adds nothing on a hit",
    )

    def act_start(self, cue: Cue) -> None:
        cue.memory.update({"scenes": 0, "turn": 0})

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, self.dice)

    def pattern(self, cue: Cue) -> None:
        argalia, memory = cue.unit, cue.memory
        if argalia.staggered:
            return
        memory["scenes"] += 1
        hand = [] if memory["scenes"] % self.danza_every else [DANZA]
        while len(hand) < len(argalia.slots):
            hand.append(IN_TURN[memory["turn"]])
            memory["turn"] = (memory["turn"] + 1) % len(IN_TURN)
        deal_by_priority(cue, hand)


NULLIFIES: Final = "[On Use] Inflict 1 Nullify Power next Scene"
REVIEW = Review(visual=("script argaliaDice",), texts={"script nullifyPower": NULLIFIES})
