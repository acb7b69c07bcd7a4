"""The floor's E.G.O. pages."""

from ruina_sim.effects.terms.statuses import BLEED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.review import Review

REVIEW = Review(
    visual=("script latitiaAreaEgo", "script blackSwanAreaEgo", "script blackSwanEgoDice1")
)


class OpenWounds(Script):
    """Bleed that an attack die has worn down comes back."""

    @on(hooks.HP_LOSS)
    def bleed(self, cue: Cue, moment: Moment) -> None:
        if moment.cause == BLEED.name:
            cue.memory["open wounds"] = cue.unit.statuses.count(BLEED)

    @on(hooks.AFTER_DIE)
    def reopen(self, cue: Cue, moment: Moment) -> None:
        stacks = cue.memory.pop("open wounds", 0)
        if stacks > cue.unit.statuses.count(BLEED):
            cue.unit.statuses.set(BLEED, stacks, cue.source)


class SanguineDesirePage(Script):
    """For the scene, no enemy's Bleed wears down."""

    binds = ("page 910017",)
    passives = (OpenWounds,)
    sources = CLASSES_ONLY
    guesses = (
        "Sanguine Desire's first two dice inflict nothing. They have no text, though the game's"
        " code for them holds a number for Bleed.",
    )
    dice_text = {1: "", 2: ""}

    @on(hooks.PAGE_READY)
    def open_wounds(self, cue: Cue, moment: Moment) -> None:
        for enemy in cue.unit.enemies:
            cue.grant(enemy, OpenWounds)
