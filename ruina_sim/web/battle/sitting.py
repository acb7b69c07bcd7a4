"""A battle in progress, which every tab shares, and which is written down after each choice."""

import asyncio
import json
import pickle
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final

from nicegui import Event, background_tasks

from ruina_sim.engine.deciding.choices import Assign, Choice
from ruina_sim.files import InputError, write_text
from ruina_sim.playing.counsel import Advice, Chances, Pairing, pairing_if, pairings
from ruina_sim.playing.match import Match
from ruina_sim.web.battle import drawing
from ruina_sim.web.jobs import Job
from ruina_sim.web.kept import Entry
from ruina_sim.web.session import Session
from ruina_sim.web.wording import plainly
from ruina_sim.web.work import battles

# A click is answered before the writing and counting that follow from it begin.
_BREATH: Final = 0.05


def standing(match: Match) -> str:
    """How far a battle is, for the list of them."""
    outcome, scene = match.battle.outcome, match.battle.scene
    return f"{drawing.OUTCOMES[outcome][0]} in scene {scene}" if outcome else f"Scene {scene}"


class Sitting:
    """`changed` fires whenever `state` would differ. `troubled` has what could not be written."""

    def __init__(self, session: Session, entry: Entry, match: Match) -> None:
        self.match, self.entry = match, entry
        self.changed: Event[[]] = Event()
        self.troubled: Event[str] = Event()
        self._jobs = session.jobs
        self._head, self._start = match.record().dump_scenario(), pickle.dumps(match.record())
        self._version = self._written = 0
        self._is_writing = self._is_counting = False
        self._base: tuple[Choice, ...] | None = None
        self._odds: dict[Pairing, Chances | str] = {}
        self._counting: Job[dict[Pairing, Chances]] | None = None
        self._advice: Job[Advice] | None = None
        self._epoch = 0
        self._news: list[str] = []
        self._look()

    @property
    def file(self) -> Path:
        return self.entry.file

    def state(self) -> str:
        """For static/table.js."""
        return json.dumps(
            self._table
            | {
                "version": self._version,
                "settled": self._epoch,
                "rows": [drawing.row(each, self._odds.get(each)) for each in self._pairings],
                "previews": [drawing.row(each, self._odds.get(each)) for each in self._previews],
                "news": self._news,
                "advice": self._advice_shown(),
            },
            separators=(",", ":"),
        )

    def is_current(self, epoch: object) -> bool:
        """Whether a tab that last saw this `settled` of the state still shows this decision."""
        return epoch == self._epoch

    def choose(self, choices: Iterable[Choice]) -> None:
        try:
            for choice in choices:
                self.match.choose(choice)
        finally:
            self._moved()

    def undo(self) -> None:
        self.match.undo()
        self._moved()

    def aim(self, choice: Assign) -> None:
        """Find the odds of an assignment that the player is considering."""
        pairing = pairing_if(self.match.battle, choice)
        if pairing and pairing not in self._previews:
            self._previews.insert(0, pairing)
            self.count()
            self.changed.emit()

    def advise(self) -> None:
        if self.match.decision and not (self._advice and self._advice.is_running):
            point = battles.Point(self._start, self.match.choices)
            self._advice = self._jobs.start(battles.think, point)
            background_tasks.create(self._await_advice(self._advice))
            self.changed.emit()

    def follow(self) -> None:
        if self._advice and self._advice.result:
            self.choose(self._advice.result.choices)

    def dismiss(self) -> None:
        self._drop_advice()
        self.changed.emit()

    def count(self) -> None:
        """See to it that all the odds on show get counted."""
        if not self._is_counting:
            self._is_counting = True
            background_tasks.create(self._count())
        elif self._counting:
            self._counting.stop()

    async def written(self) -> None:
        """Wait until the file is as the battle is."""
        while self._is_writing:
            await asyncio.sleep(_BREATH)

    def _look(self) -> None:
        match = self.match
        is_planning = match.decision is not None and match.decision.kind == "plan"
        self._table = drawing.table(match)
        self._pairings = pairings(match.battle) if is_planning else []
        self._previews: list[Pairing] = []
        base = match.choices[: match.settled]
        if base != self._base:
            self._base, self._odds = base, {}
            self._epoch += 1
            self._news = drawing.news(match)

    def _moved(self) -> None:
        self._version += 1
        self._drop_advice()
        self._look()
        self.changed.emit()
        self.count()
        if not self._is_writing:
            self._is_writing = True
            background_tasks.create(self._write())

    @background_tasks.await_on_shutdown
    async def _write(self) -> None:
        try:
            while self._written != self._version:
                await asyncio.sleep(_BREATH)
                version, record = self._version, self.match.record()
                summary = standing(self.match)
                await asyncio.to_thread(write_text, self.file, self._head + record.dump_table())
                self.entry.update(standing=summary)
                self._written = version
        except InputError as error:
            self.troubled.emit(f"The battle goes on, but is not saved.\n{error}")
        finally:
            self._is_writing = False

    async def _count(self) -> None:
        try:
            while True:
                await asyncio.sleep(_BREATH)
                odds, shown = self._odds, (*self._previews[:1], *self._pairings, *self._previews)
                if not (wanted := [each for each in dict.fromkeys(shown) if each not in odds]):
                    return
                await self._count_these(wanted, odds)
        finally:
            self._is_counting, self._counting = False, None

    async def _count_these(self, wanted: list[Pairing], odds: dict[Pairing, Chances | str]) -> None:
        point = battles.Point(self._start, self._base or ())
        job = self._counting = self._jobs.start(battles.count_odds, point, wanted)

        def hear() -> None:
            count = len(odds)
            odds.update(job.result or job.headway.value or {})
            if job.state == "failed":
                odds.update({each: plainly(job.error) for each in wanted if each not in odds})
            if len(odds) > count:
                self.changed.emit()

        job.changed.subscribe(hear, unsubscribe_on_delete=False)
        await job.finished()
        hear()

    async def _await_advice(self, job: Job[Advice]) -> None:
        await job.finished()
        if job is self._advice:
            self.changed.emit()

    def _drop_advice(self) -> None:
        if self._advice:
            self._advice.cancel()
        self._advice = None

    def _advice_shown(self) -> dict[str, Any] | None:
        job, decision = self._advice, self.match.decision
        if job is None or decision is None:
            return None
        if job.result is None:
            return {"running": job.is_running, "error": plainly(job.error)}
        return drawing.advice(job.result, decision.options, battles.PLAYOUTS)
