"""The Funeral of the Dead Butterflies (202004): sealed dice bring a stagger, and that death."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.minions import TakesAlliesAlong
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bearers, bears
from ruina_sim.scripts.common.units import weakest
from ruina_sim.scripts.review import Review

GUIDING_HAND: Final = "902202"
INTO_COMFORT: Final = "902203"
LAMENT: Final = "902204"

# The game's constant is the whole number of dice: Beak's is 5, and so says his text.
SPEED_DICE: Final = 2


class ButterflySeal(Status):
    def sealed_slots(self, stacks: int) -> int:
        return stacks


SEAL: Final = ButterflySeal("Butterfly Seal", ailment=True)


class FuneralOfTheDeadButterflies(TakesAlliesAlong):
    """Its shots seal a speed die until the next scene ends, and anyone whose dice are all sealed
    is staggered. A sealing die that loses a clash seals one of its own two.

    If a librarian is staggered as a scene starts, it plays Lament, a mass attack that kills the
    staggered. It goes for the sealed librarian with least HP. The butterflies fall with it.
    """

    binds = ("passive 204011",)  # Hand of Salvation
    covers = ("204012", "204013")
    pages = (LAMENT,)
    statuses = (SEAL,)
    sources = TEXT_AND_CLASSES
    extra_pages = Guess(2, "The Funeral draws {} extra pages each scene")
    extra_light = Guess(2, "The Funeral regains {} extra light each scene")

    def scene_start(self, cue: Cue) -> None:
        funeral = cue.unit
        cue.set_speed_dice(funeral, SPEED_DICE)
        cue.focus(funeral, 150)
        funeral.piles.draw(self.extra_pages, cue.source)
        funeral.gain_light(self.extra_light, cue.source)

    def pattern(self, cue: Cue) -> None:
        if any(librarian.staggered for librarian in cue.librarians):
            cue.deal(cue.unit, self.pages, keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        targets = cue.unit.targets
        go_for(cue, weakest(bearers(targets, SEAL) or targets))


class KaleidoscopeOfButterflies(Script):
    """It goes for the librarian with least HP."""

    binds = ("passive 204021",)  # Futile Fluttering
    sources = TEXT_AND_CLASSES

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, weakest(cue.unit.targets))


class IntoComfort(Script):
    """Its first die seals a speed die: the target's if it hits, and its user's if it loses."""

    binds = (f"page {INTO_COMFORT}",)
    dice_text = {1: ""}
    statuses = (SEAL,)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, hooks.CLASH_LOSE, die=1)
    def seal(self, cue: Cue, moment: Moment) -> None:
        unit = moment.target if moment.hook is hooks.ON_HIT else cue.unit
        for timing in (Timing.NOW, Timing.NEXT_SCENE):
            unit.statuses.add(SEAL, 1, cue.source, timing)
        if unit.statuses.count(SEAL) >= len(unit.slots):
            cue.stagger(unit)


class GuidingHand(IntoComfort):
    """Its first die seals as Into Comfort does. The others deal 4 more to a sealed target."""

    binds = (f"page {GUIDING_HAND}",)
    dice_text = {1: "", 2: "", 3: ""}

    @on(hooks.BEFORE_HIT, die=2)
    @on(hooks.BEFORE_HIT, die=3)
    def press(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, SEAL):
            moment.hit.add_damage(4, cue.source)


class Lament(Script):
    """It takes all the HP of those whom it finds staggered."""

    binds = (f"page {LAMENT}",)
    dice_text = {1: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=1)
    def lay_to_rest(self, cue: Cue, moment: Moment) -> None:
        hit = moment.hit
        if hit.met_staggered:
            hit.victim.take_damage(hit.victim.hp, cue.source, cue.unit)


REVIEW = Review(visual=("script butterfly_for_effect",), whole=("stage 202004",))
