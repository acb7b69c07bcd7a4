"""Sanguine Desire, the second form of Hod's realization. It reworks The Red Shoes."""

from typing import Final

from ruina_sim.effects.terms.statuses import (
    BLEED,
)
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.abnormalities.hod.red_shoes import AttractedToBlood
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting

ANGELA: Final = "9030521"
LEFT_SHOE: Final = "9030522"
ORDINARY_PAGES: Final = ("9903201", "9903202", "9903203")
CANT_RESIST: Final = "9903204"

TEMPTING_BLEED: Final = 3
COOLDOWN: Final = 3
PROFOUND_WOUND: Final = Lasting("Profound Wound", cap=5, ailment=True)


class SanguineDesire(AttractedToBlood):
    """She goes for librarians who bleed. If one starts a scene with 3 Bleed, she plays I CAN'T
    RESIST IT!!!, and then not for two scenes.

    Each of her hits leaves a Profound Wound, and the fifth takes a quarter of the victim's max HP.
    """

    binds = (f"enemy {ANGELA}",)
    pages = (*ORDINARY_PAGES, CANT_RESIST)
    statuses = (PROFOUND_WOUND,)
    guesses = ("Sanguine Desire plays her three ordinary pages in random order, for free.",)
    speed_dice = Guess(3, "Sanguine Desire has {} speed dice", least=1)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, self.speed_dice)

    def pattern(self, cue: Cue) -> None:
        angela = cue.unit
        hand = shuffled(cue.luck, ORDINARY_PAGES) * len(angela.slots)
        is_tempted = any(unit.statuses.count(BLEED) >= TEMPTING_BLEED for unit in cue.librarians)
        if is_tempted and angela.can_act and cue.scene >= cue.memory.get("resists until", 0):
            cue.memory["resists until"] = cue.scene + COOLDOWN
            hand.insert(0, CANT_RESIST)
        cue.deal(angela, hand)

    @on(hooks.ON_HIT)
    def wound(self, cue: Cue, moment: Moment) -> None:
        victim = moment.target
        victim.statuses.add(PROFOUND_WOUND, 1, cue.source)
        if victim.statuses.count(PROFOUND_WOUND) == PROFOUND_WOUND.cap:
            victim.statuses.set(PROFOUND_WOUND, 0, cue.source)
            victim.take_damage(victim.max_hp // 4, cue.source, cue.unit)


class SpeedyShoe(Script):
    """It has a second speed die."""

    binds = (f"enemy {LEFT_SHOE}",)
    text = "Speed Dice Slot +1"
    sources = TEXT_AND_CLASSES


class CantResistIt(Script):
    """Its last die gains 3 power for each Bleed on the target, and then purges the Bleed."""

    binds = (f"page {CANT_RESIST}",)
    dice_text = {4: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.BEFORE_ROLL, die=4)
    def swell(self, cue: Cue, moment: Moment) -> None:
        moment.roll.add_power(3 * moment.target.statuses.count(BLEED), cue.source)

    @on(hooks.ON_HIT, die=4)
    def purge(self, cue: Cue, moment: Moment) -> None:
        moment.target.statuses.set(BLEED, 0, cue.source)
