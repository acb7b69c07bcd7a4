"""The Blue Reverberation (70010): Argalia's duel, on the Floor of General Works."""

from typing import Final

from ruina_sim.effects.terms.statuses import VIBRATION
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.scripts.common.bars import enlarge_bars, start_afresh
from ruina_sim.scripts.common.duels import Duellist
from ruina_sim.scripts.common.sources import CLASSES, TEXT_AND_HARDER_MOD

PRELUDIO: Final = "703001"
ASSOLO: Final = "703002"
DISSONANCE: Final = "703003"
SCYTHE: Final = "703004"
MELODIA: Final = "703005"
BLITZ: Final = "703011"
TRAILS: Final = "703012"
IMPROMPTU: Final = "703021"
RESONATE: Final = "703031"

OPENING: Final = "The duel"
QUICKENED: Final = "Argalia quickens"
FINALE: Final = "Final Impromptu"
QUICKENS_AT: Final = 375
FINALE_AT: Final = 25


class FullyCommitted(Script):
    """It has 2 more speed dice, and each scene draws 2 more pages and restores 2 more light."""

    text = "Speed Dice Slot +2\n[Scene Start] Draw 2 pages and restore 2 Light"


class ArgaliasDuel(Script):
    """Roland, the team's first librarian, faces Argalia alone.

    His bars are raised to about Argalia's, and he has 2 more dice, pages and light each scene.
    """

    binds = ("stage 70010",)
    max_librarians = 1  # The stage's data says five. The game's code makes it a duel.
    passives = (FullyCommitted,)
    sources = (
        *TEXT_AND_HARDER_MOD,
        CLASSES,
        "A player's account of the duel, note.com/crux8/n/n6368ec4a55a5",
    )
    more_hp = Guess(450, "Argalia's opponent has {} more HP")
    more_stagger = Guess(350, "Argalia's opponent has {} more stagger resist")

    def act_start(self, cue: Cue) -> None:
        for unit in cue.librarians:
            cue.grant(unit, FullyCommitted, scenes=None)
            enlarge_bars(cue, unit, self.more_hp, self.more_stagger)


class EnsembleArgalia(Duellist):
    """Argalia tunes his opponent's Vibration, and plays Resonate on each die whose speed equals it.

    From 375 HP he has stronger pages. His HP stops at 25: he then recovers, sheds his ailments, and
    plays nothing but Final Impromptu. He cannot be Immobilized, and from the second scene he has 3
    Strength.
    """

    binds = ("passive 1310011",)  # Shimmering
    covers = ("1310012", "1310013", "1310014", "1310015")
    pages = (PRELUDIO, ASSOLO, DISSONANCE, SCYTHE, MELODIA, BLITZ, TRAILS, IMPROMPTU, RESONATE)
    phases = (OPENING, QUICKENED, FINALE)
    text = "[Scene End] If no other allies are alive, gain 3 Strength next Scene"
    sources = (*TEXT_AND_HARDER_MOD, CLASSES)
    guesses = (
        "Argalia's hands, which are toned down from those of a mod that makes him harder",
        "Argalia's HP does not stop at 375",
    )
    dice = Guess(4, "Argalia has {} dice before his Final Impromptu", least=1)

    def act_start(self, cue: Cue) -> None:
        cue.begin_phase(OPENING)
        cue.hold_hp(cue.unit, FINALE_AT)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, 1 if cue.phase == FINALE else self.dice)

    def pattern(self, cue: Cue) -> None:
        argalia = cue.unit
        if cue.phase == FINALE:
            cue.deal(argalia, [IMPROMPTU])
        elif argalia.targets:
            opponent = argalia.targets[0]
            vibration = opponent.statuses.count(VIBRATION)
            speeds = [slot.speed for slot in argalia.slots if slot.usable]
            row = [*_tune(cue, vibration), *[SCYTHE] * len(speeds)]
            pairs = zip(speeds, row, strict=False)
            cue.deal(argalia, [RESONATE if speed == vibration else page for speed, page in pairs])
            cue.aim(argalia, opponent)

    def scene_end(self, cue: Cue) -> None:
        argalia = cue.unit
        if cue.phase == FINALE or not argalia.alive:
            return
        if argalia.hp <= QUICKENS_AT:
            cue.begin_phase(QUICKENED)
        if argalia.hp <= FINALE_AT:
            cue.begin_phase(FINALE)
            cue.hold_hp(argalia, 0)
            start_afresh(cue, argalia)


def _tune(cue: Cue, vibration: int) -> list[str]:
    """His first page brings the Vibration towards 4 or 5."""
    is_quick = cue.phase == QUICKENED
    in_tune = BLITZ if is_quick else MELODIA
    first = PRELUDIO if vibration < 4 else ASSOLO if vibration > 5 else in_tune
    last = (BLITZ if cue.scene % 2 else TRAILS) if is_quick else SCYTHE
    return [first, DISSONANCE, SCYTHE if vibration else PRELUDIO, last]
