"""An import from start to finish."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Final

import attrs

from ruina_sim.content.game import entries, layout, texts
from ruina_sim.content.game.assets import MissingExtraError, scan_assets
from ruina_sim.content.game.converting import convert
from ruina_sim.content.game.coverage import Coverage, Judge, Verdict
from ruina_sim.content.game.drops import progress_of
from ruina_sim.content.game.meanings import load_meanings
from ruina_sim.content.game.rewording import Rewording
from ruina_sim.content.game.saving import save_import
from ruina_sim.content.game.scanning import MANIFEST, Scan, scan
from ruina_sim.content.game.starter import starter as starter_text
from ruina_sim.content.game.steam import assets_in, export_in, refuse_games_folder
from ruina_sim.content.locating import STAGES_FOLDER
from ruina_sim.content.progress import PROGRESS_FILE
from ruina_sim.content.sources import MAX_ENTRIES
from ruina_sim.content.vintage import record_of
from ruina_sim.effects.data_statuses import knowing
from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.files import InputError, Problem, write_text
from ruina_sim.files.decoding import MAX_FILE_BYTES

REPORT_FILE: Final = "coverage.txt"

_STEPS: Final = 4


@attrs.frozen
class ImportedStage:
    """A stage's file, relative to the import's folder. The base game's `package` is empty.

    Its `fidelity` is "modelled", "guessed" or "incomplete". The first two are `playable`.
    """

    id: int
    package: str
    name: str
    file: str
    playable: bool
    fidelity: str = attrs.field(
        default=attrs.Factory(
            lambda self: "modelled" if self.playable else "incomplete", takes_self=True
        )
    )


@attrs.frozen
class ImportResult:
    """What an import wrote. The counts are of distinct ids, and leave out those of `base`."""

    out: Path
    pages: int
    key_pages: int
    passives: int
    enemies: int
    stages: int
    stage_files: tuple[ImportedStage, ...] = attrs.field(repr=False)
    coverage: Coverage = attrs.field(repr=False)
    warnings: tuple[Problem, ...] = attrs.field(repr=False)
    # Those with guests to fight, if only with `allow_unmodelled`.
    runnable_stages: tuple[ImportedStage, ...] = attrs.field(default=(), repr=False)

    @property
    def report(self) -> Path:
        """The file that holds the whole of `coverage`."""
        return self.out / REPORT_FILE

    @property
    def modelled_pages(self) -> tuple[int, ...]:
        """The ids, as the XML has them, of the pages that are fully understood."""
        return _modelled_ids(self.coverage.pages)

    @property
    def modelled_passives(self) -> tuple[int, ...]:
        """The ids, as the XML has them, of the passives that are fully understood."""
        return _modelled_ids(self.coverage.passives)

    @property
    def modelled_abnormality_pages(self) -> tuple[str, ...]:
        """The XML's <Name> of each floor's page that is fully understood, as its ids repeat."""
        pages = self.coverage.abnormality_pages
        return tuple(each.id.rpartition(":")[2] for each in pages if each.modelled)

    @property
    def playable_stages(self) -> tuple[ImportedStage, ...]:
        """The stages that play without leaving anything out."""
        return tuple(stage for stage in self.stage_files if stage.playable)

    def to_json(self) -> dict[str, Any]:
        """The result as plain JSON values."""
        return {
            "out": str(self.out),
            "pages": self.pages,
            "key_pages": self.key_pages,
            "passives": self.passives,
            "enemies": self.enemies,
            "stages": self.stages,
            "modelled_pages": list(self.modelled_pages),
            "modelled_passives": list(self.modelled_passives),
            "modelled_abnormality_pages": list(self.modelled_abnormality_pages),
            "playable_stages": [attrs.asdict(stage) for stage in self.playable_stages],
            "stage_files": [attrs.asdict(stage) for stage in self.stage_files],
            "missing_phrases": [attrs.asdict(each) for each in self.coverage.missing_phrases],
            "warnings": [str(warning) for warning in self.warnings],
        }


def _modelled_ids(verdicts: tuple[Verdict, ...]) -> tuple[int, ...]:
    return tuple(int(each.id.rpartition(":")[2]) for each in verdicts if each.modelled)


def import_game(
    folder: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    base: str | os.PathLike[str] | None = None,
    force: bool = False,
    vocabulary: Vocabulary | None = None,
    meanings: Iterable[str | os.PathLike[str]] = (),
    starter: str | os.PathLike[str] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> ImportResult:
    """Write the game's XML in `folder`, or a mod's, to `out` as scenario files.

    `base` is the base game's XML, which most mods refer to. A broken file or entry is a warning,
    and the rest imports. Raises InputError, having written nothing, if a folder holds none of the
    game's files, or if a file in `out` has been edited and `force` is not set.

    `meanings` are files that say what unmodelled text means. `starter` is a new one to write, with
    all that is still missing. `progress` is called with the steps done and their number.

    Either folder may be the installed game's, as `find_game` gives it. That is experimental.
    """
    folder, out = Path(folder), Path(out)
    for output in filter(None, (out, starter)):
        refuse_games_folder(output)
    tell = progress or (lambda done, total: None)
    tell(0, _STEPS)
    if starter and os.path.lexists(starter):
        cause = "it exists already, and may hold your meanings; give the starter a new name"
        raise InputError(Problem(cause, file=os.fspath(starter)))
    said = load_meanings([meanings] if isinstance(meanings, str | os.PathLike) else meanings)
    vocabulary = knowing(vocabulary or Vocabulary(), said.statuses)
    real = os.path.realpath
    base = None if base is None or real(base) == real(folder) else Path(base)
    warnings: list[Problem] = []
    own = _scan(folder, warnings, is_mod=base is not None, skip=base)
    beneath = Scan([], damaged=False)
    if base is not None:
        # What is odd inside the base game's entries is no concern of a mod's author.
        base_warnings: list[Problem] = []
        beneath = _scan(base, base_warnings, is_mod=False, skip=folder)
        warnings += base_warnings
    tell(1, _STEPS)
    packages = {file.package for file in own.files}
    base_files = [file for file in beneath.files if file.package not in packages]

    found, wording = entries.Entries(own.damaged or beneath.damaged), texts.Texts()
    found.add(base_files + own.files)
    wording.add(base_files + own.files)
    _check_amounts(found, own, folder, warnings)
    rewording = Rewording(said, packages)
    game = convert(found, wording, vocabulary, rewording)
    warnings += rewording.warnings(vocabulary)
    tell(2, _STEPS)
    judge = Judge(game)
    coverage = judge.coverage(packages)
    tell(3, _STEPS)

    files = layout.libraries(judge, packages, on_base=bool(base_files))
    if base_files:
        below = layout.libraries(
            judge, {file.package for file in base_files}, on_base=False, has_statuses=False
        )
        files |= {f"{layout.BASE_FOLDER}/{name}": text for name, text in below.items()}
    paths = layout.stage_paths(game, packages)
    files |= layout.enemies(game, packages)
    files |= {path: layout.stage_file(judge, key) for key, path in paths.items()}
    files[PROGRESS_FILE] = progress_of(found, game, base_files + own.files).text()
    for name, text in files.items():
        if len(text.encode()) > MAX_FILE_BYTES:
            cause = f"is too much for one import: {name} would pass {MAX_FILE_BYTES // 2**20} MB"
            raise InputError(Problem(cause, file=str(folder)))
    removed = save_import(out, {**files, REPORT_FILE: coverage.report()}, force)
    if (lost := sum(name.startswith(STAGES_FOLDER) for name in removed) - len(paths)) > 0:
        cause = f"this replaced an import with {lost} more stages; give each import its own folder"
        warnings.append(Problem(cause, file=str(out)))
    if starter:
        write_text(starter, starter_text(judge, packages))
    tell(_STEPS, _STEPS)

    def count(tag: str) -> int:
        return sum(key.package in packages for key in found.keyed[tag])

    stages = tuple(
        ImportedStage(key.id, key.package, verdict.name, path, verdict.modelled, verdict.fidelity)
        for (key, path), verdict in zip(paths.items(), coverage.stages, strict=True)
    )
    return ImportResult(
        out,
        pages=count("Card"),
        key_pages=count("Book"),
        passives=count("Passive"),
        enemies=count("Enemy"),
        stages=count("Stage"),
        stage_files=stages,
        runnable_stages=tuple(s for s in stages if game.stages[entries.Key(s.package, s.id)].acts),
        coverage=coverage,
        warnings=tuple(sorted(dict.fromkeys(warnings), key=lambda warning: warning.file)),
    )


def _check_amounts(
    found: entries.Entries, scanned: Scan, folder: Path, warnings: list[Problem]
) -> None:
    """Refuse an import that would be empty, or whose files would be past the limit."""
    packages = {file.package for file in scanned.files}
    has_manifest = any(file.root.tag == MANIFEST for file in scanned.files)
    for tag, word in entries.WORDS.items():
        own = sum(key.package in packages for key in found.keyed[tag])
        if (count := max(own, len(found.keyed[tag]) - own)) > MAX_ENTRIES:
            cause = f"there are {count} {word} entries; the limit for one import is {MAX_ENTRIES}"
            raise InputError(Problem(cause, file=str(folder)))
    owners = {key.package for tag, table in found.keyed.items() if tag != "Deck" for key in table}
    owners |= {owner for tag in ("EmotionCard", "EmotionEgo") for owner, _ in found.listed[tag]}
    if not owners & packages:
        cause = (
            "holds no pages, key pages, passives, enemies or stages; give the folder that has "
            "StaticInfo beside Localize, or the one with a mod's Data"
        )
        if not has_manifest:
            raise InputError(*warnings, Problem(cause, file=str(folder)))
        # A mod may well be code or artwork alone.
        warnings.append(Problem(cause.partition(";")[0], file=str(folder)))


def _scan(folder: Path, warnings: list[Problem], *, is_mod: bool, skip: Path | None) -> Scan:
    roots, found = {*entries.ROOTS, *texts.ROOTS}, None
    assets, export = assets_in(folder), export_in(folder)
    if assets:
        try:
            found = scan_assets(assets, roots, warnings)
        except MissingExtraError:
            if export is None:
                raise
            warnings.append(Problem("is read, as UnityPy is not installed", file=str(export)))
    if found is None:
        if not os.path.isdir(folder):  # noqa: PTH112
            raise InputError(Problem("no such folder", file=str(folder)))
        found = scan(export or folder, roots, warnings, is_mod=is_mod, skip=skip)
    if not found.files:
        cause = "holds none of the game's XML files that can be read"
        if record_of(folder):
            cause = (
                "is what an import wrote, and has no XML; give the game's own folder, which a "
                "plain `ruina import` prints, or an export"
            )
        raise InputError(*warnings, Problem(cause, file=str(assets or folder)))
    return found
