"""Lamp, the first form of Binah's realization. It reworks Big Bird."""

from typing import Final

from ruina_sim.effects.terms.statuses import DISARM, FEEBLE, NULLIFY_POWER
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.abnormalities.binah.big_bird import ENCHANTED, Saving, Staring, lure
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bearers, bears
from ruina_sim.scripts.common.suggestions import strongest_attack, suggest
from ruina_sim.scripts.common.units import assistants_of
from ruina_sim.scripts.review import Review

LAMP: Final = "9080511"
CHICK: Final = "9080512"

SALVATION: Final = "9908111"
BROOD: Final = "9908112"
BITE_OFF: Final = "9908113"
DARKNESS: Final = "9908114"
DAZZLED: Final = "9908131"

# How many are enchanted each time. The last number goes on.
_WAVES: Final = (1, 2, 2, 3)
# What one attack page is taken to do, when working out how many to suggest.
_STAGGER_A_PAGE: Final = 14


class Spellbound(Script):
    """While it is Enchanted, its allies' hits take no HP from it, and a stagger frees it."""

    @on(hooks.BEFORE_HIT_TAKEN)
    def be_spared(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, ENCHANTED) and not moment.target.is_guest:
            moment.hit.hp_resistance = 0

    @on(hooks.STAGGERED)
    def wake(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, ENCHANTED):
            cue.unit.statuses.set(ENCHANTED, 0, cue.source)
            cue.memory["woken"] = 1

    def scene_end(self, cue: Cue) -> None:
        if cue.memory.pop("woken", 0) and cue.unit.alive:
            cue.recover(cue.unit)


class RolandsLamp(Script):
    """In scene 1 and every third after, Lamp enchants assistant librarians: 1, 2, 2, then 3.

    They walk into his counter dice, and in the last scene of it into Salvation, which kills.
    Stagger them to free them: allies' hits take none of their HP. Every third scene he uses
    Darkness, which voids all power for two scenes.

    Each Eyeball Chick that dies gives him 5 Feeble and 5 Disarm for good. With all dead, his
    stagger resistances are Fatal.
    """

    binds = (f"enemy {LAMP}",)
    covers = ("805111", "805112", "805113", "805121")
    pages = (SALVATION, BROOD, BITE_OFF, DARKNESS, DAZZLED)
    passives = (Spellbound,)
    statuses = (ENCHANTED,)
    sources = TEXT_AND_CLASSES
    scenes = Guess(3, "Lamp enchants for {} scenes, and holds Salvation only in the last", least=1)
    guesses = (
        "Lamp's other dice hold Brood and Bite Off in turn",
        "The first librarian of the team is Binah, whom Lamp never enchants",
        "A librarian who is freed from Lamp by a stagger recovers from it as the scene ends",
    )

    def scene_start(self, cue: Cue) -> None:
        lamp, scene = cue.unit, counts.add(cue.unit, "scenes")
        dead = counts.count(lamp, "dead chicks")
        lamp.statuses.add(FEEBLE, 5 * dead, cue.source)
        lamp.statuses.add(DISARM, 5 * dead, cue.source)
        if cue.find(CHICK):
            cue.focus(lamp, 20)
        else:
            cue.set_resistances(lamp, stagger=FATAL)
        if scene % 3 == 1:
            self._enchant(cue, _WAVES[min(scene // 3, len(_WAVES) - 1)])

    def _enchant(self, cue: Cue, count: int) -> None:
        assistants = assistants_of(cue)
        free = [unit for unit in assistants if not bears(unit, ENCHANTED)]
        for librarian in cue.luck.sample(free, count):
            grant_once(cue, librarian, Spellbound, None)
            librarian.statuses.add(ENCHANTED, self.scenes, cue.source)

    def pattern(self, cue: Cue) -> None:
        enchanted = bearers(cue.librarians, ENCHANTED)
        is_due = any(unit.statuses.count(ENCHANTED) == 1 for unit in enchanted)
        hand = [DARKNESS] * (counts.count(cue.unit, "scenes") % 3 == 0) + [SALVATION] * is_due
        cue.deal(cue.unit, [*hand, BROOD, BITE_OFF, BROOD])
        for librarian in cue.librarians:
            if librarian in enchanted:
                lure(cue, librarian, DAZZLED)
            elif enchanted:
                cue.flag(librarian, "may attack allies")

    def guests_planned(self, cue: Cue) -> None:
        enchanted = bearers(cue.librarians, ENCHANTED)
        helpers = [u for u in cue.librarians if u not in enchanted for s in u.slots if s.is_free]
        for lured in enchanted:
            scenes_left = lured.statuses.count(ENCHANTED)
            for _ in range(lured.stagger // (_STAGGER_A_PAGE * scenes_left) + (scenes_left == 1)):
                if helpers:
                    suggest(cue, helpers.pop(), strongest_attack, lured.slots)

    @on(hooks.OTHER_DEATH)
    def grow_sleepy(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_guest:
            counts.add(cue.unit, "dead chicks")
            if not cue.find(CHICK):
                cue.set_resistances(cue.unit, stagger=FATAL)


class LampsChick(Staring):
    """It leaves the Enchanted alone."""

    binds = (f"enemy {CHICK}",)
    guesses = ("The hidden passive of Lamp's chicks keeps them from attacking the Enchanted",)


class LampsSalvation(Saving):
    """Its hit kills an Enchanted librarian."""

    binds = (f"page {SALVATION}",)


class LampsDarkness(Script):
    """Nobody's dice have any power, good or bad, in this scene and the next."""

    binds = (f"page {DARKNESS}",)

    @on(hooks.ON_USE)
    def darken(self, cue: Cue, moment: Moment) -> None:
        for unit in cue.guests + cue.librarians:
            unit.statuses.add(NULLIFY_POWER, 1, cue.source)
            unit.statuses.add(NULLIFY_POWER, 1, cue.source, Timing.NEXT_SCENE)


REVIEW = Review(texts={f"page {DAZZLED}": ""})
