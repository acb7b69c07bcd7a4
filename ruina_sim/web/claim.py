"""One app to a home. A second start is told where the first one is."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

import filelock

from ruina_sim.files import read_text

_LOCK: Final = "running.lock"
_ADDRESS: Final = "running.txt"


class RunningError(Exception):
    """Another app has the home."""

    def __init__(self, address: str) -> None:
        self.address = address


@contextlib.contextmanager
def claimed(home: Path) -> Iterator[Callable[[str], object]]:
    """Hold a home, and yield what publishes the address. Raises RunningError if it is held.

    The system lets go of it if the process dies.
    """
    lock, note = filelock.FileLock(home / _LOCK), home / _ADDRESS
    try:
        # The wait lets an app that has only just started write its address, or one that ends end.
        lock.acquire(timeout=1)
    except filelock.Timeout:
        raise RunningError(read_text(note)) from None
    try:
        note.unlink(missing_ok=True)
        note.touch(mode=0o600)  # The address has the token.
        yield lambda address: note.write_text(address, "utf-8")
    finally:
        note.unlink(missing_ok=True)
        lock.release()
