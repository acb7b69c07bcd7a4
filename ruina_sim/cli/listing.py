"""`ruina list`: what is bundled, or what a file or an import holds."""

import os
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ruina_sim.cli import options as shared
from ruina_sim.cli.options import SOURCE_HELP
from ruina_sim.cli.output import print_json, shortest, tell

if TYPE_CHECKING:
    from ruina_sim.content import Listing


def list_command(
    source: Annotated[str | None, Argument(metavar="[SOURCE]", help=SOURCE_HELP)] = None,
    words: Annotated[
        list[str] | None, Argument(metavar="[WORD]...", help="Only what has all these words.")
    ] = None,
    collection: Annotated[
        str | None, Option(metavar="FILE", help="Go by how far this collection has come.")
    ] = None,
    chapter: shared.Chapter = None,
    after: shared.After = None,
    spoilers: Annotated[bool, Option("--spoilers", "--all", help="Hide nothing.")] = False,
    as_json: shared.Json = False,
) -> None:
    """List what is bundled, or search a file or an import.

    Given a collection, or with a collection.toml beside the import, it hides what comes later.
    """
    import attrs

    from ruina_sim.content import bundled
    from ruina_sim.content.catalog import opens_with_kind

    if source is None and not (collection or chapter or after):
        listings, hidden = bundled(), 0
    else:
        wanted = " ".join(words or ())
        if source and opens_with_kind(f"{source} {wanted}") and not os.path.lexists(source):
            source, wanted = None, f"{source} {wanted}"
        listings, hidden = _known_listings(
            source, wanted, collection, chapter, after or [], spoilers
        )
    if as_json:
        print_json([attrs.asdict(listing) for listing in listings])
        return
    from ruina_sim.views.tables import Line, Table
    from ruina_sim.views.terminal import show

    columns = {
        "Name": [each.name for each in listings],
        "Id": [each.id or "" for each in listings],
        "Chapter": [str(each.chapter or "") for each in listings],
        "Kind": [f"{e.stage_kind or ''} {e.kind.replace('_', ' ')}".strip() for e in listings],
        "Fidelity": [each.fidelity or "" for each in listings],
        "File": [shortest(each.file) if each.kind == "stage" else "" for each in listings],
        "Summary": [each.summary for each in listings],
    }
    used = {heading: cells for heading, cells in columns.items() if any(cells)}
    rows = list(zip(*used.values(), strict=True))
    none = Line("All that matches is hidden." if hidden else "Nothing matches.")
    show(Table("", list(used), rows, texts=len(used)) if rows else none)


def _known_listings(
    source: str | None,
    words: str,
    file: str | None,
    chapter: int | None,
    after: list[str],
    shows_all: bool,
) -> "tuple[tuple[Listing, ...], int]":
    """What `ruina list` finds, less whatever the player has yet to meet, and how much that is."""
    from ruina_sim.content import player, search
    from ruina_sim.content.locating import DEFAULT_IMPORT
    from ruina_sim.content.player import spoilers
    from ruina_sim.files import InputError, Problem

    if file and (chapter or after):
        raise InputError(Problem("give either --collection, or --chapter or --after"))
    collection = player.load_collection(file) if file else None
    if source and spoilers.is_collection(source):
        own = player.load_collection(source)
        if game := spoilers.import_of(own):
            source, collection = str(game), collection or own
    source = source or str((collection and spoilers.import_of(collection)) or DEFAULT_IMPORT)
    listings = search(source, words)
    if shows_all:
        return listings, 0
    if chapter or after:
        collection = player.chapter_collection(source, chapter, after=after)
    try:
        collection = collection or spoilers.collection_beside(source)
    except InputError as error:
        tell("warning", f"nothing is hidden, as the collection is faulty: {error.problems[0]}")
    if collection is None:
        return listings, 0
    shown = player.without_spoilers(listings, collection)
    if hidden := len(listings) - len(shown):
        why = collection.origin.file or f"chapter {collection.chapter}"
        tell("note", f"hidden, as later than {why}: {hidden}; --spoilers shows all")
    return shown, hidden
