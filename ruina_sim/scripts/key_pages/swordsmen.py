"""Single pages of the Blade Lineage and Bayard."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

# It has no text, but the same hooks as the script that says this.
REVIEW = Review(texts={"script limit1_goldan": "Only 1 of this page can be held at a time"})


class PinpointBreakthrough(Script):
    """If its last die hits, its user is staggered, and the target loses as much stagger resist."""

    binds = ("page 616007",)
    keeps_text = True
    dice_text = {2: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=2)
    def spend_all(self, cue: Cue, moment: Moment) -> None:
        moment.target.take_stagger_damage(cue.unit.stagger, cue.source, cue.unit)
        cue.stagger(cue.unit)
