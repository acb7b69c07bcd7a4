"""A command that is told to stop does so promptly, and leaves nothing behind."""

import json
import signal
import subprocess
import sys
import time

import pytest
import study_plugin
from ruina_command import ruina
from steam_folder import BOSS, make_steam
from study_scenarios import saved

import ruina_sim as rs

psutil = pytest.importorskip("psutil")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

COMMAND = """
import signal
for number in (signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, signal.SIG_DFL)
signal.signal(signal.SIGINT, signal.default_int_handler)
from ruina_sim.cli import main
main()
"""


@pytest.fixture
def launch(tmp_path):
    started = []

    def launch(*arguments):
        command = [sys.executable, "-c", COMMAND, "simulate", *map(str, arguments)]
        started.append(psutil.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL))
        return started[-1]

    yield launch
    for process in started:
        if process.poll() is None:
            for each in (*process.children(recursive=True), process):
                each.kill()
            process.wait()


def wait_until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("planner", ["auto", "search:rollouts=1000000"])
def test_ctrl_c_stops_a_battle_that_would_last_for_minutes(launch, tmp_path, planner):
    wall = rs.Character(
        "Wall",
        9,
        0,
        "1-6",
        [rs.Page("Wait", 0, ["block 1-2"]), rs.Page("Nap", 0, ["evade 1-3"])] * 4,
        speed_dice=4,
    )
    units = [wall] * (20 if planner == "auto" else 2)
    file = saved(rs.Scenario(units, units, max_scenes=100_000), tmp_path / "wall.toml")
    process = launch(file, "--planner", planner, "--workers", 1, "--csv", "rows.csv")
    wait_until(lambda: list(tmp_path.glob(".*.part")))
    before = process.cpu_times().user
    wait_until(lambda: process.cpu_times().user > before + 0.2)
    before = process.cpu_times().user
    process.send_signal(signal.SIGINT)
    wait_until(lambda: process.poll() is not None or process.cpu_times().user > before + 1.5)
    assert process.poll() == 130


def test_ctrl_c_during_a_build_prints_and_writes_the_best_team_so_far(tmp_path, monkeypatch):
    make_steam(tmp_path).use(monkeypatch)
    monkeypatch.chdir(tmp_path)
    ruina("import")
    ruina("collection", "--out", "mine.toml")
    command = [sys.executable, "-c", COMMAND, "build", BOSS, "--collection", "mine.toml"]
    command += ["--plugin", study_plugin.__file__, "--planner", "impatient", "--workers", "1"]
    command += ["--seed", "1", "--out", "team.toml", "--json"]
    ended = subprocess.run(command, capture_output=True, check=False)

    assert (ended.returncode, b"Traceback" in ended.stderr) == (130, False)
    built = json.loads(ended.stdout)
    assert (built["interrupted"], built["measured_battles"]) == (True, 200)
    assert built["after"] > built["before"] + 0.3
    assert ruina("check", "team.toml", "--collection", "mine.toml").status == 0


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_terminated_study_leaves_no_scratch_file_and_no_worker(launch, tmp_path, name, status):
    process = launch(
        "duel", "--battles", 10**7, "--planner", "auto", "--workers", 2, "--csv", "r.csv"
    )
    wait_until(lambda: any(part.stat().st_size for part in tmp_path.glob(".*.part")))
    children = process.children(recursive=True)
    process.send_signal(getattr(signal, name))
    assert process.wait(30) == status
    assert [path.name for path in tmp_path.iterdir()] == ["r.csv"]

    def is_gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(is_gone, children)))
