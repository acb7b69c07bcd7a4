"""The Road Home and Scaredy Cat (207003): if she ever reaches Home, the battle is lost."""

from typing import Final

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import aim_in_turn, aim_loose_pages
from ruina_sim.scripts.common.bars import stagger_for_next_scene
from ruina_sim.scripts.common.dealing import slots_with
from ruina_sim.scripts.common.lying_low import INACTIVE, lie_low
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bearers, bears
from ruina_sim.scripts.common.suggestions import suggest
from ruina_sim.scripts.review import Review

HOME: Final = "9070301"
ROAD: Final = "9070302"
CAT: Final = "9070303"

TOGETHER: Final = "970321"
GO_HOME: Final = "970322"
WICKED_WIZARD: Final = "970323"
ALERTNESS: Final = "970334"
NERVOUS: Final = "970335"

JOURNEY: Final = "The road home"
COWARD: Final = "The cat alone"
BRICK_ROAD: Final = Status("Yellow Brick Road", cap=1)
# The steps of her cycle.
PAVES: Final = 0
RUNS: Final = 1
CURSES: Final = 2
_DICE: Final = 3


class TheRoadHome(Script):
    """She puts two librarians on the Yellow Brick Road. Next scene she attacks each of them and
    then Home, and none of it can be redirected. If she hits either, she goes on to hit Home, and
    the battle is lost. So both must stop her in a clash.

    After two such failures she uses a mass attack. If nobody is hit, she is staggered. Then she
    begins again. Kill her, and then the Cat, to win.
    """

    binds = (f"enemy {ROAD}",)
    covers = ("703011", "703021", "703022", "703023")
    deckless = (HOME,)
    pages = (TOGETHER, GO_HOME, WICKED_WIZARD)
    statuses = (BRICK_ROAD,)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Her first mass attack strikes only the two that it marks, who are chosen at random",
        "A stagger sends her back to marking librarians, and Home cannot be attacked by them",
    )
    puzzle = "Planners meet her with their strongest first die, but do not save a page for it"

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, _DICE)
        cue.focus(cue.unit, 200)
        if cue.unit.staggered:
            cue.memory["step"] = PAVES

    def pattern(self, cue: Cue) -> None:
        road, step = cue.unit, cue.memory.get("step", PAVES)
        counts.forget(road, "chosen")
        if step == PAVES:
            for librarian in cue.luck.sample(road.targets, 2):
                counts.add(road, "chosen", librarian.index)
            cue.deal(road, [TOGETHER], keep_hand=True)
        elif step == CURSES:
            cue.deal(road, [WICKED_WIZARD], keep_hand=True)
        else:
            stops = bearers(road.targets, BRICK_ROAD) + cue.find(HOME)
            slots = cue.deal(road, [GO_HOME] * len(stops), keep_hand=True)
            aim_in_turn(cue, slots, stops)

    def guests_planned(self, cue: Cue) -> None:
        for slot in slots_with(cue.unit.slots, GO_HOME):
            target = slot.target
            if target and not target.owner.is_guest:
                suggest(cue, target.owner, _surest, [slot], clashing=True)

    def scene_end(self, cue: Cue) -> None:
        road, memory = cue.unit, cue.memory
        step, has_hit = memory.get("step", PAVES), memory.pop("has hit", 0)
        memory["step"] = RUNS if memory.pop("paved", 0) else PAVES
        if memory.pop("turned back", 0) and counts.add(road, "failures") % 2 == 0:
            memory["step"] = CURSES
        if step == CURSES and not has_hit:
            stagger_for_next_scene(cue, road)


def _surest(cards: list[Card]) -> Card | None:
    armed = [card for card in cards if card.dice]
    return max(armed, key=lambda card: (card.dice[0].min, card.dice[0].max), default=None)


class RoadsPaving(Script):
    """It attacks two librarians, who are on the Yellow Brick Road next scene."""

    binds = (f"page {TOGETHER}",)
    statuses = (BRICK_ROAD,)

    @on(hooks.REACHES)
    def single_out(self, cue: Cue, moment: Moment) -> None:
        moment.amount = counts.count(cue.unit, "chosen", moment.target.index)

    @on(hooks.ON_USE)
    def pave(self, cue: Cue, moment: Moment) -> None:
        cue.memory["paved"] = 1
        for librarian in cue.unit.enemies:
            if counts.count(cue.unit, "chosen", librarian.index):
                librarian.statuses.add(BRICK_ROAD, 1, cue.source, Timing.NEXT_SCENE)


class RoadsRun(Script):
    """It staggers a librarian. At Home it is called off, unless another copy has hit."""

    binds = (f"page {GO_HOME}",)
    dice_text = {1: ""}

    @on(hooks.REDIRECTABLE)
    def keep_to_the_road(self, cue: Cue, moment: Moment) -> None:
        moment.amount = 0

    @on(hooks.ON_USE)
    def turn_back(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(HOME) and not cue.memory.get("has hit"):
            moment.play.discard_dice()
            cue.memory["turned back"] = 1
            cue.say("is kept from Home", cue.unit)

    @on(hooks.ON_HIT)
    def arrive(self, cue: Cue, moment: Moment) -> None:
        cue.memory["has hit"] = 1
        if moment.target.is_called(HOME):
            cue.end_act(won=False)
        else:
            cue.stagger(moment.target)


class RoadsCurse(Script):
    """If it hits nobody, she is staggered next scene."""

    binds = (f"page {WICKED_WIZARD}",)
    dice_text = {1: ""}

    @on(hooks.ON_HIT)
    def land(self, cue: Cue, moment: Moment) -> None:
        cue.memory["has hit"] = 1


class DistantHome(Script):
    """It does nothing, and goes when she does."""

    binds = (f"enemy {HOME}",)
    statuses = (INACTIVE,)

    def scene_start(self, cue: Cue) -> None:
        lie_low(cue, cue.unit)

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive and not cue.find(ROAD):
            cue.leave(cue.unit)


class ScaredyCat(Script):
    """The Cat is immune while she lives. It goes for the librarians on the Road, with 5 more power,
    and each hit on her gives it 1 Strength. Without her it cowers, with little HP and Fatal
    resistances."""

    binds = (f"enemy {CAT}",)
    covers = ("703031", "703032")
    pages = (ALERTNESS, NERVOUS)
    phases = (JOURNEY, COWARD)
    dice = Guess(2, "Scaredy Cat has {} speed dice while it is brave, and then one", least=1)
    coward_hp = Guess(20, "Alone, Scaredy Cat has {} max HP", least=1)
    guesses = (
        "The Cat has 2 Strength and plays Alertness while she is staggered; its last"
        " die has no effect",
        "The Cat's Strength for hits on her comes next scene, and it rolls its key page's speed",
    )

    def scene_start(self, cue: Cue) -> None:
        cat = cue.unit
        cue.begin_phase(JOURNEY if cue.find(ROAD) else COWARD)
        if cue.phase == JOURNEY:
            cue.set_speed_dice(cat, self.dice)
            cue.focus(cat, 1)
            return
        cue.set_resistances(cat, FATAL, FATAL)
        if cat.max_hp > self.coward_hp:
            cue.set_hp(cat, cat.hp, self.coward_hp)

    def pattern(self, cue: Cue) -> None:
        if cue.phase == COWARD:
            cue.deal(cue.unit, [NERVOUS])
        elif any(road.staggered for road in cue.find(ROAD)):
            cue.unit.statuses.add(STRENGTH, 2, cue.source)
            cue.deal(cue.unit, [ALERTNESS], keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, bearers(cue.unit.targets, BRICK_ROAD))

    @on(hooks.BEFORE_ROLL)
    def pounce(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, BRICK_ROAD):
            moment.roll.add_power(5, cue.source)

    @on(hooks.ALLY_HIT)
    def bristle(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(ROAD) and moment.target.alive:
            cue.unit.statuses.add(STRENGTH, 1, cue.source, Timing.NEXT_SCENE)


REVIEW = Review(whole=("stage 207003",), texts={f"page {ALERTNESS} die 4": ""})
