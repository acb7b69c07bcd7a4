"""The form for the position that is on the player's screen in the game."""

import asyncio
import functools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

import attrs

from ruina_sim.files import InputError, Problem
from ruina_sim.model import Assignment, Position, Scenario
from ruina_sim.playing.match import Match
from ruina_sim.playing.positions import Role, Setting, placed, setting_at, setting_of, with_plays
from ruina_sim.web.battle.sitting import Sitting
from ruina_sim.web.battle.sittings import begin
from ruina_sim.web.session import Session
from ruina_sim.web.widgets import box, button, choice, failure, field, link, text

_FIGHTING: Final = "fighting"
_FALLEN: Final = "fallen"
_AWAY: Final = "away"
_STATES: Final = {_FIGHTING: "On the field", _FALLEN: "Fallen", _AWAY: "Not on the field"}
_MOST_DICE: Final = 20
_ADVICE: Final = (
    "Copy it from the game as a scene's planning begins, before you assign anything. "
    "A number that is left blank is as the act would start."
)


async def of_fight(session: Session) -> None:
    scenario = session.scenario()
    setting = await asyncio.to_thread(setting_at, scenario, 1, 1, allow_unmodelled=True)
    _Form(session, scenario, setting, session.team_name, "/play")


def of_battle(session: Session, sitting: Sitting, back: str) -> None:
    battle = sitting.match.last_planning()
    if battle is None:
        raise InputError(Problem("this battle has no scene in which to assign pages"))
    _Form(session, battle.reception.scenario, setting_of(battle), sitting.entry["team"], back)


def _whole(typed: str, what: str) -> int | None:
    if not typed.strip():
        return None
    if not re.fullmatch(r"\s*-?\d{1,9}\s*", typed):
        raise ValueError(f"{what} must be a whole number, not {typed!r}")
    return int(typed)


def _entry(label: str, typed: dict[str, str], key: str) -> None:
    with box("labelled", "label"):
        text(label, "", "span")
        field(label, typed[key], functools.partial(typed.__setitem__, key), " ")


def _adder(label: str, options: Mapping[str, str], add: Callable[[str], object]) -> None:
    choice(label, {"": f"{label}…", **options}, "", lambda key: key and add(key))


class _Form:
    def __init__(
        self, session: Session, scenario: Scenario, setting: Setting, team: str, back: str
    ) -> None:
        self._session, self._scenario, self._team = session, scenario, team
        with box("stack position-head"):
            with box("line"):
                with box("grow"):
                    text(f"Set up a position: {scenario.name}", "", "h1")
                    text(_ADVICE, "muted")
                link("Cancel", back, "btn quiet")
                button("Play from here", self._play, "primary")
            self._problems = box()
        self._body = box("stack")
        self._fill(setting)

    def _fill(self, setting: Setting) -> None:
        self._setting, self._typed = setting, {"scene": str(setting.scene), "phase": setting.phase}
        self._units = [_Unit(role, setting, self._aims, self._recount) for role in setting.roles]
        with self._body.clear():
            with box("line"):
                _entry("Scene", self._typed, "scene")
                self._number("Act", setting.act, setting.acts, lambda n: (n, setting.floor))
                self._number("Floor", setting.floor, setting.floors, lambda n: (setting.act, n))
                if setting.phases:
                    phases = {"": "As it starts"} | {phase: phase for phase in setting.phases}
                    with box("labelled", "label"):
                        text("Phase", "", "span")
                        change = functools.partial(self._typed.__setitem__, "phase")
                        choice("Phase", phases, setting.phase, change)
            with box("sides"):
                for title, is_guest in (("Librarians", False), ("Guests", True)):
                    with box("stack"):
                        text(title, "", "h4")
                        for unit in (u for u in self._units if u.role.is_guest == is_guest):
                            unit.draw()

    def _number(
        self, label: str, now: int, most: int, where: Callable[[int], Sequence[int]]
    ) -> None:
        async def go(number: int) -> None:
            act, floor = where(number)
            self._fill(
                await asyncio.to_thread(
                    setting_at, self._scenario, act, floor, allow_unmodelled=True
                )
            )

        if most > 1:
            with box("labelled", "label"):
                text(label, "", "span")
                choice(label, {n: f"{label} {n}" for n in range(1, most + 1)}, now, go)

    def _aims(self) -> list[str]:
        """The guests' slots too, where a script deals pages for an ally."""
        fighting = (unit for unit in self._units if unit.is_fighting)
        return [f"{unit.role.name}.{n + 1}" for unit in fighting for n in range(unit.dice)]

    def _recount(self) -> None:
        """Someone's speed dice have changed in number."""
        for unit in self._units:
            if unit.role.is_guest:
                unit.draw_plays()

    def _positions(self) -> Iterator[Position | Problem]:
        setting = self._setting
        try:
            scene, phase = _whole(self._typed["scene"], "the scene"), self._typed["phase"] or None
            yield Position(act=setting.act, floor=setting.floor, scene=scene, phase=phase)
        except ValueError as error:
            yield Problem(str(error))
        for unit in self._units:
            try:
                yield from unit.positions()
            except ValueError as error:
                yield Problem(str(error), unit.role.name)

    async def _play(self) -> None:
        self._problems.clear()
        read = list(self._positions())
        try:
            if problems := [each for each in read if isinstance(each, Problem)]:
                raise InputError(*problems)
            scenario = placed(self._scenario, (each for each in read if isinstance(each, Position)))
            start = functools.partial(Match.start, scenario, allow_unmodelled=True)
            await begin(self._session, start, self._team)
        except InputError as error:
            with self._problems:
                failure("This position cannot be played. Correct it, and try again.", error)


@attrs.define
class _Play:
    page: str = ""
    target: str = ""


class _Unit:
    """One unit's part of the form. What is typed stays text until the position is played."""

    def __init__(
        self,
        role: Role,
        setting: Setting,
        aims: Callable[[], list[str]],
        recount: Callable[[], None],
    ) -> None:
        self.role, self._setting, self._aims, self._recount = role, setting, aims, recount
        now = role.stands
        self._state = _FIGHTING if role.on_field else _AWAY if role.on_bench else _FALLEN
        numbers = {"hp": now.hp, "stagger": now.stagger, "light": now.light, "emotion": now.emotion}
        self._typed = {key: "" if value is None else str(value) for key, value in numbers.items()}
        self._typed["speeds"] = " ".join(map(str, now.speeds or ()))
        self._stacks = {key: str(count) for key, count in now.statuses}
        self._counters = dict.fromkeys(role.counters, "")
        self._hand, self._picks = list(now.hand or ()), list(now.picks)
        self._plays = {play.slot: _Play(play.page, play.target) for play in now.plays}

    @property
    def is_fighting(self) -> bool:
        return self._state == _FIGHTING

    @property
    def dice(self) -> int:
        return min(len(self._speeds()), _MOST_DICE)

    def draw(self) -> None:
        def turn(state: str) -> None:
            self._state = state
            details.set_visibility(self.is_fighting)
            self._recount()

        with box("panel stack") as panel:
            with box("line"):
                text(self.role.name, "grow clip", "h2")
                choice("State", _STATES, self._state, turn)
            with box("stack") as details:
                self._draw_details()
        details.set_visibility(self.is_fighting)
        panel.props["data-unit"] = self.role.name

    def positions(self) -> Iterator[Position]:
        """None for a unit that has never come on. Raises ValueError for what is mistyped."""
        role = self.role
        if not self.is_fighting:
            if self._state == _FALLEN:
                yield Position(role.name, fallen=True)
            elif role.starts_on_field:
                yield Position(role.name, benched=True)
            return
        hp, stagger, light, emotion = (
            _whole(self._typed[key], key) for key in ("hp", "stagger", "light", "emotion")
        )
        speeds = [_whole(each, "a speed") or 0 for each in self._speeds()]
        counters = {key: _whole(typed, key) for key, typed in self._counters.items()}
        position = Position(
            role.name,
            hp,
            stagger,
            light,
            emotion or 0,
            statuses={key: _whole(typed, key) or 0 for key, typed in self._stacks.items()},
            speeds=speeds or None,
            hand=None if role.is_guest else self._hand,
            picks=self._picks,
            memory={key: value for key, value in counters.items() if value is not None},
        )
        plays = [(n, play) for n, play in self._plays.items() if play.page and n <= len(speeds)]
        if aimless := [play.page for _, play in plays if play.target not in self._aims()]:
            raise ValueError(f"choose whom {aimless[0]} aims at")
        assigned = [Assignment(n, play.page, play.target) for n, play in plays]
        yield with_plays(position, assigned) if assigned else position

    def _speeds(self) -> list[str]:
        return re.findall(r"[^\s,;]+", self._typed["speeds"])

    def _type_speeds(self, typed: str) -> None:
        dice, self._typed["speeds"] = self.dice, typed
        if self.dice != dice:
            self._recount()

    def _draw_details(self) -> None:
        role = self.role
        with box("line"):
            _entry(f"HP of {role.max_hp}", self._typed, "hp")
            _entry("Stagger", self._typed, "stagger")
            _entry("Light", self._typed, "light")
            _entry("Emotion", self._typed, "emotion")
            with box("labelled wide", "label"):
                text(label := "Speeds, fastest first", "", "span")
                field(label, self._typed["speeds"], self._type_speeds, "such as 5 3")
        self._statuses_row = box("line wraps form-row")
        self._draw_statuses()
        if role.is_guest:
            self._plays_rows = box("stack tight")
            self.draw_plays()
        else:
            self._list_row("Hand", "Add a page", self._hand, role.pages)
        if role.picks:
            self._list_row("Picked", "Add a pick", self._picks, role.picks)
        if self._counters:
            with box("line wraps form-row"):
                text("Its script's counters", "fine")
                for key in self._counters:
                    _entry(key, self._counters, key)

    def _draw_statuses(self) -> None:
        def add(key: str) -> None:
            self._stacks[key] = "1"
            self._draw_statuses()

        names = self._setting.statuses
        with self._statuses_row.clear():
            text("Statuses", "fine")
            for key, typed in self._stacks.items():
                with box("line fine", "label"):
                    text(name := names.get(key, key), "", "span")
                    field(name, typed, functools.partial(self._stacks.__setitem__, key), "0")
            unused = sorted(each for each in names.items() if each[0] not in self._stacks)
            _adder("Add a status", dict(unused), add)

    def _list_row(self, title: str, label: str, held: list[str], options: Sequence[str]) -> None:
        def change(how: Callable[[str], None], name: str) -> None:
            how(name)
            draw()

        def draw() -> None:
            with row.clear():
                text(title, "fine")
                for name in held:
                    remove = functools.partial(change, held.remove, name)
                    button(f"{name} ×", remove, "small").props["aria-label"] = f"Remove {name}"
                _adder(label, {n: n for n in options}, functools.partial(change, held.append))

        row = box("line wraps form-row")
        draw()

    def draw_plays(self) -> None:
        """A line for each speed die. With no page on any, the guests' planner assigns them."""
        pages = {"": "No page"} | {name: name for name in self.role.pages}
        aims = {"": "Aimed at…"} | {name: f"at {name}" for name in self._aims()}
        with self._plays_rows.clear():
            for number in range(1, self.dice + 1):
                play = self._plays.setdefault(number, _Play())
                with box("line form-row"):
                    text(f"Die {number}", "fine")
                    for key, options in (("page", pages), ("target", aims)):
                        change = functools.partial(setattr, play, key)
                        choice(f"Die {number}'s {key}", options, getattr(play, key), change)
