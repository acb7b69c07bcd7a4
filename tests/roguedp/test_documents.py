"""Dungeon files, as people write them and as they get them wrong."""

import json

import pytest
from dungeon_oracle import CHANCE

import roguedp
from roguedp import Dungeon, Enemy, Floor, Heal
from roguedp.documents import to_table, to_toml

TOML = """\
format = 1
treasure = 8
heal = { amount = 50 }

[[floors]]
enemy = { hp = 30, attack = 9, reward = 40 }

[[floors]]
"""
MEANT = Dungeon(
    treasure=8, heal=Heal(cost=20, amount=50), floors=[Floor(Enemy(30, 9, 40)), Floor()]
)


def problems(table):
    with pytest.raises(roguedp.InputError) as caught:
        roguedp.load(table)
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize(
    "content",
    [
        TOML.encode(),
        TOML.encode("utf-8-sig"),
        TOML.encode("utf-16"),
        TOML.replace("\n", "\r\n").encode(),
        TOML.upper().encode(),
        TOML.replace(" = ", "\u00a0= ").encode(),
        TOML.replace("= 8", "= 8.0").encode(),
        b"""{"treasure": 8, "max_gold": null, "heal": {"amount": 50},
             "floors": [{"enemy": {"hp": 30, "attack": 9, "reward": 40}}, {"enemy": null}]}""",
    ],
)
def test_ordinary_spellings_give_the_same_dungeon(tmp_path, content):
    (tmp_path / "dungeon").write_bytes(content)
    assert roguedp.load(tmp_path / "dungeon") == MEANT


@pytest.mark.parametrize("dungeon", [MEANT, Dungeon(max_gold=90, chance=CHANCE)])
def test_a_written_dungeon_reads_back(tmp_path, dungeon):
    for text in (to_toml(dungeon), json.dumps(to_table(dungeon))):
        (tmp_path / "dungeon").write_text(text)
        assert roguedp.load(tmp_path / "dungeon") == dungeon


def test_every_problem_is_reported_at_once_with_its_place():
    enemy = {"hp": 0, "attack": 3}
    table = {
        "tresure": 3,
        "start": {"attack": 0},
        "heal": {"cost": -1},
        "floors": [{}, {"enemy": enemy}],
    }
    assert sorted(problems(table)) == [
        "floor 1, enemy, hp: must be a whole number from 1 to 1,000,000,000, not 0",
        'floor 1, enemy: the key "reward" is missing',
        "heal, cost: must be a whole number from 0 to 1,000,000,000, not -1",
        "start, attack: must be a whole number from 1 to 1,000,000,000, not 0",
        'unknown key "tresure"; did you mean "treasure"?',
    ]


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ({"chance": {"damage": [[1, 0.5], [2, 0.4]]}}, "sum to 0.9, not 1"),
        ({"chance": {"damage": []}}, "sum to 0, not 1"),
        ({"chance": {"damage": [[1, 1.5], [2, -0.5]]}}, "outside 0 to 1"),
        ({"chance": {"damage": [[-1, 1]]}}, "factors must be from 0"),
        ({"chance": {"damage": [[1, 0.005]] * 200}}, "the limit is 100"),
        ({"chance": {"reward": [[0.5, 1]]}}, "whole numbers"),
        ({"chance": {"reward": [[1]]}}, "a list of 2"),
        ({"interest": {"per": 0}}, "interest, per: must be a whole number from 1"),
        ({"treasure": True}, "expected a whole number, not true"),
        ({"treasure": 2.5}, "expected a whole number, not 2.5"),
        ({"max_hp": 50}, "start hp 100 is above max_hp, 50"),
        ({"floors": []}, "1 to 20,000 floors"),
        ({"floors": 5}, "expected a list"),
        ({"floors": [{"reward": 5}]}, "reward goes beside guests"),
        ({"floors": [{"guests": ["Rat"]}]}, "needs a reward"),
        ({"floors": [{"guests": ["Rat"], "stage": "a.toml", "reward": 5}]}, "only one of"),
        ({"floors": [{"guests": ["Rat"], "reward": 5}]}, "need a [hero]"),
        ({"format": 2}, "reads format 1, not 2"),
        ({"path": "elsewhere"}, 'unknown key "path"'),
    ],
)
def test_nonsense_is_refused(table, complaint):
    [problem] = problems(table)
    assert complaint in problem


def test_a_misspelt_bundled_name_gets_the_nearest():
    assert roguedp.load(" Paper ") == Dungeon()
    assert 'did you mean "paper"' in problems("papre")[0]
    assert problems("absent.toml")[0].startswith("absent.toml: no such file")


def test_a_dungeon_built_in_python_is_checked_too():
    with pytest.raises(ValueError, match="attack must be a whole number from 1"):
        roguedp.Start(attack=0)
    with pytest.raises(ValueError, match="must be a pair"):
        roguedp.Chance(damage=[(1,)])
