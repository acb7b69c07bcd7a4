"""Every file that the app keeps in its home opens in every later release."""

import shutil
from pathlib import Path

import pytest

pytest.importorskip("nicegui", reason="the app extra is not installed")

from ruina_sim.content.records import Record
from ruina_sim.playing.match import Match
from ruina_sim.playing.results import load_result
from ruina_sim.web.kept import BATTLES, RESULTS, entries
from ruina_sim.web.searching import Search
from ruina_sim.web.session import Session
from ruina_sim.web.store import Store

HERE = Path(__file__).parent


@pytest.fixture
def session(tmp_path):
    """A battle's record and a result's folder have samples of their own, as the collection has."""
    home = shutil.copytree(HERE / "app-home-1", tmp_path / "home")
    shutil.copy(HERE / "record-1.toml", home / "battles" / "2b02005492.toml")
    shutil.copytree(HERE / "result-1", home / "results" / "88c6040e81")
    session = Session(Store(home))
    assert session.troubles == []
    return session


def test_the_settings_and_the_teams(session):
    assert session.spoilers
    assert session.game_folder == r"D:\Steam\steamapps\common\Library Of Ruina"
    [maren] = session.scenario().librarians
    assert (maren.key_page, maren.passives[-1].name) == ("Pell's Page", "Flywheel")
    assert [page.name for page in maren.deck] == ["Jab"]


def test_a_page_that_a_team_file_brought(session):
    ada = session.floors["Floor of Lamps"].librarians[0]
    assert (ada.name, ada.key_page.hp, [page.name for page in ada.deck]) == ("Ada", 61, ["Echo"])


def test_the_last_answer_of_build_can_be_accepted(session):
    search = Search(session)
    assert (search.error, search.answer["fight_name"]) == ("", "Duel")
    assert search.changes
    assert not any(map(search.is_made, search.changes))
    search.accept(change.number for change in search.changes)
    assert all(map(search.is_made, search.changes))


def test_the_lists_of_battles_and_results(session):
    [battle], [result] = entries(session.store, BATTLES), entries(session.store, RESULTS)
    assert (battle["team"], battle["standing"]) == ("Floor of Tides", "Won in scene 3")
    assert Match.resume(Record.load(battle.file)).battle.outcome == "win"
    assert (result["rate"], result["battles"]) == ("100%", "4 battles")
    assert load_result(result.folder).wins == 4
