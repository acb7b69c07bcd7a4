"""Better decks for one or more librarians."""

from __future__ import annotations

import functools
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Final, Unpack

import attrs

from ruina_sim.build import COMPILED
from ruina_sim.content import deck_warnings, dump, team_of
from ruina_sim.content.writing import as_named
from ruina_sim.engine.streams import Stream, seed_key
from ruina_sim.files import InputError, Problem, fold, nearest, quote, write_text
from ruina_sim.model import Page, Scenario
from ruina_sim.studies.comparison import Comparison, Varied, comparison_of
from ruina_sim.studies.decks import Deck, Decks
from ruina_sim.studies.display import Row, Shown
from ruina_sim.studies.editing import with_characters
from ruina_sim.studies.intervals import Interval, battles_for
from ruina_sim.studies.job import Job, optional_whole
from ruina_sim.studies.measuring import STEP, Extent, deliver, measure, prepare_all
from ruina_sim.studies.options import Options, Study
from ruina_sim.studies.pool import Offer, Pool, gather
from ruina_sim.studies.search import Search
from ruina_sim.version import VERSION

DEFAULT_BUDGET: Final = 100_000
MIN_BUDGET: Final = 1_000


@attrs.frozen
class FoundDeck:
    """One librarian's new deck, and the swaps that make it of the old one."""

    unit: str
    deck: tuple[str, ...]
    added: tuple[str, ...]
    removed: tuple[str, ...]

    def rows(self) -> list[Row]:
        """Each page's copies before and after."""
        after = Counter(self.deck)
        before = after + Counter(self.removed) - Counter(self.added)
        return [{"page": p, "before": before[p], "after": after[p]} for p in after + before]


@attrs.frozen(kw_only=True)
class Optimization(Shown):
    """The best deck found. `before` and `after` are win rates on battles that the search never saw.

    `comparison` holds that measurement, and `battles` counts it too. `scenario` has the new decks.
    `decks` has one for each librarian named; `unit`, `deck`, `added` and `removed` are the last's.
    """

    unit: str
    before: float
    after: float
    difference_interval: Interval
    deck: tuple[str, ...]
    added: tuple[str, ...]
    removed: tuple[str, ...]
    decks_tried: int
    battles: int
    seed: int
    warnings: tuple[str, ...]
    unmodelled: tuple[str, ...]
    absent: tuple[str, ...] = ()
    guesses: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()
    interrupted: bool = attrs.field(eq=False)
    seconds: float = attrs.field(eq=False)
    version: str = attrs.field(default=VERSION, repr=False)
    compiled: bool = attrs.field(default=COMPILED, repr=False, eq=False)
    comparison: Comparison = attrs.field(repr=False)
    scenario: Scenario = attrs.field(repr=False)
    decks: tuple[FoundDeck, ...] = attrs.field(repr=False)

    @decks.default
    def _the_one_deck(self) -> tuple[FoundDeck, ...]:
        return (FoundDeck(self.unit, self.deck, self.added, self.removed),)

    def team_file(self) -> str:
        """The librarians with the new deck, as the text of a file for `--team`."""
        whose = " and ".join(f"{each.unit}'s" for each in self.decks)
        what = "deck was" if len(self.decks) == 1 else "decks were"
        comment = (
            f"{whose} {what} optimized against {self.scenario.name}: "
            f"from {self.before:.1%} wins to {self.after:.1%} (seed {self.seed})."
        )
        return dump(team_of(self.scenario), comment)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `team_file`."""
        write_text(path, as_named(self.team_file(), path))

    def rows(self) -> list[Row]:
        """Each page's copies before and after, as `pandas.DataFrame` takes them."""
        if len(self.decks) == 1:
            return self.decks[0].rows()
        return [{"unit": each.unit, **row} for each in self.decks for row in each.rows()]

    def to_dict(self) -> dict[str, Any]:
        """What `ruina optimize --json` prints."""
        nested = {"comparison": self.comparison.to_dict(), "scenario": self.scenario.name}
        decks = [attrs.asdict(each) for each in self.decks]
        return attrs.asdict(self, recurse=False) | nested | {"decks": decks}


def optimize(
    scenario: Scenario,
    unit: str | Sequence[str],
    pool: Iterable[Offer] | str | os.PathLike[str] | None = None,
    *,
    budget: int | None = None,
    margin: float = 1.0,
    **options: Unpack[Options],
) -> Optimization:
    """Search the legal nine-page decks of one librarian for the one that wins most.

    Several librarians are searched in turn, each beside the decks found so far and with an equal
    share of the budget.

    `pool` is pages or files; by default, the pages in the librarians' decks. `budget` caps the
    battles played in all: 100,000 by default, and fewer for a small pool. Up to half of it goes to
    measuring the winner afresh, to ± `margin` points. The options are those of `simulate`.
    """
    indices = _librarians(scenario, [unit] if isinstance(unit, str) else unit)
    budget = optional_whole("budget", budget, MIN_BUDGET * len(indices))
    study, extent = Study.of(scenario, options), Extent(margin=margin)
    [before] = prepare_all([attrs.evolve(study.job, name="before")])
    (offered, job), seed = gather(pool, study.job), study.search_seed
    characters = [scenario.characters[index] for index in indices]
    pools = [Pool.of(offered, character, job) for character in characters]
    spaces = [Decks(each.pages, Stream(seed_key(seed + turn))) for turn, each in enumerate(pools)]

    to_measure = 2 * battles_for(margin) + 2 * STEP
    if budget is None:
        worthwhile = sum(
            max(decks.count() * battles_for(margin) // 10, 10 * MIN_BUDGET) for decks in spaces
        )
        budget = to_measure + min(worthwhile, DEFAULT_BUDGET - min(to_measure, DEFAULT_BUDGET // 2))
    to_measure = min(to_measure, budget // 2)
    tried, cut_short = 0, False
    with study.runner() as runner:
        runner.expected = budget
        for turn, (index, usable, decks) in enumerate(zip(indices, pools, spaces, strict=True)):
            old, job_for = characters[turn].deck, functools.partial(_trial, job, index, usable)
            share = (budget - to_measure - runner.played) // (len(indices) - turn)
            search = Search(decks, job_for, runner, seed + turn, share)
            cut_short = _run(search, decks.nearest_to(old), is_first=turn == 0)
            if search.tried:
                deck = _tidied([usable.pages[place] for place in search.leaders[0]], old)
                job, tried = _with_deck(job, index, deck, usable), tried + len(search.tried)
            if cut_short:
                runner.dismiss()
                break
        job = attrs.evolve(job, name="after")
        most = min(to_measure // 2, 2 * STEP) if cut_short else to_measure // 2
        jobs = [before, (job, job.prepare())]
        measured = measure(runner, jobs, study.seed, attrs.evolve(extent, battles=most))
    comparison = comparison_of(measured, Varied())
    new = tuple(_found_deck(scenario, job.scenario, index) for index in indices)
    warnings = [warning for usable in pools for warning in usable.warnings]
    warnings += [f"before: {problem.cause}" for c in characters for problem in deck_warnings(c)]
    found = Optimization(
        unit=new[-1].unit,
        before=comparison.variants[0].win_rate,
        after=comparison.variants[1].win_rate,
        difference_interval=comparison.variants[1].difference_interval,
        deck=new[-1].deck,
        added=new[-1].added,
        removed=new[-1].removed,
        decks=new,
        decks_tried=tried,
        battles=runner.played,
        seed=study.seed,
        warnings=tuple(dict.fromkeys([*warnings, *comparison.warnings])),
        unmodelled=comparison.unmodelled,
        absent=comparison.absent,
        guesses=comparison.guesses,
        puzzles=comparison.puzzles,
        interrupted=cut_short or comparison.interrupted,
        seconds=runner.elapsed,
        comparison=comparison,
        scenario=job.scenario,
    )
    return deliver(found, found.interrupted)


def _run(search: Search, start: Deck, is_first: bool) -> bool:
    """Run a search, and return whether Ctrl-C cut it short."""
    try:
        search.run(start)
    except KeyboardInterrupt:
        if is_first and not search.tried:
            raise
        return True
    return False


def _found_deck(before: Scenario, after: Scenario, index: int) -> FoundDeck:
    deck = after.characters[index].deck
    old, new = Counter(before.characters[index].deck), Counter(deck)
    pages = (deck, (new - old).elements(), (old - new).elements())
    return FoundDeck(before.unit_names[index], *(tuple(p.name for p in each) for each in pages))


def _librarians(scenario: Scenario, units: Iterable[str]) -> list[int]:
    if indices := list(dict.fromkeys(_librarian(scenario, unit) for unit in units)):
        return indices
    raise InputError(Problem("name at least one librarian"))


def _librarian(scenario: Scenario, unit: str) -> int:
    names = scenario.unit_names[: sum(len(floor.librarians) for floor in scenario.floors)]
    if fold(unit) not in map(fold, names):
        cause = f"no librarian is called {quote(unit)} (there are: {', '.join(names) or 'none'})"
        raise InputError(Problem(cause, nearest=nearest(unit, names)))
    for position in scenario.positions:
        if fold(position.unit) == fold(unit) and position.hand:
            cause = f"it fixes {position.unit}'s hand, which another deck could not deal"
            raise InputError(Problem(cause, position.origin.place, position.origin.file))
    return list(map(fold, names)).index(fold(unit))


def _trial(job: Job, index: int, pool: Pool, deck: Deck) -> Job:
    return _with_deck(job, index, [pool.pages[place] for place in deck], pool)


def _with_deck(job: Job, index: int, deck: Sequence[Page], pool: Pool) -> Job:
    scenario = job.scenario
    character = scenario.characters[index]
    added = (each for page in deck for each in pool.adds[page])
    # Others' text may name a page that only the old deck held.
    library = dict.fromkeys([*scenario.library, *added, *character.deck])
    scenario = with_characters(scenario, {index: attrs.evolve(character, deck=deck)})
    name = f"with the deck {', '.join(page.name for page in deck)}"
    return attrs.evolve(job, scenario=attrs.evolve(scenario, library=library), name=name)


def _tidied(deck: list[Page], old: Sequence[Page]) -> Sequence[Page]:
    """A deck in the game's order, by cost, unless it is the old one again."""
    if Counter(deck) == Counter(old):
        return old
    return sorted(deck, key=lambda page: (page.cost, page.name, deck.index(page)))
