"""Punishing Bird (208002): provoke it, and meet its punishment with a Keeper's lock."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import aim_loose_pages
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.plays import clashes_with
from ruina_sim.scripts.common.suggestions import copy_of, strongest_attack, suggest_to_any
from ruina_sim.scripts.common.units import last_attacker_of, noted_librarian
from ruina_sim.scripts.review import Review

BIRD: Final = "9080201"
KEEPER: Final = "9080202"

PUNISHMENT: Final = "980212"
LOCK: Final = "980224"

# The outline of the class of its backdrop, SmallBirdMapManager, has this constant.
CHAINS: Final = 3
LOCKS: Final = "locks"


class Intolerant(Script):
    """The base of a bird whose attack dice overpower any that clash with them. It notes
    whom it was last "hurt by"."""

    @on(hooks.HIT_TAKEN)
    def take_offence(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            cue.memory["hurt by"] = moment.target.index + 1

    @on(hooks.BEFORE_ROLL)
    def overpower(self, cue: Cue, moment: Moment) -> None:
        opposing = moment.roll.opposing
        if opposing is not None and opposing.die.is_attack and moment.roll.die.is_attack:
            moment.roll.add_power(50, cue.source)


class PunishingBird(Leader, Intolerant):
    """The bird pecks with three dice, which gain 50 power against attack dice: block or evade.

    After a scene in which an attack hurts it, it plays only Punishment!, at the last librarian to
    hurt it. That page cannot be redirected.

    Whoever kills a Keeper gets a Forest Keeper's Lock. Let that librarian provoke the bird, and
    clash the Lock with Punishment! to break a chain. Breaking them all wins.
    """

    binds = (f"enemy {BIRD}",)
    covers = ("802011", "802012", "802013", "802021", "802022")
    pages = (PUNISHMENT, LOCK)
    guesses = (
        "Breaking the last chain wins the battle, and so does killing Punishing Bird",
        "A Forest Keeper's Lock is kept until it breaks a chain",
    )
    puzzle = "Planners provoke the bird whenever a librarian has a Lock, and never time it"

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, 1 if _culprit(cue) else 3)
        has_a_way = cue.find(KEEPER) or _holders(cue)
        cue.focus(cue.unit, -300 if has_a_way else 100)

    def pattern(self, cue: Cue) -> None:
        for librarian in _holders(cue):
            cue.give(librarian, LOCK, fleeting=True)
        if culprit := _culprit(cue):
            cue.flag(cue.unit, "unredirectable")
            for slot in cue.deal(cue.unit, [PUNISHMENT], keep_hand=True):
                cue.aim(slot, culprit)

    def guests_planned(self, cue: Cue) -> None:
        bird = cue.unit
        if _culprit(cue):
            suggest_to_any(cue, _holders(cue), copy_of(LOCK), bird.slots, clashing=True)
        else:
            suggest_to_any(cue, _holders(cue), strongest_attack, bird.slots, clashing=False)

    def scene_end(self, cue: Cue) -> None:
        cue.memory["culprit"] = cue.memory.pop("hurt by", 0)

    @on(hooks.CLASH_START)
    def rattle_the_cage(self, cue: Cue, moment: Moment) -> None:
        if clashes_with(moment, LOCK) and moment.card.page.id == PUNISHMENT:
            counts.add(moment.target, LOCKS, amount=-1)
            broken = counts.add(cue.unit, "chains")
            cue.say(f"has {broken} of {CHAINS} chains broken", cue.unit)
            if broken >= CHAINS:
                cue.end_act(won=True)


def _culprit(cue: Cue) -> Unit | None:
    return noted_librarian(cue, cue.memory.get("culprit", 0))


def _holders(cue: Cue) -> list[Unit]:
    return [unit for unit in cue.librarians if counts.count(unit, LOCKS) > 0]


class Keeping(Script):
    """The base of a Keeper: it goes for the staggered, and has 2 more power against the slower."""

    text = "Offensive dice gain +2 Power if Speed is higher than the target's"

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, [unit for unit in cue.unit.targets if unit.staggered])


class ForestKeeper(Keeping):
    """It has two dice and goes for the staggered. Whoever kills it gets its Lock."""

    binds = (f"enemy {KEEPER}",)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, 2)

    @on(hooks.DEATH)
    def drop_its_lock(self, cue: Cue, moment: Moment) -> None:
        if killer := last_attacker_of(cue.unit):
            counts.add(killer, LOCKS)


SMACK: Final = "[On Hit] Destroy all of opponent's dice; Stagger target"
REVIEW = Review(
    whole=("stage 208002",), texts={"script smallbird_break": SMACK, f"page {LOCK}": ""}
)
