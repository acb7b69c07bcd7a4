"""The Seven Association's key pages, which wear down their enemies' resistances."""

from ruina_sim.effects.terms.statuses import FRAGILE
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import ATTACKS, TIERS
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.resistances import tier, with_tier
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES

_ASSESSED = (TIERS["endured"], TIERS["normal"])


class InformationAssessment(Script):
    """From the second scene, one Endured or Normal resistance of a random enemy is Normal."""

    binds = ("passive 243101",)
    sources = TEXT_AND_CLASSES

    # Late, so that it comes after the enemy's own script has set its resistances.
    @on(hooks.LATE_SCENE_START)
    def assess(self, cue: Cue, moment: Moment) -> None:
        if cue.scene == 1 or not cue.unit.enemies:
            return
        enemy = cue.luck.choice(cue.unit.enemies)
        bars = {"hp": enemy.own_hp_resist, "stagger": enemy.own_stagger_resist}
        options = [(b, kind) for b in bars for kind in ATTACKS if tier(bars[b], kind) in _ASSESSED]
        if options:
            bar, kind = cue.luck.choice(options)
            cue.set_resistances(enemy, **{bar: with_tier(bars[bar], kind, "normal")})


class SeenThrough(Script):
    """The weaknesses that an enemy has seen through are Fatal."""

    @on(hooks.LATE_SCENE_START)
    def lay_bare(self, cue: Cue, moment: Moment) -> None:
        for kind in ATTACKS:
            if cue.memory.get((self.name, kind)) == cue.battle.bout:
                cue.set_resistances(cue.unit, hp=with_tier(cue.unit.own_hp_resist, kind, "fatal"))


class SeeingThroughWeaknesses(Script):
    """If its last hit on an enemy found a Weak HP resistance, that can turn Fatal for the act.

    The enemy must end that scene with 5 or more Fragile.
    """

    binds = ("passive 243201",)
    passives = (SeenThrough,)
    sources = TEXT_AND_CLASSES

    def scene_start(self, cue: Cue) -> None:
        for enemy in cue.unit.enemies:
            cue.memory.pop((self.name, enemy.index), None)

    @on(hooks.ON_HIT)
    def probe(self, cue: Cue, moment: Moment) -> None:
        cue.memory[self.name, moment.target.index] = ATTACKS.index(moment.roll.die.kind)

    @on(hooks.SCENE_END)
    def see_through(self, cue: Cue, moment: Moment) -> None:
        for enemy in cue.unit.enemies:
            last = cue.memory.get((self.name, enemy.index))
            if last is None or enemy.statuses.count(FRAGILE) < 5:
                continue
            if tier(enemy.own_hp_resist, ATTACKS[last]) == TIERS["weak"]:
                enemy.memory[SeenThrough.name, ATTACKS[last]] = cue.battle.bout
                grant_once(cue, enemy, SeenThrough, None)
