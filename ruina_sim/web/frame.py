"""What screens share: the navigation, the fight that they are about, and how they open."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Final

import attrs
from nicegui import background_tasks, ui

from ruina_sim.engine.errors import BattleError
from ruina_sim.files import InputError
from ruina_sim.web.session import Session
from ruina_sim.web.widgets import box, empty, failure, link, text, waiting

ICON: Final = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
    '<path d="M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11z" fill="#d9b56c"/>'
    '<path d="M7 8l5 2 5-2v8l-5 2-5-2z" fill="#12100e"/></svg>'
)


@attrs.frozen
class Screen:
    """`draw` fills the page. One with no `title` is left out of the navigation."""

    path: str
    title: str
    draw: Callable[[Session], object]
    needs_fight: bool = False


def add_screen(screen: Screen, screens: Sequence[Screen], session: Session) -> None:
    title = f"{screen.title} · ruina-sim" if screen.title else "ruina-sim"

    @ui.page(screen.path, title=title, response_timeout=60)
    def page() -> None:
        ui.add_head_html('<link rel="stylesheet" href="/app.css">')
        ui.colors(primary="#d9b56c", dark="#1b1815", dark_page="#12100e")
        with box("topbar", "header"):
            link("Ruina", "/", "brand")
            with box("", "nav"):
                for each in (each for each in screens if each.title):
                    entry = link(each.title, each.path, "")
                    if each is screen:
                        entry.props["aria-current"] = "page"
            _subject(session)
        with box("screen", "main"):
            if screen.needs_fight and session.fight is None:
                no_fight()
                return
            try:
                screen.draw(session)
            except InputError as error:
                with failure("This screen cannot be shown", error):
                    link("Choose another fight", "/fights", "btn")


def _subject(session: Session) -> None:
    with box("subject"):
        floors, versus, fight = text("", "", "b"), text("against", "faint"), text("", "", "b")

    def show() -> None:
        floors.text = session.team_name if session.fight else ""
        versus.text = "against" if session.fight and session.sent else ""
        fight.text = session.fight.name if session.fight else ""

    show()
    session.changed.subscribe(show)


def query(key: str) -> str | None:
    return ui.context.client.request.query_params.get(key)


def later(words: str, back: str, fill: Callable[[], Awaitable[None]]) -> None:
    """Say `words` until `fill` has drawn what takes a while to read, or say why it could not."""
    screen = ui.context.slot
    with box("empty") as interim:
        waiting(words)

    async def run() -> None:
        with screen:
            try:
                await fill()
            except (InputError, BattleError) as error:
                with failure("This cannot be opened", error):
                    link("Back to the list", back, "btn")
            interim.delete()

    background_tasks.create(run())


def no_fight() -> None:
    with empty("No fight is chosen", "Pick the fight that you are stuck on."):
        link("Choose a fight", "/fights", "btn primary")


@contextlib.contextmanager
def launch(eyebrow: str, title: str, words: str = "") -> Iterator[ui.element]:
    """The panel that heads a screen. Put its buttons inside. It yields the place of its words."""
    with box("panel launch"):
        with box("grow stack tight") as place:
            text(eyebrow, "eyebrow")
            text(title, "", "h1")
            if words:
                text(words, "muted")
        yield place
