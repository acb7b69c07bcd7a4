"""Looking up the names in a scenario's positions, and checking that the rules allow them."""

from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.engine.batch import start_battle
from ruina_sim.engine.cards import Card
from ruina_sim.engine.errors import PositionError
from ruina_sim.engine.lookup import is_called, split_slot, unknown
from ruina_sim.engine.position import Placement
from ruina_sim.engine.reception import KeyPage, Reception
from ruina_sim.engine.status import Status
from ruina_sim.files import Problem, fold
from ruina_sim.model import Position
from ruina_sim.planners.registry import make_planner


def place_units(reception: Reception, vocabulary: Vocabulary) -> list[Problem]:
    """Give a reception its placements, and return what is wrong with them."""
    problems: list[Problem] = []
    for position in reception.scenario.positions:
        placer = _Placer(reception, vocabulary)
        placement = placer.place(position)
        if placement is not None:
            if any(other.index == placement.index for other in reception.placements):
                placer.causes.append(f"{position.unit} already has a position")
            reception.placements.append(placement)
        problems += [_problem(position, cause) for cause in placer.causes]
    return problems or _rehearse(reception)


def _rehearse(reception: Reception) -> list[Problem]:
    """Play up to the first assignments, so that what is illegal is found before any real battle."""
    problems = []
    while reception.placements:
        battle = start_battle(reception, 0, 0)
        battle.set_planners(make_planner("idle"), make_planner("idle"))
        try:
            battle.start_scene()
            battle.plan_guests()
            break
        except PositionError as error:
            problems.append(_problem(error.position, error.cause))
            reception.placements = [
                placement
                for placement in reception.placements
                if placement.position is not error.position
            ]
    return problems


def _problem(position: Position, cause: str) -> Problem:
    place = position.origin.place or f"position {position.unit!r}"
    return Problem(cause, place, position.origin.file)


class _Placer:
    """Looks up the names in one position."""

    def __init__(self, reception: Reception, vocabulary: Vocabulary) -> None:
        self.everyone = [k for team in reception.floors + reception.acts for k in team.key_pages]
        first_act = reception.acts[0]
        fielded = reception.floors[0].key_pages[: first_act.max_librarians]
        self.on_stage = fielded + first_act.key_pages
        self.statuses = {status.key: status for status in vocabulary.all_statuses}
        self.causes: list[str] = []

    def place(self, position: Position) -> Placement | None:
        unit = self._unit(position.unit)
        if unit is None:
            return None
        hand = None if position.hand is None else self._take(position.hand, unit.deck, "deck")
        held = [*(hand or []), *unit.ego_pages]
        cards = self._take(tuple(play.page for play in position.plays), held, "hand")
        plays = [
            (play.slot, card, *target)
            for play, card in zip(position.plays, cards, strict=False)
            if (target := self._target(play.target))
        ]
        return Placement(position, self.everyone.index(unit), self._stacks(position), hand, plays)

    def _unit(self, name: str) -> KeyPage | None:
        for key_page in self.on_stage:
            if fold(key_page.name) == fold(name):
                return key_page
        self.causes.append(unknown("unit of the first act", name, (k.name for k in self.on_stage)))
        return None

    def _target(self, slot: str) -> tuple[int, int] | None:
        try:
            name, number = split_slot(slot)
        except LookupError as error:
            self.causes.append(str(error))
            return None
        unit = self._unit(name)
        return None if unit is None else (self.everyone.index(unit), number)

    def _take(self, names: tuple[str, ...], pile: list[Card], where: str) -> list[Card]:
        taken: list[Card] = []
        for name in names:
            copies = [card for card in pile if is_called(card, name)]
            left = [card for card in copies if card not in taken]
            if left:
                taken.append(left[0])
            elif copies:
                self.causes.append(f"the {where} holds only {len(copies)} of {name!r}")
            else:
                self.causes.append(unknown(f"page in the {where}", name, (c.name for c in pile)))
        return taken

    def _stacks(self, position: Position) -> list[tuple[Status, int]]:
        stacks = []
        for name, count in position.statuses:
            key = fold(name).replace(" ", "_")
            if key in self.statuses:
                stacks.append((self.statuses[key], count))
            else:
                self.causes.append(unknown("status", name, self.statuses))
        return stacks
