"""A real Dask cluster, with worker processes, on loopback."""

import ctypes
import socket
import sys
import time

import pytest
import study_plugin
from made_up_collections import PLAIN, collection, floor, key_page, page, stage
from ruina_command import ruina
from study_scenarios import saved, scuffle, toss

import ruina_sim as rs
from ruina_sim.model import Build
from ruina_sim.studies import cluster, runner

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")
if sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version"):
    pytest.skip("Dask waits for a coarse clock, and Wine's is fine", allow_module_level=True)

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}


@pytest.fixture(scope="module")
def workers():
    with distributed.LocalCluster(n_workers=2, threads_per_worker=2, **LOOPBACK) as started:
        yield started


@pytest.fixture
def client(workers):
    with distributed.Client(workers, set_as_default=False) as connected:
        yield connected


def test_a_cluster_gives_exactly_the_local_result_and_the_client_stays_open(client):
    terms = {"vocabulary": rs.load_plugins(study_plugin.__file__), "battles": 30, "seed": 1}
    planners = ["win-rate", "weakest"]
    local = rs.compare(scuffle(), planners=planners, workers=1, **terms)
    assert rs.compare(scuffle(), planners=planners, scheduler=client, **terms) == local
    assert client.status == "running"


def test_a_cluster_builds_exactly_the_team_that_one_process_does(client):
    pages = {page(f"Cut {n}", n, f"slash {3 + n}-7"): 3 for n in range(4)}
    owned = collection(pages, {key_page("Sturdy", 30): 1}, floor("Keter", Build("Ada", PLAIN)))
    fight, terms = stage(), {"budget": 400, "battles": 10, "seed": 1}
    local = rs.build_team(fight, owned, "Keter", workers=1, **terms)
    with distributed.get_task_stream(client) as stream:
        assert rs.build_team(fight, owned, "Keter", scheduler=client, **terms) == local
    assert local.changes
    assert len(stream.data) >= local.teams_tried // 4


def test_a_plug_in_that_fails_only_on_the_cluster_is_blamed_and_the_cluster_is_not(client):
    vocabulary = rs.load_plugins(study_plugin.__file__)
    with pytest.raises(rs.InputError, match=r"on a worker.*Homebound.__init__ \(study_plugin.py"):
        rs.simulate(toss(), 4, planner="homebound", vocabulary=vocabulary, scheduler=client)


def test_the_command_takes_a_schedulers_address(workers, tmp_path):
    command = [
        "simulate",
        saved(toss(), tmp_path / "toss.toml"),
        "--margin",
        6,
        "--seed",
        1,
        "--json",
    ]
    there = ruina(*command, "--scheduler", workers.scheduler_address).json
    assert there | {"seconds": 0} == ruina(*command, "--workers", 1).json | {"seconds": 0}


def test_killing_a_worker_in_mid_run_changes_nothing(workers, client, monkeypatch):
    monkeypatch.setattr(runner, "MAX_TASK", 10)
    victim, killed_at = psutil.Process(workers.workers[0].pid), []

    def kill_once(played, _):
        if played > 40 and not killed_at:
            killed_at.append(played)
            victim.kill()

    result = rs.simulate(scuffle(), 300, seed=2, scheduler=client, progress=kill_once)
    assert killed_at[0] < 100
    assert result == rs.simulate(scuffle(), 300, seed=2, workers=1)


def test_an_unreachable_scheduler_is_a_clear_error_within_seconds(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address, started = f"tcp://127.0.0.1:{deaf.getsockname()[1]}", time.monotonic()
        run = ruina("simulate", "paper", "--scheduler", address)
    assert run.status == 2
    assert f"cannot use the Dask scheduler '{address}': no scheduler answered" in run.err
    assert time.monotonic() - started < 20


def test_a_cluster_without_workers_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 1)
    empty = distributed.LocalCluster(n_workers=0, **LOOPBACK)
    with empty, pytest.raises(rs.InputError, match="it has no workers"):
        rs.simulate(toss(), 10, scheduler=empty.scheduler_address)


@pytest.mark.parametrize("address", ["", "smoke://127.0.0.1:1"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(rs.InputError, match="tcp://HOST:8786"):
        rs.simulate(toss(), 10, scheduler=address)
