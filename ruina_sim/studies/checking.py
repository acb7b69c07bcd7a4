"""Everything that is wrong with a file, found without playing it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import Unpack

import attrs

from ruina_sim.content import Library, deck_warnings, load, load_library
from ruina_sim.content.attribution import LAST_CHAPTER
from ruina_sim.content.loading import beside_team, load_collection
from ruina_sim.content.player.legality import collection_problems
from ruina_sim.content.references import in_play
from ruina_sim.effects.meaning import Definition, understand
from ruina_sim.engine.reception import Reception
from ruina_sim.files import InputError, Problem, fold, quote
from ruina_sim.model import Character, Collection, Scenario
from ruina_sim.scripts.as_data import AsData
from ruina_sim.scripts.reading import misfits
from ruina_sim.studies.explaining import Explainer, rehearse
from ruina_sim.studies.job import Terms


@attrs.frozen
class Findings:
    """`errors` stop a battle, `unmodelled` text may be played without, and `warnings` stop none."""

    file: str
    playable: bool
    errors: tuple[Problem, ...] = ()
    unmodelled: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    counts: dict[str, int] = attrs.field(factory=dict)
    guesses: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()


def check(
    file: str | os.PathLike[str],
    team: str | os.PathLike[str] | None = None,
    *,
    chapter: int = LAST_CHAPTER,
    floor: str | Sequence[str] | None = None,
    collection: str | os.PathLike[str] | Collection | None = None,
    **terms: Unpack[Terms],
) -> Findings:
    """Check all of a file's own definitions, and whatever its battle reaches in its includes.

    With a `collection`, whatever keeps the team from being built out of it is an error.
    """
    try:
        library = load_library(beside_team(file, team))
        side = load_library(team) if team else library
        is_fielded = team or floor or side.collection
        scenario = load(file, team, floor=floor) if is_fielded else library.scenario
        if collection is not None and not isinstance(collection, Collection):
            collection = load_collection(collection)
    except InputError as error:
        return Findings(os.fspath(file), playable=False, errors=error.problems)
    whole = scenario or library
    explainer = Explainer.of(terms.get("vocabulary"), whole.scripts, whole.statuses)
    reception, errors = _rehearsed(scenario, terms | {"allow_unmodelled": True})
    _, reached = _rehearsed(scenario, terms | {"allow_unmodelled": False})
    errors = tuple(dict.fromkeys((*errors, *_script_errors(library, explainer))))
    unmodelled = [*_gaps(library, explainer), *(p for p in reached if p not in errors)]
    notes = [Problem(note, file=library.file) for note in scenario.notes] if scenario else []
    if collection:
        refusals: tuple[Problem, ...] = ()
        errors += _unbuildable(collection, scenario, side)
    elif side.collection:
        refusals = _unbuildable(side.collection, scenario, side)
    else:
        refusals = deck_warnings(scenario or library, side.key_pages, chapter=chapter)
    return Findings(
        file=library.file,
        playable=bool(scenario and scenario.librarians and scenario.all_acts and not errors),
        errors=errors,
        unmodelled=tuple(dict.fromkeys(unmodelled)),
        warnings=(
            *refusals,
            *_script_warnings(library, explainer),
            *notes,
        ),
        guesses=reception.guesses if reception else (),
        puzzles=reception.puzzles if reception else (),
        absent=reception.absent if reception else (),
        counts={
            kind: sum(each.origin.file == library.file for each in getattr(library, kind))
            for kind in (
                "pages",
                "passives",
                "key_pages",
                "characters",
                "abnormality_pages",
                "scripts",
                "statuses",
            )
        },
    )


def _unbuildable(
    collection: Collection, scenario: Scenario | None, side: Library
) -> tuple[Problem, ...]:
    if scenario is None or not scenario.librarians:
        return (Problem("has no librarians to check against a collection", file=side.file),)
    if side.collection is None:
        origin = (side.scenario or scenario).origin
        return collection_problems(collection, attrs.evolve(scenario, origin=origin))
    floors = [side.collection.floor(floor.name) for floor in scenario.floors]
    return collection_problems(attrs.evolve(collection, origin=side.collection.origin), floors)


def subjects(library: Library) -> list[Definition | Character]:
    """A file's own definitions, with those of its includes that its characters and battle hold."""
    characters = [*library.key_pages, *library.characters]
    texts: list[Definition] = [*library.pages, *library.passives, *library.abnormality_pages]
    own = [each for each in characters if each.origin.file == library.file]
    held = [each for each in texts if each.origin.file == library.file]
    if library.scenario:
        own += library.scenario.characters
        held += in_play(library.scenario)
    for floor in library.collection.floors if library.collection else ():
        own += floor.in_battle().librarians
    for character in own:
        held += [*character.held_pages, *character.passives]
    return [*dict.fromkeys(own), *dict.fromkeys(held)]


def _gaps(library: Library, explainer: Explainer) -> Iterator[Problem]:
    for status in library.statuses:
        if status.origin.file == library.file:
            meaning = explainer.read_status(status)
            yield from (gap.problem(meaning.definition) for gap in meaning.gaps)
    for subject in subjects(library):
        if not isinstance(subject, Character) and not any(explainer.unknown(subject)):
            meaning = explainer.read(subject).meaning
            gaps = (*meaning.gaps, *meaning.find_pages(library.pages)[1])
            yield from (gap.problem(subject) for gap in gaps)


def _script_errors(library: Library, explainer: Explainer) -> Iterator[Problem]:
    """Those of definitions that no battle reaches, too."""
    for subject in subjects(library):
        yield from explainer.unknown(subject)
        if not isinstance(subject, Character) and (script := explainer.script(subject.script)):
            for misfit in misfits(script, subject):
                cause = f"the script {quote(script.name)} {misfit}"
                yield Problem(cause, subject.origin.place, subject.origin.file)


def _script_warnings(library: Library, explainer: Explainer) -> Iterator[Problem]:
    """What is left unplayed: a whole [[script]], its passive's text, or the end of a row."""
    if library.scenario:
        named = [each.script for each in subjects(library)]
        named += [name for act in library.scenario.all_acts for name in act.script]
        for own in (each for each in library.scripts if each.origin.file == library.file):
            if fold(own.name) not in map(fold, filter(None, named)):
                line = f"script = {quote(own.name)}"
                yield own.origin.problem(f"nothing plays it; give a character or an act {line}")
    for subject in subjects(library):
        script, origin = explainer.script(subject.script), subject.origin
        if not isinstance(script, AsData):
            continue
        name = f"the script {quote(script.name)}"
        if not isinstance(subject, Character):
            if not script.keeps_text and understand(subject, explainer.vocabulary).abilities:
                cause = f"{name} replaces this card text, unless it says keeps_text = true"
                yield Problem(cause, origin.place, origin.file)
        elif not subject.passives and any(
            len(row.pages) > (row.speed_dice or stance.speed_dice or subject.speed_dice)
            for stance in script.stances
            for row in stance.opening + stance.pattern
        ):
            cause = f"{name} deals more pages than it has speed dice, and the last are not played"
            yield Problem(cause, origin.place, origin.file)


def _rehearsed(
    scenario: Scenario | None, terms: Terms
) -> tuple[Reception | None, tuple[Problem, ...]]:
    try:
        return (None if scenario is None else rehearse(scenario, **terms)), ()
    except InputError as error:
        return None, error.problems
