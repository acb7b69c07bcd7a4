"""Scarecrow Searching for Wisdom (207001): three scarecrows harvest the librarians' pages."""

from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import BIND, ENDURANCE, FEEBLE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common.bars import stagger_for_next_scene
from ruina_sim.scripts.common.dealing import remember_page, remembered_pages, slots_with
from ruina_sim.scripts.common.page_dice import add_power
from ruina_sim.scripts.common.plays import clashes_with
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.suggestions import copy_of, suggest_to_any
from ruina_sim.scripts.review import Review

SCARECROW: Final = "9070101"

HARVEST: Final = "901901"
WISDOM: Final = "901902"
RAKE: Final = "901904"
STRUGGLE: Final = "901905"

_ABSORBED: Final = "absorbed"
_HARVEST_EVERY: Final = 3
_HARVEST_BIND: Final = 5


def _place(cue: Cue) -> int:
    return cue.battle.guests.units.index(cue.unit)


def _harvests(cue: Cue) -> bool:
    return (cue.scene - 1) % _HARVEST_EVERY == _place(cue) % _HARVEST_EVERY


class WisdomSeeker(Script):
    """From scene 1 the Scarecrows take turns: one has another die and 5 Bind, and plays Harvest
    Wisdom twice. Each hit takes a page from the target's hand for good, and heals it. Next scene it
    has Strength and Endurance for each, and plays one. A librarian left with no pages is staggered.

    Each librarian starts with one Wisdom. Block or evade the marked dice of their other pages to
    get more. Clash it with Harvest Wisdom, and the Scarecrow takes 20 stagger damage and is
    weakened. Wisdom is also harvested first.
    """

    binds = (f"enemy {SCARECROW}",)
    covers = ("701011", "701012", "701013", "701014")
    pages = (HARVEST, WISDOM)
    sources = (
        *TEXT_AND_CLASSES,
        "libraryofruina.wiki.gg: Scarecrow Searching for Wisdom",
        "A player's account of the first scene, note.com/crux8/n/nc39b041333f9",
        "lpbeach.co.uk: Let's Play Library of Ruina, Chesed's realization, on their taking turns",
    )

    def act_start(self, cue: Cue) -> None:
        for librarian in cue.librarians if _place(cue) == 0 else ():
            cue.give(librarian, WISDOM)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, cue.unit.key_page.speed_dice + _harvests(cue))
        if _harvests(cue):
            cue.unit.statuses.add(BIND, _HARVEST_BIND, cue.source)

    def pattern(self, cue: Cue) -> None:
        scarecrow = cue.unit
        absorbed = remembered_pages(scarecrow, _ABSORBED)
        stolen = cue.luck.sample(absorbed, 1)
        cue.deal(scarecrow, [*[HARVEST, HARVEST] * _harvests(cue), *stolen], keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        for slot in slots_with(cue.unit.slots, HARVEST):
            suggest_to_any(cue, cue.librarians, copy_of(WISDOM), [slot], clashing=True)

    def scene_end(self, cue: Cue) -> None:
        for librarian in cue.librarians if cue.unit.alive else ():
            if not librarian.piles.owned():
                stagger_for_next_scene(cue, librarian)


class HarvestWisdom(Script):
    """It has 4 more power, unless it clashes with Wisdom. Each hit takes a page from the hand."""

    binds = (f"page {HARVEST}",)

    @on(hooks.ON_USE)
    def seek(self, cue: Cue, moment: Moment) -> None:
        cue.memory["content"] = int(clashes_with(moment, WISDOM))
        if not cue.memory["content"]:
            add_power(moment.play, 4, cue.source)

    @on(hooks.ON_HIT)
    def absorb(self, cue: Cue, moment: Moment) -> None:
        scarecrow, victim = cue.unit, moment.target
        if not victim.hand:
            victim.take_damage(cue.luck.between(5, 20), cue.source, scarecrow)
            return
        card = copy_of(WISDOM)(victim.hand) or cue.luck.choice(victim.hand)
        victim.piles.hand.remove(card)
        cue.say(f"has {card.name} harvested", victim)
        scarecrow.recover_hp(cue.luck.between(5, 10), cue.source)
        if card.page.id != WISDOM:
            remember_page(scarecrow, _ABSORBED, card)
            for status in (STRENGTH, ENDURANCE):
                scarecrow.statuses.add(status, 1, cue.source, Timing.NEXT_SCENE)

    @on(hooks.AFTER_USE)
    def grow_calm(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.pop("content", 0):
            cue.unit.take_stagger_damage(20, cue.source)
            for status in (FEEBLE, BIND):
                cue.unit.statuses.add(status, 3, cue.source, Timing.NEXT_SCENE)


class DropsWisdom(Script):
    """The base of a page whose marked dice leave Wisdom with whoever blocks or evades them."""

    pages: ClassVar = (WISDOM,)

    def drop(self, cue: Cue, moment: Moment) -> None:
        opposing = moment.roll.opposing
        if opposing is not None and not opposing.die.is_attack:
            cue.give(moment.target, WISDOM)


class ScarecrowsRake(DropsWisdom):
    """Blocking or evading its first die gives Wisdom."""

    binds = (f"page {RAKE}",)

    @on(hooks.CLASH_LOSE, hooks.CLASH_DRAW, die=1)
    def miss(self, cue: Cue, moment: Moment) -> None:
        self.drop(cue, moment)


class ScarecrowsStruggle(DropsWisdom):
    """Blocking or evading either attack gives Wisdom."""

    binds = (f"page {STRUGGLE}",)

    @on(hooks.CLASH_LOSE, hooks.CLASH_DRAW, die=2)
    @on(hooks.CLASH_LOSE, hooks.CLASH_DRAW, die=3)
    def miss(self, cue: Cue, moment: Moment) -> None:
        self.drop(cue, moment)


REVIEW = Review(
    whole=("stage 207001",),
    texts={
        "script scarecrow_dmg_by_drain": "",
        "script scarecrow_give_wisdom": "",
        f"page {WISDOM}": "Single-use",
    },
)
