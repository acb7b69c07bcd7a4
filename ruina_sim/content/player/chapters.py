"""What a player can own by a chapter, or after a stage."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Final

from ruina_sim.content.attribution import Shelf, passive_points
from ruina_sim.content.decks import librarians_awake
from ruina_sim.content.locating import DEFAULT_IMPORT, STAGES_FOLDER
from ruina_sim.content.owning import BASIC_PAGES, FLOORS
from ruina_sim.content.player.imported import Imported, known_progress
from ruina_sim.content.progress import Progress, Step
from ruina_sim.content.stage_index import only_stage, stages_in
from ruina_sim.files import InputError, Place, Problem, fold, quote
from ruina_sim.model import Build, Character, Collection, Floor, OwnedFloor
from ruina_sim.model.checks import MAX_FLOOR_LEVEL
from ruina_sim.model.collection import LAST_CHAPTER

_MOST_PAGES: Final = 150
# Guesses, since the game's code opens floors and the player's pace raises them.
_OPENS_IN: Final = dict(zip(FLOORS, (1, 1, 2, 3, 4, 5, 5, 6, 6, 1), strict=True))
_LEVEL_BY_CHAPTER: Final = (2, 2, 3, 4, 5, 5, 6)


def chapter_collection(
    game: str | os.PathLike[str] = DEFAULT_IMPORT,
    chapter: int | None = None,
    *,
    after: str | int | Iterable[str | int] = (),
    floors: Mapping[str, int | None] | None = None,
) -> Collection:
    """All that a player can own once every reception of a `chapter` is won, or `after` stages.

    `game` is an import. `floors` gives each open floor's level; whatever it leaves unsaid is
    guessed, with a note. The librarians wear their basic key pages, with empty decks.
    """
    imported = Imported.at(game)
    progress = known_progress(imported.folder)
    names = [str(each) for each in ([after] if isinstance(after, str | int) else after)]
    if (chapter is None) == (not names):
        raise InputError(Problem("give either a chapter, or the stages that have been cleared"))
    notes = [
        "the collection has all that can be farmed so far, which is more than most players own"
    ]
    if chapter is None:
        chapter, cleared = _after(progress, [_step(imported.folder, n, progress) for n in names])
    else:
        place = Place()
        place.attempt(passive_points, chapter)
        place.raise_problems()
        cleared = _up_to(progress, chapter)

    most = dict(progress.most_pages)
    rewards = Counter(id for step in cleared for id in step.reward_pages)
    copies = dict(rewards) | {id: most.get(id, _MOST_PAGES) for s in cleared for id in s.pages}
    pages = {
        page: min(count, most.get(id, count))
        for id, count in copies.items()
        if id not in BASIC_PAGES and (page := imported.shelves.find("page", id))
    }
    if progress.key_page_chapters:
        notes.append("the import had no DropBook files, so a few key pages may come too early")
    open_floors = _floors(imported, chapter, floors or {}, notes)
    return imported.finish(
        Collection(
            chapter,
            pages,
            _key_pages(imported, progress, cleared, chapter),
            open_floors,
            cleared_stages=[step.id for step in cleared],
            notes=notes,
        )
    )


def default_name(floor: str, place: int) -> str:
    """What to call a floor's librarian, counted from 0, whose own name is not known."""
    if place:
        return f"{floor} {place + 1}"
    return "Roland" if floor == "Keter" else floor


def _up_to(progress: Progress, chapter: int) -> list[Step]:
    return [step for step in progress.stages if step.chapter and 0 < step.chapter <= chapter]


def _after(progress: Progress, last: list[Step]) -> tuple[int, list[Step]]:
    chain = progress.chain(step.id for step in last)
    chapters = [step.chapter for step in chain if step.chapter and step.chapter > 0]
    if not chapters:
        cause = f"{quote(last[0].name)} belongs to no chapter; give a reception, or a chapter"
        raise InputError(Problem(cause))
    # The game's code opens some stages, so that their chain stops short of the story's start.
    earlier = _up_to(progress, min(chapters) - 1)
    return min(max(chapters), LAST_CHAPTER), list(dict.fromkeys([*chain, *earlier]))


def _step(folder: Path, name: str, progress: Progress) -> Step:
    steps = {fold(step.id): step for step in progress.stages}
    if fold(name) in steps:
        return steps[fold(name)]
    files = stages_in(folder / STAGES_FOLDER)
    path = only_stage(Path(name).name.removesuffix(".toml"), files) or only_stage(name, files)
    found = [steps.get(fold(file.id or "")) for file in files if file.path == path]
    if found and found[0]:
        return found[0]
    place = Place(str(folder))
    place.unknown("stage", name, [n for file in files for n in file.names])
    raise InputError(*place.problems)


def _key_pages(
    imported: Imported, progress: Progress, cleared: list[Step], chapter: int
) -> dict[Character, int]:
    farmed = [id for step in cleared for id in step.key_pages]
    farmed += [id for id, first in progress.key_page_chapters if first <= chapter]
    rewards = Counter(id for step in cleared for id in step.reward_key_pages)
    stock = {}
    for id in dict.fromkeys([*farmed, *rewards]):
        if (page := imported.key_page(id)) and (most := Shelf(()).copies(page)):
            stock[page] = most if id in farmed else min(most, rewards[id])
    return stock


def _floors(
    imported: Imported, chapter: int, given: Mapping[str, int | None], notes: list[str]
) -> list[OwnedFloor]:
    place, usual = Place(), _LEVEL_BY_CHAPTER[chapter - 1]
    levels: dict[str, int] = {}
    for written, level in given.items():
        name = place.choose(written, {name: name for name in FLOORS}, "floor")
        if level is not None and not 1 <= level <= MAX_FLOOR_LEVEL:
            place.at(written).report(f"the level must be from 1 to {MAX_FLOOR_LEVEL}, not {level}")
        elif name:
            levels[name] = level or usual
    place.raise_problems()
    if not given:
        order = sorted(FLOORS, key=lambda name: name != "Keter")
        levels = {name: usual for name in order if _OPENS_IN[name] <= chapter}
        notes.append(
            "the open floors and their levels are a guess; name yours with --floor NAME=LEVEL, "
            "or edit the file"
        )
    elif guessed := [name for name, level in given.items() if level is None]:
        notes.append(f"level {usual} is a guess for {', '.join(guessed)}")
    floors = []
    for name, level in levels.items():
        bare = imported.shelves.floor(name, level, ())
        awake = range(librarians_awake(Floor((), name=name, level=level)))
        builds = [
            Build(default_name(name, number), key_page)
            for number in awake
            if (key_page := bare.basic_key_page(number))
        ]
        if builds:
            floors.append(imported.shelves.floor(name, level, builds))
        else:
            notes.append(f"{name} is left out, as the import lacks its basic key pages")
    return floors
