"""Solving a dungeon or replaying a plan, by whichever method the dungeon calls for."""

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from roguedp import search
from roguedp.combat import Blows, Combat
from roguedp.limits import MAX_GRAPH_STATES, MAX_TABLE_STATES, Progress, silent
from roguedp.model import Action, Dungeon, DungeonError, State
from roguedp.replaying import expected_run, follow, greedy_steps, read_plan
from roguedp.rules import Game, Run
from roguedp.solution import ActionValue, Solution

if TYPE_CHECKING:
    from roguedp.graph import Graph


def solve(
    dungeon: Dungeon,
    *,
    start: State | None = None,
    target: int | None = None,
    prune: bool = True,
    combat: Combat | None = None,
    seed: int | None = None,
    workers: int | None = None,
    max_states: int | None = None,
    progress: Progress = silent,
) -> Solution:
    """Find the most gold, or with a `target` the best chance of ending alive with that much.

    With a chance table, real battles or a `combat` of your own, the answer is a policy and `prune`
    has no effect. `seed` and `workers` are for real battles. `progress` is called with a stage's
    name, the work done and the work in all.
    """
    start = _checked_start(dungeon, start)
    if target is not None and target < 0:
        raise DungeonError(f"the target must be 0 gold or more, not {target}")
    if _is_certain(dungeon, combat):
        return _solve_plan(dungeon, start, target, prune, max_states, progress)
    game = Game(dungeon, combat or _combat(dungeon, seed, workers, progress))
    return _solve_policy(game, start, target, max_states, progress)


def replay(
    dungeon: Dungeon,
    plan: Iterable[Action | str],
    *,
    start: State | None = None,
    combat: Combat | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress = silent,
) -> Run:
    """Play these actions, one a floor. An illegal one raises DungeonError, saying which and why."""
    start, actions = _checked_start(dungeon, start), read_plan(plan)
    game = Game(dungeon, combat or _combat(dungeon, seed, workers, progress))
    if _is_certain(dungeon, combat):
        return Run.certain(follow(game, start, actions))
    return expected_run(game, start, actions)


def _checked_start(dungeon: object, start: State | None) -> State:
    if not isinstance(dungeon, Dungeon):
        raise TypeError(f"expected a Dungeon, such as `load` returns, not {dungeon!r}")
    start = start or dungeon.first_state
    dungeon.check(start)
    return start


def _is_certain(dungeon: Dungeon, combat: Combat | None) -> bool:
    return combat is None and dungeon.chance is None and not dungeon.has_battles


def _combat(dungeon: Dungeon, seed: int | None, workers: int | None, progress: Progress) -> Combat:
    if not dungeon.has_battles:
        return Blows(dungeon)
    from roguedp.battles import Battles

    return Battles(dungeon, seed=seed, workers=workers, progress=progress)


def _solve_plan(
    dungeon: Dungeon,
    start: State,
    target: int | None,
    prune: bool,
    max_states: int | None,
    progress: Progress,
) -> Solution:
    from roguedp.graph import best_plan, build

    began = time.perf_counter()
    game, limit = Game(dungeon, Blows(dungeon)), max_states or MAX_GRAPH_STATES
    graph, floors = build(dungeon, start, prune=prune, limit=limit, progress=progress)

    def value(action: Action) -> ActionValue:
        # Pruning kept only what serves the best plan, so each action needs a search of its own.
        gold = search.best_gold(dungeon, game.likeliest(start, action).after)
        return ActionValue(gold, None if target is None else float(gold >= target))

    return Solution(
        start=start,
        target=target,
        best=Run.certain(follow(game, start, best_plan(graph, start, floors[-1])), target),
        greedy=Run.certain(greedy_steps(game, start), target),
        policy=None,
        pruned=prune,
        states_per_floor=tuple(map(len, floors)),
        seconds=time.perf_counter() - began,
        game=game,
        make_graph=lambda: graph,
        value_actions=lambda: {a: value(a) for a in Action if not game.refusal(start, a)},
    )


def _solve_policy(
    game: Game,
    start: State,
    target: int | None,
    max_states: int | None,
    progress: Progress,
) -> Solution:
    from roguedp.grid import explore
    from roguedp.policy import best_policy, forecast, greedy_policy

    def make_graph() -> "Graph":
        from roguedp.graph import reach

        return reach(game, start, policy.action, max_states or MAX_GRAPH_STATES)

    began = time.perf_counter()
    grid = explore(game, start, max_states or MAX_TABLE_STATES, progress)
    policy, worths = best_policy(grid, target, progress)
    values = {
        action: ActionValue(worth[-1], None if target is None else min(1.0, worth[0]))
        for action, worth in worths.items()
    }
    return Solution(
        start=start,
        target=target,
        best=forecast(policy, target),
        greedy=forecast(greedy_policy(grid), target),
        policy=policy,
        pruned=False,
        states_per_floor=tuple(grid.count_reachable(progress)),
        seconds=time.perf_counter() - began,
        game=game,
        make_graph=make_graph,
        value_actions=lambda: values,
    )
