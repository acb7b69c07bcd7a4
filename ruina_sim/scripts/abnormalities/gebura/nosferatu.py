"""Nosferatu (206004): his Blood decides his pages, and at half HP he changes shape."""

from collections.abc import Sequence
from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import BLEED, HASTE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import turn_on_allies
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.stacks import Fading, Lasting, bearers, remove_stacks
from ruina_sim.scripts.review import Review

NOSFERATU: Final = "9060401"
BAT: Final = "9060402"

REPOSE: Final = "960411"
THIRST: Final = "960414"
BANQUET: Final = "960415"
DROUGHT: Final = "960434"
LUST: Final = "960435"
MERCILESS: Final = "960432"
VIOLENT: Final = "960433"
MONSTER_DECK: Final = ("960431", MERCILESS, VIOLENT)
# The pages that only gain Blood.
DRINKING: Final = ("960412", "960413", THIRST, "960421", "960423", DROUGHT)
# What pages spend, here and in the realization.
_SPENDING: Final = {MERCILESS: 1, VIOLENT: 2, "9906432": 1, "9906433": 2}

FRIGHTENS: Final = "[On Hit] Inflict 2 Fear of Water next Scene"
# It has no text, but the script of the two dice before it.
LAST_DROUGHT_DIE: Final = "[On Hit] Regain 8 HP; receive 2 Blood next Scene"

NOBLE: Final = "The noble"
MONSTER: Final = "The monster"
BLOOD: Final = Lasting("Blood")


class FearOfWater(Fading):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.take_damage(unit.max_hp // 20, self.name)
        for status, count in ((STRENGTH, 1), (HASTE, 1), (BLEED, 5)):
            unit.statuses.add(status, count, self.name)


FEAR: Final = FearOfWater("Fear of Water", cap=2, ailment=True)


def blood(unit: Unit) -> int:
    return unit.statuses.count(BLOOD)


class Blooded(Script):
    """The base of a unit that loses 1 Blood for each twentieth of its max HP that it loses."""

    statuses: ClassVar[Sequence[Status]] = (BLOOD,)

    @on(hooks.DAMAGED)
    def bleed_out(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        hurt = counts.drop(unit, "hurt") + int(moment.amount)
        lost, rest = divmod(hurt, max(int(unit.max_hp) // 20, 1))
        counts.add(unit, "hurt", amount=rest)
        if lost and blood(unit):
            remove_stacks(cue, cue.unit, BLOOD, lost)


class Vampire(Blooded):
    """The base of Nosferatu. Its `pages` are each shape's single and mass page, then its second
    deck."""

    bat: ClassVar[str]
    statuses = (BLOOD, FEAR)
    first_blood = Guess(3, "The vampire starts with {} Blood")

    def act_start(self, cue: Cue) -> None:
        cue.unit.statuses.add(BLOOD, self.first_blood, cue.source)

    def scene_start(self, cue: Cue) -> None:
        vampire = cue.unit
        is_noble = not cue.memory.get("monster")
        cue.hold_hp(vampire, vampire.max_hp // 2 if is_noble else 0)
        if owed := cue.memory.pop("blood owed", 0) + (not is_noble):
            remove_stacks(cue, cue.unit, BLOOD, owed)
        vampire.statuses.add(STRENGTH, min(5 - blood(vampire), 3), cue.source)

    def pattern(self, cue: Cue) -> None:
        vampire, is_noble = cue.unit, not cue.memory.get("monster")
        single, mass = self.pages[:2] if is_noble else self.pages[2:4]
        scene = counts.add(vampire, "scenes", is_noble)
        is_overdue = scene >= (5 if is_noble else 4) and not counts.count(vampire, "played", mass)
        is_craved = blood(vampire) >= 5 if is_noble else blood(vampire) == 0
        for page, is_due, cooldown in (
            (mass, is_craved or is_overdue, 3),
            (single, blood(vampire) <= 2, 2),
        ):
            last = counts.count(vampire, "played", page)
            is_ready = not last or scene - last >= cooldown
            if is_due and is_ready and cue.deal(vampire, [page], keep_hand=True):
                counts.add(vampire, "played", page, scene - last)
        for librarian in bearers(cue.librarians, FEAR):
            if is_down_to(librarian, 50) and happens(cue.luck, 25):
                turn_on_allies(cue, librarian)

    def scene_end(self, cue: Cue) -> None:
        vampire = cue.unit
        if not vampire.alive:
            return
        if cue.memory.pop("calls a bat", 0) and not cue.find(self.bat) and cue.can_enter(self.bat):
            cue.enter(self.bat)
        if not cue.memory.get("monster") and is_down_to(vampire, 50):
            self.change_shape(cue)

    def change_shape(self, cue: Cue) -> None:
        cue.memory["monster"] = 1
        cue.set_deck(cue.unit, [*self.pages[4:]] * 3)


class Nosferatu(Leader, Vampire):
    """Nosferatu gains Blood by hitting, and loses it by being hurt. He has up to 3 Strength for
    what he lacks of 5. At 2 or less he plays Thirst. At 5, or else in scene 5, he holds a Banquet
    of Blood, whose victims fear water: they bleed, and at half HP may turn on their allies.

    At half HP, where damage stops, he becomes a monster that loses 1 Blood a scene. It plays
    Unbearable Drought at 2 or less, and the mass attack Lust for Blood at none, or else in its
    fourth scene. Killing him wins.
    """

    binds = (f"enemy {NOSFERATU}",)
    covers = ("604011", "604012", "604013", "604014")
    pages = (THIRST, BANQUET, DROUGHT, LUST, *MONSTER_DECK)
    bat = BAT
    phases = (NOBLE, MONSTER)
    guesses = (
        "Damage adds up towards a loss of Blood; a cooldown of 2 lets a page come"
        " every second scene",
        "Nosferatu keeps his Blood, his stagger resist and his bats as he changes shape",
        "The battle is won when Nosferatu falls, whoever else stands",
    )

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(MONSTER if cue.memory.get("monster") else NOBLE)
        super().scene_start(cue)

    @on(hooks.SCENE_END)
    def rest(self, cue: Cue, moment: Moment) -> None:
        unspent = sum(die.card.page.id == REPOSE for die in cue.unit.pool.dice.to_list())
        cue.unit.recover_hp(5 * unspent, cue.source)


class SanguineBat(Blooded):
    """With 1 Blood or none it has 2 Strength."""

    binds = (f"enemy {BAT}", "enemy 9060542")
    covers = ("604021",)
    first_blood = Guess(2, "A Sanguine Bat starts with {} Blood")

    def act_start(self, cue: Cue) -> None:
        cue.unit.statuses.add(BLOOD, self.first_blood, cue.source)

    def scene_start(self, cue: Cue) -> None:
        if blood(cue.unit) <= 1:
            cue.unit.statuses.add(STRENGTH, 2, cue.source)


class DrinksBlood(Script):
    """It gains Blood."""

    binds = tuple(f"page {page}" for page in DRINKING)
    keeps_text = True
    statuses = (BLOOD,)


def owe_blood(cue: Cue, amount: int) -> None:
    """The unit loses it as the next scene starts."""
    counts.bump(cue.memory, "blood owed", amount)


class SpendsBlood(Script):
    """Its user loses Blood next scene."""

    binds = tuple(f"page {page}" for page in _SPENDING)
    statuses = (BLOOD,)

    @on(hooks.ON_USE)
    def spend(self, cue: Cue, moment: Moment) -> None:
        owe_blood(cue, _SPENDING[moment.card.page.id or ""])


class NobleRepose(Script):
    """It calls a bat if there is none. Each of Nosferatu's blocks that is never met heals 5 HP."""

    binds = (f"page {REPOSE}", "page 9906411")

    @on(hooks.ON_USE)
    def call(self, cue: Cue, moment: Moment) -> None:
        cue.memory["calls a bat"] = 1


class BanquetOfBlood(Script):
    """It spends 5 Blood. Its victims fear water, and his side heals by 7 and 1 for each."""

    binds = (f"page {BANQUET}",)
    statuses = (FEAR,)
    dice_text = {1: FRIGHTENS}

    @on(hooks.AFTER_USE)
    def feast(self, cue: Cue, moment: Moment) -> None:
        owe_blood(cue, 5)
        for ally in cue.unit.allies if moment.play.hits else ():
            ally.recover_hp(7 + moment.play.hits, cue.source)


class LustForBlood(Script):
    """Its victims fear water."""

    binds = (f"page {LUST}",)
    keeps_text = True
    statuses = (FEAR,)
    dice_text = {1: "[On Hit] Inflict 2 Fear of Water, 2 Feeble and 2 Fragile next Scene"}


REVIEW = Review(
    whole=("stage 206004",),
    texts={
        "script nosferatu_guard": "",
        f"page {DROUGHT} die 4": LAST_DROUGHT_DIE,
    },
)
