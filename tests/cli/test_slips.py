"""A newcomer's slips are answered with what to do next."""

from pathlib import Path

import pytest
from ruina_command import ruina
from study_scenarios import saved, scuffle

LIBRARY = """
[[page]]
name = "Stage Dive"
cost = 1

[[passive]]
name = "Reader"
text = "Each Scene, draw 1 page"

[[key_page]]
name = "Odile's Old Page"
hp = 30
stagger = 20
speed = "1-4"
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_an_import(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game/stages").mkdir(parents=True)
    Path("game/library.toml").write_text(LIBRARY)
    Path("game/stages/1-rats.toml").write_text("# Rats\n# 1 guest\n# id: 1\n")


@pytest.mark.parametrize("command", ["simulate", "play", "plan"])
def test_a_refusal_of_unmodelled_text_ends_with_the_way_round_it(command):
    saved(scuffle(text="[On Use] Juggle"), "fight.toml")
    run = ruina(command, "fight.toml")
    assert run.status == 2
    assert run.err.endswith("give --allow-unmodelled\n")
    assert "--allow-unmodelled" not in ruina(command, "missing.toml").err


def test_a_script_is_not_taken_for_misspelt_card_text():
    saved(scuffle(text="[Script: secret_move]"), "fight.toml")
    refusal = ruina("check", "fight.toml").err
    assert "code with no English description" in refusal
    assert "did you mean" not in refusal


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("stage", ["Rats"]),
        ("Pages", ["Stage Dive"]),
        ("page stage", ["Stage Dive"]),
        ("key page", ["Odile's Old Page"]),
        ("passive draw", ["Reader"]),
        ("dive", ["Stage Dive"]),
    ],
)
def test_a_kind_lists_that_kind_and_not_whatever_mentions_it(words, names):
    assert [each["name"] for each in ruina("list", "game", *words.split(), "--json").json] == names


def test_a_name_cut_short_is_completed():
    assert """did you mean "Odile's Old Page"?""" in ruina("show", "game", "odile").err
    saved(scuffle(), "my.toml")
    assert 'did you mean "my.toml"?' in ruina("play", "my").err


def test_show_takes_a_name_without_quotes():
    assert ruina("show", "game", "Stage", "Dive").out.startswith("Stage Dive: cost 1")


def test_simulating_a_whole_import_points_to_its_stages():
    assert f"fights are the files in {Path('game/stages')}" in ruina("simulate", "game").err


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('include = ["game\\library.toml"]', "line 1, column 19: not valid TOML: unescaped '\\'"),
        ("[[page]]\nname = Ash Cut", 'invalid value, in "name = Ash Cut"'),
        ("[[page]]\ncost: 2", "expected '=' after a key"),
        ("[[battle]]\nguests = []", "write [battle] with single brackets"),
        ('include = ["paper"]\n[battle]\nguests = "Pete"', "put it in square brackets"),
        ('[battle]\nguests = ["Pete"]\ninclude = ["paper"]', "above the first [heading]"),
    ],
)
def test_a_slip_in_toml_gets_one_error_that_points_at_it(text, advice):
    Path("fight.toml").write_text(text)
    [error] = ruina("check", "fight.toml").err.splitlines()
    assert advice in error


def test_an_extension_that_windows_hides_is_pointed_out():
    Path("team.toml.txt").touch()
    Path("team2.toml").touch()
    assert 'did you mean "team.toml.txt"?' in ruina("check", "team.toml").err


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("simulate", "Ratts"), 'no such file or stage; did you mean "Rats"?'),
        (("simulate", "game/Ratts"), 'no such file or stage; did you mean "Rats"?'),
        (("simulate", "Zeppelin"), "listed by: ruina list game stage"),
        (("simulate", "Love", "Town"), "Unexpected 'Town'. Put a name with spaces in double"),
        (("survey", "tema.toml"), 'did you mean "team.toml"?'),
        (("build", "Rats", "--team", "team.toml"), "team.toml: has no [collection]"),
    ],
)
def test_a_name_that_is_mistyped_gets_the_right_one(arguments, advice):
    Path("team.toml").write_text('include = ["game"]')
    run = ruina(*arguments)
    assert (run.status, advice in run.err) == (2, True), run.err


def test_a_stage_is_suggested_from_the_import_that_the_team_includes(monkeypatch):
    Path("team.toml").write_text('include = ["game"]')
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert 'did you mean "Rats"?' in ruina("play", "Ratts", "--team", "../team.toml").err
    assert "need `ruina import` first" in ruina("play", "Ratts").err


def test_list_and_show_look_in_the_usual_import_if_it_is_left_out():
    assert ruina("list", "page", "dive").out == ruina("list", "game", "page", "dive").out
    assert ruina("show", "Stage", "Dive").out.startswith("Stage Dive: cost 1")
    assert 'did you mean "duel"?' in ruina("show", "duell").err


def test_stages_are_listed_by_chapter_and_then_by_number():
    for id, chapter in ((100001, 2), (10002, 2), (7, 1)):
        header = f"# Fight\n# 1 guest\n# id: {id}\n# against: Ada\n# chapter: {chapter}\n"
        Path(f"game/stages/{id}.toml").write_text(header)
    listed = [each["id"] for each in ruina("list", "stage", "--json").json]
    assert listed == ["7", "10002", "100001", "1"]


@pytest.mark.parametrize(("table", "use"), [("meaning", "--meanings"), ("room", "roguedp")])
def test_a_file_for_another_command_gets_one_error_that_names_it(table, use):
    Path("other.toml").write_text(f"max_hp = 3\n[[{table}]]")
    [error] = ruina("check", "other.toml").err.splitlines()
    assert use in error


def test_check_warns_of_a_script_that_nothing_plays():
    fight = Path(saved(scuffle(), "fight.toml"))
    text = fight.read_text("utf-8") + '\n[[script]]\nname = "flap"\naim = "fastest"\n'
    fight.write_text(text, "utf-8")
    assert 'script "flap": nothing plays it' in ruina("check", fight).err
    fight.write_text(text.replace("[[character]]", '[[character]]\nscript = "Flap"', 1), "utf-8")
    assert "nothing plays it" not in ruina("check", fight).err


def test_no_commands_summary_is_cut_short():
    assert "..." not in ruina("--help").out.partition("Commands:")[2]


def test_an_empty_file_is_called_empty():
    Path("blank.toml").write_text("# Nothing yet.")
    assert "blank.toml: is empty" in ruina("simulate", "duel", "--team", "blank.toml").err
