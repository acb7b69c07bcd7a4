"""Records: a battle's scenario, seed and choices, as a saved game and as a replay."""

from __future__ import annotations

import os
from typing import Any, Final

import attrs

from ruina_sim.content.loading import Name, load_with
from ruina_sim.content.sources import Source, Sources
from ruina_sim.content.writing import dump
from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.engine.batch import start_battle
from ruina_sim.engine.battle import Battle
from ruina_sim.engine.deciding.choices import Choice, read_choice
from ruina_sim.engine.deciding.history import History
from ruina_sim.engine.errors import BattleError, IllegalPlayError
from ruina_sim.engine.planning import Manual, is_built_in
from ruina_sim.engine.reception import Reception
from ruina_sim.files import (
    InputError,
    Place,
    Problem,
    keyword,
    read_document,
    toml,
    write_text,
)
from ruina_sim.files.uploads import uploaded
from ruina_sim.model import Scenario
from ruina_sim.model.checks import at_most, between, each
from ruina_sim.planners.registry import make_planner
from ruina_sim.prepare import PlannerSpec, prepare_once
from ruina_sim.version import VERSION

FORMAT: Final = 1
MAX_CHOICES: Final = 50_000
_MAX_SEED: Final = 2**63 - 1
_COMMENT: Final = "A record of one battle. `ruina play` on this file tells it again."


@attrs.frozen(kw_only=True)
class Record:
    """All that it takes to play a battle again, whatever has become of the planners that played.

    There is a checksum for each scene that was finished. `scenes` is a limit on their number, and
    `guest_planner` plays on for the guests when the battle is taken over.
    """

    scenario: Scenario = attrs.field(repr=False)
    seed: int = attrs.field(validator=between(-_MAX_SEED, _MAX_SEED))
    battle: int = attrs.field(default=0, validator=between(0, _MAX_SEED))
    scenes: int | None = attrs.field(default=None, validator=attrs.validators.optional(between(1)))
    allow_unmodelled: bool = False
    guest_planner: str | None = None
    version: str = attrs.field(default=VERSION, eq=False)
    checksums: tuple[str, ...] = attrs.field(default=(), repr=False)
    choices: tuple[Choice, ...] = attrs.field(
        validator=[each(Choice), at_most(MAX_CHOICES)], repr=False
    )
    file: str = attrs.field(default="", eq=False, repr=False)

    @classmethod
    def of(cls, battle: Battle) -> Record:
        """The record of a battle so far. It is played again first, to see that it holds."""
        record = cls.unchecked(battle)
        try:
            record._play(battle.reception, len(record.choices), log=False)
        except InputError as error:
            raise BattleError(
                "this battle cannot be recorded: something other than choices has changed it, "
                "such as a rigged roll or a page assigned out of turn"
            ) from error
        return record

    @classmethod
    def unchecked(cls, battle: Battle) -> Record:
        """`of`, for a battle that nothing but choices has changed."""
        history, reception, guests = battle.history, battle.reception, battle.guest_planner
        if history is None:
            raise BattleError("this battle keeps no choices; start it with record=True")
        return cls(
            scenario=reception.scenario,
            seed=history.seed,
            battle=history.number,
            scenes=battle.max_scenes if battle.max_scenes != reception.max_scenes else None,
            allow_unmodelled=bool(reception.unmodelled),
            guest_planner=(is_built_in(guests) and getattr(guests, "spec", "")) or None,
            checksums=tuple(history.checksums),
            choices=tuple(history.choices),
        )

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Record:
        """Read a record. Raises InputError with all that is wrong with the file."""
        return _load(path, os.fspath(path), Sources(skim=True))

    def dump(self) -> str:
        """The text of its file: a scenario file that needs no other, with a [record] at its end."""
        return self.dump_scenario() + self.dump_table()

    def dump_scenario(self) -> str:
        """The part of its file that no choice changes."""
        return dump(self.scenario, _COMMENT)

    def dump_table(self) -> str:
        """The rest of its file."""
        table = attrs.asdict(self, recurse=False, filter=lambda _, value: value is not None)
        del table["scenario"], table["file"]
        table["choices"] = [choice.to_dict() for choice in self.choices]
        head = toml.pairs({"format": FORMAT, **table})
        return f"\n[record]\n{head}"

    def save(self, path: str | os.PathLike[str]) -> None:
        write_text(path, self.dump())

    def replay(
        self,
        choices: int | None = None,
        *,
        planner: PlannerSpec = "manual",
        guest_planner: PlannerSpec | None = None,
        vocabulary: Vocabulary | None = None,
        log: bool = False,
    ) -> Battle:
        """The battle after so many of the choices, or all, with these planners to play on.

        Raises InputError, with the choice or the scene, if it no longer goes as it was recorded.
        """
        count = len(self.choices) if choices is None else choices
        if not 0 <= count <= len(self.choices):
            cause = f"it has {len(self.choices)} choices, so it cannot be taken over after {count}"
            raise InputError(Problem(cause, "record", self.file))
        named = vocabulary.planners if vocabulary else None
        guests = guest_planner or self.guest_planner or self.scenario.guest_planner
        planners = make_planner(planner, named), make_planner(guests, named)
        reception = prepare_once(
            self.scenario,
            planner="idle",
            guest_planner="idle",
            vocabulary=vocabulary,
            allow_unmodelled=self.allow_unmodelled,
        )
        battle = self._play(reception, count, log)
        battle.set_planners(*planners)
        return battle

    def _play(self, reception: Reception, count: int, log: bool) -> Battle:
        battle = start_battle(reception, self.seed, self.battle)
        history = battle.history = History(self.seed, self.battle)
        battle.max_scenes = self.scenes or battle.max_scenes
        battle.set_planners(Manual(), Manual())
        if log:
            battle.listen()
        checked = 0
        for number in range(count + 1):
            battle.pending()
            for scene in range(checked, min(len(history.checksums), len(self.checksums))):
                if history.checksums[scene] != self.checksums[scene]:
                    raise self._parts(f"scene {scene + 1} ends otherwise")
            checked = len(history.checksums)
            try:
                if number < count:
                    battle.choose(self.choices[number])
            except IllegalPlayError as error:
                where = f"choice {number + 1}, in scene {battle.scene}"
                raise self._parts(f"{where}, is refused: {error}") from None
        if count == len(self.choices) and checked < len(self.checksums):
            raise self._parts(f"the choices run out before scene {checked + 1} is over")
        return battle

    def _parts(self, how: str) -> InputError:
        why = "the file was edited, or a plug-in differs"
        if self.version != VERSION:
            why = f"it was made by version {self.version}, and a rule may have been corrected since"
        cause = f"the battle no longer goes as recorded: {how}. Perhaps {why}"
        return InputError(Problem(cause, "record", self.file))


class _Alone(Sources):
    def _follow(self, place: Place, name: str, chain: tuple[Source, ...]) -> None:
        place.report("a record needs no other file")


def record_in(content: bytes, name: str) -> Record:
    """The record in a file from anywhere, called `name` in errors. It may open no other file."""
    with uploaded(content, name) as path:
        sources = _Alone(called={path: name})
        if (source := sources.open(path)) and "collection" in source.document:
            source.place.report("is a collection, not a record")
        if sources.problems:
            raise InputError(*sources.problems)
        return _load(path, name, sources)


def record_table(document: dict[str, Any]) -> Any:
    """A scenario file's [record], or None."""
    return next((value for key, value in document.items() if keyword(key) == "record"), None)


def _load(path: Name, file: str, sources: Sources) -> Record:
    place = Place(file)
    table = record_table(read_document(path))
    if table is None:
        raise InputError(Problem("is no record: it has no [record]", file=file))
    record = _read(place.at("record"), table, path, sources)
    place.raise_problems()
    assert record is not None
    return record


def _read(place: Place, value: object, path: Name, sources: Sources) -> Record | None:
    if not isinstance(value, dict):
        place.expected("a table", value)
        return None
    table = {keyword(key): item for key, item in value.items()}
    if Place().read(int, table.pop("format", "")) != FORMAT:
        cause = f"this version of ruina-sim reads records of format {FORMAT}, the number"
        place.at("format").report(cause)
        return None
    if isinstance(table.get("choices"), list) and len(table["choices"]) > MAX_CHOICES:
        place.at("choices").report(f"there are more than the limit of {MAX_CHOICES}")
        return None
    readers = {"choices": lambda spot, choices: spot.each(choices, read_choice)}
    return place.build(Record, table, readers, scenario=load_with(sources, path), file=place.file)
