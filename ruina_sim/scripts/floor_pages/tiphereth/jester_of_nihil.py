"""The Jester of Nihil's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import BIND, DISARM, ENDURANCE, FEEBLE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.given_pages import GivesPages
from ruina_sim.scripts.common.plays import costliest, slotted_in_hand
from ruina_sim.scripts.common.sources import CLASSES_ONLY, FIX_COPIES
from ruina_sim.scripts.common.stacks import Lasting, Warding, bears
from ruina_sim.scripts.floor_pages.tiphereth.magical_girls import is_nihil

ALL_RETURNS_TO_THE_VOID: Final = "1100011"


class Pointless(Lasting, Warding):
    """It keeps ailments off until the act ends."""


class Void(Lasting):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.statuses.add(STRENGTH, stacks, self.name)
        unit.statuses.add(ENDURANCE, stacks, self.name)


STEPS: Final = Lasting("Steps Toward Futility", cap=4)
POINTLESS: Final = Pointless("Pointless", cap=1)
VOID: Final = Void("Void")


class MagicalGirlsPage(Script):
    """Each scene, the costliest page in hand under 4 light bears a symbol. After four clashes lost
    with such pages, the librarian is Pointless for the reception: 5 Protection each scene and no
    ailments, and a scene's first two hits give the attacker 1 Erosion and 1 Fragile next scene."""

    binds = ("abnormality page NihilClown_Card",)
    statuses = (STEPS, POINTLESS)
    sources = FIX_COPIES
    text = (
        "[Scene Start] If user has Pointless, gain 5 Protection\n"
        "When hit, if user has Pointless, inflict 1 Fragile and 1 Erosion next Scene"
        " (Twice per Scene)"
    )

    @on(hooks.CLASH_LOSE)
    def struggle(self, cue: Cue, moment: Moment) -> None:
        if not moment.play.is_pool and counts.count(cue.unit, "symbol", moment.card):
            cue.unit.statuses.add(STEPS, 1, cue.source)

    def scene_end(self, cue: Cue) -> None:
        counts.forget(cue.unit, "symbol")
        if cue.unit.statuses.count(STEPS) == STEPS.cap:
            cue.memory["pointless"] = 1

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        if "pointless" not in cue.memory:
            cheap = (card for card in slotted_in_hand(unit) if unit.cost_of(card) < 4)
            if card := costliest(unit, cheap):
                counts.add(unit, "symbol", card)
                cue.say(f"has the symbol on {card.name}", unit)
        elif not bears(unit, POINTLESS):
            cue.cure(unit)
            unit.statuses.set(STEPS, 0, cue.source)
            unit.statuses.add(POINTLESS, 1, cue.source)


class VoidPage(GivesPages):
    """It gives a single-use page, which trades the hand for lasting Strength and Endurance."""

    binds = ("abnormality page NihilClown_Nihil",)
    pages = (ALL_RETURNS_TO_THE_VOID,)
    sources = CLASSES_ONLY


class AllReturnsToTheVoidPage(Script):
    """As combat starts, the whole hand is exhausted. Each later scene of the act brings 1 Strength
    and 1 Endurance for each page that it held."""

    binds = (f"page {ALL_RETURNS_TO_THE_VOID}",)
    statuses = (VOID,)
    sources = CLASSES_ONLY
    text = "Single-use"

    @on(hooks.PAGE_READY)
    def empty_hand(self, cue: Cue, moment: Moment) -> None:
        hand = cue.unit.hand
        for card in hand:
            cue.unit.piles.exhaust(card, cue.source)
        cue.unit.statuses.add(VOID, len(hand), cue.source)


class NixPage(Script):
    """It does nothing, unless the same librarian has Greed, Hate, Despair and Wrath. Then everyone
    else, on both sides, starts each scene with 5 Feeble, Disarm and Bind. Greed no longer works
    for opponents, Hate costs no stagger resist, and Wrath leaves the librarian under control."""

    binds = ("abnormality page NihilClown_fusion",)
    sources = FIX_COPIES

    @on(hooks.PICKED)
    def gather(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "nix")

    def scene_start(self, cue: Cue) -> None:
        if is_nihil(cue.unit):
            for other in cue.librarians + cue.guests:
                for ailment in (FEEBLE, DISARM, BIND) if other is not cue.unit else ():
                    other.statuses.add(ailment, 5, cue.source)
