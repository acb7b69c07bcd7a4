"""Giving a file that came as bytes to readers that take a path."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

import attrs

from ruina_sim.files.problems import InputError


@contextlib.contextmanager
def uploaded(content: bytes, name: str) -> Iterator[Path]:
    """A temporary file. Errors call it `name`, which is only text, and never part of a path."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(content)
        try:
            yield path
        except InputError as error:
            renamed = (
                attrs.evolve(p, file=name) if p.file == str(path) else p for p in error.problems
            )
            raise InputError(*renamed) from None
