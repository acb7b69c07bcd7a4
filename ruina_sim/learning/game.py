"""What the two environments share: battles of one scenario, played a step at a time."""

import operator
import os
from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from ruina_sim.content import load
from ruina_sim.engine.batch import start_battle
from ruina_sim.engine.battle import Battle, Outcome
from ruina_sim.engine.deciding.choices import LIBRARIANS, Assign, Done
from ruina_sim.engine.deciding.history import History
from ruina_sim.engine.errors import IllegalPlayError
from ruina_sim.engine.team import Team
from ruina_sim.learning.board import board_text
from ruina_sim.learning.features import BOUND
from ruina_sim.learning.layout import DONE, Layout, Mask, Vector, require_layout
from ruina_sim.learning.steps import PLAYS_PER_SLOT, Steps
from ruina_sim.model import Collection, Scenario
from ruina_sim.prepare import draw_seed, prepare
from ruina_sim.studies.job import Terms, optional_whole, whole

Source = Scenario | str | os.PathLike[str]

METADATA: Final = {"render_modes": ["ansi", "human"], "render_fps": 2}
_REWARDS: Final = {Outcome.WIN: 1.0, Outcome.LOSS: -1.0}


class Game:
    """`side` is the one to act, and None once the battle is over. Rewards are the librarians'."""

    def __init__(
        self,
        scenario: Source,
        *,
        team: Source | Collection | None = None,
        floor: str | Sequence[str] | None = None,
        scenes: int | None = None,
        shaping: float = 0.0,
        strict: bool = False,
        layout: Layout | None = None,
        render_mode: str | None = None,
        **terms: Any,
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        if unknown := sorted(terms.keys() - Terms.__annotations__.keys()):
            raise TypeError(f"the environment has no option called {unknown[0]!r}")
        if isinstance(scenario, Scenario) and (team or floor):
            raise TypeError("a Scenario has its team already; give team and floor to rs.load")
        loaded = scenario if isinstance(scenario, Scenario) else load(scenario, team, floor=floor)
        self.reception = prepare(loaded, **terms)
        self.layout = layout or Layout.fitting(self.reception)
        require_layout(self.layout)
        self.scenes = min(optional_whole("scenes", scenes, 1) or 10**9, loaded.max_scenes)
        self.shaping, self.strict, self.render_mode = float(shaping), strict, render_mode
        self.side: str | None = None
        self._battle: Battle | None = None
        self._steps: Steps | None = None
        self._seed, self._number = draw_seed(), -1
        self._plays = 0
        self._lead = 0.0

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(-BOUND, BOUND, (self.layout.size,), np.float32)

    @property
    def battle(self) -> Battle:
        if self._battle is None:
            raise ResetNeeded("there is no battle until reset() is called")
        return self._battle

    @property
    def is_truncated(self) -> bool:
        return self.battle.outcome is Outcome.TIMEOUT

    def reset(self, seed: int | None, options: dict[str, Any] | None) -> None:
        """Begin battle 0 of a seed, or else the next of the last seed."""
        if seed is not None:
            self._seed, self._number = int(seed), -1
        self._number = whole("battle", (options or {}).get("battle", self._number + 1), 0)
        battle = self._battle = start_battle(self.reception, self._seed, self._number)
        battle.history, battle.max_scenes = History(self._seed, self._number), self.scenes
        self._plays = 0
        self._advance()
        self._lead = self._measure_lead()

    def step(self, action: Any) -> tuple[float, bool]:
        """The reward, and whether the action was illegal and the lowest legal one stood in."""
        battle, steps, action = self.battle, self._steps, operator.index(action)
        if steps is None:
            return _REWARDS.get(battle.outcome or Outcome.DRAW, 0.0), False
        is_illegal = not steps.allows(action)
        if is_illegal and self.strict:
            raise IllegalPlayError(f"the action {action} is masked; legal now: {steps.legal}")
        choice = steps.take(steps.legal[0] if is_illegal else action)
        if choice is None:
            return 0.0, is_illegal
        battle.choose(choice)
        self._plays = 0 if isinstance(choice, Done) else self._plays + isinstance(choice, Assign)
        self._advance()
        before, self._lead = self._lead, self._measure_lead()
        outcome = _REWARDS.get(battle.outcome or Outcome.DRAW, 0.0)
        return outcome + self.shaping * (self._lead - before), is_illegal

    def observation(self, side: str) -> Vector:
        if self._steps is not None and side == self.side:
            return self._steps.observation()
        return Steps(self.layout, self.battle.observe(side)).observation()

    def mask(self, side: str) -> Mask:
        """A waiting side has no action. At the end there is one, as samplers need."""
        if self._steps is not None and side == self.side:
            return self._steps.mask()
        mask = np.zeros(self.layout.actions, np.int8)
        mask[DONE] = self.battle.outcome is not None
        return mask

    def info(self, is_illegal: bool = False) -> dict[str, Any]:
        outcome = self.battle.outcome
        return {"illegal": is_illegal} | ({"outcome": str(outcome)} if outcome else {})

    def render(self, side: str | None) -> str | None:
        if self.render_mode is None:
            return None
        text = board_text(self.battle.observe(side or LIBRARIANS))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def _advance(self) -> None:
        battle = self.battle
        decision = battle.pending()
        if decision is None:
            self.side = self._steps = None
            return
        is_spent = decision.kind == "plan" and self._plays >= PLAYS_PER_SLOT * self.layout.slots
        self.side, view = decision.side, battle.observe(decision.side)
        self._steps = Steps(self.layout, view, [Done()] if is_spent else battle.choices())

    def _measure_lead(self) -> float:
        battle = self.battle
        return _hp_share(battle.floors) - _hp_share(battle.waves) if self.shaping else 0.0


def _hp_share(teams: list[Team]) -> float:
    """Of the HP that a side came with, in all its acts or floors and on its benches."""
    units = [unit for team in teams for unit in team.units]
    whole = sum(unit.key_page.entering_hp for unit in units if not unit.key_page.is_variant)
    return int(sum(unit.hp + unit.benched_hp for unit in units)) / int(whole)
