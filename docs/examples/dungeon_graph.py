"""Solve the paper's dungeon, and put questions to its state graph."""

import networkx as nx

import roguedp

solution = roguedp.solve(roguedp.load("paper"), prune=False)
print(f"{solution.gold} gold by {', '.join(solution.plan)}; greed gets {solution.greedy_gold}")

graph = solution.graph
ends = [state for state in graph if state.floor == 5]
plans = list(nx.all_simple_edge_paths(graph, solution.start, ends))
print(f"{len(plans)} legal plans")

safest = max((state for state in ends if state.hp >= 50), key=lambda state: state.gold)
route = next(nx.all_simple_edge_paths(graph, solution.start, safest))
print(f"Keeping 50 HP: {safest.gold} gold by {', '.join(action for _, _, action in route)}")
