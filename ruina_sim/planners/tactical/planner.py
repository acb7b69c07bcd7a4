"""The default planner: it forecasts the whole scene, and assigns the side's slots together."""

from threading import get_ident
from typing import Final

from ruina_sim.engine.cards import Card
from ruina_sim.engine.planning import Planning
from ruina_sim.engine.reception import Abnormality, Reception
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.built_in import BuiltIn
from ruina_sim.planners.tactical.board import Board, assign_orders
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.drafting import Drafter
from ruina_sim.planners.tactical.gifts import try_gifts
from ruina_sim.planners.tactical.instants import play_instants
from ruina_sim.planners.tactical.picking import Picker
from ruina_sim.planners.tactical.weights import Weights

_MOST_THREADS: Final = 64


class Tactical(BuiltIn):
    """The plan with the best forecast of damage, staggers, kills, light, pages and card text."""

    def __init__(self) -> None:
        super().__init__()
        self.weights = Weights()
        # By thread, since a cache has scratch battles that it plays on.
        self.pickers: dict[int, Picker] = {}

    def plan(self, planning: Planning) -> None:
        cache = self.cache(planning.reception)
        play_instants(planning, cache, self.weights)
        if planning.allies and planning.enemies:
            board = Board(planning, cache, self.weights)
            drafter = Drafter(board, planning.random)
            drafter.draft()
            drafter.improve()
            if cache.scripted is not None:
                try_gifts(planning, board, cache.scripted)
            self.refine(planning, board)
            assign_orders(planning, board.orders)

    def refine(self, planning: Planning, board: Board) -> None:
        """Improve on the plan, given more time."""

    def pick_abnormality(
        self, planning: Planning, offer: list[Abnormality]
    ) -> tuple[Abnormality, Unit]:
        return self.picker(planning.reception).abnormality(planning, offer)

    def pick_ego(self, planning: Planning, offer: list[Card]) -> Card:
        return self.picker(planning.reception).ego(planning, offer)

    def cache(self, reception: Reception) -> Cache:
        """All that it has found out about the reception."""
        return self.picker(reception).cache

    def picker(self, reception: Reception) -> Picker:
        picker = self.pickers.get(get_ident())
        if picker is None or not picker.cache.serves(reception):
            if len(self.pickers) >= _MOST_THREADS:
                self.pickers = {}
            full, picker = picker, Picker(Cache(reception))
            if full is not None and full.cache.reception is reception:
                # These are few, and took whole fights to find.
                picker.results, picker.cache.rehearsal = full.results, full.cache.rehearsal
            self.pickers[get_ident()] = picker
        return picker
