"""Ozma's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import Passive
from ruina_sim.scripts.common.bars import is_down_to, is_lethal
from ruina_sim.scripts.common.given_pages import GivesPages
from ruina_sim.scripts.common.slots import vanish
from ruina_sim.scripts.common.sources import CLASSES_ONLY, COPIES

OBLIVION: Final = "1100014"
FORGOTTEN: Final = Passive(
    "Forgotten", "[Scene End] Recover 40% of Max HP (Max. 48)\n[Scene End] Fully restore Light"
)


class PowerOfThePastPage(Script):
    """Every page costs 1 more, and every die has 3-4 more power."""

    binds = ("abnormality page Ozma_Boom",)
    sources = COPIES
    text = "All dice gain 3-4 Power\nIncrease the Cost of all pages by 1"


class OblivionPage(GivesPages):
    """Gives the page Oblivion in each act."""

    binds = ("abnormality page Ozma_forgotten",)
    sources = COPIES
    pages = (OBLIVION,)


class OblivionCombatPage(Script):
    """The librarian sits the scene out, out of reach. Then it has all its light, and recovers 40%
    of its max HP, at most 48."""

    binds = (f"page {OBLIVION}",)
    sources = CLASSES_ONLY
    guesses = ("Pages aimed at a librarian who plays Oblivion turn on a random other one.",)
    passives = (FORGOTTEN,)
    text = "Single-use\n[On Play] Become Immobilized this Scene"

    @on(hooks.ADVISABLE)
    def only_when_hurt(self, cue: Cue, moment: Moment) -> None:
        moment.amount = int(is_down_to(cue.unit, 50))

    @on(hooks.ON_PLAY)
    def forget(self, cue: Cue, moment: Moment) -> None:
        vanish(cue, cue.unit)
        cue.grant(cue.unit, FORGOTTEN)


class PowderOfLifePage(Script):
    """Once in the reception for each librarian, damage that would kill heals a fifth of max HP
    instead, at most 24."""

    binds = ("abnormality page Ozma_Immortal",)
    sources = COPIES

    @on(hooks.HP_LOSS)
    def revive(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        # The side remembers, since a librarian who is raised again forgets.
        spent = ("powder of life", unit.index)
        if is_lethal(moment) and spent not in cue.shared:
            cue.shared[spent], moment.amount = 1, 0
            cue.say("is spared a lethal blow", unit)
            unit.recover_hp(min(unit.max_hp // 5, 24), cue.source)
