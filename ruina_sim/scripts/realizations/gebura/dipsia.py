"""Dipsia, the fourth form of Gebura's realization. It reworks Nosferatu."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.abnormalities.gebura.nosferatu import (
    BLOOD,
    FEAR,
    FRIGHTENS,
    LAST_DROUGHT_DIE,
    DrinksBlood,
    Vampire,
    owe_blood,
)
from ruina_sim.scripts.common.minions import kill_allies
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

ROLAND: Final = "9060541"
BAT: Final = "9060542"

THIRST: Final = "9906414"
BANQUET: Final = "9906415"
DROUGHT: Final = "9906434"
LUST: Final = "9906435"
MONSTER_DECK: Final = ("9906431", "9906432", "9906433")
DRINKING: Final = ("9906412", "9906413", THIRST, "9906421", "9906423", DROUGHT)


class ThirstingRoland(Vampire):
    """Dipsia fights as Nosferatu does: little Blood gives him Strength and a special page, and 5
    brings a mass attack. At half HP, where damage stops, he kills his bats, gains 5 Blood and
    becomes a monster that loses 1 a scene, and has its mass attack at none."""

    binds = (f"enemy {ROLAND}",)
    pages = (THIRST, BANQUET, DROUGHT, LUST, *MONSTER_DECK)
    bat = BAT
    sources = TEXT_AND_CLASSES
    guesses = ("Damage adds up towards a loss of Blood; a cooldown of 2 means every second scene",)

    def change_shape(self, cue: Cue) -> None:
        super().change_shape(cue)
        kill_allies(cue)
        cue.unit.statuses.add(BLOOD, 5, cue.source)


class DipsiaDrinks(DrinksBlood):
    """It gains Blood."""

    binds = tuple(f"page {page}" for page in DRINKING)


class DipsiasBanquet(Script):
    """It spends 5 Blood and strengthens his side. Its victims fear water."""

    binds = (f"page {BANQUET}",)
    statuses = (FEAR,)
    text = "[On Use] Give all allies 1 Strength next Scene"
    dice_text = {1: FRIGHTENS}

    @on(hooks.ON_USE)
    def spend(self, cue: Cue, moment: Moment) -> None:
        owe_blood(cue, 5)


class DipsiasLust(Script):
    """Each hit heals and strengthens him, and its victim fears water."""

    binds = (f"page {LUST}",)
    statuses = (FEAR,)
    dice_text = {
        1: "[On Hit] Regain HP equal to the damage dealt; inflict 2 Fear of Water next Scene;"
        " gain 1 Strength next Scene"
    }


REVIEW = Review(texts={f"page {DROUGHT} die 4": LAST_DROUGHT_DIE})
