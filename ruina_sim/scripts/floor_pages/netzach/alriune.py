"""Alriune's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import COPIES, REBORN_COPIES
from ruina_sim.scripts.common.stacks import Aroma, bears

AROMA: Final = Aroma("Aroma")
PETAL: Final = Status("Petal", cap=1)
CURTAIN: Final = Status("Curtain", cap=1)


class FlowerPetalsPage(Script):
    """Whenever the HP that the librarian has lost adds up to a tenth of their max HP, each enemy
    loses 4-8 stagger resist, the librarian heals 5-10, and the count starts again."""

    binds = ("abnormality page Alriune_flower",)
    sources = REBORN_COPIES

    @on(hooks.DAMAGED)
    def scatter(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if counts.add(unit, "petals shed", amount=moment.amount) * 10 >= unit.max_hp:
            counts.drop(unit, "petals shed")
            for enemy in unit.enemies:
                enemy.take_stagger_damage(cue.luck.between(4, 8), cue.source, unit)
            unit.recover_hp(cue.luck.between(5, 10), cue.source)


class AutumnsPassingPage(Script):
    """Whoever hits the librarian gets 1 Aroma. As each scene starts, a unit loses stagger resist
    equal to its Aroma, and half of that stays, rounded down."""

    binds = ("abnormality page Alriune_Bush",)
    statuses = (AROMA,)
    sources = REBORN_COPIES
    text = "When hit, inflict 1 Aroma next Scene"


class SpringsGenesisPage(Script):
    """Each scene, a random enemy has the petal. The librarian's fourth hit on it takes 3-7 stagger
    resist from everyone on both sides, and the librarian cannot be targeted next scene."""

    binds = ("abnormality page Alriune_Doll",)
    statuses = (PETAL, CURTAIN)
    sources = COPIES

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        counts.drop(unit, "petal hits")
        if bears(unit, CURTAIN):
            cue.flag(unit, "untargetable")
        if unit.enemies:
            cue.luck.choice(unit.enemies).statuses.add(PETAL, 1, cue.source)

    @on(hooks.ON_HIT)
    def bloom(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, PETAL) and counts.add(cue.unit, "petal hits") == 4:
            for unit in cue.librarians + cue.guests:
                unit.take_stagger_damage(cue.luck.between(3, 7), cue.source, cue.unit)
            cue.unit.statuses.add(CURTAIN, 1, cue.source, Timing.NEXT_SCENE)
