"""The pages of The Burrowing Heaven."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.deflects import deflected_by
from ruina_sim.scripts.common.sources import FIX_COPIES


class LeanBloodyWingsPage(Script):
    """A block that deals stagger damage in a clash also deals half its value as damage."""

    binds = ("abnormality page Bloodytree_Wing",)
    sources = FIX_COPIES

    @on(hooks.CLASH_WIN)
    def cut(self, cue: Cue, moment: Moment) -> None:
        if deflected_by(moment.roll):
            moment.target.take_damage(moment.roll.value // 2, cue.source, cue.unit)


class AttentionAndFocusPage(Script):
    """In the librarian's clashes, a winning block of either side deals double stagger damage."""

    binds = ("abnormality page Bloodytree_Forcus",)
    sources = FIX_COPIES

    @on(hooks.CLASH_WIN)
    def deal_more(self, cue: Cue, moment: Moment) -> None:
        moment.target.take_stagger_damage(deflected_by(moment.roll), cue.source, cue.unit)

    @on(hooks.CLASH_LOSE)
    def take_more(self, cue: Cue, moment: Moment) -> None:
        cue.unit.take_stagger_damage(deflected_by(moment.roll.opposing), cue.source, moment.target)
