"""Finding the installed game, and reading its assets."""

import os
import shutil
import sys

import pytest
from game_xml import BASE, card, write, xml
from real_game import BASE as REAL_EXPORT
from ruina_command import ruina
from save_bytes import save_tree, to_bytes
from steam_folder import BOSS, GAME, assets_bytes, make_steam

import ruina_sim as rs
from ruina_sim.content.game import find_save
from ruina_sim.content.game.asset_names import DATA, TEXT


@pytest.fixture
def steam(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_steam(tmp_path).use(monkeypatch)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_three_commands_lead_from_steam_to_a_fight_and_change_none_of_its_files(steam, tmp_path):
    before = contents(tmp_path / "SD card")
    imported = ruina("import", "--json")
    assert "experimental" in imported.err
    assert (imported.json["game"], imported.json["stages"]) == (str(steam.game), 4)
    assert [(mod["name"], mod["source"]) for mod in imported.json["mods"]] == [
        ("moths", "workshop"),
        ("Scribbles", "local"),
    ]
    assert "Keter     level 2" in ruina("collection", "--out", "mine.toml").out
    run = ruina("play", BOSS, "--team", "mine.toml", "--floor", "keter", "--json")
    assert [unit["name"] for unit in run.json["units"]] == ["Kether 1", "Kether 2", "Warden"]
    assert contents(tmp_path / "SD card") == before


def test_the_games_folder_given_by_hand_needs_no_out(steam):
    assert ruina("import", steam.game, "--json").json["out"] == "game"


def test_a_mod_imports_on_the_installed_game(steam):
    found, steps = rs.find_game(), []
    result = rs.import_game(
        found.mods[0].folder, "mod", base=found.folder, progress=lambda *step: steps.append(step)
    )
    assert [stage.name for stage in result.stage_files] == ["Lamp"]
    assert steps == [(done, 4) for done in range(5)]
    assert rs.read_save(game="mod").to_dict()["key_pages"] == {"200001": 1, "200002": 3}


def test_nothing_is_written_among_the_games_files_even_by_force(steam):
    ruina("import")
    for arguments in (
        ("import", "--out", steam.game / "game"),
        ("collection", "--out", steam.save),
        ("collection", "--out", steam.save.with_name("mine.toml")),
    ):
        run = ruina(*arguments, "--force")
        assert (run.status, "the game's own folder" in run.err) == (2, True)


def test_with_no_game_or_save_the_message_says_where_it_looked(steam, tmp_path):
    ruina("import")
    shutil.rmtree(tmp_path / "SD card")
    saves = steam.home / "AppData" if sys.platform == "win32" else steam.steam
    for command, place in (("import", steam.steam), ("collection", saves)):
        run = ruina(command)
        assert (run.status, str(place) in run.err) == (2, True)
        assert "experimental" not in run.err


def test_the_newest_save_is_found_in_any_library_or_in_the_users_folder(steam):
    windows = "AppData/LocalLow/Project Moon/LibraryOfRuina/save_slot_1.dat"
    write(steam.home, {windows: to_bytes(save_tree())})
    os.utime(steam.save, (1, 1))
    assert find_save() == steam.home / windows
    os.utime(steam.home / windows, (0, 0))
    assert find_save() == steam.save


def test_an_older_list_of_libraries_is_read_too(steam, tmp_path):
    path = str(tmp_path / "SD card").replace("\\", "\\\\")
    listing = f'"LibraryFolders"\r\n{{\r\n\t"1"\t\t"{path}"\r\n}}'
    other = write(tmp_path / "other", {"steamapps/libraryfolders.vdf": listing})
    assert rs.find_game([other]).folder == steam.game


def test_an_asset_counts_by_its_name_and_root_and_the_larger_namesake_wins(steam):
    extra = xml("DiceCardXmlRoot", card(900))
    assets = [
        ("CardInfoAGF_V2", extra),
        ("Deck_basic", extra),
        ("PassiveList", xml("PassiveXmlRoot")),
        *((name.upper(), "\ufeff" + text) for name, text in GAME.items()),
        ("en_PassiveDesc", xml("PassiveDescRoot")),
        ("kr_StageName", xml("CharactersNameRoot", '<Name ID="3">간수</Name>')),
    ]
    steam.assets.write_bytes(assets_bytes(assets))
    result = rs.import_game(steam.assets, "game")
    assert (result.pages, result.modelled_passives) == (12, (11, 12))
    assert result.stage_files[2].name == BOSS


@pytest.mark.parametrize("keep", [0, 30, 200, -40])
def test_a_cut_assets_file_is_refused_and_nothing_is_written(steam, tmp_path, keep):
    steam.assets.write_bytes(steam.assets.read_bytes()[:keep])
    run = ruina("import")
    assert (run.status, "resources.assets: its index: is damaged" in run.err) == (2, True)
    assert not (tmp_path / "game").exists()


def test_without_unitypy_it_names_the_extra_or_reads_an_export_managed_first(steam, monkeypatch):
    monkeypatch.setitem(sys.modules, "UnityPy.files", None)
    run = ruina("import")
    assert (run.status, "ruina-sim[game]" in run.err) == (2, True)
    cards = {"StaticInfo/Card/cards.txt": xml("DiceCardXmlRoot", card(1))}
    write(steam.assets.parent / "Mods/BaseMod", cards)
    assert ruina("import", "--json").json["pages"] == 1
    write(steam.assets.parent / "Managed/BaseMod", BASE)
    assert ruina("import", "--json").json["pages"] == 7


@pytest.mark.skipif(not REAL_EXPORT.is_dir(), reason="the game's files are not here")
def test_the_assets_names_are_those_of_a_full_export():
    for home, table in (("StaticInfo", DATA), ("Localize/en", TEXT)):
        for (folder, _), names in table.items():
            assert set(names.split()) == {p.stem for p in (REAL_EXPORT / home / folder).iterdir()}
