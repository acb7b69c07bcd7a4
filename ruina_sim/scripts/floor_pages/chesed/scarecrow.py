"""The pages of the Scarecrow Searching for Wisdom."""

from typing import Final

from ruina_sim.effects.terms.amounts import Fixed
from ruina_sim.effects.terms.hand import THIS_PAGE, Exhaust
from ruina_sim.effects.terms.modifiers import Adjust
from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Ability, Moment
from ruina_sim.model import Equips, Range
from ruina_sim.scripts.common.sources import COPIES

_RAKED: Final = {
    Equips.MELEE: (Range.MELEE,),
    Equips.RANGED: (Range.RANGED,),
    Equips.HYBRID: (Range.MELEE, Range.RANGED),
}


class TornOffWisdomPage(Script):
    """Each page that is used swaps a random page in hand for 1 light."""

    binds = ("abnormality page ScareCrow_Wisdom",)
    sources = COPIES
    text = (
        "[On Use] If there are 1 or more pages in hand, discard a random page and restore 1 Light"
    )


class GleaningPage(Script):
    """A hit on an enemy that had more stagger resist than the librarian takes 2-4 more of it, and
    gives the librarian 2-5. Mass attacks do not."""

    binds = ("abnormality page Scarecrow_Harvest",)
    sources = COPIES

    @on(hooks.BEFORE_HIT)
    def compare(self, cue: Cue, moment: Moment) -> None:
        cue.memory["gleans"] = int(moment.target.stagger > cue.unit.stagger)

    @on(hooks.ON_HIT)
    def glean(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.pop("gleans", 0) and not moment.card.is_mass:
            cue.unit.recover_stagger(cue.luck.between(2, 5), cue.source)
            moment.target.take_stagger_damage(cue.luck.between(2, 4), cue.source, cue.unit)


class RakePage(Script):
    """Staggering an enemy copies two of its melee or ranged pages, of a kind that the key page can
    hold, into the hand. They cost 2 less and are single-use. A boss's dealt pages are safe."""

    binds = ("abnormality page Scarecrow_Rake",)
    sources = COPIES

    @on(hooks.STAGGER)
    def rake(self, cue: Cue, moment: Moment) -> None:
        ranges = _RAKED[cue.unit.key_page.character.equips]
        owned = moment.target.piles.owned()
        cards = [card for card in owned if card.page.range in ranges and not card.is_fleeting]
        for card in cue.luck.sample(cards, 2):
            cheap = Ability(hooks.COST, Adjust(hooks.COST, Fixed(2), -1), cue.source)
            single_use = Ability(hooks.ON_USE, Exhaust(THIS_PAGE), cue.source)
            copy = Card(card.page, card.index, [*card.abilities, cheap, single_use], card)
            cue.give(cue.unit, copy)
