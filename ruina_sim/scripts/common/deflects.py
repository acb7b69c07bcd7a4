"""The stagger damage that a winning Block die deals."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll


class FeelsDeflects(Script):
    """The base of a passive that changes the stagger damage which a Block die deals its holder."""

    def deflected(self, cue: Cue, amount: int) -> int:
        raise NotImplementedError

    @on(hooks.ON_ROLL)
    def notice_a_block(self, cue: Cue, moment: Moment) -> None:
        other = moment.roll.opposing
        cue.memory["meets a block"] = int(other is not None and other.die.is_block)

    @on(hooks.AFTER_DIE)
    def forget_the_block(self, cue: Cue, moment: Moment) -> None:
        cue.memory["meets a block"] = 0

    @on(hooks.STAGGER_LOSS)
    def change_a_deflect(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("meets a block"):
            moment.amount = self.deflected(cue, moment.amount)


def deflected_by(block: Roll | None) -> int:
    """The stagger damage that a die deals by winning its clash, if it is a block."""
    if block is None or block.opposing is None or not block.die.is_block:
        return 0
    table, beaten = block.unit.battle.reception.table, block.opposing
    return table.block_damage(block.value, beaten.die, beaten.value)
