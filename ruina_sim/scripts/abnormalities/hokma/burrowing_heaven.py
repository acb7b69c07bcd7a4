"""The Burrowing Heaven (209001): its Thorns wake one by one, and must never be ignored."""

from typing import Final

from ruina_sim.effects.terms.statuses import FEEBLE
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import refill_light
from ruina_sim.scripts.common.deflects import deflected_by
from ruina_sim.scripts.common.lying_low import INACTIVE, lie_low
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

HEAVEN: Final = "9090101"
THORN: Final = "9090102"

OWN_HEAVEN: Final = "980104"

THORNS: Final = "A Thorn is awake"
ACTIVE: Final = "Heaven is active"
_GROWS_EVERY: Final = 3


class InYourSight(Script):
    """The base of a unit that takes twice the stagger damage from a block."""

    @on(hooks.CLASH_LOSE)
    def recoil(self, cue: Cue, moment: Moment) -> None:
        if again := deflected_by(moment.roll.opposing):
            cue.unit.take_stagger_damage(again, cue.source, moment.target)


class BurrowingHeaven(Leader, InYourSight):
    """The Thorns wake one after another. All here fight with counter dice, and take twice the
    stagger damage from blocks.

    While a Thorn is awake, fighting any other guest costs the other librarians 40% of their max HP:
    so kill each before the next wakes. Each page used on a Thorn gives its user more Feeble.

    Heaven can be attacked only while no Thorn is awake. It opens with a mass attack, and gives the
    librarians 10 Feeble each scene. After three such scenes a new Thorn grows, and then another
    every third scene. Killing Heaven wins.

    A stagger of any guest delays the next Thorn's waking, and one of Heaven its growing.
    """

    binds = (f"enemy {HEAVEN}",)
    covers = ("901011", "901012", "901013", "901014", "901021", "901022", "901023")
    pages = (OWN_HEAVEN,)
    statuses = (INACTIVE,)
    phases = (THORNS, ACTIVE)
    interval = Guess(3, "A Thorn wakes in scene 1, and another every {} scenes", least=1)
    dice = Guess(3, "The Burrowing Heaven has {} speed dice", least=1)
    guesses = (
        "Heaven sleeps again when a Thorn wakes, and a new Thorn is awake at once",
        "Heaven and the Thorns have their light filled, and their hands drawn up, each scene",
        "The battle is won when Heaven falls, whoever else stands",
    )
    puzzle = "Planners do not foresee the harm of fighting while two Thorns are awake"

    def scene_start(self, cue: Cue) -> None:
        heaven = cue.unit
        asleep = [thorn for thorn in cue.find(THORN) if not thorn.memory.get("awake")]
        is_held = any(guest.staggered for guest in cue.guests)
        if _is_growth_due(heaven) and cue.can_enter(THORN):
            _wake(cue, cue.enter(THORN))
        if asleep and not is_held and (counts.add(heaven, "dormant") - 1) % self.interval == 0:
            _wake(cue, asleep[0])
        cue.begin_phase(THORNS if _awake(cue) else ACTIVE)
        if cue.phase == THORNS:
            counts.drop(heaven, "active")
            lie_low(cue, heaven)
            return
        counts.add(heaven, "active")
        _arm(cue, self.dice)
        for librarian in cue.librarians:
            librarian.statuses.add(FEEBLE, 10, cue.source)

    def pattern(self, cue: Cue) -> None:
        if counts.count(cue.unit, "active") == 1:
            cue.deal(cue.unit, [OWN_HEAVEN], keep_hand=True)


def _is_growth_due(heaven: Unit) -> bool:
    """Count the scene that has passed. Once a Thorn has grown, those of sleep count too."""
    if not (counts.count(heaven, "active") or counts.count(heaven, "growth") >= _GROWS_EVERY):
        counts.drop(heaven, "growth")
        return False
    return not heaven.staggered and counts.add(heaven, "growth") % _GROWS_EVERY == 0


def _wake(cue: Cue, thorn: Unit) -> None:
    thorn.memory["awake"] = 1
    cue.say("wakes", thorn)


def _awake(cue: Cue) -> list[Unit]:
    return [thorn for thorn in cue.find(THORN) if thorn.memory.get("awake")]


def _arm(cue: Cue, dice: int) -> None:
    unit = cue.unit
    cue.set_speed_dice(unit, dice)
    refill_light(cue, unit)
    unit.piles.draw(dice - len(unit.hand), cue.source)


class HeavensThorn(InYourSight):
    """Awake, it punishes the librarians for fighting another, and enfeebles those who fight it."""

    binds = (f"enemy {THORN}",)
    dice = Guess(2, "A Thorn has {} speed dice", least=1)
    guesses = ("Each Thorn punishes looking away at most once a scene",)

    def scene_start(self, cue: Cue) -> None:
        counts.forget(cue.unit, "met", "has punished")
        if cue.memory.get("awake"):
            _arm(cue, self.dice)
        else:
            lie_low(cue, cue.unit)

    def scene_end(self, cue: Cue) -> None:
        for librarian in cue.librarians:
            if counts.count(cue.unit, "met", librarian.index):
                pages = counts.count(cue.unit, "pages", librarian.index)
                librarian.statuses.add(FEEBLE, pages, cue.source, Timing.NEXT_SCENE)

    @on(hooks.ONE_SIDED, hooks.CLASH_START)
    def be_engaged(self, cue: Cue, moment: Moment) -> None:
        librarian = moment.target
        counts.add(cue.unit, "met", librarian.index)
        counts.add(cue.unit, "pages", librarian.index)
        for thorn in _awake(cue):
            if thorn is not cue.unit and counts.add(thorn, "has punished") == 1:
                for other in other_allies(librarian):
                    other.take_damage(other.max_hp * 2 // 5, "Don't Look Away", thorn)


REVIEW = Review(
    whole=("stage 209001",),
    visual=("script hokmaArea", "page 980111", "page 980112", "page 980113"),
    texts={f"page {OWN_HEAVEN} die 1": "[On Hit] Inflict 3 Fragile this Scene"},
)
