"""Pinocchio's pages."""

from collections.abc import Sequence
from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card, CombatDie
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import Equips
from ruina_sim.scripts.common.given_pages import GivesPages
from ruina_sim.scripts.common.page_costs import ChangedCosts, fix_cost
from ruina_sim.scripts.common.sources import CLASSES_ONLY, COPIES

MELEE_LEARN: Final = "1100001"
RANGED_LEARN: Final = "1100002"


class LearningPage(GivesPages):
    """Gives the page Learn in each act. It is ranged for a key page that holds only those."""

    binds = ("abnormality page Pinocchio_Learn",)
    sources = COPIES
    pages = (MELEE_LEARN, RANGED_LEARN)

    def given(self, cue: Cue) -> Sequence[str]:
        is_ranged = cue.unit.key_page.character.equips is Equips.RANGED
        return [RANGED_LEARN if is_ranged else MELEE_LEARN]


class LearnCombatPage(Script):
    """In a clash it plays copies of the opponent's dice in place of its own."""

    binds: ClassVar[Sequence[str]] = (f"page {MELEE_LEARN}", f"page {RANGED_LEARN}")
    sources = CLASSES_ONLY
    guesses = ("The dice that Learn copies keep their text.",)

    @on(hooks.CLASH_START)
    def mimic(self, cue: Cue, moment: Moment) -> None:
        opposing = moment.play.opposing
        if opposing is not None:
            moment.play.dice.load([_copied(die, moment.card) for die in opposing.dice.to_list()])
            moment.note("plays its opponent's dice")


def _copied(die: CombatDie, card: Card) -> CombatDie:
    return CombatDie(die.kind, die.min, die.max, False, card).altered(die.kind, die.abilities)


class LiesPage(Script):
    """Each scene, every page printed at 3 light or less gets a random cost from 0 to 3."""

    binds = ("abnormality page Pinocchio_Lie",)
    sources = COPIES
    passives = (ChangedCosts,)

    @on(hooks.SCENE_START)
    def lie(self, cue: Cue, moment: Moment) -> None:
        for card in cue.unit.piles.owned():
            if card.cost <= 3:
                fix_cost(cue, card, cue.luck.between(0, 3))


class CuriosityPage(Script):
    """Each scene, before the usual draw, the hand and the discards go back into the deck and the
    librarian draws 4 pages."""

    binds = ("abnormality page Pinocchio_Curious",)
    sources = COPIES

    @on(hooks.SCENE_START)
    def start_afresh(self, cue: Cue, moment: Moment) -> None:
        piles = cue.unit.piles
        for pile in (piles.hand, piles.discard):
            piles.deck.add_all(pile)
            pile.load([])
        piles.draw(4, cue.source)
