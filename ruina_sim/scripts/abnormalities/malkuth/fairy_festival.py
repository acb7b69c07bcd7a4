"""Fairy Festival (201003): a queen who eats her own."""

from typing import Final

from ruina_sim.effects.terms.statuses import DISARM, FEEBLE, FRAGILE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.minions import kill_allies
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bearers, bears
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

QUEEN: Final = "9010301"
FEASTING: Final = "The Fairy Queen feasts"
RAVENOUS: Final = "The Fairy Queen at a quarter of her HP"

PREPARED_MEAT: Final = Lasting("Prepared Meat", cap=1, immediate=True)


class FairyQueen(Script):
    """Her Decree marks a fairy as Prepared Meat. Bring that one to 1 HP, and she eats it as the
    next scene starts, and has 10 Fragile, Feeble and Disarm for that scene.

    Once a scene starts with her at a quarter of her HP, she kills all the fairies, and from the
    next she has 30 Strength: finish her before then.
    """

    binds = ("passive 103011", "passive 103012")  # Momentary Satiation, Ravenousness
    statuses = (PREPARED_MEAT,)
    phases = (FEASTING, RAVENOUS)
    sources = TEXT_AND_CLASSES

    def scene_start(self, cue: Cue) -> None:
        queen = cue.unit
        meals = [fairy for fairy in bearers(other_allies(queen), PREPARED_MEAT) if fairy.hp == 1]
        for fairy in meals:
            cue.kill(fairy)
        for status in (FRAGILE, FEEBLE, DISARM) if meals else ():
            queen.statuses.add(status, 10, cue.source)
        is_ravenous = cue.phase == RAVENOUS or is_down_to(queen, 25)
        cue.begin_phase(RAVENOUS if is_ravenous else FEASTING)
        if is_ravenous:
            kill_allies(cue)
        for fairy in other_allies(queen):
            cue.focus(fairy, 200 if bears(fairy, PREPARED_MEAT) and not meals else 20)

    def scene_end(self, cue: Cue) -> None:
        if cue.phase == RAVENOUS:
            cue.unit.statuses.add(STRENGTH, 30, cue.source, Timing.NEXT_SCENE)


class QueensDecree(Script):
    """It marks another ally, at random, as Prepared Meat."""

    binds = ("page 901101",)
    statuses = (PREPARED_MEAT,)
    sources = TEXT_AND_CLASSES
    guesses = ("Queen's Decree marks a random fairy, even a marked one, and the mark stays.",)

    @on(hooks.ON_USE)
    def mark(self, cue: Cue, moment: Moment) -> None:
        if fairies := other_allies(cue.unit):
            cue.luck.choice(fairies).statuses.add(PREPARED_MEAT, 1, cue.source)


class FairyMass(Script):
    """It regains 10 HP each scene, and stays at 1 HP or more while the Fairy Queen lives."""

    binds = ("passive 103022",)  # Care
    text = "At the start of the Scene, recover 10 HP"
    sources = TEXT_AND_CLASSES

    def act_start(self, cue: Cue) -> None:
        cue.hold_hp(cue.unit, 1 if cue.find(QUEEN) else 0)

    @on(hooks.OTHER_DEATH)
    def lose_her_care(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(QUEEN):
            cue.hold_hp(cue.unit, 0)


REVIEW = Review(whole=("stage 201003",))
