"""The Purple Tear's key page: four stances, each with its own deck."""

from collections.abc import Sequence
from typing import ClassVar

from ruina_sim.effects.terms import statuses
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.status import Status
from ruina_sim.model import DieKind
from ruina_sim.scripts.common.given_pages import offer
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, Warding, bears
from ruina_sim.scripts.common.synchronizing import set_own_deck

STANCE_PAGES = ("609020", "609021", "609022", "609023")
_MAY_CHANGE_IN = "stance: scene of the next change"


class Stance(Lasting):
    """Dice of its kinds gain 2 power. `surge` is what changing to it gives for the scene."""

    def __init__(self, name: str, surge: Status, *kinds: DieKind) -> None:
        super().__init__(name, cap=1, immediate=True)
        self.surge = surge
        self.kinds = kinds

    def before_roll(self, roll: Roll, stacks: int) -> None:
        if roll.die.kind in self.kinds:
            roll.add_power(2, self.name)


class _Slashing(Stance):
    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_damage_percent(50, self.name)


class _Blunting(Stance):
    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_stagger_percent(50, self.name)


class _Guarding(Stance, Warding):
    """It also keeps ailments off."""


SLASHING = _Slashing("Slashing Stance", statuses.SLASH_POWER_UP, DieKind.SLASH)
PIERCING = Stance("Piercing Stance", statuses.PIERCE_POWER_UP, DieKind.PIERCE)
BLUNTING = _Blunting("Blunting Stance", statuses.BLUNT_POWER_UP, DieKind.BLUNT)
GUARDING = _Guarding("Guarding Stance", statuses.ENDURANCE, DieKind.BLOCK, DieKind.EVADE)
STANCES = (SLASHING, PIERCING, BLUNTING, GUARDING)


def take_stance(cue: Cue, stance: Stance, surges: bool = True) -> None:
    """Put the holder in a stance. A librarian takes up that stance's deck."""
    unit = cue.unit
    for other in STANCES:
        if bears(unit, other):
            unit.statuses.set(other, 0, cue.source)
    unit.statuses.set(stance, 1, cue.source)
    if stance is GUARDING:
        cue.cure(unit)
    if surges:
        unit.statuses.add(stance.surge, 1, cue.source)
    if not unit.is_guest:
        set_own_deck(cue, unit, unit.key_page.stance_decks[STANCES.index(stance)])


class HasStances(Script):
    """The base of a passive whose holder takes stances."""

    statuses = STANCES
    sources: ClassVar[Sequence[str]] = (
        *TEXT_AND_CLASSES,
        "mods' copies of PassiveAbility_250127 and of its four pages",
    )

    @on(hooks.GIVING)
    def double_ailments(self, cue: Cue, moment: Moment) -> None:
        if moment.status and moment.status.ailment and bears(cue.unit, PIERCING):
            moment.amount *= 2


class ChangingStances(HasStances):
    """She starts each act in a random stance, and may pay for another every second scene.

    A stance gives its dice 2 power. Slashing adds 50% damage, Piercing doubles the ailments that
    pages inflict, Blunting adds 50% stagger damage, and Guarding keeps ailments off.
    """

    binds = ("passive 250127",)
    pages = STANCE_PAGES
    puzzle = "A planner judges the Purple Tear's stances for the scene at hand, not for the next"

    def act_start(self, cue: Cue) -> None:
        cue.memory.pop(_MAY_CHANGE_IN, None)
        placed = [stance for stance in STANCES if bears(cue.unit, stance)]
        take_stance(cue, cue.luck.choice(placed or list(STANCES)), surges=False)

    def pattern(self, cue: Cue) -> None:
        if cue.battle.scene >= cue.memory.get(_MAY_CHANGE_IN, 0):
            for stance, page in zip(STANCES, STANCE_PAGES, strict=True):
                if not bears(cue.unit, stance):
                    offer(cue, page)


class _StancePage(Script):
    stance: ClassVar[Stance]
    statuses = STANCES
    sources = HasStances.sources

    @on(hooks.USABLE)
    def waits(self, cue: Cue, moment: Moment) -> None:
        is_early = cue.battle.scene < cue.memory.get(_MAY_CHANGE_IN, 0)
        if is_early or bears(cue.unit, self.stance):
            moment.amount = 0

    @on(hooks.ON_PLAY)
    def change(self, cue: Cue, moment: Moment) -> None:
        cue.memory[_MAY_CHANGE_IN] = cue.battle.scene + 2
        take_stance(cue, self.stance)


class ToSlashingStance(_StancePage):
    """Takes up the Slashing stance and its deck. Slash dice gain 1 more power this scene."""

    binds = ("script slashStance",)
    stance = SLASHING


class ToPiercingStance(_StancePage):
    """Takes up the Piercing stance and its deck. Pierce dice gain 1 more power this scene."""

    binds = ("script penetrateStance",)
    stance = PIERCING


class ToBluntingStance(_StancePage):
    """Takes up the Blunting stance and its deck. Blunt dice gain 1 more power this scene."""

    binds = ("script hitStance",)
    stance = BLUNTING


class ToGuardingStance(_StancePage):
    """Takes up the Guarding stance and its deck. Defensive dice gain 1 more power this scene."""

    binds = ("script defeneseStance",)
    stance = GUARDING
