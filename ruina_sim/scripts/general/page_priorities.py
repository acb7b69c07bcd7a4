"""When guests want a page whose priority the game computes.

No source has the computation. Each rule is a guess from the name of the page's `PriorityScript`
and from what the page's text needs. It is judged once a scene, after the draw.
"""

from collections.abc import Mapping
from typing import ClassVar, Final

from ruina_sim.effects.terms import statuses
from ruina_sim.effects.terms.hand import AMMUNITION
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.engine.status import Status
from ruina_sim.files import fold
from ruina_sim.scripts.common.sources import CLASSES
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.key_pages.survival import PERSISTENCE

# Enough to take any of these pages to where a guest never plays it.
_HELD_BACK: Final = -20
_BONUS: Final = 3


class RanksPages(Script):
    """The base. An import tags each page with the key that its guest's script is bound to."""

    sources = ("The names of the game's priority scripts, and their pages' text", CLASSES)
    _tags: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._tags = frozenset(map(fold, cls.binds))

    def change(self, cue: Cue, card: Card) -> int:
        """What to add to the priority of one of its pages now."""
        raise NotImplementedError

    def pattern(self, cue: Cue) -> None:
        unit, judged = cue.unit, set()
        for card in unit.hand:
            if not self._tags.isdisjoint(card.page.tags) and card.index not in judged:
                judged.add(card.index)
                if change := self.change(cue, card):
                    cue.prefer(unit, card, change)


def _need_of(card: Card, needs: Mapping[str, tuple[Status, int]]) -> tuple[Status, int]:
    return next(needs[tag] for tag in card.page.tags if tag in needs)


# By the tag, which is the key in lower case.
_PRESCRIBED: Final = {
    "priority slashpower": (statuses.SLASH_POWER_UP, 1),
    "priority penetratepower": (statuses.PIERCE_POWER_UP, 1),
    "priority hitpower": (statuses.BLUNT_POWER_UP, 1),
}
_SPENT: Final = {
    "priority usesmoke": (statuses.SMOKE, 2),
    "priority warpcharge3": (statuses.CHARGE, 3),
    "priority caneenergy": (statuses.CHARGE, 4),
    "priority maxim": (statuses.CHARGE, 20),
}


class FavoursItsPrescript(RanksPages):
    """It prefers the pages whose type of attack is stronger this scene."""

    binds = tuple(_PRESCRIBED)
    bonus = Guess(_BONUS, "Guests give {} more priority to pages that suit their Prescript")

    def change(self, cue: Cue, card: Card) -> int:
        status, _ = _need_of(card, _PRESCRIBED)
        return self.bonus * bears(cue.unit, status)


class FavoursWhatItCanFuel(RanksPages):
    """It prefers some pages that spend Smoke or Charge, once it has enough."""

    binds = tuple(_SPENT)
    bonus = Guess(
        _BONUS, "Guests give {} more priority to some pages when they have their Smoke or Charge"
    )

    def change(self, cue: Cue, card: Card) -> int:
        status, stacks = _need_of(card, _SPENT)
        return self.bonus * (cue.unit.statuses.count(status) >= stacks)


class FavoursLight(RanksPages):
    """It prefers some pages, most of which restore light, when it is short of it."""

    binds = ("priority energyRecover1",)
    bonus = Guess(_BONUS, "Guests short of light give {} more priority to some pages")
    light = Guess(2, "A guest is short of light with {} or less")

    def change(self, cue: Cue, card: Card) -> int:
        return self.bonus * (cue.unit.light <= self.light)


class FavoursAFullHand(RanksPages):
    """It prefers Sense Quarry with seven pages in hand."""

    name = "favours-a-full-hand"
    binds = ("priority fullHand",)
    bonus = Guess(_BONUS, "Guests with seven pages in hand give {} more priority to Sense Quarry")

    def change(self, cue: Cue, card: Card) -> int:
        return self.bonus * (len(cue.unit.hand) >= 7)


class FavoursEmotion(RanksPages):
    """From emotion level 2, it prefers the pages that grow with emotion."""

    binds = ("priority emotion2",)
    bonus = Guess(
        _BONUS, "From emotion level 2, guests give {} more priority to pages that grow with it"
    )

    def change(self, cue: Cue, card: Card) -> int:
        return self.bonus * (cue.unit.emotion.level >= 2)


class FavoursALoadedGun(RanksPages):
    """It prefers its shots while it holds Ammunition."""

    name = "favours-a-loaded-gun"
    binds = ("priority thumbRange",)
    bonus = Guess(_BONUS, "Guests who hold Ammunition give {} more priority to some of their shots")

    def change(self, cue: Cue, card: Card) -> int:
        return self.bonus * any(AMMUNITION in each.page.tags for each in cue.unit.hand)


class FavoursAPair(RanksPages):
    """It prefers Burning Flash while it holds a second copy."""

    name = "favours-a-pair"
    binds = ("priority ilsumAi",)
    bonus = Guess(_BONUS, "Guests who hold two of Burning Flash give it {} more priority")

    def change(self, cue: Cue, card: Card) -> int:
        return self.bonus * (sum(each.index == card.index for each in cue.unit.hand) >= 2)


class WaitsForCharge(RanksPages):
    """It keeps Rip Space until that is likely to succeed, and then prefers it."""

    binds = ("priority warpSkill",)
    charge = Guess(8, "Guests keep Rip Space until they have {} Charge")
    bonus = Guess(_BONUS, "Guests with the Charge for Rip Space give it {} more priority")

    def change(self, cue: Cue, card: Card) -> int:
        return self.bonus if cue.unit.statuses.count(statuses.CHARGE) >= self.charge else _HELD_BACK


class WaitsAScene(RanksPages):
    """It keeps some pages through the first scene."""

    name = "waits-a-scene"
    binds = ("priority dontUseFirstRound",)
    scene = Guess(2, "Guests keep some pages until scene {} of an act", least=1)

    def change(self, cue: Cue, card: Card) -> int:
        return _HELD_BACK * (cue.scene < self.scene)


class WaitsOutPersistence(RanksPages):
    """It keeps the page that gives Persistence while it has that already."""

    binds = ("priority sweeperRevival",)
    guesses = ("A guest with Persistence does not play the page that gives it",)

    def change(self, cue: Cue, card: Card) -> int:
        return _HELD_BACK * bears(cue.unit, PERSISTENCE)
