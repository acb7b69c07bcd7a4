"""The Knight of Despair's pages."""

from ruina_sim.effects.terms.statuses import FRAGILE
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common.resistances import Adapts
from ruina_sim.scripts.common.sources import COPIES, REBORN_COPIES
from ruina_sim.scripts.floor_pages.tiphereth.magical_girls import MagicalGirl


class BlessingPage(Adapts):
    """For a scene, each bar endures the kind of attack that took most off it in the last."""

    binds = ("abnormality page KnightOfDespair_Gaho",)
    sources = REBORN_COPIES
    counts_while_staggered = False


class DespairPage(MagicalGirl):
    """For each librarian who dies, the others have 1-3 Strength and 1-3 Haste next scene, and
    every enemy has 2 Fragile."""

    binds = ("abnormality page KnightOfDespair_Despair",)
    sources = COPIES
    text = "When an ally dies, gain 1-3 Strength and Haste next Scene"

    @on(hooks.OTHER_DEATH)
    def mourn(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        # Every librarian has the page, and the first acts for all.
        if moment.target.is_guest == unit.is_guest and unit in unit.allies[:1]:
            for enemy in unit.enemies:
                enemy.statuses.add(FRAGILE, 2, cue.source, Timing.NEXT_SCENE)


class WhettedBladesPage(Script):
    """A pierce die that hits with its highest roll also takes a tenth of the target's max HP, at
    most 12. Mass attacks do not count."""

    binds = ("abnormality page KnightOfDespair_Sword",)
    sources = REBORN_COPIES
    text = (
        "[On Hit] If the die is Pierce and the natural roll is Max, deal damage to target"
        " equal to 10% of the target's Max HP (Up to 12) (Excludes Mass Attacks)"
    )
