"""Collection files, chapters' collections, and the commands that take them."""

import shutil
from pathlib import Path

import attrs
import pytest
from ruina_command import ruina
from save_bytes import to_bytes
from steam_folder import BOSS, GAME, make_steam, usual_save

import ruina_sim as rs
from ruina_sim.content import load_pool

FILE = Path("mine.toml")
TEAM = """include = ["game"]
[[character]]
name = "Ada"
key_page = "Cutler"
deck = ["3x Quick Cut", "3x Twin Cut", "3x Fumble 1"]
passives = ["Heavy"]
[battle]
librarians = ["Ada"]
floor_name = "Keter"
floor_level = 2
"""


@pytest.fixture
def mine(tmp_path, monkeypatch, small_game):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(small_game, "game")
    Path("save.dat").write_bytes(to_bytes(usual_save()))
    collection = rs.read_save("save.dat")
    rs.save_collection(collection, FILE)
    return collection


def edit(old, new, file=FILE):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def test_a_file_gives_back_its_collection_even_with_no_import_to_include(mine):
    assert rs.load_collection(FILE) == mine
    rs.save_collection(attrs.evolve(mine, game=""), "alone.toml")
    shutil.rmtree("game")
    assert rs.load_collection("alone.toml") == mine


def test_only_an_unedited_file_is_replaced_without_force(mine):
    again = ("collection", "save.dat", "--out", FILE)
    assert ruina(*again).status == 0
    edit('"Nudge" = 8', '"Nudge" = 9')
    assert "was edited" in ruina(*again).err
    assert rs.load_collection(FILE).to_dict()["pages"]["101"] == 9
    assert ruina(*again, "--force").status == 0
    assert rs.load_collection(FILE) == mine


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Nudge" = 8', '"Nugde" = 8', 'pages: unknown page "Nugde"; did you mean "Nudge"'),
        ('"Nudge" = 8', '"Nudge" = -1', "copies must be from 0"),
        ('"Nudge" = 8', '"Nudge" = 8\n101 = 1', '"Nudge" is given twice'),
        ("3x Nudge", "3x Budge", 'floor "Keter", librarian "Kether 1", deck #1: unknown page'),
        ('"Malkuth"', '"keter"', 'the floor "Keter" is given twice'),
        ('"Malkuth"', '"Malkut"', 'did you mean "Malkuth"'),
        ("level = 2", "level = 9", "level must be a whole number from 1 to 6"),
        ("chapter = 4", "chapter = 0", "chapter must be a whole number from 1 to 7"),
    ],
)
def test_a_slip_in_the_file_is_named(mine, old, new, message):
    edit(old, new)
    with pytest.raises(rs.InputError, match=message):
        rs.load_collection(FILE)


def test_floors_are_picked_by_name_or_else_by_what_the_stage_allows(mine):
    assert rs.load(BOSS, mine).floor_name == "Malkuth"
    edit("[battle]", '[battle]\nbarred_floors = ["Malkuth"]', Path("game/stages/3-the-warden.toml"))
    assert rs.load(BOSS, FILE).floor_name == "Keter"
    team = rs.load(FILE, floor="keter, Malkuth")
    assert [(floor.name, floor.level) for floor in team.floors] == [("Keter", 2), ("Malkuth", 1)]
    assert [page.name for page in team.librarians[0].deck[2:4]] == ["Nudge", "Fumble 1"]
    rs.save(team, "team.toml")
    assert [floor.name for floor in rs.load("team.toml", floor="Malkuth").floors] == ["Malkuth"]


@pytest.mark.parametrize(
    "command",
    [
        *("simulate", "play", "plan", "compare", "check"),
        *("odds a b c d", "sweep --vary a.hp=1", "optimize --for a"),
    ],
)
def test_every_command_that_takes_a_team_takes_a_floor(mine, command):
    name, *rest = command.split()
    run = ruina(name, BOSS, *rest, "--team", FILE, "--floor", "Hod")
    assert (run.status, 'unknown open floor "Hod"' in run.err) == (2, True)


def test_floors_are_compared_and_a_replay_keeps_its_floor(mine):
    few = (BOSS, "--team", FILE, "--battles", 2, "--workers", 1, "--floor", "Keter")
    variants = ruina("compare", *few, "--floor", "Malkuth", "--json").json["variants"]
    assert [each["name"] for each in variants] == ["Keter", "Malkuth"]
    both = ruina("simulate", *few, "--floor", "Malkuth")
    assert "--team mine.toml --floor Keter --floor Malkuth" in both.out
    assert "allows only the first 1 of the team's floors" in both.err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("", "", None),
        ("3x Twin Cut", "3x Toll", 'the decks hold 3 copies of "Toll"; the player has none'),
        ('["Ada"]', '["2x Ada"]', "no key page is left to give Ada"),
        ('"Cutler"', '"Ringer"', 'the player has no key page "Ringer’s Page"'),
        ('"Cutler"', '"Apprentice 1"', "another floor's basic key page"),
        ('"Cutler"', '"Cutler"\nhp = 500', 'differs from "Cutler’s Page" in hp'),
        ('"Keter"', '"Hod"', "has not opened the floor Hod"),
        ("floor_level = 2", "floor_level = 3", "the player's is at 2"),
    ],
)
def test_check_fails_a_team_that_the_collection_cannot_build(mine, old, new, message):
    Path("team.toml").write_text(TEAM.replace(old, new), "utf-8")
    run = ruina("check", "team.toml", "--collection", FILE, "--json")
    assert run.status == (2 if message else 0)
    assert (message or "") in " ".join(run.json["errors"])


def test_a_collection_is_checked_against_its_own_stock_and_chapter(mine):
    assert rs.collection_problems(mine) == ()
    edit('"Nudge" = 8', '"Nudge" = 2')
    edit("chapter = 4", "chapter = 3")
    edit('["3x Nudge"]\nattributed = []', '["3x Nudge"]\nattributed = ["Whetted"]')
    run = ruina("check", FILE)
    assert run.status == 0
    assert 'hold 3 copies of "Nudge"; the player has 2' in run.err
    assert "as early as chapter 3" in run.err


def test_a_collection_is_a_pool_of_what_is_owned_and_shows_only_its_librarians(mine):
    names = {page.name for page in load_pool(FILE)}
    assert {"Long Cut", "Fumble 1"} <= names
    assert "Toll" not in names
    shown = {each["name"] for each in ruina("show", FILE, "--json").json}
    assert {"Kether 1", "Nudge", "Heavy"} <= shown
    assert "Toll" not in shown


def test_a_file_with_no_collection_is_refused_as_that(mine):
    with pytest.raises(rs.InputError, match=r"has no \[collection\]"):
        rs.load_collection("game")


def test_a_chapter_or_a_stage_gives_what_can_be_farmed_by_then(small_game, tmp_path):
    def owned(*options):
        return ruina("collection", "--from", small_game, "--json", *options).json

    assert owned("--chapter", 3)["pages"] == {"101": 150, "102": 150}
    assert owned("--after", "cutlery")["cleared_stages"] == [1, 2]
    last = owned("--after", 4, "--floor", "gebura=3")
    assert (last["chapter"], last["pages"]["105"], last["pages"]["106"]) == (5, 9, 2)
    assert last["key_pages"] == {"200001": 5, "200002": 5, "200003": 1}
    assert [[b["key_page"] for b in f["librarians"]] for f in last["floors"]] == [[6, 16, 16, 16]]
    assert (
        'did you mean "The Cutlery"'
        in ruina("collection", "--from", small_game, "--after", "The Cutlry").err
    )
    guessed = ruina(
        "collection", "--from", small_game, "--chapter", 1, "--out", tmp_path / "c.toml"
    )
    assert "are a guess" in guessed.err
    assert "Every deck is empty" in guessed.out


def test_without_books_to_burn_key_pages_go_by_their_chapter(tmp_path):
    game = {name: text for name, text in GAME.items() if name != "DropBook_ch1"}
    rs.import_game(make_steam(tmp_path, game).game, tmp_path / "game")
    collection = rs.chapter_collection(tmp_path / "game", 1)
    assert len(collection.key_pages) == 3
    assert "may come too early" in collection.notes[1]


def test_the_real_games_chapters_give_the_known_numbers(base_game):
    found = [rs.chapter_collection(base_game.out, chapter) for chapter in (1, 4, 7)]
    assert [(len(c.pages), len(c.key_pages)) for c in found] == [(29, 14), (150, 67), (366, 146)]
    assert "50014" in rs.chapter_collection(base_game.out, after=60003).cleared_stages


def test_lists_hide_what_comes_later_unless_asked(mine):
    def names(*arguments):
        return {each["name"] for each in ruina("list", *arguments, "--json").json}

    later = {"The Last Bell", "Ringer", "Ringer’s Page", "Toll"}
    assert later <= names("game") == names(FILE, "--spoilers")
    assert {BOSS, "Warden", "Cudgel", "Long Cut", "Whetted"} <= names(FILE)
    assert not later & names(FILE)
    assert names("game", "stage", "--chapter", 1) == {"The Lodge"}
    assert names("game", "--collection", FILE) == names(FILE)
    FILE.rename("collection.toml")
    assert not later & names("game")
    assert "--spoilers shows all" in ruina("list", "game").err
    assert ruina("list", "game", "stage", "bell").out == "All that matches is hidden.\n"
