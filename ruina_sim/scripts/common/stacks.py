"""Kinds of status, and giving, finding and removing stacks."""

from collections.abc import Iterable

from ruina_sim.effects.terms.amounts import Fixed
from ruina_sim.effects.terms.status_actions import GiveStatus
from ruina_sim.effects.terms.targets import SELF
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit


class Lasting(Status):
    """It stays until the act ends. A plain `Status` stays for the scene."""

    def decay(self, stacks: int) -> int:
        return stacks


class Fading(Status):
    """It loses one stack as each scene ends."""

    def decay(self, stacks: int) -> int:
        return stacks - 1


class Warding(Status):
    """It keeps ailments off its bearer."""

    def wards_off(self, unit: Unit, status: Status) -> bool:
        return status.ailment


class Goading(Status):
    """Its bearer's hits deal 2-4 more damage."""

    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_damage(hit.roll.unit.luck.between(2, 4), self.name)


class Aroma(Lasting):
    """As a scene starts it deals its stacks as stagger damage, and halves."""

    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.statuses.set(self, stacks // 2, self.name)
        unit.take_stagger_damage(stacks, self.name)


def bears(unit: Unit, status: Status) -> bool:
    return unit.statuses.count(status) > 0


def bearers(units: Iterable[Unit], status: Status) -> list[Unit]:
    return [unit for unit in units if bears(unit, status)]


def mark_one_enemy(unit: Unit, target: Unit, status: Status, source: str) -> bool:
    """Mark an enemy, unless a living one bears the mark already. Return whether it was done."""
    if target not in unit.enemies or bearers(unit.enemies, status):
        return False
    target.statuses.add(status, 1, source)
    return True


def give_status(
    moment: Moment, unit: Unit, status: Status, stacks: int, timing: Timing = Timing.NOW
) -> None:
    """Give stacks as card text does, so that passives which watch pages see them."""
    effect = GiveStatus(status, Fixed(stacks), SELF)
    effect.timings = [timing]
    effect.affect(unit, stacks, moment)


def remove_stacks(cue: Cue, unit: Unit, status: Status, stacks: int = 1) -> None:
    unit.statuses.set(status, unit.statuses.count(status) - stacks, cue.source)
