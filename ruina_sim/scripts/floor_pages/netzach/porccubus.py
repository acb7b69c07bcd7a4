"""Porccubus's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import PIERCE
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import Lasting

THRILL: Final = Lasting("Thrill", immediate=True)


class ThornsPage(Script):
    """Each pierce hit gives 1 Thrill. The third bursts, for 2-7 off each bar, and leaves none.
    Mass attacks do not count."""

    binds = ("abnormality page Porccubus_Thorn",)
    statuses = (THRILL,)
    sources = COPIES

    @on(hooks.ON_HIT)
    def thrill(self, cue: Cue, moment: Moment) -> None:
        target, die = moment.target, moment.roll.die
        if die.kind is PIERCE and not die.card.is_mass:
            target.statuses.add(THRILL, 1, cue.source)
            if target.statuses.count(THRILL) >= 3:
                target.statuses.set(THRILL, 0, cue.source)
                target.take_damage(cue.luck.between(2, 7), cue.source, cue.unit)
                target.take_stagger_damage(cue.luck.between(2, 7), cue.source, cue.unit)
