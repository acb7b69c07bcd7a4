"""`ruina collection`: what a player owns, from their save or from how far they have come."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ruina_sim.cli import options as shared
from ruina_sim.cli.output import print_json, print_lines, tell

if TYPE_CHECKING:
    from ruina_sim.model import Collection

_EXPERIMENTAL = (
    "the save reader is experimental: it has read no real save. "
    "If it goes wrong, report what `ruina collection --shape` prints"
)


def collection_command(
    save: Annotated[
        Path | None, Argument(metavar="[SAVE]", help="The game's save. By default it is found.")
    ] = None,
    game: Annotated[
        Path, Option("--from", metavar="GAME", help="The folder that `ruina import` wrote.")
    ] = Path("game"),
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Where to write it. By default it is printed.")
    ] = None,
    chapter: shared.Chapter = None,
    after: shared.After = None,
    floors: Annotated[
        list[str] | None,
        Option("--floor", metavar="NAME=LEVEL", help="With no save, an open floor. Repeat it."),
    ] = None,
    shape: Annotated[
        bool, Option("--shape", help="Print the save's keys and no values, for a bug report.")
    ] = False,
    force: Annotated[bool, Option("--force", help="Overwrite an edited file.")] = False,
    as_json: shared.Json = False,
) -> None:
    """List what you own, as a file for --team.

    It reads the game's save, which is experimental. With no save, give --chapter or --after.
    """
    from ruina_sim.content import player
    from ruina_sim.content.game import find_save
    from ruina_sim.files import InputError, Problem

    has_no_save = bool(chapter or after)
    if has_no_save and (save or shape):
        raise InputError(
            Problem("--chapter and --after stand in for a save; give one or the other")
        )
    if floors and not has_no_save:
        raise InputError(Problem("--floor goes with --chapter or --after; a save has its floors"))
    if shape:
        if out:
            raise InputError(Problem("--shape prints its lines, and takes no --out"))
        lines = player.save_shape(save)
        (print_json if as_json else print_lines)(lines)
        return
    if has_no_save:
        levels = _levels(floors or [])
        collection = player.chapter_collection(game, chapter, after=after or (), floors=levels)
    else:
        found = save or find_save()
        tell("note", _EXPERIMENTAL)
        collection = player.read_save(found, game)
        if save is None:
            tell("read", collection.origin.file)
    for note in collection.notes:
        tell("warning", note)
    if out:
        player.save_collection(collection, out, force=force)
        tell("wrote", out)
    if as_json:
        print_json(collection.to_dict())
    elif out:
        print_lines(_summary(collection, out))
    else:
        print(player.dump_collection(collection), end="")


def _levels(floors: list[str]) -> dict[str, int | None]:
    from ruina_sim.files import InputError, Problem, comma_separated, quote

    levels: dict[str, int | None] = {}
    for written in comma_separated(floors):
        name, _, level = (part.strip() for part in written.partition("="))
        if level and not (level.isdecimal() and len(level) < 10):
            raise InputError(Problem(f"--floor takes NAME=LEVEL, as Keter=3, not {quote(written)}"))
        levels[name] = int(level) if level else None
    return levels


def _summary(collection: "Collection", out: Path) -> Iterator[str]:
    from ruina_sim.files import shell_command

    yield (
        f"Chapter {collection.chapter}: cleared stages {len(collection.cleared_stages)}, "
        f"kinds of page {len(collection.pages)}, key pages {sum(collection.key_pages.values())}"
    )
    for floor in collection.floors:
        names = ", ".join(build.name for build in floor.librarians)
        yield f"  {floor.name:<9} level {floor.level}  {names}"
    if collection.floors:
        team = ["--team", str(out), "--floor", collection.floors[0].name]
        yield from ("", "Next")
        yield "  " + shell_command("ruina", "list", str(out), "stage")
        yield "  " + shell_command("ruina", "simulate", "STAGE", *team)
        yield "  " + shell_command("ruina", "build", "STAGE", "--collection", str(out))
        if not any(build.deck for floor in collection.floors for build in floor.librarians):
            yield "Every deck is empty, so `simulate` plays basic pages. `build` makes real decks."
