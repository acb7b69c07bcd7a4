"""Which version made an import. Scripts are bound as it is made, so an old one lacks the new."""

import os
from pathlib import Path
from typing import Final

from ruina_sim.files import InputError, read_document
from ruina_sim.version import VERSION

# What an import wrote, by fingerprint, and which version wrote it.
RECORD_FILE: Final = ".imported.json"
MADE_BY: Final = "made by"


def record_of(folder: Path) -> dict[str, str]:
    """The record of the import in a folder, which is empty if there is none."""
    try:
        record = read_document(folder / RECORD_FILE)
    except InputError:
        return {}
    return {name: value for name, value in record.items() if isinstance(value, str)}


def is_outdated(folder: Path) -> bool:
    """Whether the folder has an import that another version made."""
    record = record_of(folder)
    return bool(record) and record.get(MADE_BY) != VERSION


def outdated_import(file: str | os.PathLike[str]) -> Path | None:
    """The folder of the import that wrote this file, if another version made it."""
    path = Path(file)
    for folder in path.parents[:2]:
        record = record_of(folder)
        if path.relative_to(folder).as_posix() in record:
            return folder if record.get(MADE_BY) != VERSION else None
    return None
