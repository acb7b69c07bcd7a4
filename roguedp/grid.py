"""The states of a dungeon with chance, laid out as arrays.

A fight's damage does not depend on gold, nor its reward on HP. So the states of one floor and
attack form a block, HP by gold, and an action moves a whole block one axis at a time. A block
holds every pairing of its HP and gold values, which is somewhat more than can be reached.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Final

import attrs
import numpy as np
from numpy.typing import NDArray

from roguedp.combat import Fighter
from roguedp.limits import Progress, TooManyStatesError
from roguedp.model import Action, Dungeon, State
from roguedp.rules import Game

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# A floor's values take eight bytes a state, several times over, while it is being solved.
_ONE_FLOOR_SHARE: Final = 10


@attrs.frozen(eq=False)
class Move:
    """One action from a block. Row i leaves HP `hp[i, k]` with probability `odds[i, k]`."""

    action: Action
    attack: int
    hp: Ints
    odds: Floats
    gains: Mapping[int, float]
    first_affordable: int

    @property
    def survival(self) -> Floats:
        """Each row's chance of living through it."""
        return np.asarray(self.odds.sum(axis=1))


@attrs.frozen(eq=False)
class Block:
    """The states of one floor and attack: a row for each HP, a column for each gold, ascending."""

    hp: Ints
    gold: Ints
    moves: list[Move] = attrs.Factory(list)

    @property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns."""
        return len(self.hp), len(self.gold)


@attrs.frozen(eq=False)
class Grid:
    """Every floor's blocks by attack, from the floor of `start` to the end of the run."""

    game: Game
    start: State
    floors: list[dict[int, Block]]

    def expect(self, depth: int, block: Block, move: Move, values: Floats) -> Floats:
        """What a move is worth from the states that can afford it.

        `values` is the worth of the block that it leads to, as [objective, row, column].
        """
        target = self.floors[depth + 1][move.attack]
        over_gold = sum(
            p * values[:, :, columns] for columns, p in self._columns(block, move, target)
        )
        assert isinstance(over_gold, np.ndarray)
        rows = np.searchsorted(target.hp, move.hp)
        worth = np.zeros((len(values), len(rows), over_gold.shape[2]))
        for outcome in range(rows.shape[1]):
            worth += move.odds[:, outcome, None] * over_gold[:, rows[:, outcome]]
        return worth

    def advance(
        self,
        depth: int,
        weights: Mapping[int, Floats],
        chosen: Mapping[int, NDArray[np.int8]] | None,
    ) -> dict[int, Floats]:
        """Carry a floor's weights to the next: by each state's chosen move, or by all of them."""
        following = self.floors[depth + 1]
        arrived = {attack: np.zeros(block.shape) for attack, block in following.items()}
        for attack, block in self.floors[depth].items():
            for number, move in enumerate(block.moves):
                leaving = weights[attack]
                if chosen is not None:
                    leaving = leaving * (chosen[attack] == number)
                leaving = leaving[:, move.first_affordable :]
                self._spread(block, move, leaving, following[move.attack], arrived[move.attack])
        return arrived

    def count_reachable(self, progress: Progress) -> list[int]:
        """How many states of each floor some sequence of actions and outcomes reaches."""
        reached = {self.start.attack: np.ones((1, 1))}
        counts = [1]
        for depth in range(len(self.floors) - 1):
            reached = {a: np.sign(w) for a, w in self.advance(depth, reached, None).items()}
            counts.append(sum(int(np.count_nonzero(marks)) for marks in reached.values()))
            progress("Counting states", depth + 1, len(self.floors) - 1)
        return counts

    def _spread(
        self, block: Block, move: Move, leaving: Floats, target: Block, into: Floats
    ) -> None:
        row, column = np.nonzero(leaving)
        if not len(row):
            return
        weight = leaving[row, column]
        starts = np.searchsorted(target.hp, move.hp) * len(target.gold)
        landings = [(columns[column], p) for columns, p in self._columns(block, move, target)]
        for outcome in range(starts.shape[1]):
            start, share = starts[row, outcome], weight * move.odds[row, outcome]
            for columns, p in landings:
                np.add.at(into.reshape(-1), start + columns, share * p)

    def _columns(self, block: Block, move: Move, target: Block) -> Iterator[tuple[Ints, float]]:
        for gold, p in gold_after(self.game.dungeon, block, move):
            yield np.searchsorted(target.gold, gold), p


def gold_after(dungeon: Dungeon, block: Block, move: Move) -> Iterator[tuple[Ints, float]]:
    """For each gain, `Dungeon.bank` of the columns that afford the move, and its probability."""
    for gain, p in move.gains.items():
        gold = block.gold[move.first_affordable :] + gain
        gold += np.minimum(gold // dungeon.interest.per, dungeon.interest.cap)
        yield (gold if dungeon.max_gold is None else np.minimum(gold, dungeon.max_gold)), p


def explore(game: Game, start: State, limit: int, progress: Progress) -> Grid:
    """Lay out the states that can follow `start`, asking the combat about each fight."""
    floors = [{start.attack: Block(np.array([start.hp]), np.array([start.gold]))}]
    last, count = len(game.dungeon.floors), 1
    for floor in range(start.floor, last):
        blocks = floors[-1]
        if game.dungeon.floors[floor].prize is not None:
            fighters = [Fighter(hp, a) for a, block in blocks.items() for hp in block.hp.tolist()]
            game.combat.prepare(floor, fighters)
        for attack, block in blocks.items():
            block.moves.extend(_moves(game, floor, attack, block))
        floors.append(_next_blocks(game, floor, blocks))
        size = sum(len(block.hp) * len(block.gold) for block in floors[-1].values())
        count += size
        if count > limit or size * _ONE_FLOOR_SHARE > limit:
            raise TooManyStatesError(
                f"the policy would need over {limit:,} states, or a tenth of that on one floor",
                floor + 1,
                "Set max_gold, solve fewer floors, start from a later one with --from",
            )
        progress("Exploring", floor + 1 - start.floor, last - start.floor)
    return Grid(game, start, floors)


def _moves(game: Game, floor: int, attack: int, block: Block) -> Iterator[Move]:
    for action in Action:
        first = int(np.searchsorted(block.gold, game.cost(action)))
        after = game.attack_after(attack, action)
        no_enemy = action is Action.FIGHT and game.dungeon.floors[floor].prize is None
        if no_enemy or first == len(block.gold) or after > game.dungeon.max_attack:
            continue
        rows = [game.hp_after(floor, hp, attack, action) for hp in block.hp.tolist()]
        if width := max(map(len, rows)):
            hp = np.array([[*row, *[0] * (width - len(row))] for row in rows])
            odds = np.array([[*row.values(), *[0.0] * (width - len(row))] for row in rows])
            yield Move(action, after, hp, odds, game.gains(floor, action), first)


def _next_blocks(game: Game, floor: int, blocks: Mapping[int, Block]) -> dict[int, Block]:
    hps: defaultdict[int, list[Ints]] = defaultdict(list)
    golds: defaultdict[int, list[Ints]] = defaultdict(list)
    for block in blocks.values():
        for move in block.moves:
            hps[move.attack].append(move.hp[move.odds > 0])
            if move.action is Action.FIGHT and game.combat.is_sampled(floor):
                hps[move.attack].append(np.arange(1, game.dungeon.max_hp + 1))
            golds[move.attack] += [gold for gold, _ in gold_after(game.dungeon, block, move)]
    return {
        attack: Block(
            np.unique(np.concatenate(hps[attack])), np.unique(np.concatenate(golds[attack]))
        )
        for attack in sorted(hps)
    }
