"""Combat pages that a passive or an abnormality page hands out."""

from collections.abc import Sequence

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment


class GivesPages(Script):
    """Its `pages` go to the hand when it is picked, and to the deck in each later act."""

    def given(self, cue: Cue) -> Sequence[str]:
        """Those of its `pages` that this holder gets."""
        return self.pages

    @on(hooks.PICKED)
    def give_to_hand(self, cue: Cue, moment: Moment) -> None:
        for page in self.given(cue):
            cue.give(cue.unit, page)

    def act_start(self, cue: Cue) -> None:
        for page in self.given(cue):
            cue.give(cue.unit, page, to="deck")


def return_to_hand(moment: Moment) -> None:
    """Take back the On Play page that has just been played."""
    piles = moment.unit.piles
    if moment.card in piles.played:
        piles.played.remove(moment.card)
        piles.hand.add(moment.card)


def give_ego(cue: Cue, page: str) -> None:
    """Give the holder an E.G.O. page for the act, unless its file has listed it already."""
    if all(card.index != cue.card(page).index for card in cue.unit.ego.owned):
        cue.give(cue.unit, page, to="ego")


def offer(cue: Cue, page: str) -> None:
    """Lay a page beside the holder's hand for this scene."""
    cue.give(cue.unit, page, to="ego", fleeting=True)
