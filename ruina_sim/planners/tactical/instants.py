"""Instant pages, which act at once: each is tried on a look-ahead copy before it is played."""

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.battle import Battle
from ruina_sim.engine.cards import Card
from ruina_sim.engine.hooks import FOR_ALLY
from ruina_sim.engine.planning import Planning
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.auto import MOST_INSTANTS
from ruina_sim.planners.built_in import first_free_slot, holds_instant, is_advisable
from ruina_sim.planners.tactical.board import Board
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.drafting import Drafter
from ruina_sim.planners.tactical.judging import Judge
from ruina_sim.planners.tactical.weights import Weights

# What an ability granted is taken to add to the evaluation, which does not see it.
_GRANT: Final = 0.02


def play_instants(planning: Planning, cache: Cache, weights: Weights) -> None:
    """Play every instant page that leaves the side no worse off, at its best target."""
    for unit in planning.allies:
        for _ in range(i64(MOST_INSTANTS)):
            if not (holds_instant(unit) and _play_best(planning, unit, cache, weights)):
                break


def _play_best(planning: Planning, unit: Unit, cache: Cache, weights: Weights) -> bool:
    slot = first_free_slot(unit)
    cards = [card for card in unit.playable() if card.is_instant and is_advisable(unit, card)]
    if slot is None or not cards or not planning.enemies:
        return False
    trials = _Trials(planning, slot, cache, weights)
    # A little below nothing, so that a free page with no visible effect is still played.
    most = -1e-9
    best: tuple[Card, SpeedDie] | None = None
    for card in cards:
        enemies: list[Unit] = [] if card.hooks & FOR_ALLY.bit else planning.enemies
        for target in enemies + planning.allies:
            gain = trials.gain(card, target)
            if gain > most:
                most, best = gain, (card, target.slots[0])
    if best is not None:
        planning.assign(slot, best[0], best[1])
    return best is not None


@final
class _Trials:
    """One unit's instant pages, all tried with the same luck.

    A script may change speeds or cancel pages, which only a forecast of the scene can show.
    """

    def __init__(self, planning: Planning, slot: SpeedDie, cache: Cache, weights: Weights) -> None:
        self.planning: Final = planning
        self.slot: Final = slot
        self.cache: Final = cache
        self.weights: Final = weights
        self.key: Final = planning.random.next_key()
        self.judge: Final = Judge(slot.owner.battle, planning.is_guest, cache)
        self.before: Final = _appraise(self._copy(), self.judge, 0.0)
        # By all that a page was seen to change at once, which is often the same for any target.
        self.forecasts: Final[dict[tuple[object, ...], float]] = {}
        # Of the scene with no instant page played.
        self.score = 0.0
        self.hp_price = 1.0

    def gain(self, card: Card, target: Unit) -> float:
        scripted, user = self.cache.scripted, self.slot.owner
        is_scripted = scripted is not None and card.index in scripted.indices
        promise = self.cache.promise(user, card)
        if is_scripted and not self.forecasts:
            self.score = self._forecast(self._copy())
        copy = self._copy()
        trial = Planning(copy, self.planning.is_guest)
        trial.assign(copy.counterpart(self.slot), card, copy.counterpart(target.slots[0]))
        if is_scripted and copy.both_stand:
            promise += self._forecast(copy) - self.score
            # The forecast has counted it.
            copy.units[user.index].light = user.light
        return _appraise(copy, self.judge, promise) - self.before

    def _copy(self) -> Battle:
        return self.planning.lookahead(self.key, reuse=self.cache.playouts.world)

    def _forecast(self, copy: Battle) -> float:
        """In HP, how well the scene would go."""
        planning, seen = Planning(copy, self.planning.is_guest), _seen(copy, self.slot.owner)
        score = self.forecasts.get(seen)
        if score is None:
            board = Board(planning, self.cache, self.weights)
            Drafter(board, planning.random).draft()
            if not self.forecasts:
                self.hp_price = board.hp_price
            self.forecasts[seen] = score = board.score() / self.hp_price
        return score


def _seen(copy: Battle, user: Unit) -> tuple[object, ...]:
    seen: list[object] = [card.index for card in copy.units[user.index].cards()]
    for unit in copy.on_stage:
        seen += [unit.hp, unit.stagger, unit.light, unit.flags, len(unit.abilities.active)]
        seen += [(stack.status, stack.now) for stack in unit.statuses.stacks]
        seen += [(slot.speed, slot.card is None, slot.target) for slot in unit.slots]
    return tuple(seen)


def _appraise(copy: Battle, judge: Judge, promise: float) -> float:
    value, scripted = judge.value(copy, promise), judge.cache.scripted
    for unit in copy.on_stage:
        grants = unit.abilities.grants
        if scripted is not None:
            # A script's passives are in the promise.
            grants = [grant for grant in grants if grant.ability not in scripted.grantable]
        value += _GRANT * float(len(grants))
    return value
