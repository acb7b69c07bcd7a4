"""Heart of Aspiration (210002)."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

CRAVING: Final = 4


class LungsOfCraving(Script):
    """The Lungs lose 4 HP after each scene in which none of their hits takes any HP.

    When the Heart lands Beats of Aspiration, they have 3 Strength and 3 Haste in the next scene.
    """

    binds = ("passive 1002021",)  # Aspiration
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT)
    def draw_breath(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            cue.memory["dealt damage"] = 1

    @on(hooks.SCENE_END)
    def crave(self, cue: Cue, moment: Moment) -> None:
        if not cue.memory.pop("dealt damage", 0):
            cue.unit.take_damage(CRAVING, cue.source)


REVIEW = Review(
    visual=("script heart_pulse", "script lung_ragepulse", "script lung_shrinkpulse"),
    # The page's text describes its die, and the Korean has "all other allies".
    texts={
        "script heart_beat": "",
        "script heartpowerspeed": (
            "[On Hit] Give 3 Strength and 3 Haste to all other allies next Scene"
        ),
    },
    whole=("stage 210002",),
)
