"""The search for a better team. It goes on whichever pages are open, and its answer is kept."""

from collections.abc import Iterable
from typing import Any, Final

import attrs
from nicegui import Event, background_tasks

from ruina_sim.content.player.wardrobe import Wardrobe
from ruina_sim.files import InputError, Problem
from ruina_sim.studies.teams.changes import Change, accepted
from ruina_sim.web.jobs import Job
from ruina_sim.web.session import Session
from ruina_sim.web.work import building

# Battles to search for, and battles to measure each team on.
EFFORTS: Final = {"Quick": (2_000, 200), "Normal": (20_000, 1_000), "Thorough": (80_000, 2_000)}


@attrs.define
class Wishes:
    effort: str = "Normal"
    any_floor: bool = False
    fewest_changes: bool = False
    spare_only: bool = False
    locked: set[tuple[str, str]] = attrs.field(factory=set)
    banned: list[str] = attrs.field(factory=list)


class Search:
    """`answer` is the table that `building.search` gave, and `changes` are those in it."""

    def __init__(self, session: Session) -> None:
        self.session, self.wardrobe = session, session.wardrobe
        self.name = f"searches/{session.source}"
        self.changed: Event[[]] = Event()
        self.wishes = Wishes()
        self.job: Job[dict[str, Any]] | None = None
        self.answer: dict[str, Any] = {}
        self.changes: list[Change] = []
        self.error = ""
        try:
            if answer := session.store.read(self.name):
                self._take(answer)
        except (ValueError, TypeError, KeyError) as error:
            kept = session.store.set_aside(self.name)
            self.error = f"The last answer could not be read, and is kept as {kept}.\n{error}"

    @classmethod
    def of(cls, session: Session) -> "Search":
        search: Search | None = session.shared.get("search")
        if search is None or search.wardrobe is not session.wardrobe:
            if search and search.job:
                search.job.cancel()
            search = session.shared["search"] = cls(session)
        return search

    def start(self) -> None:
        session, wishes = self.session, self.wishes
        if self.job and self.job.is_running:
            return
        assert session.fight
        budget, battles = EFFORTS[wishes.effort]
        locked = [(floor, name) for floor, name in wishes.locked if self._place(floor, name) >= 0]
        basis = {"fight": session.fight.id, "locked": locked, "team": self._team()}
        job = self.job = session.jobs.start(
            building.search,
            session.stage(),
            self.wardrobe,
            self.wardrobe.stocked(list(session.floors.values())),
            floor=None if wishes.any_floor else session.sent,
            lock=["/".join(each) for each in locked],
            ban=wishes.banned,
            fewest_changes=wishes.fewest_changes,
            spare_only=wishes.spare_only,
            budget=budget,
            battles=battles,
        )

        async def conclude() -> None:
            answer, self.error = await job.finished(), job.error
            try:
                if answer:
                    self._take(answer | basis)
                    session.store.write(self.name, self.answer)
            except InputError as error:
                self.error = str(error)
            self.changed.emit()

        self.error = ""
        background_tasks.create(conclude())
        self.changed.emit()

    @property
    def is_stale(self) -> bool:
        """Whether the team has been edited since the search, other than by its changes."""
        return self._team() not in (self.answer["team"], self.answer.get("accepted"))

    def is_made(self, change: Change) -> bool:
        if (place := self._place(change.floor, change.librarian, change.place)) < 0:
            return False
        build = self.session.floors[change.floor].librarians[place]
        return change.made_to(build) == build

    def accept(self, numbers: Iterable[int]) -> None:
        """Make these changes and those that they need, as one step to undo."""
        session, changes = self.session, []
        for each in self.changes:
            if (place := self._place(each.floor, each.librarian, each.place)) < 0:
                raise InputError(Problem(f"{each.librarian} is no longer on {each.floor}"))
            changes.append(attrs.evolve(each, place=place))
        locked = [(floor, self._place(floor, name)) for floor, name in self.answer["locked"]]
        owned = self.wardrobe.stocked(list(session.floors.values()))
        was_stale = self.is_stale
        fighters = [(floor, self._place(floor, name)) for floor, name in self.answer["fighters"]]
        fighters = [each for each in fighters if each[1] >= 0] + [
            (c.floor, c.place) for c in changes
        ]
        session.edit(accepted(owned, changes, numbers, fighters, locked)[1].floors)
        if fight := next((f for f in session.fights if f.id == self.answer["fight"]), None):
            session.choose(fight, self.answer["floors"])
        if not was_stale:
            self.answer["accepted"] = self._team()
            session.store.write(self.name, self.answer)
        self.changed.emit()

    def _take(self, answer: dict[str, Any]) -> None:
        self.changes = [_change(table, self.wardrobe) for table in answer["changes"]]
        self.answer = answer

    def _team(self) -> dict[str, Any]:
        return self.session.tables(self.session.floors)

    def _place(self, floor: str, name: str, likely: int = 0) -> int:
        """Where a librarian is now, or -1."""
        builds = self.session.floors[floor].librarians if floor in self.session.floors else ()
        places = [place for place, build in enumerate(builds) if build.name == name]
        return likely if likely in places else next(iter(places), -1)


def _change(table: dict[str, Any], wardrobe: Wardrobe) -> Change:
    fields: dict[str, Any] = table | {"build": wardrobe.build_from(table["build"])}
    return Change(**fields)
