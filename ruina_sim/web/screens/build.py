"""Asking for a better team, and accepting its changes."""

import functools
import itertools
from collections import Counter
from typing import Final

from nicegui import ui

from ruina_sim.content.player.wardrobe import parts_of
from ruina_sim.studies.comparison import BETTER, WORSE
from ruina_sim.studies.teams.changes import DECK, KEY_PAGE, Change
from ruina_sim.studies.teams.floors import room_in
from ruina_sim.studies.teams.kits import in_order
from ruina_sim.views.building import copies
from ruina_sim.views.numbers import counted, points_within, rate_within
from ruina_sim.views.tables import Line
from ruina_sim.web.cards import Card
from ruina_sim.web.searching import EFFORTS, Search
from ruina_sim.web.session import Session
from ruina_sim.web.sheets import caveat_notices, chance_bar, passive_line, prose
from ruina_sim.web.widgets import (
    box,
    button,
    checkbox,
    choice,
    empty,
    failure,
    link,
    notice,
    progress,
    text,
)
from ruina_sim.web.wording import plainly

_VERDICTS: Final = {BETTER: "A better team", WORSE: "The team found is worse"}
_TITLES: Final = {KEY_PAGE: "Key page", DECK: "Deck"}


def draw(session: Session) -> None:
    search = Search.of(session)

    def show() -> None:
        if session.wardrobe is not search.wardrobe:
            ui.navigate.reload()
            return
        with form.clear():
            _form(session, search)
        with body.clear():
            _outcome(search)

    with box("building"):
        form = box("panel stack scrolls")
        body = box("stack scrolls answer")
    show()
    search.changed.subscribe(show)
    session.changed.subscribe(show)


def _form(session: Session, search: Search) -> None:
    wishes, room = search.wishes, room_in(session.stage())

    def wish(key: str) -> "functools.partial[None]":
        return functools.partial(setattr, wishes, key)

    def lock(who: tuple[str, str], is_locked: bool) -> None:
        wishes.locked = wishes.locked | {who} if is_locked else wishes.locked - {who}

    def ban(name: str) -> None:
        kept = [each for each in wishes.banned if each != name]
        wishes.banned = kept if name in wishes.banned else [*kept, name]
        search.changed.emit()

    text("Ask for a better team", "", "h2")
    text("It tries key pages, decks and passives, from what you own.", "muted")
    text("Search", "", "h4")
    efforts = {name: f"{name}: about {budget:,} battles" for name, (budget, _) in EFFORTS.items()}
    choice("Effort", efforts, wishes.effort, wish("effort"))
    if len(session.allowed()) > 1:
        checkbox("Pick the best floor too", wishes.any_floor, wish("any_floor"))
    checkbox("Change as little as possible", wishes.fewest_changes, wish("fewest_changes"))
    checkbox("Take nothing from other librarians", wishes.spare_only, wish("spare_only"))
    text("Leave as they are", "", "h4")
    with box("locks"):
        for floor in session.sent:
            for build in session.floors[floor].librarians[:room]:
                who = floor, build.name
                checkbox(build.name, who in wishes.locked, functools.partial(lock, who))
    text("Do without", "", "h4")
    # What is worth banning is what the team has, or was told to use.
    builds = [b for floor in session.sent for b in session.floors[floor].librarians]
    builds += [change.build for change in search.changes]
    own = session.collection
    owned = {*own.pages, *own.key_pages, *(p for page in own.key_pages for p in page.passives)}
    names = {each.name for build in builds for each in parts_of(build) if each in owned}
    options = {name: name for name in sorted(names - {*wishes.banned})}
    choice("Do without", {"": "A page, key page or passive"} | options, "", ban)
    with box("line wraps"):
        for name in wishes.banned:
            button(f"{name} ✕", functools.partial(ban, name), "small")
    is_running = bool(search.job and search.job.is_running)
    button("Search", search.start, "primary", enabled=bool(session.sent) and not is_running)
    if not session.sent:
        notice("None of your floors may take this fight. Choose another.", "warn")


def _outcome(search: Search) -> None:
    job = search.job
    if job and job.is_running:

        def stop() -> None:
            job.stop()
            search.changed.emit()

        with empty("Searching", "You can leave this screen: the search goes on."):
            progress(job, "Laying out your pages")
            with box("line"):
                words = (
                    "Measuring the best so far…" if job.is_stopping else "Stop and keep the best"
                )
                button(words, stop, enabled=not job.is_stopping)
                button("Cancel", job.cancel, "quiet")
        return
    if search.error:
        failure("The search failed", search.error)
    if search.answer:
        _answer(search)
    elif not search.error:
        empty(
            "No search yet",
            "Press Search. You get a list of changes to make in the game, "
            "and can accept all of them or only some.",
        )


def _answer(search: Search) -> None:
    answer, changes = search.answer, search.changes
    left = [change for change in changes if not search.is_made(change)]
    ticked = {change.number for change in left}

    def tick(number: int, is_ticked: bool) -> None:
        (ticked.add if is_ticked else ticked.discard)(number)
        accept.props["disabled"] = not ticked
        accept.text = f"Accept {counted(len(ticked), 'change')}"

    with box("panel stack found"):
        with box("line wraps heading"):
            with box("stack tight grow"):
                text(
                    f"{', then '.join(answer['floors'])} against {answer['fight_name']}", "eyebrow"
                )
                title = _VERDICTS.get(answer["verdict"], "Too close to call")
                if not changes:
                    is_early = answer["interrupted"]
                    title = "No better team so far" if is_early else "No better team was found"
                text(title if answer["is_real"] else f"{title} (not the real fight)", "", "h1")
            with box("stack tight rates"):
                text(" → ".join(answer["rates"][: 1 + bool(changes)]), "figure")
                text(answer["difference"] if changes else "wins", "muted fine")
        with box("line"):
            stopped = "Stopped early: this is the best so far. " if answer["interrupted"] else ""
            text(stopped + answer["method"], "faint fine grow")
            if len(left) < len(changes):
                link("See the team", "/team", "btn" if left else "btn primary")
            if left:
                accept = button("Accept all", lambda: search.accept(ticked), "primary")
        if len(left) < len(changes):
            notice("Accepted in the app only. Make the same changes in the game.", "good")
        fight = search.session.fight
        if fight and fight.id != answer["fight"]:
            notice(f"This answer is not for {fight.name}. Search again for that.", "warn")
        elif search.is_stale:
            notice("The team has been edited since, so these rates may not hold.", "warn")
        if not changes:
            notice("A longer search, or another floor, may find one.")
        with box("stack tight scrolls remarks"):
            for note in answer["notes"]:
                notice(plainly(note), "warn")
            caveat_notices(answer["caveats"])
    for _, group in itertools.groupby(changes, lambda change: (change.floor, change.place)):
        own = list(group)
        with box("panel stack"):
            with box("line"):
                text(own[0].librarian, "", "h2")
                if len(answer["floors"]) > 1:
                    text(own[0].floor, "faint")
            for change in own:
                with box("change"):
                    title = f"{change.number}. {_TITLES.get(change.kind, 'Passives')}"
                    with box("stack tight"):
                        if change in left:
                            checkbox(title, True, functools.partial(tick, change.number))
                        else:
                            text(f"✓ {title}: accepted", "good")
                        _worth(change)
                    with box("stack tight"):
                        _change(change)
    if answer["takings"]:
        with box("panel stack"):
            text("Taken from those who do not fight", "", "h4")
            prose(map(Line, answer["takings"]))
    if answer["ranking"]:
        with box("panel stack"):
            text("Each floor alone, with a starting team", "", "h4")
            for name, rate, interval in answer["ranking"]:
                with box("floor-row"):
                    text(name, "clip")
                    text(rate_within(rate, interval)[0], "rate", "b")
                    chance_bar(rate, interval)
                    text(rate_within(rate, interval)[1], "faint fine")


def _worth(change: Change) -> None:
    if change.needs:
        text(f"Brings {', '.join(map(str, change.needs))} with it", "faint fine")
    if change.worth is not None and change.worth_interval:
        points, span = points_within(change.worth, change.worth_interval)
        worth = text(f"Worth {points} points ({span})", "muted fine")
        worth.props["title"] = "The wins that are lost if only this change is left out"


def _change(change: Change) -> None:
    build = change.build
    if change.kind == KEY_PAGE:
        text(f"Wear {change.added[0]}, in place of {change.removed[0]}")
    elif change.kind == DECK:
        for key, deck in build.decks.items():
            if len(build.decks) > 1:
                text(key.replace("_", " "), "", "h4")
            with box("new-deck"):
                for page, count in Counter(in_order(deck)).items():
                    added = change.added.count(page.name)
                    new = " new" if added >= count else f", {added} new" if added else ""
                    Card(page, compact=True, note=f"×{count}{new}")
    else:
        for passive in build.attributed:
            passive_line(passive)
        if change.donors:
            text(f"From {', '.join(change.donors)}", "faint fine")
    if change.removed and change.kind != KEY_PAGE:
        text(f"Take out {copies(change.removed)}", "faint fine")
