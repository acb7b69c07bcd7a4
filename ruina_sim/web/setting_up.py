"""The reading of the game and the save. It goes on whichever pages are open."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from typing import Any, Final, TypeVar

from nicegui import Event, background_tasks

from ruina_sim.content.player.spoilers import import_of
from ruina_sim.content.vintage import is_outdated
from ruina_sim.files import InputError, Problem
from ruina_sim.web.jobs import Job
from ruina_sim.web.library import GAME
from ruina_sim.web.session import Session
from ruina_sim.web.work import reading

T = TypeVar("T")

NO_GAME: Final = "game"
NO_SAVE: Final = "save"


class Setup:
    """`step` says what is under way, if anything is. `job` does it, unless the app itself does.

    The last try may have left something `missing`, or a `failure`: a title and a cause.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.changed: Event[[]] = Event()
        self.step = self.missing = ""
        self.job: Job[Any] | None = None
        self.failure: tuple[str, str] | None = None
        self.folder = session.game_folder
        self.chapter = session.collection.chapter if session.source == GAME else 1
        self.levels: dict[str, int] = {}
        own = session.store.home / "game"
        self.game = import_of(session.collection) or (own if own.is_dir() else None)
        self._task: asyncio.Task[None] | None = None

    @classmethod
    def of(cls, session: Session) -> "Setup":
        """On the first start, it sets about finding the game."""
        if "setup" not in session.shared:
            session.shared["setup"] = cls(session)
            if session.is_new and not session.collection_file.exists():
                session.shared["setup"].find_game()
        setup: Setup = session.shared["setup"]
        return setup

    @property
    def is_outdated(self) -> bool:
        return self.game is not None and is_outdated(self.game)

    def find_game(self) -> None:
        self._begin(self._read_game, "")

    def read_folder(self) -> None:
        if not self.folder.strip():
            raise InputError(Problem("Type or paste the game's folder first."))
        self._begin(self._read_game, self.folder)

    def read_again(self) -> None:
        self._begin(self._read_game, self.session.game_folder)

    def read_newest_save(self) -> None:
        self._begin(self._read_own, reading.read_newest_save)

    def read_upload(self, name: str, content: bytes) -> None:
        self._begin(self._read_own, reading.read_uploaded_save, name, content)

    def read_chapter(self) -> None:
        levels = {name: level for name, level in self.levels.items() if level}
        self._begin(self._read_own, reading.read_chapter, self.chapter, levels)

    def use(self, source: str) -> None:
        self._begin(self._open, source)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        if self.job:
            self.job.cancel()
        self._at("")

    def _begin(self, steps: Callable[..., Coroutine[Any, Any, object]], *arguments: object) -> None:
        async def run() -> None:
            await steps(*arguments)
            self._at("")

        self.missing, self.failure = "", None
        self.cancel()
        self._task = background_tasks.create(run())

    def _at(self, step: str, job: Job[Any] | None = None) -> None:
        self.step, self.job = step, job
        self.changed.emit()

    async def _result(self, step: str, job: Job[T], what: str) -> T | None:
        self._at(step, job)
        result = await job.finished()
        if job.error:
            self.failure = f"{what} could not be read", job.error
        return result

    async def _read_game(self, typed: str) -> None:
        session, out = self.session, self.session.store.home / "game"
        job = session.jobs.start(reading.read_game, typed, out)
        found = await self._result("Looking for the game", job, "The game")
        if found is None:
            self.missing = "" if self.failure else NO_GAME
            return
        self.game = found.imported
        if found.folder:
            self.folder = found.folder
            with contextlib.suppress(InputError):  # Writing the collection will say why.
                session.note_game_folder(found.folder)
        is_read = await self._read_own(reading.read_newest_save)
        if not is_read and import_of(session.collection) == found.imported:
            self.missing = ""
            await self._open(GAME)  # What the player owns is as it was, but its pages are new.

    async def _read_own(self, work: Callable[..., bool], *arguments: object) -> bool:
        session = self.session
        job = session.jobs.start(work, self.game, session.collection_file, *arguments)
        if is_read := await self._result("Reading what you own", job, "What you own"):
            await self._open(GAME)
        elif not self.failure:
            self.missing = NO_SAVE
        return bool(is_read)

    async def _open(self, source: str) -> None:
        self._at("Laying out the pages")
        try:
            await self.session.use(source)
        except InputError as error:
            self.failure = "Your collection could not be opened", str(error)
        if self.session.source == GAME:
            self.chapter = self.session.collection.chapter
