"""Big and Will be Bad Wolf (206002): it swallows a librarian, and must be staggered in time."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import is_down_to, set_max_stagger, stagger_for_next_scene
from ruina_sim.scripts.common.lying_low import INACTIVE, lie_low
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import noted_librarian
from ruina_sim.scripts.review import Review

WOLF: Final = "9060201"

GOBBLE: Final = "902303"
CRY: Final = "902304"
AMBUSH: Final = "902314"
HOWL: Final = "902315"
BAD_DECK: Final = (*("902311", "902312") * 3, "902313", "902313")

PLAIN: Final = "A wolf"
BAD: Final = "The Big Bad Wolf"
_SKULKING_SCENES: Final = 2


class BigBadWolf(Script):
    """Every second scene the Wolf tries to swallow a librarian, who is then out of the next scene.
    Meanwhile its stagger resistances are Fatal. Stagger it, and the librarian comes out staggered,
    less a quarter of max HP. Fail, and the librarian dies and the Wolf transforms. It also
    transforms at half HP, and stays above 30% until it has.

    Transformed, it skulks for two scenes each time it loses a quarter of the HP that it had. Only
    the librarians that it aims at can then act. Afterwards its stagger resistances are Fatal for a
    scene.
    """

    binds = (f"enemy {WOLF}",)
    covers = ("602011", "602012", "602013", "602014")
    pages = (GOBBLE, CRY, AMBUSH, HOWL, *dict.fromkeys(BAD_DECK))
    statuses = (INACTIVE,)
    phases = (PLAIN, BAD)
    sources = TEXT_AND_CLASSES
    extra_stagger = Guess(40, "Transformed, the Wolf has {} more max stagger resist")
    guesses = (
        "The Wolf plays one Wolf! Wolf! while it holds a librarian, and transforms only afterwards",
        "Transformed, it howls at once, skulks with Ambush on every die, and else"
        " plays a deck of its three other pages",
    )

    def scene_start(self, cue: Cue) -> None:
        wolf, memory = cue.unit, cue.memory
        cue.begin_phase(BAD if memory.get("hp when bad") else PLAIN)
        cue.hold_hp(wolf, 0 if cue.phase == BAD else wolf.max_hp * 3 // 10)
        memory["holds"] = memory.pop("swallowed", 0)
        if captive := captive_of(cue):
            lie_low(cue, captive)
        if captive or memory.pop("weary", 0):
            cue.set_resistances(wolf, stagger=FATAL)

    def pattern(self, cue: Cue) -> None:
        wolf = cue.unit
        if captive_of(cue):
            cue.deal(wolf, [CRY], keep_hand=True)
        elif cue.phase == PLAIN and cue.scene % 2 == 0:
            cue.deal(wolf, [GOBBLE], keep_hand=True)
        elif cue.memory.pop("howls", 0):
            cue.deal(wolf, [HOWL], keep_hand=True)
        elif cue.memory.get("skulks") and wolf.can_act:
            ambush(cue, AMBUSH)

    def scene_end(self, cue: Cue) -> None:
        wolf, captive = cue.unit, captive_of(cue)
        if not wolf.alive:
            return
        if cue.phase == BAD:
            skulk(cue)
            return
        is_fed = captive is not None and not wolf.staggered
        if captive and is_fed:
            cue.kill(captive)
        elif captive:
            cough_up(cue, captive)
        if is_fed or (is_down_to(wolf, 50) and not cue.memory.get("swallowed")):
            cue.memory.update({"hp when bad": wolf.hp, "howls": 1})
            set_max_stagger(cue, wolf, wolf.max_stagger + self.extra_stagger)
            cue.set_deck(wolf, BAD_DECK)


def captive_of(cue: Cue) -> Unit | None:
    return noted_librarian(cue, cue.memory.get("holds", 0))


def cough_up(cue: Cue, captive: Unit) -> None:
    cue.say("is coughed up", captive)
    captive.take_damage(captive.max_hp // 4, cue.source)
    stagger_for_next_scene(cue, captive)


def ambush(cue: Cue, page: str) -> None:
    """Put a page on every die. Only the librarians that it is aimed at can act."""
    slots = cue.deal(cue.unit, [page] * len(cue.unit.slots), keep_hand=True)
    prey = [slot.target.owner for slot in slots if slot.target]
    for librarian in cue.librarians:
        if librarian not in prey:
            librarian.statuses.add(INACTIVE, 1, cue.source)


def skulk(cue: Cue) -> None:
    """As a scene ends, note whether the transformed Wolf "skulks" or is "weary" in the next."""
    wolf, memory = cue.unit, cue.memory
    hurt = counts.add(wolf, "hurt", amount=wolf.hp_lost_this_scene)
    if memory.get("skulks"):
        memory["skulks"] -= 1
        memory["weary"] = int(memory["skulks"] == 0)
    elif hurt * 4 >= memory["hp when bad"]:
        counts.drop(wolf, "hurt")
        memory["skulks"] = _SKULKING_SCENES
        cue.say("slips into the shadows", wolf)


class WolfsGobble(Script):
    """Whoever it hits is swallowed for the next scene."""

    binds = (f"page {GOBBLE}",)
    dice_text = {1: ""}

    @on(hooks.ON_HIT)
    def swallow(self, cue: Cue, moment: Moment) -> None:
        if moment.target.alive:
            cue.memory["swallowed"] = moment.target.index + 1
            cue.say("is swallowed", moment.target)


REVIEW = Review(whole=("stage 206002",))
