"""Tying statements to the moments at which they act, and refusing any that could never act."""

from itertools import groupby
from typing import NamedTuple

from ruina_sim.effects.parts import Span, TextError, Trigger
from ruina_sim.effects.scopes import DIE_HOOKS, USE_HOOKS, Scope
from ruina_sim.effects.statements import Action, Statement
from ruina_sim.effects.terms.conditions import Condition
from ruina_sim.effects.terms.dice_actions import Attach, QueuedDice, Which
from ruina_sim.effects.terms.flow import Grant, OneOf, Repeatedly, When, guarded, needs_of
from ruina_sim.effects.terms.hand import ChangeCost
from ruina_sim.effects.terms.modifiers import Boost, Stat
from ruina_sim.effects.terms.status_actions import GiveStatus
from ruina_sim.effects.terms.targets import ALLIES, EVERYONE, SELF, TARGET, UnitEffect
from ruina_sim.engine import hooks
from ruina_sim.engine.abilities import FOREVER
from ruina_sim.engine.effect import Effect
from ruina_sim.engine.hooks import Context, Hook
from ruina_sim.engine.status import Timing

THIS_SCENE = Span(0)
# Before any page plays, a status with no stated timing acts at once.
_OPENING_HOOKS = (
    *(hooks.PICKED, hooks.ACT_START, hooks.SCENE_START, hooks.AFTER_DRAW),
    *(hooks.COMBAT_START, hooks.PAGE_READY),
)
# The earlier moment that a modifier moves to, when its trigger comes too late for it.
_EARLIER = {
    hooks.BEFORE_HIT: (hooks.BEFORE_ROLL, hooks.ON_ROLL, hooks.ON_HIT),
    hooks.BEFORE_HIT_TAKEN: (hooks.HIT_TAKEN,),
    hooks.AFTER_DIE: (hooks.BEFORE_ROLL,),
}


class Bound(NamedTuple):
    hook: Hook
    effect: Effect


class Binder:
    """Takes the statements of one text in order, since a trigger carries on to the next."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.bound: list[Bound] = []
        self.provisos: list[Condition] = []
        self._carried: Trigger | None = None

    def take(self, statement: Statement) -> None:
        if statement.aside is not None:
            self.provisos += filter(None, [statement.aside.proviso])
            made = [Bound(self.scope.adapt(h), effect) for h, effect in statement.aside.abilities]
        else:
            made = self._bind(statement)
        for hook, effect in made:
            if not self.scope.allows(hook):
                raise TextError(f"'{hook.name}' never comes for {self.scope.value}")
            _check(hook, effect)
        self.bound += self._replace_last(made) if statement.instead else made

    def _replace_last(self, made: list[Bound]) -> list[Bound]:
        hook, effect = made[0]
        is_alike = len(made) == 1 and self.bound and self.bound[-1].hook is hook
        if not (is_alike and isinstance(effect, When)):
            raise TextError("'instead' needs a condition, and an earlier action to replace")
        return [Bound(hook, When(effect.conditions, effect.effects, [self.bound.pop().effect]))]

    def _bind(self, statement: Statement) -> list[Bound]:
        outer, inner = self._triggers(statement)
        if inner is None or outer is None:
            return self._under(outer, statement, statement.span)
        span = statement.span
        if span is None and inner.hook is not hooks.SCENE_END:
            raise TextError(f"it must say for how long '{inner.hook.name}' applies")
        span = span or THIS_SCENE
        grants: list[Effect] = []
        for hook, effect in self._under(inner, statement, None):
            _check(hook, effect)
            grants.append(Grant(hook, [], effect, span.delay, span.scenes))
        conditions = [*outer.conditions, *statement.outer_conditions]
        return [Bound(outer.hook, guarded(conditions, grants))]

    def _triggers(self, statement: Statement) -> tuple[Trigger | None, Trigger | None]:
        """The statement's trigger, and that of the ability that it sets up, if it does."""
        scope, own = self.scope, statement.triggers
        if not own:
            is_plain = not all(a.effect.home() or a.home for a in statement.actions)
            return self._carried if statement.after_semicolon or is_plain else None, None
        first = Trigger(scope.adapt(own[0].hook), own[0].conditions)
        is_deferred = first.hook is hooks.SCENE_END or statement.span is not None
        sets_up = statement.span_precedes_trigger or (is_deferred and not scope.allows(first.hook))
        if len(own) == 1 and sets_up:
            outer = self._carried or Trigger(scope.default_hook or hooks.ACT_START)
            return outer, own[0]
        self._carried = first
        return first, own[1] if len(own) == 2 else None

    def _under(
        self, trigger: Trigger | None, statement: Statement, span: Span | None
    ) -> list[Bound]:
        conditions = [*(trigger.conditions if trigger else ()), *statement.conditions]
        hook = trigger.hook if trigger else None
        placed = [
            self._place(action, hook, action.span or span, statement, conditions)
            for action in statement.actions
        ]
        groups = [(h, [b.effect for b in group]) for h, group in groupby(placed, lambda b: b.hook)]
        if len(groups) > 1 and (statement.one_of or any(c.order() for c in conditions)):
            raise TextError("a chance, limit or price cannot cover actions at different moments")
        made = []
        for group_hook, effects in groups:
            effect = guarded(conditions, [OneOf(effects)] if statement.one_of else effects)
            repeated = effect if statement.times == 1 else Repeatedly(statement.times, effect)
            made.append(Bound(group_hook, repeated))
        return made

    def _place(
        self,
        action: Action,
        hook: Hook | None,
        span: Span | None,
        statement: Statement,
        conditions: list[Condition],
    ) -> Bound:
        effect, each_attack = action.effect, statement.attack_conditions + action.conditions
        home = effect.home()
        if home is None:
            is_per_attack = hook is None and statement.attack_conditions
            hook = hook or (hooks.ON_HIT if is_per_attack else action.home)
            hook = self._or_default(hook)
            effect = self._timed(self._aimed(effect, action, hook), hook, span)
            return Bound(hook, guarded(each_attack, [effect]))
        if span is None and hook is not None and hook is not home:
            span = THIS_SCENE if hook in (*_OPENING_HOOKS, hooks.ON_PLAY) else None
        if span is not None:
            hook = hook or self.scope.default_hook or hooks.ACT_START
            _check(home, guarded(each_attack, [effect]))
            grant = Grant(home, each_attack, effect, span.delay, span.scenes)
            return Bound(hook, self._aimed(grant, action, hook))
        self._aimed(effect, action, home)
        if hook in USE_HOOKS and home in DIE_HOOKS:
            every_die = QueuedDice(Which.ALL)
            return Bound(hook, Attach(every_die, home, guarded(each_attack, [effect])))
        moment = _standing_moment(effect, home, hook, [*conditions, *each_attack])
        return Bound(moment, guarded(each_attack, [effect]))

    def _or_default(self, hook: Hook | None) -> Hook:
        hook = hook or self.scope.default_hook
        if hook is None:
            raise TextError("a passive must say when this happens")
        return self.scope.adapt(hook)

    def _aimed(self, effect: Effect, action: Action, hook: Hook) -> Effect:
        """The effect, done by the statement's subject."""
        subject = action.subject
        is_shared = self.scope is Scope.SHARED_ABNORMALITY
        # Every recipient has the text, so "all allies" already means each for itself.
        if subject is not SELF and not (is_shared and subject in (ALLIES, EVERYONE)):
            if not (isinstance(effect, UnitEffect) and effect.who is SELF):
                raise TextError(f"it cannot be done by {subject}")
            effect.who = subject
        reaches_others = isinstance(effect, UnitEffect) and effect.who not in (SELF, TARGET)
        if is_shared and reaches_others and hook is hooks.PICKED:
            raise TextError("it would happen once for every recipient")
        return effect

    def _timed(self, effect: Effect, hook: Hook, span: Span | None) -> Effect:
        """A one-off effect, at the time that the text names."""
        if isinstance(effect, GiveStatus):
            effect.timings = _timings(effect, hook, span)
        elif span is not None and isinstance(effect, ChangeCost):
            effect.delay, effect.scenes = span.delay, span.scenes
        elif span is not None and span != THIS_SCENE:
            if span.delay == 0:
                raise TextError("it happens once, so it cannot last")
            grant = Grant(hooks.SCENE_START, [], effect, span.delay, span.scenes)
            if isinstance(effect, UnitEffect):
                grant.who, effect.who = effect.who, SELF
            _check(hooks.SCENE_START, effect)
            return grant
        return effect


def _timings(effect: GiveStatus, hook: Hook, span: Span | None) -> list[Timing]:
    if span is None:
        at_once = effect.status.immediate or hook in _OPENING_HOOKS
        return [Timing.NOW if at_once else Timing.NEXT_SCENE]
    if span.scenes == FOREVER or span.delay + span.scenes > len(Timing):
        raise TextError("a status can be given for this scene and the next two, no more")
    if hook is hooks.SCENE_END and span.delay == 0 and not effect.status.immediate:
        raise TextError("a status for this scene comes too late at its end")
    return [Timing(delay) for delay in range(span.delay, span.delay + span.scenes)]


def _standing_moment(
    effect: Effect, home: Hook, hook: Hook | None, conditions: list[Condition]
) -> Hook:
    """When a modifier acts, given the trigger that it was written under."""
    is_power = isinstance(effect, Boost) and effect.stat in (Stat.POWER, Stat.POWER_FACTOR)
    sees_roll = Context.NATURAL in needs_of([effect, *conditions])
    if is_power and (hook is hooks.ON_ROLL or (hook in (None, home) and sees_roll)):
        return hooks.ON_ROLL
    if hook is None or hook is home or hook in _EARLIER.get(home, ()):
        return home
    if home is hooks.AFTER_DIE and hook in DIE_HOOKS:
        return hook
    raise TextError(f"it belongs to '{home.name}'; after '{hook.name}' it must say for how long")


def _check(hook: Hook, effect: Effect) -> None:
    missing = effect.needs() & ~hook.offers
    if missing:
        lacks = " or ".join(_LACKS[need] for need in missing)
        raise TextError(f"at '{hook.name}' there is no {lacks}")


_LACKS = {
    Context.ACTION: "chance to act or to roll",
    Context.TARGET: "target",
    Context.CARD: "page",
    Context.PAGE: "page in play",
    Context.DIE: "die",
    Context.NATURAL: "natural roll yet",
    Context.VALUE: "die value yet",
    Context.HIT: "hit",
    Context.LANDED: "damage dealt yet",
    Context.STATUS: "status in question",
    Context.AMOUNT: "amount in question",
}
