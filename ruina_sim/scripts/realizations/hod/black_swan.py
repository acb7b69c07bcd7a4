"""Black Swan, the last form of Hod's realization, and her six brothers."""

from typing import Final

from ruina_sim.effects.terms.statuses import (
    STRENGTH,
)
from ruina_sim.engine import hooks, table
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.minions import spawn
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting

ANGELA: Final = "9030551"
BROTHERS: Final = ("9030552", "9030553", "9030554", "9030555", "9030556", "9030557")
FIRST, SECOND, THIRD, FOURTH, FIFTH, SIXTH = BROTHERS
PARASOL: Final = "9903514"
NAUSEATING_REALITY: Final = "9903515"
SHRIEK: Final = "9903516"

BROTHERS_FOR_A_SHRIEK: Final = 4
SECOND_BROTHERS_SPEED: Final = 3
DISAPPEARED_FAMILY: Final = Lasting("Disappeared Family")


class BlackSwan(Script):
    """She starts with two brothers, and from her second scene calls another each scene, up to four.

    While they live, the first gives her a speed die, the second 3 speed, the third her Parasol, the
    fourth Fatal hits and the fifth Nauseating Reality. The death of the sixth staggers her.

    With four brothers alive, or once four have died, she plays a mass attack that staggers.
    """

    binds = (f"enemy {ANGELA}",)
    bench = BROTHERS
    pages = (PARASOL, NAUSEATING_REALITY, SHRIEK)
    statuses = (DISAPPEARED_FAMILY,)
    sources = (*TEXT_AND_CLASSES, "libraryofruina.wiki.gg: Floor Realization (Literature)")
    guesses = (
        "The Black Swan calls her brothers in their order, and after the sixth the fallen again. "
        "One who has just come counts towards her Shriek, which starts the count of the dead anew.",
        "The Black Swan draws a page and regains a light for each of her speed dice.",
        "The Fourth Brother makes the Black Swan's stagger damage Fatal too.",
    )
    speed_dice = Guess(2, "Without her First Brother the Black Swan has {} speed dice", least=1)

    def scene_start(self, cue: Cue) -> None:
        swan = cue.unit
        if counts.add(swan, "scenes in nettles") > 1:
            _call_a_brother(cue)
        dice = self.speed_dice + len(cue.find(FIRST))
        cue.set_speed_dice(swan, dice)
        swan.piles.draw(dice - 1, cue.source)
        swan.gain_light(dice - 1, cue.source)
        cue.memory["hastened"] = len(cue.find(SECOND))
        cue.memory["deadly"] = len(cue.find(FOURTH))
        for brother in cue.find(SIXTH):
            cue.focus(brother, 300)

    def pattern(self, cue: Cue) -> None:
        swan = cue.unit
        hand = [PARASOL] * len(cue.find(THIRD)) + [NAUSEATING_REALITY] * len(cue.find(FIFTH))
        grieves = swan.statuses.count(DISAPPEARED_FAMILY) >= BROTHERS_FOR_A_SHRIEK
        if swan.can_act and (grieves or len(cue.find(*BROTHERS)) >= BROTHERS_FOR_A_SHRIEK):
            hand.insert(0, SHRIEK)
            if grieves:
                swan.statuses.set(DISAPPEARED_FAMILY, 0, cue.source)
        cue.deal(swan, hand, keep_hand=True)

    @on(hooks.SPEED)
    def hurry(self, cue: Cue, moment: Moment) -> None:
        moment.amount += SECOND_BROTHERS_SPEED * cue.memory.get("hastened", 0)

    @on(hooks.BEFORE_HIT)
    def strike_home(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("deadly"):
            moment.hit.hp_resistance = moment.hit.stagger_resistance = table.FATAL

    @on(hooks.OTHER_DEATH)
    def mourn(self, cue: Cue, moment: Moment) -> None:
        swan, fallen = cue.unit, moment.target
        if fallen.team is swan.team:
            swan.statuses.add(DISAPPEARED_FAMILY, 1, cue.source)
            if fallen.is_called(FOURTH):
                cue.memory["deadly"] = 0
            elif fallen.is_called(SIXTH):
                cue.stagger(swan)


def _call_a_brother(cue: Cue) -> None:
    start = cue.memory.get("next brother", BROTHERS.index(THIRD))
    for step in range(len(BROTHERS)):
        place = (start + step) % len(BROTHERS)
        if spawn(cue, BROTHERS[place]):
            cue.memory["next brother"] = place + 1
            return


class SwansBrother(Script):
    """He helps the Black Swan while he lives."""

    binds = tuple(f"enemy {brother}" for brother in BROTHERS)
    sources = TEXT_AND_CLASSES
    # The game's code changes the key page's number, and no source says by how much.
    speed_dice = Guess(1, "Each of the Black Swan's brothers has {} speed dice", least=1)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, self.speed_dice)


class WellWornParasol(Script):
    """An attack that it blocks deals its value to the attacker instead."""

    binds = (f"page {PARASOL}",)
    dice_text = {1: "", 2: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.CLASH_WIN)
    def reflect(self, cue: Cue, moment: Moment) -> None:
        beaten = moment.roll.opposing
        if beaten is not None and beaten.die.is_attack:
            beaten.unit.take_damage(beaten.value, cue.source, cue.unit)


class ShriekOfBrokenDreams(Script):
    """It staggers all whom it hits."""

    binds = (f"page {SHRIEK}",)
    dice_text = {1: "[On Hit] Stagger target"}
    sources = TEXT_AND_CLASSES
    guesses = ("Shriek of Broken Dreams leaves emotion coins alone, as in its Korean text.",)


class SpeciousAttack(Script):
    """Its hit gives the Black Swan 1 Strength in the next scene."""

    binds = ("page 9903521",)
    dice_text = {1: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=1)
    def hearten(self, cue: Cue, moment: Moment) -> None:
        for swan in cue.find(ANGELA):
            swan.statuses.add(STRENGTH, 1, cue.source, Timing.NEXT_SCENE)
