"""Happy Teddy Bear's pages."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.plays import costliest, slotted_in_hand
from ruina_sim.scripts.common.sources import COPIES, FIX_COPIES


class NostalgicEmbracePage(Script):
    """A die that wins a clash may also deal its value as stagger damage. The chance is 20%, and
    10% more for each die in a row that has clashed with the same opponent."""

    binds = ("abnormality page HappyTeddyBear_Hug",)
    sources = FIX_COPIES

    @on(hooks.ON_ROLL)
    def grow_fond(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.opposing is not None:
            if not counts.count(cue.unit, "embraces", moment.target.index):
                counts.forget(cue.unit, "embraces")
            counts.add(cue.unit, "embraces", moment.target.index)

    @on(hooks.CLASH_WIN)
    def embrace(self, cue: Cue, moment: Moment) -> None:
        earlier = max(counts.count(cue.unit, "embraces", moment.target.index) - 1, 0)
        if happens(cue.luck, 20 + 10 * earlier):
            moment.target.take_stagger_damage(moment.roll.value, cue.source, cue.unit)


class HappyMemoriesPage(Script):
    """As the next scene starts, the costliest page in hand becomes the favourite. Each use of it
    makes all its copies 1 cheaper until the act ends."""

    binds = ("abnormality page HappyTeddyBear_Memory",)
    sources = COPIES

    def act_start(self, cue: Cue) -> None:
        counts.forget(cue.unit, "memories")

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        if "favourite" not in cue.memory and (card := costliest(unit, slotted_in_hand(unit))):
            cue.memory["favourite"] = card.index
            cue.say(f"grows fond of {card.name}", unit)

    @on(hooks.ON_USE)
    def remember(self, cue: Cue, moment: Moment) -> None:
        if moment.card.index == cue.memory.get("favourite"):
            counts.add(cue.unit, "memories", moment.card.index)

    @on(hooks.COST)
    def cheapen(self, cue: Cue, moment: Moment) -> None:
        moment.amount -= counts.count(cue.unit, "memories", moment.card.index)


class DisplayOfAffectionPage(Script):
    """A die that meets another has 1-2 more power. One that meets none has 1-2 less, even if it is
    only left over from a clash."""

    binds = ("abnormality page HappyTeddyBear_Lonely",)
    sources = COPIES

    @on(hooks.BEFORE_ROLL)
    def cling(self, cue: Cue, moment: Moment) -> None:
        power = cue.luck.between(1, 2)
        moment.roll.add_power(-power if moment.roll.opposing is None else power, cue.source)
