"""Grouping parts into statements: what qualifies which action, and under which trigger."""

import attrs

from ruina_sim.effects import parts
from ruina_sim.effects.parts import Mark, Part, Span, TextError, Trigger
from ruina_sim.effects.terms.amounts import Capped, Fixed
from ruina_sim.effects.terms.conditions import Condition
from ruina_sim.effects.terms.counting import Limit, Period
from ruina_sim.effects.terms.dice_actions import Attach
from ruina_sim.effects.terms.targets import SELF, Quantified, Who
from ruina_sim.engine.effect import Effect
from ruina_sim.engine.hooks import Hook


@attrs.define
class Action:
    effect: Effect
    home: Hook | None
    subject: Who
    # Those that come after an earlier action, and so cover this one alone.
    conditions: list[Condition]
    span: Span | None = None


@attrs.define
class Statement:
    """One sentence or clause. With two triggers, the first sets up an ability with the second."""

    start: int
    after_semicolon: bool = False
    triggers: list[Trigger] = attrs.Factory(list)
    # Those that come before the second trigger, those that do not, and those on each attack.
    outer_conditions: list[Condition] = attrs.Factory(list)
    conditions: list[Condition] = attrs.Factory(list)
    attack_conditions: list[Condition] = attrs.Factory(list)
    actions: list[Action] = attrs.Factory(list)
    # A span that comes before the actions or straight after a trigger, and whether before that.
    span: Span | None = None
    span_precedes_trigger: bool = False
    times: int = 1
    instead: bool = False
    one_of: bool = False
    aside: parts.Aside | None = None


class StatementReader:
    """Takes parts one by one."""

    def __init__(self) -> None:
        self.statements: list[Statement] = []
        self._open: Statement | None = None
        self._last_actions: list[Action] = []
        self._previous: Part = Mark.FULL_STOP
        self._subject: Who | None = None
        self._is_joined = True
        self._leading_scale: parts.Scale | None = None
        self._pending: list[Condition] = []

    def take(self, part: Part, start: int) -> None:
        if part is Mark.FILLER:
            return
        if isinstance(part, parts.Aside):
            self.statements.append(Statement(start, aside=part))
        elif part is Mark.SEMICOLON or part is Mark.FULL_STOP:
            self._stop()
        elif self._open is None and self.statements and _is_afterthought(part):
            self._qualify(self.statements[-1], part)
        else:
            if self._open is None:
                self._open = Statement(start, after_semicolon=self._previous is Mark.SEMICOLON)
                self._last_actions, self._subject, self._is_joined = [], None, True
                self._leading_scale = None
            self._add(self._open, part)
        self._previous = part

    def finish(self) -> list[Statement]:
        self._stop(is_last=True)
        return self.statements

    def _stop(self, is_last: bool = False) -> None:
        statement = self._open
        if statement is None:
            return
        # A tag may stand on a line of its own, and so may each choice of "one of the following".
        if not is_last and (statement.one_of or not statement.actions):
            self._is_joined = True
            return
        if not statement.actions or isinstance(self._previous, parts.Subject):
            raise TextError("it does not say what happens")
        statement.conditions += self._pending
        self.statements.append(statement)
        self._open, self._pending = None, []

    def _add(self, statement: Statement, part: Part) -> None:
        if isinstance(self._previous, parts.Subject) and not isinstance(part, parts.Actions):
            raise TextError("it names someone, but not what they do")
        if isinstance(part, Trigger):
            self._add_trigger(statement, part)
        elif isinstance(part, parts.Subject):
            self._subject = part.who
        elif isinstance(part, parts.Actions):
            if not self._is_joined:
                raise TextError("two actions need 'and', ';' or '.' between them")
            if len(part.effects) > 1 and any(condition.order() for condition in self._pending):
                raise TextError("this chance or price needs ';' or '.' before it")
            subject, own, self._pending = self._subject or SELF, self._pending, []
            self._last_actions = [Action(e, part.home, subject, own) for e in part.effects]
            statement.actions += self._last_actions
            self._is_joined = False
            if self._leading_scale is not None:
                self._scale(self._leading_scale)
        elif isinstance(part, parts.Scale) and not statement.actions:
            self._leading_scale = part
        elif isinstance(part, Span):
            self._add_span(statement, part)
        elif part is Mark.AND:
            self._is_joined = True
        elif part is Mark.INSTEAD:
            statement.instead = True
        elif part is Mark.ONE_OF:
            statement.one_of = True
        else:
            self._qualify(statement, part)

    def _add_trigger(self, statement: Statement, trigger: Trigger) -> None:
        if len(statement.triggers) == 2:
            raise TextError("it has too many triggers")
        if statement.triggers:
            statement.outer_conditions, statement.conditions = statement.conditions, []
        elif statement.span is not None:
            statement.span_precedes_trigger = True
        statement.triggers.append(trigger)

    def _add_span(self, statement: Statement, span: Span) -> None:
        follows_second_trigger = isinstance(self._previous, Trigger) and len(statement.triggers) > 1
        if not statement.actions or follows_second_trigger:
            if statement.span is not None:
                raise TextError("it says twice how long it lasts")
            statement.span = span
            return
        for action in self._last_actions:
            if action.span is not None:
                raise TextError("it says twice when it takes effect")
            action.span = span

    def _qualify(self, statement: Statement, part: Part) -> None:
        if statement.aside is not None:
            raise TextError("there is no action for it to qualify")
        if isinstance(part, parts.Guard):
            if part.each_attack:
                statement.attack_conditions += part.conditions
            elif statement.actions and self._is_joined and not part.is_afterthought:
                self._pending += part.conditions
            else:
                statement.conditions += part.conditions
        elif isinstance(part, parts.Times):
            statement.times = part.count
        elif isinstance(part, parts.Scale):
            self._scale(part)
        elif isinstance(part, parts.Cap):
            varying = [q for q in self._quantities() if not isinstance(q.amount, Fixed)]
            for quantity in varying:
                quantity.amount = Capped(quantity.amount, part.most)
            if not varying:
                statement.conditions.append(Limit(part.most, Period.ACT))

    def _scale(self, scale: parts.Scale) -> None:
        quantities = self._quantities()
        if not quantities or len(quantities) < len(self._last_actions):
            raise TextError("there is no amount for it to multiply")
        for quantity in quantities:
            quantity.amount = scale.rework(quantity.amount)

    def _quantities(self) -> list[Quantified]:
        effects = (action.effect for action in self._last_actions)
        inner = (e.effect if isinstance(e, Attach) else e for e in effects)
        return [effect for effect in inner if isinstance(effect, Quantified)]


def _is_afterthought(part: Part) -> bool:
    if isinstance(part, parts.Guard | parts.Scale):
        return part.is_afterthought
    return isinstance(part, parts.Cap)
