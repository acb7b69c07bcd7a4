"""Little Red Riding Hooded Mercenary (206001): the Wolf must fall to her, and not to you."""

from collections.abc import Sequence
from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import HASTE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.scripts.common.aiming import aim_loose_pages
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import last_attacker_of
from ruina_sim.scripts.review import Review

RED: Final = "9060101"
WOLF: Final = "9060102"

STRIKE: Final = "901804"
BULLET_SHOWER: Final = "901805"
HOWL: Final = "901809"

HUNT: Final = "The hunt"
FURY: Final = "Fury with No Outlet"
_RAGE_SCENES: Final = 2


class Mercenary(Script):
    """The base of a hunter who must kill the `wolf` in person. Its `pages` are a strike and a
    shower."""

    wolf: ClassVar[str]
    howl_page: ClassVar[str]
    # How many scenes lie between strikes; and what a fury gives each scene.
    strikes: ClassVar[tuple[int, int]]
    fury: ClassVar[Sequence[tuple[Status, int]]]
    sources = TEXT_AND_CLASSES
    rage = Guess(
        40, "The Mercenary's Rage is full at {}, and moves by the damage taken and dealt", least=1
    )
    howl = Guess(15, "A Howl that hits the Mercenary adds {} more Rage")
    guesses = (
        "The Mercenary and the Wolf aim all their plain pages at each other",
        "In a rage or a fury the Mercenary plays one Bullet Shower a scene",
        "Burn or Bleed that kills the Wolf counts for whoever hit it last",
    )
    puzzle = "Planners leave the Wolf alone below a tenth of its HP, and guard its hunter by chance"

    def triumph(self, cue: Cue) -> None:
        """The hunter has killed the Wolf."""
        raise NotImplementedError

    def lose_all_reason(self, cue: Cue) -> None:
        """As the scene ends in which another has killed the Wolf."""
        cue.unit.recover_hp(cue.unit.max_hp // 2, cue.source)
        cue.recover(cue.unit)

    def scene_start(self, cue: Cue) -> None:
        hunter = cue.unit
        cue.flag(hunter, "hits allies")
        if not cue.find(self.wolf):
            for status, count in self.fury:
                hunter.statuses.add(status, count, cue.source)
            return
        cue.focus(hunter, -200)
        if cue.memory.get("raging"):
            hunter.statuses.add(STRENGTH, 2, cue.source)

    def pattern(self, cue: Cue) -> None:
        strike, shower = self.pages
        showers = not cue.find(self.wolf) or cue.memory.get("raging", 0) > 0
        due = [strike] * comes_round(cue, *self.strikes) + [shower] * showers
        cue.deal(cue.unit, due, keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, cue.find(self.wolf))

    def scene_end(self, cue: Cue) -> None:
        if cue.memory.pop("robbed", 0) and cue.unit.alive:
            self.lose_all_reason(cue)
        if cue.memory.get("raging"):
            cue.memory.update({"raging": cue.memory["raging"] - 1, "rage": 0})
        elif cue.memory.get("rage", 0) >= self.rage:
            cue.memory["raging"] = _RAGE_SCENES
            cue.say("flies into a rage", cue.unit)

    @on(hooks.HIT_TAKEN, hooks.ON_HIT)
    def swing(self, cue: Cue, moment: Moment) -> None:
        level, hit = cue.memory.get("rage", 0), moment.hit
        if moment.target.is_called(self.wolf) and level < self.rage:
            howled = self.howl * (hit.roll.die.card.page.id == self.howl_page)
            change = hit.hp_lost + howled if hit.victim is cue.unit else -hit.hp_lost
            cue.memory["rage"] = max(level + change, 0)

    @on(hooks.OTHER_DEATH)
    def see_the_wolf_fall(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(self.wolf):
            if last_attacker_of(moment.target) is cue.unit:
                self.triumph(cue)
            else:
                cue.memory["robbed"] = 1

    @on(hooks.DEATH)
    def fall(self, cue: Cue, moment: Moment) -> None:
        if cue.find(self.wolf):
            cue.end_act(won=False)


class LittleRed(Mercenary):
    """Red and the Wolf fight each other. You win if she kills it, and lose if she dies first.

    Every two or three scenes she strikes everyone. The Wolf's hits fill her Rage, and hers on it
    drain it. When it is full, she has 2 Strength and showers everyone with bullets for two scenes.

    If a librarian kills the Wolf, she heals and stays in a fury, with 5 Strength and Haste and a
    mass attack each scene. Then only killing her wins.
    """

    binds = (f"enemy {RED}",)
    covers = ("601011", "601012", "601013", "601014", "601015", "601016", "601017")
    pages = (STRIKE, BULLET_SHOWER)
    phases = (HUNT, FURY)
    wolf, howl_page, strikes = WOLF, HOWL, (2, 3)
    fury = ((STRENGTH, 5), (HASTE, 5))
    extra_hp = Guess(100, "In her fury Red has {} more max HP")
    extra_stagger = Guess(100, "In her fury Red has {} more max stagger resist")

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(HUNT if cue.find(WOLF) else FURY)
        super().scene_start(cue)

    def triumph(self, cue: Cue) -> None:
        cue.end_act(won=True)

    def lose_all_reason(self, cue: Cue) -> None:
        red = cue.unit
        cue.set_hp(red, red.hp, red.max_hp + self.extra_hp)
        red.max_stagger += self.extra_stagger
        super().lose_all_reason(cue)


def comes_round(cue: Cue, soonest: int, latest: int) -> bool:
    """Whether a page that comes every so many scenes is due now."""
    left = (cue.memory.get("countdown") or cue.luck.between(soonest, latest)) - 1
    cue.memory["countdown"] = left
    return left == 0


def be_hunted(cue: Cue, extra_dice: int) -> None:
    """As a scene starts for the Wolf. From half HP on it is "cornered", and has more dice."""
    wolf = cue.unit
    cue.flag(wolf, "hits allies")
    cue.focus(wolf, 100 if wolf.hp * 10 > wolf.max_hp else -100)
    cue.memory["cornered"] = cue.memory.get("cornered") or int(is_down_to(wolf, 50))
    cue.set_speed_dice(wolf, wolf.key_page.speed_dice + extra_dice * cue.memory["cornered"])


class NightmareWolf(Script):
    """It howls at everyone every three or four scenes. At half HP it has another die, and howls in
    every scene."""

    binds = (f"enemy {WOLF}",)
    covers = ("601021", "601022", "601023")
    pages = (HOWL,)

    def scene_start(self, cue: Cue) -> None:
        be_hunted(cue, extra_dice=1)

    def pattern(self, cue: Cue) -> None:
        if cue.memory["cornered"] or comes_round(cue, 3, 4):
            cue.deal(cue.unit, [HOWL], keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, cue.find(RED))


class BlindSweep(Script):
    """It strikes every other unit."""

    binds = (f"page {STRIKE}", f"page {BULLET_SHOWER}", f"page {HOWL}")


REVIEW = Review(
    whole=("stage 206001",),
    texts={
        "page 901807 die 2": "[On Hit] Recover 10 HP",
        f"page {STRIKE} die 1": "[On Hit] Gain 1 Strength next Scene",
    },
)
