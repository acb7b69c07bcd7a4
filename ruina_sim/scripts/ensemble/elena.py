"""The Blood-red Night (70008): Elena and the Vermilion Cross, on the Floor of Philosophy."""

from typing import Final

from ruina_sim.effects.terms.statuses import PROTECTION, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.dealing import deal_row, slots_with
from ruina_sim.scripts.common.slots import shift_speeds
from ruina_sim.scripts.common.sources import TEXT, TEXT_AND_HARDER_MOD
from ruina_sim.scripts.common.stacks import give_status
from ruina_sim.scripts.common.sweeps import Sweeps

ELENA: Final = "1308011"
CROSS: Final = "1308021"

NAILS: Final = "703801"
SIPHON: Final = "703802"
CIRCULATION: Final = "703803"
INJECT: Final = "703804"
BLOODSPREADING: Final = "703805"
CROSS_BLADE: Final = "703811"
SHOCKWAVE: Final = "703812"
HEATED_WEAPON: Final = "703813"
RAMPAGE: Final = "703814"
OBSTRUCT: Final = "703815"

_HIDDEN: Final = "Elena is hidden"


class EnsembleElena(Script):
    """Elena drains HP with her attacks, and most of all with her mass attack.

    In odd scenes she aims Circulation at the Vermilion Cross, for 3 Strength and Protection.
    Redirect it, and he gets none. Both must fall.
    """

    binds = ("passive 1308011",)  # Shimmering
    pages = (NAILS, SIPHON, CIRCULATION, INJECT, BLOODSPREADING)
    sources = TEXT_AND_HARDER_MOD
    guesses = ("Elena's hands, which are toned down from those of a mod that makes her harder",)
    dice = Guess(3, "Elena has {} dice", least=1)
    mass_every = Guess(3, "Elena uses her mass attack in scene 2, then every {} scenes", least=1)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, self.dice)
        if cue.shared.pop(_HIDDEN, 0) and cue.find(CROSS):
            cue.flag(cue.unit, "untargetable")

    def pattern(self, cue: Cue) -> None:
        crosses = cue.find(CROSS)
        is_due = cue.scene > 1 and (cue.scene - 2) % self.mass_every == 0
        last = CIRCULATION if crosses and cue.scene % 2 else NAILS
        slots = deal_row(cue, [INJECT, BLOODSPREADING if is_due else SIPHON, last], NAILS)
        for slot in slots_with(slots, CIRCULATION):
            cue.aim(slot, crosses[0])


class VermilionCross(Script):
    """In even scenes he plays Obstruct. Use up its Counter dice, or Elena is hidden next scene.

    Every few scenes his dice lose 3 speed for Rampageous Strike, which goes on from librarian to
    librarian for as long as it hits.
    """

    binds = ("passive 1308021",)  # Shimmering
    pages = (CROSS_BLADE, SHOCKWAVE, HEATED_WEAPON, RAMPAGE, OBSTRUCT)
    sources = TEXT_AND_HARDER_MOD
    guesses = ("The Vermilion Cross's hands, which are those of a mod that makes him harder",)
    dice = Guess(4, "The Vermilion Cross has {} dice", least=1)
    rampage_every = Guess(3, "The Vermilion Cross rampages every {} scenes", least=1)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, self.dice)

    def pattern(self, cue: Cue) -> None:
        first = OBSTRUCT if cue.find(ELENA) and cue.scene % 2 == 0 else CROSS_BLADE
        second = CROSS_BLADE if cue.scene % self.rampage_every else RAMPAGE
        if slots_with(deal_row(cue, [first, second, SHOCKWAVE], HEATED_WEAPON), RAMPAGE):
            shift_speeds(cue, cue.unit, -3)

    @on(hooks.SCENE_END)
    def hide_elena(self, cue: Cue, moment: Moment) -> None:
        if any(die.card.page.id == OBSTRUCT for die in cue.unit.pool.dice.to_list()):
            cue.shared[_HIDDEN] = 1


class ElenasCirculation(Script):
    """Aimed at the Vermilion Cross, it gives him 3 Strength and Protection for the scene."""

    binds = (f"page {CIRCULATION}",)
    sources = (TEXT,)

    @on(hooks.PAGE_READY)
    def feed(self, cue: Cue, moment: Moment) -> None:
        for status in (STRENGTH, PROTECTION) if moment.target.is_called(CROSS) else ():
            give_status(moment, moment.target, status, 3)


class RampageousStrike(Sweeps):
    """Each hit sends it on to an enemy that it has not met. The Cross's script slows him for it."""

    binds = (f"page {RAMPAGE}",)
    sources = (TEXT,)


class CrossObstructs(Script):
    """The Cross's script hides Elena next scene, if any of these dice is left as this one ends."""

    binds = (f"page {OBSTRUCT}",)
    dice_text = {1: "", 2: "", 3: ""}
    sources = (TEXT,)
    guesses = ("The script on the dice of Obstruct, which has no text, only counts those used",)
