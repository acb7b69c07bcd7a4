"""Beginning in mid-battle: the steps by which the first scene comes to stand as positions say."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from ruina_sim.engine import bouts, picks, upkeep
from ruina_sim.engine.directing import cast
from ruina_sim.engine.errors import PositionError
from ruina_sim.engine.position import Placement
from ruina_sim.engine.team import Team
from ruina_sim.engine.unit import Unit

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle


@final
class Opening:
    """All of a scenario's positions. `act` and `floor` count from 0, and `scene` from 1."""

    def __init__(self) -> None:
        self.placements: Final[list[Placement]] = []
        self.act = 0
        self.floor = 0
        self.scene = 1
        self.phase = ""
        self.memory: dict[str, int] = {}

    def states_hand(self, unit: Unit) -> bool:
        return any(each.index == unit.index and each.hand is not None for each in self.placements)

    def set_stage(self, battle: Battle) -> None:
        """Before anything starts: earlier acts and floors are beaten, and variants are chosen."""
        battle.scenes_before_bout = 1 - self.scene
        for team in battle.waves[: self.act] + battle.floors[: self.floor]:
            team.has_fallen = not team.is_guest
            for unit in team.living:
                unit.hp = 0
            team.living = []
        swapped = [self._choose_variant(battle.units[each.index]) for each in self.placements]
        if self.act > 0 or self.floor > 0 or any(swapped):
            battle.act, battle.floor = max(battle.act, self.act), max(battle.floor, self.floor)
            bouts.set_stage(battle)

    def start_act(self, battle: Battle) -> None:
        """After act-start text, before the scripts' own start."""
        for placement in self.placements:
            unit = battle.units[placement.index]
            if unit.alive:
                placement.set_state(unit)

    def catch_up(self, battle: Battle) -> None:
        """After the act has started as usual, skip to the stated cast, picks and memory."""
        self._set_cast(battle)
        director = battle.director
        if director is not None:
            director.welcome()
        has_picks = self._give_picks(battle)
        if self.scene > 1 or has_picks:
            # What those moments gave for a scene is long gone.
            for unit in battle.on_stage:
                unit.statuses.clear()
        if director is not None:
            _remember(battle.guests.memory, self.memory)
            battle.guests.phase = self.phase or battle.guests.phase
        for placement in self.placements:
            unit = battle.units[placement.index]
            _remember(unit.memory, dict(placement.position.memory))
            if unit.alive and (director is not None or self.scene > 1 or has_picks):
                placement.set_state(unit)

    def set_table(self, battle: Battle) -> None:
        """After the draw, make everything stand as given, whatever the scene's start did."""
        self._set_cast(battle)
        for placement in self.placements:
            unit, position = battle.units[placement.index], placement.position
            if position.fallen or position.benched:
                unit.emotion.start_at(min(position.emotion, unit.emotion.cap))
            elif unit.is_benched:
                raise PositionError(position, "a script takes it off the field as the scene starts")
            elif unit.key_page.is_variant and not unit.has_fought:
                raise PositionError(position, "only one of a guest and its variants can be placed")
            else:
                placement.set_state(unit, is_last=True)
                placement.set_table(unit)
        for team in (battle.librarians, battle.guests):
            while team.level_up():
                pass
            team.level = max(team.level, len(team.taken))
        self.assign_plays(battle, battle.guests)

    def assign_plays(self, battle: Battle, team: Team) -> None:
        for placement in self.placements:
            unit = battle.units[placement.index]
            if unit.team is team:
                placement.assign_plays(unit, battle)

    def keep_aims(self, battle: Battle) -> None:
        for placement in self.placements:
            unit = battle.units[placement.index]
            if unit.team is battle.guests and battle.director is not None:
                placement.keep_aims(unit, battle)

    def _choose_variant(self, unit: Unit) -> bool:
        if unit.alive or not unit.key_page.is_variant:
            return False
        team = unit.team
        for places in team.lineup.variants:
            if team.units.index(unit) in places:
                rivals = [team.units[place] for place in places]
                for rival in rivals:
                    rival.hp = rival.key_page.entering_hp if rival is unit else 0
                team.living = [unit if other in rivals else other for other in team.living]
        return True

    def _set_cast(self, battle: Battle) -> None:
        for placement in self.placements:
            unit, position = battle.units[placement.index], placement.position
            if position.fallen or position.benched:
                _take_off(battle, unit, position.fallen)
                if position.benched and position.hp is not None:
                    unit.benched_hp = min(position.hp, unit.max_hp)
                continue
            old = battle.units[placement.replaced] if placement.replaced >= 0 else unit
            if unit.key_page.is_benched and not unit.has_fought and not unit.alive:
                team = unit.team
                place = team.living.index(old) if old.alive else cast.place_among(team, unit)
                cast.refresh(unit)
                cast.enter(battle, unit, unit.key_page.entering_hp, place)
                if battle.director is None:
                    upkeep.start_act(unit)
                else:
                    battle.director.arriving = [*battle.director.arriving, unit.index]
            if old is not unit:
                _take_off(battle, old, False)

    def _give_picks(self, battle: Battle) -> bool:
        has_picks = False
        for placement in self.placements:
            unit = battle.units[placement.index]
            for card in placement.ego_pages:
                if card not in unit.team.ego.owned:
                    unit.team.ego.add(card)
            for page in placement.abnormalities:
                has_picks = True
                if page not in unit.team.taken:
                    picks.give(battle, page, unit)
        return has_picks


def _remember(memory: dict[object, int], stated: dict[str, int]) -> None:
    """A script that is written as data pairs each key with its own name."""
    for key in list(memory):
        if isinstance(key, tuple) and key[-1] in stated:
            memory[key] = stated[key[-1]]
    for name, value in stated.items():
        memory[name] = value


def _take_off(battle: Battle, unit: Unit, has_fallen: bool) -> None:
    if unit.alive and battle.director is not None:
        battle.director.drop(unit)
    elif unit.alive:
        cast.leave(unit)
    if has_fallen:
        unit.benched_hp, unit.has_fought = 0, True
