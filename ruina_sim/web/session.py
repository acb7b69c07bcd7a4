"""What the player has chosen and built. Every tab shows this one state, and it is kept on disk."""

import asyncio
import contextlib
import hashlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Final

import attrs
from nicegui import Event

from ruina_sim.content.player.fights import Fight
from ruina_sim.content.player.team_files import placed, read_team
from ruina_sim.files import InputError, Problem, read_bytes, whole_file
from ruina_sim.model import Collection, OwnedFloor, Scenario
from ruina_sim.web.jobs import Jobs
from ruina_sim.web.library import BUNDLED, GAME, Library, open_library
from ruina_sim.web.store import Store
from ruina_sim.web.wording import READ_AGAIN

COLLECTION: Final = "collection.toml"

_MOST_UNDONE: Final = 200

Floors = Mapping[str, OwnedFloor]


class Session:
    """`floors` are as edited, and `saved` as last saved. `sent` names those that fight, in order.

    `source` is BUNDLED or GAME, and each has its own teams. `changed` fires after any change.
    `troubles` say what could not be read. Screens keep what must outlive a page in `shared`.
    """

    fight: Fight | None
    sent: tuple[str, ...]
    floors: Floors
    saved: Floors
    past: list[Floors]
    future: list[Floors]

    def __init__(self, store: Store) -> None:
        self.store, self.jobs = store, Jobs()
        self.changed: Event[[]] = Event()
        self.shared: dict[str, Any] = {}
        self.troubles: list[str] = []
        self.is_new, self.spoilers, source = True, False, BUNDLED
        self.game_folder = ""
        with self._reading("settings") as table:
            self.game_folder = str(table.get("game_folder", ""))
            self.is_new, self.spoilers = not table, bool(table.get("spoilers"))
            source = GAME if table.get("source") == GAME else BUNDLED
        try:
            self._take(open_library(source, self.collection_file))
        except InputError as error:
            self.troubles.append(f"Your collection cannot be read. Read your save again.\n{error}")
            self._take(open_library(BUNDLED, self.collection_file))

    @property
    def collection_file(self) -> Path:
        return self.store.path(COLLECTION)

    @property
    def collection(self) -> Collection:
        """The stock, with the floors as the game has them."""
        return self.wardrobe.collection

    @property
    def team_name(self) -> str:
        return ", ".join(self.sent)

    def stage(self, fight: Fight | None = None) -> Scenario:
        """A fight with no team: by default the chosen one."""
        fight = fight or self.fight
        if fight is None:
            raise InputError(Problem("no fight is chosen"))
        if fight not in self._stages:
            try:
                self._stages[fight] = fight.stage()
            except InputError as error:
                raise InputError(*error.problems, Problem(READ_AGAIN)) from None
        return self._stages[fight]

    def scenario(self, *, saved: bool = False) -> Scenario:
        """The chosen fight with the team as it is edited, or as it was saved. Raises InputError."""
        stage, floors = self.stage(), self.saved if saved else self.floors
        if not self.sent:
            raise InputError(Problem(f"none of your floors may fight {stage.name}"))
        return stage.with_team(self.wardrobe.team([floors[name] for name in self.sent]))

    def allowed(self, fight: Fight | None = None) -> list[str]:
        """The floors that may fight."""
        return [floor.name for floor in self.collection.floors_for(self.stage(fight))]

    async def use(self, source: str) -> None:
        """Turn to the bundled library or the player's collection, reading it anew."""
        library = await asyncio.to_thread(open_library, source, self.collection_file)
        self.troubles = []
        self._take(library)
        self.is_new = False
        self._keep_settings()

    def edited(self) -> list[str]:
        """The floors that are not as they were read."""
        return [own.name for own in self.collection.floors if self.floors[own.name] != own]

    def start_over(self) -> None:
        self.edit(self.collection.floors)

    def note_game_folder(self, folder: str) -> None:
        self.game_folder = folder
        self._keep_settings()

    def show_spoilers(self, shown: bool) -> None:
        self.spoilers = shown
        self._keep_settings()

    def choose(self, fight: Fight, floors: Iterable[str] = ()) -> None:
        """Choose a fight and its floors. By default, the last ones stay if they may."""
        self.sent = self._sendable(fight, floors or self.sent)
        self.fight = fight
        self._keep()

    def edit(self, floors: Iterable[OwnedFloor]) -> None:
        """Replace floors, as one step to undo."""
        edited = {**self.floors, **{floor.name: floor for floor in floors}}
        if edited != self.floors:
            self.past, self.future = [*self.past[-_MOST_UNDONE:], self.floors], []
            self.floors = edited
            self._keep()

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def save(self) -> None:
        """Make the edited floors those that later edits are measured against."""
        self.saved = self.floors
        self._keep()

    def take_in(self, name: str, content: bytes) -> list[str]:
        """Put a team file on the floors, and send those. Returns notes on what did not fit."""
        team = read_team(content, name, self.collection)
        tag = hashlib.sha256(content).hexdigest()[:12]
        if self.wardrobe.borrow(team, tag):
            with whole_file(self.store.path(f"lent/{self.source}/{tag}.toml"), binary=True) as kept:
                kept.write(content)
        order = dict.fromkeys([*self.sent, *self.floors])
        floors, notes = placed(self.wardrobe, team, [self.floors[each] for each in order])
        self.edit(floors)
        if self.fight:
            self.choose(self.fight, [floor.name for floor in floors])
        return notes

    def _step(self, source: list[Floors], sink: list[Floors]) -> None:
        if source:
            sink.append(self.floors)
            self.floors = source.pop()
            self._keep()

    def _sendable(self, fight: Fight, names: Iterable[str]) -> tuple[str, ...]:
        allowed, most = self.allowed(fight), self.stage(fight).max_floors
        return tuple([n for n in dict.fromkeys(names) if n in allowed] or allowed[:1])[:most]

    def _take(self, library: Library) -> None:
        self.source, self.wardrobe = library.source, library.wardrobe
        self.fights, self.aliases = library.fights, library.aliases
        source, owned = self.source, self.collection
        self._stages: dict[Fight, Scenario] = {}
        self.fight, self.sent, self.past, self.future = None, (), [], []
        self.floors = self.saved = {floor.name: floor for floor in owned.floors}
        for path in sorted(self.store.path(f"lent/{source}").glob("*.toml")):
            with contextlib.suppress(InputError):  # A team that needs it says so, below.
                team = read_team(read_bytes(path), "a team file that you imported", owned)
                self.wardrobe.borrow(team, path.stem)
        with self._reading(f"teams/{source}") as table:
            self.floors, self.saved = (self._floors(table.get(k, {})) for k in ("edited", "saved"))
            if fight := next((f for f in self.fights if f.id == table.get("fight")), None):
                with contextlib.suppress(InputError):  # Choosing it again says what is wrong.
                    self.sent, self.fight = self._sendable(fight, table.get("sent", ())), fight

    @contextlib.contextmanager
    def _reading(self, name: str) -> Iterator[dict[str, Any]]:
        """A table, or an empty one. If it cannot be read or used, it is kept under another name."""

        def set_aside(cause: object) -> None:
            kept = self.store.set_aside(name)
            self.troubles.append(f"A file could not be used, and is kept as {kept}.\n{cause}")

        try:
            table = self.store.read(name) or {}
        except InputError as error:
            table = {}
            set_aside(error)
        try:
            yield table
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            set_aside(error if isinstance(error, InputError) else "It is not as the app wrote it.")

    def _floors(self, tables: Mapping[str, Any]) -> Floors:
        def restored(floor: OwnedFloor) -> OwnedFloor:
            kept = tables.get(floor.name, {})
            builds = [
                self.wardrobe.build_from(kept[str(n)]) if str(n) in kept else build
                for n, build in enumerate(floor.librarians)
            ]
            return attrs.evolve(floor, librarians=builds)

        return {floor.name: restored(floor) for floor in self.collection.floors}

    def tables(self, floors: Floors) -> dict[str, Any]:
        """Only the librarians who differ from the game's, so that the others follow a new save."""
        return {
            own.name: {
                str(place): self.wardrobe.table_of(build)
                for place, build in enumerate(floors[own.name].librarians)
                if build != own.librarians[place]
            }
            for own in self.collection.floors
            if floors[own.name] != own
        }

    def _keep(self) -> None:
        table = {
            "fight": self.fight and self.fight.id,
            "sent": self.sent,
            "edited": self.tables(self.floors),
            "saved": self.tables(self.saved),
        }
        self._write(f"teams/{self.source}", table)

    def _keep_settings(self) -> None:
        keys = ("source", "spoilers", "game_folder")
        self._write("settings", {key: getattr(self, key) for key in keys})

    def _write(self, name: str, table: Mapping[str, Any]) -> None:
        try:
            self.store.write(name, table)
        finally:
            self.changed.emit()
