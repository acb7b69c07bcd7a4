"""Why: simulating the chosen fight, the results that are kept, and two of them compared."""

import asyncio
import functools
from typing import Final

import attrs
from nicegui import background_tasks, ui

from ruina_sim.files import InputError, Problem
from ruina_sim.studies.simulation import Simulation
from ruina_sim.views import caveats
from ruina_sim.views.numbers import counted, rate_within
from ruina_sim.web.battle.replay import replay
from ruina_sim.web.frame import later, launch, no_fight, query
from ruina_sim.web.jobs import Job
from ruina_sim.web.kept import RESULTS, Entry, entries, entry_of, new_entry
from ruina_sim.web.screens import why_result
from ruina_sim.web.session import Session
from ruina_sim.web.widgets import (
    box,
    button,
    checkbox,
    choice,
    delete_button,
    failure,
    link,
    progress,
    text,
)
from ruina_sim.web.work import battles

SIZES: Final = (200, 1_000, 10_000)

_RUN: Final = "why.run"
_SIZE: Final = "why.size"


@attrs.frozen
class _Run:
    """A simulation under way. `kept` is set once it has ended, and any result is listed."""

    entry: Entry
    fight: str
    job: Job[Simulation]
    kept: asyncio.Event = attrs.field(factory=asyncio.Event)


def draw(session: Session) -> None:
    id, other, outcome = (query(key) for key in ("result", "against", "replay"))
    if id is not None and outcome in ("win", "loss"):
        entry = entry_of(session.store, RESULTS, id)
        file, back = entry.folder / f"{outcome}.toml", f"/why?result={id}"
        replay(session, entry, file, f"A typical {outcome}", back)
    elif id is not None:
        show = functools.partial(why_result.show, session, id)
        if other is not None:
            show = functools.partial(why_result.compare, session, id, other)
        later("Opening the result…", "/why", show)
    else:
        if query("run") is not None and session.fight is not None:
            _start(session)
            ui.navigate.history.replace("/why")
        with box("narrow stack"):
            _launcher(session, box("stack"))
            _list(session)


def _running(session: Session) -> _Run | None:
    run: _Run | None = session.shared.get(_RUN)
    return run if run and run.job.is_running else None


def _start(session: Session) -> None:
    if _running(session):
        return
    scenario, entry = session.scenario(), new_entry(session.store, RESULTS)
    job = session.jobs.start(
        battles.study, scenario, session.shared.get(_SIZE, SIZES[1]), entry.folder
    )
    run = session.shared[_RUN] = _Run(entry, scenario.name, job)
    background_tasks.create(_keep(run, session.team_name))


async def _keep(run: _Run, team: str) -> None:
    try:
        if found := await run.job.finished():
            rate, interval = rate_within(found.win_rate, found.interval)
            played = counted(found.battles, "battle")
            fight = caveats.headline(run.fight, found)
            run.entry.update(fight=fight, team=team, rate=rate, interval=interval, battles=played)
    finally:
        run.kept.set()


def _launcher(session: Session, place: ui.element, error: str = "") -> None:
    def start() -> None:
        _start(session)
        _launcher(session, place)

    async def follow(run: _Run) -> None:
        await run.kept.wait()
        if place.is_deleted:
            return
        with place:
            if run.job.result:
                ui.navigate.to(f"/why?result={run.entry.id}")
            else:
                _launcher(session, place, run.job.error)

    with place.clear():
        if run := _running(session):
            with launch("Simulating", run.fight) as heading:
                with heading:
                    progress(run.job, "Starting…")
                button("Cancel", run.job.cancel, "quiet")
                button("Stop and show", run.job.stop)
            background_tasks.create(follow(run))
        elif session.fight is None:
            with box("panel"):
                no_fight()
        else:
            words = "Play it many times with your team, and see what decides it."
            with launch("See why", session.fight.name, words):
                sizes, size = {n: counted(n, "battle") for n in SIZES}, session.shared.get(_SIZE)
                change = functools.partial(session.shared.__setitem__, _SIZE)
                choice("Battles", sizes, size or SIZES[1], change)
                button("Simulate", start, "primary")
        if error:
            failure("The simulation failed", error)


def _list(session: Session) -> None:
    kept, ticked = entries(session.store, RESULTS), set[str]()

    def compare() -> None:
        if len(ticked) != 2:
            raise InputError(Problem("Tick exactly two results to compare them."))
        newer, older = (entry.id for entry in kept if entry.id in ticked)
        ui.navigate.to(f"/why?result={newer}&against={older}")

    with box("line"):
        text("Your results", "grow", "h4")
        if len(kept) > 1:
            button("Compare the two ticked", compare, "small")
    for entry in kept:
        _line(entry, ticked)
    if not kept:
        text("None yet. Each simulation is kept here, to open again or compare.", "faint")


def _line(entry: Entry, ticked: set[str]) -> None:
    def delete() -> None:
        entry.delete()
        ticked.discard(entry.id)
        line.delete()

    with box("panel kept") as line:
        if entry.trouble:
            text(f"This result cannot be read: {entry.trouble}", "bad grow")
        else:
            text(entry["rate"], "figure")
            with box("grow stack tight"):
                link(entry["fight"], f"/why?result={entry.id}", "title clip")
                facts = (entry[key] for key in ("team", "interval", "battles", "when"))
                text(" · ".join(facts), "faint fine clip")
        delete_button("result", delete)
        if not entry.trouble:
            checkbox("Compare", False, lambda on: (ticked.add if on else ticked.discard)(entry.id))
            link("Open", f"/why?result={entry.id}", "btn")
