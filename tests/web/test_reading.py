"""What a player may paste as the game's folder."""

import pytest
from game_xml import write
from steam_folder import GAME, make_steam

from ruina_sim.files import InputError
from ruina_sim.web.work import reading

WORKSHOP = "SD card/steamapps/workshop/content/1256670/77"


@pytest.fixture
def read(tmp_path, monkeypatch):
    """It gives the folder that would be imported."""
    monkeypatch.setattr(reading, "import_game", lambda *_, **__: None)
    return lambda typed: reading.read_game(None, typed, tmp_path / "out").folder


def test_any_folder_of_steams_leads_to_the_game_and_never_to_a_mod(read, tmp_path):
    steam = make_steam(tmp_path)
    inside = ("", "LibraryOfRuina.exe", "LibraryOfRuina_Data/Mods/Scribbles")
    around = (steam.steam, steam.game.parent, tmp_path / "SD card", tmp_path / WORKSHOP)
    for path in (*(steam.game / each for each in inside), *around):
        assert read(f' "{path}" ') == str(steam.game), path


def test_an_export_is_read_even_in_the_games_folder(read, tmp_path):
    export = write(make_steam(tmp_path).game / "Mine", {"StaticInfo/a.xml": GAME["StageInfo"]})
    assert read(str(export)) == str(export)


def test_a_mod_elsewhere_is_refused(read, tmp_path):
    write(tmp_path / "mod", {"StaticInfo/a.xml": GAME["StageInfo"], "ModInfo.xml": ""})
    for path in (tmp_path, tmp_path / "mod"):
        with pytest.raises(InputError, match="is not the game's folder"):
            read(str(path))
    with pytest.raises(InputError, match="gone: no such folder"):
        read(str(tmp_path / "gone"))
