"""Cobalt Scar, the second form of Gebura's realization. It reworks the Big Bad Wolf."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.abnormalities.gebura.big_bad_wolf import ambush, captive_of, cough_up, skulk
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import is_down_to, set_max_stagger
from ruina_sim.scripts.common.lying_low import INACTIVE, lie_low
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import assistants_of
from ruina_sim.scripts.realizations.gebura.crimson_scar import SCARS, Scarring
from ruina_sim.scripts.review import Review

ROLAND: Final = "9060521"

CRY: Final = "9906204"
AMBUSH: Final = "9906214"
INSTINCT: Final = "9906215"
HOWL: Final = "9906216"
BAD_DECK: Final = ("9906211", "9906212", "9906213")

_SCENES_BETWEEN_MEALS: Final = 2
_ROLLS: Final = 5


class CobaltRoland(Scarring):
    """Roland swallows an assistant at once, and again two scenes after each is gone. For that scene
    his stagger resist is doubled, but Fatal. Stagger him, and the librarian comes out staggered,
    less a quarter of max HP. Fail, and the librarian dies.

    After two meals or at half HP, where damage stops, he transforms. He then skulks for two scenes
    each time he loses a quarter of the HP that he had, and only those he aims at can act. After
    that he howls, with Fatal stagger resistances.
    """

    binds = (f"enemy {ROLAND}",)
    pages = (CRY, AMBUSH, INSTINCT, HOWL, *BAD_DECK)
    statuses = (SCARS, INACTIVE)
    sources = TEXT_AND_CLASSES
    full_dice = Guess(3, "With a librarian inside, Cobalt Scar has {} dice of counters", least=1)
    extra_stagger = Guess(50, "Transformed, Cobalt Scar has {} more max stagger resist")
    instinct = Guess(3, "Transformed, he plays Uncontrollable Instinct every {} scenes", least=1)
    guesses = (
        "Transformed, he skulks with Ambush on every die, and else plays three of each page",
    )

    def scene_start(self, cue: Cue) -> None:
        wolf, memory = cue.unit, cue.memory
        is_bad = "hp when bad" in memory
        cue.hold_hp(wolf, 0 if is_bad else wolf.max_hp // 2)
        memory["holds"] = 0
        is_hungry = counts.add(wolf, "scenes") % (_SCENES_BETWEEN_MEALS + 1) == 1
        if is_hungry and not is_bad and assistants_of(cue):
            captive = cue.luck.choice(assistants_of(cue))
            memory["holds"] = captive.index + 1
            cue.say("is swallowed", captive)
            lie_low(cue, captive)
            cue.set_speed_dice(wolf, self.full_dice)
            set_max_stagger(cue, wolf, 2 * wolf.key_page.stagger)
        if memory["holds"] or memory.get("weary"):
            cue.set_resistances(wolf, stagger=FATAL)

    def pattern(self, cue: Cue) -> None:
        wolf, memory = cue.unit, cue.memory
        if captive_of(cue):
            cue.deal(wolf, [CRY] * len(wolf.slots), keep_hand=True)
        elif memory.pop("weary", 0):
            cue.deal(wolf, [HOWL], keep_hand=True)
        elif memory.get("skulks") and wolf.can_act:
            ambush(cue, AMBUSH)
        elif "hp when bad" in memory and counts.add(wolf, "prowls") % self.instinct == 0:
            cue.deal(wolf, [INSTINCT], keep_hand=True)

    def scene_end(self, cue: Cue) -> None:
        wolf = cue.unit
        if not wolf.alive:
            return
        if "hp when bad" in cue.memory:
            skulk(cue)
            return
        if captive := captive_of(cue):
            wolf.max_stagger = wolf.key_page.stagger
            wolf.stagger = min(wolf.stagger, wolf.max_stagger)
            if wolf.staggered:
                cough_up(cue, captive)
            else:
                cue.kill(captive)
                counts.add(wolf, "meals")
        if counts.count(wolf, "meals") == 2 or is_down_to(wolf, 50):
            cue.memory["hp when bad"] = wolf.hp
            set_max_stagger(cue, wolf, wolf.key_page.stagger + self.extra_stagger)
            cue.set_deck(wolf, BAD_DECK * 3)


class UncontrollableInstinct(Script):
    """Its die is rolled five times. The rolls that would have hit then deal their sum together."""

    binds = (f"page {INSTINCT}",)
    dice_text = {1: ""}
    guesses = ("The sum of Uncontrollable Instinct's rolls comes off HP alone, with no resistance",)

    @on(hooks.BEFORE_HIT)
    def hold_back(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "pent up", amount=moment.roll.value)
        moment.hit.hp_resistance = moment.hit.stagger_resistance = 0

    @on(hooks.AFTER_DIE)
    def go_again(self, cue: Cue, moment: Moment) -> None:
        moment.roll.repeats = moment.roll.die.repeats + 1 < _ROLLS

    @on(hooks.AFTER_USE)
    def let_loose(self, cue: Cue, moment: Moment) -> None:
        moment.target.take_damage(counts.drop(cue.unit, "pent up"), cue.source, cue.unit)


REVIEW = Review(
    texts={
        # The English text of a last die stands on an earlier one, on both pages.
        "page 9906201 die 1": "",
        "page 9906203 die 3": "[On Hit] Inflict 1 Scars next Scene",
        "page 9906213 die 2": "[On Hit] Apply 3 Scars; seal 1 of target's Speed dice next Scene",
    }
)
