"""Battles and results in the home. Each has a small table, which is all that a list reads."""

import datetime
import secrets
import shutil
from pathlib import Path
from typing import Any, Final

import attrs

from ruina_sim.files import InputError, Problem
from ruina_sim.web.store import Store

BATTLES: Final = "battles"
RESULTS: Final = "results"


@attrs.define
class Entry:
    """A battle's record is its `file`, and a result's files are in its `folder`.

    One whose table cannot be read has a `trouble`.
    """

    store: Store
    kind: str
    id: str
    table: dict[str, Any] = attrs.field(factory=dict)
    trouble: str = ""

    @property
    def name(self) -> str:
        return f"{self.kind}/{self.id}"

    @property
    def file(self) -> Path:
        return self.store.path(f"{self.name}.toml")

    @property
    def folder(self) -> Path:
        return self.store.path(self.name)

    def __getitem__(self, key: str) -> str:
        return str(self.table.get(key, ""))

    def update(self, **facts: object) -> None:
        when = datetime.datetime.now().astimezone().strftime("%d %b %Y, %H:%M")
        self.table = {**self.table, **facts, "when": when}
        self.store.write(self.name, self.table)

    def delete(self) -> None:
        self.store.delete(self.name)
        self.file.unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)


def new_entry(store: Store, kind: str) -> Entry:
    """It is listed once it is updated."""
    return Entry(store, kind, secrets.token_hex(5))


def entry_of(store: Store, kind: str, id: str) -> Entry:
    table = store.read(f"{kind}/{id}")
    if table is None:
        raise InputError(Problem(f"it is not among your {kind}; perhaps it was deleted"))
    return Entry(store, kind, id, table)


def entries(store: Store, kind: str) -> list[Entry]:
    """The last written first."""
    found = []
    for id in (name.rpartition("/")[2] for name in store.names(kind)):
        try:
            found.append(entry_of(store, kind, id))
        except InputError as error:
            found.append(Entry(store, kind, id, trouble=str(error)))
    return found
