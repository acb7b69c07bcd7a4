"""Queen Bee (201004): Spores, and workers that turn on her in the end."""

from typing import Final

from ruina_sim.effects.terms.statuses import (
    ENDURANCE,
    HASTE,
    STRENGTH,
)
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.minions import TakesAlliesAlong, spawn
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bears
from ruina_sim.scripts.review import Review

QUEEN: Final = "9010401"
WORKER: Final = "9010402"
AGGRESSION: Final = "902002"
LOYALTY: Final = "902003"
EMBRACE_OF_DEATH: Final = "902008"
BOOSTS: Final = {AGGRESSION: (STRENGTH, HASTE), LOYALTY: (ENDURANCE,)}

GUARDED: Final = "The workers guard the Queen Bee"
BETRAYED: Final = "The workers turn on the Queen Bee"
SPEED_DICE: Final = 2
BOOST_EVERY: Final = 3
FEW_WORKERS: Final = 2


class Spores(Lasting):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.take_damage(stacks, self.name)
        if unit.alive:
            unit.statuses.set(self, stacks // 2, self.name)

    def after_die(self, roll: Roll, stacks: int) -> None:
        if roll.die.is_attack:
            roll.unit.take_damage(stacks, self.name)


SPORES: Final = Spores("Spores", immediate=True, ailment=True)


class QueenBee(TakesAlliesAlong):
    """Spores hurt as a scene starts, and then halve, and hurt with each attack die rolled. All the
    librarians get 1 after a scene in which she was hit, and 2 while she has two workers or fewer.
    One who dies with Spores hatches a worker.

    Every third scene she boosts her workers: unless you stagger her, they have 5 Strength, Haste
    and Endurance in the next. They go for whoever hit her last, and at a fifth of her HP for her.
    """

    binds = ("passive 104011",)  # Spores
    covers = ("104012", "104013", "104014")
    bench = (WORKER,)
    pages = tuple(BOOSTS)
    statuses = (SPORES,)
    phases = (GUARDED, BETRAYED)
    sources = (*TEXT_AND_CLASSES, "libraryofruina.wiki.gg: Queen Bee")
    guesses = (
        "Queen Bee plays both of her boosts in one scene, with Fatal stagger resistances.",
        "The Spores that Queen Bee spreads as a scene starts do not also hurt at that start.",
        "The Worker Bees die with their queen.",
    )

    def scene_start(self, cue: Cue) -> None:
        queen, workers = cue.unit, cue.find(WORKER)
        cue.begin_phase(BETRAYED if _is_failing(queen) else GUARDED)
        cue.set_speed_dice(queen, SPEED_DICE)
        cue.focus(queen, 150)
        cue.shared["foe"] = cue.memory.pop("hit by", -1)
        spores = cue.memory.pop("was hit", 0) + (2 if len(workers) <= FEW_WORKERS else 0)
        for librarian in cue.librarians:
            librarian.statuses.add(SPORES, spores, cue.source)
        for page, statuses in BOOSTS.items():
            if counts.drop(queen, "boost", page) and not queen.staggered:
                for worker in workers:
                    for status in statuses:
                        worker.statuses.add(status, 5, cue.source)
        if cue.scene % BOOST_EVERY == 0:
            cue.set_resistances(queen, stagger=FATAL)

    def pattern(self, cue: Cue) -> None:
        if cue.scene % BOOST_EVERY == 0:
            cue.deal(cue.unit, self.pages, keep_hand=True)

    @on(hooks.HIT_TAKEN)
    def note_attacker(self, cue: Cue, moment: Moment) -> None:
        cue.memory["was hit"] = 1
        if not moment.target.is_guest:
            cue.memory["hit by"] = moment.target.index

    @on(hooks.OTHER_DEATH)
    def incubate(self, cue: Cue, moment: Moment) -> None:
        if not moment.target.is_guest and bears(moment.target, SPORES):
            counts.add(cue.unit, "larvae")

    def scene_end(self, cue: Cue) -> None:
        for _ in range(counts.drop(cue.unit, "larvae") if cue.unit.alive else 0):
            spawn(cue, WORKER)


def _is_failing(queen: Unit) -> bool:
    return is_down_to(queen, 20)


class WorkerBee(Script):
    """It goes for whoever last hit the Queen Bee in the scene before, or else at random. Once she
    is at a fifth of her HP, it goes for her with Embrace of Death."""

    binds = ("passive 104021", "passive 104022")  # Loyalty, Balling Embrace of Death
    pages = (EMBRACE_OF_DEATH,)
    sources = TEXT_AND_CLASSES

    def pattern(self, cue: Cue) -> None:
        for queen in filter(_is_failing, cue.find(QUEEN)):
            cue.deal(cue.unit, self.pages, keep_hand=True)
            cue.aim(cue.unit, queen)
            cue.focus(cue.unit, 0)

    def guests_planned(self, cue: Cue) -> None:
        if not any(map(_is_failing, cue.find(QUEEN))):
            go_for(cue, [unit for unit in cue.librarians if unit.index == cue.shared.get("foe")])


class PheromonePage(Script):
    """Unless its user is staggered first, it boosts the Worker Bees in the next scene."""

    binds = tuple(f"page {id}" for id in BOOSTS)
    statuses = (SPORES,)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def release(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "boost", moment.card.page.id)


class SporePage(Script):
    """It inflicts Spores, or feeds on them."""

    binds = ("page 902005", "page 902006", "page 902007")
    statuses = (SPORES,)
    keeps_text = True
    sources = TEXT_AND_CLASSES


class ProcureNutrients(Script):
    """Its hit heals the Queen Bee by 10 HP."""

    binds = ("page 902004",)
    dice_text = {1: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=1)
    def feed(self, cue: Cue, moment: Moment) -> None:
        for queen in cue.find(QUEEN):
            queen.recover_hp(10, cue.source)


# The two scripts' classes are empty, and the passive has none.
REVIEW = Review(
    visual=("passive 104015", "script queenbee_paralyze", "script queenbee_worker_betray"),
    whole=("stage 201004",),
)
