"""The one script that plays every `[[script]]` table."""

import functools
from collections import Counter
from collections.abc import Callable, Mapping
from typing import ClassVar, Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Page
from ruina_sim.model.patterns import Aim, DataScript, Order, Row, Stance, Summon
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.data_words import in_words

# An aim goes for whoever scores highest. Luck settles a tie.
_SCORES: Final[Mapping[Aim, Callable[[Unit, Unit], int]]] = {
    Aim.ONE_AT_RANDOM: lambda unit, target: 0,
    Aim.LOWEST_HP: lambda unit, target: -target.hp,
    Aim.HIGHEST_HP: lambda unit, target: target.hp,
    Aim.LOWEST_STAGGER: lambda unit, target: -target.stagger,
    Aim.HIGHEST_STAGGER: lambda unit, target: target.stagger,
    Aim.FASTEST: lambda unit, target: max((slot.speed for slot in target.slots), default=0),
    Aim.SLOWEST: lambda unit, target: -max((slot.speed for slot in target.slots), default=0),
    Aim.LAST_ATTACKER: lambda unit, target: target.index == unit.last_attacker,
}


class AsData(Script):
    """Does what its `data` says. `as_script` makes a subclass for each table."""

    data: ClassVar[DataScript]
    stances: ClassVar[tuple[Stance, ...]]
    # The page that each of `pages` stands for. Two may share a name, so these are numbered.
    own_pages: ClassVar[Mapping[str, Page]]
    _keys: ClassVar[Mapping[Page, str]]

    def act_start(self, cue: Cue) -> None:
        if (self.name, "unit") not in cue.memory:
            unit = cue.guests[0] if cue.is_for_act else cue.unit
            cue.memory[self.name, "unit"] = unit.index
            self._begin(cue, 0)

    def scene_start(self, cue: Cue) -> None:
        if not (unit := self._unit(cue)).alive:
            return
        if (opening := cue.battle.opening) is not None:
            self._catch_up(cue, unit, opening.phase)
        stance, beat = self._stance(cue), self._count(cue, "beat") - 1
        if beat >= len(stance.opening) and (rows := len(stance.pattern)):
            turn = beat - len(stance.opening)
            turn = cue.luck.below(rows) if stance.order is Order.RANDOM else turn % rows
            beat = len(stance.opening) + turn
        cue.memory[self.name, "row"] = beat
        row = self._row(cue)
        if dice := (row and row.speed_dice) or stance.speed_dice:
            cue.set_speed_dice(unit, dice)

    def pattern(self, cue: Cue) -> None:
        if not (unit := self._unit(cue)).alive:
            return
        if row := self._row(cue):
            pages = [each[0] if len(each) == 1 else cue.luck.choice([*each]) for each in row.pages]
            cue.deal(unit, [self._keys[page] for page in pages])
        aim = (row and row.aim) or self._stance(cue).aim
        if aim and aim is not Aim.RANDOM and unit.targets and unit.can_act:
            score = functools.partial(_SCORES[aim], unit)
            best = max(map(score, unit.targets))
            cue.aim(unit, cue.luck.choice([each for each in unit.targets if score(each) == best]))

    def guests_planned(self, cue: Cue) -> None:
        unit = self._unit(cue)
        if unit.alive and self._row(cue) is None and self._stance(cue).aim is Aim.RANDOM:
            for slot in unit.slots:
                if slot.card is not None and unit.targets:
                    cue.aim(slot, cue.luck.choice(unit.targets))

    def scene_end(self, cue: Cue) -> None:
        unit, become = self._unit(cue), self.data.become
        if unit.is_benched or cue.memory.get((self.name, "done")):
            return
        if become and is_down_to(unit, become.at_hp_percent or 0):
            cue.memory[self.name, "done"] = 1
            cue.become(unit, become.form, keep_statuses=become.keep_statuses)
            if become.phase:
                cue.begin_phase(become.phase)
        elif unit.alive:
            self._move_on(cue, unit)
            scenes, is_alone = self._count(cue, "scenes"), len(unit.allies) == 1
            for number, summon in enumerate(self.data.summon):
                if _is_due(summon, unit, scenes, is_alone):
                    self._summon(cue, summon, f"summon {number}")
        elif self.data.ends_act and cue.guests:
            cue.end_act(won=True)

    def _unit(self, cue: Cue) -> Unit:
        # A script that is granted in mid-act has had no `act_start`.
        self.act_start(cue)
        return cue.battle.units[cue.memory[self.name, "unit"]]

    def _stance(self, cue: Cue) -> Stance:
        return self.stances[cue.memory[self.name, "stance"]]

    def _row(self, cue: Cue) -> Row | None:
        stance, number = self._stance(cue), cue.memory.get((self.name, "row"), 0)
        rows = stance.opening + stance.pattern
        return rows[number] if number < len(rows) else None

    def _count(self, cue: Cue, what: str) -> int:
        return counts.bump(cue.memory, (self.name, what))

    def _begin(self, cue: Cue, stance: int) -> None:
        cue.memory[self.name, "stance"], cue.memory[self.name, "beat"] = stance, 0
        if phase := self.stances[stance].phase:
            cue.begin_phase(phase)

    def _catch_up(self, cue: Cue, unit: Unit, phase: str) -> None:
        """Be in the phase that a position names, or else in the one that its HP implies."""
        beat, phases = cue.memory[self.name, "beat"], [stance.phase for stance in self.stances]
        if phase and phase in phases:
            self._begin(cue, phases.index(phase))
        else:
            cue.memory[self.name, "beat"] = 0
            self._move_on(cue, unit)
        cue.memory[self.name, "beat"] = beat

    def _move_on(self, cue: Cue, unit: Unit) -> None:
        """Begin the next phase if it is due. One heavy scene may pass several."""
        current = cue.memory[self.name, "stance"]
        for number, then in enumerate(self.data.then[current:], current + 1):
            is_late = then.after_scenes and cue.memory[self.name, "beat"] >= then.after_scenes
            if not (is_late or is_down_to(unit, then.at_hp_percent or 0)):
                return
            self._begin(cue, number)

    def _summon(self, cue: Cue, summon: Summon, key: str) -> None:
        if summon.most_times and cue.memory.get((self.name, key), 0) >= summon.most_times:
            return
        before = len(cue.guests)
        for name in summon.who:
            # With none waiting and none on the field, this act lacks it, and `enter` says so.
            if cue.can_enter(name) or not cue.find(name):
                cue.enter(name)
        if len(cue.guests) > before:
            self._count(cue, key)


def _is_due(summon: Summon, unit: Unit, scenes: int, is_alone: bool) -> bool:
    return (
        scenes % (summon.every or 1) == 0
        and (is_alone or not summon.when_alone)
        and is_down_to(unit, summon.at_hp_percent or 100)
    )


@functools.lru_cache(maxsize=256)
def as_script(data: DataScript) -> type[AsData]:
    """The script that a table describes."""
    bench = Counter([data.become.form] if data.become else [])
    for summon in data.summon:
        bench |= Counter(summon.who)
    keys = {page: f"{page.name} #{number}" for number, page in enumerate(data.pages, 1)}
    phases = [*(each.phase for each in data.stances), data.become and data.become.phase]
    members = {
        "__doc__": "\n".join(in_words(data)),
        "name": data.name,
        "bench": tuple(bench.elements()),
        "pages": tuple(keys.values()),
        "phases": tuple(dict.fromkeys(filter(None, phases))),
        "guesses": data.guesses,
        "keeps_text": data.keeps_text,
        "data": data,
        "stances": data.stances,
        "own_pages": {key: page for page, key in keys.items()},
        "_keys": keys,
    }
    return type("AsData", (AsData,), members)
