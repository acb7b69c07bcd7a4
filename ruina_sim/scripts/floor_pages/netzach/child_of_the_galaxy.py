"""The pages of Child of the Galaxy."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.plays import slotted_in_hand
from ruina_sim.scripts.common.sources import REBORN_COPIES


class PebblePage(Script):
    """Before each scene's draw, three random pages in hand get a pebble. Using one of them heals
    3-7 HP, and using any other costs 1-3. On Play pages do neither."""

    binds = ("abnormality page ChildofGalaxy_Token",)
    sources = REBORN_COPIES

    def scene_start(self, cue: Cue) -> None:
        counts.forget(cue.unit, "pebble")
        for card in cue.luck.sample(slotted_in_hand(cue.unit), 3):
            counts.add(cue.unit, "pebble", card)
            cue.say(f"has a pebble in {card.name}", cue.unit)

    @on(hooks.ON_USE)
    def use(self, cue: Cue, moment: Moment) -> None:
        if counts.count(cue.unit, "pebble", moment.card):
            cue.unit.recover_hp(cue.luck.between(3, 7), cue.source)
        else:
            cue.unit.take_damage(cue.luck.between(1, 3), cue.source)
