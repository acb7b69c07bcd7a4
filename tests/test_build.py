"""The compiled engine and its source are one engine."""

import ast
import importlib
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import ruina_sim as rs

CHECKOUT = Path(__file__).parent.parent
COMPILED_PACKAGES = ("engine", "effects.terms", "planners", "clash_odds")
TELL = """
import json, ruina_sim as rs
logs = []
for name, planner in [("bellfounder", "win-rate"), ("night-shift", "tactical"), ("paper", "auto")]:
    battle = rs.start(rs.load(name), seed=7, planner=planner, log=True)
    battle.play()
    logs.append([event.to_dict() for event in battle.events])
print(json.dumps([rs.COMPILED, logs]))
"""


def tell(**environment):
    done = subprocess.run(
        [sys.executable, "-P", "-c", TELL],
        env=os.environ | environment,
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)


@pytest.mark.skipif("EXPECT_ENGINE" not in os.environ, reason="only .ci/run knows what to expect")
def test_the_engine_under_test_is_the_one_that_was_meant():
    assert os.environ["EXPECT_ENGINE"] == ("compiled" if rs.COMPILED else "interpreted")


def test_the_source_tells_the_same_battles_as_the_installed_engine_whatever_the_hash_seed():
    was_compiled, installed = tell(PYTHONHASHSEED="1")
    is_compiled, from_source = tell(PYTHONHASHSEED="2", PYTHONPATH=str(CHECKOUT))
    assert (was_compiled, is_compiled) == (rs.COMPILED, False)
    assert from_source == installed


def meant_to_be_compiled():
    """Every module of those packages, at any depth, but for those that setup.py names."""
    setup = ast.parse((CHECKOUT / "setup.py").read_bytes())
    [exempt] = [
        ast.literal_eval(node.value)
        for node in setup.body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "INTERPRETED"
    ]
    folders = (CHECKOUT.joinpath("ruina_sim", *name.split(".")) for name in COMPILED_PACKAGES)
    files = (file for folder in folders for file in folder.rglob("*.py") if file.stem not in exempt)
    return {file.relative_to(CHECKOUT).as_posix() for file in files}


def test_the_build_hands_the_compiler_every_module_that_is_meant_for_it(monkeypatch):
    setuptools = pytest.importorskip("setuptools")
    given, built = [], [setuptools.Extension("native", [])]
    compiler = SimpleNamespace(mypycify=lambda words, **_: given.extend(words) or built)
    monkeypatch.setitem(sys.modules, "mypyc.build", compiler)
    monkeypatch.setattr("setuptools.setup", lambda **_: None)
    monkeypatch.setattr(sys, "argv", ["setup.py", "build_ext"])
    monkeypatch.chdir(CHECKOUT)
    runpy.run_path("setup.py")
    sources = {word for word in given if word.endswith(".py") and "__init__" not in word}
    assert sources == meant_to_be_compiled()
    assert "ruina_sim/planners/tactical/planner.py" in sources


def test_the_modules_that_are_meant_to_be_compiled_all_are_or_none_is():
    for path in sorted(meant_to_be_compiled()):
        module = importlib.import_module(path.removesuffix(".py").replace("/", "."))
        assert module.__file__.endswith(".py") != rs.COMPILED, path


@pytest.fixture
def building(monkeypatch):
    pytest.importorskip("setuptools")
    monkeypatch.syspath_prepend(CHECKOUT)
    return lambda name: importlib.import_module(f"building.{name}")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows finds its compiler off the PATH")
@pytest.mark.parametrize(("given", "asks"), [(None, True), ("false", False)])
def test_with_no_compiler_the_build_asks_for_zig_unless_cc_is_set(
    building, monkeypatch, given, asks
):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("sysconfig.get_config_var", {"CC": "gcc"}.get)
    monkeypatch.setenv("CC", given) if given else monkeypatch.delenv("CC", raising=False)
    assert building("compilers").needs_zig() == asks


def test_the_compiler_that_stands_in_is_one_that_setuptools_accepts(
    building, monkeypatch, tmp_path
):
    from distutils.ccompiler import CCompiler, new_compiler

    compilers = building("compilers")
    zig = SimpleNamespace(origin=str(tmp_path / "with spaces" / "__init__.py"))
    monkeypatch.setattr(compilers, "needs_zig", lambda: True)
    monkeypatch.setattr("importlib.util.find_spec", lambda _: zig)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    chosen = compilers.chosen_compiler(new_compiler(), tmp_path)
    assert isinstance(chosen, CCompiler)
    assert Path(chosen.compiler_so[0]).with_suffix("") == tmp_path / "with spaces" / "zig"


def test_each_function_goes_to_the_unit_that_suits_how_often_it_runs(building, tmp_path):
    function = "char {}(PyObject *self) {{\n    if (1) {{\n    }}\n}}\n".format
    names = ("CPyDef_hit", "CPyPy_hit", "CPyDef_m_____top_level__")
    sources = {
        "__native_native.c": function("CPyInit"),
        "__native_ruina_sim___engine___clash.c": "".join(map(function, names)),
        "__native_ruina_sim___planners___tactical___board.c": function("CPyDef_weigh"),
    }
    for name, text in sources.items():
        (tmp_path / name).write_text(text)
    units = building("units").regroup([str(tmp_path / name) for name in sources], tmp_path)
    engine, tactics, _, seldom = (unit.read_text() for unit in units.values())
    assert engine.endswith(f"{function(names[0])}RUNS_ONCE {function(names[2])}")
    prelude = Path(building("units").__file__).with_name("prelude.h").read_text()
    assert tactics == prelude + function("CPyDef_weigh")
    assert engine.startswith(f"#define HAS_HELPERS\n{prelude}")
    assert function(names[1]) in seldom
