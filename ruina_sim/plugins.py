"""Loading a plug-in: a Python file that defines phrases, statuses or planners."""

import re
import runpy
import traceback
from collections.abc import Iterable
from pathlib import Path

from ruina_sim.effects.phrase import Phrase
from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.engine.planning import Planner
from ruina_sim.engine.status import Status
from ruina_sim.files import InputError, Problem

# No module of this name can be imported, so workers are sent its classes whole.
_MODULE = "ruina plug-in"


def load_plugins(*paths: str | Path) -> Vocabulary:
    """Run the files, and gather the phrases, statuses, planner classes and vocabularies in them.

    A planner class `LowestHp` gets the name `lowest-hp`.
    """
    vocabulary = Vocabulary()
    for path in paths:
        found = _gather(_run(Path(path)).values())
        if found == Vocabulary():
            raise InputError(Problem("it defines no Phrase, Status or Planner", file=str(path)))
        vocabulary += found
    return vocabulary


def _run(path: Path) -> dict[str, object]:
    if not path.is_file():
        raise InputError(Problem("there is no such plug-in file", file=str(path)))
    try:
        return runpy.run_path(str(path), run_name=_MODULE)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f"line {lines[-1]}" if lines else ""
        raise InputError(Problem(f"{type(error).__name__}: {error}", place, str(path))) from error


def _gather(values: Iterable[object]) -> Vocabulary:
    found = Vocabulary()
    for value in values:
        if isinstance(value, Vocabulary):
            found += value
        elif isinstance(value, Phrase):
            found += Vocabulary(phrases=[value])
        elif isinstance(value, Status):
            found += Vocabulary(statuses=[value])
        elif isinstance(value, type) and issubclass(value, Planner) and value.__module__ == _MODULE:
            name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", value.__name__).lower()
            found += Vocabulary(planners={name: value})
    return found
