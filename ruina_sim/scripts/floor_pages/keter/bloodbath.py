"""Bloodbath's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import Lasting, bearers

PALE_HANDS: Final = Lasting("Pale Hands")


class ScarsPage(Script):
    """Slashes deal the librarian 2-5 less damage, and any hit has a 20% chance to take no HP."""

    binds = ("abnormality page Bloodbath_Scar",)
    sources = COPIES
    text = "Suffer 2-5 less damage from Slash dice"

    @on(hooks.BEFORE_HIT_TAKEN)
    def shrug_off(self, cue: Cue, moment: Moment) -> None:
        if happens(cue.luck, 20):
            moment.hit.reduce_damage(100, cue.source)


class PaleHandsPage(Script):
    """Every third hit on one enemy takes 3-10 more stagger resist. Attacking another starts the
    count again, and mass attacks do not count."""

    binds = ("abnormality page Bloodbath_Hands",)
    sources = COPIES
    statuses = (PALE_HANDS,)

    @on(hooks.ON_ROLL)
    def let_go(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack and not moment.card.is_mass:
            for enemy in bearers(cue.unit.enemies, PALE_HANDS):
                if enemy is not moment.target:
                    enemy.statuses.set(PALE_HANDS, 0, cue.source)

    @on(hooks.ON_HIT)
    def grasp(self, cue: Cue, moment: Moment) -> None:
        target = moment.target
        if not moment.card.is_mass:
            hits = target.statuses.count(PALE_HANDS) + 1
            target.statuses.set(PALE_HANDS, hits % 3, cue.source)
            if hits == 3:
                target.take_stagger_damage(cue.luck.between(3, 10), cue.source, cue.unit)
