"""The state graph: building it, finding the best plan in it, and writing it as GraphML."""

from __future__ import annotations

import io
from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

import attrs
import networkx as nx

from roguedp.combat import merged
from roguedp.limits import Progress, TooManyStatesError, collector_paused
from roguedp.model import Action, Dungeon, State
from roguedp.rules import Game, Step
from roguedp.search import Layer, layers

if TYPE_CHECKING:
    # Two actions can join the same pair of states, so edges are keyed by their action.
    Graph: TypeAlias = nx.MultiDiGraph[State]


@collector_paused()
def build(
    dungeon: Dungeon, start: State, *, prune: bool, limit: int, progress: Progress
) -> tuple[Graph, list[list[State]]]:
    """The graph of every run from `start`, and its states floor by floor."""
    # The search runs ahead of the graph, so a hopeless size is refused while it is still cheap.
    pending = _search(dungeon, start, prune, limit, progress)
    graph: Graph = nx.MultiDiGraph()
    floors: list[list[State]] = []
    total = len(pending)
    while pending:
        layer = pending.popleft()
        floor = start.floor + len(floors)
        states = [State(floor, hp, gold, attack) for gold, hp, attack in layer]
        graph.add_nodes_from(states)
        for state, moves in zip(states, layer.values(), strict=True):
            for place, action in moves:
                source = floors[-1][place]
                graph.add_edge(source, state, action, action=action, gain=state.gold - source.gold)
        floors.append(states)
        progress("Building the graph", len(floors), total)
    return graph, floors


def _search(
    dungeon: Dungeon, start: State, prune: bool, limit: int, progress: Progress
) -> deque[Layer]:
    found: deque[Layer] = deque()
    count = 0
    for layer in layers(dungeon, start, prune=prune):
        count += len(layer)
        if count > limit:
            advice = "Solve fewer floors" if prune else "Drop --no-prune, which gives the same gold"
            excess = f"the graph would hold more than {limit:,} states"
            raise TooManyStatesError(excess, start.floor + len(found), advice)
        found.append(layer)
        progress("Searching", len(found), len(dungeon.floors) - start.floor + 1)
    return found


def best_plan(graph: Graph, start: State, ends: list[State]) -> list[Action]:
    """The plan that ends richest; of several in the graph, the first in the order of Action."""
    most = max(state.gold for state in ends)
    frontier = {state for state in ends if state.gold == most}
    winning = set(frontier)
    while frontier:
        frontier = {source for state in frontier for source in graph.predecessors(state)}
        winning |= frontier
    plan, state = [], start
    while options := {
        action: after for _, after, action in graph.out_edges(state, keys=True) if after in winning
    }:
        plan.append(next(action for action in Action if action in options))
        state = options[plan[-1]]
    return plan


def reach(game: Game, start: State, choose: Callable[[State], Action], limit: int) -> Graph:
    """The graph of the states that a policy can reach alive, with each edge's probability."""
    graph: Graph = nx.MultiDiGraph()
    graph.add_node(start)
    states, edges = [start], 0
    for floor in range(start.floor, len(game.dungeon.floors)):
        reached: dict[State, None] = {}
        for state in states:
            action = choose(state)
            outcomes = game.outcomes(state, action)
            survival = sum(p for _, p in outcomes)
            for after, p in merged((step.after, p) for step, p in outcomes).items():
                gain = after.gold - state.gold
                graph.add_edge(
                    state, after, action, action=action, gain=gain, probability=p * survival
                )
                reached[after] = None
                edges += 1
            if edges > limit:
                excess = f"the policy's graph would hold more than {limit:,} edges"
                raise TooManyStatesError(excess, floor, "Start from a later floor with --from")
        states = list(reached)
    return graph


def graphml(graph: Graph, best: Iterable[Step]) -> bytes:
    """The graph as GraphML, with the states' numbers as attributes and the best route marked."""
    route = {(step.state, step.after, step.action) for step in best}
    plain: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    plain.add_nodes_from((str(state), attrs.asdict(state)) for state in graph)
    for number, (source, after, action, data) in enumerate(graph.edges(keys=True, data=True)):
        extra = {"action": action.value, "best": (source, after, action) in route}
        # GraphML wants edge ids that are unique in the whole file.
        plain.add_edge(str(source), str(after), f"e{number}", **data | extra)
    file = io.BytesIO()
    nx.write_graphml(plain, file, named_key_ids=True)
    return file.getvalue()
