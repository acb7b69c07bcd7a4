"""The numbers in card text: fixed, rolled, or worked out from the battle."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.effect import Moment
from ruina_sim.engine.hooks import Context

# Keeps products far inside 64 bits, where compiled and interpreted arithmetic agree.
_LARGEST: Final = 1_000_000


class Amount:
    """A whole number, never negative. `needs` is what the moment must offer to work it out."""

    def __init__(self, words: str, needs: Context = Context.NOTHING) -> None:
        self.words = words
        self.needs = needs

    def of(self, moment: Moment) -> i64:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.words if self is ALL else f"({self.words})"


def signed(sign: i64, amount: Amount) -> str:
    """An amount as a change: "+2", or "-(1-3)"."""
    words = f"({amount})" if isinstance(amount, Between) else str(amount)
    return ("+" if sign > 0 else "-") + words


@final
class Fixed(Amount):
    def __init__(self, number: i64) -> None:
        super().__init__(str(number))
        self.number = number

    def of(self, moment: Moment) -> i64:
        return self.number

    def __str__(self) -> str:
        return self.words


@final
class Between(Amount):
    """Rolled afresh each time."""

    def __init__(self, low: i64, high: i64) -> None:
        if low > high:
            raise ValueError(f"the range {low}-{high} must rise")
        super().__init__(f"{low}-{high}", Context.ACTION)
        self.low = low
        self.high = high

    def of(self, moment: Moment) -> i64:
        return moment.unit.luck.between(self.low, self.high)

    def __str__(self) -> str:
        return self.words


@final
class Measure(Amount):
    """Something read off the battle."""

    def __init__(
        self, words: str, read: Callable[[Moment], int], needs: Context = Context.NOTHING
    ) -> None:
        super().__init__(words, needs)
        self.read = read

    def of(self, moment: Moment) -> i64:
        return max(self.read(moment), 0)


@final
class Scaled(Amount):
    """So much for every `per` of something, rounded down."""

    def __init__(self, each: Amount, measure: Amount, per: i64 = 1) -> None:
        if per < 1:
            raise ValueError("nothing can be counted for every 0")
        words = f"{each} {'x' if per == 1 else f'for every {per}'} {measure.words}"
        super().__init__(words.removeprefix("1 x "), each.needs | measure.needs)
        self.each = each
        self.measure = measure
        self.per = per

    def of(self, moment: Moment) -> i64:
        return min(self.each.of(moment) * (self.measure.of(moment) // self.per), _LARGEST)


@final
class Sum(Amount):
    def __init__(self, first: Amount, second: Amount) -> None:
        super().__init__(f"{first.words} + {second.words}", first.needs | second.needs)
        self.first = first
        self.second = second

    def of(self, moment: Moment) -> i64:
        return self.first.of(moment) + self.second.of(moment)


@final
class Capped(Amount):
    def __init__(self, amount: Amount, most: i64) -> None:
        super().__init__(f"{amount.words}, at most {most}", amount.needs)
        self.amount = amount
        self.most = most

    def of(self, moment: Moment) -> i64:
        return min(self.amount.of(moment), self.most)


@final
class Floored(Amount):
    def __init__(self, amount: Amount, least: i64) -> None:
        super().__init__(f"{amount.words}, at least {least}", amount.needs)
        self.amount = amount
        self.least = least

    def of(self, moment: Moment) -> i64:
        return max(self.amount.of(moment), self.least)


@final
class Share(Amount):
    """A percentage of something, rounded down."""

    def __init__(self, percent: i64, whole: Amount) -> None:
        super().__init__(f"{percent}% of {whole.words}", whole.needs)
        self.percent = percent
        self.whole = whole

    def of(self, moment: Moment) -> i64:
        return min(self.whole.of(moment) * self.percent // 100, _LARGEST)


@final
class Stepped(Amount):
    """An amount that is replaced by another as a measure reaches each threshold."""

    def __init__(self, first: Amount, measure: Amount, steps: list[tuple[int, int]]) -> None:
        later = ", ".join(f"{then} from {measure.words} {reached}" for reached, then in steps)
        super().__init__(f"{first}, {later}", first.needs | measure.needs)
        self.first = first
        self.measure = measure
        self.steps = sorted(steps, reverse=True)

    def of(self, moment: Moment) -> i64:
        for reached, amount in self.steps:
            if self.measure.of(moment) >= reached:
                return amount
        return self.first.of(moment)


ONE: Final = Fixed(1)
ALL: Final = Measure("all", lambda moment: _LARGEST)
