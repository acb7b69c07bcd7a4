"""Mountain of Smiling Bodies (206003): it sheds corpses, and grows by eating them."""

from typing import ClassVar, Final, NamedTuple

from ruina_sim.effects.terms.statuses import FRAGILE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.dealing import slots_with
from ruina_sim.scripts.common.minions import spawn
from ruina_sim.scripts.common.resistances import STAGGER_EXPOSED
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import guest_called

STAGES: Final = ("9060301", "9060302", "9060303")
SHED_CORPSE: Final = "9060304"
LAST_CORPSE: Final = "9060305"

DEVOUR: Final = "960301"
SCREECH: Final = "960302"
VOMIT: Final = "960303"
FLOP_DOWN: Final = "960304"

# By stage. At 0 it has fallen apart.
PHASES: Final = ("Corpses", "Stage 1", "Stage 2", "Stage 3")
_MISSING_HP: Final = 100
_MOST_CORPSES: Final = 4
_SCENES_APART: Final = 3


class Bodies(NamedTuple):
    """A Mountain's cast. The act's script directs it, and keeps its "stage" in memory."""

    stages: tuple[str, ...]
    shed: str
    last: str

    @property
    def bench(self) -> tuple[str, ...]:
        return (*self.stages[1:], *(self.shed, self.last) * _MOST_CORPSES)

    def begin(self, cue: Cue, missing_hp: int) -> None:
        cue.memory["stage"] = 1
        mountain = guest_called(cue, self.stages[0])
        cue.set_hp(mountain, mountain.max_hp - missing_hp)

    def change(self, cue: Cue, missing_hp: int, corpses: int) -> None:
        """As a scene ends. It leaves no guest on the field only if the Mountain is beaten."""
        stage = cue.memory["stage"]
        if stage == 0:
            cue.memory["apart"] += 1
            if cue.guests and cue.memory["apart"] == _SCENES_APART:
                hp = sum(corpse.hp for corpse in cue.guests)
                self._clear(cue, 1)
                cue.enter(self.stages[0], hp=hp)
            return
        mountain = guest_called(cue, self.stages[stage - 1])
        if stage == 1 and not mountain.alive:
            self._clear(cue, 0)
            cue.memory["apart"] = 0
            for _ in range(corpses):
                spawn(cue, self.last)
        elif not mountain.alive or (stage < len(self.stages) and mountain.memory.get("full")):
            stage += 1 if mountain.alive else -1
            self._clear(cue, stage)
            form = cue.become(mountain, self.stages[stage - 1])
            cue.set_hp(form, form.max_hp - missing_hp)
        else:
            shed, rest = divmod(counts.drop(mountain, "hurt"), max(mountain.max_hp // 4, 1))
            counts.add(mountain, "hurt", amount=rest)
            for _ in range(shed):
                spawn(cue, self.shed)

    def _clear(self, cue: Cue, stage: int) -> None:
        cue.memory["stage"] = stage
        for corpse in cue.find(self.shed, self.last):
            cue.leave(corpse)


BODIES: Final = Bodies(STAGES, SHED_CORPSE, LAST_CORPSE)


class MountainOfSmilingBodies(Script):
    """The Mountain begins each stage 100 HP short of full. At full HP it grows to the next stage,
    and at 0 it shrinks to the one before. Stages 2 and 3 have Strength, and a mass attack every
    second scene.

    Each quarter of max HP that it loses becomes a corpse, which it tries to devour: a kill heals it
    by 30% of its HP. Hitting a corpse costs the attacker 8 HP.

    Stage 1 falls apart into corpses. Kill them all within three scenes to win; else it rises again
    with the HP that they have left.
    """

    binds = ("manager GeburaThird",)
    bench = BODIES.bench
    phases = PHASES
    sources = (*TEXT_AND_CLASSES, "libraryofruina.wiki.gg: Mountain of Smiling Bodies")
    corpses = Guess(3, "The Mountain falls apart into {} corpses, of at most 4", least=1)
    guesses = ("Corpses vanish when the Mountain changes its stage; it is they that have Rot",)

    def act_start(self, cue: Cue) -> None:
        if "stage" not in cue.memory:
            BODIES.begin(cue, _MISSING_HP)

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(PHASES[cue.memory["stage"]])

    def scene_end(self, cue: Cue) -> None:
        BODIES.change(cue, _MISSING_HP, self.corpses)


class Devouring(Script):
    """The base of a Mountain in any stage: it has Strength by its growth, and a corpse heals it."""

    cast: ClassVar[Bodies]

    def growth(self, mountain: Unit) -> int:
        return next(place for place, id in enumerate(self.cast.stages) if mountain.is_called(id))

    def scene_start(self, cue: Cue) -> None:
        cue.unit.statuses.add(STRENGTH, self.growth(cue.unit), cue.source)

    @on(hooks.DAMAGED)
    def slough(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "hurt", amount=moment.amount)

    @on(hooks.HEALED)
    def swell(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.hp == cue.unit.max_hp:
            cue.memory["full"] = 1

    @on(hooks.ON_KILL)
    def absorb(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_guest:
            cue.unit.recover_hp(cue.unit.hp * 3 // 10, cue.source)


class SmilingMountain(Devouring):
    """It devours corpses before librarians, and a kill of one heals it."""

    binds = tuple(f"enemy {stage}" for stage in STAGES)
    cast = BODIES
    pages = (DEVOUR, SCREECH, VOMIT, FLOP_DOWN)
    guesses = (
        "The Mountain fills its dice with Devour, and at stage 3 half of them with Flop Down",
    )

    def pattern(self, cue: Cue) -> None:
        mountain, growth = cue.unit, self.growth(cue.unit)
        hand = [DEVOUR, FLOP_DOWN if growth == 2 else DEVOUR] * len(mountain.slots)
        if growth and counts.add(mountain, "scenes") % 2 == 0:
            hand.insert(0, SCREECH if growth == 1 else VOMIT)
        corpses = cue.find(SHED_CORPSE)
        for slot in slots_with(cue.deal(mountain, hand), DEVOUR):
            if corpses:
                cue.aim(slot, cue.luck.choice(corpses))


class MeltedCorpse(Script):
    """A librarian that hits it takes 8 damage, and has 1 Fragile next scene."""

    binds = (f"enemy {SHED_CORPSE}", f"enemy {LAST_CORPSE}", "enemy 9060534", "enemy 9060535")

    @on(hooks.BEFORE_HIT_TAKEN)
    def rot(self, cue: Cue, moment: Moment) -> None:
        if not moment.target.is_guest:
            moment.target.take_damage(8, cue.source, cue.unit)
            moment.target.statuses.add(FRAGILE, 1, cue.source, Timing.NEXT_SCENE)


class MountainsFlop(Script):
    """Its target's stagger resistances are Fatal next scene."""

    binds = (f"page {FLOP_DOWN}",)
    statuses = (STAGGER_EXPOSED,)
    dice_text = {
        1: "[On Hit] Deal 10 Stagger damage; inflict 1 Stagger Resistance Down next"
        " Scene; recover 20 HP",
    }
