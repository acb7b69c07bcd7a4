"""Seeded dungeons in which the shop matters."""

import random
from typing import Final

import attrs

from roguedp.model import (
    MAX_FLOORS,
    MAX_NUMBER,
    Dungeon,
    DungeonError,
    Enemy,
    Floor,
    Heal,
    Upgrade,
)
from roguedp.search import best_gold

# Fight, shop, fight is the shortest run in which a purchase can pay.
FEWEST_FLOORS_TO_SHOP: Final = 3
# No one lasts this long without the shop, so longer dungeons need no check.
_MOST_FLOORS_CHECKED: Final = 100


def generate(floors: int, seed: int) -> Dungeon:
    """A dungeon whose best plan, given 3 floors or more, beats every plan that never shops.

    Treasure is small and one heal buys more than one fight. Enemies do not grow with depth.
    """
    if not 1 <= floors <= MAX_FLOORS:
        raise DungeonError(f"a dungeon has 1 to {MAX_FLOORS:,} floors, not {floors:,}")
    rng = random.Random(f"generate {seed}")
    while True:
        dungeon = Dungeon(
            max_attack=50,
            treasure=8,
            heal=Heal(cost=15, amount=50),
            upgrade=Upgrade(cost=20, amount=4),
            floors=[Floor(_enemy(rng)) for _ in range(floors)],
        )
        if not FEWEST_FLOORS_TO_SHOP <= floors <= _MOST_FLOORS_CHECKED or _shop_matters(dungeon):
            return dungeon


def _enemy(rng: random.Random) -> Enemy:
    def roll(low: int, high: int) -> int:
        # Of Random's methods, only random() is promised to stay the same in every Python.
        return low + int(rng.random() * (high - low + 1))

    hp, attack = roll(20, 70), roll(6, 16)
    return Enemy(hp, attack, reward=hp // 2 + 2 * attack + roll(0, 15))


def _shop_matters(dungeon: Dungeon) -> bool:
    shut = attrs.evolve(dungeon, heal=Heal(cost=MAX_NUMBER), upgrade=Upgrade(cost=MAX_NUMBER))
    return best_gold(dungeon, dungeon.first_state) > best_gold(shut, shut.first_state)
