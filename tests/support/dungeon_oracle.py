"""Slow and obvious answers for small dungeons. It shares no rule's code with the solvers."""

import functools
import math
from fractions import Fraction

from hypothesis import strategies as st

import roguedp

CHANCE = roguedp.Chance(damage=[(0.5, 0.25), (1, 0.5), (1.5, 0.25)], reward=[(-5, 0.5), (5, 0.5)])


def blows_taken(enemy, attack):
    enemy_hp, damage = enemy.hp - attack, 0
    while enemy_hp > 0:
        damage += enemy.attack
        enemy_hp -= attack
    return damage


def options(dungeon, state):
    """{action: [(exact probability, the state after)]}, with deaths left out."""
    floor, hp, gold, attack = state
    chance = dungeon.chance or roguedp.Chance()
    found = {}
    if enemy := dungeon.floors[floor].enemy:
        damage = blows_taken(enemy, attack)
        found["fight"] = [
            (Fraction(str(p)) * Fraction(str(q)), left, gold + max(0, enemy.reward + bonus), attack)
            for factor, p in chance.damage
            for bonus, q in chance.reward
            if p and q and (left := hp - math.floor(damage * Fraction(str(factor)))) > 0
        ]
    found["treasure"] = [(1, hp, gold + dungeon.treasure, attack)]
    if gold >= dungeon.heal.cost:
        healed = min(hp + dungeon.heal.amount, dungeon.max_hp)
        found["heal"] = [(1, healed, gold - dungeon.heal.cost, attack)]
    if gold >= dungeon.upgrade.cost and attack + dungeon.upgrade.amount <= dungeon.max_attack:
        found["upgrade"] = [(1, hp, gold - dungeon.upgrade.cost, attack + dungeon.upgrade.amount)]

    def with_interest(gold):
        gold += min(gold // dungeon.interest.per, dungeon.interest.cap)
        return gold if dungeon.max_gold is None else min(gold, dungeon.max_gold)

    return {
        action: [(p, (floor + 1, hp, with_interest(gold), attack)) for p, hp, gold, attack in ways]
        for action, ways in found.items()
        if ways
    }


def first_state(dungeon):
    return 0, dungeon.start.hp, dungeon.start.gold, dungeon.start.attack


def every_plan(dungeon, state=None):
    """Each legal plan of a dungeon without chance and its gold, in the order of the actions."""
    state = state or first_state(dungeon)
    if state[0] == len(dungeon.floors):
        yield (), state[2]
        return
    for action, [(_, after)] in options(dungeon, state).items():
        for rest, gold in every_plan(dungeon, after):
            yield (action, *rest), gold


def expectimax(dungeon, score=lambda gold: gold, greedy=False):
    """The exact expected score of best play, or of greedy play."""

    @functools.cache
    def value(state):
        if state[0] == len(dungeon.floors):
            return score(state[2])
        choices = list(options(dungeon, state).values())
        if greedy:
            choices = [max(choices, key=lambda ways: sum(p * after[2] for p, after in ways))]
        return max(sum(p * value(after) for p, after in ways) for ways in choices)

    return value(first_state(dungeon))


def reachable(dungeon):
    """How many states each floor has."""
    floors = [{first_state(dungeon)}]
    for _ in dungeon.floors:
        choices = (ways for state in floors[-1] for ways in options(dungeon, state).values())
        floors.append({after for ways in choices for _, after in ways})
    return tuple(map(len, floors))


@st.composite
def dungeons(draw, most_floors, chance=False):
    """Small dungeons whose caps and prices all come into play."""

    def number(low, high):
        return draw(st.integers(low, high))

    max_hp, attack, gold = number(10, 60), number(1, 10), number(0, 40)
    enemies = st.builds(roguedp.Enemy, st.integers(1, 30), st.integers(0, 12), st.integers(0, 60))
    floors = st.builds(roguedp.Floor, st.one_of(enemies, enemies, enemies, st.none()))
    luck = st.builds(
        roguedp.Chance,
        st.sampled_from([CHANCE.damage, [(0, 0.1), (0.29, 0.2), (3, 0.7)], [(1, 1), (9, 0)]]),
        st.sampled_from([CHANCE.reward, [(-30, 0.3), (7, 0.7)], [(0, 1)]]),
    )
    return roguedp.Dungeon(
        start=roguedp.Start(number(1, max_hp), gold, attack),
        max_hp=max_hp,
        max_attack=attack + number(0, 12),
        max_gold=draw(st.none() | st.integers(gold, 200)),
        treasure=number(0, 12),
        heal=roguedp.Heal(number(0, 15), number(0, 40)),
        upgrade=roguedp.Upgrade(number(0, 20), number(0, 6)),
        interest=roguedp.Interest(number(1, 20), number(0, 10)),
        floors=draw(st.lists(floors, min_size=min(3, most_floors), max_size=most_floors)),
        chance=draw(luck) if chance else None,
    )
