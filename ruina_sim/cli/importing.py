"""`ruina import`: the game's XML, or a mod's, becomes scenario files."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ruina_sim.cli.options import Json, Plugins, vocabulary_of
from ruina_sim.cli.output import aside, print_json, print_lines, tell

if TYPE_CHECKING:
    from ruina_sim.content.game import ImportResult, InstalledGame

_PHRASES_SHOWN = 5
_TUTORIAL = ("", 1)


def import_command(
    folder: Annotated[
        Path | None,
        typer.Argument(help="The game's folder, an export or a mod. By default, Steam's game."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Where to write. For the installed game, game."),
    ] = None,
    base: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="For a mod, the game's own folder or an export."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite edited files.")] = False,
    meanings: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="What a mod's text means, in known words. Repeatable."),
    ] = None,
    starter: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write what is missing, to fill in for --meanings."),
    ] = None,
    plugins: Plugins = None,
    as_json: Json = False,
) -> None:
    """Turn the game's XML, or a mod's, into scenario files.

    With no folder, it finds the game in Steam and reads its assets, which is experimental.
    """
    from ruina_sim.content.game import find_game, import_game
    from ruina_sim.content.game.steam import assets_in, export_in
    from ruina_sim.content.locating import DEFAULT_IMPORT
    from ruina_sim.files import InputError, Problem

    installed = None
    if folder is None:
        if base:
            raise InputError(Problem("--base goes with a mod's folder; name that too"))
        installed = find_game()
        folder = installed.folder
        tell("found", folder)
    if out is None and not base and (assets_in(folder) or export_in(folder)):
        out = Path(DEFAULT_IMPORT)
    if out is None:
        raise InputError(Problem("--out is missing: say which folder to write, as in --out game"))
    with aside():
        result = import_game(
            folder,
            out,
            base=base,
            force=force,
            vocabulary=vocabulary_of(plugins),
            meanings=meanings or (),
            starter=starter,
        )
    # A mod with no package shares the game's ids, so it has no stage with the tutorial's.
    is_game = not base and any((s.package, s.id) == _TUTORIAL for s in result.stage_files)
    _warn(result, is_game)
    if as_json:
        print_json(result.to_json() | (installed.to_dict() if installed else {}))
    else:
        print_lines(_summary(result, starter, installed, is_game))


def _warn(result: "ImportResult", is_game: bool) -> None:
    """A player can do nothing about slips in the game's own entries, so those are only counted."""
    slips = 0
    for warning in result.warnings:
        if is_game and warning.place.startswith("line") and not warning.cause.endswith("skipped"):
            slips += 1
        else:
            tell("warning", warning)
    if slips:
        tell(
            "note", f"slips in the game's own files, which need no fix: {slips}; --json lists them"
        )


def _summary(
    result: "ImportResult", starter: Path | None, installed: "InstalledGame | None", is_game: bool
) -> Iterator[str]:
    from ruina_sim.files import shell_command

    yield f"Imported into {result.out}"
    yield (
        f"  pages {result.pages}, key pages {result.key_pages}, passives {result.passives}, "
        f"enemies {result.enemies}, stages {result.stages}, warnings {len(result.warnings)}"
    )
    if totals := result.coverage.totals():
        yield from ("", "Fully modelled")
        yield from (f"{done:6} of {total:<5} {label}" for label, done, total in totals)
    if guessed := sum(stage.fidelity == "guessed" for stage in result.stage_files):
        yield f"{guessed:6} of those stages rest on guesses, which their results name"
    phrases = result.coverage.missing_phrases[:_PHRASES_SHOWN]
    if phrases and is_game and not starter:
        yield f"  All that is unmodelled, and why: {result.report}"
    elif phrases:
        yield from ("", "Text that is not understood, the most useful first")
        yield from (f"  {line}" for each in phrases for line in each.lines())
        yield ""
        yield f"  All that is unmodelled, and why: {result.report}"
        if starter:
            yield f"  Say what it means in {starter}, and import again with that as --meanings"
        else:
            yield "  To say what it means, import with --starter FILE and fill that in"
    if installed:
        yield from _mods(installed)
    yield from ("", "Next")
    out = str(result.out)
    if installed or is_game:
        yield "  " + shell_command("ruina", "collection", "--from", out, "--out", "collection.toml")
    if installed:
        return
    stages = result.playable_stages or result.runnable_stages
    stage = next((each for each in stages if (each.package, each.id) != _TUTORIAL), None) or next(
        iter(stages), None
    )
    yield "  " + shell_command("ruina", "list", out, *(["stage"] if stage else []))
    if stage:
        file, flags = str(result.out / stage.file), [] if stage.playable else ["--allow-unmodelled"]
        yield "  " + shell_command("ruina", "new", "team.toml", "--team", "--from", out)
        yield "  " + shell_command("ruina", "simulate", file, "--team", "team.toml", *flags)


def _mods(installed: "InstalledGame") -> Iterator[str]:
    from ruina_sim.files import shell_command

    yield from ("", "Installed mods, none of them imported" if installed.mods else "No mods found")
    for mod in installed.mods:
        yield f"  {mod.name} ({mod.source}): {mod.folder}"
    if installed.mods:
        words = ["ruina", "import", "FOLDER", "--base", str(installed.folder), "--out", "mod"]
        yield f"  To import one: {shell_command(*words)}"
