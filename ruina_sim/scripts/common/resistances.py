"""Resistances, in the form that `Cue.set_resistances` takes."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks, table
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.reception import Quarters
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.model import ATTACKS, DieKind, Resistances
from ruina_sim.scripts.common import counts

FATAL: Final = Resistances.all("fatal")
WEAK: Final = Resistances.all("weak")
NORMAL: Final = Resistances.all("normal")
ENDURED: Final = Resistances.all("endured")
INEFFECTIVE: Final = Resistances.all("ineffective")


class StaggerExposed(Status):
    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        hit.stagger_resistance = table.FATAL


STAGGER_EXPOSED: Final = StaggerExposed("Stagger Resistance Down", cap=1, ailment=True)


def tier(bar: Quarters, kind: DieKind) -> float:
    """A bar's multiplier on one kind of attack."""
    return bar.against(kind) / table.NORMAL


def in_tiers(bar: Quarters) -> dict[str, float]:
    """The same for each kind, by the kind's name."""
    return {kind.value: tier(bar, kind) for kind in ATTACKS}


def with_tier(bar: Quarters, kind: DieKind, name: str) -> Resistances:
    """A bar's resistances, with one of them changed."""
    return Resistances(*(name if each is kind else tier(bar, each) for each in ATTACKS))


def resist_as(cue: Cue, unit: Unit, model: Unit) -> None:
    """For this scene, a unit has the resistances of another's key page."""
    hp, stagger = in_tiers(model.key_page.hp_resist), in_tiers(model.key_page.stagger_resist)
    cue.set_resistances(unit, Resistances(**hp), Resistances(**stagger))


class Adapts(Script):
    """The base of a passive by which each bar endures what took most off it in the last scene."""

    counts_while_staggered: ClassVar[bool]

    def act_start(self, cue: Cue) -> None:
        counts.forget(cue.unit, self.name)

    @on(hooks.HIT_TAKEN)
    def note_kind(self, cue: Cue, moment: Moment) -> None:
        hit, kind = moment.hit, moment.roll.die.kind
        counts.add(cue.unit, self.name, ("hp", kind), hit.hp_lost)
        if self.counts_while_staggered or not hit.met_staggered:
            counts.add(cue.unit, self.name, ("stagger", kind), hit.stagger_damage)

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        for name, bar in (("hp", unit.own_hp_resist), ("stagger", unit.own_stagger_resist)):
            taken = {kind: counts.drop(unit, self.name, (name, kind)) for kind in ATTACKS}
            if worst := counts.greatest(taken):
                cue.set_resistances(unit, **{name: with_tier(bar, worst, "endured")})
