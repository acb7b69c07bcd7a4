"""Pinocchio (210003): three puppets that play the librarians' own decks, and one of them lies."""

from typing import Final

from ruina_sim.effects.terms.statuses import DISARM, ENDURANCE, FEEBLE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.piles import OPENING_HAND
from ruina_sim.engine.play import Play
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import refill_light
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.resistances import WEAK
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.suggestions import copy_of, suggest_to_any

LIAR: Final = "9100301"
CURIOUS: Final = "9100302"
COPYCAT: Final = "9100303"
LYING_IS_BAD: Final = "901501"

LIE_POWER: Final = 4
DEAREST_SHUFFLED: Final = 3


class Pinocchio(Script):
    """The Liar plays the patron's deck with full light, and the others the first two assistants'.

    Every 2-3 scenes one of the Liar's pages is a lie, and has 4 more power. Clash with it using
    Lying is Bad!, which copies its dice, and it has 4 less instead. In the next scene all the
    puppets then have 2 Feeble, 2 Disarm and Weak stagger resistances. After a lie that gets
    through, they have 4 Strength and 4 Endurance.
    """

    binds = ("stage 210003",)
    deckless = (LIAR, CURIOUS, COPYCAT)
    sources = TEXT_AND_CLASSES
    guesses = ("A Pinocchio whose librarian is not in the team copies the patron's deck.",)

    def act_start(self, cue: Cue) -> None:
        librarians = cue.librarians
        for place, name in enumerate(self.deckless):
            model = librarians[place if place < len(librarians) else 0]
            for puppet in cue.find(name):
                cue.set_deck(puppet, model.key_page.deck, draw=OPENING_HAND)


class CaughtLying(Script):
    """Its stagger resistances are Weak for this scene."""

    def scene_start(self, cue: Cue) -> None:
        cue.set_resistances(cue.unit, stagger=WEAK)


class PinocchioTheLiar(Script):
    """It has full light in each scene, and lies every 2-3 scenes."""

    binds = ("passive 1003012",)  # Lies
    covers = ("1003011", "1003014", "1003015", "1003016", "1003018", "1003021", "1003031")
    pages = (LYING_IS_BAD,)
    passives = (CaughtLying,)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Pinocchio first lies in scene 2 or 3, with one of its pages at random. Each librarian "
        "holds Lying is Bad! for that scene only. A lie that is never played has no outcome.",
        "The librarians always know which page is the lie. A player must spot its false text.",
    )

    def act_start(self, cue: Cue) -> None:
        cue.memory["next lie"] = cue.luck.between(2, 3)

    def scene_start(self, cue: Cue) -> None:
        liar = cue.unit
        refill_light(cue, liar)

    def guests_planned(self, cue: Cue) -> None:
        slots = [slot for slot in cue.unit.slots if slot.card]
        if slots and cue.scene >= cue.memory["next lie"]:
            slot = cue.luck.choice(slots)
            cue.memory.update({"lie": slot.number, "next lie": cue.scene + cue.luck.between(2, 3)})
            cue.say(f"lies with the page on its speed die {slot.number}", cue.unit)
            for librarian in cue.librarians:
                cue.give(librarian, LYING_IS_BAD, fleeting=True)
            suggest_to_any(cue, cue.librarians, copy_of(LYING_IS_BAD), [slot], clashing=True)

    @on(hooks.ON_USE)
    def lie(self, cue: Cue, moment: Moment) -> None:
        if _is_lie(moment.play):
            cue.memory["lied"] = 1

    @on(hooks.BEFORE_ROLL)
    def keep_it_up(self, cue: Cue, moment: Moment) -> None:
        if _is_lie(moment.play):
            moment.roll.add_power(-LIE_POWER if "caught" in cue.memory else LIE_POWER, cue.source)

    def scene_end(self, cue: Cue) -> None:
        cue.memory.pop("lie", 0)
        has_lied, was_caught = cue.memory.pop("lied", 0), cue.memory.pop("caught", 0)
        for puppet in cue.guests if has_lied else ():
            for status in (FEEBLE, DISARM) if was_caught else (STRENGTH, ENDURANCE):
                puppet.statuses.add(status, 2 if was_caught else 4, cue.source, Timing.NEXT_SCENE)
            if was_caught:
                cue.grant(puppet, CaughtLying)


def _is_lie(play: Play) -> bool:
    return play.slot is not None and play.slot.number == play.unit.memory.get("lie")


class LyingIsBad(Script):
    """In a clash with Pinocchio's lie, it exposes the lie and plays copies of its dice."""

    binds = (f"page {LYING_IS_BAD}",)
    sources = TEXT_AND_CLASSES

    @on(hooks.CLASH_START)
    def expose(self, cue: Cue, moment: Moment) -> None:
        opposing = moment.play.opposing
        if opposing is not None and _is_lie(opposing):
            opposing.unit.memory["caught"] = 1
            moment.play.dice.load([die.moved_to(moment.card) for die in opposing.dice.to_list()])
            moment.note("exposes the lie")


class BackwardCosts(Script):
    """The pages in its hand have random costs for this scene."""

    @on(hooks.AFTER_DRAW)
    def shuffle(self, cue: Cue, moment: Moment) -> None:
        counts.forget(cue.unit, "backward")
        for card in cue.unit.hand:
            if card.cost <= DEAREST_SHUFFLED:
                change = cue.luck.between(0, DEAREST_SHUFFLED) - card.cost
                counts.add(cue.unit, "backward", card, change)

    @on(hooks.COST)
    def reprice(self, cue: Cue, moment: Moment) -> None:
        moment.amount += counts.count(cue.unit, "backward", moment.card)


class SongInBackward(Script):
    """While it lives, the librarians' pages of 3 light or less have new costs in each scene."""

    binds = ("passive 1003023",)
    passives = (BackwardCosts,)
    sources = TEXT_AND_CLASSES
    guesses = ("A Song in Backward draws costs from 0 to 3, as Pinocchio's page Lies does.",)

    def scene_start(self, cue: Cue) -> None:
        for librarian in cue.librarians:
            grant_once(cue, librarian, BackwardCosts)


class SongForAll(Script):
    """While it lives, each puppet starts a scene with 2 Strength or 2 Endurance."""

    binds = ("passive 1003033",)
    sources = TEXT_AND_CLASSES
    guesses = ("A Song for All chooses between Strength and Endurance for each puppet apart.",)

    def scene_start(self, cue: Cue) -> None:
        for puppet in cue.unit.allies:
            puppet.statuses.add(cue.luck.choice([STRENGTH, ENDURANCE]), 2, cue.source)
