"""Choosing a fight, and seeing who is in it."""

import functools
import itertools
from collections import Counter
from collections.abc import Callable
from typing import Final

from nicegui import ui

from ruina_sim.content.player.fights import Fight, scripted_pages
from ruina_sim.model import Act, Character, Scenario
from ruina_sim.views.numbers import counted, rate_within
from ruina_sim.web.cards import Card
from ruina_sim.web.following import Follower
from ruina_sim.web.jobs import Job
from ruina_sim.web.library import BUNDLED
from ruina_sim.web.session import Session
from ruina_sim.web.sheets import Sheet, chance_bar, passive_line, prose
from ruina_sim.web.widgets import (
    box,
    button,
    checkbox,
    empty,
    failure,
    field,
    link,
    notice,
    text,
    waiting,
)
from ruina_sim.web.wording import is_blank
from ruina_sim.web.work import estimating

_FIDELITY: Final = {
    "modelled": ("good", "✓ Modelled", "Every rule of this fight has a source."),
    "guessed": (
        "warn",
        "≈ Guessed",
        "It plays whole, but some rules are guesses, named under Script.",
    ),
    "incomplete": ("bad", "! Incomplete", "Part of this fight is left out, as named under Script."),
}


def draw(session: Session) -> None:
    with box("fights"):
        _Index(session)
        _Dossier(session)


class _Index:
    def __init__(self, session: Session) -> None:
        self.session, self.words = session, ""
        self.groups: list[tuple[ui.element, dict[Fight, ui.element]]] = []
        with box("panel stack index"):
            field("Search fights", "", self.search, "Search by name or enemy")
            self.list = box("scrolls grow")
            self.foot = box("fine muted")
        self.listed: object = None
        self.show()
        session.changed.subscribe(self.show)
        chosen = "document.querySelector('.entry[aria-pressed=true]')"
        ui.run_javascript(f"{chosen}?.scrollIntoView({{block: 'center'}})")

    def search(self, words: str) -> None:
        self.words = words
        self.show()

    def show(self) -> None:
        session = self.session
        if self.listed != (listed := (session.wardrobe, session.spoilers)):
            self.listed = listed
            self.fill()
        for group, entries in self.groups:
            for fight, entry in entries.items():
                entry.visible = fight.fits(self.words)
                if entry.props.get("aria-pressed") != (is_chosen := fight == session.fight):
                    entry.props["aria-pressed"] = is_chosen
            group.visible = any(entry.visible for entry in entries.values())
        with self.nothing.clear():
            if not any(group.visible for group, _ in self.groups):
                self.way_on()

    def way_on(self) -> None:
        """For a search that has found nothing."""
        session = self.session
        if later := sum(fight.fits(self.words) for fight in session.fights):
            advice = f"It matches {counted(later, 'later fight')}, which you have yet to reach."
            with empty("Hidden as a spoiler", advice):
                button("Show later fights", lambda: session.show_spoilers(True))
        elif session.source == BUNDLED:
            with empty(
                "No fight matches", "These fights are made up. The real ones need your game."
            ):
                link("Read my game", "/", "btn")
        else:
            empty("No fight matches", "Try fewer words, or an enemy's name.")

    def fill(self) -> None:
        session = self.session
        shown = [fight for fight in session.fights if fight.known or session.spoilers]
        self.groups = []
        with self.list.clear():
            for name, fights in itertools.groupby(shown, lambda fight: fight.group):
                with box() as group:
                    text(name, "", "h4")
                    self.groups.append((group, {fight: self.entry(fight) for fight in fights}))
            self.nothing = box()
        with self.foot.clear():
            if later := sum(not fight.known for fight in session.fights):
                words = f"Show {counted(later, 'later fight')} (spoilers)"
                checkbox(words, session.spoilers, session.show_spoilers)

    def entry(self, fight: Fight) -> ui.element:
        entry = button(fight.name, functools.partial(self.session.choose, fight))
        entry.props["title"] = f"{'Cleared. ' * fight.cleared}Against {fight.guests or 'nobody'}"
        return entry.classes(replace="entry cleared" if fight.cleared else "entry")


class _Dossier:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.body = box("scrolls stack loose dossier")
        self.fight: Fight | None = None
        self.guide: object = None
        self.follower = Follower(session, self.subject, self.start, self.show_chances)
        self.fill()
        self.show()
        session.changed.subscribe(self.show)

    def subject(self) -> tuple[object, ...]:
        return "floors", self.session.fight, tuple(self.session.floors.values())

    def start(self) -> Job[estimating.Estimate]:
        session, stage = self.session, self.session.stage()
        teams = (session.wardrobe.team([session.floors[name]]) for name in session.allowed())
        return session.jobs.start(estimating.scout, stage, [stage.with_team(t) for t in teams])

    def show(self) -> None:
        # A collection that is read anew has other floors, though the fight is equal.
        if self.fight is not self.session.fight:
            self.follower.forget()
            self.fill()
        if self.fight:
            self.show_edits()
            self.follower.follow()
            self.show_chances()

    def fill(self) -> None:
        fight = self.fight = self.session.fight
        self.guide = None
        with self.body.clear():
            if fight is None:
                empty("Choose a fight", "Pick one on the left to see its guests and your chances.")
                return
            stage = self.session.stage()
            _heading(fight, stage)
            with box("panel stack chances"):
                with box("line"):
                    text("Each floor's chance, alone and as it is now", "grow", "h4")
                    self.battles = text("", "faint fine")
                names = self.session.allowed()
                with box("floors many" if len(names) > 3 else "floors"):
                    self.rows = {
                        name: _FloorRow(name, functools.partial(self.session.choose, fight, [name]))
                        for name in names
                    }
                self.remarks, self.edits = box("stack tight remarks"), box("stack tight remarks")
            tabs = box("tabs")
            with box("stack loose") as guests:
                for number, act in enumerate(stage.all_acts, 1):
                    _act(stage, act, f"Act {number}")
                if pages := scripted_pages(stage):
                    text("Pages that the fight's own script deals", "", "h4")
                    with box("cards"):
                        for page in pages:
                            Card(page)
            self.script = box("panel stack script")
            with tabs:
                _tabs({"Guests": guests, "Script": self.script})

    def show_edits(self) -> None:
        session = self.session
        edited = [name for name in session.edited() if name in self.rows]
        refused = [name for name in edited if session.wardrobe.problems([session.floors[name]])]
        with self.edits.clear():
            if edited:
                notice(f"As edited in the app: {', '.join(edited)}.")
            if refused:
                notice(f"The game would refuse the team of {', '.join(refused)}. See Team.", "warn")

    def show_chances(self) -> None:
        session, follower = self.session, self.follower
        if self.fight is None or self.fight is not session.fight:
            return
        latest, names = follower.latest, session.allowed()
        battles = f"{latest.battles:,} battles each" if latest and latest.battles else ""
        if follower.is_running:
            battles = f"{battles} so far" if battles else "Playing the first battles…"
        self.battles.text = battles
        for name, chance in itertools.zip_longest(names, latest.chances if latest else ()):
            self.rows[name].show(chance, session.sent[:1] == (name,))
        with self.remarks.clear():
            if follower.error:
                with failure("This fight could not be played", follower.error):
                    button("Try again", follower.retry)
            elif not names:
                notice("None of your floors may take this fight. Choose another.", "warn")
            elif not any(b.pages for name in names for b in session.floors[name].librarians):
                notice("These floors have only basic pages. Fill their decks on Team or Build.")
            if latest and not latest.is_real:
                notice("This is not the real fight: Script says what is missing.", "bad")
        guide = latest.guide if latest else follower.error
        if guide != self.guide:
            self.guide = guide
            with self.script.clear():
                if latest and latest.guide:
                    prose(latest.guide)
                elif latest:
                    text("This fight has no script: its guests play from their decks.", "muted")
                elif follower.error:
                    text("The script could not be read: see above.", "muted")
                else:
                    waiting("Reading the script")


class _FloorRow:
    def __init__(self, name: str, send: Callable[[], object]) -> None:
        self.chance: estimating.Chance | None = None
        with box("floor-row"):
            text(name, "clip")
            self.rate = text("–", "rate", "b")
            with box() as self.bar:
                box("chance")
            self.interval = text("", "faint fine")
            self.send = button("Send", send, "small")
        self.interval.props["title"] = "95% interval"
        self.send.props["aria-label"] = f"Send {name}"

    def show(self, chance: estimating.Chance | None, is_first: bool) -> None:
        self.send.text = "✓ Sent" if is_first else "Send"
        self.send.props["aria-pressed"] = is_first
        if chance != self.chance:
            self.chance = chance
            words = rate_within(chance.win_rate, chance.interval) if chance else ("–", "")
            self.rate.text, self.interval.text = words
            with self.bar.clear():
                if chance:
                    chance_bar(chance.win_rate, chance.interval)
                else:
                    box("chance")


def _tabs(panes: dict[str, ui.element]) -> None:
    def turn_to(wanted: str) -> None:
        for name, pane in panes.items():
            pane.visible = tabs[name].props["aria-pressed"] = name == wanted

    tabs = {n: button(n, functools.partial(turn_to, n)).classes(replace="") for n in panes}
    turn_to(next(iter(panes)))


def _heading(fight: Fight, stage: Scenario) -> None:
    tone, tag, meaning = _FIDELITY.get(fight.fidelity, ("", "", ""))
    facts = [fight.group, counted(len(stage.all_acts), "act")]
    facts += [f"up to {counted(stage.max_floors, 'floor')}"] if stage.max_floors else []
    others = [name for name in fight.aliases if name != fight.name]
    also = f"Also called {', '.join(others)}. " if others else ""
    with box("line wraps heading"):
        with box("stack tight grow"):
            text("  /  ".join(facts), "eyebrow")
            with box("line wraps"):
                text(fight.name, "", "h1")
                if tag:
                    text(tag, f"tag {tone}")
            text(also + (meaning or fight.summary), "muted")
        with box("line wraps"):
            link("See why", "/why?run", "btn")
            link("Edit the team", "/team", "btn")
            link("Play", "/play", "btn")
            link("Find a better team", "/build", "btn primary")


def _act(stage: Scenario, act: Act, title: str) -> None:
    with box("stack"):
        room = f" · up to {counted(act.max_librarians, 'librarian')}" if act.max_librarians else ""
        text(title + room, "", "h4")
        for guest, count in Counter(act.guests).items():
            _guest(stage, guest, f"×{count}" if count > 1 else "")
            for variant in guest.variants:
                _guest(stage, variant, f"may replace {guest.name}")
        for guest in dict.fromkeys(act.bench):
            _guest(stage, guest, "comes later")


def _guest(stage: Scenario, guest: Character, remark: str) -> None:
    with box("panel guest"):
        with box("stack"):
            with box("line"):
                text(guest.name, "", "h2")
                if remark:
                    text(remark, "tag")
            Sheet(guest)
            for passive in itertools.filterfalse(is_blank, guest.passives):
                passive_line(passive)
        with box("cards"):
            for page, count in Counter(guest.held_pages).items():
                Card(page, note=f"×{count}")
            for page in (scripted := scripted_pages(stage, guest)):
                Card(page, note="by script")
            if not (guest.held_pages or scripted):
                text("It has no pages of its own.", "faint")
