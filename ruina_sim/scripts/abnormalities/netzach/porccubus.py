"""Porccubus (204003)."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.plays import copies_in_hand
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

PLEASURE: Final = "901204"
TOO_MUCH: Final = 3


class Porccubus(Script):
    """Its hits put Pleasure in your hand, and each copy restores 1 light as a scene starts.

    A hit on a librarian who then holds three deals 20 more damage and exhausts them. Playing a
    Pleasure also uses it up. Ranged pages do Porccubus no harm.
    """

    binds = ("passive 403013",)  # Unbearable Pleasure
    sources = TEXT_AND_CLASSES

    def scene_start(self, cue: Cue) -> None:
        for enemy in cue.unit.enemies:
            if pleasures := copies_in_hand(enemy, PLEASURE):
                enemy.gain_light(len(pleasures), cue.source)

    @on(hooks.ON_HIT)
    def burst(self, cue: Cue, moment: Moment) -> None:
        target = moment.target
        pleasures = copies_in_hand(target, PLEASURE)
        if len(pleasures) >= TOO_MUCH:
            target.take_damage(20, cue.source, cue.unit)
            for card in pleasures:
                target.piles.exhaust(card, cue.source)


REVIEW = Review(whole=("stage 204003",))
