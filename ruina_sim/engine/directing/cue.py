"""What a script is given in each call, with the verbs that concern the whole act."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.bouts import next_floor
from ruina_sim.engine.deciding.choices import LIBRARIANS, Decision
from ruina_sim.engine.directing import director, role
from ruina_sim.engine.directing.asking import Asked
from ruina_sim.engine.directing.cast_verbs import CastVerbs
from ruina_sim.engine.directing.page_verbs import PageVerbs
from ruina_sim.engine.directing.unit_verbs import UnitVerbs
from ruina_sim.engine.hooks import Hook
from ruina_sim.engine.unit import Unit

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle


_ANSWER: Final = Hook("an answer after combat", hooks.Context.ACTION, 0)


@final
class Cue(CastVerbs, PageVerbs, UnitVerbs):
    """One call of a script. Each verb tells the log, and raises IllegalPlayError on misuse."""

    def begin_phase(self, name: str) -> None:
        """Start one of its `phases`. Results say how many battles reach each."""
        if name not in self._role.phases:
            raise self._role.misuse(f"does not list {name!r} among its `phases`")
        if name != self.battle.guests.phase:
            self.battle.guests.phase = name
            if self.battle.log is not None:
                self.battle.log.phase_began(name)

    def end_act(self, won: bool) -> None:
        """After this scene all the guests leave, or else the battle is lost. A loss prevails."""
        self._decide(director.WON if won else director.LOST)
        self._tell("end_act", None, "the act is won" if won else "the reception is lost")

    def hold_act(self) -> None:
        """Go on to another scene of this act, even with no guest on the field."""
        self._decide(director.HELD_OPEN)
        self._tell("hold_act", None, "the act goes on")

    def change_floor(self) -> bool:
        """After this scene another floor takes over, if one can. This one is not beaten."""
        if next_floor(self.battle) < 0:
            return False
        self._decide(director.FLOOR_CHANGES)
        self._tell("change_floor", None, "the fight moves to another floor")
        return True

    def ask(
        self,
        prompt: str,
        options: Iterable[str],
        then: Callable[[Cue, int], None],
        default: int = 0,
    ) -> None:
        """Ask the librarians once this phase is over, and call `then(cue, number)` with a new cue.

        Planners answer `options[default]`.
        """
        answers = () if isinstance(options, str) else tuple(options)
        if not 0 <= default < len(answers):
            raise self._role.misuse("must ask with a list of options, and a default among them")
        playing, source = self._role, self.source
        holder = -1 if self._holder is None else int(self._holder.index)

        def reply(battle: Battle, number: int) -> None:
            is_between = battle.effective_scene > battle.scene
            hook = role.SCENE_END if is_between else role.PATTERN if battle.is_planning else _ANSWER
            cue = Cue(playing, hook, battle, None if holder < 0 else battle.units[holder])
            cue.source = source
            cue._tell("ask", None, f"{prompt} The answer is:", answers[number])
            then(cue, number)
            if is_between:
                cue._director.clear_stage()

        asked = Decision(LIBRARIANS, "question", prompt, answers, default)
        self.battle.ask(Asked(asked, source, reply))

    def say(self, words: str, unit: Unit | None = None) -> None:
        """Tell the log something that no other verb would show."""
        self._tell("say", unit, words)

    def _decide(self, ending: i64) -> None:
        self._director.ending = max(self._director.ending, ending)
