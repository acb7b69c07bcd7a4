"""The Red Shoes' pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.aiming import draw_attacks
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.sources import COPIES, REBORN_COPIES
from ruina_sim.scripts.common.stacks import Goading, bearers, bears

ALLURED: Final = Goading("Allured", cap=1)


class GlitterPage(Script):
    """Each scene, each enemy has an even chance to be allured: it goes for the librarian, and its
    hits deal 2-4 more. The librarian's dice have 1-2 more power against it. The game's text has
    that only in a clash, but its code does not."""

    binds = ("abnormality page RedShoes_Kirakira",)
    statuses = (ALLURED,)
    sources = REBORN_COPIES

    def scene_start(self, cue: Cue) -> None:
        for enemy in cue.unit.enemies:
            if happens(cue.luck, 50):
                enemy.statuses.add(ALLURED, 1, cue.source)

    def pattern(self, cue: Cue) -> None:
        for enemy in bearers(cue.unit.enemies, ALLURED):
            draw_attacks(cue, enemy)

    @on(hooks.BEFORE_ROLL)
    def dazzle(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, ALLURED):
            moment.roll.add_power(cue.luck.between(1, 2), cue.source)


class AxePage(Script):
    """Slash dice have 1-3 more power. One that loses or ties costs 2-5 stagger resist."""

    binds = ("abnormality page RedShoes_Cut",)
    sources = COPIES
    text = (
        "Slash Dice Power +1-3\n"
        "[On Clash Lose] If the die is Slash, lose 2-5 Stagger Resist\n"
        "[On Clash Draw] If the die is Slash, lose 2-5 Stagger Resist"
    )
