"""The pages of Snow White's Apple."""

from typing import Final

from ruina_sim.effects.terms.statuses import BIND
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import CLASSES_ONLY, FIX_COPIES

VINES: Final = Status("Vines", cap=1)


class VinesPage(Script):
    """Until this act ends, a random enemy starts each scene entangled, with 6 Bind. The
    librarian's pierce dice have 1-2 more power against it."""

    binds = ("abnormality page SnowWhite_Vine",)
    statuses = (VINES,)
    sources = FIX_COPIES
    text = "Pierce dice gain +1-2 Power against enemies with Vines"

    @on(hooks.PICKED)
    def take_root(self, cue: Cue, moment: Moment) -> None:
        cue.memory["act of vines"] = cue.battle.act

    def scene_start(self, cue: Cue) -> None:
        if cue.memory.get("act of vines") == cue.battle.act and cue.unit.enemies:
            enemy = cue.luck.choice(cue.unit.enemies)
            enemy.statuses.add(VINES, 1, cue.source)
            enemy.statuses.add(BIND, 6, cue.source)


class BarrierOfThornsPage(Script):
    """Whoever hits the librarian takes 2-8 damage, and has 1-3 Bind next scene. When the Bind
    comes up 3, the librarian heals by that damage."""

    binds = ("abnormality page SnowWhite_Thorn",)
    sources = CLASSES_ONLY

    @on(hooks.HIT_TAKEN)
    def prick(self, cue: Cue, moment: Moment) -> None:
        damage, bind = cue.luck.between(2, 8), cue.luck.between(1, 3)
        moment.target.take_damage(damage, cue.source, cue.unit)
        moment.target.statuses.add(BIND, bind, cue.source, Timing.NEXT_SCENE)
        if bind == 3:
            cue.unit.recover_hp(damage, cue.source)


class MalicePage(Script):
    """Once, as the next scene starts, every enemy takes 5 to 30 damage: the more, the less HP the
    librarian has."""

    binds = ("abnormality page SnowWhite_malice",)
    sources = CLASSES_ONLY
    guesses = ("Malice's damage rises evenly, from 5 at full HP to 30 at none.",)

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        if counts.add(unit, "malice") == 1:
            damage = 5 + 25 * (unit.max_hp - unit.hp) // unit.max_hp
            for enemy in unit.enemies:
                enemy.take_damage(damage, cue.source, unit)
