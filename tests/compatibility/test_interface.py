"""A program written against a release keeps working: names, arguments, flags and JSON keys.

interface.json lists what has been promised. Things may be added to it, and never taken away:

    UPDATE_INTERFACE=1 pytest tests/compatibility
"""

import importlib
import inspect
import json
import os
from pathlib import Path

import attrs
import pytest
import typer
from dungeon_command import run_json
from released_meanings import KEPT
from ruina_command import ruina
from steam_folder import BOSS, make_steam

import roguedp.cli
import ruina_sim as rs
import ruina_sim.cli.app
from ruina_sim.scripts.registry import bundled_scripts
from ruina_sim.studies.teams.building import MIN_BUDGET

PROMISED = Path(__file__).with_name("interface.json")
PACKAGES = (
    "ruina_sim",
    "ruina_sim.content",
    "ruina_sim.content.game",
    "ruina_sim.content.player",
    "ruina_sim.learning",
    "roguedp",
)
FEW = ("--battles", 8, "--seed", 1, "--planner", "auto")
RUINA = {
    "simulate": ("duel", *FEW),
    "play": ("duel", "--seed", 1),
    "plan": ("last-stand", "--seed", 1),
    "odds": ("paper", "Roland", "Durandal", "Olga", "Wait Up!", "--seed", 1),
    "compare": ("duel", *FEW, "--planner", "health"),
    "sweep": ("duel", *FEW, "--vary", "Maren.hp=60,80"),
    "check": ("duel",),
    "show": ("duel",),
    "list": (),
    "import": (),
    "collection": ("--out", "mine.toml"),
    "build": (BOSS, "--collection", "mine.toml", "--budget", MIN_BUDGET, "--workers", 1, *FEW),
    "survey": ("mine.toml", "--stage", BOSS, "--workers", 1, *FEW),
}
ROGUEDP = {
    "solve": ("paper", "--target", 200, "--verify", 10, "--seed", 1),
    "replay": ("paper", "fight"),
    "generate": ("--floors", 2, "--seed", 1),
    "sweep": ("paper", "--vary", "treasure=20", "--target", 200),
}
MAP = KEPT / "additions-1" / "map.toml"
# As objects, these are keyed by names or ids.
TALLIES = ("visits", "pages", "key_pages")
# What the manual shows of the engine's classes, whose other members are internal.
ENGINE = {
    "Battle": "play play_scene start_scene plan_guests plan_librarians fight end_scene unit slot "
    "assign withdraw rig clone listen events pending choices choose observe events_for",
    "Planner": "plan pick_abnormality pick_ego pick_option",
    "Planning": "allies enemies free_slots enemy_slots assign lookahead random scene",
    "Unit": "alive staggered can_act allies enemies hand playable can_play cost_of spare_light "
    "gain_light recover_hp recover_stagger take_damage take_stagger_damage",
    "SpeedDie": "name usable is_free clashing can_clash_with",
    "Effect": "apply needs home",
    "Condition": "holds needs",
    "Moment": "target card play roll hit note",
    "Roll": "add_power add_min add_max scale_power",
    "Hit": "add_damage add_stagger_damage add_damage_percent add_stagger_percent",
    "Status": "at_scene_start at_scene_end speed_change sealed_slots on_use before_roll after_die "
    "before_hit before_hit_taken wards_off decay",
}


def python_names():
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            value, path = getattr(package, name), f"{package.__name__}.{name}"
            yield path
            is_definition = isinstance(value, type) and attrs.has(value)
            if inspect.isfunction(value) or is_definition:
                for place, argument in enumerate(inspect.signature(value).parameters.values()):
                    is_positional = argument.kind is argument.POSITIONAL_OR_KEYWORD
                    yield f"{path}({f'{place}: ' * is_positional}{argument.name})"
    for name, members in ENGINE.items():
        kind = getattr(rs, name)
        yield from (f"ruina_sim.{name}.{each}" for each in members.split() if hasattr(kind, each))


def flags():
    for program, app in (("ruina", ruina_sim.cli.app.app), ("roguedp", roguedp.cli.app)):
        for name, command in typer.main.get_command(app).commands.items():
            yield from (f"{program} {name} {flag}" for each in command.params for flag in each.opts)


def keys(value, path):
    """The keys of an object, and those of the objects that it holds directly or in a list."""
    for item in value if isinstance(value, list) else [value]:
        for key, inner in item.items() if isinstance(item, dict) else ():
            yield f"{path}.{key}"
            if "." not in path and key != "events" and not (key in TALLIES and type(inner) is dict):
                yield from keys(inner, f"{path}.{key}")


def json_keys():
    for command, arguments in RUINA.items():
        yield from keys(ruina(command, *arguments, "--json").json, f"ruina {command} json")
    for command, arguments in ROGUEDP.items():
        yield from keys(run_json(command, *arguments), f"roguedp {command} json")
    yield from keys(run_json("solve", MAP), "roguedp solve json")


def script_names():
    """Imports, teams and records refer to the bundled scripts by these."""
    return bundled_scripts()


@pytest.mark.parametrize("part", [python_names, flags, json_keys, script_names])
def test_the_interface_is_what_was_promised(part, tmp_path, monkeypatch):
    make_steam(tmp_path).use(monkeypatch)
    monkeypatch.chdir(tmp_path)
    promised, present = json.loads(PROMISED.read_text("utf-8")), set(part())
    if os.environ.get("UPDATE_INTERFACE"):
        promised[part.__name__] = sorted({*promised.get(part.__name__, ()), *present})
        PROMISED.write_text(json.dumps(promised, indent=0) + "\n", "utf-8")
    assert set(promised[part.__name__]) - present == set(), "promised, and now missing"
    assert present - set(promised[part.__name__]) == set(), "new: promise it, or keep it private"
