"""Editing a team, with its win rate beside it."""

import functools
from collections.abc import Callable
from typing import Final

from nicegui import events, ui

from ruina_sim.content.attribution import passive_points
from ruina_sim.content.player.team_files import team_file
from ruina_sim.files import InputError, Problem
from ruina_sim.model import Build, OwnedFloor
from ruina_sim.model.collection import DECK_SIZE
from ruina_sim.studies.teams import fitting
from ruina_sim.studies.teams.floors import room_in
from ruina_sim.studies.teams.kits import in_order
from ruina_sim.web.cards import Card
from ruina_sim.web.screens.team_rate import Rate
from ruina_sim.web.session import Session
from ruina_sim.web.sheets import Sheet, passive_line
from ruina_sim.web.shelf import Shelf
from ruina_sim.web.widgets import (
    attempt,
    box,
    button,
    choice,
    empty,
    link,
    notice,
    text,
    toast,
    upload,
)
from ruina_sim.web.wording import sentence
from ruina_sim.web.work import building

_MOST_PROBLEMS: Final = 3
_STANCES: Final = {
    "deck": "Slash",
    "pierce_deck": "Pierce",
    "blunt_deck": "Blunt",
    "guard_deck": "Guard",
}


def draw(session: Session) -> None:
    if session.sent:
        _Editor(session)
        return
    with empty("None of your floors may take this fight", "It needs one that you have not opened."):
        link("Choose another fight", "/fights", "btn primary")


class _Editor:
    """Which librarian is open belongs to the tab. All else is the session's."""

    def __init__(self, session: Session) -> None:
        self.session, self.wardrobe = session, session.wardrobe
        self.floor_name, self.place, self.deck = session.sent[0], 0, "deck"
        with box("panel line wraps team-head"):
            self.rate = Rate(session)
            self.undo = button("Undo", session.undo)
            self.redo = button("Redo", session.redo)
            self.save = button("Save team", session.save, "primary")
        with box("team"):
            with box("stack"):
                self.roster = box("stack scrolls grow roster")
                self.tools()
            self.librarian = box("panel stack scrolls librarian")
            self.shelf = Shelf(session, self.pick)
        ui.keyboard(self.on_key, ignore=["input", "select", "textarea"])
        self.show()
        session.changed.subscribe(self.show)

    @property
    def floor(self) -> OwnedFloor:
        return self.session.floors[self.floor_name]

    @property
    def build(self) -> Build:
        return self.floor.librarians[self.place]

    def change(self, step: Callable[..., Build], *arguments: object) -> None:
        self.session.edit([fitting.seated(self.floor, self.place, step(self.build, *arguments))])

    def pick(self, kind: str, label: str) -> None:
        if kind == "pages":
            self.change(fitting.with_page, self.wardrobe.pages[label], self.deck)
        elif kind == "key_pages":
            self.change(fitting.wearing, self.wardrobe.key_pages[label])
        else:
            self.change(fitting.toggled, self.wardrobe.passives[label])

    async def on_key(self, event: events.KeyEventArguments) -> None:
        key = event.key.name.lower()
        if (
            event.action.keydown
            and (event.modifiers.ctrl or event.modifiers.meta)
            and key in ("z", "y")
        ):
            is_undo = key == "z" and not event.modifiers.shift
            await attempt(self.session.undo if is_undo else self.session.redo)

    def open(self, floor: str, place: int, deck: str = "deck") -> None:
        self.floor_name, self.place, self.deck = floor, place, deck
        self.show()

    def show(self) -> None:
        session = self.session
        if session.wardrobe is not self.wardrobe or not session.sent:
            ui.navigate.reload()
            return
        if self.floor_name not in session.sent:
            self.floor_name, self.place = session.sent[0], 0
        if self.deck not in fitting.deck_keys(self.build):
            self.deck = "deck"
        is_saved = session.floors == session.saved
        self.undo.props["disabled"] = not session.past
        self.redo.props["disabled"] = not session.future
        self.save.props["disabled"] = is_saved
        self.save.text = "Saved" if is_saved else "Save team"
        problems = self.wardrobe.problems([session.floors[name] for name in session.sent])
        with self.roster.clear():
            self.show_roster({name for name, _ in problems})
        with self.librarian.clear():
            self.show_librarian(problems)
        self.shelf.fit(self.build)
        self.rate.follow()

    def send(self, turn: int, name: str) -> None:
        """Put a floor in this turn of the fight. One that was sent in another trades places."""
        session = self.session
        assert session.fight
        sent = [*session.sent, ""]
        sent = [sent[turn] if name and each == name else each for each in sent]
        sent[turn] = name
        self.floor_name, self.place = name, 0
        session.choose(session.fight, filter(None, sent))

    def show_roster(self, faulty: set[str]) -> None:
        session, stage = self.session, self.session.stage()
        names, room = {name: name for name in session.allowed()}, room_in(stage)
        for turn, name in enumerate(session.sent):
            options = names | ({"": "No reserve"} if turn else {})
            send = functools.partial(self.send, turn)
            choice(f"Reserve {turn}" if turn else "Floor", options, name, send)
            with box("stack tight"):
                for place, build in enumerate(session.floors[name].librarians):
                    if place == room:
                        text("Not in this fight", "", "h4")
                    with button("", functools.partial(self.open, name, place)) as seat:
                        with box("line"):
                            text(build.name, "clip", "b")
                            if build.name in faulty:
                                text("✕ illegal", "bad fine push")
                        text(build.key_page.name, "clip muted fine")
                    seat.classes(replace="seat benched" if place >= room else "seat")
                    seat.props["aria-pressed"] = (name, place) == (self.floor_name, self.place)
        spare = {name: name for name in names if name not in session.sent}
        if spare and len(session.sent) < (stage.max_floors or len(names)):
            send = functools.partial(self.send, len(session.sent))
            choice("Add a reserve floor", {"": "Add a reserve floor"} | spare, "", send)

    def show_librarian(self, problems: list[tuple[str, str]]) -> None:
        build, key_page = self.build, self.build.key_page
        with box("line"):
            with box("grow"):
                text(build.name, "clip", "h2")
                rarity = key_page.rarity.value.split("-")[0] if key_page.rarity else ""
                text(key_page.name, f"clip rarity rarity-{rarity}")
            if self.place >= room_in(self.session.stage()):
                button("Send in", self.lead, "small")
            button("Key page", lambda: self.turn_to("key_pages"), "small")
        Sheet(key_page)
        self.show_deck()
        self.show_problems(problems)
        with box("line"):
            spent = sum(passive.cost for passive in build.attributed)
            points = passive_points(self.session.collection.chapter)
            text(f"Passives · {spent} of {points} points", "grow", "h4")
            button("Attribute", lambda: self.turn_to("passives"), "small quiet")
        for passive in build.attributed:
            with box("line attributed"):
                passive_line(passive).classes("grow")
                remove = functools.partial(self.change, fitting.toggled, passive)
                button("✕", remove, "small quiet").props["aria-label"] = f"Remove {passive.name}"
        for passive in key_page.passives:
            passive_line(passive)

    def show_problems(self, problems: list[tuple[str, str]]) -> None:
        """This librarian's come first, and only a few are in sight."""
        own_first = sorted(problems, key=lambda problem: problem[0] != self.build.name)
        told = [(f"{name}: {cause}" if name else cause, "bad") for name, cause in own_first]
        told += [
            (f"Counting your other floors, {cause}. Take it from them in the game.", "warn")
            for cause in self.wardrobe.shortages(list(self.session.floors.values()))
            if ("", cause) not in problems
        ]
        for words, kind in told[:_MOST_PROBLEMS]:
            notice(sentence(words), kind).props["role"] = "alert" if kind == "bad" else "note"
        if rest := told[_MOST_PROBLEMS:]:
            with box("fine", "details"):
                text(f"{len(rest)} more", "bad", "summary")
                with box("stack tight"):
                    for words, kind in rest:
                        notice(sentence(words), kind)

    def show_deck(self) -> None:
        build, keys = self.build, fitting.deck_keys(self.build)
        deck = getattr(build, self.deck) if keys else build.key_page.deck
        with box("line"):
            text(f"Deck · {len(deck)} of {DECK_SIZE}" if keys else "Fixed deck", "grow", "h4")
            if keys and deck:
                button("Clear", lambda: self.change(fitting.emptied, self.deck), "small quiet")
        if len(keys) > 1:
            with box("line"):
                for key in keys:
                    turn = functools.partial(self.open, self.floor_name, self.place, key)
                    button(_STANCES[key], turn, "small").props["aria-pressed"] = key == self.deck
        with box("deck"):
            for page in in_order(deck):
                remove = functools.partial(self.change, fitting.without_page, page, self.deck)
                with button("", remove, enabled=bool(keys)).classes(replace="ware") as entry:
                    Card(page, compact=True)
                entry.props["aria-label"] = f"Take out {page.name}"
            hint = "Empty: a basic page plays" if self.session.collection.basic_pages else "Empty"
            for _ in range(DECK_SIZE - len(deck) if keys else 0):
                button(hint, lambda: self.turn_to("pages")).classes(replace="vacancy")

    def turn_to(self, kind: str) -> None:
        self.shelf.run_method("turnTo", kind)

    def lead(self) -> None:
        floor, self.place = fitting.led_by(self.floor, self.place), 0
        self.session.edit([floor])

    def tools(self) -> None:
        session = self.session

        def export() -> None:
            content = team_file(self.wardrobe, [session.floors[name] for name in session.sent])
            ui.download.content(content.encode(), "team.toml", "application/toml")

        def take_in(name: str, content: bytes) -> None:
            toast(" ".join([f"Read {name}.", *session.take_in(name, content)]))

        async def outfit() -> None:
            owned = self.wardrobe.stocked(list(session.floors.values()))
            job = session.jobs.start(building.outfit, owned, session.stage(), session.sent)
            suggest.props["disabled"], suggest.text = True, "Choosing…"
            floors = await job.finished()
            suggest.props["disabled"], suggest.text = False, "Suggest a team"
            if floors is None:
                raise InputError(Problem(job.error))
            if session.wardrobe is self.wardrobe:
                session.edit(floors)

        with box("tools"):
            suggest = button("Suggest a team", outfit, "small wide")
            suggest.props["title"] = "A quick team from the pages' text, with no battles played"
            button("Back to saved", lambda: session.edit(session.saved.values()), "small")
            reset = button("Start over", session.start_over, "small")
            reset.props["title"] = "Every floor as it was first read. This can be undone"
            upload("Import", take_in, "small")
            button("Export", export, "small")
