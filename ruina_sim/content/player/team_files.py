"""A player's floors as an ordinary team file, and such a file put on their floors."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Final

import attrs

from ruina_sim.content.attribution import Shelf
from ruina_sim.content.loading import load_team
from ruina_sim.content.locating import ENEMIES_FILE, LIBRARY_FILE, bundled_files
from ruina_sim.content.player.spoilers import import_of
from ruina_sim.content.player.wardrobe import Wardrobe
from ruina_sim.content.sources import Source, Sources
from ruina_sim.content.writing import dump, team_of
from ruina_sim.files import InputError, Place, Problem, keyword, quote
from ruina_sim.files.uploads import uploaded
from ruina_sim.model import Collection, Floor, OwnedFloor, Scenario

_IMPORT_FILES: Final = (LIBRARY_FILE, ENEMIES_FILE, "others.toml")


def team_file(wardrobe: Wardrobe, floors: Sequence[OwnedFloor]) -> str:
    """The text of a file for `--team` that needs no other."""
    own = wardrobe.collection
    shelf = Shelf(own.every_key_page, {page.id or "": n for page, n in own.key_pages.items()})
    builds = [build for floor in floors for build in floor.librarians]
    donors = [page for b in builds for each in b.attributed for page in shelf.givers(each)[:1]]
    key_pages = list(dict.fromkeys([*(build.key_page for build in builds), *donors]))
    comment = "A team. Send it into a fight with: ruina simulate STAGE --team FILE"
    return dump(team_of(wardrobe.team(floors)), comment, key_pages=key_pages)


@attrs.define
class _Confined(Sources):
    """Lets a file from anywhere include bundled files and one import, and nothing else."""

    game: Path | None = None

    def _follow(self, place: Place, name: str, chain: tuple[Source, ...]) -> Source | None:
        if len(chain) > 1:
            return super()._follow(place, name, chain)
        known = {keyword(stem): path for stem, path in bundled_files().items()}
        path, last = known.get(keyword(name)), PurePosixPath(name).name
        if path is None and self.game and (last in _IMPORT_FILES or not Path(last).suffix):
            path = self.game / (last if last in _IMPORT_FILES else LIBRARY_FILE)
        if path is None:
            place.report(
                f"{quote(name)} cannot be read from here: only bundled names and "
                "your imported game can; read your game first, or copy its entries into the file"
            )
            return None
        return super()._follow(place, str(path), chain)


def read_team(content: bytes, name: str, collection: Collection) -> Scenario:
    """The team in a file from anywhere, called `name` in errors. An import means the player's."""
    with uploaded(content, name) as path:
        found = load_team(
            path, _Confined(skim=True, called={path: name}, game=import_of(collection))
        )
        team = found.team() if isinstance(found, Collection) else found
    if not team.librarians:
        raise InputError(Problem("a team file must name its librarians", file=name))
    return team


def placed(
    wardrobe: Wardrobe, team: Scenario, floors: Sequence[OwnedFloor]
) -> tuple[list[OwnedFloor], list[str]]:
    """A team on the player's floors, with notes on what did not fit.

    Each of its floors goes on the one of its name, or else on the first of `floors` that is left.
    """
    wanted = attrs.evolve(team, max_floors=None).floors
    spare = [own for own in floors if not any(each.is_among([own.name]) for each in wanted)]
    left, made, notes = list(floors), [], []
    for floor in wanted:
        own = next((own for own in left if floor.is_among([own.name])), None)
        if own is None and not spare:
            notes.append(f"No floor is left for {_names(floor)}.")
            continue
        own = own or spare.pop(0)
        left.remove(own)
        size = len(own.librarians)
        builds = [wardrobe.build_of(each) for each in floor.librarians[:size]]
        others = [each for each in own.librarians if each.name not in {b.name for b in builds}]
        staying = others[len(others) - (size - len(builds)) :]
        made.append(attrs.evolve(own, librarians=[*builds, *staying]))
        if floor.librarians[size:]:
            notes.append(f"{own.name} has no room for {_names(floor, size)}.")
        if staying:
            notes.append(f"Still on {own.name}: {', '.join(each.name for each in staying)}.")
    return made, notes


def _names(floor: Floor, first: int = 0) -> str:
    return ", ".join(each.name for each in floor.librarians[first:])
