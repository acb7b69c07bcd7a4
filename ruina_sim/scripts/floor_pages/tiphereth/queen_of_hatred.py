"""The Queen of Hatred's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.plays import costliest
from ruina_sim.scripts.common.sources import COPIES, FIX_COPIES
from ruina_sim.scripts.floor_pages.tiphereth.magical_girls import MagicalGirl, is_nihil

VILLAIN: Final = Status("Villain", cap=1)


class UnderSuspicion(Script):
    """It keeps count of what an enemy's hits do to the librarians."""

    @on(hooks.ON_HIT)
    def offend(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_guest != cue.unit.is_guest:
            counts.add(cue.unit, "villainy", amount=moment.hit.hp_lost)


class JusticePage(Script):
    """The enemy whose hits hurt the librarians most in one scene is the villain of the next. This
    librarian's hits on it deal 3-5 more."""

    binds = ("abnormality page QueenOfHatred_Gun",)
    passives = (UnderSuspicion,)
    statuses = (VILLAIN,)
    sources = FIX_COPIES
    text = "Deal +3-5 damage against enemies with Villain"

    def scene_start(self, cue: Cue) -> None:
        harm = {enemy: counts.drop(enemy, "villainy") for enemy in cue.unit.enemies}
        if villain := counts.greatest(harm):
            villain.statuses.add(VILLAIN, 1, cue.source)
        for enemy in harm:
            cue.teach(enemy, UnderSuspicion)


class HatePage(MagicalGirl):
    """Each clash lost costs 2-4 stagger resist. The first two of a scene give 1 Strength next
    scene, and the third makes the costliest page in hand 1 cheaper until the act ends."""

    binds = ("abnormality page QueenOfHatred_Snake",)
    sources = COPIES
    text = "[On Clash Lose] Receive 1 Strength next Scene (2 times per Scene)"

    def act_start(self, cue: Cue) -> None:
        counts.forget(cue.unit, "hated")

    def scene_start(self, cue: Cue) -> None:
        counts.drop(cue.unit, "hateful losses")

    @on(hooks.CLASH_LOSE)
    def seethe(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if not is_nihil(unit):
            unit.take_stagger_damage(cue.luck.between(2, 4), cue.source)
        if counts.add(unit, "hateful losses") == 3 and (card := costliest(unit, unit.hand)):
            counts.add(unit, "hated", card)
            moment.note(f"will pay 1 less for {card.name}")

    @on(hooks.COST)
    def cheapen(self, cue: Cue, moment: Moment) -> None:
        moment.amount -= counts.count(cue.unit, "hated", moment.card)
