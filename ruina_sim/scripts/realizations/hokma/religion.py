"""The realization of the Floor of Religion (209004): twelve Apostles, and then Paradise Lost."""

from typing import Final

from ruina_sim.effects.terms.statuses import (
    ENDURANCE,
    HASTE,
    PROTECTION,
    STAGGER_PROTECTION,
    STRENGTH,
)
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import stagger_for_next_scene
from ruina_sim.scripts.common.dealing import slots_with
from ruina_sim.scripts.common.minions import dismiss_guests, spawn
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Fading
from ruina_sim.scripts.common.units import assistants_of, guest_called
from ruina_sim.scripts.realizations.hokma.apostles import (
    GUARDIAN,
    REVELATION,
    SCYTHE,
    SPEAR,
    STAFF,
    is_down,
)

PROPHET: Final = "9090511"
PARADISE_LOST: Final = "9090521"

FEAR_NOT: Final = "9909111"
RISE: Final = "9909112"
SAVIOUR: Final = "9909113"
DENY_NOT: Final = "9909114"
BEHOLD: Final = "9909115"
BAPTISM: Final = "9909116"
PENITENCE: Final = "9909999"

APOSTLES: Final = "Twelve Apostles"
ADVENT: Final = "Paradise Lost"
CONFESSION: Final = "Penitence"
WAVES: Final = ((SCYTHE,) * 4, (SCYTHE, SCYTHE, SPEAR, SPEAR), (SPEAR, SPEAR, STAFF, STAFF))
_GUARDIANS: Final = 2


class Reverence(Fading):
    def at_scene_end(self, unit: Unit, stacks: int) -> None:
        unit.take_stagger_damage(stacks, self.name)


REVERENCE: Final = Reverence("Reverence", ailment=True)


class ReligionRealization(Script):
    """The Prophet cannot be targeted, and calls three waves of four Apostles. For each that falls
    she baptizes a librarian, who is healed and strengthened.

    Then she is Paradise Lost. In her first scene she calls an assistant, who dies and returns as a
    Guardian Apostle, beside two more. A Guardian protects her. Bring it down, and her resistances
    are Fatal for a scene. Every third scene her mass attack raises one again.

    Once she is beaten, she takes every assistant, and two scenes later Hokma ends it with
    Penitence. If he dies at any time, all die.
    """

    binds = ("manager HokmaFinal",)
    bench = (SPEAR, SPEAR, STAFF, STAFF, PARADISE_LOST, *(GUARDIAN,) * (_GUARDIANS + 1))
    deckless = (PROPHET,)
    pages = (BAPTISM, FEAR_NOT, RISE, SAVIOUR, DENY_NOT, BEHOLD, PENITENCE)
    statuses = (REVERENCE,)
    phases = (APOSTLES, ADVENT, CONFESSION)
    sources = (*TEXT_AND_CLASSES, "libraryofruina.wiki.gg: Floor Realization (Religion)")
    reverence = Guess(1, "Paradise Lost gives each librarian {} Reverence a scene")
    guesses = (
        "The first librarian of the team is Hokma, and librarians recover nothing between phases",
        "An Apostle of the Prophet's falls if it ends a scene with 2 HP or less",
        "A wave enters when the last has fallen, and each Baptism comes once, in the next scene",
        "Paradise Lost is beaten at 1 HP; her other dice hold Fear Thou Not",
        "In the last phase Hokma has the Crown of Thorns from scene 2, and Penitence from scene 3",
    )

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(cue.phase or APOSTLES)
        scene = counts.bump(cue.memory, "scene")
        if cue.phase == APOSTLES:
            prophet = guest_called(cue, PROPHET)
            cue.flag(prophet, "untargetable", "unstaggerable")
            cue.hold_hp(prophet, 1)
            cue.set_speed_dice(prophet, max(cue.memory.get("fallen", 0), 1))
            return
        angela = guest_called(cue, PARADISE_LOST)
        cue.hold_hp(angela, int(cue.phase == ADVENT or scene < 3))
        if scene == 2:
            for _ in range(_GUARDIANS):
                spawn(cue, GUARDIAN)
        if cue.phase == CONFESSION:
            _confess(cue, scene)
            return
        if cue.shared.pop("unguarded", 0):
            cue.set_resistances(angela, FATAL, FATAL)
            cue.focus(angela, 200)
        for librarian in cue.librarians:
            librarian.statuses.add(REVERENCE, self.reverence, cue.source)

    def pattern(self, cue: Cue) -> None:
        scene = cue.memory["scene"]
        if cue.phase == APOSTLES:
            cue.deal(guest_called(cue, PROPHET), [BAPTISM] * cue.memory.pop("fallen", 0))
            return
        if cue.phase == ADVENT:
            lead = [RISE] * (scene == 1) + [SAVIOUR] * (scene % 3 == 0)
        else:
            lead = [DENY_NOT] * (scene == 1) + [BEHOLD] * (scene >= 3)
        for angela in cue.find(PARADISE_LOST):
            for slot in slots_with(cue.deal(angela, lead + [FEAR_NOT] * len(angela.slots)), RISE):
                if assistants_of(cue):
                    cue.aim(slot, cue.luck.choice(assistants_of(cue)))

    def scene_end(self, cue: Cue) -> None:
        for librarian in cue.librarians:
            if librarian.memory.pop("called", 0):
                cue.kill(librarian)
                if cue.phase == ADVENT and (guardian := spawn(cue, GUARDIAN)):
                    guardian.memory["reborn from"] = librarian.index + 1
        if not cue.battle.librarians.units[0].alive:
            for librarian in cue.librarians:
                cue.kill(librarian)
        elif cue.phase == APOSTLES:
            _count_the_apostles(cue)
        elif not cue.find(PARADISE_LOST):
            cue.end_act(won=True)
        elif cue.phase == ADVENT and guest_called(cue, PARADISE_LOST).hp == 1:
            _begin(cue, CONFESSION)
            for librarian in cue.librarians:
                stagger_for_next_scene(cue, librarian)


def _count_the_apostles(cue: Cue) -> None:
    for apostle in cue.find(SCYTHE, SPEAR, STAFF):
        if is_down(apostle):
            cue.kill(apostle)
            counts.bump(cue.memory, "fallen")
    if not cue.find(SCYTHE, SPEAR, STAFF):
        wave = counts.bump(cue.memory, "wave")
        for name in WAVES[wave] if wave < len(WAVES) else ():
            cue.enter(name)
        if wave == len(WAVES):
            _begin(cue, ADVENT)


def _begin(cue: Cue, phase: str) -> None:
    dismiss_guests(cue)
    cue.enter(PARADISE_LOST)
    cue.begin_phase(phase)
    cue.memory["scene"] = 0


def _confess(cue: Cue, scene: int) -> None:
    for hokma in cue.librarians if scene >= 2 else ():
        cue.recover(hokma)
        for status in (PROTECTION, STAGGER_PROTECTION):
            hokma.statuses.add(status, 100, "Crown of Thorns")
        cue.set_deck(hokma, [PENITENCE] * (scene >= 3), draw=1)


class ProphetsBaptism(Script):
    """Its target recovers 10 HP and stagger resist, and is strengthened next scene."""

    binds = (f"page {BAPTISM}",)

    @on(hooks.ON_USE)
    def bless(self, cue: Cue, moment: Moment) -> None:
        moment.target.recover_hp(10, cue.source)
        moment.target.recover_stagger(10, cue.source)
        for status in (STRENGTH, ENDURANCE, HASTE):
            moment.target.statuses.add(status, 1, cue.source, Timing.NEXT_SCENE)


class ParadisesCall(Script):
    """The assistant that it meets dies as the scene ends."""

    binds = (f"page {RISE}",)
    guesses = ("Hokma can turn Rise and Serve Me on himself, but it then takes its first target",)

    @on(hooks.ON_USE)
    def call(self, cue: Cue, moment: Moment) -> None:
        slot = moment.play.slot
        first = slot.first_target.owner if slot and slot.first_target else None
        for called in (moment.target, first):
            if called and called in assistants_of(cue):
                called.memory["called"] = 1
                return


class ParadisesSaviour(Script):
    """A suspended Guardian rises next scene, and one librarian that it hurts has a Revelation."""

    binds = (f"page {SAVIOUR}",)
    statuses = (REVELATION,)

    @on(hooks.ON_HIT)
    def note(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            counts.add(cue.unit, "struck", moment.target.index)

    @on(hooks.AFTER_USE)
    def save(self, cue: Cue, moment: Moment) -> None:
        if suspended := [guardian for guardian in cue.find(GUARDIAN) if is_down(guardian)]:
            cue.luck.choice(suspended).memory["rises"] = 1
        if struck := [u for u in cue.librarians if counts.drop(cue.unit, "struck", u.index)]:
            cue.luck.choice(struck).statuses.add(REVELATION, 1, cue.source, Timing.NEXT_SCENE)


class ParadisesLastCall(Script):
    """It deals only stagger damage, but every assistant dies as the scene ends."""

    binds = (f"page {DENY_NOT}",)
    dice_text = {1: ""}

    @on(hooks.ON_USE)
    def call(self, cue: Cue, moment: Moment) -> None:
        for librarian in cue.librarians:
            cue.stagger(librarian)
        for assistant in assistants_of(cue):
            assistant.memory["called"] = 1

    @on(hooks.BEFORE_HIT)
    def spare(self, cue: Cue, moment: Moment) -> None:
        moment.hit.hp_resistance = 0


class HokmasPenitence(Script):
    """It deals its die's value, whatever would lessen that."""

    binds = (f"page {PENITENCE}",)

    @on(hooks.ON_HIT)
    def atone(self, cue: Cue, moment: Moment) -> None:
        rest = moment.roll.die.max - moment.hit.hp_lost
        moment.target.take_damage(rest, cue.source, cue.unit)
