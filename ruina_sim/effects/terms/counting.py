"""Terms that roll, count or spend: chances, limits, and the memory of what has happened."""

from enum import Enum
from typing import final

from mypy_extensions import i64

from ruina_sim.effects.terms.amounts import Amount
from ruina_sim.effects.terms.conditions import Condition, all_hold
from ruina_sim.effects.terms.measures import STACKS_SPENT, SUCCEEDED
from ruina_sim.engine.effect import Effect, Moment
from ruina_sim.engine.hooks import SPENT, Context, Hook
from ruina_sim.engine.status import Status


class Period(Enum):
    """How long a count is kept."""

    SCENE = "scene"
    LAST_SCENE = "last scene"
    ACT = "act"
    RECEPTION = "reception"


def _key(term: object, moment: Moment, period: Period, detail: object = None) -> object:
    """Where a term keeps its count in the unit's memory."""
    battle = moment.unit.battle
    stamp: i64 = 0
    if period is Period.ACT:
        stamp = battle.bout
    elif period is not Period.RECEPTION:
        stamp = battle.scene - (1 if period is Period.LAST_SCENE else 0)
    return term, moment.source, stamp, detail


def _count(moment: Moment, key: object, amount: int = 1) -> int:
    total = moment.unit.memory.get(key, 0) + amount
    moment.unit.memory[key] = total
    return total


class Active(Condition):
    """A condition that changes something by being tried."""

    def __init__(self, words: str, rank: int, offers: Context = Context.ACTION) -> None:
        self.words = words
        self.rank = rank
        self.offers = offers

    def needs(self) -> Context:
        return self.offers

    def order(self) -> int:
        return self.rank

    def __str__(self) -> str:
        return self.words


@final
class Chance(Active):
    """Holds with a chance given in tenths of a percent."""

    def __init__(self, per_mille: Amount, words: str) -> None:
        super().__init__(f"a {words}% chance comes up", 1, Context.ACTION | per_mille.needs)
        self.per_mille = per_mille

    def holds(self, moment: Moment) -> bool:
        return moment.unit.luck.below(1000) < self.per_mille.of(moment)


@final
class EveryNth(Active):
    def __init__(self, count: int) -> None:
        if count < 1:
            raise ValueError("nothing happens every 0 times")
        super().__init__(f"it is time {count}, {2 * count}, {3 * count}... of this act", 2)
        self.count = count

    def holds(self, moment: Moment) -> bool:
        return _count(moment, _key(self, moment, Period.ACT)) % self.count == 0


@final
class UniquePages(Active):
    """Holds each time so many different pages have been used, and then starts afresh."""

    def __init__(self, count: int) -> None:
        if count < 1:
            raise ValueError("nothing happens every 0 pages")
        super().__init__(f"it makes {count} different pages", 2, Context.ACTION | Context.CARD)
        self.count = count

    def holds(self, moment: Moment) -> bool:
        total = _key(self, moment, Period.ACT)
        series = moment.unit.memory.get(total, 0) // self.count
        if _count(moment, (total, series, moment.card.index)) > 1:
            return False
        return _count(moment, total) % self.count == 0


@final
class Limit(Active):
    """Holds only so many times a period. A page's own text counts for each copy apart."""

    def __init__(self, times: int, period: Period, per_target: bool = False) -> None:
        so_far = "not yet happened" if times == 1 else f"happened fewer than {times} times"
        words = f"it has {so_far} this {period.value}{' on that target' * per_target}"
        super().__init__(words, 3, Context.ACTION | (Context.TARGET if per_target else Context(0)))
        self.times = times
        self.period = period
        self.per_target = per_target
        self.per_copy = True

    def holds(self, moment: Moment) -> bool:
        target = moment.target.index if self.per_target else -1
        copy = moment.in_question if self.per_copy and not moment.passive else None
        return _count(moment, _key(self, moment, self.period, (target, copy))) <= self.times


@final
class Spend(Active):
    """Takes the stacks if they are all there. With no `count`, it takes whatever there is."""

    def __init__(self, status: Status, count: int | None) -> None:
        super().__init__(f"it can spend {'all' if count is None else count} {status.name}", 4)
        self.status = status
        self.count = count

    def holds(self, moment: Moment) -> bool:
        unit = moment.unit
        held: int = unit.statuses.count(self.status)
        price = held if self.count is None else self.count
        unit.memory[STACKS_SPENT] = price if price <= held else 0
        if 0 < price <= held:
            unit.statuses.set(self.status, held - price, moment.source)
            if not moment.passive:
                unit.ask(SPENT, price, status=self.status)
        return price <= held


@final
class Tracked(Amount):
    """The sum of `each` over the times that something happened. A `Watcher` keeps the count."""

    def __init__(
        self, words: str, hook: Hook, conditions: list[Condition], period: Period, each: Amount
    ) -> None:
        super().__init__(f"{words} {'' if period is Period.LAST_SCENE else 'this '}{period.value}")
        self.hook = hook
        self.conditions = conditions
        self.period = period
        self.each = each

    def of(self, moment: Moment) -> i64:
        return moment.unit.memory.get(_key(self, moment, self.period), 0)


@final
class Watcher(Effect):
    def __init__(self, tracked: Tracked) -> None:
        self.tracked = tracked

    def apply(self, moment: Moment) -> None:
        tracked = self.tracked
        if all_hold(tracked.conditions, moment):
            period = Period.SCENE if tracked.period is Period.LAST_SCENE else tracked.period
            _count(moment, _key(tracked, moment, period), tracked.each.of(moment))

    def __str__(self) -> str:
        return f"keep count of {self.tracked.words}"


@final
class Gamble(Effect):
    """Tries a chance once, and remembers the result for "[Success]" and "[Failure]"."""

    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def apply(self, moment: Moment) -> None:
        succeeded = all_hold(self.conditions, moment)
        moment.unit.memory[SUCCEEDED] = int(succeeded)
        moment.note("succeeds" if succeeded else "fails")

    def __str__(self) -> str:
        return f"succeed if {' and '.join(map(str, self.conditions))}"
