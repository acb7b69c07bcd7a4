"""Scorched Girl's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.plays import is_first_die
from ruina_sim.scripts.common.sources import COPIES, FIX_COPIES
from ruina_sim.scripts.common.stacks import Lasting

ASHES: Final = Status("Ashes", cap=1)
EMBER: Final = Lasting("Ember", immediate=True)


class AshesPage(Script):
    """Whoever hits the librarian gets 1-3 Burn. Each such hit has a 40% chance to make the
    librarian's own hits give 1 Burn in the next scene."""

    binds = ("abnormality page ScorchedGirl_Atk",)
    statuses = (ASHES,)
    sources = FIX_COPIES
    text = "When hit, inflict 1-3 Burn\n[On Hit] If user has Ashes, inflict 1 Burn"

    @on(hooks.HIT_TAKEN)
    def catch_fire(self, cue: Cue, moment: Moment) -> None:
        if happens(cue.luck, 40):
            cue.unit.statuses.add(ASHES, 1, cue.source, Timing.NEXT_SCENE)


class FootfallsPage(Script):
    """A librarian who starts a page with a fifth of their HP or less blows up and dies. The target
    gets 1-3 Burn, and damage of 30% of the librarian's max HP, at most 36. The game's English has
    the target's max HP there, but its code has the librarian's."""

    binds = ("abnormality page ScorchedGirl_Walk",)
    sources = COPIES

    @on(hooks.ON_USE)
    def blow_up(self, cue: Cue, moment: Moment) -> None:
        unit, target = cue.unit, moment.target
        if unit.alive and is_down_to(unit, 20):
            target.statuses.add(BURN, cue.luck.between(1, 3), cue.source)
            target.take_damage(min(unit.max_hp * 30 // 100, 36), cue.source, unit)
            cue.kill(unit)


class MatchlightPage(Script):
    """The next two pages used are lit, with all their copies, and so are the first two of each
    later act. Using a lit page gives 1 Ember. Its first die has its maximum raised by the Ember,
    and gives as much Burn on a hit. From 4 Ember, that die has a 25% chance to hurt its user by its
    maximum."""

    binds = ("abnormality page ScorchedGirl_Ashes",)
    statuses = (EMBER,)
    sources = COPIES

    def act_start(self, cue: Cue) -> None:
        counts.forget(cue.unit, "matches struck", "lit")

    @on(hooks.ON_USE)
    def strike(self, cue: Cue, moment: Moment) -> None:
        if counts.add(cue.unit, "matches struck") <= 2:
            counts.add(cue.unit, "lit", moment.card.index)
        if counts.count(cue.unit, "lit", moment.card.index):
            cue.unit.statuses.add(EMBER, 1, cue.source)

    @on(hooks.BEFORE_ROLL)
    def flare(self, cue: Cue, moment: Moment) -> None:
        if ember := _ember_in_die(moment):
            moment.roll.add_max(ember, cue.source)

    @on(hooks.ON_HIT)
    def scorch(self, cue: Cue, moment: Moment) -> None:
        moment.target.statuses.add(BURN, _ember_in_die(moment), cue.source)

    @on(hooks.AFTER_DIE)
    def backfire(self, cue: Cue, moment: Moment) -> None:
        if _ember_in_die(moment) >= 4 and happens(cue.luck, 25):
            cue.unit.take_damage(moment.roll.max, cue.source)


def _ember_in_die(moment: Moment) -> int:
    is_lit = is_first_die(moment) and counts.count(moment.unit, "lit", moment.card.index)
    return moment.unit.statuses.count(EMBER) if is_lit else 0
