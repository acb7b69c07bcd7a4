"""The Silent Girl's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import BLUNT, PIERCE
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.sources import FIX_COPIES, ROUTINES
from ruina_sim.scripts.common.stacks import Lasting

NAILS: Final = Lasting("Driven Nails", cap=20)


class Nailed(Script):
    """A blunt hit drives its nails in, for 5 damage each."""

    @on(hooks.HIT_TAKEN)
    def drive_in(self, cue: Cue, moment: Moment) -> None:
        nails = cue.unit.statuses.count(NAILS)
        if nails and moment.roll.die.kind is BLUNT:
            cue.unit.statuses.set(NAILS, 0, cue.source)
            cue.unit.take_damage(5 * nails, cue.source, moment.target)


class HammerAndNailPage(Script):
    """Each pierce hit leaves a nail, up to 20. Anyone's blunt hit drives them all in, for 5 damage
    each."""

    binds = ("abnormality page QuietKid_Hammer",)
    sources = FIX_COPIES
    statuses = (NAILS,)
    passives = (Nailed,)

    @on(hooks.ON_HIT)
    def nail(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.kind is PIERCE and moment.target.alive:
            moment.target.statuses.add(NAILS, 1, cue.source)
            grant_once(cue, moment.target, Nailed, None)


class LeerPage(Script):
    """The librarian's hits, and hits on it, take twice the HP, after any other percentage."""

    binds = ("abnormality page QuietKid_Eyeshine",)
    sources = (*FIX_COPIES, ROUTINES)

    @on(hooks.BEFORE_HIT, hooks.BEFORE_HIT_TAKEN)
    def double(self, cue: Cue, moment: Moment) -> None:
        moment.hit.double_damage(cue.source)
