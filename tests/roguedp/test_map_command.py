"""Maps on the command line, and their pictures."""

import json

import networkx as nx
import pytest
from dungeon_command import run, run_json
from dungeon_maps import CROSSROADS, crossroads

import roguedp

LUCK = {"start": {"hp": 30}, "chance": {"damage": [[1, 0.75], [3, 0.25]]}}


@pytest.fixture(autouse=True)
def _maps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "map.toml").write_text(CROSSROADS)
    (tmp_path / "lucky.json").write_text(json.dumps(crossroads(**LUCK)))
    (tmp_path / "deadly.json").write_text(json.dumps(crossroads(start={"hp": 14})))


def lines(*arguments):
    result = run(*arguments)
    assert result.status == 0, result.err
    return [" ".join(line.split()) for line in result.out.splitlines()]


def test_a_maps_plan_is_replayed_however_its_entries_are_parted():
    plan = run_json("solve", "map.toml")["plan"]
    assert plan == ["gate:fight", "shop:heal", "Old Keep:fight"]
    for entries in (plan, [", ".join(plan)], [" ".join(plan)], " ".join(plan).upper().split()):
        assert run_json("replay", "map.toml", *entries)["gold"] == 128
    assert lines("replay", "map.toml", plan[0])[-1].endswith("goes on to shop or shrine.")


def test_the_result_has_what_a_designer_needs():
    answer = run_json("solve", "lucky.json")
    assert answer["visits"]["shrine"] == 0.25
    assert answer["unused_offers"] == ["shop:upgrade", "shop:leave"]
    assert answer["choices"][0]["runner_up"] == "shrine"
    assert (answer["next_policy"][0]["room"], answer["steps"][1]["room"]) == ("gate", "shop")
    assert "after gate: shop at 25 HP or more, else shrine" in lines("solve", "lucky.json")
    report = lines("solve", "map.toml")
    assert "after gate shop shrine 60 gold" in report
    assert "Rooms that best play never enters: shrine." in report


def test_a_plain_dungeons_json_has_none_of_that():
    assert not run_json("solve").keys() & {"stopped_by", "visits", "choices", "next_policy"}


def test_the_goal_can_be_survival():
    answer = run_json("solve", "lucky.json", "--goal", "Survival")
    assert (answer["survival"], answer["gold"]) == (1, 68)


def test_a_map_that_no_run_survives_is_an_answer():
    answer = run_json("solve", "deadly.json", "--plot", "a.svg", "--graph", "b.svg", "--verify", 5)
    assert (answer["gold"], answer["survival"], answer["stopped_by"][0]) == (0, 0, "Old Keep")
    report = lines("solve", "deadly.json", "--from", "gate,14,5,10")
    assert "fight is not allowed: the player cannot survive it with 39 HP and 10 attack" in report
    assert "fight no run survives after it" in report


def test_from_takes_a_rooms_name():
    answer = run_json("solve", "map.toml", "--from", "old keep, 60, 0, 10")
    assert (answer["plan"], answer["visits"]) == (["Old Keep:fight"], {"Old Keep": 1})
    assert 'did you mean "shop"' in run("solve", "map.toml", "--from", "shpo,1,1,1").err
    assert "ROOM,HP,GOLD,ATTACK" in run("solve", "map.toml", "--from", "shop").err


def test_a_sweep_gives_gold_survival_and_the_route_for_each_value():
    arguments = ("sweep", "map.toml", "--vary", "start.hp=14,20,40")
    variants = run_json(*arguments)["variants"]
    assert [(v["values"]["start.hp"], v["gold"], v["survival"]) for v in variants] == [
        (14, 0, 0),
        (20, 68, 1),
        (40, 128, 1),
    ]
    report = lines(*arguments)
    assert "14 0 0% 0 stopped by Old Keep" in report
    assert "Route 1: gate:fight, shrine:bargain" in report


@pytest.mark.parametrize("name", ["made.toml", "made.json"])
def test_a_generated_map_reads_back(name):
    lines("generate", "--map", "--layers", 6, "--width", 3, "--seed", 2, "--out", name)
    assert roguedp.load(name) == roguedp.generate_map(6, seed=2, width=3)
    assert "add --map" in run("generate", "--width", 3).err
    assert "1 to 20,000 rooms" in run("generate", "--map", "--floors", 9000).err


def test_the_picture_of_a_map_shows_the_route_and_the_visits():
    axes = roguedp.plot(roguedp.solve(roguedp.load("lucky.json"))).get_axes()[-1]
    spots = {text.get_text(): text.xy for text in axes.texts}
    route = ["gate (100%)\nfight", "shop (75%)\nheal", "Old Keep (75%)\nfight"]
    assert set(spots) == {*route, "shrine (25%)\nbargain"}
    drawn = [[tuple(point) for point in line] for line in axes.collections[2].get_segments()]
    assert drawn == [[spots[route[0]], spots[route[1]]], [spots[route[1]], spots[route[2]]]]


def test_the_state_graph_of_a_map_names_its_rooms(tmp_path):
    lines("solve", "map.toml", "--graph", "map.graphml")
    graph = nx.read_graphml("map.graphml")
    best = [graph.nodes[node]["room"] for _, node, edge in graph.edges(data=True) if edge["best"]]
    assert best == ["shop", "Old Keep", "end"]
    lines("solve", "map.toml", "--graph", "map.svg")
    assert "shop: 35, 33, 10" in (tmp_path / "map.svg").read_text(encoding="utf-8")


def test_names_stay_text_in_the_terminal_and_in_pictures(tmp_path):
    name = "$\\frac{$ \x1b[2J \U000f0000"
    room = {"name": name, "events": [{"name": name, "gold": 99}]}
    (tmp_path / "odd.json").write_text(json.dumps({"room": [room]}))
    result = run("solve", "odd.json", "--plot", "odd.png", "--graph", "odd.graphml")
    assert (result.status, result.err.count("drawn as boxes")) == (0, 1)
    assert "\\x1b[2J" in result.out
    assert "\x1b" not in result.out
    assert len(nx.read_graphml("odd.graphml")) == 2


@pytest.mark.parametrize(
    ("last_room", "status", "advice"),
    [
        ('actions = ["fight"]', 0, "note: end hall offers a fight, but has no enemy"),
        ('actions = ["heal"]\nenemy = { hp = 1, attack = 1, reward = 1 }', 0, "leave out fight"),
        ("max_hp = 5", 2, "max_hp is the dungeon's; it must stand above the first [[room]]"),
        (
            'guests = ["Ada"]\nreward = 1\n[hero]\nscenario = "owned.toml"\nname = "Ada"',
            2,
            "a collection has no characters",
        ),
    ],
)
def test_a_designers_slip_is_pointed_out(last_room, status, advice, tmp_path):
    (tmp_path / "owned.toml").write_text("[collection]\nchapter = 1")
    (tmp_path / "slip.toml").write_text(f'[[room]]\nname = "end hall"\n{last_room}')
    result = run("solve", "slip.toml")
    assert (result.status, advice in result.err) == (status, True), result.err


def test_a_sound_map_gets_no_note_and_is_suggested_without_its_ending():
    assert run("solve", "map.toml").err == ""
    assert 'did you mean "map.toml"?' in run("solve", "map").err
