"""Laetitia's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import BLEED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.plays import is_first_die, slotted_in_hand
from ruina_sim.scripts.common.sources import COPIES, FIX_COPIES, ROUTINES
from ruina_sim.scripts.common.stacks import Lasting, mark_one_enemy

GIFTEE: Final = Lasting("Giftee", cap=1)


class TickingGift(Script):
    """What the gift does to its bearer."""

    @on(hooks.CLASH_START)
    def go_off(self, cue: Cue, moment: Moment) -> None:
        if "gift giver" not in moment.target.memory and happens(cue.luck, 40):
            cue.unit.take_damage(cue.luck.between(2, 7), cue.source)
            cue.unit.statuses.add(BLEED, 2, cue.source, Timing.NEXT_SCENE)


class SurpriseGiftPage(Script):
    """An enemy who clashes with the librarian gets the gift, if no other has it. Each clash that
    it starts with anyone else has a 40% chance to cost it 2-7 HP, and 2 Bleed next scene."""

    binds = ("abnormality page Laetitia_Present",)
    passives = (TickingGift,)
    statuses = (GIFTEE,)
    sources = FIX_COPIES

    @on(hooks.CLASH_START)
    def give(self, cue: Cue, moment: Moment) -> None:
        if mark_one_enemy(cue.unit, moment.target, GIFTEE, cue.source):
            cue.memory["gift giver"] = 1
            cue.grant(moment.target, TickingGift, scenes=None)


class FriendPage(Script):
    """A friend hides in a random page as a scene starts, if none in hand has one. That page's dice
    have 2-4 more power. Left unused for two scenes, it is exhausted and costs 2-7 HP."""

    binds = ("abnormality page Laetitia_Friend",)
    sources = FIX_COPIES

    def act_start(self, cue: Cue) -> None:
        counts.forget(cue.unit, "friend")

    def scene_start(self, cue: Cue) -> None:
        unit, cards = cue.unit, slotted_in_hand(cue.unit)
        if cards and not any(counts.count(unit, "friend", card) for card in cards):
            card = cue.luck.choice(cards)
            counts.add(unit, "friend", card, 2)
            cue.say(f"finds a friend in {card.name}", unit)

    @on(hooks.ON_USE)
    def let_out(self, cue: Cue, moment: Moment) -> None:
        if counts.drop(cue.unit, "friend", moment.card):
            cue.memory["friend's power"] = cue.luck.between(2, 4)

    @on(hooks.BEFORE_ROLL)
    def help_out(self, cue: Cue, moment: Moment) -> None:
        if "friend's power" in cue.memory and not moment.play.is_pool:
            moment.roll.add_power(cue.memory["friend's power"], cue.source)

    @on(hooks.AFTER_USE)
    def part(self, cue: Cue, moment: Moment) -> None:
        cue.memory.pop("friend's power", None)

    @on(hooks.LATE_SCENE_END)
    def grow_restless(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        for card in unit.piles.owned():
            if counts.count(unit, "friend", card) and counts.add(unit, "friend", card, -1) == 0:
                unit.piles.exhaust(card, cue.source)
                unit.take_damage(cue.luck.between(2, 7), cue.source)


class FunnyPrankPage(Script):
    """The first die of each page has an even chance to roll its maximum. Otherwise it rolls its
    minimum, and costs 2-4 HP. The game's text has 2-7 there, but its code does not."""

    binds = ("abnormality page Laetitia_HeartGift",)
    sources = (*COPIES, ROUTINES)

    @on(hooks.ON_ROLL)
    def prank(self, cue: Cue, moment: Moment) -> None:
        if not is_first_die(moment):
            return
        roll = moment.roll
        # A roll at either end has earned its coin already, and is as fair as a toss.
        is_high = roll.natural == roll.max
        if is_high == (roll.natural == roll.min):
            is_high = happens(cue.luck, 50)
            if roll.min < roll.max:
                cue.unit.gain_coins(1, is_high)
        # The page's code sets a 1, which the game then raises to the die's minimum.
        roll.natural = roll.max if is_high else roll.min
        moment.note(f"rolls a {roll.natural}")
        if not is_high:
            cue.unit.take_damage(cue.luck.between(2, 4), cue.source)
