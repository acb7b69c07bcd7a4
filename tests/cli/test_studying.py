import csv
import html
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import study_plugin
from ruina_command import ruina
from study_scenarios import saved, scuffle, toss

import ruina_sim as rs

PLUGIN = ["--plugin", study_plugin.__file__]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(scuffle(), "my fight.toml")
    saved(toss(), "toss.toml")
    saved(toss("slash 6-12", "slash 5-9", "slash 4-8", "slash 1-2"), "strong.toml")


def again(command, *more):
    return ruina(*shlex.split(command)[1:], *more)


def test_simulate_with_no_scenario_plays_the_bundled_skirmish_and_prints_its_seed():
    run = ruina("simulate", "--battles", 2, "--planner", "auto")
    assert re.match(r"gate-skirmish: 2 battles, seed \d+", run.out)
    assert "95% Wilson interval" in run.out
    assert ("interpreted" in run.err) != rs.COMPILED


def test_simulate_as_json_is_the_librarys_result():
    answer = ruina("simulate", "my fight.toml", "--battles", 20, "--seed", 1, "--json").json
    promised = "battles wins losses draws timeouts win_rate interval scenes seconds seed version"
    assert {*promised.split(), "compiled", "unmodelled"} <= set(answer)
    assert answer["units"] == rs.simulate(scuffle(), 20, seed=1).rows()


def test_the_typical_battles_come_with_commands_that_replay_them():
    run = ruina("simulate", "my fight.toml", "--battles", 30, "--seed", 1, "--rules", "paper")
    typical = re.findall(r"A typical (\w+): (.*)", run.out)
    assert [again(command, "--json").json["outcome"] for _, command in typical] == ["win", "loss"]
    assert all("--rules paper" in command for _, command in typical)


@pytest.mark.parametrize(
    "study",
    [
        ["simulate", "toss.toml", "--team", "strong.toml"],
        ["compare", "toss.toml", "--team", "toss.toml", "--team", "strong.toml"],
        ["sweep", "toss.toml", "--vary", "Cut 1-10.dice.1.max=10,14"],
    ],
)
def test_a_reports_command_reproduces_it(study):
    first = ruina(*study, "--margin", 15, "--report", "out.html", "--json").json
    command = re.search('id="command">(.*)</pre>', Path("out.html").read_text("utf-8"))[1]
    assert again(html.unescape(command), "--json").json | {"seconds": 0} == first | {"seconds": 0}


def test_compare_gives_the_promised_keys_and_a_csv_without_formulas():
    saved(toss("slash 1-2"), "=weak.toml")
    run = ruina(
        "compare", "toss.toml", "--team", "=weak.toml", "--battles", 50, "--csv", "v.csv", "--json"
    )
    weak = run.json["variants"][1]
    assert {"name", "win_rate", "interval", "difference", "difference_interval"} <= set(weak)
    row = list(csv.DictReader(Path("v.csv").read_text().splitlines()))[1]
    assert (row["name"], float(row["difference"])) == ("'=weak", weak["difference"])


def test_optimize_writes_a_team_that_wins_what_it_said():
    search = ["--for", "Ada", "--pool", "strong.toml", "--out", "best.toml", "--budget", 1000]
    found = ruina("optimize", "toss.toml", *search, "--seed", 1, "--json").json
    same = ["--battles", found["comparison"]["battles"], "--seed", 1, "--json"]
    assert (
        ruina("simulate", "toss.toml", "--team", "best.toml", *same).json["win_rate"]
        == found["after"]
    )
    assert len(found["deck"]) == 9
    assert found["after"] > found["before"]


def test_play_stops_after_the_scenes_asked_for():
    answer = ruina("play", "my fight.toml", "--seed", 1, "--scenes", 1, "--json").json
    assert (answer["outcome"], answer["scenes"]) == ("timeout", 1)
    assert {"name", "hp", "stagger", "light", "emotion", "staggered", "statuses"} <= set(
        answer["units"][0]
    )
    assert answer["events"][0]["kind"] == "scene_started"


def test_what_a_plug_in_prints_cannot_spoil_the_json():
    run = ruina("simulate", "toss.toml", *PLUGIN, "--planner", "chatty", "--battles", 2, "--json")
    assert run.json["battles"] == 2
    assert "thinking" in run.err


def test_a_battle_that_fails_is_told_up_to_the_failure():
    run = ruina("play", "toss.toml", *PLUGIN, "--planner", "confused", "--seed", 4, "--battle", 2)
    assert run.status == 1
    assert "Scene 1" in run.out
    assert re.fullmatch(r"error: the plug-in Confused\.plan .*battle 2 of seed 4.*\n", run.err)


def test_a_failed_study_leaves_its_files_as_they_were():
    Path("old.csv").write_text("precious")
    outputs = ["--csv", "old.csv", "--report", "new.html"]
    assert ruina("simulate", "toss.toml", *PLUGIN, "--planner", "confused", *outputs).status == 1
    assert Path("old.csv").read_text() == "precious"
    assert len(list(Path().iterdir())) == 4


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["simulate", "papr"], 'did you mean "paper"'),
        (["simulate", "paper", "--planner", "winrate"], 'did you mean "win-rate"'),
        (["simulate", "paper", "--rules", "gmae"], 'did you mean "game"'),
        (["simulate", "paper", "--battles", "many"], "--battles"),
        (["simulate", "paper", "--battles", 10**9, "--report", "no/such.html"], "does not exist"),
        (["simulate", "paper", "--plugin", "nothing.py"], "no such plug-in"),
        (["simulate", "paper", "--csv", "x", "--report", "./x"], "same file"),
        (["simulate", "toss.toml", "--report", "toss.toml"], "same file"),
        (["optimize", "toss.toml", "--for", "Ada", "--out", "toss.toml"], "same file"),
        (["play", "paper", "--battle", -1], "battle must be"),
        (["compare", "paper"], "nothing to compare"),
        (["compare", "paper", "--team", "a.toml", "--team", "b.toml"], "b.toml"),
    ],
)
def test_bad_input_exits_with_2_and_says_why(arguments, complaint):
    run = ruina(*arguments)
    assert (run.status, run.out) == (2, "")
    assert complaint in run.err


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_prints_what_there_is_and_exits_with_130():
    command = [sys.executable, "-m", "ruina_sim", "simulate", "toss.toml", "--battles", "999999999"]
    command += [*PLUGIN, "--planner", "chatty", "--workers", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    listen = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, **pipes, **listen) as process:
        for _ in range(100):
            process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "Interrupted" in out
    assert "Win rate" in out
    assert "Traceback" not in err


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--help"], {"rich", "ruina_sim.engine.battle"}),
        (["simulate", "toss.toml", "--battles", "5", "--json"], {"rich"}),
    ],
)
def test_a_command_imports_no_heavy_library_that_it_does_not_use(arguments, unused):
    command = [sys.executable, "-X", "importtime", "-m", "ruina_sim", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {
        *unused,
        "numpy",
        "joblib",
        "jinja2",
        "matplotlib",
        "distributed",
        "networkx",
    }
