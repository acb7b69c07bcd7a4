"""Play: the battles in progress, and one of them on the board."""

import functools

from nicegui import events, ui

from ruina_sim.content.records import record_in
from ruina_sim.engine.deciding.choices import Assign, Choice
from ruina_sim.engine.errors import BattleError, IllegalPlayError
from ruina_sim.files import InputError
from ruina_sim.playing.match import Match
from ruina_sim.views.frames import frames
from ruina_sim.web.battle import drawing, position
from ruina_sim.web.battle.replay import replay
from ruina_sim.web.battle.sitting import Sitting
from ruina_sim.web.battle.sittings import begin, forget, sitting_of
from ruina_sim.web.caveats import caveats_of
from ruina_sim.web.frame import later, launch, no_fight, query
from ruina_sim.web.kept import BATTLES, Entry, entries
from ruina_sim.web.session import Session
from ruina_sim.web.sheets import caveat_menu
from ruina_sim.web.widgets import box, button, delete_button, link, text, toast, upload


class Table(ui.element, component="../static/table.js"):
    """The board, the hand and the odds of a battle in progress."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._show()
        sitting.changed.subscribe(self._show)
        sitting.troubled.subscribe(lambda words: toast(words, bad=True))
        sitting.count()
        self.on("act", self._act)

    def _show(self) -> None:
        self.props["state"] = self._sitting.state()

    def _act(self, event: events.GenericEventArguments) -> None:
        sitting, verb, value = self._sitting, event.args["verb"], event.args["value"]
        # A second press, or another tab, may have moved the battle on.
        if not sitting.is_current(event.args["settled"]):
            self.run_method("refused")
            return
        try:
            if verb == "choose":
                self._choose(Choice.from_dict(value))
            elif verb == "aim" and isinstance(choice := Choice.from_dict(value), Assign):
                sitting.aim(choice)
            elif verb in ("undo", "advise", "follow", "dismiss"):
                getattr(sitting, verb)()
        except (IllegalPlayError, BattleError, InputError) as error:
            if verb != "aim":
                self.run_method("refused")
                toast(error, bad=True)

    def _choose(self, choice: Choice) -> None:
        match = self._sitting.match
        fought = set(match.combats)
        self._sitting.choose([choice])
        if new := match.combats.keys() - fought:
            played = [frame for frame in frames(match, min(new)) if frame.scene in new]
            if played := [frame for frame in played if frame.kind != "opening"]:
                self.run_method("show", drawing.reel(played, match.battle))


def draw(session: Session) -> None:
    id = query("battle")
    if id is not None:
        later("Opening the battle…", "/play", functools.partial(_open, session, id))
    elif query("position") is not None:
        later("Setting the stage…", "/play", functools.partial(position.of_fight, session))
    else:
        _list(session)


async def _open(session: Session, id: str) -> None:
    sitting, here = await sitting_of(session, id), f"/play?battle={id}"
    if query("replay") is not None:
        await sitting.written()
        replay(session, sitting.entry, sitting.file, "Replay", here)
        return
    if query("position") is not None:
        position.of_battle(session, sitting, here)
        return
    with box("line battle-head"):
        text(sitting.entry["fight"], "clip", "h1")
        text(sitting.entry["team"], "muted clip")
        caveat_menu(caveats_of(sitting.match.battle.reception))
        link("Replay", f"{here}&replay", "btn small quiet push")
        link("Change the position", f"{here}&position", "btn small quiet")
        button("Export", functools.partial(_export, sitting), "small quiet")
        link("All battles", "/play", "btn small quiet")
    Table(sitting)


def _export(sitting: Sitting) -> None:
    ui.download.content(sitting.match.record().dump(), f"battle-{sitting.entry.id}.toml")


def _list(session: Session) -> None:
    with box("narrow stack"):
        if session.fight is None:
            with box("panel"):
                no_fight()
        else:
            words = "See each clash's odds before you commit, and undo any scene."
            with launch("Play it yourself", session.fight.name, words):
                link("Set up a position", "/play?position", "btn")
                button("Start a battle", functools.partial(_start, session), "primary")
        with box("line"):
            text("Your battles", "grow", "h4")
            upload("Open a record…", functools.partial(_take_in, session), "small")
        kept = entries(session.store, BATTLES)
        for entry in kept:
            _line(session, entry)
        if not kept:
            text("None yet. A battle that you start is kept here, as far as you got.", "faint")


def _line(session: Session, entry: Entry) -> None:
    async def delete() -> None:
        await forget(session, entry)
        line.delete()

    with box("panel kept") as line:
        with box("grow stack tight"):
            if entry.trouble:
                text(f"This battle cannot be read: {entry.trouble}", "bad")
            else:
                link(entry["fight"], f"/play?battle={entry.id}", "title clip")
                text(f"{entry['team']} · {entry['when']}", "faint fine clip")
        delete_button("battle", delete)
        if not entry.trouble:
            text(entry["standing"], "tag")
            link("Open", f"/play?battle={entry.id}", "btn")


async def _start(session: Session) -> None:
    start = functools.partial(Match.start, session.scenario(), allow_unmodelled=True)
    await begin(session, start, session.team_name)


async def _take_in(session: Session, name: str, content: bytes) -> None:
    await begin(session, lambda: Match.resume(record_in(content, name)), name)
