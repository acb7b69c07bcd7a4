"""The battles that are open: starting one, finding one again, and deleting one."""

import asyncio
from collections.abc import Callable
from typing import Final

from nicegui import ui

from ruina_sim.content.records import Record
from ruina_sim.files import write_text
from ruina_sim.playing.match import Match
from ruina_sim.web.battle.sitting import Sitting, standing
from ruina_sim.web.kept import BATTLES, Entry, entry_of, new_entry
from ruina_sim.web.session import Session

_SITTINGS: Final = "sittings"


async def sitting_of(session: Session, id: str) -> Sitting:
    """The battle that is open already, or else is read from its file."""
    known: dict[str, Sitting] = session.shared.setdefault(_SITTINGS, {})
    entry = entry_of(session.store, BATTLES, id)
    if id not in known:
        read = await asyncio.to_thread(
            lambda: Sitting(session, entry, Match.resume(Record.load(entry.file)))
        )
        known.setdefault(id, read)
    return known[id]


async def forget(session: Session, entry: Entry) -> None:
    if sitting := session.shared.get(_SITTINGS, {}).pop(entry.id, None):
        await sitting.written()
    entry.delete()


async def begin(session: Session, make: Callable[[], Match], team: str) -> None:
    """Keep a new battle, and go to it."""
    entry = new_entry(session.store, BATTLES)

    def keep() -> Sitting:
        match = make()
        write_text(entry.file, match.record().dump())
        entry.update(
            fight=match.battle.reception.scenario.name, team=team, standing=standing(match)
        )
        return Sitting(session, entry, match)

    sitting = await asyncio.to_thread(keep)
    session.shared.setdefault(_SITTINGS, {})[entry.id] = sitting
    ui.navigate.to(f"/play?battle={entry.id}")
