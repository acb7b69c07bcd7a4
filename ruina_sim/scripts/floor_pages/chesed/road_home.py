"""The pages of The Road Home and Scaredy Cat."""

from typing import Final

from ruina_sim.effects.terms.statuses import FEEBLE, FRAGILE, PROTECTION, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.page_dice import add_damage, add_power
from ruina_sim.scripts.common.sources import COPIES
from ruina_sim.scripts.common.stacks import Lasting, bearers, bears
from ruina_sim.scripts.common.units import other_allies

# Its stacks are the enemy's place in the order.
STEPPING_STONE: Final = Status("Stepping Stone")
ESCORTED: Final = Lasting("Escorted", cap=1)


class CouragePage(Script):
    """Each living librarian beyond two gives 1 Strength and 1 Protection a scene. Alone, the
    librarian has 1 Feeble and 1 Fragile."""

    binds = ("abnormality page House_LionAtk",)
    sources = COPIES

    @on(hooks.SCENE_START)
    def take_heart(self, cue: Cue, moment: Moment) -> None:
        surplus = len(cue.unit.allies) - 2
        for status in (STRENGTH, PROTECTION) if surplus > 0 else (FEEBLE, FRAGILE):
            cue.unit.statuses.add(status, abs(surplus), cue.source)


class HomePage(Script):
    """Each scene numbers random enemies, one for every two librarians. The team's first page deals
    3 more damage a hit if it goes at number 1, its second 6 at number 2, and its third 9 at
    number 3. A page that goes elsewhere ends the run."""

    binds = ("abnormality page House_BigHouse",)
    sources = COPIES
    guesses = (
        "Home numbers enemies by the count of librarians, as its text says; copies of its code"
        " count the enemies.",
    )
    statuses = (STEPPING_STONE,)

    @on(hooks.SCENE_START)
    def lay_the_road(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if not bearers(unit.enemies, STEPPING_STONE):
            cue.shared["next stone"] = 1
            stones = cue.luck.sample(unit.enemies, (len(unit.allies) + 1) // 2)
            for number, enemy in enumerate(stones, 1):
                enemy.statuses.add(STEPPING_STONE, number, cue.source)

    @on(hooks.ON_USE)
    def step(self, cue: Cue, moment: Moment) -> None:
        if moment.card.is_mass:
            return
        number = moment.target.statuses.count(STEPPING_STONE)
        is_next = number > 0 and number == cue.shared.get("next stone")
        cue.shared["next stone"] = number + 1 if is_next else 0
        if is_next:
            add_damage(moment.play, 3 * number, cue.source)


class Escort(Script):
    """A page that draws an attack away from an escorted ally gains 1-2 power."""

    @on(hooks.CLASH_START)
    def protect(self, cue: Cue, moment: Moment) -> None:
        opposing = moment.play.opposing
        aim = opposing.slot.first_target if opposing and opposing.slot else None
        if aim is not None and aim.owner is not cue.unit and bears(aim.owner, ESCORTED):
            add_power(moment.play, cue.luck.between(1, 2), cue.source)


class RoadWalkedTogetherPage(Script):
    """An ally's page gains 1-2 power if it clashes with an attack meant for this librarian."""

    binds = ("abnormality page House_Home",)
    sources = COPIES
    statuses = (ESCORTED,)
    passives = (Escort,)

    def pattern(self, cue: Cue) -> None:
        if not bears(cue.unit, ESCORTED):
            cue.unit.statuses.add(ESCORTED, 1, cue.source)
        for ally in other_allies(cue.unit):
            grant_once(cue, ally, Escort, None)
