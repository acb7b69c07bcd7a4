"""Fights as real battles. This is the one module of roguedp that knows the simulator."""

import os
import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

import attrs

from roguedp.combat import Blows, Combat, Fighter, merged, new_seed
from roguedp.limits import Progress, silent
from roguedp.model import Dungeon, DungeonError, Floor, Hero
from ruina_sim.content import load
from ruina_sim.content.battles import read_battle
from ruina_sim.content.definitions import Definitions
from ruina_sim.content.locating import locate
from ruina_sim.content.references import in_play, reach
from ruina_sim.content.sources import Source, Sources
from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.engine.battle import Battle, Outcome
from ruina_sim.engine.reception import Reception
from ruina_sim.engine.streams import derive, seed_key
from ruina_sim.files import InputError, Place, Problem
from ruina_sim.model import PRESETS, Character, Origin, Passive, Scenario
from ruina_sim.planners.registry import DEFAULT_PLANNER
from ruina_sim.plugins import load_plugins
from ruina_sim.prepare import PlannerSpec, prepare

__all__ = ["Battles"]

T = TypeVar("T")

_BATTLES_A_JOB: Final = 500
# About what starting the workers costs.
_SECONDS_ALONE: Final = 1.0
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
        named = reach(in_play(own), lambda holder: definitions.named_by(holder, source))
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
            library=dict.fromkeys([*named, *setting.library, *own.library]),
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


@attrs.frozen
class _Job:
    """Battles of one scenario, as (number, the hero's starting HP). It is all a worker needs."""

    scenario: Scenario
    planner: PlannerSpec | None
    vocabulary: Vocabulary
    key: int = 0
    battles: Sequence[tuple[int, int]] = ()

    def reception(self, *, allow_unmodelled: bool = True) -> Reception:
        return prepare(
            self.scenario,
            planner=self.planner,
            vocabulary=self.vocabulary,
            allow_unmodelled=allow_unmodelled,
        )

    def run(self) -> list[int]:
        """The HP that each battle leaves: 0 unless it is won with the hero standing."""
        battle, most = Battle(self.reception()), self.scenario.librarians[0].hp
        hero, left = battle.units[0], []
        for number, hp in self.battles:
            battle.restart(derive(self.key, number))
            hero.hp = hp
            outcome = battle.play()
            if outcome is Outcome.WIN and hero.alive:
                left.append(min(hero.hp, most))
            else:
                left.append(_TIMEOUT if outcome is Outcome.TIMEOUT else 0)
        return left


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
        self._workers, self._progress = workers, progress
        self._blows = Blows(dungeon)
        firsts: dict[Scenario, int] = {}
        self._first = {n: firsts.setdefault(scenario, n) for n, scenario in cast.scenarios.items()}
        self._measured: dict[_Matchup, Counter[int]] = {}
        self._seconds_alone = 0.0
        self._unmodelled = self._check(allow_unmodelled)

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
        series = [(m.upgrades, [(number, m.hp) for number in numbers]) for m in wanted]
        for matchup, left in zip(wanted, self._fight(floor, key, series), strict=True):
            self._measured[matchup] = Counter(sorted(left, reverse=True))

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
        series: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for number, (hp, attack) in enumerate(fighters):
            series[self._dungeon.upgrades(attack)].append((number, hp))
        results = self._fight(floor, seed_key(int(rng.random() * 2**53)), list(series.items()))
        left = [0] * len(fighters)
        for battles, hps in zip(series.values(), results, strict=True):
            for (number, _), hp in zip(battles, hps, strict=True):
                left[number] = max(0, hp)
        return left

    def _matchup(self, floor: int, hp: int, attack: int) -> _Matchup:
        top = hp + (self._dungeon.max_hp - hp) % self._hero.hp_step
        return _Matchup(self._first[floor], top, self._dungeon.upgrades(attack))

    def _job(self, floor: int, upgrades: int) -> _Job:
        scenario = self._cast.scenarios[floor]
        hero, *companions = scenario.librarians
        passives = (*hero.passives, *[self._cast.upgrade] * upgrades)
        hero = attrs.evolve(hero, hp=self._dungeon.max_hp, passives=passives)
        scenario = attrs.evolve(scenario, librarians=(hero, *companions))
        return _Job(scenario, self._planner, self._vocabulary)

    def _check(self, allow_unmodelled: bool) -> list[str]:
        """Raise all that would stop a battle; return what the battles leave out."""
        problems: list[Problem] = []
        unmodelled: list[str] = []
        for floor in dict.fromkeys(self._first.values()):
            try:
                job = self._job(floor, upgrades=1)
                unmodelled += job.reception(allow_unmodelled=allow_unmodelled).unmodelled
            except InputError as error:
                problems += error.problems
            except ValueError as error:
                problems.append(Problem(f"the hero's {error}", "max_hp"))
        if any(problem.cause.startswith("unmodelled") for problem in problems):
            problems.append(Problem("to play without that text, give --allow-unmodelled"))
        if problems:
            raise InputError(*problems)
        return list(dict.fromkeys(unmodelled))

    def _fight(
        self, floor: int, key: int, series: Sequence[tuple[int, Sequence[tuple[int, int]]]]
    ) -> list[list[int]]:
        """The HP left by each battle of each series, which is (upgrades, battles)."""
        jobs = []
        for upgrades, battles in series:
            job = self._job(floor, upgrades)
            for first in range(0, len(battles), _BATTLES_A_JOB):
                share = battles[first : first + _BATTLES_A_JOB]
                jobs.append(attrs.evolve(job, key=key, battles=share))
        left: list[int] = []
        total = sum(len(job.battles) for job in jobs)
        try:
            for hps in self._run(jobs):
                left += hps
                self._progress("Battles on this floor", len(left), total)
        except Exception as error:
            cause = f"a battle failed: {type(error).__name__}: {error}"
            raise DungeonError(cause, f"floor {floor}") from error
        results = iter(left)
        return [list(islice(results, len(battles))) for _, battles in series]

    def _run(self, jobs: list[_Job]) -> Iterator[list[int]]:
        """Each job's result in order: here at first, and in workers once the work is worth it."""
        done = 0
        while done < len(jobs) and (self._workers == 1 or self._seconds_alone < _SECONDS_ALONE):
            began = time.perf_counter()
            yield jobs[done].run()
            self._seconds_alone += time.perf_counter() - began
            done += 1
        if done < len(jobs):
            from joblib import Parallel, delayed

            pool = Parallel(n_jobs=self._workers or -1, return_as="generator")
            yield from pool(delayed(_Job.run)(job) for job in jobs[done:])
