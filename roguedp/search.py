"""The forward search of a dungeon without chance, with dominance pruning."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from roguedp.limits import collector_paused
from roguedp.model import Action, Dungeon, State

# (gold, hp, attack). Bare tuples, since most candidates never become a State.
Stats = tuple[int, int, int]
# A floor's states, each with the moves into it: (place in the floor before, action).
Layer = dict[Stats, list[tuple[int, Action]]]


def layers(dungeon: Dungeon, start: State, *, prune: bool) -> Iterator[Layer]:
    """The states of each floor in turn, beginning with `start` alone."""
    layer: Layer = {(start.gold, start.hp, start.attack): []}
    yield layer
    for floor in range(start.floor, len(dungeon.floors)):
        layer = _successors(dungeon, floor, layer)
        if prune:
            layer = {stats: layer[stats] for stats in undominated(layer)}
        yield layer


def _successors(dungeon: Dungeon, floor: int, states: Iterable[Stats]) -> Layer:
    enemy, bank = dungeon.floors[floor].enemy, dungeon.bank
    heal, upgrade = dungeon.heal, dungeon.upgrade
    reached: Layer = {}
    for place, (gold, hp, attack) in enumerate(states):
        if enemy and (left := hp - enemy.damage_to(attack)) > 0:
            stats = bank(gold + enemy.reward), left, attack
            reached.setdefault(stats, []).append((place, Action.FIGHT))
        stats = bank(gold + dungeon.treasure), hp, attack
        reached.setdefault(stats, []).append((place, Action.TREASURE))
        if gold >= heal.cost:
            stats = bank(gold - heal.cost), min(hp + heal.amount, dungeon.max_hp), attack
            reached.setdefault(stats, []).append((place, Action.HEAL))
        if gold >= upgrade.cost and attack + upgrade.amount <= dungeon.max_attack:
            stats = bank(gold - upgrade.cost), hp, attack + upgrade.amount
            reached.setdefault(stats, []).append((place, Action.UPGRADE))
    return reached


def undominated(states: Iterable[Stats]) -> Iterator[Stats]:
    """The states that no other matches or beats in all of gold, HP and attack, richest first.

    Dropping the others loses no gold. The better state can copy whatever the worse one does and
    stay ahead; where it cannot upgrade, it is already at the top attack and takes the treasure.
    That argument needs treasure on every floor, one size of upgrade, clamped overflow, and
    enemies that do not grow with the player: revisit it before changing any of those rules.
    """
    # The best of the richer states, as a staircase: attack rises as HP falls.
    attacks: list[int] = []
    hps: list[int] = []
    for stats in sorted(states, reverse=True):
        _, hp, attack = stats
        above = bisect_left(attacks, attack)
        if above < len(hps) and hps[above] >= hp:
            continue
        yield stats
        below = above
        while below and hps[below - 1] <= hp:
            below -= 1
        if above < len(attacks) and attacks[above] == attack:
            above += 1
        attacks[below:above], hps[below:above] = [attack], [hp]


def best_gold(dungeon: Dungeon, start: State) -> int:
    """The most gold that a run from `start` can end with. It keeps only one floor in memory."""
    return [max(layer)[0] for layer in layers(dungeon, start, prune=True)][-1]


@collector_paused()
def count_states(dungeon: Dungeon, start: State, *, prune: bool, limit: int) -> list[int]:
    """The states on each floor, up to the floor on which their total passes `limit`."""
    counts = []
    for layer in layers(dungeon, start, prune=prune):
        counts.append(len(layer))
        limit -= len(layer)
        if limit < 0:
            break
    return counts
