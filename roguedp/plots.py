"""Pictures of a solution."""

from __future__ import annotations

import functools
import io
from collections import defaultdict
from typing import TYPE_CHECKING, Final

from roguedp.advice import RAREST
from roguedp.limits import MAX_GRAPH_STATES
from roguedp.model import Action
from roguedp.rules import Run
from roguedp.search import count_states
from roguedp.solution import Solution

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure, SubFigure

    from roguedp.policy import Policy, Visit

# Okabe and Ito's colours, which stay apart for colour-blind readers.
_COLOURS: Final = {
    Action.FIGHT: "#D55E00",
    Action.TREASURE: "#F0E442",
    Action.HEAL: "#009E73",
    Action.UPGRADE: "#0072B2",
}
_MARKERS: Final = {Action.FIGHT: "X", Action.TREASURE: "o", Action.HEAL: "P", Action.UPGRADE: "^"}
_BEST: Final = "#222222"
_OTHER: Final = "#999999"
_MOST_MARKED_FLOORS: Final = 60
_MOST_MAPS: Final = 6


def plot(solution: Solution) -> Figure:
    """Draw the best route against the greedy one, the states per floor, and any policy."""
    from matplotlib.figure import Figure

    policy = solution.policy
    figure = Figure(figsize=(13, 8.2 if policy else 4.4), layout="constrained")
    parts = figure.subfigures(2 if policy else 1, 1, squeeze=False)[:, 0]
    gold, hp, states = parts[0].subplots(1, 3)
    _draw_routes(gold, hp, solution)
    _draw_states(states, solution)
    if policy or len(solution.plan) <= _MOST_MARKED_FLOORS:
        _draw_key(parts[0])
    if policy:
        _draw_policy(parts[1], policy, solution)
    for axes in figure.get_axes():
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_xlabel("Floor")
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)  # type: ignore[call-arg]
    # A notebook draws only the figures that pyplot made, unless they can draw themselves.
    vars(figure)["_repr_png_"] = functools.partial(_png, figure)
    return figure


def _png(figure: Figure) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def _draw_routes(gold: Axes, hp: Axes, solution: Solution) -> None:
    runs = (("Greedy", solution.greedy, _OTHER, "--"), ("Best", solution.best, _BEST, "-"))
    for name, run, colour, style in runs:
        hps = [solution.start.hp, *(step.after.hp for step in run.steps)]
        floors = range(solution.start.floor, solution.start.floor + len(hps))
        label = f"{name}: {run.gold:,.{1 if solution.policy else 0}f}"
        width = 1.6 if len(hps) <= _MOST_MARKED_FLOORS else 0.7
        gold.plot(floors, run.gold_per_floor, style, color=colour, label=label)
        hp.plot(floors, hps, style, color=colour, linewidth=width)
        _mark_actions(hp, run, hps, colour)
        if not solution.policy:
            _mark_actions(gold, run, list(run.gold_per_floor), colour)
    gold.set_title("Expected gold, death counting 0" if solution.policy else "Gold", loc="left")
    hp.set_title("HP along the likeliest route" if solution.policy else "HP", loc="left")
    gold.legend(frameon=False, reverse=True)
    gold.set_ylim(bottom=0)
    hp.set_ylim(0, solution.dungeon.max_hp * 1.05)


def _mark_actions(axes: Axes, run: Run, heights: list[float] | list[int], edge: str) -> None:
    if len(run.steps) > _MOST_MARKED_FLOORS:
        return
    for step, height in zip(run.steps, heights, strict=False):
        axes.plot(
            step.state.floor,
            height,
            _MARKERS[step.action],
            color=_COLOURS[step.action],
            markeredgecolor=edge,
            markeredgewidth=0.6,
            markersize=9 if edge == _BEST else 7,
            clip_on=False,
        )


def _draw_key(figure: SubFigure) -> None:
    from matplotlib.lines import Line2D

    handles = [
        Line2D([], [], ls="", marker=_MARKERS[a], color=_COLOURS[a], mec=_BEST, mew=0.6, ms=9)
        for a in Action
    ]
    figure.legend(handles, list(Action), loc="outside lower center", ncols=4, frameon=False)


def _draw_states(axes: Axes, solution: Solution) -> None:
    own = list(solution.states_per_floor)
    if solution.policy:
        lines = [("Reachable (chance allows no pruning)", own, _BEST)]
    else:
        other = count_states(
            solution.dungeon, solution.start, prune=not solution.pruned, limit=MAX_GRAPH_STATES
        )
        pruned, unpruned = (own, other) if solution.pruned else (other, own)
        lines = [("Without pruning", unpruned, _OTHER), ("With pruning", pruned, _BEST)]
    first = solution.start.floor
    for name, counts, colour in lines:
        cut = f" by floor {first + len(counts) - 1}" if len(counts) < len(own) else " in all"
        label = f"{name}: {sum(counts):,}{cut}"
        axes.semilogy(range(first, first + len(counts)), counts, color=colour, label=label)
    axes.set_title("States per floor", loc="left")
    axes.margins(y=0.2)
    axes.set_ylim(bottom=0.8)
    axes.legend(frameon=False, loc="upper left", fontsize="small")


def _draw_policy(figure: SubFigure, policy: Policy, solution: Solution) -> None:
    from roguedp.policy import visits

    by_attack: defaultdict[int, list[Visit]] = defaultdict(list)
    for visit in visits(policy):
        if visit.odds.sum() >= RAREST:
            by_attack[visit.attack].append(visit)
    commonest = sorted(by_attack, key=lambda a: -sum(v.odds.sum() for v in by_attack[a]))
    attacks = sorted(commonest[:_MOST_MAPS])
    spans = [(by_attack[a][0].floor - 0.6, by_attack[a][-1].floor + 0.6) for a in attacks]
    widths = [last - first + 0.8 for first, last in spans]
    maps = figure.subplots(1, len(attacks), sharey=True, squeeze=False, width_ratios=widths)[0]
    dungeon = solution.dungeon
    for axes, attack, span in zip(maps, attacks, spans, strict=True):
        for visit in by_attack[attack]:
            _draw_floor(axes, visit, dungeon.max_hp)
        name = f"Upgrades: {dungeon.upgrades(attack)}" if dungeon.hero else f"Attack {attack}"
        axes.set_title(name, loc="left", fontsize="medium")
        axes.set_xlim(span)
    maps[0].set(ylabel="HP", ylim=(0, dungeon.max_hp * 1.03))
    figure.suptitle(
        "The policy by HP, at the median gold of the runs that get there. "
        "The wider a black bar, the more runs."
    )


def _draw_floor(axes: Axes, visit: Visit, max_hp: int) -> None:
    from matplotlib.collections import PolyCollection

    def bar(hp: int, width: float, height: float) -> list[tuple[float, float]]:
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [(visit.floor + x * width / 2, hp + y * height / 2) for x, y in corners]

    by_gold = visit.odds.sum(axis=0).cumsum()
    moves = visit.chosen[:, by_gold.searchsorted(by_gold[-1] / 2)].tolist()
    colours = [_COLOURS[visit.block.moves[move].action] for move in moves]
    hps, height = visit.block.hp.tolist(), max(1.0, max_hp / 100)
    shares = zip(hps, visit.odds.sum(axis=1).tolist(), strict=True)
    actions = [bar(hp, 0.9, height) for hp in hps]
    runs = [bar(hp, 0.8 * share**0.5, 0.6 * height) for hp, share in shares if share]
    axes.add_collection(PolyCollection(actions, facecolors=colours, antialiased=False))
    axes.add_collection(PolyCollection(runs, facecolors=_BEST))
