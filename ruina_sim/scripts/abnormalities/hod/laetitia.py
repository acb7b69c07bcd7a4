"""Laetitia (203004): Gifts that explode in the hand, and friends that burst out of their boxes."""

from functools import partial
from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Equips
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.minions import TakesAlliesAlong, spawn
from ruina_sim.scripts.common.plays import copies_in_hand
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting
from ruina_sim.scripts.common.suggestions import suggest
from ruina_sim.scripts.common.units import other_allies, weakest, with_least, with_most
from ruina_sim.scripts.review import Review

HERES_A_GIFT: Final = "902411"
ITS_A_GIFT: Final = "902414"
BLOW_UP: Final = "902423"
FRIEND: Final = "9030403"
# Melee and ranged: Laetitia's own, then those of Hod's realization.
GIFTS: Final = ("902451", "902452", "9903451", "9903452")

BLOWS_UP_IN: Final = 3
# The scene in which a Gift arrives, and the two after it.
FUSE: Final = 3
BLAST: Final = 15
PIT_A_PAT: Final = Lasting("Pit-a-pat", cap=3)


def gifts_of(unit: Unit) -> list[Card]:
    return copies_in_hand(unit, *GIFTS)


def _gift_count(unit: Unit) -> int:
    return len(gifts_of(unit))


class GiftGiver(TakesAlliesAlong):
    """The base of both Laetitias. The first of its `bench` is the Wee Witch's Friend."""

    statuses: ClassVar = (PIT_A_PAT,)
    sources = TEXT_AND_CLASSES
    puzzle = "Planners play a Gift only in the last scene before it explodes, and at a set target."

    def scene_start(self, cue: Cue) -> None:
        if not other_allies(cue.unit):
            cue.set_resistances(cue.unit, FATAL, FATAL)

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, with_least(cue.unit.targets, _gift_count))
        slots = [slot for guest in weakest(cue.guests) for slot in guest.slots]
        for librarian in cue.librarians:
            if due := _due_gifts(librarian):
                suggest(cue, librarian, partial(_first_among, due), slots, times=len(due))

    @on(hooks.BEFORE_ROLL)
    def play_along(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_block and (gifts := _gift_count(moment.target)):
            moment.roll.add_power(-4 * gifts, cue.source)

    @on(hooks.OTHER_DEATH)
    def miss_a_friend(self, cue: Cue, moment: Moment) -> None:
        laetitia, fallen = cue.unit, moment.target
        if fallen.team is not laetitia.team:
            return
        if fallen.is_called(self.bench[0]):
            counts.add(laetitia, "friends lost")
        else:
            counts.add(laetitia, "boxes opened", 100 if "blew up" in fallen.memory else 80)
        if not other_allies(laetitia):
            cue.set_resistances(laetitia, FATAL, FATAL)

    def scene_end(self, cue: Cue) -> None:
        laetitia = cue.unit
        if not laetitia.alive:
            return
        for librarian in cue.librarians:
            _burn_fuses(cue, librarian)
        for hp_percent in (100, 80):
            for _ in range(counts.drop(laetitia, "boxes opened", hp_percent)):
                spawn(cue, self.bench[0], hp_percent)


def _due_gifts(librarian: Unit) -> list[Card]:
    return [g for g in gifts_of(librarian) if counts.count(librarian, "fuse", g) == FUSE - 1]


def _first_among(wanted: list[Card], cards: list[Card]) -> Card | None:
    return next((card for card in cards if card in wanted), None)


def _burn_fuses(cue: Cue, librarian: Unit) -> None:
    for gift in gifts_of(librarian):
        if librarian.alive and counts.add(librarian, "fuse", gift) >= FUSE:
            counts.drop(librarian, "fuse", gift)
            librarian.piles.exhaust(gift, cue.source)
            librarian.statuses.add(PIT_A_PAT, 1, cue.source)
            librarian.take_damage(BLAST, cue.source)
            if librarian.statuses.count(PIT_A_PAT) == PIT_A_PAT.cap:
                cue.kill(librarian)
                counts.add(cue.unit, "boxes opened", 100)


class Laetitia(GiftGiver):
    """A Gift that is still in hand two scenes after it came deals 15 damage, and a librarian's
    third is fatal. Play Gifts to be rid of them. Each in hand costs her block dice 4 power.

    Her Gift-wrapped Friends blow up in scene 3. Each leaves a Wee Witch's Friend, with 80% of its
    HP if it was killed first. With no friend left, all her resistances are Fatal.
    """

    binds = ("passive 304011",)  # I'll Give You a Gift!
    covers = ("304012", "304013")
    bench = (FRIEND,) * 4
    pages = (HERES_A_GIFT, ITS_A_GIFT)
    guesses = ("Alone, Laetitia plays It's a Gift~ each scene. Her friends die with her.",)
    gift_every = Guess(2, "Laetitia plays Here's a Gift~ every {} scenes", least=1)

    def scene_start(self, cue: Cue) -> None:
        super().scene_start(cue)
        cue.set_speed_dice(cue.unit, 2)

    def pattern(self, cue: Cue) -> None:
        if not other_allies(cue.unit):
            cue.deal(cue.unit, [ITS_A_GIFT], keep_hand=True)
        elif cue.scene % self.gift_every == 0:
            cue.deal(cue.unit, [HERES_A_GIFT], free=False, keep_hand=True)


class GiftWrappedFriend(Script):
    """It goes for whoever holds most Gifts. From its third scene it tries to blow itself up."""

    binds: ClassVar[tuple[str, ...]] = ("passive 304021",)  # Gi...ft...
    covers: ClassVar[tuple[str, ...]] = ("304022", "304023")
    pages: ClassVar[tuple[str, ...]] = (BLOW_UP,)
    sources = TEXT_AND_CLASSES

    def pattern(self, cue: Cue) -> None:
        if counts.add(cue.unit, "scenes wrapped") >= BLOWS_UP_IN:
            cue.deal(cue.unit, self.pages, keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, with_most(cue.unit.targets, _gift_count))


class WeeWitchsFriend(Script):
    """It goes for whoever holds most Gifts, and its attacks gain 1 power for each."""

    binds = ("passive 304031", "passive 304032", "passive 305431", "passive 305432")
    sources = TEXT_AND_CLASSES

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, with_most(cue.unit.targets, _gift_count))

    @on(hooks.BEFORE_ROLL)
    def covet(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack and (gifts := _gift_count(moment.target)):
            moment.roll.add_power(gifts, cue.source)


class BlowUp(Script):
    """Its user dies after playing it."""

    binds = (f"page {BLOW_UP}", "page 9903423")
    sources = TEXT_AND_CLASSES

    @on(hooks.AFTER_USE)
    def burst(self, cue: Cue, moment: Moment) -> None:
        cue.memory["blew up"] = 1
        cue.kill(cue.unit)


class SnatchGift(Script):
    """Its hit takes a Gift from the target's hand."""

    binds = ("page 902433", "page 9903433")
    dice_text = {1: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=1)
    def snatch(self, cue: Cue, moment: Moment) -> None:
        for gift in gifts_of(moment.target)[:1]:
            moment.target.piles.exhaust(gift, cue.source)


class LaetitiasGift(Script):
    """It explodes if it is still in hand two scenes after it came. Playing it uses it up. A key
    page that holds only ranged pages gets a ranged one."""

    binds: ClassVar[tuple[str, ...]] = ("page 902451", "page 902452")
    pages: ClassVar[tuple[str, ...]] = ("902452",)
    text = "This page is exhausted on use"
    sources = TEXT_AND_CLASSES
    guesses = ("A played Gift is exhausted. A held one explodes after two whole scenes.",)

    @on(hooks.IN_HAND)
    def suit_the_holder(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if unit.key_page.character.equips is Equips.RANGED and not moment.card.is_ranged:
            unit.piles.hand.remove(moment.card)
            cue.give(unit, self.pages[0])


REVIEW = Review(whole=("stage 203004",))
