"""Whom an effect reaches, and the bases of the effects that reach someone."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from ruina_sim.effects.terms.amounts import ONE, Amount, Fixed
from ruina_sim.engine.effect import Effect, Moment
from ruina_sim.engine.hooks import Context
from ruina_sim.engine.unit import Unit


@final
class Who:
    """A choice of units. A group has a `noun` for one of them."""

    def __init__(
        self,
        words: str,
        units: Callable[[Moment], list[Unit]],
        needs: Context = Context.NOTHING,
        noun: str = "",
    ) -> None:
        self.words = words
        self.units = units
        self.needs = needs
        self.noun = noun

    def at_random(self, count: int) -> "Who":
        """So many different ones of these."""
        plural = self.words.removeprefix("all ")
        words = f"a random {self.noun}" if count == 1 else f"{count} random {plural}"
        return Who(words, lambda m: m.unit.luck.sample(self.units(m), count), Context.ACTION)

    def by_hp(self, highest: bool) -> "Who":
        """The first of these with the most HP, or the least."""

        def units(moment: Moment) -> list[Unit]:
            return sorted(self.units(moment), key=lambda u: int(-u.hp if highest else u.hp))[:1]

        return Who(f"the {self.noun} with the {'most' if highest else 'least'} HP", units)

    def most_hurt(self) -> "Who":
        """The first of these to have lost the most HP this scene, if any has lost some."""

        def units(moment: Moment) -> list[Unit]:
            hurt = [unit for unit in self.units(moment) if unit.hp_lost_this_scene]
            return sorted(hurt, key=lambda unit: -int(unit.hp_lost_this_scene))[:1]

        return Who(f"the {self.noun} most hurt this scene", units)

    def __str__(self) -> str:
        return self.words


SELF: Final = Who("self", lambda m: [m.unit])
TARGET: Final = Who("target", lambda m: [m.target], Context.TARGET)
BOTH: Final = Who("target and self", lambda m: [m.target, m.unit], Context.TARGET)
ALLIES: Final = Who("all allies", lambda m: m.unit.allies, noun="ally")
OTHER_ALLIES: Final = Who(
    "all other allies",
    lambda m: [ally for ally in m.unit.allies if ally is not m.unit],
    noun="other ally",
)
ENEMIES: Final = Who("all enemies", lambda m: m.unit.enemies, noun="enemy")
EVERYONE: Final = Who("everyone", lambda m: m.unit.allies + m.unit.enemies)
# The choices that come out the same each time that they are made.
FIXED_GROUPS: Final = (SELF, TARGET, BOTH, ALLIES, OTHER_ALLIES, ENEMIES, EVERYONE)


class Quantified(Effect):
    """An effect with an amount, which "for every" and "up to" can change."""

    def __init__(self, amount: Amount) -> None:
        self.amount = amount

    def needs(self) -> Context:
        return Context.ACTION | self.amount.needs


class UnitEffect(Quantified):
    """An effect on each of some units."""

    def __init__(self, amount: Amount = ONE, who: Who = SELF) -> None:
        super().__init__(amount)
        self.who = who

    def affect(self, unit: Unit, amount: i64, moment: Moment) -> None:
        raise NotImplementedError

    def apply(self, moment: Moment) -> None:
        if self.who is SELF:
            self.reach(moment.unit, moment)
        elif self.who is TARGET:
            self.reach(moment.target, moment)
        else:
            for unit in self.who.units(moment):
                self.reach(unit, moment)

    def needs(self) -> Context:
        return super().needs() | self.who.needs

    def reach(self, unit: Unit, moment: Moment) -> None:
        if unit.alive:
            self.affect(unit, self._amount_for(unit, moment), moment)

    def _amount_for(self, unit: Unit, moment: Moment) -> i64:
        if isinstance(self.amount, Fixed):
            return self.amount.number
        moment.affected = unit
        amount = self.amount.of(moment)
        moment.affected = moment.unit
        return amount
