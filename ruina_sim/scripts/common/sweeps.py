"""Pages that go from one enemy to the next."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts

_SWEPT: Final = "swept"


class Sweeps(Script):
    """The base of a page that goes on to each other enemy in turn, one-sidedly."""

    needs_a_hit: ClassVar = True

    @on(hooks.AFTER_USE)
    def go_on(self, cue: Cue, moment: Moment) -> None:
        unit, play = cue.unit, moment.play
        counts.add(unit, _SWEPT, moment.target.index)
        left = [each for each in unit.targets if not counts.count(unit, _SWEPT, each.index)]
        if left and play.slot is not None and (play.hits or not self.needs_a_hit):
            cue.play_again(play.slot, cue.luck.choice(left))
        counts.forget(unit, _SWEPT)
