"""The Servant of Wrath (205004): keep her alive, and let her finish the Hermit."""

from typing import Final

from ruina_sim.effects.terms.statuses import BLEED, BURN, ENDURANCE, EROSION, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import aim_in_turn, aim_loose_pages
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting
from ruina_sim.scripts.review import Review

SERVANT: Final = "9050401"
HERMIT: Final = "9050402"
STAFF: Final = "9050403"

COUNTER: Final = "950413"
EMBODIMENTS: Final = "950414"
HOLD_STILL: Final = "950421"
CHUCKLE: Final = "950422"
COMPANION: Final = "950424"
YOU_SHALL_FALL: Final = "950425"
RISE: Final = "950426"

WITH_STAVES: Final = "The Staves stand"
ALONE: Final = "The Hermit alone"
CANE: Final = Lasting("Cane")
_DICE: Final = 3
_STAVES: Final = 3
# The HP that librarians cannot take the Hermit below, and the damage that enrages the Servant.
_LAST_HP: Final = 30
_PROVOCATION: Final = 30


class ServantOfWrath(Script):
    """Only the Servant can kill the Hermit, which wins. If she dies, the battle is lost.

    She attacks the Staves, which attack her. For each 30 damage that she takes meanwhile, she uses
    a mass attack on everyone. With no Staff left she turns on the Hermit, and uses it at once and
    every second scene.

    Librarians cannot take the Hermit below 30 HP, and if he ends a scene there he heals by half. So
    bring him low in a scene when she goes for him.
    """

    binds = (f"enemy {SERVANT}",)
    covers = ("504011", "504012", "504013", "504014")
    pages = (COUNTER, EMBODIMENTS)
    phases = (WITH_STAVES, ALONE)
    sources = TEXT_AND_CLASSES
    guesses = (
        "The Servant's mass attack strikes every other unit; one die holds her counter page",
    )
    puzzle = "Planners do not time the Hermit's last HP for the Servant's attacks"

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(WITH_STAVES if cue.find(STAFF) else ALONE)
        cue.set_speed_dice(cue.unit, _DICE)
        cue.flag(cue.unit, "hits allies")
        cue.focus(cue.unit, -200)

    def pattern(self, cue: Cue) -> None:
        servant = cue.unit
        if cue.phase == ALONE:
            rages = counts.add(servant, "scenes alone") % 2 == 1
        else:
            counts.drop(servant, "scenes alone")
            rages = counts.count(servant, "hurt") >= _PROVOCATION
        if rages and servant.can_act:
            counts.drop(servant, "hurt")
        cue.deal(servant, [EMBODIMENTS] * rages + [COUNTER], keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, cue.find(STAFF) or cue.find(HERMIT))

    @on(hooks.DAMAGED)
    def seethe(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "hurt", amount=moment.amount)

    @on(hooks.DEATH)
    def fall(self, cue: Cue, moment: Moment) -> None:
        if cue.find(HERMIT):
            cue.end_act(won=False)


class AzureHermit(Leader):
    """With Staves he uses a mass attack every second scene, and strengthens them in between.

    Without, he staggers the Servant and marks her with a Cane; in the next scene he strikes her,
    and calls up three more Staves. He has 5 more power in a clash with her. Burn, Bleed and Erosion
    do him no harm.
    """

    binds = (f"enemy {HERMIT}",)
    covers = ("504021", "504022", "504023", "504024")
    pages = (HOLD_STILL, CHUCKLE, COMPANION, YOU_SHALL_FALL, RISE)
    guesses = (
        "The Hermit's mass attacks strike the librarians and the Servant",
        "The Hermit plays Huhuhu between mass attacks, and his deck at librarians;"
        " Cane never fades",
    )

    def scene_start(self, cue: Cue) -> None:
        hermit = cue.unit
        cue.set_speed_dice(hermit, _DICE)
        if cue.memory.pop("heals", 0):
            hermit.recover_hp(hermit.max_hp // 2, cue.source)
        if not cue.find(STAFF):
            cue.focus(hermit, 200)
        elif hermit.hp <= 3 * _LAST_HP:
            cue.focus(hermit, 0)

    def pattern(self, cue: Cue) -> None:
        hermit = cue.unit
        if cue.find(STAFF):
            counts.drop(hermit, "scenes alone")
            is_due = counts.add(hermit, "scenes with staves") % 2 == 0
            cue.deal(hermit, [HOLD_STILL if is_due else CHUCKLE], keep_hand=True)
        elif hermit.can_act:
            is_first = counts.add(hermit, "scenes alone") == 1
            slots = cue.deal(
                hermit, [COMPANION] if is_first else [YOU_SHALL_FALL, RISE], keep_hand=True
            )
            aim_in_turn(cue, slots, cue.find(SERVANT))

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive:
            cue.memory["heals"] = int(cue.unit.hp <= _LAST_HP)
            while (
                cue.memory.get("summons")
                and len(cue.find(STAFF)) < _STAVES
                and cue.can_enter(STAFF)
            ):
                cue.enter(STAFF)
            cue.memory["summons"] = 0

    @on(hooks.BEFORE_ROLL)
    def betray(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.opposing is not None and moment.target.is_called(SERVANT):
            moment.roll.add_power(5, cue.source)

    @on(hooks.BEFORE_HIT_TAKEN)
    def note_who_strikes(self, cue: Cue, moment: Moment) -> None:
        cue.memory["mortal"] = int(moment.target.is_called(SERVANT) and moment.hit.hp_damage > 0)

    @on(hooks.HP_LOSS)
    def endure(self, cue: Cue, moment: Moment) -> None:
        if moment.cause in (BURN.name, BLEED.name, EROSION.name):
            moment.amount = 0
        elif not cue.memory.pop("mortal", 0):
            moment.amount = min(moment.amount, max(cue.unit.hp - _LAST_HP, 0))


class HermitsStaff(Script):
    """It attacks the Servant."""

    binds = (f"enemy {STAFF}",)
    covers = ("504031",)

    def guests_planned(self, cue: Cue) -> None:
        aim_loose_pages(cue, cue.find(SERVANT))


class HermitsSweep(Script):
    """The base of a mass attack that strikes the Servant too."""

    @on(hooks.REACHES)
    def reach_the_servant(self, cue: Cue, moment: Moment) -> None:
        moment.amount = int(not moment.target.is_guest or moment.target.is_called(SERVANT))


class HermitsHoldStill(HermitsSweep):
    """The Staves recover 8 HP and 8 stagger resist."""

    binds = (f"page {HOLD_STILL}",)

    @on(hooks.ON_USE)
    def mend(self, cue: Cue, moment: Moment) -> None:
        for staff in cue.find(STAFF):
            staff.recover_hp(8, cue.source)
            staff.recover_stagger(8, cue.source)


class HermitsSummons(HermitsSweep):
    """Three Staves stand next scene."""

    binds = (f"page {RISE}",)

    @on(hooks.ON_USE)
    def summon(self, cue: Cue, moment: Moment) -> None:
        cue.memory["summons"] = 1


class HermitsChuckle(Script):
    """Two random Staves gain 2 Strength and Endurance next scene."""

    binds = (f"page {CHUCKLE}",)

    @on(hooks.ON_USE)
    def embolden(self, cue: Cue, moment: Moment) -> None:
        staves = cue.find(STAFF)
        for staff in cue.luck.sample(staves, 2):
            for status in (STRENGTH, ENDURANCE):
                staff.statuses.add(status, 2, cue.source, Timing.NEXT_SCENE)


class HermitsCane(Script):
    """Its hit staggers, and leaves a Cane."""

    binds = (f"page {COMPANION}",)
    statuses = (CANE,)
    dice_text = {1: "[On Hit] Stagger target; inflict 1 Cane this Scene"}


class HermitsFinisher(Script):
    """It gains 3 power for each Cane on its target."""

    binds = (f"page {YOU_SHALL_FALL}",)

    @on(hooks.BEFORE_ROLL)
    def bear_down(self, cue: Cue, moment: Moment) -> None:
        moment.roll.add_power(3 * moment.target.statuses.count(CANE), cue.source)


class ServantsOutburst(Script):
    """It strikes every other unit."""

    binds = (f"page {EMBODIMENTS}",)


REVIEW = Review(whole=("stage 205004",))
