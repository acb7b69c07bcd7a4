"""The Price of Silence (209002): twelve Remnants of Time must fall in twelve scenes."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.speed import slot_count
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import stagger_for_next_scene
from ruina_sim.scripts.common.dealing import remember_page, remembered_pages
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.resistances import resist_as
from ruina_sim.scripts.common.shares import ShareOfMaxHp
from ruina_sim.scripts.review import Review

CLOCK: Final = "9090201"
REMNANT: Final = "9090202"

DEMISE: Final = "990201"
PLAIN: Final = ("990202", "990203")

COUNTING: Final = "Twelve scenes"
STOPPED: Final = "The clock stops"
_TWELVE: Final = 12
_MOST_REMNANTS: Final = 4
_COPIED: Final = "copied"


class FlownTime(Status):
    is_for_clashes: ClassVar[bool] = True

    def before_roll(self, roll: Roll, stacks: int) -> None:
        if roll.play.is_one_sided != self.is_for_clashes:
            roll.add_power(3, self.name)


class OneSidedFlownTime(FlownTime):
    is_for_clashes = False


FLOWN: Final = (FlownTime("Flown Time in Clashes"), OneSidedFlownTime("Flown Time Unopposed"))


class PriceOfSilence(Leader):
    """The clock cannot be targeted. A Remnant of Time enters each scene. If four stand already, the
    weakest is replaced, and every librarian takes its HP as damage. Each Remnant has 3 more power,
    either in clashes or in one-sided attacks.

    Kill twelve within twelve scenes, and the clock is staggered and open to attack: killing it
    wins. Otherwise it uses a mass attack in the thirteenth, which takes a share of max HP.

    The game's limit of 30 seconds to plan is left out, and so is the page Silence, which trades HP
    for more time.
    """

    binds = (f"enemy {CLOCK}",)
    covers = ("902011", "902012", "902013", "902014", "902021")
    bench = (REMNANT,) * (_MOST_REMNANTS - 1)
    pages = (DEMISE,)
    statuses = FLOWN
    phases = (COUNTING, STOPPED)
    guesses = (
        "The clock's limit of 30 seconds is left out, and so is the page Silence: the librarians"
        " always plan in time, and never hold it",
        "A Remnant enters in scene 1 too, and one that is replaced does not count as defeated",
        "The clock can be attacked while staggered; after that or its mass attack,"
        " the count restarts",
    )

    def scene_start(self, cue: Cue) -> None:
        clock = cue.unit
        if clock.staggered:
            cue.begin_phase(STOPPED)
            cue.focus(clock, 400)
        else:
            cue.begin_phase(COUNTING)
            counts.add(clock, "scenes")
            cue.flag(clock, "untargetable")
        remnants = cue.find(REMNANT)
        if len(remnants) >= _MOST_REMNANTS:
            weakest = min(remnants, key=lambda unit: unit.hp)
            for librarian in cue.librarians:
                librarian.take_damage(weakest.hp, cue.source, clock)
            cue.leave(weakest)
        cue.enter(REMNANT)
        for remnant in cue.find(REMNANT):
            remnant.statuses.add(cue.luck.choice(list(FLOWN)), 1, cue.source)

    def pattern(self, cue: Cue) -> None:
        if counts.count(cue.unit, "scenes") > _TWELVE:
            cue.deal(cue.unit, [DEMISE])

    def scene_end(self, cue: Cue) -> None:
        clock = cue.unit
        if cue.phase == STOPPED or counts.count(clock, "scenes") > _TWELVE:
            counts.forget(clock, "scenes", "defeated")
        elif counts.count(clock, "defeated") >= _TWELVE:
            counts.drop(clock, "scenes")
            stagger_for_next_scene(cue, clock)

    @on(hooks.OTHER_DEATH)
    def count_the_fallen(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_guest:
            counts.add(cue.unit, "defeated")


class RemnantOfTime(Script):
    """It has one librarian's speed dice and resistances, and plays the pages that that one played
    in the scene before."""

    binds = (f"enemy {REMNANT}",)
    pages = PLAIN
    guesses = (
        "Each Remnant copies the librarian in its own place, and fills spare dice with plain pages",
    )

    def scene_start(self, cue: Cue) -> None:
        if model := _model(cue):
            cue.set_speed_dice(cue.unit, slot_count(model))
            resist_as(cue, cue.unit, model)

    def pattern(self, cue: Cue) -> None:
        remnant, model = cue.unit, _model(cue)
        for slot, original in zip(remnant.slots, model.slots if model else (), strict=False):
            if slot.speed and original.speed:
                slot.speed = original.speed
        plain = [cue.luck.choice(list(PLAIN)) for _ in remnant.slots]
        cue.deal(remnant, [*remembered_pages(remnant, _COPIED), *plain])

    @on(hooks.COMBAT_START)
    def watch(self, cue: Cue, moment: Moment) -> None:
        model = _model(cue)
        for slot in model.slots if model else ():
            if slot.card and not (slot.card.is_ego or slot.card.is_fleeting):
                remember_page(cue.unit, _COPIED, slot.card)


def _model(cue: Cue) -> Unit | None:
    remnants = [unit for unit in cue.unit.team.units if unit.is_called(REMNANT)]
    librarians = cue.librarians
    return librarians[remnants.index(cue.unit) % len(librarians)] if librarians else None


class InevitableDemise(ShareOfMaxHp):
    """Each hit takes twice its value, as a percentage of the target's max HP."""

    binds = (f"page {DEMISE}",)
    dice_text = {1: "", 2: "", 3: ""}


REVIEW = Review(whole=("stage 209002",))
