"""Which of a pool's pages a unit can really put in its deck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from ruina_sim.content.decks import DECK_SIZE
from ruina_sim.effects.meaning import understand
from ruina_sim.files import InputError, Problem
from ruina_sim.model import Character, Page
from ruina_sim.studies.job import Job


@attrs.frozen
class Pool:
    """The usable `pages`, the pages that their text may add, and what was set aside and why."""

    pages: tuple[Page, ...]
    adds: dict[Page, tuple[Page, ...]]
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, offered: Iterable[Page], character: Character, job: Job) -> Pool:
        offered = list(dict.fromkeys(offered))
        allowed = [page for page in offered if not character.refusal(page)]
        library = [*job.scenario.library, *offered]
        reached = {page: _reach(page, library, job) for page in allowed}
        adds = {page: added for page, added in reached.items() if added is not None}
        set_aside = {
            f"the game would refuse them in {character.name}'s deck": set(offered) - set(allowed),
            "their text is unmodelled": set(allowed) - set(adds),
        }
        warnings = tuple(
            f"left out {len(pages)} of the pool's pages, because {why}: {_some(pages)}"
            for why, pages in set_aside.items()
            if pages
        )
        if (room := sum(page.max_copies for page in adds)) < DECK_SIZE:
            cause = f"the pool can fill only {room} of a deck's {DECK_SIZE} places"
            raise InputError(Problem("; ".join([cause, *warnings])))
        return cls(tuple(adds), adds, warnings)


def _reach(page: Page, library: Sequence[Page], job: Job) -> tuple[Page, ...] | None:
    """The pages that a page can bring into play, or None if any of it cannot be played."""
    reached = [page]
    for each in reached:
        meaning = understand(each, job.vocabulary)
        found, gaps = meaning.find_pages(library)
        if (gaps or meaning.gaps) and not job.allow_unmodelled:
            return None
        named = dict.fromkeys(added for pages in found.values() for added in pages)
        reached += [added for added in named if added not in reached]
    return tuple(reached[1:])


def _some(pages: Iterable[Page], most: int = 4) -> str:
    names = sorted({page.name for page in pages})
    return ", ".join(names[:most] + ["..."] * (len(names) > most))
