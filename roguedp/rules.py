"""The rules of a floor: which actions are allowed, and what comes of each."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate

import attrs

from roguedp.combat import Combat, merged
from roguedp.model import Action, Chance, Dungeon, DungeonError, State


@attrs.frozen
class Step:
    """One action and what came of it. `gold` is what it earned, or minus what it cost."""

    state: State
    action: Action
    damage: int
    gold: int
    interest: int
    after: State


@attrs.frozen
class Run:
    """How a plan or a policy fares.

    Under chance `gold` and `hp` are expected values, death counting 0, and `steps` follows the
    likeliest outcomes that the player survives. `probability` is that of ending alive with the
    target gold. `gold_per_floor` starts with the gold in hand.
    """

    steps: tuple[Step, ...]
    gold: float
    hp: float
    survival: float
    gold_per_floor: tuple[float, ...] = attrs.field(repr=False)
    probability: float | None = None

    @property
    def actions(self) -> tuple[Action, ...]:
        """The action of each step."""
        return tuple(step.action for step in self.steps)

    @classmethod
    def certain(cls, steps: tuple[Step, ...], target: int | None = None) -> "Run":
        """The run made of these steps, when nothing is left to chance."""
        end = steps[-1].after
        gold = (*(step.state.gold for step in steps), end.gold)
        probability = None if target is None else float(end.gold >= target)
        return cls(steps, end.gold, end.hp, 1.0, gold, probability)


@attrs.frozen
class Game:
    """A dungeon together with the way that its fights are settled."""

    dungeon: Dungeon
    combat: Combat

    def refusal(self, state: State, action: Action) -> str | None:
        """Why the action is not allowed, or None if it is."""
        dungeon = self.dungeon
        if action is Action.FIGHT:
            if dungeon.floors[state.floor].prize is None:
                return "there is no enemy on this floor"
            if not self.survivals(state.floor, state.hp, state.attack):
                return f"the player cannot survive it with {state.hp} HP and {state.attack} attack"
        if state.gold < self.cost(action):
            return f"it costs {self.cost(action)} gold and the player has {state.gold}"
        attack = self.attack_after(state.attack, action)
        if attack > dungeon.max_attack:
            return f"it would raise attack to {attack}, past max_attack {dungeon.max_attack}"
        return None

    def cost(self, action: Action) -> int:
        """The gold that the action needs."""
        if action is Action.HEAL:
            return self.dungeon.heal.cost
        return self.dungeon.upgrade.cost if action is Action.UPGRADE else 0

    def attack_after(self, attack: int, action: Action) -> int:
        """The player's attack after the action."""
        return attack + self.dungeon.upgrade.amount if action is Action.UPGRADE else attack

    def hp_after(self, floor: int, hp: int, attack: int, action: Action) -> Mapping[int, float]:
        """The probability of each HP that the action leaves. The rest is death."""
        if action is Action.FIGHT:
            return self.survivals(floor, hp, attack)
        if action is Action.HEAL:
            return {min(hp + self.dungeon.heal.amount, self.dungeon.max_hp): 1.0}
        return {hp: 1.0}

    def survivals(self, floor: int, hp: int, attack: int) -> Mapping[int, float]:
        """The combat's answer without its deaths, checked since it may be a user's own."""
        odds = self.combat.hp_left(floor, hp, attack)
        if (
            not math.isclose(math.fsum(odds.values()), 1, abs_tol=1e-6)
            or min(odds.values()) < 0
            or max(odds) > self.dungeon.max_hp
        ):
            raise DungeonError(
                f"{type(self.combat).__name__}.hp_left({floor}, {hp}, {attack}) must give "
                f"probabilities that sum to 1, for HP up to {self.dungeon.max_hp}; it gave {odds}"
            )
        return {left: p for left, p in odds.items() if left > 0 and p > 0}

    def gains(self, floor: int, action: Action) -> Mapping[int, float]:
        """The probability of each change in gold, before interest."""
        if action is Action.FIGHT:
            prize = self.dungeon.floors[floor].prize or 0
            bonuses = (self.dungeon.chance or Chance()).reward
            return merged((max(0, prize + int(bonus)), p) for bonus, p in bonuses)
        return {self.dungeon.treasure if action is Action.TREASURE else -self.cost(action): 1.0}

    def step(self, state: State, action: Action, hp: int, gain: int) -> Step:
        """The action, had it left this HP and brought this gold."""
        held = state.gold + gain
        attack = self.attack_after(state.attack, action)
        after = State(state.floor + 1, hp, self.dungeon.bank(held), attack)
        damage = state.hp - hp if action is Action.FIGHT else 0
        return Step(state, action, damage, gain, self.dungeon.interest.on(held), after)

    def outcomes(self, state: State, action: Action) -> list[tuple[Step, float]]:
        """Each way that the player lives through the action, with its probability."""
        gains = self.gains(state.floor, action)
        return [
            (self.step(state, action, hp, gain), p * q)
            for hp, p in self.hp_after(state.floor, state.hp, state.attack, action).items()
            for gain, q in gains.items()
        ]

    def likeliest(self, state: State, action: Action) -> Step:
        """The likeliest way to live through an allowed action; the first of equals.

        A sampled fight leaves its median HP instead. Its damage is spread so thin that the
        likeliest is often none at all, which is far from typical.
        """
        outcomes = self.outcomes(state, action)
        if action is Action.FIGHT and self.combat.is_sampled(state.floor):
            hp = _median(self.survivals(state.floor, state.hp, state.attack))
            outcomes = [outcome for outcome in outcomes if outcome[0].after.hp == hp]
        return max(outcomes, key=lambda outcome: outcome[1])[0]


def _median(odds: Mapping[int, float]) -> int:
    values = sorted(odds)
    so_far = list(accumulate(odds[value] for value in values))
    return values[bisect_left(so_far, so_far[-1] / 2)]
