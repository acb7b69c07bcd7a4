"""The Apostles of Hokma's realization."""

from collections.abc import Sequence
from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import BLEED, ENDURANCE, PROTECTION, STAGGER_PROTECTION
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.bars import restore, stagger_for_next_scene
from ruina_sim.scripts.common.resistances import resist_as
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.common.units import last_attacker_of, weakest

GUARDIAN: Final = "9090512"
SCYTHE: Final = "9090513"
STAFF: Final = "9090514"
SPEAR: Final = "9090515"

SHEW_US: Final = "9909124"
HOLY: Final = "9909151"
WILL_BE_DONE: Final = "9909152"
SPEAR_DECK: Final = (HOLY, WILL_BE_DONE, "9909153", "9909154", "9909155")

REVELATION: Final = Status("Revelation", cap=1)


def is_down(apostle: Unit) -> bool:
    return apostle.hp <= 2


def _mistress(cue: Cue) -> list[Unit]:
    return [ally for ally in cue.unit.allies if not ally.is_called(GUARDIAN)]


class Apostle(Script):
    """Damage cannot kill it. Its attacks have 2 more power against a librarian with a
    Revelation."""

    binds: ClassVar[Sequence[str]] = (f"enemy {STAFF}",)

    def act_start(self, cue: Cue) -> None:
        cue.hold_hp(cue.unit, 1)

    @on(hooks.BEFORE_ROLL)
    def follow(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack and bears(moment.target, REVELATION):
            moment.roll.add_power(2, cue.source)


class ScytheApostle(Apostle):
    """It goes for the librarian with the least HP."""

    binds = (f"enemy {SCYTHE}",)

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, weakest(cue.unit.targets))


class SpearApostle(Apostle):
    """It goes for librarians with an ailment."""

    binds = (f"enemy {SPEAR}",)
    pages = SPEAR_DECK
    guesses = ("A Spear Apostle's deck is one of each of its five pages",)

    def act_start(self, cue: Cue) -> None:
        super().act_start(cue)
        cue.set_deck(cue.unit, SPEAR_DECK, draw=3)

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, filter(_ails, cue.unit.targets))


def _ails(unit: Unit) -> bool:
    return any(stack.now and stack.status.ailment for stack in unit.statuses.stacks)


class GuardianApostle(Apostle):
    """It gives Paradise Lost 5 Protection and Stagger Protection, and goes for whoever hit her
    last. At 2 HP it is staggered until she raises it. One that was a librarian keeps its
    resistances."""

    binds = (f"enemy {GUARDIAN}",)
    guesses = ("A Guardian that is raised has all its HP, and goes for her last attacker alone",)

    def scene_start(self, cue: Cue) -> None:
        guardian = cue.unit
        if reborn := cue.memory.get("reborn from"):
            resist_as(cue, guardian, cue.battle.units[reborn - 1])
        if is_down(guardian):
            cue.focus(guardian, 0)
            return
        for angela in _mistress(cue):
            for status in (PROTECTION, STAGGER_PROTECTION):
                angela.statuses.add(status, 5, cue.source)

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, filter(None, map(last_attacker_of, _mistress(cue))))

    def scene_end(self, cue: Cue) -> None:
        guardian = cue.unit
        if not guardian.alive:
            return
        if cue.memory.pop("rises", 0):
            cue.memory["suspended"] = 0
            restore(cue, guardian)
        elif is_down(guardian):
            if not cue.memory.get("suspended"):
                cue.shared["unguarded"] = cue.memory["suspended"] = 1
            stagger_for_next_scene(cue, guardian)


class GuardiansPlea(Script):
    """Paradise Lost has 3 Endurance next scene."""

    binds = (f"page {SHEW_US}",)

    @on(hooks.ON_USE)
    def plead(self, cue: Cue, moment: Moment) -> None:
        for angela in _mistress(cue):
            angela.statuses.add(ENDURANCE, 3, cue.source, Timing.NEXT_SCENE)


class SpearsHoliness(Script):
    """Its attack gains the target's Bleed as power."""

    binds = (f"page {HOLY}",)
    dice_text = {1: "[On Clash Win] Remove all target's dice"}

    @on(hooks.BEFORE_ROLL)
    def press(self, cue: Cue, moment: Moment) -> None:
        moment.roll.add_power(moment.target.statuses.count(BLEED), cue.source)


class SpearsWill(Script):
    """Its hits deal the target's Bleed as extra damage."""

    binds = (f"page {WILL_BE_DONE}",)

    @on(hooks.BEFORE_HIT)
    def twist(self, cue: Cue, moment: Moment) -> None:
        moment.hit.add_damage(moment.target.statuses.count(BLEED), cue.source)
