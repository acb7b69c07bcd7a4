"""The jobs that make a team: a quick one, and the search for a better one."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ruina_sim.content.player.wardrobe import Wardrobe
from ruina_sim.model import Collection, OwnedFloor, Scenario
from ruina_sim.studies.teams.building import Headway, build_team
from ruina_sim.studies.teams.fitting import outfitted
from ruina_sim.views import building
from ruina_sim.views.numbers import counted, percent, points_within
from ruina_sim.web.caveats import caveats_of
from ruina_sim.web.worker import Reporter

_STEPS: Final = {
    "archetypes": "Trying a team for each kind of deck",
    "floors": "Ranking the floors",
    "changes": "Trying changes",
    "fewer changes": "Dropping changes that add little",
    "final": "Racing the best teams",
    "measuring": "Measuring on fresh battles",
}


def outfit(
    _: Reporter, collection: Collection, stage: Scenario, names: Sequence[str]
) -> tuple[OwnedFloor, ...]:
    return outfitted(collection, stage, names).floors


def search(
    report: Reporter, /, stage: Scenario, wardrobe: Wardrobe, owned: Collection, **options: Any
) -> dict[str, Any]:
    """`build_team`, with its result as a table for the store."""

    def watch(headway: Headway) -> None:
        words = f"{_STEPS.get(headway.step, headway.step)} · {counted(headway.teams_tried, 'team')}"
        if headway.win_rate is not None:
            words += f" · the best so far wins about {headway.win_rate:.0%}"
        report(headway.done, headway.total, words)

    built = build_team(
        stage, owned, watch=watch, stop=report.stopped, allow_unmodelled=True, **options
    )
    points, interval = points_within(built.after - built.before, built.difference_interval)
    notes = list(built.warnings)
    if built.after < 0.05:
        harm = (
            f"It takes {built.harm_after:.0%} of the guests' HP, up from {built.harm_before:.0%}."
        )
        harm = harm if built.harm_after > built.harm_before else ""
        notes.insert(0, f"It still loses nearly always. {harm}")
    changes: list[Mapping[str, Any]] = [
        change.to_dict() | {"build": wardrobe.table_of(change.build)} for change in built.changes
    ]
    return {
        "fight_name": stage.name,
        "floors": [floor.name for floor in built.floors],
        "fighters": [[f.name, build.name] for f in built.floors for build in f.librarians],
        "verdict": built.verdict,
        "is_real": not built.absent,
        "rates": [percent(built.before), percent(built.after)],
        "difference": f"{points} points (95% interval: {interval})",
        "method": f"{counted(built.teams_tried, 'team')} tried. Both rates are from "
        f"{counted(built.measured_battles, 'battle')} that the search never saw, "
        f"with seed {built.seed}.",
        "interrupted": built.interrupted,
        "notes": notes,
        "caveats": caveats_of(built),
        "takings": [building.taking_words(each) for each in built.takings],
        "ranking": [[each.name, each.win_rate, each.interval] for each in built.ranking],
        "changes": changes,
    }
