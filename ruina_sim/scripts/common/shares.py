"""Hits that take a share of max HP."""

from ruina_sim.engine import hooks, table
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment


class ShareOfMaxHp(Script):
    """The base of a page whose hits take twice their value, as a percentage of max HP."""

    @on(hooks.BEFORE_HIT)
    def take_a_share(self, cue: Cue, moment: Moment) -> None:
        strike_for_share(moment.hit, 2 * moment.hit.value, cue.source)


def strike_for_share(hit: Hit, percent: int, source: str) -> None:
    """Make a hit take this much of its victim's max HP, whatever the resistance."""
    hit.hp_resistance = table.NORMAL
    hit.add_damage(hit.victim.max_hp * percent // 100 - hit.value, source)
