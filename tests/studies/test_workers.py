import os
import subprocess
import sys
import textwrap
from pathlib import Path

import attrs
import pytest
import study_plugin
from study_scenarios import scuffle, toss

import ruina_sim as rs
from ruina_sim.studies import processes, runner

PLUGINS = rs.load_plugins(study_plugin.__file__)


def test_two_workers_give_exactly_what_one_does(tmp_path):
    alone = rs.simulate(scuffle(), 60, seed=1, workers=1, csv=tmp_path / "1.csv")
    assert rs.simulate(scuffle(), 60, seed=1, workers=2, csv=tmp_path / "2.csv") == alone
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "2.csv").read_bytes()


def test_what_the_default_planner_has_cached_in_a_worker_changes_nothing():
    scenario = attrs.evolve(scuffle(), planner=None)
    one, two = (rs.simulate(scenario, 20, seed=1, workers=n) for n in (1, 2))
    assert one == two


def test_workers_stop_at_the_same_margin():
    one, two = (
        rs.sweep(toss(), "Swing.dice.shift=0,2", margin=6, seed=1, workers=n) for n in (1, 2)
    )
    assert one == two


def test_workers_find_the_same_deck():
    scenario = toss("slash 1-4", "slash 2-9", "slash 3-7", "slash 5-6")
    one, two = (rs.optimize(scenario, "Ada", budget=1000, seed=1, workers=n) for n in (1, 2))
    assert one == two


def test_an_effect_a_status_and_a_planner_from_a_plug_in_work_in_workers():
    scenario = scuffle(text="[On Use] Siphon 2 life\n[On Use] Gain 3 Focus next Scene")
    terms = {"vocabulary": PLUGINS, "planner": "weakest", "seed": 1}
    result = rs.simulate(scenario, 30, workers=2, **terms)
    assert result == rs.simulate(scenario, 30, workers=1, **terms)
    told = "".join(str(result.replay(battle)) for battle in range(4))
    assert "+3 from Focus" in told
    assert "loses 2 HP" in told


def test_a_long_job_moves_to_workers_by_itself_with_the_same_result(monkeypatch):
    hired = []
    monkeypatch.setattr(runner, "TASK_SECONDS", 0.0001)
    monkeypatch.setattr(runner, "WORTH_WORKERS", 0)
    monkeypatch.setattr(runner, "_cores", lambda: hired.append(2) or 2)
    assert rs.simulate(scuffle(), 40, seed=1) == rs.simulate(scuffle(), 40, seed=1, workers=1)
    assert hired == [2]
    assert rs.simulate(scuffle(), 40, planner=study_plugin.Tethered()).battles == 40
    assert hired == [2]


def test_a_small_job_starts_no_workers(monkeypatch):
    monkeypatch.delattr(processes, "Processes")
    assert rs.simulate(toss(), 100).battles == 100


def test_a_failing_effect_is_named_with_the_first_battle_that_it_fails_in():
    scenario, messages = scuffle(text="[On Use] Risk a misfire"), []
    for workers in (1, 2):
        with pytest.raises(rs.BattleError, match=r"Misfire\.apply.*powder is wet") as failure:
            rs.simulate(scenario, 300, seed=1, vocabulary=PLUGINS, workers=workers)
        messages.append(str(failure.value))
    assert messages[0] == messages[1]
    battle = int(messages[0].rstrip(")").split()[-1])
    with pytest.raises(rs.BattleError) as again:
        rs.play(scenario, 1, battle=battle, vocabulary=PLUGINS)
    assert str(again.value) == messages[0]


def test_a_failing_planner_is_named_with_its_variant():
    with pytest.raises(rs.BattleError, match=r"^confused: .*Confused\.plan.*battle 0 of seed 5"):
        rs.compare(scuffle(), planners=["confused"], seed=5, vocabulary=PLUGINS, workers=1)


def test_a_planner_that_cannot_travel_is_refused_clearly():
    with pytest.raises(rs.InputError, match="cannot be sent to workers"):
        rs.simulate(toss(), 10, planner=study_plugin.Tethered(), workers=2)


def test_a_worker_that_dies_is_an_error_rather_than_a_hang():
    with pytest.raises(rs.BattleError, match="a worker was killed"):
        rs.simulate(toss(), 10, planner="crashing", vocabulary=PLUGINS, workers=2)


def test_a_script_with_no_main_guard_runs_once_under_spawn_with_any_hash_seed(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        textwrap.dedent("""
        import multiprocessing
        import ruina_sim as rs
        from study_plugin import Weakest
        from study_scenarios import scuffle

        class Mine(rs.Planner):
            def plan(self, planning):
                Weakest().plan(planning)

        multiprocessing.set_start_method("spawn")
        print(rs.simulate(scuffle(), 30, seed=1, planner=Mine, workers=2).rows("pages"))
        """)
    )
    paths = [str(Path(study_plugin.__file__).parent), os.environ.get("PYTHONPATH", "")]
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    run = subprocess.run([sys.executable, script], env=env, capture_output=True, text=True)
    here = rs.simulate(scuffle(), 30, seed=1, planner=study_plugin.Weakest, workers=1)
    assert (run.stdout, run.stderr) == (f"{here.rows('pages')}\n", "")
