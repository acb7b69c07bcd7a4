"""L'heure du Loup (70006): Tanya, on the Floor of Language."""

from typing import Final

from ruina_sim.effects.terms.statuses import ENDURANCE, PROTECTION, STAGGER_PROTECTION, STRENGTH
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.engine.flags import UNTARGETABLE
from ruina_sim.scripts.common.bars import start_afresh
from ruina_sim.scripts.common.dealing import deal_row
from ruina_sim.scripts.common.sources import TEXT, TEXT_AND_HARDER_MOD
from ruina_sim.scripts.common.sweeps import Sweeps

FISTICUFFS: Final = "703601"
KICKS: Final = "703602"
OVERSPEED: Final = "703603"
INTIMIDATE: Final = "703604"
ONSLAUGHT: Final = "703611"
BEATDOWN: Final = "703612"

ROUND_ONE: Final = "Round one"
ROUND_TWO: Final = "Round two"


class EnsembleTanya(Script):
    """Tanya must be beaten twice. The first time, her HP stops at 1 until the scene ends.

    She then recovers in full, sheds her ailments, and has 2 Strength and Endurance every scene.
    Every few scenes her Beatdown strikes each librarian in turn, and cannot be redirected.

    If no librarian can be targeted, all of them can, with 2 Protection and Stagger Protection.
    """

    binds = ("passive 1306011",)  # Shimmering
    covers = ("1306012", "1306013")  # Hour of the Wolf, Time for Round Two
    pages = (FISTICUFFS, KICKS, OVERSPEED, INTIMIDATE, ONSLAUGHT, BEATDOWN)
    phases = (ROUND_ONE, ROUND_TWO)
    sources = TEXT_AND_HARDER_MOD
    guesses = ("Tanya's hands, which are toned down from those of a mod that makes her harder",)
    opening_dice = Guess(3, "Tanya has {} dice in the first two scenes", least=1)
    dice = Guess(4, "Tanya has {} dice from the third scene", least=1)
    round_two_dice = Guess(5, "Tanya has {} dice in round two", least=1)
    beatdown_every = Guess(4, "Tanya uses Beatdown every {} scenes", least=1)

    def act_start(self, cue: Cue) -> None:
        cue.begin_phase(ROUND_ONE)
        cue.hold_hp(cue.unit, 1)

    def scene_start(self, cue: Cue) -> None:
        tanya = cue.unit
        if cue.phase == ROUND_ONE:
            cue.set_speed_dice(tanya, self.dice if cue.scene > 2 else self.opening_dice)
            return
        cue.set_speed_dice(tanya, self.round_two_dice)
        tanya.statuses.add(STRENGTH, 2, "Time for Round Two")
        tanya.statuses.add(ENDURANCE, 2, "Time for Round Two")

    def pattern(self, cue: Cue) -> None:
        for librarian in () if cue.unit.targets else cue.librarians:
            librarian.flags &= ~UNTARGETABLE
            librarian.statuses.add(PROTECTION, 2, "Hour of the Wolf")
            librarian.statuses.add(STAGGER_PROTECTION, 2, "Hour of the Wolf")
        heavy = KICKS if cue.scene % self.beatdown_every else BEATDOWN
        if cue.phase == ROUND_TWO:
            row = [OVERSPEED, heavy, INTIMIDATE, ONSLAUGHT]
        else:
            row = [OVERSPEED, heavy, FISTICUFFS, INTIMIDATE if cue.scene % 2 else ONSLAUGHT]
        deal_row(cue, row, FISTICUFFS)

    def scene_end(self, cue: Cue) -> None:
        tanya = cue.unit
        if cue.phase == ROUND_ONE and tanya.hp == 1:
            cue.begin_phase(ROUND_TWO)
            cue.hold_hp(tanya, 0)
            cue.set_hp(tanya, tanya.max_hp)
            start_afresh(cue, tanya)


class TanyasBeatdown(Sweeps):
    """It is played against each enemy in turn."""

    binds = (f"page {BEATDOWN}",)
    needs_a_hit = False
    text = "This page cannot be redirected"
    sources = (TEXT,)
    guesses = ("After its first target, only stored and counter dice can meet Tanya's Beatdown",)
