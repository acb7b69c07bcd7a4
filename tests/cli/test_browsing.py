from pathlib import Path

import pytest
import study_plugin
from ruina_command import ruina
from study_scenarios import saved, scuffle

import ruina_sim as rs

SPARE_PAGE = '\n[[page]]\nname = "Spare"\ncost = 0\ntext = "[On Use] Restor 1 Light"\n'


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def append(path, text):
    Path(path).write_text(Path(path).read_text("utf-8") + text, "utf-8")


def test_a_new_scenario_checks_out_and_plays():
    assert ruina("new", "duel.toml").status == 0
    assert ruina("check", "duel.toml").out == "duel.toml is ready to play: 3 pages, 2 characters\n"
    assert ruina("play", "duel.toml", "--scenes", 1).status == 0
    assert ruina("new").out == Path("duel.toml").read_text("utf-8")


def test_a_new_team_checks_out_alone_and_in_a_fight():
    ruina("new", "team.toml", "--team")
    assert ruina("check", "team.toml", "--json").json["playable"] is False
    assert ruina("check", "duel", "--team", "team.toml", "--json").json["playable"] is True


def test_new_overwrites_only_when_told_to():
    Path("mine.toml").write_text("precious")
    assert ruina("new", "mine.toml").status == 2
    assert Path("mine.toml").read_text() == "precious"
    assert ruina("new", "mine.toml", "--force").status == 0


def test_check_reports_text_that_no_battle_reaches():
    ruina("new", "duel.toml")
    append("duel.toml", SPARE_PAGE)
    assert ruina("play", "duel.toml", "--scenes", 1).status == 0
    refused, allowed = (
        ruina("check", "duel.toml"),
        ruina("check", "duel.toml", "--allow-unmodelled"),
    )
    assert (refused.status, allowed.status) == (2, 0)
    assert refused.err.startswith("error: duel.toml")
    assert allowed.err == refused.err.replace("error", "warning", 1)


def test_check_ignores_what_an_include_holds_and_nobody_uses():
    Path("pages.toml").write_text(SPARE_PAGE)
    Path("top.toml").write_text('include = ["pages.toml"]')
    assert ruina("check", "top.toml").out == "top.toml is valid\n"


def test_check_lists_every_mistake_once_also_as_json():
    Path("bad.toml").write_text('[[page]]\nname = "A"\ncots = 1\ndice = ["slash 9-2"]')
    run = ruina("check", "bad.toml", "--json")
    assert (run.status, run.json["ok"]) == (2, False)
    assert 'did you mean "cost"' in run.err
    assert "minimum 9" in run.err
    assert run.err.splitlines() == [f"error: {error}" for error in run.json["errors"]]


def test_check_finds_a_bad_position_and_only_warns_of_a_short_deck():
    saved(scuffle(), "fight.toml")
    run = ruina("check", "fight.toml")
    assert run.status == 0
    assert "the deck has 3 pages" in run.err
    append("fight.toml", '\n[[position]]\nunit = "Adda"\n')
    assert "Adda" in ruina("check", "fight.toml").err


def test_show_prints_each_text_with_what_it_was_understood_as():
    saved(scuffle(), "fight.toml")
    lines = ruina("show", "fight.toml", "ash cut").out.splitlines()
    assert lines[0] == "Ash Cut: cost 1, melee"
    assert [line.split(":")[0].strip() for line in lines if "->" in line] == [
        "-> on use",
        "-> on hit",
    ]
    assert "deck: 2x Ash Cut, Jab" in ruina("show", "fight.toml").out
    assert 'did you mean "Jab"' in ruina("show", "fight.toml", "Jabb").err


def test_show_marks_what_is_unmodelled_until_a_plug_in_explains_it():
    saved(scuffle(text="[On Use] Siphon 2 life"), "fight.toml")
    assert "-> unmodelled" in ruina("show", "fight.toml").out
    [page] = ruina(
        "show", "fight.toml", "Ash Cut", "--plugin", study_plugin.__file__, "--json"
    ).json
    assert (page["unmodelled"], page["abilities"][0]["when"]) == ([], "on use")


def test_list_names_what_is_bundled_and_searches_a_file():
    assert "gate-skirmish" in ruina("list").out
    assert [each["name"] for each in ruina("list", "paper", "furioso", "--json").json] == [
        "Furioso"
    ]
    assert ruina("list", "paper", "zeppelin").out == "Nothing matches.\n"


def test_the_version_says_whether_the_engine_is_compiled():
    build = "compiled" if rs.COMPILED else "interpreted"
    assert ruina("--version").out == f"ruina-sim {rs.VERSION} ({build})\n"
