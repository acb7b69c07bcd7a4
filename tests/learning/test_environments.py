"""The environments keep to PettingZoo's and Gymnasium's interfaces, and to the battle."""

import pickle
import re
import runpy
import subprocess
import sys
from pathlib import Path

import attrs
import gymnasium
import numpy as np
import pytest
from duels import ada, bea, page, scenario, xan, yul
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from random_battles import scenario_number
from scripted import script

import ruina_sim as rs
from ruina_sim.learning import Layout, PolicyPlanner, aec_env, gym_env

DOCS = Path(__file__).parents[2] / "docs"
CUT = page("Cut", "slash 7", cost=1)
SIFT = page("Sift", range="instant", text="Discard a page of your choice")
# A duel, a fight of several acts and a scripted boss.
KINDS = ["duel", "night-shift", "bell-keeper"]


def last_legal(observation, mask):
    return np.flatnonzero(mask)[-1]


def by_observation(observation, mask):
    """Any difference in what it is shown is likely to change its play."""
    legal = np.flatnonzero(mask)
    plays = legal[legal > 0] if len(legal) > 1 else legal
    return plays[int(observation.sum(dtype=float) * 1000) % len(plays)]


def run(env, policy, seed=1):
    """The rewards of one battle, and its last step."""
    observation, info = env.reset(seed=seed)
    rewards = []
    while True:
        step = env.step(policy(observation, info["action_mask"]))
        observation, reward, terminated, truncated, info = step
        assert observation in env.observation_space
        rewards.append(reward)
        if terminated or truncated:
            return rewards, step


def cell(env, observation, table, row, column):
    return env.layout.split(observation)[table][row, Layout.columns[table].index(column)]


def test_the_three_kinds_of_fight_are_what_they_are_taken_for():
    assert len(rs.load("night-shift").acts) > 1
    assert gym_env("bell-keeper")._game.reception.is_directed


@pytest.mark.filterwarnings("ignore:We recommend agents", "ignore:Observation space for each")
@pytest.mark.parametrize("name", KINDS)
def test_pettingzoo_accepts_the_environment(name, capsys):
    api_test(aec_env(name, shaping=0.5, scenes=4), num_cycles=150)
    seed_test(lambda: aec_env(name, scenes=3), num_cycles=60)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", KINDS)
def test_gymnasium_accepts_the_environment_without_a_warning(name, capsys):
    check_env(gym_env(name, render_mode="ansi"))
    assert "scene 1, as the librarians see it" in capsys.readouterr().out


def test_a_play_is_a_slot_then_a_page_then_a_target():
    env = gym_env(scenario(ada(CUT), xan(CUT, hp=7), guest_planner="auto"))
    first, (_, info) = env.layout.first_action, env.reset(seed=1)
    assert (info["action_mask"].dtype, list(np.flatnonzero(env.action_masks()))) == (
        np.int8,
        [0, 1],
    )
    observation, *_ = env.step(first["own_slots"])
    assert cell(env, observation, "pages", 0, "slash") == pytest.approx(7 / 20)
    observation, *_ = env.step(first["pages"])
    assert cell(env, observation, "other_slots", 0, "would_clash") == 1
    env.step(first["other_slots"])
    assert env.battle.history.choices[-1] == rs.Assign("Ada.1", "Cut", "Xan.1")


def test_the_reward_is_the_outcome_for_each_side():
    fight = scenario(ada(CUT), xan(hp=7), planner="auto")
    rewards, (*_, terminated, truncated, info) = run(gym_env(fight), last_legal)
    assert (rewards, terminated, truncated, info["outcome"]) == ([0, 0, 0, 1], True, False, "win")
    assert run(gym_env(fight, side="guests"), last_legal)[0] == [-1]
    env, totals = aec_env(fight), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, totals[agent], terminated, _, _ = env.last()
        env.step(None if terminated else last_legal(None, seen["action_mask"]))
    assert totals == {"librarians": 1, "guests": -1}


def test_a_scene_limit_truncates_and_shaping_pays_for_the_lead_in_hp():
    env = gym_env(scenario(ada(CUT), xan(hp=70)), scenes=2, shaping=0.5)
    rewards, (*_, terminated, truncated, _) = run(env, last_legal)
    assert (terminated, truncated, sum(rewards)) == (False, True, pytest.approx(0.5 * 14 / 70))
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_illegal_action_is_replaced_unless_the_environment_is_strict():
    env, strict = gym_env("duel"), gym_env("duel", strict=True)
    env.reset(seed=1)
    strict.reset(seed=1)
    assert (env.step(999)[-1]["illegal"], env.battle.scene) == (True, 2)
    with pytest.raises(rs.IllegalPlayError, match="999 is masked"):
        strict.step(999)


def test_the_observation_does_not_depend_on_names_or_on_the_other_sides_hand():
    def opening(own, hidden):
        return gym_env(scenario(ada(own), xan(hidden))).reset(seed=1)[0]

    seen = opening(CUT, CUT)
    assert np.array_equal(seen, opening(attrs.evolve(CUT, name="Slice"), page("Big", "blunt 30")))
    assert not np.array_equal(seen, opening(page("Cut", "slash 8", cost=1), CUT))


def test_resets_go_through_the_battles_of_a_seed_and_can_be_recorded():
    env = gym_env("duel")
    env.reset(seed=5)
    env.reset()
    env.step(0)
    record = rs.Record.of(env.battle)
    assert (record.seed, record.battle, len(record.checksums)) == (5, 1, 1)


def asking():
    boss = script(pattern=lambda cue: cue.ask("Go on?", ["Yes", "No"], lambda cue, n: None))
    boons = [rs.AbnormalityPage(f"Boon {n}", "Slash Dice Power +1", 1 + n // 3) for n in range(6)]
    wild = page("Wild", "slash 1-2", "slash 1-2", "slash 1-2")
    team = [each(SIFT, *[wild] * 5, speed_dice=2) for each in (ada, bea)]
    act = rs.Act([each(*[wild] * 5, speed_dice=2) for each in (xan, yul)], script="boss")
    fields = {"abnormality_pages": boons, "ego_pages": [CUT], "guest_planner": "auto"}
    return scenario(team, acts=[act], max_scenes=7, **fields), rs.Vocabulary(scripts=[boss])


def test_a_policy_as_a_planner_makes_every_kind_of_choice_as_it_does_in_the_environment():
    fight, vocabulary = asking()
    env = gym_env(fight, vocabulary=vocabulary)
    run(env, by_observation, seed=3)
    planner = PolicyPlanner(by_observation, env.layout)
    battle = rs.start(fight, 3, planner=planner, vocabulary=vocabulary, record=True)
    battle.play()
    assert battle.history.choices == env.battle.history.choices
    picks = [choice for choice in battle.history.choices if isinstance(choice, rs.Pick)]
    assert {pick.unit is None for pick in picks} == {True, False}
    assert rs.Option(1) in battle.history.choices


@pytest.mark.parametrize("number", range(1, 40, 8))
def test_any_scenario_plays_within_its_spaces_even_if_they_are_too_small(number):
    fight = scenario_number(number, 40)
    for options in ({}, {"layout": Layout(1, 1, 2), "side": "guests"}):
        env = gym_env(fight, scenes=4, strict=True, **options)
        assert run(env, by_observation)[1][-1]["outcome"] == env.battle.outcome


def test_an_instant_page_that_always_returns_cannot_hold_up_a_battle():
    again = page("Again", range="instant", text="Add 'Again' to hand")
    env = gym_env(scenario(ada(again), xan(), library=[again]), scenes=1)
    assert run(env, last_legal)[1][3]


def test_a_policy_works_in_studies_and_advice():
    duel = rs.load("duel")
    planner = PolicyPlanner(last_legal, gym_env(duel).layout)
    sent = pickle.loads(pickle.dumps(PolicyPlanner(max, planner.layout)))
    assert sent.layout == planner.layout
    assert rs.simulate(duel, 3, seed=1, planner=planner, workers=1).battles == 3
    assert rs.plan(duel, 1, planner=planner, playouts=2).plays
    with pytest.raises(rs.IllegalPlayError, match="the policy chose 999"):
        rs.play(duel, 1, planner=PolicyPlanner(lambda *_: 999, planner.layout))


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_step_and_reset_by_themselves(mode):
    envs = gymnasium.make_vec("ruina_sim.learning:Ruina-v0", 2, mode, scenario="duel", scenes=1)
    _, info = envs.reset(seed=1)
    ended = 0
    for _ in range(20):
        actions = envs.action_space.sample(tuple(info["action_mask"]))
        observations, _, _, truncated, info = envs.step(actions)
        assert not info["illegal"].any()
        ended += truncated.sum()
    envs.close()
    assert (ended > 2, observations.shape[0]) == (True, 2)


def test_nothing_else_imports_the_learning_libraries():
    code = "import sys, ruina_sim as rs, ruina_sim.cli.app; [getattr(rs, n) for n in rs.__all__]; "
    code += "sys.exit(bool({'gymnasium', 'pettingzoo'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_manual_gives_the_width_of_each_table():
    manual = (DOCS / "learning.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)`(?:, `(\w+)`)? \| [^|]+ \| (\d+) \|", manual, re.MULTILINE)
    widths = {name: int(width) for *names, width in rows for name in names if name}
    assert widths == {name: len(columns) for name, columns in Layout.columns.items()}


def test_the_example_is_short_and_soon_beats_auto_by_twenty_points():
    path = DOCS / "examples" / "learning_reinforce.py"
    example = runpy.run_path(str(path))
    *_, learnt = example["train"](10)
    assert len(path.read_text("utf-8").splitlines()) < 80
    assert float(example["win_rate"](learnt, 60)) > float(example["win_rate"]("auto", 200)) + 0.2


def test_huge_numbers_stay_within_the_space():
    huge = page("Huge", "slash 9999")
    fight = scenario(ada(CUT, huge, hp=99_999), xan(huge, hp=99_999), guest_planner="auto")
    assert run(gym_env(fight, scenes=3), by_observation)[1][0].max() == 10


def test_an_environment_takes_a_team_and_names_what_it_does_not_take():
    env = gym_env("paper", team="duel")
    env.reset(seed=1)
    assert [unit.name for unit in env.battle.librarians.living] == ["Maren"]
    with pytest.raises(TypeError, match="no option called 'opponent'"):
        aec_env("duel", opponent="auto")
    with pytest.raises(TypeError, match=r"give team and floor to rs\.load"):
        aec_env(rs.load("paper"), team="duel")
    with pytest.raises(TypeError, match=r"such as env\.layout"):
        PolicyPlanner(last_legal, env)
