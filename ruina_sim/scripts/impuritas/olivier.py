"""Olivier (60002): a duel. His Trigrams and other passives are those of his key page."""

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess
from ruina_sim.scripts.common.bars import enlarge_bars
from ruina_sim.scripts.common.duels import Duellist
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES


class OliviersDuel(Duellist):
    """Olivier meets the team's first librarian alone, and cannot be immobilized.

    His opponent has more HP and stagger resist for the duel.
    """

    binds = ("passive 160004",)
    sources = TEXT_AND_CLASSES
    hp = Guess(100, "Olivier's opponent gains {} HP")
    stagger = Guess(50, "Olivier's opponent gains {} stagger resist")

    def act_start(self, cue: Cue) -> None:
        for rival in cue.unit.enemies:
            if not rival.memory.get(self.name):
                rival.memory[self.name] = 1
                enlarge_bars(cue, rival, self.hp, self.stagger)
