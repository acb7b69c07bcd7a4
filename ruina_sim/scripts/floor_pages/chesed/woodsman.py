"""The pages of the Warm-hearted Woodsman."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.page_costs import ChangedCosts, lower_cost
from ruina_sim.scripts.common.sources import COPIES


class WarmHeart(Status):
    def before_roll(self, roll: Roll, stacks: int) -> None:
        if roll.die.is_attack:
            roll.add_power(roll.unit.luck.between(1, 2), self.name)


WARM_HEART: Final = WarmHeart("A Warm Heart", cap=1)


class WarmHeartPage(Script):
    """Ending a scene with 3 light or more gives attack dice 1-2 power in the next."""

    binds = ("abnormality page LumberJack_Cut",)
    sources = COPIES
    statuses = (WARM_HEART,)

    @on(hooks.SCENE_END)
    def warm(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.light >= 3:
            cue.unit.statuses.add(WARM_HEART, 1, cue.source, Timing.NEXT_SCENE)


class CardiaePage(Script):
    """After a scene in which the librarian's hits dealt 15 damage, the two costliest pages in hand
    cost 1 less until they are used. After a kill, they are free."""

    binds = ("abnormality page LumberJack_Heart",)
    sources = COPIES
    guesses = (
        "Without a kill, Cardiae makes two pages cheaper, as its text says; a copy of its code"
        " makes one.",
    )
    passives = (ChangedCosts,)

    @on(hooks.ON_HIT)
    def count(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "cardiae", "damage", moment.hit.hp_lost)

    @on(hooks.ON_KILL)
    def note_the_kill(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "cardiae", "kills")

    @on(hooks.SCENE_START)
    def cheapen(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        kills, damage = (counts.drop(unit, "cardiae", of) for of in ("kills", "damage"))
        if not kills and damage < 15:
            return
        for card in sorted(shuffled(cue.luck, unit.hand), key=unit.cost_of, reverse=True)[:2]:
            lower_cost(cue, card, unit.cost_of(card) if kills else 1)
            cue.say(f"pays {unit.cost_of(card)} for {card.name}", unit)


class TimberPage(Script):
    """Against a target with more unspent light than the librarian, attack dice gain that much
    power, up to 2."""

    binds = ("abnormality page LumberJack_Tree",)
    sources = COPIES

    @on(hooks.BEFORE_ROLL)
    def chop(self, cue: Cue, moment: Moment) -> None:
        light = moment.target.spare_light
        if moment.roll.die.is_attack and light > max(cue.unit.spare_light, 0):
            moment.roll.add_power(min(light, 2), cue.source)
