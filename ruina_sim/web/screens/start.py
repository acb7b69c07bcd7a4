"""Finding the game and the save, or doing without them."""

import functools
import re
from pathlib import Path
from typing import Final

from nicegui import Event, background_tasks

from ruina_sim.content.owning import FLOORS
from ruina_sim.content.player.fights import CHAPTERS
from ruina_sim.content.player.spoilers import import_of
from ruina_sim.files import InputError, Problem, whole_file
from ruina_sim.model.checks import MAX_FLOOR_LEVEL
from ruina_sim.views.numbers import counted
from ruina_sim.web.jobs import Job
from ruina_sim.web.session import BUNDLED, GAME, Session
from ruina_sim.web.widgets import (
    box,
    button,
    choice,
    failure,
    field,
    link,
    notice,
    progress,
    text,
    upload,
)
from ruina_sim.web.work import reading

_FOR_THE_COMMAND: Final = re.compile(r"; [^;]*--\w.*")
_STEPS: Final = (
    ("Choose a fight", "See its guests and its script, and each floor's chance."),
    ("Edit the team", "The win rate follows each change. Or ask for a better team."),
    ("See why, and play", "Step through a typical loss, then take over from any scene."),
)


class _Setup:
    """The reading of the game and the save. It goes on whichever pages are open."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.changed: Event[[]] = Event()
        self.job: Job[reading.Found] | None = None
        self.error, self.folder, self.chapter = "", "", 1
        self.levels: dict[str, int] = {}
        own = session.store.home / "game"
        self.game = import_of(session.collection) or (own if own.is_dir() else None)

    def read_game(self, folder: str | None) -> None:
        if folder is not None:
            # Windows' "Copy as path" adds quotes.
            folder = folder.strip().strip('"')
            if not folder:
                raise InputError(Problem("Type or paste the game's folder first."))
            folder = str(Path(folder).expanduser())
        session = self.session
        out, collection = session.store.path("game"), session.collection_file
        self._follow(session.jobs.start(reading.read_game, folder, out, collection))

    def read_own(self, own: Path | int | None) -> None:
        jobs, collection = self.session.jobs, self.session.collection_file
        levels = {name: level for name, level in self.levels.items() if level}
        self._follow(jobs.start(reading.read_own, str(self.game), own, collection, levels))

    def read_upload(self, _: str, content: bytes) -> None:
        path = self.session.store.path("uploaded-save.dat")
        with whole_file(path, binary=True) as kept:
            kept.write(content)
        self.read_own(path)

    def _follow(self, job: Job[reading.Found]) -> None:
        async def conclude() -> None:
            found = await job.finished()
            self.error = found.trouble if found else job.error
            if found and found.game:
                self.game = Path(found.game)
            try:
                if found and found.has_collection:
                    self.session.use(GAME)
            except InputError as error:
                self.error = str(error)
            self.changed.emit()

        if self.job:
            self.job.cancel()
        self.job, self.error = job, ""
        background_tasks.create(conclude())
        self.changed.emit()


def draw(session: Session) -> None:
    if "setup" not in session.shared:
        session.shared["setup"] = _Setup(session)
        if session.is_new and not session.collection_file.exists():
            session.shared["setup"].read_game(None)
    setup: _Setup = session.shared["setup"]

    def show() -> None:
        with body.clear():
            for trouble in session.troubles:
                failure("Something that was kept could not be read", trouble)
            with box("sources"):
                _own(session, setup)
                _bundled(session)

    with box("narrow stack loose start"):
        with box("stack hero"):
            text("Library of Ruina, simulated", "eyebrow")
            text("Stuck on a reception?", "", "h1")
            text(
                "Play it a thousand times, see why it is lost, and build a team that wins.", "muted"
            )
        body = box("stack")
        with box("steps"):
            for number, (title, words) in enumerate(_STEPS, 1):
                with box("stack tight"):
                    text(f"{number}. {title}", "", "h3")
                    text(words, "muted")
        text(
            f"Nothing leaves this computer. Your teams are kept in {session.store.home}",
            "faint fine",
        )
    show()
    setup.changed.subscribe(show)
    session.changed.subscribe(show)


def _title(words: str, is_used: bool) -> None:
    with box("line"):
        text(words, "grow", "h2")
        if is_used:
            text("✓ In use", "tag good")


def _own(session: Session, setup: _Setup) -> None:
    job, is_used = setup.job, session.source == GAME
    with box("panel stack own"):
        _title("Your game", is_used)
        if job and job.is_running:
            progress(job, "Looking for the game")
            text("The game's files and your save are only read, never changed.", "faint")
            with box("line"):
                button("Cancel", job.cancel)
            return
        if setup.error:
            failure("That could not be read. Check it, or try another way below.", setup.error)
        found = job.result if job and not setup.error else None
        if found and not found.game:
            notice("Library of Ruina was not found in Steam. Give its folder below.", "warn")
        elif found and not found.has_collection:
            notice(
                "The game was read, but no save was found. Give save_slot_1.dat, or a chapter.",
                "warn",
            )
        if is_used:
            _summary(session)
        elif session.collection_file.exists():
            with box("line"):
                button("Use my game", lambda: session.use(GAME), "primary")
        if setup.game:
            _ask_for_save(setup)
        _ask_for_game(setup)


def _summary(session: Session) -> None:
    own = session.collection
    stock = (len(own.floors), "floor"), (len(own.pages), "page"), (len(own.key_pages), "key page")
    text(f"{CHAPTERS[own.chapter]}: {', '.join(counted(*each) for each in stock)}.")
    for note in own.notes:
        notice(note[:1].upper() + _FOR_THE_COMMAND.sub("", note[1:]))
    with box("line"):
        link("Choose a fight", "/fights", "btn primary")


def _ask_for_save(setup: _Setup) -> None:
    text("What you own", "", "h4")
    with box("line wraps"):
        button("Read my save", lambda: setup.read_own(None))
        upload("Choose the save file", setup.read_upload)
        text("Experimental: compare it with your game.", "faint fine")
    with box("line"):
        chapters = {number: f"{number} · {name}" for number, name in CHAPTERS.items()}
        choice("Chapter", chapters, setup.chapter, lambda n: setattr(setup, "chapter", n))
        button("Use all that this chapter gives", lambda: setup.read_own(setup.chapter))
    with box("fine", "details"):
        text("With a chapter, name your open floors. Otherwise they are guessed", "", "summary")
        with box("levels"):
            for name in FLOORS:
                levels = {n: f"{name}: {n or 'closed'}" for n in range(MAX_FLOOR_LEVEL + 1)}
                keep = functools.partial(setup.levels.__setitem__, name)
                choice(f"{name}'s level", levels, setup.levels.get(name, 0), keep)


def _ask_for_game(setup: _Setup) -> None:
    text("Where the game is", "", "h4")
    with box("line"):
        typed = field("The game's folder", setup.folder, lambda t: setattr(setup, "folder", t))
        typed.classes("grow")
        button("Read it", lambda: setup.read_game(setup.folder))
        button("Find it for me", lambda: setup.read_game(None))
    text("In Steam: right-click the game, then Manage, then Browse local files.", "faint fine")


def _bundled(session: Session) -> None:
    is_used = session.source == BUNDLED
    with box("panel stack"):
        _title("The bundled library", is_used)
        text(
            "Made-up librarians, pages and fights. "
            "Everything in the app works on them, with no game installed.",
            "muted",
        )
        with box("line"):
            if is_used:
                link("Choose a fight", "/fights", "btn primary")
            else:
                button("Use the bundled library", lambda: session.use(BUNDLED))
