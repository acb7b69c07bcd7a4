"""Fragment of the Universe (204001)."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.plays import copies_in_hand
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

ENLIGHTENMENT: Final = "900903"


def holds_enlightenment(unit: Unit) -> bool:
    return bool(copies_in_hand(unit, ENLIGHTENMENT))


def _fit_stagger_resist(cue: Cue, unit: Unit) -> None:
    full = unit.key_page.stagger
    was_halved, is_halved = unit.memory.get("enlightened", 0), holds_enlightenment(unit)
    if is_halved != was_halved:
        unit.memory["enlightened"] = int(is_halved)
        unit.max_stagger += -(full // 2) if is_halved else full // 2
        unit.stagger = min(unit.stagger, unit.max_stagger)
        cue.say(f"has a max stagger resist of {unit.max_stagger}", unit)


class FragmentOfTheUniverse(Script):
    """Its hits deal double stagger damage. Penetrate puts Enlightenment in your hand.

    While you hold that page your max stagger resist is halved, but Echoes from the Beyond does
    you no harm.
    """

    binds = ("passive 401011",)  # Incomprehensible
    text = "Deal double Stagger damage on successful attacks"
    sources = TEXT_AND_CLASSES

    def scene_end(self, cue: Cue) -> None:
        for librarian in cue.librarians:
            _fit_stagger_resist(cue, librarian)


class Enlightenment(Script):
    """While any is in hand, its holder's max stagger resist is halved."""

    binds = (f"page {ENLIGHTENMENT}",)
    sources = TEXT_AND_CLASSES
    guesses = ("A played Enlightenment is not exhausted, and can be drawn again.",)

    @on(hooks.IN_HAND, hooks.ON_USE, hooks.DISCARD)
    def weigh(self, cue: Cue, moment: Moment) -> None:
        _fit_stagger_resist(cue, cue.unit)


class EchoesFromTheBeyond(Script):
    """It does no harm to a target who holds Enlightenment."""

    binds = ("page 900902",)
    dice_text = {1: "", 2: "", 3: ""}
    sources = TEXT_AND_CLASSES
    guesses = ("Against Enlightenment, Echoes from the Beyond deals no stagger damage either.",)

    @on(hooks.BEFORE_HIT)
    def pass_by(self, cue: Cue, moment: Moment) -> None:
        if holds_enlightenment(moment.target):
            moment.hit.reduce_damage(100, cue.source)
            moment.hit.reduce_stagger_damage(100, cue.source)


REVIEW = Review(whole=("stage 204001",))
