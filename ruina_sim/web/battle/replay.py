"""A screen that steps through a record."""

from pathlib import Path

from nicegui import background_tasks, ui

from ruina_sim.content.records import Record
from ruina_sim.playing.match import Match
from ruina_sim.web.battle.sittings import begin
from ruina_sim.web.kept import Entry
from ruina_sim.web.session import Session
from ruina_sim.web.widgets import (
    attempt,
    box,
    failure,
    link,
    progress,
    text,
)
from ruina_sim.web.work.battles import retell


class Reel(ui.element, component="../static/reel.js"):
    """A replay on the board."""


def replay(session: Session, entry: Entry, file: Path, what: str, back: str) -> None:
    """The battle can be taken over from any point."""
    with box("line battle-head"):
        text(entry["fight"], "clip", "h1")
        text(what, "tag")
        link("Back", back, "btn small push")
    job = session.jobs.start(retell, file)
    with box("empty") as waiting:
        progress(job, "Playing the battle again…")
        link("Cancel", back, "btn")
    screen = ui.context.slot
    ui.context.client.on_delete(job.cancel)

    async def take_over(choices: int) -> None:
        await begin(session, lambda: Match.resume(Record.load(file), choices), entry["team"])

    async def show() -> None:
        frames = await job.finished()
        if job.state == "cancelled":
            return
        with screen:
            waiting.delete()
            if frames is None:
                with failure("This battle cannot be replayed", job.error):
                    link("Back", back, "btn")
                return
            reel = Reel().on("takeover", lambda event: attempt(take_over, int(event.args)))
            reel.props["frames"] = frames

    background_tasks.create(show())
