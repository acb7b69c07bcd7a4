"""The floor's E.G.O. pages."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.flags import HITS_ALLIES
from ruina_sim.scripts.common.plays import yet_to_play
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.review import Review

REVIEW = Review(
    visual=("script hateEgo", "script hateEgoDice", "script greedEgo"),
    texts={
        # Nihil
        "page 910030": "[On Use] If there are at most 0 pages in hand, inflict all enemies"
        " with 4 Feeble, Disarm, Bind and Paralysis for this and the next Scene",
    },
)


class RagingBlindly(Script):
    """It spares the allies from the user's other mass attacks of the scene."""

    @on(hooks.AFTER_USE)
    def turn_to_next(self, cue: Cue, moment: Moment) -> None:
        _ready_next_mass_page(cue)


class BlindRagePage(Script):
    """It strikes everyone but its user, allies too."""

    binds = ("page 910029",)
    passives = (RagingBlindly,)
    sources = CLASSES_ONLY

    @on(hooks.PAGE_READY)
    def rage(self, cue: Cue, moment: Moment) -> None:
        cue.memory["blind rage"] = moment.card.index
        cue.grant(cue.unit, RagingBlindly)
        _ready_next_mass_page(cue)


def _ready_next_mass_page(cue: Cue) -> None:
    coming = [card.index for _, card in yet_to_play(cue.unit) if card.is_mass]
    if coming and coming[0] == cue.memory.get("blind rage"):
        cue.flag(cue.unit, "hits allies")
    else:
        cue.unit.flags &= ~HITS_ALLIES
