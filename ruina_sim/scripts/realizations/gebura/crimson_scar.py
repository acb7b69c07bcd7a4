"""Crimson Scar, the first form of Gebura's realization. It reworks Little Red."""

from collections.abc import Sequence
from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import BLEED, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.abnormalities.gebura.little_red import Mercenary, be_hunted
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import aim_loose_pages
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.stacks import Lasting
from ruina_sim.scripts.review import Review

ROLAND: Final = "9060511"
WOLF: Final = "9060512"

STRIKE: Final = "9906105"
BULLET_SHOWER: Final = "9906106"
HOWL: Final = "9906114"


class Scars(Lasting):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.statuses.add(BLEED, stacks, self.name)
        if stacks >= 6:
            unit.statuses.set(self, 0, self.name)
            unit.take_damage(unit.max_hp // 5, self.name)


class MarkOfTheHunt(Status):
    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        if hit.roll.unit.is_called(ROLAND):
            hit.add_damage_percent(50, self.name)


SCARS: Final = Scars("Scars", ailment=True)
HUNTED: Final = MarkOfTheHunt("Mark of the Hunt", cap=1)


class CrimsonRoland(Mercenary):
    """Roland must kill the Wolf himself, and the battle is lost if he dies first. Every second
    scene he strikes everyone. The Wolf's hits enrage him, and at half HP he has 1 Strength.

    If a librarian kills the Wolf, he heals and stays in a fury, with 4 Strength and a mass attack
    each scene, until he is killed.
    """

    binds = (f"enemy {ROLAND}",)
    pages = (STRIKE, BULLET_SHOWER)
    wolf, howl_page, strikes = WOLF, HOWL, (2, 2)
    fury = ((STRENGTH, 4),)

    def scene_start(self, cue: Cue) -> None:
        super().scene_start(cue)
        is_calm = cue.find(WOLF) and not cue.memory.get("raging")
        if is_calm and is_down_to(cue.unit, 50):
            cue.unit.statuses.add(STRENGTH, 1, cue.source)

    def triumph(self, cue: Cue) -> None:
        cue.shared["wolf slain"] = 1


class Scarring(Script):
    """The base of a wolf: its hits deal the target's Scars as damage, and four give it 2 power."""

    statuses: ClassVar[Sequence[Status]] = (SCARS,)

    @on(hooks.BEFORE_ROLL)
    def scent(self, cue: Cue, moment: Moment) -> None:
        if moment.target.statuses.count(SCARS) >= 4:
            moment.roll.add_power(2, cue.source)

    @on(hooks.BEFORE_HIT)
    def tear(self, cue: Cue, moment: Moment) -> None:
        if scars := moment.target.statuses.count(SCARS):
            moment.hit.add_damage(scars, cue.source)


class LostWolf(Scarring):
    """Its hits leave Scars, which bleed, and at six cost a fifth of max HP. It howls at everyone
    every fourth scene. At half HP it has two more dice, and howls every second scene."""

    binds = (f"enemy {WOLF}",)
    pages = (HOWL,)
    text = "[On Hit] Inflict 1 Scars next Scene"
    guesses = ("Scars come in the scene after the hit, and never fade",)

    def scene_start(self, cue: Cue) -> None:
        be_hunted(cue, extra_dice=2)

    def pattern(self, cue: Cue) -> None:
        if counts.add(cue.unit, "since howl") >= (2 if cue.memory["cornered"] else 4):
            counts.drop(cue.unit, "since howl")
            cue.deal(cue.unit, [HOWL], keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, cue.find(ROLAND))


class CrimsonSweep(Script):
    """It strikes every other unit."""

    binds = (f"page {STRIKE}", f"page {BULLET_SHOWER}", f"page {HOWL}")


class LeavesItsMark(Script):
    """It inflicts Scars or the Mark of the Hunt."""

    binds = ("page 9906102", "page 9906104", "page 9906203", "page 9906213")
    statuses = (SCARS, HUNTED)


REVIEW = Review(
    texts={
        f"page {STRIKE} die 1": "[On Hit] Gain 1 Strength next Scene",
        # The English text puts these a die early. Their scripts are those of Red's own page.
        "page 9906101 die 1": "[On Clash Win] Add +2 Power to the dice of this page",
        "page 9906101 die 2": "[On Clash Win] Recover 6 HP",
        "page 9906101 die 3": "[On Clash Win] Recover 6 Stagger Resist",
        "page 9906102 die 1": "[On Hit] Apply 1 Mark of the Hunt next Scene",
        "page 9906104 die 2": "[On Clash Win] Apply 1 Mark of the Hunt next Scene",
    }
)
