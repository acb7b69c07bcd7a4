"""On Play pages that are aimed at allies."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.units import other_allies


class ForAnotherAlly(Script):
    """The base of an On Play page that the game lets its user aim only at another ally."""

    def candidates(self, cue: Cue) -> list[Unit]:
        return other_allies(cue.unit)

    def recipient(self, cue: Cue, moment: Moment) -> Unit:
        """Aimed at anyone else, the page goes to one of the candidates."""
        candidates = self.candidates(cue) or [cue.unit]
        return moment.target if moment.target in candidates else cue.luck.choice(candidates)

    @on(hooks.FOR_ALLY)
    def aims_at_allies(self, cue: Cue, moment: Moment) -> None:
        moment.amount = 1

    @on(hooks.USABLE)
    def needs_a_recipient(self, cue: Cue, moment: Moment) -> None:
        if not self.candidates(cue):
            moment.amount = 0
