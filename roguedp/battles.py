"""Fights as real battles. This is the one module of roguedp that knows the simulator."""

import copy
import os
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

import attrs

from roguedp.combat import Blows, Combat, Fighter, merged, new_seed
from roguedp.limits import Progress, silent
from roguedp.model import Dungeon, DungeonError, FailedBattleError, Floor, Hero, Room
from ruina_sim.content import load
from ruina_sim.content.battles import furnished, read_battle
from ruina_sim.content.definitions import Definitions
from ruina_sim.content.locating import locate
from ruina_sim.content.sources import Source, Sources
from ruina_sim.engine.battle import Outcome
from ruina_sim.engine.errors import BattleError
from ruina_sim.engine.streams import derive, seed_key
from ruina_sim.files import InputError, Place, Problem
from ruina_sim.model import PRESETS, Character, Origin, Passive, Scenario
from ruina_sim.planners.registry import DEFAULT_PLANNER
from ruina_sim.plugins import load_plugins
from ruina_sim.prepare import PlannerSpec
from ruina_sim.studies.job import Job
from ruina_sim.studies.runner import MAX_WORKERS, Runner
from ruina_sim.studies.series import Start
from ruina_sim.studies.tasks import Prepared

__all__ = ["Battles"]

T = TypeVar("T")

_TIMEOUT: Final = -1


@attrs.frozen
class Cast:
    """A dungeon's names, looked up. The hero is the first librarian of each floor's scenario."""

    hero: Character
    upgrade: Passive
    scenarios: Mapping[int, Scenario]


def read_cast(
    place: Place, hero: Hero, floors: Mapping[int, Floor], path: Path | None
) -> Cast | None:
    """Look up the hero, guests and stages, or report at `place` each one that is missing."""
    folder, before, spot = path.parent if path else Path(), len(place.problems), place.at("hero")

    def on_floor(number: int) -> Place:
        if isinstance(room := floors[number], Room):
            return place.at("room").item(room.name)
        return attrs.evolve(place, path=f"floor {number}")

    stages: dict[str, Scenario | None] = {}
    for number, floor in floors.items():
        if floor.stage is not None and floor.stage not in stages:
            stages[floor.stage] = _open(on_floor(number).at("stage"), load, floor.stage, folder)
    sources, definitions = Sources(skim=True), Definitions()

    def open_source(file: Path) -> Source:
        if found := sources.open(file):
            return found
        raise InputError(*sources.problems)

    source = _open(spot.at("scenario"), open_source, hero.scenario, folder)
    if source is None:
        return None
    if "collection" in source.document:
        cause = "a collection has no characters; give a team's file, as `ruina build --out` writes"
        spot.at("scenario").report(cause)
        return None
    read_team = definitions.many(source, "character")
    leader = definitions.one(source, "character", spot.at("name"), hero.name)
    companions = read_team(spot.at("companions"), list(hero.companions))
    guests = {
        n: read_team(on_floor(n).at("guests"), list(floor.guests))
        for n, floor in floors.items()
        if floor.guests
    }
    if source.find("passive", hero.upgrade):
        upgrade = definitions.one(source, "passive", spot.at("upgrade"), hero.upgrade)
    else:
        origin = Origin(place.file, spot.at("upgrade").path)
        upgrade = spot.at("upgrade").attempt(Passive, hero.upgrade, hero.upgrade, origin=origin)
    base = read_battle(source, definitions) if "battle" in source.document else Scenario()
    rules = hero.rules and spot.at("rules").choose(hero.rules, PRESETS, "rules")
    place.problems.extend(sources.problems)
    if base is None or len(place.problems) > before:
        return None

    def scenario(number: int, floor: Floor) -> Scenario:
        own = attrs.evolve(base, librarians=(leader, *companions), acts=(), reserves=())
        own = attrs.evolve(own, guests=guests.get(number, ()), unmodelled=(), name="the dungeon")
        needs = furnished(source, definitions, attrs.evolve(own, library=()))
        setting = stages.get(floor.stage or "") or own
        if not setting.all_acts:
            raise ValueError(f"the stage {floor.stage} has no guests")
        return attrs.evolve(
            setting,
            librarians=own.librarians,
            abnormality_pages=own.abnormality_pages,
            ego_pages=own.ego_pages,
            reserves=(),
            positions=(),
            notes=(),
            library=dict.fromkeys([*needs.library, *setting.library, *own.library]),
            passive_library=dict.fromkeys([*setting.passive_library, *needs.passive_library]),
            rules=rules or base.rules,
            planner=hero.planner or base.planner,
            guest_planner=hero.guest_planner or setting.guest_planner,
            origin=setting.origin if floor.stage else Origin(place.file, "hero"),
        ).cut_to_size()

    scenarios = {
        n: on_floor(n).attempt(scenario, n, floor) for n, floor in floors.items() if floor.is_battle
    }
    return Cast(leader, upgrade, {n: found for n, found in scenarios.items() if found})


def _open(place: Place, read: Callable[[Path], T], name: str, folder: Path) -> T | None:
    """Read a file that the dungeon names. If it cannot be read at all, say where it was named."""
    try:
        return read(locate(name.replace("\\", "/"), folder))
    except InputError as error:
        for problem in error.problems:
            if problem.place:
                place.problems.append(problem)
            else:
                place.report(f"{problem.file}: {problem.cause}", problem.nearest)
        return None


class _Matchup(NamedTuple):
    """A starting HP and upgrades, against the guests whom this floor is the first to hold."""

    floor: int
    hp: int
    upgrades: int


class Battles(Combat):
    """Settles a dungeon's battle floors by simulating them, and its other fights by blows.

    Everything that the battles need is checked here, before any is played. `planner` replaces the
    hero's, and `plugins` are Python files of phrases, statuses or planners. One object can serve
    many solves of its dungeon, and measures no matchup twice.
    """

    def __init__(
        self,
        dungeon: Dungeon,
        *,
        seed: int | None = None,
        planner: PlannerSpec | None = None,
        plugins: Sequence[str | Path] = (),
        allow_unmodelled: bool = False,
        workers: int | None = None,
        progress: Progress = silent,
    ) -> None:
        if dungeon.hero is None:
            raise DungeonError("real battles need a dungeon with a hero")
        place = Place(os.fspath(dungeon.path or ""))
        cast = read_cast(place, dungeon.hero, dict(enumerate(dungeon.floors)), dungeon.path)
        place.raise_problems()
        assert cast is not None
        self.seed: int = new_seed() if seed is None else seed
        self._dungeon, self._hero, self._cast = dungeon, dungeon.hero, cast
        self._planner, self._vocabulary = planner, load_plugins(*plugins)
        self._workers = min(workers, MAX_WORKERS) if workers and workers > 0 else None
        self._progress, self._allow_unmodelled = progress, allow_unmodelled
        self._blows = Blows(dungeon)
        firsts: dict[Scenario, int] = {}
        self._first = {n: firsts.setdefault(scenario, n) for n, scenario in cast.scenarios.items()}
        self._measured: dict[_Matchup, Counter[int]] = {}
        self._jobs: dict[tuple[int, int], Prepared] = {}
        self._unmodelled = self._check()

    def adapted_to(self, dungeon: Dungeon) -> Combat:
        """The same battles in a variant of the dungeon, with the measurements that still hold."""
        variant = copy.copy(self)
        variant._dungeon, variant._blows = dungeon, Blows(dungeon)
        if dungeon.max_hp != self._dungeon.max_hp:
            variant._measured, variant._jobs = {}, {}
            variant._check()
        return variant

    @property
    def battles(self) -> int:
        """How many battles have been played to measure matchups."""
        return sum(counts.total() for counts in self._measured.values())

    @property
    def approximations(self) -> tuple[str, ...]:
        hero, scenarios = self._hero, self._cast.scenarios.values()
        planner = self._planner or next((s.planner for s in scenarios), None) or DEFAULT_PLANNER
        if not isinstance(planner, str):
            planner = (planner if isinstance(planner, type) else type(planner)).__name__
        notes = [
            f"each matchup is estimated from {hero.samples:,} battles played by {planner} "
            f"({self.battles:,} battles in all)"
        ]
        if hero.hp_step > 1:
            notes.append(
                f"HP is in buckets of {hero.hp_step}: a fight is measured from its bucket's top, "
                "and the HP lost is applied to the rest"
            )
        if self._has_odd_attacks():
            notes.append(
                "in a battle, attack counts only in whole upgrades of "
                f"{self._dungeon.upgrade.amount} above {self._dungeon.start.attack}; "
                "a part of one, or an attack below that, makes no difference"
            )
        if timeouts := sum(counts[_TIMEOUT] for counts in self._measured.values()):
            notes.append(f"{timeouts:,} battles ran out of scenes, and count as deaths")
        notes += dict.fromkeys(note for scenario in scenarios for note in scenario.notes)
        return (*notes, *(f"left out as unmodelled: {note}" for note in self._unmodelled))

    def is_sampled(self, floor: int) -> bool:
        return floor in self._first

    def prepare(self, floor: int, fighters: Sequence[Fighter]) -> None:
        if not self.is_sampled(floor):
            return
        wanted = sorted({self._matchup(floor, *f) for f in fighters} - self._measured.keys())
        # Matchups against the same guests share their dice, so that luck cancels between them.
        key, numbers = derive(seed_key(self.seed), self._first[floor]), range(self._hero.samples)
        left = self._fight(floor, key, [(m.upgrades, n, m.hp) for m in wanted for n in numbers])
        for place, matchup in enumerate(wanted):
            own = left[place * len(numbers) : (place + 1) * len(numbers)]
            self._measured[matchup] = Counter(sorted(own, reverse=True))

    def hp_left(self, floor: int, hp: int, attack: int) -> Mapping[int, float]:
        if not self.is_sampled(floor):
            return self._blows.hp_left(floor, hp, attack)
        matchup = self._matchup(floor, hp, attack)
        if matchup not in self._measured:
            self.prepare(floor, [Fighter(hp, attack)])
        counts = self._measured[matchup].items()
        return merged((max(0, left - (matchup.hp - hp)), count) for left, count in counts)

    def play(self, floor: int, fighters: Sequence[Fighter], rng: random.Random) -> list[int]:
        if not self.is_sampled(floor):
            return self._blows.play(floor, fighters, rng)
        upgrades = self._dungeon.upgrades
        battles = [(upgrades(attack), number, hp) for number, (hp, attack) in enumerate(fighters)]
        key = seed_key(int(rng.random() * 2**53))
        return [max(0, hp) for hp in self._fight(floor, key, battles)]

    def _has_odd_attacks(self) -> bool:
        floors, size = self._dungeon.floors, self._dungeon.upgrade.amount
        changes = [event.attack for floor in floors for event in floor.events]
        changes += [floor.upgrade.amount for floor in floors if floor.upgrade]
        return any(change < 0 or (change % size if size else change) for change in changes)

    def _matchup(self, floor: int, hp: int, attack: int) -> _Matchup:
        top = hp + (self._dungeon.max_hp - hp) % self._hero.hp_step
        return _Matchup(self._first[floor], top, self._dungeon.upgrades(attack))

    def _job(self, floor: int, upgrades: int) -> Prepared:
        if (floor, upgrades) not in self._jobs:
            scenario = self._cast.scenarios[floor]
            hero, *companions = scenario.librarians
            passives = (*hero.passives, *[self._cast.upgrade] * upgrades)
            hero = attrs.evolve(hero, hp=self._dungeon.max_hp, passives=passives)
            job = Job(
                attrs.evolve(scenario, librarians=(hero, *companions)),
                planner=self._planner,
                vocabulary=self._vocabulary,
                allow_unmodelled=self._allow_unmodelled,
                name=self._dungeon.name_of(floor),
            )
            self._jobs[floor, upgrades] = job, job.prepare()
        return self._jobs[floor, upgrades]

    def _check(self) -> list[str]:
        """Raise all that would stop a battle; return what the battles leave out."""
        problems: list[Problem] = []
        unmodelled: list[str] = []
        for floor in dict.fromkeys(self._first.values()):
            try:
                unmodelled += self._job(floor, upgrades=1)[1].unmodelled
            except InputError as error:
                problems += error.problems
            except ValueError as error:
                problems.append(Problem(f"the hero's {error}", "max_hp"))
            except BattleError as error:
                raise self._failure(floor, error) from error
        if any(problem.cause.startswith("unmodelled") for problem in problems):
            problems.append(Problem("to play without that text, give --allow-unmodelled"))
        if problems:
            raise InputError(*problems)
        return list(dict.fromkeys(unmodelled))

    def _fight(self, floor: int, key: int, battles: Sequence[tuple[int, int, int]]) -> list[int]:
        """The HP left by each battle, given as (upgrades, number, HP): 0 unless the hero wins."""
        places = {upgrades: n for n, upgrades in enumerate(sorted({b[0] for b in battles}))}
        starts = [Start(places[upgrades], key, number, hp) for upgrades, number, hp in battles]
        if not starts:
            return []

        def report(played: int, _expected: int) -> None:
            self._progress("Battles on this floor", played, len(starts))

        most = self._dungeon.max_hp
        try:
            jobs = [self._job(floor, upgrades) for upgrades in places]
            with Runner(self._workers, progress=report) as runner:
                # Workers outlast a floor, so it is the whole run that must be worth starting them.
                runner.expected = len(starts) * len(set(self._first.values()))
                return [
                    max(0, min(hp, most))
                    if outcome is Outcome.WIN
                    else _TIMEOUT * (outcome is Outcome.TIMEOUT)
                    for outcome, hp in runner.play_series(jobs, starts)
                ]
        except BattleError as error:
            raise self._failure(floor, error) from error

    def _failure(self, floor: int, error: BattleError) -> FailedBattleError:
        return FailedBattleError(f"a battle failed: {error}", self._dungeon.name_of(floor))
