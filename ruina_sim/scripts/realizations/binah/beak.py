"""Beak, the second form of Binah's realization. It reworks Punishing Bird."""

from typing import Final

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.abnormalities.binah.punishing_bird import SMACK, Intolerant, Keeping
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.lying_low import INACTIVE, Undying
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

BEAK: Final = "9080521"
KEEPER: Final = "9080522"

PREEN: Final = "9908211"
FLUTTERS: Final = "9908212"
PUNISHMENT: Final = "9908213"
GREATER_PUNISHMENT: Final = "9908214"
ROOST: Final = "9908225"


class Punishee(Status):
    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        if hit.roll.unit.is_called(BEAK):
            hit.add_damage(8, self.name)


PUNISHEE: Final = Punishee("Punishee", cap=1)


class RolandsBeak(Intolerant):
    """Beak's attack dice gain 50 power against attack dice: block or evade.

    Whoever hurts him takes 8 more from his hits next scene. In that scene he has five dice, and
    aims three punishments at the last to hurt him, but his stagger resistances are Fatal.

    His Keepers attack and guard by turns, and all attack while he punishes. They cannot die: at 1
    HP one lies dormant for three scenes.
    """

    binds = (f"enemy {BEAK}",)
    pages = (PREEN, FLUTTERS, PUNISHMENT, GREATER_PUNISHMENT)
    statuses = (PUNISHEE,)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Unprovoked, Beak plays Preen and Rapid Flutters in alternate scenes",
        "Provoked, he plays one Punishment!, two PUNISHMENT!! and two Preen",
        "Punishee lasts for the scene after the hit",
    )

    def scene_start(self, cue: Cue) -> None:
        cue.focus(cue.unit, 200)
        if cue.shared.get("punishes"):
            cue.set_speed_dice(cue.unit, 5)
            cue.set_resistances(cue.unit, stagger=FATAL)

    def pattern(self, cue: Cue) -> None:
        beak, culprit = cue.unit, cue.shared.get("punishes", 0) - 1
        if culprit < 0:
            cue.deal(beak, [PREEN if counts.add(beak, "calm") % 2 else FLUTTERS] * len(beak.slots))
            return
        slots = cue.deal(beak, [PUNISHMENT, GREATER_PUNISHMENT, GREATER_PUNISHMENT, PREEN, PREEN])
        if cue.battle.units[culprit] in beak.targets:
            for slot in slots[:3]:
                cue.aim(slot, cue.battle.units[culprit])

    def scene_end(self, cue: Cue) -> None:
        cue.shared["punishes"] = cue.memory.pop("hurt by", 0)

    @on(hooks.HIT_TAKEN)
    def brand(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            moment.target.statuses.add(PUNISHEE, 1, cue.source, Timing.NEXT_SCENE)


class BeaksKeeper(Keeping, Undying):
    """It attacks and guards by turns. Every second scene, hits on slower allies give it
    Strength."""

    binds = (f"enemy {KEEPER}",)
    pages = (ROOST,)
    statuses = (INACTIVE,)
    guesses = (
        "Half of Beak's Keepers begin by attacking, and each is vigilant as it attacks",
        "Beak's Keepers roll their speed; the game fixes it at values that no source gives",
    )
    scenes_down = 3

    def scene_start(self, cue: Cue) -> None:
        super().scene_start(cue)
        cue.focus(cue.unit, 40)
        cue.memory["vigilant"] = 0

    def pattern(self, cue: Cue) -> None:
        keeper = cue.unit
        if not cue.shared.get("punishes"):
            guards = (counts.add(keeper, "calm") + cue.find(KEEPER).index(keeper)) % 2 == 0
            cue.memory["vigilant"] = int(not guards)
            if guards:
                cue.deal(keeper, [ROOST] * len(keeper.slots), keep_hand=True)

    @on(hooks.ALLY_HIT)
    def keep_watch(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("vigilant") and moment.target.slots[0].speed < cue.unit.slots[0].speed:
            cue.unit.statuses.add(STRENGTH, 1, cue.source)


REVIEW = Review(
    texts={
        "script smallbird_guard_break_final": SMACK,
        "script smallbird_guard_break2_final": "[On Hit] Seal 1 of target's Speed dice next Scene",
    }
)
