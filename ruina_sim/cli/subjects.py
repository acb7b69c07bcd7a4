"""What the words after `ruina show` mean."""

from pathlib import Path

from ruina_sim.content import Library, load_library
from ruina_sim.content.catalog import entries_called
from ruina_sim.content.locating import DEFAULT_IMPORT, LIBRARY_FILE, STAGES_FOLDER, locate
from ruina_sim.content.stage_index import stages_called, stages_in
from ruina_sim.effects.meaning import Definition
from ruina_sim.files import InputError, Problem, fold, nearest, quote
from ruina_sim.model import Character, DataScript, DataStatus, Floor, Scenario
from ruina_sim.studies.checking import subjects

Subject = Definition | Character | Floor | Scenario | DataScript | DataStatus


def opened(source: str, names: list[str]) -> tuple[Library, list[str]]:
    """With the source left out, the words may name something in the usual import."""
    try:
        locate(source)
    except InputError:
        if not entries_called(DEFAULT_IMPORT, " ".join([source, *names])):
            raise
        source, names = DEFAULT_IMPORT, [source, *names]
    return load_library(source), names


def _whole(library: Library) -> list[Subject]:
    """A file's own definitions, and its battle if there is more to that than its guests."""
    stage = library.scenario
    scripts = [each for each in library.scripts if each.origin.file == library.file]
    statuses = [each for each in library.statuses if each.origin.file == library.file]
    is_stage = stage and stage.all_acts and (not stage.librarians or _is_directed(stage))
    return [*([stage] if stage and is_stage else []), *scripts, *statuses, *subjects(library)]


def _is_directed(stage: Scenario) -> bool:
    held = [unit.script for unit in stage.characters]
    held += [passive.script for unit in stage.characters for passive in unit.passives]
    return any([*held, *(act.script for act in stage.all_acts), stage.guesses, stage.absent])


def chosen(library: Library, names: list[str]) -> list[Subject]:
    """All that goes by these names or ids, or with none, the file's own definitions."""
    own = subjects(library)
    everything = [*own, *library.key_pages, *library.characters]
    everything += [*library.pages, *library.passives, *library.abnormality_pages]
    if not names:
        return _whole(library) or [*everything]
    path = Path(library.file)
    stages = stages_in(path.with_name(STAGES_FOLDER)) if path.name == LIBRARY_FILE else []

    def meant_by(name: str) -> list[Subject]:
        found: list[Subject] = [
            e for e in everything if fold(name) in map(fold, (e.name, e.id or ""))
        ]
        found += [floor for floor in library.floors if fold(floor.name) == fold(name)]
        found += [script for script in library.scripts if fold(script.name) == fold(name)]
        found += [status for status in library.statuses if fold(status.name) == fold(name)]
        fights = [s for s in stages_called(name, stages) if not found or fold(s.name) == fold(name)]
        if not any(fold(name) in (fold(s.name), fold(s.id or "")) for s in fights) and not found:
            typed = {(entry.name, entry.id) for entry in entries_called(path, name)}
            found += [floor for floor in library.floors if (floor.name, None) in typed]
            found += [each for each in everything if (each.name, each.id) in typed]
            fights = [] if found else fights
        return [*found, *(each for s in fights for each in _whole(load_library(s.path)))]

    # One name may have been typed without quotes.
    if whole := meant_by(" ".join(names)):
        return list(dict.fromkeys(whole))
    called = {name: meant_by(name) for name in names}
    known = [
        each.name
        for group in (everything, library.floors, library.scripts, library.statuses, stages)
        for each in group
    ]
    if problems := [
        Problem(f"nothing is called {quote(name)}", "", library.file, nearest(name, known))
        for name, found in called.items()
        if not found
    ]:
        raise InputError(*problems)
    return list(dict.fromkeys(each for found in called.values() for each in found))
