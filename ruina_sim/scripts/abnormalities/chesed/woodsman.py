"""Warm-hearted Woodsman (207002): he hunts the librarian with the most light."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import refill_light, stagger_for_next_scene
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.stacks import Lasting
from ruina_sim.scripts.common.units import with_most
from ruina_sim.scripts.review import Review

WOODSMAN: Final = "9070201"
TREE: Final = "9070202"

EMPTY_CHEST: Final = "902101"
RINGING: Final = "902103"
PULSE: Final = "902104"
PLEA: Final = "902105"
LUMBER: Final = "902106"

_DICE: Final = 3


class WoodsmansHeart(Lasting):
    def before_roll(self, roll: Roll, stacks: int) -> None:
        roll.add_max(stacks, self.name)


HEART: Final = WoodsmansHeart("Warm Heart")


def hearts(unit: Unit) -> int:
    return unit.statuses.count(HEART)


class WarmHeartedWoodsman(Leader):
    """The Woodsman has three dice, and starts with Warm Hearts, which raise his highest rolls.
    While he has any, the librarians' light is filled each scene. He goes for the one with the most,
    and his dice gain the light that their target has left as power: so spend it.

    Beat the marked dice of his pages to take his Hearts. With none he is staggered, and then fells
    a Tree. Any kill heals him by a fifth, and gives him 3 Hearts. Killing him wins.
    """

    binds = (f"enemy {WOODSMAN}",)
    covers = ("702011", "702012", "702013", "702014", "702015", "702021")
    pages = (EMPTY_CHEST, LUMBER)
    statuses = (HEART,)
    first_hearts = Guess(2, "The Woodsman starts with {} Warm Hearts")
    lumber = Guess(3, "The Woodsman plays Lumber every {} scenes", least=1)
    guesses = (
        "Losing his last Heart staggers the Woodsman once, and he fells a Tree in the scene after",
        "With no Heart and no Tree, he plays Empty Chest and Lumber",
        "The battle is won when the Woodsman falls, whoever else stands",
    )

    def act_start(self, cue: Cue) -> None:
        cue.unit.statuses.add(HEART, self.first_hearts, cue.source)

    def scene_start(self, cue: Cue) -> None:
        woodsman = cue.unit
        cue.set_speed_dice(woodsman, _DICE)
        cue.focus(woodsman, 150)
        if not (hearts(woodsman) or woodsman.staggered) and (trees := cue.find(TREE)):
            cue.kill(trees[0])
            _take_a_heart(cue)
        if hearts(woodsman):
            for librarian in cue.librarians:
                refill_light(cue, librarian)

    def pattern(self, cue: Cue) -> None:
        woodsman = cue.unit
        if not hearts(woodsman):
            cue.deal(woodsman, [LUMBER] + [EMPTY_CHEST] * len(woodsman.slots), keep_hand=True)
        elif cue.scene % self.lumber == 0:
            cue.deal(woodsman, [LUMBER], keep_hand=True)
        if woodsman.targets:
            brightest = with_most(woodsman.targets, lambda unit: unit.light)
            cue.aim(woodsman, cue.luck.choice(brightest))

    def scene_end(self, cue: Cue) -> None:
        woodsman, change = cue.unit, counts.drop(cue.unit, "hearts")
        if change and woodsman.alive:
            had = hearts(woodsman)
            woodsman.statuses.set(HEART, had + change, cue.source)
            if had and not hearts(woodsman):
                stagger_for_next_scene(cue, woodsman)

    @on(hooks.BEFORE_ROLL)
    def covet(self, cue: Cue, moment: Moment) -> None:
        if not moment.play.is_pool:
            moment.roll.add_power(moment.target.light, cue.source)

    @on(hooks.ON_KILL)
    def take_a_heart(self, cue: Cue, moment: Moment) -> None:
        _take_a_heart(cue)


def _take_a_heart(cue: Cue) -> None:
    cue.unit.recover_hp(cue.unit.max_hp // 5, cue.source)
    cue.unit.statuses.add(HEART, 3, cue.source)


class LosesAHeart(Script):
    """If its attack loses a clash, the Woodsman loses a Warm Heart next scene."""

    binds = (f"page {RINGING}", f"page {PULSE}")

    @on(hooks.CLASH_LOSE)
    def falter(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack:
            counts.add(cue.unit, "hearts", amount=-1)


class GainsAHeart(Script):
    """If it hits, the Woodsman gains a Warm Heart next scene."""

    binds = (f"page {PLEA}",)

    @on(hooks.ON_HIT)
    def warm(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "hearts")


class WoodsmansEmptyChest(Script):
    """It kills a librarian that is staggered by a clash with it."""

    binds = (f"page {EMPTY_CHEST}",)

    @on(hooks.CLASH_WIN)
    def tear_out(self, cue: Cue, moment: Moment) -> None:
        if moment.target.staggered:
            cue.kill(moment.target)
            _take_a_heart(cue)


REVIEW = Review(
    whole=("stage 207002",),
    texts={"script lumberjack_lose_heart": "", "script lumberjack_gain_heart_hit": ""},
)
