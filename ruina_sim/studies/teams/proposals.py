"""Changes worth trying on a team: mostly likely ones, and now and then any at all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Final, TypeVar

from ruina_sim.files import InputError
from ruina_sim.model import Page
from ruina_sim.studies.teams.bench import Bench
from ruina_sim.studies.teams.kits import Kit, Team
from ruina_sim.studies.teams.ledger import Ledger
from ruina_sim.studies.teams.moves import Move
from ruina_sim.studies.teams.tasting import Tasting

T = TypeVar("T")

WHIM: Final = 0.6
# How much less often a reserve floor is worked on than the floor before it.
RESERVE_SHARE: Final = 0.4


class Proposer:
    """Draws legal moves for a team. Each way of changing it returns a new team."""

    def __init__(self, bench: Bench, tasting: Tasting) -> None:
        outfitter = bench.workshop.outfitter
        self._bench, self._outfitter, self._tasting = bench, outfitter, tasting
        self._random, self._appraiser = outfitter.random, outfitter.appraiser
        self._offered: Counter[Hashable] = Counter()
        floors = list(dict.fromkeys(seat.floor.name for seat in bench.seats))
        self._weights = [RESERVE_SHARE ** floors.index(seat.floor.name) for seat in bench.seats]

    def moves(self, team: Team, count: int, boldness: float) -> list[Move]:
        """Up to `count`, new ones first. With `boldness` near 1, more of them are sweeping."""
        ways: dict[Callable[[Team, list[int]], Team], float] = {
            self._swap_pages: 6,
            self._new_deck: 0.5 + 2 * boldness,
            self._borrow_deck: 0.7,
            self._new_key_page: 1.5,
            self._new_kit: 0.3 + 1.5 * boldness,
            self._favourite_kit: 0.5 + 1.5 * boldness,
            self._new_passive: 4 if self._bench.ledger.points else 0,
            self._trade: 0.6,
            self._undo: 0.3,
        }
        found: dict[Move, None] = {}
        fresh = 0
        for way in self._random.choices(list(ways), list(ways.values()), k=5 * count):
            try:
                new = way(team, self._seats(0.3 + 0.4 * boldness))
            except InputError:
                continue  # The stock ran out.
            move = Move.between(team, new)
            if move.edits and move not in found and self._bench.allows(new):
                found[move] = None
                fresh += not self._offered[move]
                if fresh == count:
                    break
        moves = sorted(found, key=self._offered.__getitem__)[:count]
        self._offered.update(moves)
        return moves

    def undoings(self, team: Team) -> list[Move]:
        """Each way to bring one kit, or a part of it, back to what the player has."""
        teams = [
            _with(team, seat, kit) for seat in range(len(team)) for kit in self._undone(team, seat)
        ]
        moves = (Move.between(team, new) for new in teams if self._bench.allows(new))
        return [move for move in dict.fromkeys(moves) if move.edits]

    def _seats(self, chance_of_all: float) -> list[int]:
        """One seat, perhaps followed by the rest of its floor, where a change shows clearly."""
        seats = self._bench.seats
        [first] = self._random.choices(range(len(seats)), self._weights)
        mates = [n for n, s in enumerate(seats) if s.floor is seats[first].floor and n != first]
        return [first, *mates] if self._random.random() < chance_of_all else [first]

    def _swap_pages(self, team: Team, seats: list[int]) -> Team:
        kit = team[seats[0]]
        if not kit.decks:
            return team
        number = self._random.randrange(len(kit.decks))
        deck = kit.decks[number]
        out = self._random.choice(list(dict.fromkeys(deck)))
        copies = self._random.choice([1, 1, 2, 3, 3])
        ledger = self._bench.ledger.copy()
        ledger.take(page for each in team for page in each.pages)
        offers = self._successors(kit, number, out, min(copies, deck.count(out)), ledger)
        if not offers:
            return team
        new = self._likely(offers, 4, (out, "for"))
        for seat in seats:
            kit = team[seat]
            if number < len(kit.decks) and not kit.key_page.refusal(new):
                pages = list(kit.decks[number])
                for _ in range(min(copies, pages.count(out), new.max_copies - pages.count(new))):
                    if ledger.take([new]):
                        pages[pages.index(out)] = new
                decks = (*kit.decks[:number], tuple(pages), *kit.decks[number + 1 :])
                team = _with(team, seat, kit._replace(decks=decks))
        return team

    def _successors(
        self, kit: Kit, number: int, out: Page, copies: int, ledger: Ledger
    ) -> list[Page]:
        """The pages that could take another's place, the likeliest first."""
        deck, rest = kit.decks[number], list(kit.decks[number])
        for _ in range(copies):
            rest.remove(out)
        theme, pages = self._appraiser.theme_of(deck), self._outfitter.holdable(kit.key_page)
        worths = self._outfitter.opinion(WHIM).additions(kit, rest, theme, copies).tolist()
        held = Counter(deck)
        free = (p for p in pages if p is not out and ledger.left(p) and held[p] < p.max_copies)
        return sorted(free, key=lambda page: -worths[pages[page]])

    def _new_deck(self, team: Team, seats: list[int]) -> Team:
        theme, opinion = self._theme(team[seats[0]]), self._outfitter.opinion(WHIM)
        for seat in seats[:2]:
            bare, ledger = team[seat]._replace(decks=()), self._without(team, seat)
            team = _with(team, seat, self._outfitter.refitted(bare, ledger, opinion, theme))
        return team

    def _borrow_deck(self, team: Team, seats: list[int]) -> Team:
        model = self._random.choice([*team, *self._tasting.shuffled()[: len(team)]])
        opinion = self._outfitter.opinion()
        for seat in seats:
            kit, ledger = team[seat]._replace(decks=model.decks), self._without(team, seat)
            team = _with(team, seat, self._outfitter.refitted(kit, ledger, opinion))
        return team

    def _new_key_page(self, team: Team, seats: list[int]) -> Team:
        seat, outfitter = seats[0], self._outfitter
        kit, ledger = team[seat], self._without(team, seat)
        opinion = outfitter.opinion(WHIM)
        offers = [
            page
            for page in outfitter.wares.key_pages
            if page is not kit.key_page
            and ledger.has(page)
            and self._bench.seats[seat].may_wear(page)
        ]
        if not offers:
            return team
        worths = opinion.key_pages(kit.held)
        offers.sort(key=lambda page: -worths[outfitter.rubric.key_pages[page]])
        key_page = self._likely(offers, 3, "wear")
        if not ledger.wear(key_page):
            return team
        passives = outfitter.passives(key_page, kit.held, ledger, opinion, kit.passives)
        kit = outfitter.refitted(Kit(key_page, kit.decks, passives), ledger, opinion)
        return _with(team, seat, kit)

    def _new_kit(self, team: Team, seats: list[int]) -> Team:
        seat, outfitter, [theme] = seats[0], self._outfitter, self._tasting.themes(1)
        ledger, opinion = self._without(team, seat), outfitter.opinion(WHIM)
        key_page = outfitter.key_page(self._bench.seats[seat], ledger, theme, opinion)
        return _with(team, seat, outfitter.kit(key_page, ledger, theme, opinion))

    def _favourite_kit(self, team: Team, seats: list[int]) -> Team:
        seat, models = seats[0], self._tasting.shuffled()
        ledger = self._without(team, seat)
        [kit] = self._outfitter.team_after([self._bench.seats[seat]], ledger, models)
        return _with(team, seat, kit)

    def _new_passive(self, team: Team, seats: list[int]) -> Team:
        first, opinion = team[seats[0]], self._outfitter.opinion(WHIM)
        bargains = self._outfitter.bargains(first.held, opinion)
        offers = [p for p in bargains if p not in (*first.passives, *first.key_page.passives)]
        if not offers:
            return team
        new = self._likely(offers, 6, "take")
        whims = {each: self._random.lognormvariate(0, 0.5) for kit in team for each in kit.passives}
        for seat in seats:
            kit, ledger = team[seat], self._without(team, seat)
            kept = sorted(kit.passives, key=lambda each: -bargains[each] * whims[each])
            if new not in kept and ledger.wear(kit.key_page) and ledger.can_give([new]):
                wished = [new, *kept]
                passives = self._outfitter.passives(kit.key_page, kit.held, ledger, opinion, wished)
                if new in passives:
                    team = _with(team, seat, kit._replace(passives=passives))
        return team

    def _trade(self, team: Team, seats: list[int]) -> Team:
        """Two librarians exchange something, which is the only way to move what is scarce."""
        one, other = seats[0], self._random.randrange(len(team))
        a, b = team[one], team[other]
        what = self._random.randrange(4)
        if one == other or len(a.decks) != len(b.decks):
            return team
        if what == 0:
            a, b = a._replace(passives=b.passives), b._replace(passives=a.passives)
        elif what == 1 or not a.decks:
            a, b = a._replace(key_page=b.key_page), b._replace(key_page=a.key_page)
        else:
            mine, theirs = list(a.decks[0]), list(b.decks[0])
            i, j = self._random.randrange(len(mine)), self._random.randrange(len(theirs))
            mine[i], theirs[j] = theirs[j], mine[i]
            a = a._replace(decks=(tuple(mine), *a.decks[1:]))
            b = b._replace(decks=(tuple(theirs), *b.decks[1:]))
        return _with(_with(team, one, a), other, b)

    def _undo(self, team: Team, seats: list[int]) -> Team:
        return _with(team, seats[0], self._random.choice(list(self._undone(team, seats[0]))))

    def _undone(self, team: Team, seat: int) -> Iterator[Kit]:
        kit, old = team[seat], self._bench.start[seat]
        yield old
        yield kit._replace(passives=old.passives)
        for passive in kit.passives:
            if passive not in old.passives:
                yield kit._replace(passives=tuple(p for p in kit.passives if p is not passive))
        if len(old.decks) != len(kit.decks):
            return
        yield kit._replace(key_page=old.key_page)
        yield kit._replace(decks=old.decks)
        for number, (deck, had) in enumerate(zip(kit.decks, old.decks, strict=True)):
            gone = list((Counter(had) - Counter(deck)).elements())
            for page in Counter(deck) - Counter(had) if gone else ():
                pages = list(deck)
                pages[pages.index(page)] = self._random.choice(gone)
                yield kit._replace(
                    decks=(*kit.decks[:number], tuple(pages), *kit.decks[number + 1 :])
                )

    def _theme(self, kit: Kit) -> str:
        if self._random.random() < 0.5:
            return self._appraiser.theme_of(kit.pages)
        return self._tasting.themes(1)[0]

    def _without(self, team: Team, seat: int) -> Ledger:
        """What the others leave for one seat."""
        ledger, others = self._bench.ledger.copy(), (*team[:seat], *team[seat + 1 :])
        ledger.assume(others)
        return ledger

    def _likely(self, ranked: Sequence[T], reach: float, purpose: Hashable) -> T:
        """One of about the first `reach`, or at times any. Those drawn before make way."""
        if self._random.random() < 0.08:
            return self._random.choice(ranked)
        drawn = [ranked[int(self._random.expovariate(1 / reach)) % len(ranked)] for _ in range(2)]
        chosen = min(drawn, key=lambda each: self._offered[purpose, each])
        self._offered[purpose, chosen] += 1
        return chosen


def _with(team: Team, seat: int, kit: Kit) -> Team:
    return (*team[:seat], kit, *team[seat + 1 :])
