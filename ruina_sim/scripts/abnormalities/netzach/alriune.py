"""Alriune (204004): only the librarian with the wreath can hurt her, and a stagger is death."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.minions import TakesAlliesAlong, spawn
from ruina_sim.scripts.common.resistances import STAGGER_EXPOSED
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Aroma, Lasting, bearers, bears
from ruina_sim.scripts.common.suggestions import strongest_attack, suggest
from ruina_sim.scripts.review import Review

DOLLS: Final = ("9040402", "9040403")
WINTERS_INCEPTION: Final = "902604"
MAGNIFICENT_END: Final = "902605"

SPEED_DICE: Final = 2
PETALS_TO_BLOOM: Final = 3
TEARS: Final = 40


AROMA: Final = Aroma("Aroma", ailment=True)
WREATH: Final = Lasting("Laurel Wreath", cap=1)
PETALS: Final = Lasting("Petal", cap=PETALS_TO_BLOOM)


class ReturnsToTheEarth(Script):
    """A stagger kills it."""

    binds = ("passive 404021",)  # To the Earth Whence I Come…
    sources = TEXT_AND_CLASSES

    @on(hooks.STAGGERED)
    def crumble(self, cue: Cue, moment: Moment) -> None:
        cue.memory["returned to the earth"] = 1
        cue.kill(cue.unit)


class Alriune(TakesAlliesAlong):
    """Only the librarian with the Laurel Wreath can hurt her. She and her dolls deal only stagger
    damage, but a librarian who is staggered dies, and rises as another doll. Dolls die of a stagger
    too.

    From scene 2 she grows a petal each scene, and the third brings her mass attack. Stagger her,
    and she loses her petals and 40 HP, and the librarians regain half their stagger resist.
    """

    binds: ClassVar[tuple[str, ...]] = ("passive 404011",)  # Breathless Atonement
    covers: ClassVar[tuple[str, ...]] = ("404013", "404014")
    bench: ClassVar[tuple[str, ...]] = DOLLS
    pages: ClassVar[tuple[str, ...]] = (WINTERS_INCEPTION, MAGNIFICENT_END)
    passives = (ReturnsToTheEarth,)
    statuses = (WREATH, PETALS)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Alriune plays Winter's Inception whenever nobody has the Laurel Wreath. It goes to the "
        "librarian who meets that page, and stays.",
        "Alriune goes for the librarian with the wreath, and her dolls for the others. They die "
        "with her.",
        "Alriune is never slowed, loses no speed die, and has no idle doll. The game's code can do "
        "all three, but no source says when, so the real battle may be easier.",
    )
    extra_pages = Guess(2, "Alriune draws {} extra pages each scene")
    puzzle = "Planners do not choose who gets Alriune's wreath, nor guard stagger resist with care."

    def act_start(self, cue: Cue) -> None:
        for librarian in cue.librarians:
            grant_once(cue, librarian, ReturnsToTheEarth, None)

    def scene_start(self, cue: Cue) -> None:
        alriune = cue.unit
        cue.set_speed_dice(alriune, SPEED_DICE)
        alriune.piles.draw(self.extra_pages, cue.source)
        cue.focus(alriune, 200 if bearers(cue.librarians, WREATH) else 0)
        if cue.memory.pop("weeps", 0):
            alriune.statuses.set(PETALS, 0, cue.source)
            for librarian in cue.librarians:
                librarian.recover_stagger(librarian.max_stagger // 2, cue.source)
            alriune.take_damage(TEARS, cue.source)
        elif cue.memory.get("has begun"):
            alriune.statuses.add(PETALS, 1, cue.source)
        cue.memory["has begun"] = 1

    def pattern(self, cue: Cue) -> None:
        alriune, (crowning, blooming) = cue.unit, self.pages
        if alriune.statuses.count(PETALS) == PETALS_TO_BLOOM:
            alriune.statuses.set(PETALS, 0, cue.source)
            cue.deal(alriune, [blooming], keep_hand=True)
        if not bearers(cue.librarians, WREATH):
            cue.deal(alriune, [crowning], keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, bearers(cue.unit.targets, WREATH))
        for bearer in bearers(cue.librarians, WREATH):
            suggest(cue, bearer, strongest_attack, cue.unit.slots, times=len(bearer.slots))

    @on(hooks.BEFORE_HIT_TAKEN)
    def shrug_off(self, cue: Cue, moment: Moment) -> None:
        if not bears(moment.target, WREATH):
            moment.hit.reduce_damage(100, cue.source)
            moment.hit.reduce_stagger_damage(100, cue.source)

    @on(hooks.STAGGERED)
    def well_up(self, cue: Cue, moment: Moment) -> None:
        cue.memory["weeps"] = 1

    def scene_end(self, cue: Cue) -> None:
        for librarian in cue.unit.battle.librarians.units:
            if librarian.memory.pop("returned to the earth", 0) and cue.unit.alive:
                spawn(cue, cue.luck.choice(list(self.bench)))


class BlossomingFragrance(Script):
    """Its hits take no HP."""

    binds = ("passive 404012", "passive 404022")
    sources = TEXT_AND_CLASSES

    def guests_planned(self, cue: Cue) -> None:
        if cue.unit in cue.find(*DOLLS):
            go_for(cue, [unit for unit in cue.unit.targets if not bears(unit, WREATH)])

    @on(hooks.BEFORE_HIT)
    def numb(self, cue: Cue, moment: Moment) -> None:
        moment.hit.reduce_damage(100, cue.source)


class WintersInception(Script):
    """Its target has the Laurel Wreath from the next scene."""

    binds = (f"page {WINTERS_INCEPTION}",)
    statuses = (WREATH,)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def crown(self, cue: Cue, moment: Moment) -> None:
        moment.target.statuses.add(WREATH, 1, cue.source, Timing.NEXT_SCENE)


class MagnificentEnd(Script):
    """A plain mass attack."""

    binds = (f"page {MAGNIFICENT_END}",)
    dice_text = {1: "", 2: "", 3: ""}
    sources = TEXT_AND_CLASSES
    guesses = ("The dice of Magnificent End have code with no text, taken to be only visual.",)


class AromaPage(Script):
    """It inflicts Aroma, which deals stagger damage as a scene starts and then halves."""

    binds = ("page 902601", "page 902611")
    statuses = (AROMA,)
    keeps_text = True
    sources = TEXT_AND_CLASSES


class CrackInTheHeart(Script):
    """Its hit makes the target's stagger resistances Fatal for the next scene."""

    binds = ("page 902612",)
    dice_text = {2: ""}
    statuses = (STAGGER_EXPOSED,)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=2)
    def crack(self, cue: Cue, moment: Moment) -> None:
        moment.target.statuses.add(STAGGER_EXPOSED, 1, cue.source, Timing.NEXT_SCENE)


REVIEW = Review(whole=("stage 204004",))
