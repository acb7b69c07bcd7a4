"""Judgement Bird (208003): Sin mounts on everyone, and must be handed to a scapegoat."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.shares import ShareOfMaxHp
from ruina_sim.scripts.common.stacks import Lasting, remove_stacks
from ruina_sim.scripts.common.suggestions import cheapest_attack, suggest
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

BIRD: Final = "9080301"
RUNAWAY: Final = "9080302"

JUDGEMENT: Final = "980311"
CEASELESS: Final = "980312"
STARE: Final = "980313"
SHRIEK: Final = "980322"

SIN: Final = Lasting("Mark of Sin")
# The Sin that each page kills at; and how many must have the lesser before the mass attack comes.
DAMNED: Final = 5
GUILTY: Final = 3
CROWD: Final = 3


def sins(unit: Unit) -> int:
    return unit.statuses.count(SIN)


def hand_on_sin(cue: Cue, target: Unit) -> None:
    if sins(cue.unit) and target.alive:
        remove_stacks(cue, cue.unit, SIN)
        target.statuses.add(SIN, 1, cue.source)


class SinBearer(Script):
    """Once a page, it hands 1 Sin to a unit that it hurts and that can take it."""

    def can_take(self, cue: Cue, target: Unit) -> bool:
        return True

    @on(hooks.ON_USE)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, "sin shed")

    @on(hooks.ON_HIT)
    def shed(self, cue: Cue, moment: Moment) -> None:
        is_due = moment.hit.hp_lost and self.can_take(cue, moment.target)
        if is_due and counts.add(cue.unit, "sin shed") == 1:
            hand_on_sin(cue, moment.target)


class Scapegoating(SinBearer):
    """Once a page, it hands 1 Sin to an ally that it hurts."""

    def can_take(self, cue: Cue, target: Unit) -> bool:
        return not target.is_guest


class Judge(Script):
    """The base of a bird that judges Sin. Its first two `pages` are the single and the mass one."""

    statuses: ClassVar = (SIN,)
    stagger_percent: ClassVar[int]

    def sentences(self, cue: Cue) -> list[tuple[str, Unit | None]]:
        """The special pages that are due, each with its target."""
        judged = cue.librarians + other_allies(cue.unit)
        due: list[tuple[str, Unit | None]] = []
        if sum(sins(unit) >= GUILTY for unit in judged) >= CROWD:
            due.append((self.pages[1], None))
        return due + [(self.pages[0], unit) for unit in judged if sins(unit) >= DAMNED][:3]

    def pattern(self, cue: Cue) -> None:
        due = self.sentences(cue)
        slots = cue.deal(cue.unit, [page for page, _ in due], keep_hand=True)
        for slot, (_, target) in zip(slots, due, strict=False):
            if target is not None:
                cue.aim(slot, target)

    @on(hooks.BEFORE_ROLL)
    def weigh(self, cue: Cue, moment: Moment) -> None:
        if weight := sins(moment.target):
            moment.roll.add_power(weight, cue.source)

    @on(hooks.AFTER_USE)
    def overflow(self, cue: Cue, moment: Moment) -> None:
        if moment.card.page.id in self.pages[:2]:
            bird = cue.unit
            bird.take_stagger_damage(bird.max_stagger * self.stagger_percent // 100, cue.source)


class JudgementBird(Leader, Judge):
    """Everyone but the bird gains 1 Sin each scene, and its dice gain their target's Sin as power.

    It uses Judgement on each who starts a scene with 5 Sin, which kills. If three or more have 3
    Sin, Runaway Birds included, it uses Ceaseless Judgement, which kills all who have. Each of
    these costs it a fifth of its stagger resist.

    A librarian hands on 1 Sin a page by attacking and hurting another librarian. Runaway Birds hand
    theirs to whom they hit. Killing Judgement Bird wins.
    """

    binds = (f"enemy {BIRD}",)
    covers = ("803011", "803012", "803013", "803014", "803015", "803021", "803022")
    pages = (JUDGEMENT, CEASELESS, STARE)
    passives = (Scapegoating,)
    # The English text says 25. The Korean text and the game's constant agree on this.
    stagger_percent = 20
    guesses = (
        "Ceaseless Judgement strikes every other unit, and can come in one scene with Judgement",
        "Librarians can hand Sin only to each other, and Runaway Birds do not return",
        "The battle is won when Judgement Bird falls, whoever else stands",
    )
    puzzle = "Planners always load Sin on one librarian, where a player might race the bird instead"

    def scene_start(self, cue: Cue) -> None:
        cue.focus(cue.unit, 250)
        for unit in cue.librarians + other_allies(cue.unit):
            unit.statuses.add(SIN, 1, cue.source)
        for librarian in cue.librarians:
            grant_once(cue, librarian, Scapegoating, None)
            cue.flag(librarian, "may attack allies")

    def guests_planned(self, cue: Cue) -> None:
        goat = max(cue.librarians[::-1], key=sins, default=None)
        for librarian in cue.librarians:
            if goat and librarian is not goat:
                suggest(cue, librarian, cheapest_attack, goat.slots, times=sins(librarian))


class BirdsJudgement(Script):
    """It kills a target with 5 Sin. If its die hits, all others lose a fifth of their max HP."""

    binds = (f"page {JUDGEMENT}", "page 9908311")
    dice_text = {1: ""}

    @on(hooks.ON_USE)
    def execute(self, cue: Cue, moment: Moment) -> None:
        if sins(moment.target) >= DAMNED:
            cue.kill(moment.target)

    @on(hooks.ON_HIT)
    def strike_all(self, cue: Cue, moment: Moment) -> None:
        for unit in cue.unit.enemies + other_allies(cue.unit):
            unit.take_damage(unit.max_hp // 5, cue.source, cue.unit)


class CeaselessJudgement(ShareOfMaxHp):
    """It kills all who have 3 Sin, and attacks everyone else for a share of their max HP."""

    binds = (f"page {CEASELESS}", "page 9908312")
    dice_text = {1: ""}

    @on(hooks.REACHES)
    def reach_all(self, cue: Cue, moment: Moment) -> None:
        moment.amount = 1

    @on(hooks.ON_USE)
    def execute(self, cue: Cue, moment: Moment) -> None:
        for unit in cue.unit.enemies + other_allies(cue.unit):
            if sins(unit) >= GUILTY:
                cue.kill(unit)


class Shrieking(SinBearer):
    """The base of a Runaway Bird. The scene after it is hit, it plays the first of its `pages`."""

    def pattern(self, cue: Cue) -> None:
        if cue.memory.pop("startled", 0):
            cue.deal(cue.unit, self.pages[:1], keep_hand=True)

    @on(hooks.HIT_TAKEN)
    def startle(self, cue: Cue, moment: Moment) -> None:
        cue.memory["startled"] = 1


class RunawayBird(Shrieking):
    """It hands 1 Sin a page to whom it hits, and shrieks in the scene after it is hit."""

    binds = (f"enemy {RUNAWAY}",)
    pages = (SHRIEK,)


REVIEW = Review(whole=("stage 208003",))
