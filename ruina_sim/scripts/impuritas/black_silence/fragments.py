"""The fifth phase: four Images of the Bygones, and Roland's last stand."""

from typing import Final

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.emotion import EXTRA_SLOT_LEVEL
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.minions import spawn
from ruina_sim.scripts.common.resistances import INEFFECTIVE
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.floor_pages.keter.pinocchio import LearnCombatPage, LiesPage
from ruina_sim.scripts.impuritas.black_silence.cast import IMAGES

RAGE: Final = "702310"
SORROW: Final = "702311"
VOID: Final = "702312"
SCREAM: Final = "702314"
CONFLICT: Final = "702315"
AGONY: Final = "702316"
LEARN: Final = "702321"
CYCLE: Final = (
    (SCREAM, RAGE, SORROW, CONFLICT, AGONY),
    (RAGE, SORROW, VOID, CONFLICT, AGONY),
    (RAGE, SORROW, VOID, CONFLICT, AGONY),
)
READY_TO_ACT: Final = Status("Ready to Act", immediate=True, immobilizes=True)


class ScatteredRoland(Script):
    """Four Images of the Bygones appear, while Roland waits out of reach and unhurt by ailments.

    He then sheds them and returns with Scream, a mass attack, which comes every third scene.
    """

    binds = ()
    bench = IMAGES
    pages = (RAGE, SORROW, VOID, SCREAM, CONFLICT, AGONY)
    statuses = (READY_TO_ACT,)
    sources = TEXT_AND_CLASSES
    guesses = ("The order of Roland's pages in the last phase, in which he has no Scars",)
    wait = Guess(3, "Roland waits for {} scenes as the last phase begins")

    def scene_start(self, cue: Cue) -> None:
        roland = cue.unit
        scenes = counts.bump(cue.memory, "last scenes")
        for image in IMAGES if scenes == 1 else ():
            spawn(cue, image)
        if scenes <= self.wait:
            roland.statuses.set(READY_TO_ACT, self.wait - scenes + 1, cue.source)
            cue.flag(roland, "untargetable")
        elif scenes == self.wait + 1:
            cue.cure(roland)

    def pattern(self, cue: Cue) -> None:
        step = (cue.memory["last scenes"] - self.wait - 1) % len(CYCLE)
        cue.deal(cue.unit, CYCLE[step])

    @on(hooks.HP_LOSS)
    def stay_unhurt(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, READY_TO_ACT):
            moment.amount = 0


class _Image(Script):
    sources = TEXT_AND_CLASSES
    guesses = ("An Image of the Bygones plays its pages in a random order",)

    def pattern(self, cue: Cue) -> None:
        pages = shuffled(cue.luck, self.pages)
        cue.deal(cue.unit, pages * len(cue.unit.slots))


class BygoneImage(Script):
    """It has one more speed die, but none from emotion."""

    binds = ("passive 170330",)
    covers = ("170335",)  # Shimmering
    sources = TEXT_AND_CLASSES

    @on(hooks.SLOTS)
    def count_dice(self, cue: Cue, moment: Moment) -> None:
        moment.amount += cue.unit.emotion.level < EXTRA_SLOT_LEVEL


class PulsingImage(_Image):
    """It has one speed die less. Each hit gives all its side 1 Strength in the next scene.

    A scene in which it deals no damage costs it 15 stagger resist.
    """

    binds = ("passive 170331",)
    pages = ("702302", "702305", "702309")

    @on(hooks.SLOTS)
    def count_dice(self, cue: Cue, moment: Moment) -> None:
        moment.amount -= 1

    @on(hooks.ON_HIT)
    def pulse(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            cue.memory["pulse"] = 1
        for ally in cue.unit.allies:
            ally.statuses.add(STRENGTH, 1, cue.source, Timing.NEXT_SCENE)

    @on(hooks.SCENE_END)
    def falter(self, cue: Cue, moment: Moment) -> None:
        if not cue.memory.pop("pulse", 0):
            cue.unit.take_stagger_damage(15, cue.source)


def _scale_hp(cue: Cue, percent: int) -> None:
    image = cue.unit
    if image.max_hp == image.key_page.hp:
        cue.set_hp(image, image.hp * percent // 100, image.max_hp * percent // 100)


class AspiringImage(_Image):
    """It has 15% more HP, and 1-2 more speed."""

    binds = ("passive 170332",)
    pages = ("702301", "702303", "702308")

    def act_start(self, cue: Cue) -> None:
        _scale_hp(cue, 115)

    @on(hooks.SPEED)
    def hasten(self, cue: Cue, moment: Moment) -> None:
        moment.amount += cue.luck.between(1, 2)


class FerventImage(_Image):
    """It has half its HP and is hard to stagger. It is strong for three scenes, and then dies."""

    binds = ("passive 170333",)
    pages = ("702304", "702306", "702307")
    text = "[Scene Start] Gain 2 Strength, 2 Endurance, 3 Haste, and 4 Protection"

    def act_start(self, cue: Cue) -> None:
        _scale_hp(cue, 50)

    def scene_start(self, cue: Cue) -> None:
        cue.set_resistances(cue.unit, stagger=INEFFECTIVE)

    def scene_end(self, cue: Cue) -> None:
        counts.bump(cue.memory, "beats")
        if cue.memory["beats"] >= 3:
            cue.kill(cue.unit)


class LearningImage(_Image):
    """It plays only Learn. Whoever it hits has random costs on its cheap pages next scene."""

    binds = ("passive 170334",)
    pages = (LEARN,)
    passives = (LiesPage,)
    guesses = ("A cost that an Image's Lies have changed stays so until the page is used",)

    @on(hooks.ON_HIT)
    def lie(self, cue: Cue, moment: Moment) -> None:
        cue.grant(moment.target, LiesPage, delay=1)


class ImagesLearn(LearnCombatPage):
    """In a clash it plays copies of the opponent's dice in place of its own."""

    binds = (f"page {LEARN}",)
