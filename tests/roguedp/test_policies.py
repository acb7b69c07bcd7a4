"""Dungeons with chance: policies, their wording, their graph, and checking them by play."""

import attrs
import pytest
from dungeon_oracle import CHANCE

import roguedp
from roguedp import Chance, Dungeon, DungeonError, Enemy, Floor, Start, State

LUCKY = Dungeon(chance=CHANCE)
GENERATED = attrs.evolve(roguedp.generate(8, seed=1), chance=CHANCE)


class Gamble(roguedp.Combat):
    """A fight kills one time in four, and otherwise costs nothing."""

    def hp_left(self, floor, hp, attack):
        return {hp: 0.75, 0: 0.25}


def test_a_policy_answers_for_states_that_it_would_never_choose_to_reach():
    policy = roguedp.solve(LUCKY).policy
    assert policy.action(State(0, 100, 5, 10)) == "fight"
    assert policy.action(State(1, 100, 27, 10)) == "fight"
    for elsewhere in (State(1, 99, 27, 10), State(1, 100, 999, 10), State(5, 33, 192, 10)):
        with pytest.raises(DungeonError, match="solve from it instead"):
            policy.action(elsewhere)


def test_a_risky_fight_is_taken_only_when_it_pays():
    def first_action(reward):
        floors = [Floor(Enemy(hp=20, attack=10, reward=reward))]
        return roguedp.solve(Dungeon(start=Start(hp=12), floors=floors, chance=CHANCE)).plan[0]

    assert first_action(reward=25) == "treasure"
    assert first_action(reward=40) == "fight"


def test_a_damage_factor_is_rounded_down_as_written_not_as_a_float():
    floors = [Floor(Enemy(hp=11, attack=100, reward=50))]
    run = roguedp.replay(Dungeon(floors=floors, chance=Chance(damage=[(0.29, 1)])), ["fight"])
    assert run.steps[0].damage == 29


@pytest.mark.parametrize("target", [0, 10_000])
def test_a_sure_or_hopeless_target_is_still_played_for_gold(target):
    assert roguedp.solve(LUCKY, target=target).gold == 211.875


def test_the_graph_holds_what_the_policy_can_reach_with_its_odds():
    solution = roguedp.solve(LUCKY, target=242)
    odds = dict.fromkeys(solution.graph, 0.0) | {solution.start: 1.0}
    for state, after, edge in sorted(solution.graph.edges(data=True), key=lambda edge: edge[0]):
        assert edge["action"] == solution.policy.action(state)
        odds[after] += odds[state] * edge["probability"]
    ends = {state: p for state, p in odds.items() if state.floor == 5}
    assert sum(ends.values()) == pytest.approx(solution.best.survival)
    assert sum(p for state, p in ends.items() if state.gold >= 242) == pytest.approx(0.31884765625)


def test_the_policy_reads_as_thresholds():
    assert [rule.text for rule in roguedp.solve(LUCKY).rules] == [
        *["fight"] * 3,
        "fight at 47 HP or more, else treasure",
        "treasure",
    ]
    assert roguedp.solve(LUCKY, target=200).rules[3].text == (
        "with 117 gold or more, fight; with less, treasure at 61 HP or more, else fight"
    )
    assert roguedp.solve(Dungeon()).rules == ()


def test_each_rule_agrees_with_the_policy_as_often_as_it_says():
    solution = roguedp.solve(GENERATED, target=260)
    odds = dict.fromkeys(solution.graph, 0.0) | {solution.start: 1.0}
    for state, after, p in sorted(solution.graph.edges(data="probability")):
        odds[after] += odds[state] * p
    assert {rule.floor for rule in solution.rules} == set(range(8))
    for rule in solution.rules:
        here = [state for state in odds if (state.floor, state.attack) == (rule.floor, rule.attack)]
        right = [state for state in here if rule.action(state) == solution.policy.action(state)]
        assert sum(odds[state] for state in here) == pytest.approx(rule.share)
        assert sum(odds[state] for state in right) / rule.share == pytest.approx(rule.agreement)


def test_playing_the_policy_bears_out_its_figures():
    solution = roguedp.solve(LUCKY, target=242)
    played = roguedp.verify(solution, 25_000, seed=1)
    assert played.interval[0] < solution.gold < played.interval[1]
    assert played.survival_interval[0] < solution.best.survival < played.survival_interval[1]
    assert played.probability_interval[0] < 0.31884765625 < played.probability_interval[1]


def test_verifying_is_repeatable_by_its_seed():
    solution = roguedp.solve(LUCKY)
    first = roguedp.verify(solution, 50)
    assert roguedp.verify(solution, 50, seed=first.seed) == first
    assert roguedp.verify(solution, 50, seed=1).gold != roguedp.verify(solution, 50, seed=2).gold
    with pytest.raises(DungeonError, match="2 to 10,000,000 runs"):
        roguedp.verify(solution, 1)


def test_without_chance_every_run_is_the_same():
    assert roguedp.verify(roguedp.solve(Dungeon()), 10).interval == (242, 242)


def test_a_fixed_plan_takes_the_treasure_where_luck_leaves_it_short():
    luck = Chance(reward=[(0, 0.75), (-25, 0.25)])
    run = roguedp.replay(Dungeon(chance=luck), ["fight", "heal"])
    assert run.gold == 0.75 * 14 + 0.25 * 27


def test_a_combat_of_your_own_decides_the_fights():
    dungeon = Dungeon(floors=[Floor(Enemy(hp=999, attack=999, reward=95))])
    solution = roguedp.solve(dungeon, combat=Gamble())
    assert (solution.gold, solution.best.survival) == (0.75 * 105, 0.75)
    assert roguedp.replay(dungeon, ["fight"], combat=Gamble()).gold == solution.gold
    assert roguedp.verify(solution, 2000, seed=1).survival == pytest.approx(0.75, abs=0.03)


@pytest.mark.parametrize("odds", [{5: 0.5}, {101: 1.0}, {5: 2.0, 0: -1.0}, {}])
def test_a_combat_whose_odds_make_no_sense_is_named(odds):
    class Broken(roguedp.Combat):
        def hp_left(self, floor, hp, attack):
            return odds

    with pytest.raises(DungeonError, match=r"Broken.hp_left\(0, 100, 10\) must give"):
        roguedp.solve(Dungeon(), combat=Broken())


def test_a_policy_too_large_to_hold_stops_early_with_advice():
    with pytest.raises(roguedp.TooManyStatesError, match=r"floor 3: .*Set max_gold"):
        roguedp.solve(GENERATED, max_states=20_000)
