"""The second phase: a beast of smoke, and the Byproducts that it hatches."""

from typing import Final

from ruina_sim.effects.terms.statuses import BIND, BLEED, DISARM, FEEBLE, FRAGILE, PARALYSIS
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.minions import spawn
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.impuritas.black_silence.cast import BYPRODUCT, FINNAL

SMALL_PAGES: Final = ("702101", "702102", "702103", "702104")
MASS_ATTACKS: Final = ("702105", "702106")  # Spiky Tendrils, Spew Smoke
HATCHES_ABOVE: Final = 300
HATCHING_COSTS: Final = 50


class _Haze(Status):
    def at_scene_end(self, unit: Unit, stacks: int) -> None:
        for _ in range(stacks):
            ailment = unit.luck.choice([BLEED, PARALYSIS, FEEBLE, DISARM, BIND, FRAGILE])
            unit.statuses.add(ailment, 1, self.name, Timing.NEXT_SCENE)


HAZE: Final = _Haze("Suffocating Haze", cap=3, ailment=True)


class HazyRoland(Script):
    """Roland plays random pages, and at intervals one of his two mass attacks, by turns.

    While he has over 300 HP, he hatches a Byproduct for each that falls, for 50 HP apiece.
    """

    binds = ("passive 170103",)  # Shimmering
    covers = ("170101",)  # The Hatching Dead
    pages = (*SMALL_PAGES, *MASS_ATTACKS)
    sources = (*TEXT_AND_CLASSES, FINNAL)
    guesses = ("In the second phase Roland's hands are random, and he has no further speed dice",)
    interval = Guess(3, "In the second phase a mass attack comes every {} scenes", least=1)

    def act_start(self, cue: Cue) -> None:
        cue.memory.update({"scenes": 0, "to hatch": 0})

    def scene_start(self, cue: Cue) -> None:
        cue.memory["scenes"] += 1

    def pattern(self, cue: Cue) -> None:
        cycles, rest = divmod(cue.memory["scenes"], self.interval)
        mass = [] if rest else [MASS_ATTACKS[(cycles - 1) % len(MASS_ATTACKS)]]
        cue.deal(cue.unit, [*mass, *shuffled(cue.luck, SMALL_PAGES)])

    @on(hooks.OTHER_DEATH)
    def mourn(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_guest and moment.target.is_called(BYPRODUCT):
            counts.bump(cue.memory, "to hatch")

    def scene_end(self, cue: Cue) -> None:
        roland = cue.unit
        if roland.hp > HATCHES_ABOVE:
            for _ in range(cue.memory.pop("to hatch", 0)):
                if spawn(cue, BYPRODUCT):
                    cue.set_hp(roland, roland.hp - HATCHING_COSTS)


class WielderOfHaze(Script):
    """Its hits on those with Suffocating Haze deal 2 more, and theirs on it 2 less."""

    binds = ("passive 170102",)
    statuses = (HAZE,)
    sources = TEXT_AND_CLASSES

    @on(hooks.BEFORE_HIT)
    def choke(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, HAZE):
            moment.hit.add_damage(2, cue.source)

    @on(hooks.BEFORE_HIT_TAKEN)
    def hide(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, HAZE):
            moment.hit.add_damage(-2, cue.source)


class HazyPage(Script):
    """Each stack of Suffocating Haze, up to 3, turns into a random ailment in the scene after."""

    binds = ("page 702104", "page 702106", "page 702109")
    statuses = (HAZE,)
    keeps_text = True
    sources = TEXT_AND_CLASSES
    guesses = ("A stack of Suffocating Haze gives one stack of its ailment",)
