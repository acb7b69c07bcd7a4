"""The pages of The Adult Who Tells Lies, apart from the false presents."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.given_pages import GivesPages
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.page_costs import ChangedCosts, PrintedCost, make_free
from ruina_sim.scripts.common.plays import slotted_in_hand
from ruina_sim.scripts.common.slots import cancel_page
from ruina_sim.scripts.common.sources import CLASSES_ONLY

EMERALD: Final = "1100015"
MAGIC_TRICK: Final = "1100016"


class EmeraldPage(GivesPages):
    """Gives the page Emerald in each act."""

    binds = ("abnormality page Oz_Emerald",)
    sources = CLASSES_ONLY
    pages = (EMERALD,)


class EmeraldGlow(Script):
    """Whoever hits it gains 1 light, up to twice each."""

    @on(hooks.HIT_TAKEN)
    def give_light(self, cue: Cue, moment: Moment) -> None:
        if counts.add(cue.unit, "emerald", moment.target.index) <= 2:
            moment.target.gain_light(1, cue.source)

    @on(hooks.ACT_START)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.forget(cue.unit, "emerald")


class EmeraldCombatPage(PrintedCost):
    """Cancels two of an enemy's pages, at random. In this scene, each librarian's first two hits
    on that enemy restore 1 light."""

    binds = (f"page {EMERALD}",)
    sources = CLASSES_ONLY
    passives = (EmeraldGlow,)

    @on(hooks.ON_PLAY)
    def dazzle(self, cue: Cue, moment: Moment) -> None:
        enemy, enemies = moment.target, cue.unit.targets
        if enemy not in enemies:
            if not enemies:
                return
            enemy = cue.luck.choice(enemies)
        for slot in cue.luck.sample([slot for slot in enemy.slots if slot.card], 2):
            cancel_page(cue, slot)
        grant_once(cue, enemy, EmeraldGlow)


class MagicTrickPage(GivesPages):
    """Gives the page Magic Trick in each act."""

    binds = ("abnormality page Oz_Control",)
    sources = CLASSES_ONLY
    pages = (MAGIC_TRICK,)


class MagicTrickCombatPage(PrintedCost):
    """Each page now in hand is free until it is used."""

    binds = (f"page {MAGIC_TRICK}",)
    sources = CLASSES_ONLY
    passives = (ChangedCosts,)

    @on(hooks.ADVISABLE)
    def only_if_it_saves_light(self, cue: Cue, moment: Moment) -> None:
        saved = sum(cue.unit.cost_of(card) for card in slotted_in_hand(cue.unit))
        moment.amount = int(saved > moment.card.cost)

    @on(hooks.ON_PLAY)
    def conjure(self, cue: Cue, moment: Moment) -> None:
        for card in cue.unit.hand:
            make_free(cue, card)
        cue.say("pays nothing for the pages now in hand", cue.unit)
