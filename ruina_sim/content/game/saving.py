"""Putting an import in its folder without losing what the user has changed there."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from ruina_sim.content.vintage import MADE_BY, RECORD_FILE, record_of
from ruina_sim.files import InputError, Problem, read_text, write_folder
from ruina_sim.version import VERSION

_LARGEST_FILE: Final = 64 * 2**20


def save_import(out: Path, files: Mapping[str, str], force: bool) -> list[str]:
    """Write all the files or none. Returns the unedited ones of an earlier import that it removed.

    A file that differs from its recorded fingerprint has been edited.
    """
    written = {name: _fingerprint(text) for name, text in files.items()}
    recorded = record_of(out)
    if not force:
        edited = [
            Problem("was edited, or is not from an import; --force overwrites it", file=str(path))
            for name in files
            if ((path := out / name).is_symlink() or path.exists())
            and _fingerprint_of(path) not in (written[name], recorded.get(name, ""))
        ]
        if edited:
            raise InputError(*edited)
    stale = [
        name
        for name, fingerprint in recorded.items()
        if name not in files
        and _is_inside(out, name)
        and _fingerprint_of(out / name) == fingerprint
    ]
    record = json.dumps({MADE_BY: VERSION, **written}, indent=1) + "\n"
    write_folder(out, {**files, RECORD_FILE: record}, stale)
    return stale


def _is_inside(out: Path, name: str) -> bool:
    real = os.path.realpath
    return "\0" not in name and Path(real(out / name)).is_relative_to(real(out))


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _fingerprint_of(path: Path) -> str | None:
    try:
        return _fingerprint(read_text(path, _LARGEST_FILE)) if path.is_file() else None
    except InputError:
        return None
