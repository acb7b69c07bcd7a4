"""Effects made of other effects: under conditions, several times, or later."""

from typing import final

from mypy_extensions import i64

from ruina_sim.effects.terms.conditions import Condition, all_hold
from ruina_sim.effects.terms.modifiers import frozen
from ruina_sim.effects.terms.targets import UnitEffect
from ruina_sim.engine.abilities import FOREVER
from ruina_sim.engine.effect import Ability, Effect, Moment
from ruina_sim.engine.hooks import Context, Hook
from ruina_sim.engine.unit import Unit


def needs_of(terms: list[Condition | Effect]) -> Context:
    needs = Context.NOTHING
    for term in terms:
        needs |= term.needs()
    return needs


@final
class When(Effect):
    """Effects in order if the conditions hold, and otherwise others."""

    def __init__(
        self, conditions: list[Condition], effects: list[Effect], otherwise: list[Effect]
    ) -> None:
        self.conditions = sorted(conditions, key=lambda condition: condition.order())
        self.effects = effects
        self.otherwise = otherwise

    def apply(self, moment: Moment) -> None:
        for effect in self.effects if all_hold(self.conditions, moment) else self.otherwise:
            effect.apply(moment)

    def needs(self) -> Context:
        return needs_of([*self.conditions, *self.effects, *self.otherwise])

    def __str__(self) -> str:
        words = ", then ".join(map(str, self.effects))
        if self.conditions:
            words = f"if {' and '.join(map(str, self.conditions))}: {words}"
        if self.otherwise:
            words += f"; otherwise {', then '.join(map(str, self.otherwise))}"
        return words


def guarded(conditions: list[Condition], effects: list[Effect]) -> Effect:
    return effects[0] if len(effects) == 1 and not conditions else When(conditions, effects, [])


@final
class Repeatedly(Effect):
    def __init__(self, times: i64, effect: Effect) -> None:
        self.times = times
        self.effect = effect

    def apply(self, moment: Moment) -> None:
        for _ in range(self.times):
            self.effect.apply(moment)

    def needs(self) -> Context:
        return self.effect.needs()

    def __str__(self) -> str:
        return f"{self.times} times: {self.effect}"


@final
class OneOf(Effect):
    """One of some effects, at random."""

    def __init__(self, effects: list[Effect]) -> None:
        self.effects = effects

    def apply(self, moment: Moment) -> None:
        moment.unit.luck.choice(self.effects).apply(moment)

    def needs(self) -> Context:
        return Context.ACTION | needs_of(list(self.effects))

    def __str__(self) -> str:
        return f"one at random of [{' | '.join(map(str, self.effects))}]"


@final
class Grant(UnitEffect):
    """Gives units an ability for some scenes. A modifier keeps the amount that it has now."""

    def __init__(
        self, hook: Hook, conditions: list[Condition], effect: Effect, delay: i64, scenes: i64
    ) -> None:
        super().__init__()
        self.hook = hook
        self.conditions = conditions
        self.effect = effect
        self.delay = delay
        self.scenes = scenes

    def affect(self, unit: Unit, amount: i64, moment: Moment) -> None:
        effect = guarded(self.conditions, [frozen(self.effect, moment)])
        ability = Ability(self.hook, effect, moment.source, moment.passive)
        unit.abilities.grant(ability, unit.battle.effective_scene, self.delay, self.scenes)
        if unit.battle.log is not None:
            moment.note(f"{span_words(self.delay, self.scenes)}, {self.hook.name}: {effect}", unit)

    def __str__(self) -> str:
        effect = guarded(self.conditions, [self.effect])
        when = span_words(self.delay, self.scenes)
        return f"give {self.who}, {when}, [{self.hook.name}: {effect}]"


def span_words(delay: i64, scenes: i64) -> str:
    start = "this scene" if delay == 0 else "next scene" if delay == 1 else f"{delay} scenes on"
    if scenes == 1:
        return start
    return f"from {start} " + (
        "until the act ends" if scenes == FOREVER else f"for {scenes} scenes"
    )
