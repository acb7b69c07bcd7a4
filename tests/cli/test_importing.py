"""From the game's XML to a win rate, at the command line."""

from pathlib import Path

import pytest
from game_xml import BASE, MOD, card, write, xml
from ruina_command import ruina

import ruina_sim as rs

HUMMING = "<Script>c</Script><ScriptDesc>Hum a tune</ScriptDesc>"


@pytest.fixture(autouse=True)
def _folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("xml", BASE)
    write("mod", MOD | {"Data/Story.xml": ""})


def test_the_commands_that_an_import_suggests_lead_to_a_win_rate():
    imported = ruina("import", "xml", "--out", "game")
    assert "1 of 2     all stages" in imported.out
    listing, new, simulate = (line.split()[1:] for line in imported.out.splitlines()[-3:])
    assert "The Gate" in ruina(*listing).out
    assert ruina(*new).status == 0
    assert ruina("check", "team.toml").status == 0
    assert ruina(*simulate, "--battles", "20", "--json").json["battles"] == 20


def test_json_holds_the_counts_and_warnings_go_to_standard_error():
    run = ruina("import", "mod", "--base", "xml", "--out", "out", "--json")
    assert (run.json["pages"], run.json["modelled_pages"]) == (1, [1])
    assert [(s["id"], s["file"]) for s in run.json["playable_stages"]] == [
        (1, "stages/1-lamp.toml")
    ]
    assert run.err == f"warning: {run.json['warnings'][0]}\n"


def test_an_edited_file_is_overwritten_only_by_force():
    ruina("import", "xml", "--out", "game")
    write("game", {"library.toml": "# mine"})
    refused = ruina("import", "xml", "--out", "game")
    assert refused.status == 2
    assert "--force" in refused.err
    assert ruina("import", "xml", "--out", "game", "--force").status == 0


def test_slips_in_the_games_own_entries_are_counted_but_a_lost_file_is_named():
    slip = xml("DiceCardXmlRoot", card(77).replace("Detail=", "Detil="))
    write("xml", {"StaticInfo/Card/slip.xml": slip, "StaticInfo/Card/cut.xml": slip[:-9]})
    run = ruina("import", "xml", "--out", "game")
    assert "cut.xml" in run.err
    assert "slip.xml" not in run.err
    assert "slips in the game's own files" in run.err
    assert "ruina collection --from game" in run.out
    assert "--starter" not in run.out
    assert "slip.xml" in str(ruina("import", "xml", "--out", "game", "--json").json["warnings"])


def test_a_mod_is_never_written_to_the_games_import_by_default():
    run = ruina("import", "mod")
    assert (run.status, "--out is missing" in run.err) == (2, True)


def test_an_import_given_as_the_base_is_told_from_the_game():
    ruina("import", "xml", "--out", "game")
    assert "the game's own folder" in ruina("import", "mod", "--base", "game", "--out", "m").err


def test_a_mod_that_replaces_the_games_import_says_so():
    ruina("import", "xml", "--out", "game")
    assert "replaced" not in ruina("import", "xml", "--out", "game").err
    assert "replaced an import" in ruina("import", "mod", "--base", "xml", "--out", "game").err


def test_missing_text_is_told_in_words():
    pages = card(1, "Flutter", "<Script>glow</Script>"), card(2, "Hum", HUMMING)
    write("mod", {"Data/CardInfo.xml": xml("DiceCardXmlRoot", *pages)})
    printed = ruina("import", "mod", "--base", "xml", "--out", "out").out
    for text in (printed, Path("out/coverage.txt").read_text("utf-8")):
        assert "Flutter [moths:1]: the script glow has no English description" in text
        assert "It may be all that blocks 1 stage, 1 page" in text
        assert 'Hum [moths:2]: reading stops at "hum a tune", in: Hum a tune' in text


@pytest.mark.parametrize(
    ("subject", "advice"),
    [
        ("page = 1", 'did you mean "page moths:1"?'),
        ('page = "Flutter"', "give its id"),
        ('script = "DiceCardSelfAbility_light1"', 'did you mean "script light1"?'),
    ],
)
def test_a_meaning_that_misses_the_mods_page_is_warned_of(subject, advice):
    Path("m.toml").write_text(f'[[meaning]]\n{subject}\nmeans = "nothing"')
    assert (
        advice in ruina("import", "mod", "--base", "xml", "--out", "o", "--meanings", "m.toml").err
    )


def test_a_stage_from_another_versions_import_says_to_import_again(monkeypatch):
    ruina("import", "xml", "--out", "game")
    ruina("new", "team.toml", "--team", "--from", "game")
    play = ("play", "game/1", "--team", "team.toml", "--scenes", 1)
    refused = ("play", "game/2", "--team", "team.toml")
    survey = ("survey", "game", "--chapter", 1, "--battles", 1, "--planner", "auto")
    assert "import` again" not in ruina(*play).err + ruina(*refused).err
    monkeypatch.setattr("ruina_sim.content.vintage.VERSION", "99")
    advice = "another version imported game; run `ruina import` again"
    assert advice in ruina(*play).err
    assert advice in ruina(*survey).err
    assert advice in ruina(*refused).err.splitlines()[-1]


def test_a_survey_of_incomplete_stages_says_how_to_play_them():
    ruina("import", "xml", "--out", "game")
    assert "--allow-unmodelled plays" in ruina("survey", "game", "--stage", 2).err
    with pytest.raises(TypeError, match="expected a Collection"):
        rs.survey("game", "collection.toml")


@pytest.mark.parametrize("need", [{"pages": ("Knell",)}, {"bench": ("Echo",)}])
def test_a_bound_script_that_has_come_to_need_more_says_to_import_again(need):
    def scripts(**more):
        return rs.Vocabulary(
            scripts=[type("Doorman", (rs.Script,), {"binds": ("stage 1",)} | more)]
        )

    rs.import_game("xml", "game", vocabulary=scripts())
    with pytest.raises(rs.InputError, match=r'needs .*"(Knell|Echo)".*run `ruina import` again'):
        rs.start(rs.load("game/1", team="duel"), vocabulary=scripts(**need))
