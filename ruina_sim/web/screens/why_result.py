"""One result, and two side by side."""

import asyncio
import functools

from nicegui import ui

from ruina_sim.files import read_bytes
from ruina_sim.playing.results import REPORT, gain, load_result
from ruina_sim.studies.comparison import BETTER, TOO_CLOSE
from ruina_sim.studies.figures import SIDES
from ruina_sim.studies.simulation import Simulation, scenario_of
from ruina_sim.views import breakdowns, charts, verdicts
from ruina_sim.views.html import render
from ruina_sim.views.numbers import counted, points_within, rate_within
from ruina_sim.views.teams import differences
from ruina_sim.web.caveats import caveats_of
from ruina_sim.web.frame import launch
from ruina_sim.web.kept import RESULTS, Entry, entry_of
from ruina_sim.web.session import Session
from ruina_sim.web.sheets import caveat_notices
from ruina_sim.web.widgets import box, button, link, notice, text
from ruina_sim.web.wording import sentence


async def show(session: Session, id: str) -> None:
    entry, result = await _read(session, id)
    drawn = await asyncio.to_thread(_charts, result, whole=True)
    with box("why"):
        with box("line wraps heading"):
            with box("grow"):
                text(entry["fight"], "", "h1")
                text(f"{entry['team']} · {entry['when']}", "faint")
            link("All results", "/why", "btn quiet")
            button("Export the report", functools.partial(_export, entry))
        with box("summing-up"):
            with box("panel stack"):
                _figures(entry, result)
            with box("panel stack"):
                _findings(result)
                if result.wins < result.battles and _is_chosen(session, result):
                    with box("line wraps onward"):
                        link("Find a better team", "/build", "btn primary")
                        link("Edit the team", "/team", "btn")
        _caveats(result)
        # The template escapes every value.
        ui.html(drawn, sanitize=False).classes("charts")


async def compare(session: Session, id: str, other: str) -> None:
    (first, old), (second, new) = await _read(session, other), await _read(session, id)
    change = gain(new, old)
    points, interval = points_within(change.difference, change.interval)
    verdict = f"The later result is {'better' if change.verdict == BETTER else 'worse'}"
    with box("why"):
        title = "Too close to call" if change.verdict == TOO_CLOSE else verdict
        words = f"The win rate changed by {points} points (95% interval: {interval})."
        with launch("Two results compared", title, words):
            link("All results", "/why", "btn")
        if old.scenario != new.scenario:
            notice("These are different fights, so the difference is not the team's alone.", "warn")
        with box("panel stack tight"):
            text("What changed in the team", "", "h2")
            for line in differences(scenario_of(old), scenario_of(new)) or ["Nothing."]:
                text(line, "muted")
        with box("sides"):
            for when, entry, result in (("Earlier", first, old), ("Later", second, new)):
                with box("stack"):
                    with box("panel stack"):
                        text(f"{when} · {entry['team']} · {entry['when']}", "eyebrow")
                        link(entry["fight"], f"/why?result={entry.id}")
                        _figures(entry, result)
                    with box("panel stack"):
                        _findings(result)
                    _caveats(result)
                    ui.html(_charts(result, whole=False), sanitize=False).classes("stack")


async def _read(session: Session, id: str) -> tuple[Entry, Simulation]:
    entry = entry_of(session.store, RESULTS, id)
    return entry, await asyncio.to_thread(load_result, entry.folder)


def _is_chosen(session: Session, result: Simulation) -> bool:
    return session.fight is not None and session.fight.name == result.scenario


def _charts(result: Simulation, *, whole: bool) -> str:
    views = {"charts": charts, "breakdowns": breakdowns, "verdicts": verdicts}
    return render("charts.html", result=result, whole=whole, sides=SIDES, **views)


def _figures(entry: Entry, result: Simulation) -> None:
    rate, interval = rate_within(result.win_rate, result.interval)
    with box("stack tight"):
        text("Win rate", "eyebrow")
        text(rate, "figure lead")
        text(f"95% interval: {interval}", "muted")
        text(f"{verdicts.course(result)}.", "muted")
        text(verdicts.conditions(result), "faint fine")
    with box("line wraps"):
        for outcome, number in (("win", result.typical_win), ("loss", result.typical_loss)):
            if number is not None:
                path = f"/why?result={entry.id}&replay={outcome}"
                link(f"Watch a typical {outcome}", path, "btn")


def _findings(result: Simulation) -> None:
    text("Why it loses" if result.wins < result.battles else "No battle was lost", "", "h2")
    if result.findings:
        with box("findings", "ol"):
            for finding in result.findings:
                text(finding.text, "", "li")
    elif result.wins == result.battles:
        text("If you still lose in the game, watch a typical win, and play as it does.", "muted")
    else:
        unwon = counted(result.battles - result.wins, "battle")
        text(f"No one cause stands out in the {unwon} that it did not win.", "muted")


def _caveats(result: Simulation) -> None:
    if result.interrupted:
        notice("Stopped early: these are the battles played until then.")
    for note in scenario_of(result).notes:
        notice(f"{sentence(note)}.")
    caveat_notices(caveats_of(result))


def _export(entry: Entry) -> None:
    ui.download.content(read_bytes(entry.folder / REPORT), f"report-{entry.id}.html")
