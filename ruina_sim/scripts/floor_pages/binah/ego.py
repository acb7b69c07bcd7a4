"""The floor's E.G.O. pages."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.page_costs import ChangedCosts, is_discounted, lower_cost
from ruina_sim.scripts.common.sources import CLASSES_ONLY


class LampPage(Script):
    """For the whole combat, no enemy's dice have power, good or bad."""

    binds = ("page 910041",)
    sources = CLASSES_ONLY
    text = "[Combat Start] Inflict 1 Nullify Power to all enemies this Scene"


class BeakPage(Script):
    """Two random pages in hand cost 1 less until they are used. No page gets that twice."""

    binds = ("page 910043",)
    sources = CLASSES_ONLY
    passives = (ChangedCosts,)

    @on(hooks.ON_USE)
    def peck(self, cue: Cue, moment: Moment) -> None:
        cards = [card for card in cue.unit.hand if not is_discounted(cue, card)]
        for card in cue.luck.sample(cards, 2):
            lower_cost(cue, card, 1)
            cue.say(f"pays {cue.unit.cost_of(card)} for {card.name}", cue.unit)
