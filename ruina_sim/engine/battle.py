"""One battle, from its first scene to its outcome."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NoReturn, final

from mypy_extensions import i64

from ruina_sim.engine import bouts, combat, copying, hooks, lookup, targeting, upkeep
from ruina_sim.engine.cards import Card
from ruina_sim.engine.deciding import loop, observation, questions, seen
from ruina_sim.engine.deciding.choices import Choice, Decision, Done, Withdraw, is_guests, side_name
from ruina_sim.engine.deciding.history import History
from ruina_sim.engine.deciding.observation import Observation
from ruina_sim.engine.deciding.questions import NO_QUESTIONS, Question
from ruina_sim.engine.directing.director import GOES_ON, HELD_OPEN, LOST, Director
from ruina_sim.engine.effect import LoopGuard
from ruina_sim.engine.errors import IllegalPlayError
from ruina_sim.engine.events import Event
from ruina_sim.engine.flags import HIDING
from ruina_sim.engine.log import Log
from ruina_sim.engine.opening import Opening
from ruina_sim.engine.phase import Outcome as Outcome
from ruina_sim.engine.phase import Phase as Phase
from ruina_sim.engine.picks import Offer, make_picks
from ruina_sim.engine.planning import Manual, Planner, Planning, is_built_in
from ruina_sim.engine.reception import Reception
from ruina_sim.engine.signals import heed_signals
from ruina_sim.engine.speed import SpeedDie, roll_speeds
from ruina_sim.engine.team import Team
from ruina_sim.engine.unit import Unit

_BY_HAND: Final = "a manual side must decide first, by pending(), choices() and choose()"


@final
class Battle:
    """`units` holds everyone in the reception; `on_stage` those who have had a part in this act."""

    def __init__(self, reception: Reception) -> None:
        self.reception: Final = reception
        self.scene: i64 = 0
        self.max_scenes = reception.max_scenes
        self.act: i64 = 0
        self.floor: i64 = 0
        # Each change of act or floor begins a new bout, with the units rested.
        self.bout: i64 = 0
        self.scenes_before_bout: i64 = 0
        self.is_new_bout = True
        self.is_imagined = False
        # Early scene-end text and statuses are acting.
        self.is_ending = False
        self.hides_from_librarians = not is_built_in(reception.planner)
        self.hides_from_guests = not is_built_in(reception.guest_planner)
        self.planner = reception.planner
        self.guest_planner = reception.guest_planner
        self.phase = Phase.START
        self.outcome: Outcome | None = None
        self.log: Log | None = None
        self.history: History | None = None
        # What waits to be decided. The list is replaced, never changed.
        self.questions = NO_QUESTIONS
        self.offer: Offer | None = None
        self.owes_ego = False
        # Once an instant page has raised a question, the side that is in the middle of its plan.
        self.side_planning: str | None = None
        self.guard: Final = LoopGuard()
        self.shown: Battle | None = None
        self.director: Final[Director | None] = Director(self) if reception.is_directed else None
        self.units: Final[list[Unit]] = []
        self.on_stage: list[Unit] = []
        self.floors: Final = [Team(lineup, False, self) for lineup in reception.floors]
        self.waves: Final = [Team(lineup, True, self) for lineup in reception.acts]
        self.teams: Final = self.floors + self.waves
        self.librarians = self.floors[0]
        self.guests = self.waves[0]

    def __repr__(self) -> str:
        return f"<Battle, scene {self.scene}: {self.outcome or 'going on'}>"

    def __copy__(self) -> Battle:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Battle:
        return self.clone()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Battle cannot be pickled; save or send rs.Record.of(battle) instead")

    # Playing

    def play(self) -> Outcome:
        """Play to the end."""
        while self.outcome is None:
            self.play_scene()
        return self.outcome

    def play_scene(self) -> None:
        """Play a scene, or what is left of the one under way."""
        if self.phase is Phase.PICK:
            self._expect("end the scene", True)
            self._expect_planner("pick", self.offer is not None and self.is_manual(False))
            self.close_scene()
            return
        if self.phase is Phase.START or self.phase is Phase.OVER:
            self.start_scene()
        if self.phase is Phase.GUESTS_PLAN:
            self.plan_guests()
        if self.phase is Phase.LIBRARIANS_PLAN:
            self.plan_librarians()
        if self.phase is Phase.FIGHT:
            self.fight()
        self.end_scene()

    def start_scene(self) -> None:
        """Turn on waiting effects, restore light, roll speed and draw."""
        self._expect("start a scene", self.phase is Phase.START)
        self.phase = Phase.GUESTS_PLAN
        self.scene += 1
        if self.scene & 15 == 0:
            heed_signals()
        self.guard.start_scene()
        opening = self.opening
        if opening is not None:
            opening.set_stage(self)
        if self.log is not None:
            self.log.scene_started(self)
        director = self.director
        if director is not None:
            director.forget_scene()
        for unit in self.on_stage:
            if unit.alive:
                upkeep.turn_scene(unit, self.scene)
        if self.is_new_bout:
            bouts.start_bout(self)
        if director is not None:
            director.start_scene()
        for unit in self.on_stage:
            if unit.alive:
                upkeep.start_scene(unit)
        self._fire_for_all(hooks.LATE_SCENE_START)
        for unit in self.on_stage:
            if unit.alive:
                roll_speeds(unit)
                upkeep.draw(unit)
        if self.reception.counts_hands:
            for unit in self.on_stage:
                unit.piles.begin_planning()
        if opening is not None:
            opening.set_table(self)
        if director is not None:
            director.pattern()
            if opening is not None:
                opening.keep_aims(self)
        if self.log is not None:
            self.log.planning_began(self)
        self._ask()

    def plan_guests(self) -> None:
        """Let the guests' planner fill their free slots."""
        self._expect("plan the guests", self.phase is Phase.GUESTS_PLAN)
        self._plan(self.guests, self.guest_planner)

    def plan_librarians(self) -> None:
        """Let the librarians' planner fill their free slots."""
        self._expect("plan the librarians", self.phase is Phase.LIBRARIANS_PLAN)
        self._plan(self.librarians, self.planner)

    def fight(self) -> None:
        """Play the pages as they are assigned now."""
        self._expect("fight", self.is_planning)
        opening = self.opening
        if opening is not None and self.phase is Phase.GUESTS_PLAN:
            opening.assign_plays(self, self.librarians)
        self.phase = Phase.END
        if self.log is not None:
            self.log.combat_began(self)
        combat.fight(self)
        self._ask()

    def end_scene(self) -> None:
        """Let statuses act, put pages away, level up and pick; then see who is left."""
        self._expect("end the scene", self.phase is Phase.END)
        if self.log is not None:
            self.log.scene_ending()
        self.is_ending = True
        for unit in self.on_stage:
            if unit.alive:
                unit.fire(hooks.SCENE_END)
                unit.statuses.tick()
        self.is_ending = False
        for unit in self.on_stage:
            upkeep.clear_table(unit)
        self.phase = Phase.START
        self._fire_for_all(hooks.LATE_SCENE_END)
        if self.director is not None:
            self.director.end_scene()
        for unit in self.on_stage:
            if unit.alive:
                upkeep.end_scene(unit)
        self.close_scene()

    # Deciding

    def pending(self) -> Decision | None:
        """Play on until a manual side must decide, and say what. It is None at the end."""
        return loop.pending(self)

    def choices(self) -> list[Choice]:
        """Every legal answer to the pending decision, in a fixed order. There is at least one."""
        return loop.choices(self)

    def choose(self, choice: Choice) -> None:
        """Answer the pending decision. An illegal choice changes nothing, and names the rule."""
        loop.choose(self, choice)

    def observe(self, side: str) -> Observation:
        """The battle as the "librarians" or the "guests" see it."""
        self.guard.start_scene()
        return observation.observe(self, is_guests(side), loop.awaited(self), self.offer)

    def events_for(self, side: str) -> list[Event]:
        """`events`, without the other side's hand and whatever targets it hides."""
        is_guest = is_guests(side)
        others = {unit.name for unit in self.units if unit.is_guest != is_guest}
        return seen.without_secrets(self.events, others)

    # Scripting

    @property
    def both_stand(self) -> bool:
        return len(self.librarians.living) > 0 and len(self.guests.living) > 0

    @property
    def is_won(self) -> bool:
        return self.is_act_over and self.act + 1 == len(self.waves)

    @property
    def is_lost(self) -> bool:
        return self.ending == LOST or (not self.librarians.living and bouts.next_floor(self) < 0)

    @property
    def is_act_over(self) -> bool:
        return not self.guests.living and self.ending != HELD_OPEN and self.ending != LOST

    @property
    def is_planning(self) -> bool:
        phase = self.phase
        return phase is Phase.FIGHT or phase is Phase.LIBRARIANS_PLAN or phase is Phase.GUESTS_PLAN

    @property
    def events(self) -> list[Event]:
        """What has happened since `listen` was called."""
        return [] if self.log is None else self.log.events

    def listen(self) -> None:
        """Record events from now on. It never changes what happens."""
        if self.log is None:
            self.log = Log()

    def unit(self, name: str) -> Unit:
        """The unit of that name."""
        return lookup.unit_named(self, name)

    def slot(self, slot: SpeedDie | str) -> SpeedDie:
        """The slot named like "Roland.1", or this battle's counterpart of another's slot."""
        return lookup.slot_named(self, slot) if isinstance(slot, str) else self.counterpart(slot)

    def assign(self, slot: SpeedDie | str, page: Card | str, target: SpeedDie | str) -> None:
        """Put a page from a unit's hand on one of its slots, aimed at another slot."""
        self._expect("assign a page", self.is_planning)
        own = self.slot(slot)
        card = lookup.card_named(own.owner, page) if isinstance(page, str) else page
        aimed_at = self.slot(target)
        targeting.check(own, card, aimed_at)
        self.assign_legal(own, card, aimed_at)

    def withdraw(self, slot: SpeedDie | str) -> None:
        """Take an assigned page back into the hand."""
        self._expect("withdraw a page", self.is_planning)
        own = self.slot(slot)
        targeting.withdraw(own)
        if self.history is not None:
            self.history.choices.append(Withdraw(own.name))

    def rig(self, unit: str, rolls: Iterable[int] = (), speeds: Iterable[int] = ()) -> None:
        """Fix a unit's next natural rolls, of its pages' dice and of its speed dice."""
        self.unit(unit).dice_rolls.rig(list(rolls))
        self.unit(unit).speed_rolls.rig(list(speeds))

    def clone(self) -> Battle:
        """An independent copy that will play exactly as this battle would."""
        copy = self.blank()
        copy.copy_from(self)
        copy.history = None if self.history is None else self.history.copy()
        return copy

    # For the engine and the planners

    def restart(self, key: i64) -> None:
        """Become a new battle of the same reception, with the luck that `key` stands for."""
        copying.restart(self, key)

    def assign_legal(self, slot: SpeedDie, card: Card, target: SpeedDie) -> None:
        """A side's own play, which is known to break no rule."""
        if self.history is not None:
            self.history.assigned(slot, card, target)
        targeting.assign_legal(slot, card, target)
        if card.is_instant and self.questions:
            self.side_planning = side_name(slot.owner.is_guest)
            questions.settle(self)

    def is_manual(self, is_guest: bool) -> bool:
        return isinstance(self.guest_planner if is_guest else self.planner, Manual)

    def waits_for(self, team: Team) -> bool:
        """Whether a side's turn to plan is a decision for the caller."""
        return self.is_manual(team.is_guest) and self._can_plan(team)

    def end_planning(self, team: Team) -> None:
        """What `Done` does."""
        if self.history is not None:
            self.history.choices.append(Done())
        self._move_on(team)

    def close_scene(self) -> None:
        """Make the picks and see who is left, or else wait for a manual side."""
        self.phase = Phase.START
        if make_picks(self):
            bouts.judge(self)
        else:
            self.phase = Phase.PICK

    def ask(self, question: Question) -> None:
        """Have a side answer once the instant page or the phase under way is over."""
        self.questions = [*self.questions, question]

    def is_placed(self, unit: Unit) -> bool:
        """Whether a position has said what the unit holds in this scene."""
        opening = self.opening
        return opening is not None and opening.states_hand(unit)

    @property
    def opening(self) -> Opening | None:
        """The scenario's positions, during the one scene that they describe."""
        return self.reception.opening if self.scene == 1 else None

    @property
    def effective_scene(self) -> i64:
        """The scene that "this scene" means: between scenes, the coming one."""
        is_between = self.phase is Phase.START or self.phase is Phase.PICK
        return self.scene + 1 if is_between else self.scene

    def blank(self) -> Battle:
        return Battle(self.reception)

    def copy_from(self, other: Battle) -> None:
        copying.overwrite(self, other)

    def imagine(self, other: Battle, as_guest: bool, key: i64) -> None:
        """Become a battle that one side could not tell from `other`."""
        copying.imagine(self, other, as_guest, key)

    def set_planners(self, planner: Planner, guest_planner: Planner) -> None:
        """Hand the two sides to other planners."""
        self.planner, self.guest_planner = planner, guest_planner
        self.hides_from_librarians = not (self.is_imagined or is_built_in(planner))
        self.hides_from_guests = not (self.is_imagined or is_built_in(guest_planner))

    def counterpart(self, slot: SpeedDie) -> SpeedDie:
        return self.units[slot.owner.index].slots[slot.number - 1]

    def planning(self, team: Team) -> Planning:
        """What the team's planner is given to work with."""
        hides = self.hides_from_guests if team.is_guest else self.hides_from_librarians
        if not (hides or (self.guests.flags & HIDING and not (team.is_guest or self.is_imagined))):
            return Planning(self, team.is_guest)
        if self.shown is None:
            self.shown = self.blank()
        self.shown.imagine(self, team.is_guest, team.choices.next_key())
        return Planning(self.shown, team.is_guest, self)

    @property
    def ending(self) -> i64:
        return GOES_ON if self.director is None else self.director.ending

    def _expect(self, action: str, allowed: bool) -> None:
        if not allowed:
            raise IllegalPlayError(f"cannot {action} now: {lookup.next_step(self.phase.name)}")
        if self.questions:
            self._expect_planner(action, not questions.settle(self))

    def _expect_planner(self, action: str, is_manual: bool) -> None:
        if is_manual:
            raise IllegalPlayError(f"cannot {action} now: {_BY_HAND}")

    def _ask(self) -> None:
        """A phase is over, so its questions are due."""
        if self.questions or self.side_planning is not None:
            self.side_planning = None
            questions.settle(self)

    def _fire_for_all(self, hook: hooks.Hook) -> None:
        for unit in self.on_stage:
            if unit.abilities.hooks & hook.bit and unit.alive:
                unit.fire(hook)

    def _can_plan(self, team: Team) -> bool:
        other = self.librarians if team.is_guest else self.guests
        return len(team.living) > 0 and len(other.targetable) > 0

    def _plan(self, team: Team, planner: Planner) -> None:
        if self._can_plan(team):
            self._expect_planner("let a planner plan", isinstance(planner, Manual))
            # Moved on first, so that a look-ahead copy does not plan this side again.
            self.phase = Phase.LIBRARIANS_PLAN if team.is_guest else Phase.FIGHT
            team.choices.start_scene(self.scene)
            planner.plan(self.planning(team))
            self.end_planning(team)
        else:
            self._move_on(team)

    def _move_on(self, team: Team) -> None:
        self.phase = Phase.LIBRARIANS_PLAN if team.is_guest else Phase.FIGHT
        if self.director is not None:
            self.director.finish_planning(team)
        opening = self.opening
        if opening is not None and team.is_guest:
            opening.keep_aims(self)
            opening.assign_plays(self, self.librarians)
        self._ask()
