"""Singing Machine's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.sources import COPIES, REBORN_COPIES
from ruina_sim.scripts.common.stacks import Fading, bears

RHYTHM: Final = Fading("Rhythm")
# More than anything can add to a die's maximum.
_ALL_FACES: Final = 10_000


class MusicPage(Script):
    """Every hit, by either side, deals 4-8 more damage and is followed by 4-8 stagger damage. A
    librarian who kills a guest recovers 15 of each bar."""

    binds = ("abnormality page SingingMachine_Music",)
    sources = COPIES
    text = "Attacks deal +4-8 damage\nWhen hit, lose 4-8 Stagger Resist"

    @on(hooks.ON_KILL)
    def rejoice(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_guest and not cue.unit.is_guest:
            cue.unit.recover_hp(15, cue.source)
            cue.unit.recover_stagger(15, cue.source)


class KeepingRhythm(Script):
    """What Rhythm does to a unit that has caught it."""

    statuses = (RHYTHM,)
    text = (
        "[Scene Start] If user has Rhythm, gain 1 Strength\n"
        "When hit, if user has Rhythm, lose 2-5 Stagger Resist"
    )

    @on(hooks.ON_HIT)
    def spread(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, RHYTHM) and happens(cue.luck, 25) and cue.librarians + cue.guests:
            _catch(cue, cue.luck.choice(cue.librarians + cue.guests), Timing.NEXT_SCENE)


KeepingRhythm.passives = (KeepingRhythm,)


class RhythmPage(Script):
    """The librarian gains 1 Rhythm each scene, and a stack fades each scene. A unit with any has 1
    Strength, and loses 2-5 stagger resist when hit. Each of its own hits has a 25% chance to give
    a random unit of either side 1 Rhythm next scene."""

    binds = ("abnormality page SingingMachine_Rhythm",)
    passives = (KeepingRhythm,)
    statuses = (RHYTHM,)
    sources = COPIES

    def scene_start(self, cue: Cue) -> None:
        _catch(cue, cue.unit, Timing.NOW)


def _catch(cue: Cue, unit: Unit, timing: Timing) -> None:
    cue.teach(unit, KeepingRhythm)
    unit.statuses.add(RHYTHM, 1, cue.source, timing)


class MusicalAddictionPage(Script):
    """Attack dice have 1-3 more power. Defensive dice always roll a 1, before their power."""

    binds = ("abnormality page SingingMachine_Atk",)
    sources = REBORN_COPIES
    text = "Offensive Dice Power +1-3"

    @on(hooks.BEFORE_ROLL)
    def drop_guard(self, cue: Cue, moment: Moment) -> None:
        if not moment.roll.die.is_attack:
            moment.roll.max -= _ALL_FACES
            moment.note("can only roll a 1")
