"""Files saved with a release open, whole, in every later one."""

import functools
import json
import shutil

import pytest
from released_meanings import KEPT, meaning, samples
from ruina_command import ruina

import roguedp
import ruina_sim as rs

SAMPLES = KEPT / "format-1"

JAB = rs.Page("Jab", 0, ["pierce 3-8"])
TIDE = rs.Page("Tide", 4, ["blunt 10-16"], "mass-summation")
CUT = rs.Page(
    "Ash Cut",
    2,
    ["slash 4-8 [On Hit] Inflict 2 Burn", "block 3-6", "counter evade 2-5", "blunt 7"],
    text="[On Use] Restore 1 Light",
    priority=3,
    rarity="limited",
    tags=["exclusive"],
    id="mod:12",
)
EMBER = rs.AbnormalityPage("Ember", "On hit, inflict 1 Burn", 1, -1, "allies")
XAN = rs.Character("Xan", 30, 0, "1-4", [JAB] * 4, emotion_slot=False, guest_only=True)
ADA = rs.Character(
    "Ada",
    60,
    50,
    "2-7",
    [CUT] * 3 + [JAB] * 2,
    light=4,
    start_light=2,
    speed_dice=2,
    extra_draws=1,
    hp_resist={"pierce": 0.5, "blunt": 1.5},
    stagger_resist={"slash": 2},
    passives=[rs.Passive("Keen Edge", "Slash Dice Power +1", id="mod:1"), "Blunt Damage +1"],
    ego_pages=[TIDE],
    equips="melee",
    exclusive_pages=["Ash Cut"],
    id="mod:2",
)


def test_a_scenario_of_format_1_opens_whole_and_plays():
    scenario = rs.load(SAMPLES / "scenario.toml")
    assert scenario.floors == (rs.Floor([ADA], [EMBER], [TIDE]),) * 2
    assert scenario.acts == (rs.Act([XAN, XAN], 3), rs.Act([XAN]))
    assert (scenario.rules.melee_waits, scenario.rules.dead_target) == (True, "retarget")
    assert (scenario.planner, scenario.guest_planner) == ("win-rate:as_published=true", "health")
    assert (scenario.max_scenes, scenario.max_emotion, scenario.max_floors) == (30, 4, 2)
    assert (scenario.name, scenario.notes) == ("Everything", ("A note.",))
    play = rs.Assignment(1, "Ash Cut", "Xan 2.1")
    assert scenario.positions == (
        rs.Position("Ada", 41, 20, 3, 1, False, {"bleed": 2}, [5, 3], ["Jab", "Ash Cut"], [play]),
        rs.Position("Xan", staggered=True),
    )
    assert rs.simulate(scenario, 5, seed=1, allow_unmodelled=True).unmodelled == ("A script.",)


def test_a_team_of_format_1_brings_its_own_pages():
    scenario = rs.load("paper", team=SAMPLES / "team.toml")
    bea = rs.Character("Bea", 55, 35, "3-6", [rs.Page("Jab", 1, ["pierce 5-9"])] * 3)
    assert scenario.librarians == (bea, bea)


def test_a_dungeon_of_format_1_opens_whole():
    dungeon = roguedp.load(SAMPLES / "dungeon.toml")
    assert (dungeon.start.hp, dungeon.max_gold, dungeon.treasure) == (90, 500, 8)
    assert (dungeon.heal.amount, dungeon.upgrade.cost, dungeon.interest.cap) == (50, 20, 5)
    assert [floor.enemy and floor.enemy.hp for floor in dungeon.floors] == [15, None, 40]
    assert [len(dungeon.chance.damage), len(dungeon.chance.reward)] == [3, 2]


def test_a_run_of_format_1_finds_its_hero_and_guests():
    run = roguedp.load(SAMPLES / "run.toml")
    assert [tuple(floor.guests) for floor in run.floors] == [("Xan",), ("2x Xan",)]
    assert (run.hero.name, run.hero.samples, run.hero.hp_step) == ("Ada", 20, 30)
    assert roguedp.solve(run).gold > 10


def as_released(now, then):
    """A value without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [*map(as_released, now, then)]
    return now


@functools.cache
def released(folder):
    return dict(map(json.loads, (KEPT / f"{folder}.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize(
    ("folder", "name"),
    [(folder, name) for folder in ("format-1", "additions-1") for name in samples(folder)],
)
def test_a_sample_means_what_it_did_to_the_release_that_saved_it(folder, name):
    then = released(folder)[name]
    assert as_released(meaning(folder, name), then) == then


def test_a_boss_written_as_data_plays_through_its_phases():
    result = rs.simulate(rs.load(KEPT / "additions-1/boss.toml"), 5, seed=1, planner="auto")
    phases = [part.phase for part in result.progress if part.phase and part.reached]
    assert phases == ["Frozen", "Melting", "Thawed"]


def test_an_imports_stages_are_known_by_the_comments_that_open_them():
    listed = ruina("list", KEPT / "additions-1/import", "stage", "--json").json
    assert [(s["id"], s["chapter"], s["stage_kind"], s["fidelity"]) for s in listed] == [
        ("1", 2, "story", "modelled"),
        ("2", None, "abnormality", "incomplete"),
    ]


@pytest.mark.parametrize(
    "stage", ["import/stages/1-the-porters-lodge.toml", "import-mod/stages/1-lamp.toml"]
)
def test_a_stage_imported_by_the_release_plays_with_a_team_from_its_import(stage):
    run = ruina("play", SAMPLES / stage, "--team", SAMPLES / "new-team.toml", "--seed", 1, "--json")
    assert run.status == 0, run.err
    assert {"Hot Dart", "Poke"} & {event.get("page") for event in run.json["events"]}


@pytest.mark.parametrize("folder", ["format-1", "additions-1"])
def test_an_import_made_by_the_release_is_listed_and_is_replaced_without_force(folder, tmp_path):
    old = shutil.copytree(KEPT / folder / "import", tmp_path / "game")
    assert "The Porters’ Lodge" in ruina("list", old, "stage").out
    assert len(rs.import_game(SAMPLES / "xml" / "game", old).playable_stages) == 1
