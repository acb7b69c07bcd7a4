"""Finding the game and the save, or doing without them."""

import functools
from collections.abc import Callable
from typing import Final

from ruina_sim.content.game.steam import SAVE_FILE
from ruina_sim.content.owning import FLOORS
from ruina_sim.content.player.fights import CHAPTERS
from ruina_sim.model.checks import MAX_FLOOR_LEVEL
from ruina_sim.views.numbers import counted
from ruina_sim.web.library import BUNDLED, GAME
from ruina_sim.web.session import Session
from ruina_sim.web.setting_up import NO_GAME, NO_SAVE, Setup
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
    waiting,
)
from ruina_sim.web.wording import sentence

_SAVES: Final = r"%USERPROFILE%\AppData\LocalLow\Project Moon\LibraryOfRuina"
_STEPS: Final = (
    ("Choose a fight", "See its guests and its script, and each floor's chance."),
    ("Edit the team", "The win rate follows each change. Or ask for a better team."),
    ("See why, and play", "Step through a typical loss, then take over from any scene."),
)


def draw(session: Session) -> None:
    setup = Setup.of(session)

    def show() -> None:
        with body.clear():
            for trouble in session.troubles:
                failure("Something that was kept could not be read", trouble)
            with box("sources"):
                _own(session, setup)
                _bundled(session, setup)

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


def _own(session: Session, setup: Setup) -> None:
    is_used = session.source == GAME
    with box("panel stack own"):
        _title("Your game", is_used)
        if setup.step:
            if setup.job:
                progress(setup.job, setup.step)
            else:
                waiting(setup.step)
            text("The game's files and your save are only read, never changed.", "faint")
            with box("line"):
                button("Cancel", setup.cancel)
            return
        if setup.failure:
            failure(*setup.failure)
        elif setup.missing == NO_GAME:
            notice("Library of Ruina was not found in Steam. Give its folder below.", "warn")
        elif setup.missing == NO_SAVE:
            notice("The game was read, but no save was found. Choose it, or a chapter.", "warn")
        if setup.is_outdated:
            words = "Another version of ruina-sim read the game, so fights may lack pages or rules."
            _offer(words, "warn", "Read the game again", setup.read_again)
        if is_used:
            _summary(session)
        elif session.collection_file.exists():
            with box("line"):
                button("Use my game", lambda: setup.use(GAME), "primary")
        if setup.game:
            _ask_for_save(setup)
        _ask_for_game(setup)


def _offer(words: str, kind: str, deed: str, on_click: Callable[[], object]) -> None:
    with box("line"):
        notice(words, kind).classes("grow")
        button(deed, on_click)


def _summary(session: Session) -> None:
    own = session.collection
    stock = (len(own.floors), "floor"), (len(own.pages), "page"), (len(own.key_pages), "key page")
    text(f"{CHAPTERS[own.chapter]}: {', '.join(counted(*each) for each in stock)}.")
    for note in own.notes:
        notice(sentence(note))
    if edited := session.edited():
        words = f"Your edits in the app stand in place of what was read: {', '.join(edited)}."
        _offer(words, "", "Drop my edits", session.start_over)
    with box("line"):
        link("Choose a fight", "/fights", "btn primary")


def _ask_for_save(setup: Setup) -> None:
    text("What you own", "", "h4")
    with box("line wraps"):
        button("Read my save", setup.read_newest_save)
        upload("Choose the save file", setup.read_upload)
        text("Experimental: compare it with your game.", "faint fine")
    text(f"On Windows, the save is {SAVE_FILE} in {_SAVES}", "faint fine path")
    with box("line wraps"):
        text("Or, with no save:", "muted")
        chapters = {number: f"{number} · {name}" for number, name in CHAPTERS.items()}
        choice("Chapter", chapters, setup.chapter, lambda n: setattr(setup, "chapter", n))
        button("Use all that this chapter gives", setup.read_chapter)
    with box("fine", "details"):
        text("Name your open floors for that chapter, or they are guessed", "", "summary")
        with box("levels"):
            for name in FLOORS:
                levels = {n: f"{name}: {n or 'closed'}" for n in range(MAX_FLOOR_LEVEL + 1)}
                keep = functools.partial(setup.levels.__setitem__, name)
                choice(f"{name}'s level", levels, setup.levels.get(name, 0), keep)


def _ask_for_game(setup: Setup) -> None:
    text("Where the game is", "", "h4")
    with box("line"):
        keep = functools.partial(setattr, setup, "folder")
        field("The game's folder", setup.folder, keep, on_enter=setup.read_folder).classes("grow")
        button("Read it", setup.read_folder)
        button("Find it for me", setup.find_game)
    text(
        "It is the folder with LibraryOfRuina.exe. "
        "In Steam, right-click the game, then Manage, then Browse local files.",
        "faint fine",
    )


def _bundled(session: Session, setup: Setup) -> None:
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
                link("Try a made-up fight", "/fights", "btn")
            else:
                button("Use the bundled library", lambda: setup.use(BUNDLED))
