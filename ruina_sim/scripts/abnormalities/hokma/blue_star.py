"""Blue Star (209003): nobody here can be killed by damage, but the Star takes whoever staggers."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.resistances import STAGGER_EXPOSED
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

SHRINE: Final = "9090301"
WORSHIPPERS: Final = ("9090302", "9090303", "9090304")

SOUND: Final = "990311"
HEAR: Final = "990324"
MEET: Final = "990325"

_CONGREGATION: Final = 4
_OFFERINGS: Final = 10


class BlueStar(Script):
    """The Shrine cannot be targeted, and attacks do the Worshippers no harm. As each scene ends,
    the Star takes everyone who is staggered, of either side, and the Shrine loses a tenth of its HP
    for each. The tenth wins. Each one taken shakes its own side, and steadies the other.

    Every third scene the Shrine uses a mass attack, which makes stagger resistances Fatal, and the
    Worshippers play a special page. One with 40% of its stagger resist or less plays a page that
    kills it if it hits. A new Worshipper enters each scene while there are fewer than four.
    """

    binds = (f"enemy {SHRINE}",)
    covers = ("903011", "903012", "903013", "903014", "903015", "903021", "903022")
    pages = (SOUND,)
    sources = TEXT_AND_CLASSES
    shock = Guess(15, "One whom the Star takes costs its side {}% of their max stagger resist")
    hope = Guess(15, "A Worshipper taken restores {}% of the librarians' max stagger resist")
    despair = Guess(25, "A librarian taken restores {}% of the Worshippers' max stagger resist")
    guesses = (
        "A new Worshipper is of the kind of a random fallen one",
        "One who is staggered by another's being taken is taken a scene later",
    )
    puzzle = "Planners do not know that a stagger is fatal here"

    def scene_start(self, cue: Cue) -> None:
        shrine = cue.unit
        cue.flag(shrine, "untargetable", "unstaggerable")
        fallen = [unit for unit in shrine.team.units if not unit.alive]
        if fallen and len(other_allies(shrine)) < _CONGREGATION:
            cue.enter(cue.luck.choice(fallen))

    def pattern(self, cue: Cue) -> None:
        if _sounds(cue):
            cue.deal(cue.unit, [SOUND])

    def scene_end(self, cue: Cue) -> None:
        shrine = cue.unit
        for taken in [unit for unit in other_allies(shrine) + cue.librarians if unit.staggered]:
            cue.kill(taken)
            if counts.add(shrine, "taken") >= _OFFERINGS:
                cue.kill(shrine)
                cue.end_act(won=True)
                return
            cue.set_hp(shrine, shrine.hp - shrine.max_hp // _OFFERINGS)
            comfort = self.hope if taken.is_guest else self.despair
            for unit in other_allies(shrine) + cue.librarians:
                if unit.is_guest == taken.is_guest:
                    unit.take_stagger_damage(unit.max_stagger * self.shock // 100, cue.source)
                else:
                    unit.recover_stagger(unit.max_stagger * comfort // 100, cue.source)

    @on(hooks.HP_LOSS, hooks.RECEIVING)
    def stay_sacred(self, cue: Cue, moment: Moment) -> None:
        if moment.status is None or moment.status.ailment:
            moment.amount = 0


def _sounds(cue: Cue) -> bool:
    return cue.scene % 3 == 0


class StarWorshipper(Script):
    """Only the Star or its own last page can kill it, and a stagger leaves its resistances
    alone."""

    binds = tuple(f"enemy {worshipper}" for worshipper in WORSHIPPERS)
    pages = (HEAR, MEET)

    def scene_start(self, cue: Cue) -> None:
        cue.flag(cue.unit, "keeps resistances")
        cue.hold_hp(cue.unit, 1)

    def pattern(self, cue: Cue) -> None:
        worshipper = cue.unit
        if _sounds(cue):
            is_failing = worshipper.stagger * 5 <= worshipper.max_stagger * 2
            cue.deal(worshipper, [MEET if is_failing else HEAR], keep_hand=True)


_EXPOSES: Final = "[On Hit] Inflict 1 Stagger Resistance Down next Scene"


class SoundOfTheStar(Script):
    """Its victims' stagger resistances are Fatal next scene."""

    binds = (f"page {SOUND}",)
    keeps_text = True
    statuses = (STAGGER_EXPOSED,)
    dice_text = {1: _EXPOSES}


class MeetAsStars(Script):
    """If it hits, its user dies, and the target's stagger resistances are Fatal next scene."""

    binds = (f"page {MEET}",)
    statuses = (STAGGER_EXPOSED,)
    dice_text = {1: _EXPOSES}

    @on(hooks.ON_HIT)
    def burst(self, cue: Cue, moment: Moment) -> None:
        cue.kill(cue.unit)


REVIEW = Review(whole=("stage 209003",))
