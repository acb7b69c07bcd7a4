"""What the guests who meet one librarian alone have in common."""

from ruina_sim.effects.terms.statuses import IMMOBILIZED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment


class Duellist(Script):
    """The base of a passive whose holder cannot be immobilized."""

    @on(hooks.RECEIVING)
    def keep_moving(self, cue: Cue, moment: Moment) -> None:
        if moment.status is IMMOBILIZED:
            moment.amount = 0
