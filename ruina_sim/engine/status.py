"""The base of statuses, and the stacks that a unit holds."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.hooks import RECEIVING, STATUS_CAP
from ruina_sim.engine.plugin import Extensible

if TYPE_CHECKING:
    from ruina_sim.engine.damage import Hit
    from ruina_sim.engine.play import Play
    from ruina_sim.engine.roll import Roll
    from ruina_sim.engine.unit import Unit

MAX_STACKS: Final = 100_000

# Which of a status's methods do anything, so that the rest are never called.
AT_SCENE_START: Final = 1 << 0
SPEED_CHANGE: Final = 1 << 1
SEALED_SLOTS: Final = 1 << 2
ON_PAGE: Final = 1 << 3
BEFORE_ROLLING: Final = 1 << 4
AFTER_ROLLING: Final = 1 << 5
HITTING: Final = 1 << 6
BEING_HIT: Final = 1 << 7
WARDS: Final = 1 << 8
AT_SCENE_END: Final = 1 << 9
IMMOBILIZES: Final = 1 << 10
DECAYS: Final = 1 << 11
_METHODS: Final = {
    "at_scene_start": AT_SCENE_START,
    "speed_change": SPEED_CHANGE,
    "sealed_slots": SEALED_SLOTS,
    "on_use": ON_PAGE,
    "before_roll": BEFORE_ROLLING,
    "after_die": AFTER_ROLLING,
    "before_hit": HITTING,
    "before_hit_taken": BEING_HIT,
    "wards_off": WARDS,
    "at_scene_end": AT_SCENE_END,
}


class Timing(IntEnum):
    """In how many scenes stacks take effect."""

    NOW = 0
    NEXT_SCENE = 1
    SCENE_AFTER = 2


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Status(Extensible):
    """A kind of status. Subclasses override the moments at which it matters.

    An `immediate` status acts at once where card text names no scene. An `ailment` is harmful.
    """

    def __init__(
        self,
        name: str,
        *,
        cap: i64 = MAX_STACKS,
        immediate: bool = False,
        ailment: bool = False,
        immobilizes: bool = False,
    ) -> None:
        self.name = name
        self.cap = cap
        self.immediate = immediate
        self.ailment = ailment
        self.concerns: i64 = DECAYS | (IMMOBILIZES if immobilizes else 0)
        for method, bit in _METHODS.items():
            if getattr(type(self), method) is not getattr(Status, method):
                self.concerns |= bit

    def __getstate__(self) -> dict[str, object]:
        own = ("name", "cap", "immediate", "ailment", "concerns")
        return super().__getstate__() | {name: getattr(self, name) for name in own}

    def __repr__(self) -> str:
        return f"<Status {self.name}>"

    @property
    def key(self) -> str:
        """The name in files and JSON."""
        return "_".join(self.name.casefold().split())

    def at_scene_start(self, unit: Unit, stacks: i64) -> None:
        """Act as a scene starts."""

    def speed_change(self, stacks: i64) -> i64:
        """What is added to each speed die."""
        return 0

    def sealed_slots(self, stacks: i64) -> i64:
        """How many speed dice become unusable."""
        return 0

    def on_use(self, play: Play, stacks: i64) -> None:
        """Act as the unit starts to play a page."""

    def before_roll(self, roll: Roll, stacks: i64) -> None:
        """Change one of the unit's dice."""

    def after_die(self, roll: Roll, stacks: i64) -> None:
        """Act once one of the unit's dice has resolved."""

    def before_hit(self, hit: Hit, stacks: i64) -> None:
        """Change a hit that the unit deals."""

    def before_hit_taken(self, hit: Hit, stacks: i64) -> None:
        """Change a hit that the unit takes."""

    def wards_off(self, unit: Unit, status: Status) -> bool:
        """Whether another status is kept from reaching the unit."""
        return False

    def at_scene_end(self, unit: Unit, stacks: i64) -> None:
        """Act as a scene ends."""

    def decay(self, stacks: i64) -> i64:
        """How many stacks outlast the scene."""
        return 0


@final
@mypyc_attr(acyclic=True)
class Stack:
    """How much of one status a unit has: now, from next scene, and from the scene after."""

    def __init__(self, status: Status) -> None:
        self.status: Final = status
        self.concerns: Final[i64] = status.concerns
        self.now: i64 = 0
        self.next: i64 = 0
        self.later: i64 = 0

    def acts(self, concern: i64) -> bool:
        return self.concerns & concern != 0 and self.now > 0

    def copy_from(self, other: Stack) -> None:
        self.now, self.next, self.later = other.now, other.next, other.later


@final
class Statuses:
    """A unit's stacks, in the order gained. Callers ask `concerns` before passing a moment on."""

    def __init__(self, unit: Unit) -> None:
        self.concerns: i64 = 0
        self.any_waiting = False
        self.stacks: Final[list[Stack]] = []
        self.unit: Final = unit

    def __repr__(self) -> str:
        return f"<Statuses {self.active()}>"

    def clear(self) -> None:
        self.concerns = 0
        self.any_waiting = False
        if self.stacks:
            self.stacks.clear()

    def copy_from(self, other: Statuses) -> None:
        self.concerns = other.concerns
        self.any_waiting = other.any_waiting
        stacks, count = self.stacks, i64(len(other.stacks))
        while len(stacks) > count:
            stacks.pop()
        for place in range(count):
            stack = other.stacks[place]
            if place == len(stacks):
                stacks.append(Stack(stack.status))
            elif stacks[place].status is not stack.status:
                stacks[place] = Stack(stack.status)
            stacks[place].copy_from(stack)

    def count(self, status: Status) -> i64:
        """The active stacks of a status."""
        for stack in self.stacks:
            if stack.status is status:
                return stack.now
        return 0

    def active(self) -> dict[str, int]:
        """The active stacks of every status, by key."""
        return {stack.status.key: stack.now for stack in self.stacks if stack.now}

    def upcoming(self) -> dict[str, int]:
        """Between scenes, the stacks that the next scene will begin with."""
        totals = {s.status.key: self._capped(s.status, s.now + s.next) for s in self.stacks}
        return {key: total for key, total in totals.items() if total}

    def add(self, status: Status, count: i64, source: str, timing: Timing = Timing.NOW) -> None:
        """Gain stacks, unless another status wards them off."""
        if count <= 0 or not self.unit.alive or (self.concerns & WARDS and self._wards_off(status)):
            return
        if self.unit.abilities.hooks & RECEIVING.bit:
            count = self.unit.ask(RECEIVING, count, status=status, cause=source)
        stack = self._stack(status)
        self.any_waiting = self.any_waiting or timing is not Timing.NOW
        if timing is Timing.NOW:
            before = stack.now
            stack.now = self._capped(status, before + count)
            count = stack.now - before
            self.concerns |= status.concerns
        elif timing is Timing.NEXT_SCENE:
            stack.next = min(stack.next + count, MAX_STACKS)
        else:
            stack.later = min(stack.later + count, MAX_STACKS)
        log = self.unit.battle.log
        if log is not None:
            log.status_changed(self.unit, status, count, timing, source)

    def set(self, status: Status, count: i64, source: str) -> None:
        """Make the active stacks exactly this many."""
        stack = self._stack(status)
        before = stack.now
        stack.now = self._capped(status, max(count, 0))
        if before == 0 or stack.now == 0:
            self._refresh()
        log = self.unit.battle.log
        if log is not None:
            log.status_changed(self.unit, status, stack.now - before, Timing.NOW, source)

    def start_scene(self) -> None:
        """Turn on the stacks that were waiting for this scene."""
        if self.any_waiting:
            self.any_waiting = False
            for stack in self.stacks:
                if stack.next:
                    stack.now = self._capped(stack.status, stack.now + stack.next)
                    self.concerns |= stack.concerns
                stack.next = stack.later
                stack.later = 0
                self.any_waiting = self.any_waiting or stack.next > 0
        if self.concerns & AT_SCENE_START:
            for stack in self.stacks:
                if stack.acts(AT_SCENE_START):
                    stack.status.at_scene_start(self.unit, stack.now)

    def on_use(self, play: Play) -> None:
        for stack in self.stacks:
            if stack.acts(ON_PAGE):
                stack.status.on_use(play, stack.now)

    def before_roll(self, roll: Roll) -> None:
        for stack in self.stacks:
            if stack.acts(BEFORE_ROLLING):
                stack.status.before_roll(roll, stack.now)

    def after_die(self, roll: Roll) -> None:
        for stack in self.stacks:
            if stack.acts(AFTER_ROLLING):
                stack.status.after_die(roll, stack.now)

    def before_hit(self, hit: Hit) -> None:
        for stack in self.stacks:
            if stack.acts(HITTING):
                stack.status.before_hit(hit, stack.now)

    def before_hit_taken(self, hit: Hit) -> None:
        for stack in self.stacks:
            if stack.acts(BEING_HIT):
                stack.status.before_hit_taken(hit, stack.now)

    def speed_change(self) -> i64:
        change: i64 = 0
        for stack in self.stacks:
            if stack.now:
                change += stack.status.speed_change(stack.now)
        return change

    def sealed_slots(self) -> i64:
        count: i64 = 0
        for stack in self.stacks:
            if stack.now:
                count += stack.status.sealed_slots(stack.now)
        return count

    def tick(self) -> None:
        """Let Burn and its like act, as the scene ends."""
        if self.concerns & AT_SCENE_END:
            for stack in self.stacks:
                if stack.acts(AT_SCENE_END):
                    stack.status.at_scene_end(self.unit, stack.now)

    def decay(self) -> None:
        if not self.concerns & DECAYS:
            return
        self.concerns = 0
        for stack in self.stacks:
            if stack.now:
                stack.now = stack.status.decay(stack.now)
                if stack.now:
                    self.concerns |= stack.concerns

    def _refresh(self) -> None:
        self.concerns = 0
        for stack in self.stacks:
            if stack.now:
                self.concerns |= stack.concerns

    def _stack(self, status: Status) -> Stack:
        for stack in self.stacks:
            if stack.status is status:
                return stack
        stack = Stack(status)
        self.stacks.append(stack)
        return stack

    def _capped(self, status: Status, count: i64) -> i64:
        if count <= status.cap:
            return count
        return min(count, self.unit.ask(STATUS_CAP, status.cap, status=status))

    def _wards_off(self, status: Status) -> bool:
        return any(s.now > 0 and s.status.wards_off(self.unit, status) for s in self.stacks)
