"""The Musicians of Bremen (70004), on the Floor of Art."""

from typing import Final, NamedTuple

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.dealing import deal_row, next_step, slots_with
from ruina_sim.scripts.common.minions import kill_allies
from ruina_sim.scripts.common.plays import opposing_page
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import CLASSES, TEXT, TEXT_AND_HARDER_MOD
from ruina_sim.scripts.common.stacks import give_status
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

RARF: Final = "703411"
BARK: Final = "703412"
BAWK: Final = "703413"
CROW: Final = "703414"
LOUD_NEIGH: Final = "703415"
NEIGH: Final = "703416"
TENDONS: Final = "703421"
MELODY: Final = "703422"
SHRINE: Final = "703423"
TEMPO: Final = "703424"
TRIO: Final = "703425"
CHORUS: Final = "703426"


class Head(NamedTuple):
    name: str
    page: str
    solo: str


HEADS: Final = (
    Head("Heehaw", NEIGH, LOUD_NEIGH),
    Head("Woof", BARK, RARF),
    Head("Doodle-doo", CROW, BAWK),
)
THREE_HEADS: Final = "Three heads"
UNCONTROLLABLE: Final = "Uncontrollable Performance"
# The second is the mass attack, and the third leaves them open.
PERFORMANCE: Final = (
    (TRIO, MELODY, SHRINE, TENDONS),
    (CHORUS, MELODY, SHRINE, TENDONS),
    (TEMPO, MELODY, TENDONS, TENDONS),
)


def _whole_heads(cue: Cue) -> list[Head]:
    return [head for head in HEADS if not cue.memory.get(f"{head.name} is broken")]


class EnsembleBremen(Script):
    """Each of three heads plays a page, and the one that leads the scene plays a second.

    A stagger breaks the leading head and its speed die, and is over when the scene ends. With all
    three broken, they can no longer be staggered. They then use a mass attack in the second of
    every three scenes, and all their resistances are Fatal in the third. Beating them wins.
    """

    binds = ("passive 1304014",)  # Shimmering
    covers = ("1304012", "1304015", "1304016")  # Triarchy, From the Top, Busted Chops
    pages = (
        RARF,
        BARK,
        BAWK,
        CROW,
        LOUD_NEIGH,
        NEIGH,
        TENDONS,
        MELODY,
        SHRINE,
        TEMPO,
        TRIO,
        CHORUS,
    )
    phases = (THREE_HEADS, UNCONTROLLABLE)
    sources = (*TEXT_AND_HARDER_MOD, CLASSES)
    guesses = (
        "Bremen's heads lead in turn, and each keeps its page with Counter dice for when it leads",
        "A broken head costs Bremen its fastest die, and the second phase gives all four back",
        "Bremen's hands in the second phase, apart from the mass attack",
        "Bremen's band falls with them. It is known only that their death sets off some code",
    )

    def scene_start(self, cue: Cue) -> None:
        heads = _whole_heads(cue)
        cue.begin_phase(THREE_HEADS if heads else UNCONTROLLABLE)
        if heads:
            last = cue.memory.get("leader", -1)
            leader = next((head for head in heads if HEADS.index(head) > last), heads[0])
            cue.memory["leader"] = HEADS.index(leader)
            cue.say(f"is led by {leader.name}", cue.unit)
            cue.focus(cue.unit, 200)
            return
        cue.flag(cue.unit, "unstaggerable")
        if cue.memory.get("step") == len(PERFORMANCE) - 1:
            cue.set_resistances(cue.unit, FATAL, FATAL)
            cue.focus(cue.unit, 300)

    @on(hooks.SEALED)
    def break_dice(self, cue: Cue, moment: Moment) -> None:
        if heads := _whole_heads(cue):
            moment.amount += len(HEADS) - len(heads)

    def pattern(self, cue: Cue) -> None:
        if cue.phase == UNCONTROLLABLE:
            deal_row(cue, PERFORMANCE[next_step(cue, len(PERFORMANCE))], TENDONS)
            return
        row = [*(head.page for head in _whole_heads(cue)), HEADS[cue.memory["leader"]].solo]
        for slot in slots_with(deal_row(cue, row, TENDONS), BAWK):
            if band := other_allies(cue.unit):
                cue.aim(slot, cue.luck.choice(band))

    def scene_end(self, cue: Cue) -> None:
        if not cue.unit.alive:
            kill_allies(cue)
        elif cue.unit.staggered and cue.phase == THREE_HEADS:
            head = HEADS[cue.memory["leader"]]
            cue.memory[f"{head.name} is broken"] = 1
            cue.say(f"loses the head {head.name}", cue.unit)
            cue.recover(cue.unit)


class CockyCall(Script):
    """Aimed at an ally, it gives 2 Strength for the scene. Redirect it, and it gives none."""

    binds = (f"page {BAWK}",)
    sources = (TEXT,)

    @on(hooks.PAGE_READY)
    def rouse(self, cue: Cue, moment: Moment) -> None:
        if moment.target.team is cue.unit.team:
            give_status(moment, moment.target, STRENGTH, 2)


class Tagged(Script):
    """Winning a clash against a page puts a copy of it in hand, once for each page."""

    @on(hooks.CLASH_WIN)
    def pick_up_the_tune(self, cue: Cue, moment: Moment) -> None:
        card = opposing_page(moment)
        if card and cue.memory.get((self.name, card.index)) != cue.battle.scene:
            cue.memory[self.name, card.index] = cue.battle.scene
            cue.give(cue.unit, card)


class LoudNeigh(Script):
    """Whoever its first die hits is Tagged next scene, and copies the pages that it beats."""

    binds = (f"page {LOUD_NEIGH}",)
    passives = (Tagged,)
    dice_text = {1: ""}
    sources = (TEXT,)

    @on(hooks.ON_HIT, die=1)
    def tag(self, cue: Cue, moment: Moment) -> None:
        cue.grant(moment.target, Tagged, delay=1)


_FOR_SHOW: Final = (
    "The script on the dice of Trio and Explosive Tempo, which has no text, is only for show",
)


class ExplosiveTempo(Script):
    """Its die has no effect of its own."""

    binds = (f"page {TEMPO}",)
    keeps_text = True
    dice_text = {1: ""}
    sources = (TEXT,)
    guesses = _FOR_SHOW


class BremensTrio(Script):
    """Its dice have no effect of their own."""

    binds = (f"page {TRIO}",)
    keeps_text = True
    dice_text = {1: "", 2: "", 3: ""}
    sources = (TEXT,)
    guesses = _FOR_SHOW


# The "manually set target" of a mass attack is the one that it aims at.
REVIEW = Review(
    texts={f"page {CHORUS}": "[Combat Start] Apply 10 Fragile and 5 Paralysis next Scene"}
)
