"""Queen Bee's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import FIX_COPIES, REBORN_COPIES


class Retribution(Status):
    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        attacker = hit.roll.unit
        if attacker.is_guest != hit.victim.is_guest and "queen bee" not in attacker.memory:
            hit.add_damage(attacker.luck.between(2, 4), self.name)


RETRIBUTION: Final = Retribution("Retribution", cap=1)


class WorkerBeePage(Script):
    """The enemy whose hits hurt the librarian most in one scene takes 2-4 more from each hit of
    the other librarians in the next."""

    binds = ("abnormality page QueenBee_Bee",)
    statuses = (RETRIBUTION,)
    sources = FIX_COPIES

    @on(hooks.HIT_TAKEN)
    def note_attacker(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "stung by", moment.target.index, moment.hit.hp_lost)

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        cue.memory["queen bee"] = 1
        stings = {enemy: counts.count(unit, "stung by", enemy.index) for enemy in unit.enemies}
        counts.forget(unit, "stung by")
        if worst := counts.greatest(stings):
            worst.statuses.add(RETRIBUTION, 1, cue.source)


class LoyaltyPage(Script):
    """Every librarian starts a scene with Strength of a fifth of the HP that this one lost in the
    last, to the nearest whole number."""

    binds = ("abnormality page QueenBee_Loyalty",)
    sources = REBORN_COPIES

    @on(hooks.LATE_SCENE_END)
    def note_harm(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "loyalty", amount=cue.unit.hp_lost_this_scene)

    def scene_start(self, cue: Cue) -> None:
        strength = round(counts.drop(cue.unit, "loyalty") / 5)
        for ally in cue.unit.allies:
            ally.statuses.add(STRENGTH, strength, cue.source)
