"""Happy Teddy Bear (201002)."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

EMBRACE: Final = "900403"


class HappyTeddyBear(Script):
    """Each clash with another of its pages makes its Embrace, which staggers, 1 light cheaper.

    The cost never rises again. It plays the Embrace whenever it holds it and can pay, so attack it
    one-sidedly where you can.
    """

    binds = ("passive 102011",)  # Affection
    pages = (EMBRACE,)
    sources = TEXT_AND_CLASSES

    @on(hooks.CLASH_START)
    def grow_fond(self, cue: Cue, moment: Moment) -> None:
        if not moment.play.is_pool and moment.card.index != cue.card(EMBRACE).index:
            counts.bump(cue.memory, "clashes")

    @on(hooks.COST)
    def cheapen(self, cue: Cue, moment: Moment) -> None:
        if moment.card.index == cue.card(EMBRACE).index:
            moment.amount -= cue.memory.get("clashes", 0)


# The page's own text repeats the passive.
REVIEW = Review(texts={"script teddy_hug": ""}, whole=("stage 201002",))
