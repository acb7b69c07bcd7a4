"""Mimicry, the last form of Gebura's realization: Nothing There, which evolves twice."""

from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import IMMOBILIZED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.plays import copies_in_hand
from ruina_sim.scripts.common.resistances import resist_as
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Fading
from ruina_sim.scripts.common.units import assistants_of
from ruina_sim.scripts.review import Review

FORMS: Final = ("9060551", "9060552", "9060553")

EYE_CONTACT: Final = "9906502"
REACHING_HAND: Final = "9906503"
WEAR_SHELL: Final = "9906504"
TERROR: Final = "9906505"
IMITATING: Final = ("9906521", "9906522", "9906523", "9906524", "9906525")

IMITATION: Final = Fading("Imitation", cap=10, immediate=True)
_COCOON_SCENES: Final = 2


class Terrified(Script):
    """If it starts a scene with three Terrors in hand, each costs it 10 of both bars, it is
    immobilized, and they go to its deck."""

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        terrors = copies_in_hand(unit, TERROR)
        if len(terrors) >= 3:
            for card in terrors:
                unit.piles.hand.remove(card)
                unit.piles.deck.add(card)
            unit.statuses.add(IMMOBILIZED, 1, cue.source)
            unit.take_stagger_damage(10 * len(terrors), cue.source)
            unit.take_damage(10 * len(terrors), cue.source)


class MimicryLarva(Script):
    """Every second scene Mimicry aims Wear Shell at an assistant. Its hit kills, and he then has
    the victim's resistances and pages for a scene. Other hits add Terror to a hand: three at once
    cripple their holder. At 0 HP he becomes a cocoon."""

    binds = (f"enemy {FORMS[0]}",)
    bench = FORMS[1:]
    pages = (WEAR_SHELL,)
    sources = TEXT_AND_CLASSES
    puzzle = "Planners do not spend light to be rid of Terror"

    def scene_start(self, cue: Cue) -> None:
        if worn := cue.memory.get("wears"):
            resist_as(cue, cue.unit, cue.battle.units[worn - 1])

    def pattern(self, cue: Cue) -> None:
        roland = cue.unit
        if counts.add(roland, "scenes") % 2 == 0 and assistants_of(cue):
            for slot in cue.deal(roland, [WEAR_SHELL], keep_hand=True):
                cue.aim(slot, cue.luck.choice(assistants_of(cue)))
        if worn := cue.memory.pop("wears", 0):
            deck = [
                card for card in cue.battle.units[worn - 1].key_page.deck if not card.is_instant
            ]
            cue.deal(roland, shuffled(cue.luck, deck), free=False, keep_hand=True)

    def scene_end(self, cue: Cue) -> None:
        if not cue.unit.alive:
            cue.become(cue.unit, FORMS[1])


class MimicryCocoon(Script):
    """The cocoon heals by half each scene. After two it hatches, with its share of HP but no less
    than 70%."""

    binds = (f"enemy {FORMS[1]}",)
    guesses = ("The cocoon cannot be killed, and draws all its pages each scene",)

    def scene_start(self, cue: Cue) -> None:
        cocoon = cue.unit
        cue.hold_hp(cocoon, 1)
        cocoon.recover_hp(cocoon.max_hp // 2, cue.source)
        cocoon.piles.draw(len(cocoon.key_page.deck), cue.source)

    def scene_end(self, cue: Cue) -> None:
        cocoon = cue.unit
        if counts.add(cocoon, "scenes") == _COCOON_SCENES or not cocoon.alive:
            percent = max(cocoon.hp * 100 // cocoon.max_hp, 70)
            grown = cue.become(cocoon, FORMS[2])
            cue.set_hp(grown, grown.max_hp * percent // 100)


class MimicryGrown(Script):
    """He ignores any damage of 5 or less, and heals by a tenth after a scene in which he loses no
    more than 80 HP. Clashes give him Imitation, which his strongest pages spend."""

    binds = (f"enemy {FORMS[2]}",)

    @on(hooks.HP_LOSS)
    def harden(self, cue: Cue, moment: Moment) -> None:
        # The English text says 10. The Korean text and the game's constant agree on this.
        if moment.amount <= 5:
            moment.amount = 0

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.hp_lost_this_scene <= 80:
            cue.unit.recover_hp(cue.unit.max_hp // 10, cue.source)


class WearShell(Script):
    """Its hit kills, and he wears the victim next scene."""

    binds = (f"page {WEAR_SHELL}",)
    dice_text = {1: ""}

    @on(hooks.ON_HIT)
    def wear(self, cue: Cue, moment: Moment) -> None:
        cue.kill(moment.target)
        cue.memory["wears"] = moment.target.index + 1


class Terrifying(Script):
    """The base of a page with a die that adds two Terrors to its target's hand."""

    pages: ClassVar = (TERROR,)
    passives: ClassVar = (Terrified,)

    def terrify(self, cue: Cue, target: Unit) -> None:
        grant_once(cue, target, Terrified, None)
        for _ in range(2):
            cue.give(target, TERROR)


class EyeContact(Terrifying):
    """Its second die adds two Terrors to the target's hand."""

    binds = (f"page {EYE_CONTACT}",)
    dice_text = {2: ""}

    @on(hooks.ON_HIT, die=2)
    def stare(self, cue: Cue, moment: Moment) -> None:
        self.terrify(cue, moment.target)


class ReachingHand(Terrifying):
    """Its first die adds two Terrors to the target's hand."""

    binds = (f"page {REACHING_HAND}",)
    dice_text = {1: ""}

    @on(hooks.ON_HIT, die=1)
    def reach(self, cue: Cue, moment: Moment) -> None:
        self.terrify(cue, moment.target)


class Imitates(Script):
    """It gains or spends Imitation."""

    binds = tuple(f"page {page}" for page in IMITATING)
    keeps_text = True
    statuses = (IMITATION,)


REVIEW = Review(texts={f"page {TERROR}": "Single-use"})
