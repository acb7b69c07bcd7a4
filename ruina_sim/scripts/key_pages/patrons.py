"""The key pages of Binah and of the Black Silence, whose decks cannot be changed."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.given_pages import offer
from ruina_sim.scripts.common.page_costs import PrintedCost
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

FURIOSO = "702010"
WORKSHOPS = tuple(map(str, range(702001, 702010)))
_COPIES = (*TEXT_AND_CLASSES, "mods' copies of PassiveAbility_10012 and of Furioso")

# Neither has any code. The import gives Binah's key page its deck.
REVIEW = Review(visual=("passive 10010", "script binahShockwaveDice1"))


class Locked(Script):
    """Pages printed at 4 light or more cost 2 more."""

    @on(hooks.COST)
    def lock(self, cue: Cue, moment: Moment) -> None:
        if moment.card.cost >= 4:
            moment.amount += 2


class DegradedLock(Script):
    """If its first die hits, the target's pages of 4 light or more cost 2 more next scene."""

    binds = ("page 607201",)
    passives = (Locked,)
    keeps_text = True
    dice_text = {1: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=1)
    def lock(self, cue: Cue, moment: Moment) -> None:
        cue.grant(moment.target, Locked, delay=1)


def _has_used_all(cue: Cue) -> bool:
    return all(cue.memory.get((FURIOSO, id)) for id in WORKSHOPS)


def _count_anew(cue: Cue) -> None:
    for id in WORKSHOPS:
        cue.memory.pop((FURIOSO, id), None)


class Orlando(Script):
    """Each time that he has used all nine of his pages in an act, he can play Furioso once."""

    binds = ("passive 10012",)
    pages = (FURIOSO,)
    sources = _COPIES

    def act_start(self, cue: Cue) -> None:
        _count_anew(cue)

    @on(hooks.ON_USE)
    def count(self, cue: Cue, moment: Moment) -> None:
        if moment.card.page.id in WORKSHOPS:
            cue.memory[FURIOSO, moment.card.page.id] = 1

    def pattern(self, cue: Cue) -> None:
        if _has_used_all(cue):
            offer(cue, FURIOSO)


class Furioso(Script):
    """It needs all nine of the Black Silence's pages to have been used since it last was."""

    binds = (f"page {FURIOSO}",)
    text = "[On Hit] Inflict 3 Fragile, 3 Bind and 5 Bleed next Scene"
    sources = _COPIES

    @on(hooks.USABLE)
    def waits(self, cue: Cue, moment: Moment) -> None:
        if not _has_used_all(cue):
            moment.amount = 0

    @on(hooks.ON_USE)
    def count_anew(self, cue: Cue, moment: Moment) -> None:
        _count_anew(cue)


class FixedCost(PrintedCost):
    """Nothing changes what it costs."""

    binds = ("script fixedCost",)
    sources = TEXT_AND_CLASSES


class ZelkovaWorkshop(FixedCost):
    """Nothing changes what it costs."""

    binds = ("script rolandDrawUtil",)
    text = "[On Use] Draw 1 page"
