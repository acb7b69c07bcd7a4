"""Playing every stage of an import against each contender, on the same luck."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final, Unpack

import attrs

from ruina_sim.content import load
from ruina_sim.content.locating import STAGES_FOLDER
from ruina_sim.content.player.imported import import_folder, known_progress
from ruina_sim.content.player.spoilers import known_stages
from ruina_sim.content.stage_index import StageFile, stages_called, stages_in
from ruina_sim.files import InputError, Place, Problem
from ruina_sim.model import Collection, Scenario
from ruina_sim.model.collection import LAST_CHAPTER
from ruina_sim.studies.intervals import wilson
from ruina_sim.studies.job import whole
from ruina_sim.studies.measuring import Extent, deliver, measure, prepare_all
from ruina_sim.studies.options import Options, Study
from ruina_sim.studies.runner import Runner
from ruina_sim.studies.surveys.contenders import OwnFloor, Reference
from ruina_sim.studies.surveys.result import Attempt, Survey, SurveyedStage

SURVEY_BATTLES: Final = 100

_Contender = OwnFloor | Reference


def survey(
    game: str | os.PathLike[str],
    collection: Collection | None = None,
    *,
    stages: str | Iterable[str] = (),
    floors: str | Iterable[str] = (),
    chapters: Iterable[int] = (),
    spoilers: bool = False,
    battles: int = SURVEY_BATTLES,
    **options: Unpack[Options],
) -> Survey:
    """Play an import's playable stages, `battles` times with each team.

    The teams are the `collection`'s floors, or else a reference team for each chapter. `floors`,
    `chapters` and `stages` pick some. With a collection, the stages that the player has yet to
    reach are left out, unless they are named or `spoilers` is set. The options are `simulate`'s.
    Ctrl-C raises `Interrupted`, with the stages that were finished.
    """
    folder, extent = import_folder(game), Extent(whole("battles", battles, 1))
    progress, options["progress"] = options.get("progress"), None
    study = Study.of(Scenario(), options)
    contenders = _contenders(folder, collection, _listed(floors), list(chapters), study)
    files = _stage_files(folder, named := _listed(stages))
    shown = files
    if collection and not (spoilers or named):
        known = {step.id for step in known_stages(collection, known_progress(folder))}
        shown = [file for file in files if file.id in known]
    playable = [f for f in shown if f.fidelity != "incomplete" or study.job.allow_unmodelled]
    if not playable:
        cause = f"has no playable stage here; {folder / 'coverage.txt'} says what each one lacks"
        cause += ", and --allow-unmodelled plays them without it" if shown else ""
        raise InputError(Problem(cause, file=str(folder)))
    each_stage = len(contenders) * battles
    done: list[SurveyedStage] = []
    warnings: list[str] = []
    with study.runner() as runner:
        try:
            for number, file in enumerate(playable, 1):
                to_come = (len(playable) - number) * each_stage
                done.append(_played(file, contenders, study, runner, extent, to_come, warnings))
                if progress:
                    progress(number * each_stage, len(playable) * each_stage)
        except KeyboardInterrupt:
            if not done:
                raise
            runner.dismiss()
    result = Survey(
        source=os.fspath(game),
        teams=tuple(each.name for each in contenders),
        by_chapter=collection is None,
        stages=tuple(done),
        battles=battles,
        seed=study.seed,
        planner=study.job.planner_names[0],
        incomplete=len(shown) - len(playable),
        hidden=len(files) - len(shown),
        warnings=tuple(dict.fromkeys(warnings)),
        interrupted=len(done) < len(playable),
        seconds=runner.elapsed,
    )
    return deliver(result, result.interrupted)


def _listed(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else [str(name) for name in names]


def _contenders(
    folder: Path,
    collection: Collection | None,
    floors: list[str],
    chapters: list[int],
    study: Study,
) -> Sequence[_Contender]:
    if floors if collection is None else chapters:
        raise InputError(Problem("floors go with a collection, and chapters with none"))
    if collection is None:
        chosen = sorted({whole("chapter", each, 1, LAST_CHAPTER) for each in chapters})
        every = chosen or range(1, LAST_CHAPTER + 1)
        return [Reference(folder, chapter, study.job.vocabulary) for chapter in every]
    if not isinstance(collection, Collection):
        raise TypeError(f"expected a Collection, not {collection!r}")
    own = dict.fromkeys(map(collection.floor, floors)) or collection.floors
    return [OwnFloor(collection, floor) for floor in own]


def _stage_files(folder: Path, names: list[str]) -> list[StageFile]:
    files, place = stages_in(folder / STAGES_FOLDER), Place(str(folder))
    called = {name: stages_called(name, files) for name in names}
    for name in (name for name, found in called.items() if not found):
        place.unknown("stage", name, [each for file in files for each in file.names])
    place.raise_problems()
    return [file for file in files if not names or any(file in each for each in called.values())]


def _played(
    file: StageFile,
    contenders: Sequence[_Contender],
    study: Study,
    runner: Runner,
    extent: Extent,
    to_come: int,
    warnings: list[str],
) -> SurveyedStage:
    """A team that cannot play is a warning, so that one bad deck does not end the survey."""
    stage, jobs = load(file.path), []
    for each in contenders:
        if team := each.team_for(stage):
            job = attrs.evolve(study.job, scenario=stage.with_team(team), name=each.name)
            try:
                jobs += prepare_all([job])
            except InputError as error:
                warnings.append(f"{each.name} is left out where it meets this: {error.problems[0]}")
    runner.beyond = to_come
    measured = measure(runner, jobs, study.seed, extent) if jobs else []
    if any(each.interrupted for each in measured):
        raise KeyboardInterrupt
    attempts = {
        job.name: Attempt(t.battles, t.wins / t.battles, wilson(t.wins, t.battles))
        for (job, _), t in zip(jobs, (each.totals for each in measured), strict=True)
    }
    return SurveyedStage(
        file.id or file.path.stem,
        file.name,
        file.kind,
        file.chapter,
        file.fidelity,
        attempts,
        tuple(dict.fromkeys(guess for _, reception in jobs for guess in reception.guesses)),
        tuple(dict.fromkeys(puzzle for _, reception in jobs for puzzle in reception.puzzles)),
    )
