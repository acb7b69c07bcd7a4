"""Policies for a dungeon with chance: the best one by backward induction, and the greedy one."""

from collections.abc import Iterator, Sequence
from typing import Final

import attrs
import numpy as np
from numpy.typing import NDArray

from roguedp.grid import Block, Floats, Grid, gold_after
from roguedp.limits import Progress
from roguedp.model import Action, DungeonError, State
from roguedp.rules import Run

# Values this close, relatively, are a tie: rounding must not decide between equal actions.
_TIE: Final = 1e-12


@attrs.frozen(eq=False, repr=False)
class Policy:
    """An action for every state that a run can reach, however it was played until then."""

    _grid: Grid
    # By depth and attack, each state's place in its block's list of moves.
    _chosen: Sequence[dict[int, NDArray[np.int8]]]

    def action(self, state: State) -> Action:
        """What to do in this state."""
        depth = state.floor - self._grid.start.floor
        if 0 <= depth < len(self._chosen) and state.attack in self._chosen[depth]:
            block = self._grid.floors[depth][state.attack]
            row, column = block.hp.searchsorted(state.hp), block.gold.searchsorted(state.gold)
            if (
                state.hp in block.hp[row : row + 1]
                and state.gold in block.gold[column : column + 1]
            ):
                return block.moves[int(self._chosen[depth][state.attack][row, column])].action
        raise DungeonError(
            f"no run from {self._grid.start} has a choice to make at {state}; solve from it instead"
        )

    def __repr__(self) -> str:
        return f"<Policy for {len(self._chosen)} floors from {self._grid.start}>"


@attrs.frozen(eq=False)
class Visit:
    """How often a policy's runs are in each state of a block, and the move that it makes there."""

    floor: int
    attack: int
    block: Block
    odds: Floats
    chosen: NDArray[np.int8]


def visits(policy: Policy) -> Iterator[Visit]:
    """The blocks that the policy's runs act in, floor by floor."""
    grid = policy._grid
    for depth, (chosen, odds) in enumerate(zip(policy._chosen, _occupancy(policy), strict=False)):
        for attack, block in grid.floors[depth].items():
            if odds[attack].any():
                yield Visit(grid.start.floor + depth, attack, block, odds[attack], chosen[attack])


def _occupancy(policy: Policy) -> Iterator[dict[int, Floats]]:
    odds = {policy._grid.start.attack: np.ones((1, 1))}
    yield odds
    for depth, chosen in enumerate(policy._chosen):
        odds = policy._grid.advance(depth, odds, chosen)
        yield odds


def forecast(policy: Policy, target: int | None) -> Run:
    """How the policy fares, exactly."""
    grid = policy._grid
    gold = []
    for blocks, odds in zip(grid.floors, _occupancy(policy), strict=True):
        ends = [(block, odds[attack]) for attack, block in blocks.items()]
        gold.append(sum(float((p * block.gold).sum()) for block, p in ends))
    hp = sum(float((p * block.hp[:, None]).sum()) for block, p in ends)

    def chance_of(least: int) -> float:
        return min(1.0, sum(float(p[:, block.gold >= least].sum()) for block, p in ends))

    steps, state = [], grid.start
    for _ in policy._chosen:
        steps.append(grid.game.likeliest(state, policy.action(state)))
        state = steps[-1].after
    probability = None if target is None else chance_of(target)
    return Run(tuple(steps), gold[-1], hp, chance_of(0), tuple(gold), probability)


def best_policy(
    grid: Grid, target: int | None, progress: Progress
) -> tuple[Policy, dict[Action, list[float]]]:
    """The best policy, and the worth of each first action.

    A worth is [expected gold], or with a target [its probability, expected gold]: gold then
    settles ties, so that a run which is sure or hopeless is still played well.
    """
    values = {attack: _final_worth(block, target) for attack, block in grid.floors[-1].items()}
    last = len(grid.floors) - 1
    chosen: list[dict[int, NDArray[np.int8]]] = [{} for _ in range(last)]
    for depth in reversed(range(last)):
        following, values = values, {}
        for attack, block in grid.floors[depth].items():
            worths = [grid.expect(depth, block, m, following[m.attack]) for m in block.moves]
            chosen[depth][attack], values[attack] = _choose(block, worths)
        progress("Solving backwards", last - depth, last)
    first = {
        m.action: worth[:, 0, 0].tolist() for m, worth in zip(block.moves, worths, strict=True)
    }
    return Policy(grid, chosen), first


def greedy_policy(grid: Grid) -> Policy:
    """The policy that takes the most expected gold after each floor, death counting 0."""

    def choose(block: Block) -> NDArray[np.int8]:
        worths = []
        for move in block.moves:
            gold = sum(p * gold for gold, p in gold_after(grid.game.dungeon, block, move))
            worths.append(move.survival[None, :, None] * gold)
        return _choose(block, worths)[0]

    return Policy(grid, [{a: choose(b) for a, b in blocks.items()} for blocks in grid.floors[:-1]])


def _final_worth(block: Block, target: int | None) -> Floats:
    objectives = [block.gold] if target is None else [block.gold >= target, block.gold]
    worth = np.array(objectives, dtype=float)[:, None, :]
    return np.broadcast_to(worth, (len(objectives), *block.shape))


def _choose(block: Block, worths: list[Floats]) -> tuple[NDArray[np.int8], Floats]:
    """Each state's best move and its worth. Later objectives settle ties, then the moves' order."""
    chosen = np.zeros(block.shape, dtype=np.int8)
    best = np.full((len(worths[0]), *block.shape), -1.0)
    for number, (move, worth) in enumerate(zip(block.moves, worths, strict=True)):
        held = best[:, :, move.first_affordable :]
        better = worth[-1] > held[-1] * (1 + _TIE)
        if len(worth) > 1:
            better &= worth[0] >= held[0] * (1 - _TIE)
            better |= worth[0] > held[0] * (1 + _TIE)
        better &= (move.survival > 0)[:, None]
        np.copyto(held, worth, where=better)
        chosen[:, move.first_affordable :][better] = number
    return chosen, best
