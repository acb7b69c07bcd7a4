"""Loading scenarios, libraries and pools."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import attrs

from ruina_sim.content.battles import read_battle
from ruina_sim.content.definitions import Definitions
from ruina_sim.content.fielding import fielded
from ruina_sim.content.locating import LIBRARY_FILE, STAGES_FOLDER, locate
from ruina_sim.content.owning import read_collection
from ruina_sim.content.sources import Source, Sources
from ruina_sim.content.stage_index import StageNameError
from ruina_sim.files import InputError
from ruina_sim.model import (
    AbnormalityPage,
    Character,
    Collection,
    DataScript,
    DataStatus,
    Floor,
    Page,
    Passive,
    Scenario,
)

Name = str | os.PathLike[str]


@attrs.frozen
class Library:
    """All that a file and its includes define, its own first, and its [battle] if it has one.

    A definition's `origin.file` equals `file` if it is the file's own. A key page is a character
    with no deck.
    """

    file: str
    pages: tuple[Page, ...] = ()
    passives: tuple[Passive, ...] = ()
    key_pages: tuple[Character, ...] = ()
    characters: tuple[Character, ...] = ()
    abnormality_pages: tuple[AbnormalityPage, ...] = ()
    scenario: Scenario | None = None
    floors: tuple[Floor, ...] = ()
    scripts: tuple[DataScript, ...] = ()
    statuses: tuple[DataStatus, ...] = ()
    collection: Collection | None = attrs.field(default=None, kw_only=True)


def load(
    name_or_path: Name,
    team: Name | Scenario | Collection | None = None,
    *,
    floor: str | Sequence[str] | None = None,
) -> Scenario:
    """Load a scenario from a TOML or JSON file, or by its bundled name.

    `team` is another file, scenario or collection, whose librarians replace this one's. `floor`
    picks its floor, or several: "Keter, Hod" has Hod in reserve. Raises InputError with
    everything that is wrong in either.
    """
    return load_with(Sources(skim=True), name_or_path, team, floor)


def load_with(
    sources: Sources,
    name_or_path: Name,
    team: Name | Scenario | Collection | None = None,
    floor: str | Sequence[str] | None = None,
) -> Scenario:
    """`load`, with the files opened by `sources`."""
    definitions = Definitions()
    scenario = _content(sources.open(beside_team(name_or_path, team)), definitions)
    if team is not None and not isinstance(team, Scenario | Collection):
        source = sources.open(team)
        team = _content(source, definitions)
        if source and isinstance(team, Scenario) and not team.librarians:
            source.place.at("battle").report("a team file must name its librarians")
    if scenario is None or sources.problems:
        raise InputError(*sources.problems)
    if team is None:
        return fielded(scenario, floor).cut_to_size()
    stage = fielded(scenario)
    return stage.with_team(fielded(team, floor, stage))


def load_collection(path: Name) -> Collection:
    """Load what a player owns from its file. Raises InputError with everything that is wrong."""
    sources, found = Sources(skim=True), None
    source = sources.open(path)
    if source and "collection" in source.document:
        found = _read(source, Definitions())
    elif source:
        source.place.report("has no [collection]; `ruina collection` writes a file that has")
    if not isinstance(found, Collection) or sources.problems:
        raise InputError(*sources.problems)
    return found


def load_team(name_or_path: Name, sources: Sources | None = None) -> Scenario | Collection:
    """The scenario or the collection in a file, whichever it has."""
    sources = sources or Sources(skim=True)
    found = _content(sources.open(name_or_path), Definitions())
    if found is None or sources.problems:
        raise InputError(*sources.problems)
    return found


def beside_team(name: Name, team: Name | Scenario | Collection | None) -> Name:
    """The file of a stage so called in an import that the team includes, or else `name`."""
    if team is None or isinstance(team, Scenario) or os.path.lexists(name):
        return name
    if isinstance(team, Collection):
        paths = [Path(team.game)]
    else:
        source = Sources(skim=True).open(team)
        paths = [file.path for file in source.scope] if source else []
    folders = [Path(os.path.normpath(path.parent)) for path in paths]
    try:
        return locate(name, near=folders)
    except StageNameError:
        raise
    except InputError:
        return name  # Opening both files says all that is wrong.


def load_library(name_or_path: Name) -> Library:
    """Load and check everything in any scenario file, with or without a [battle]."""
    sources, definitions = Sources(), Definitions()
    source = sources.open(name_or_path)
    found = source and _read(source, definitions)
    if source is None or sources.problems:
        raise InputError(*sources.problems)

    def every(kind: str) -> tuple[Any, ...]:
        return tuple(definitions.get(entry) for entry in source.visible(kind))

    return Library(
        file=source.place.file,
        pages=every("page"),
        passives=every("passive"),
        key_pages=every("key_page"),
        characters=every("character"),
        abnormality_pages=every("abnormality_page"),
        floors=every("floor"),
        scripts=tuple(definitions.scripts(source)),
        statuses=tuple(definitions.statuses(source)),
        scenario=found.cut_to_size() if isinstance(found, Scenario) else None,
        collection=found if isinstance(found, Collection) else None,
    )


def load_pool(name_or_path: Name) -> tuple[Page, ...]:
    """Every page that a file defines or includes, or that a collection owns."""
    library = load_library(name_or_path)
    owned = library.collection
    return tuple(dict.fromkeys([*owned.basic_pages, *owned.pages] if owned else library.pages))


def _content(source: Source | None, definitions: Definitions) -> Scenario | Collection | None:
    if source is None:
        return None
    if not source.document and not source.entries and not source.place.problems:
        source.place.report("is empty")
    elif source.document.keys().isdisjoint(("battle", "collection")):
        cause = "has no [battle]: it is a library, for other files to include"
        stages = source.path.with_name(STAGES_FOLDER)
        if source.path.name == LIBRARY_FILE and stages.is_dir():
            cause += f"; this import's fights are the files in {stages}"
        source.place.report(cause)
    return _read(source, definitions)


def _read(source: Source, definitions: Definitions) -> Scenario | Collection | None:
    for file in source.scope:
        for entry in () if file.skimmed else file.entries:
            definitions.get(entry)
    if "collection" in source.document:
        if "battle" in source.document:
            source.place.report("has both a [battle] and a [collection]; give each its own file")
        return read_collection(source, definitions)
    if "battle" in source.document:
        return read_battle(source, definitions)
    if source.document.get("position"):
        source.place.at("position").report("needs a [battle] in the same file")
    return None
