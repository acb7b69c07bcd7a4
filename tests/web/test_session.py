"""What the app keeps, and the team files that it trades with the commands."""

import asyncio
import json
import threading

import attrs
import pytest
from app_jobs import in_a_loop
from ruina_command import ruina
from steam_folder import BOSS, make_steam

import ruina_sim as rs
from ruina_sim.content import team_template
from ruina_sim.content.player.fights import scripted_pages
from ruina_sim.content.player.team_files import team_file
from ruina_sim.studies.estimating import STOPS, estimates
from ruina_sim.studies.teams import fitting
from ruina_sim.web.store import Store
from ruina_sim.web.wording import READ_AGAIN, plainly

Session = pytest.importorskip("ruina_sim.web.session", reason="no app extra").Session

TIDES = "Floor of Tides"


def opened(home, fight=None):
    session = Session(Store(home))
    if fight:
        session.choose(next(each for each in session.fights if each.name == fight))
    return session


def change(session, step, *arguments):
    floor = session.floors[session.sent[0]]
    session.edit([fitting.seated(floor, 0, step(floor.librarians[0], *arguments))])


@pytest.fixture
def session(tmp_path):
    return opened(tmp_path, "Duel")


@pytest.fixture
def with_game(tmp_path):
    steam = make_steam(tmp_path)
    rs.import_game(steam.game, tmp_path / "app" / "game")
    owned = rs.read_save(steam.save, tmp_path / "app" / "game")
    rs.save_collection(owned, tmp_path / "app" / "collection.toml")
    in_a_loop(opened(tmp_path / "app").use("game"))
    return opened(tmp_path / "app", BOSS)


def test_the_bundled_floors_are_legal_and_play_every_bundled_fight(session):
    assert session.wardrobe.problems(session.collection.floors) == []
    assert len(session.fights) >= 8
    for fight in session.fights:
        session.choose(fight)
        scenario = session.scenario()
        assert len(scenario.librarians) == len(rs.load(fight.path).librarians)
        assert not rs.simulate(scenario, 1, seed=1, workers=1, scenes=1).unmodelled


def test_a_boss_with_no_deck_shows_its_scripts_pages(tmp_path):
    stage = opened(tmp_path, "Bell Keeper").stage()
    names = {page.name for page in scripted_pages(stage, stage.all_acts[0].guests[0])}
    assert names == {"Toll", "Peal"}


def test_estimates_start_within_200_battles_and_agree_with_simulate(session):
    assert 2 * STOPS[0] <= 200
    change(session, fitting.emptied)
    change(session, fitting.with_page, session.wardrobe.pages["Paper Cut"])
    pair = [session.scenario(saved=True), session.scenario()]
    results = list(estimates(pair, (5, 12), seed=3, workers=1))
    assert [each.battles for each in results] == [5, 12]
    rates = [rs.simulate(each, 12, seed=3, workers=1).win_rate for each in pair]
    assert [each.win_rate for each in results[-1].variants] == rates
    assert results[-1].variants[1].difference == pytest.approx(rates[1] - rates[0])


def test_edited_and_saved_teams_and_their_order_are_read_back(session, tmp_path):
    change(session, fitting.wearing, session.wardrobe.key_pages["Pell's Page"])
    session.save()
    change(session, fitting.toggled, session.wardrobe.passives["Flywheel"])
    session.edit([fitting.led_by(session.floors[TIDES], 3)])
    again = opened(tmp_path)
    assert (again.floors, again.saved, again.fight) == (
        session.floors,
        session.saved,
        session.fight,
    )
    assert again.floors != again.saved != {floor.name: floor for floor in again.collection.floors}
    assert again.scenario().librarians[0].name == "Sefa"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": 1, "edi', "not valid JSON"),
        ('{"format": 2}', "newer"),
        ('{"format": 1, "edited": 5}', "not as the app wrote it"),
        (
            json.dumps({"format": 1, "saved": {TIDES: {"0": {"name": "M", "key_page": "Gone"}}}}),
            'no key page "Gone"',
        ),
    ],
)
def test_a_file_that_cannot_be_used_is_kept_and_named(tmp_path, content, cause):
    Store(tmp_path).path("teams/bundled.json").write_text(content)
    [trouble] = opened(tmp_path, "Duel").troubles
    assert cause in trouble
    assert (tmp_path / "teams" / "bundled.json.unread-1").read_text() == content


def test_a_lost_import_leaves_the_bundled_library_and_a_message(with_game):
    (with_game.store.home / "game" / "library.toml").unlink()
    again = opened(with_game.store.home)
    assert again.source == "bundled"
    assert "library.toml" in again.troubles[0]


@pytest.mark.parametrize("name", ["../x", "/etc/x", "a/../../x", "C:\\x", ""])
def test_the_store_keeps_to_its_home(tmp_path, name):
    with pytest.raises(rs.InputError):
        Store(tmp_path).path(name)


def test_an_export_is_legal_to_the_commands_plays_alike_and_comes_back(with_game, tmp_path):
    session, file = with_game, tmp_path / "team.toml"
    session.edit(fitting.outfitted(session.collection, session.stage(), session.sent).floors)
    built = session.floors
    assert built != session.saved
    file.write_text(team_file(session.wardrobe, [built[name] for name in session.sent]), "utf-8")
    assert ruina("check", file, "--collection", session.collection_file).status == 0
    run = ruina(
        "simulate", session.fight.path, "--team", file, "--battles", 9, "--seed", 1, "--json"
    )
    assert run.json["scenes"] == rs.simulate(session.scenario(), 9, seed=1).scenes
    session.undo()
    assert session.take_in("team.toml", file.read_bytes()) == []
    assert session.floors[session.sent[0]] == built[session.sent[0]]
    assert not list(session.store.home.glob("lent/*/*"))


def test_a_files_import_means_the_players(with_game):
    text = team_template(with_game.store.home / "game", "/somewhere/else")
    with_game.take_in("team.toml", text.encode())
    assert with_game.scenario().librarians[0].name == "Librarian"
    with_game.take_in("mine.toml", with_game.collection_file.read_bytes())
    assert with_game.scenario().librarians == with_game.scenario(saved=True).librarians


def test_a_key_page_that_another_floor_wears_is_short_but_legal(session):
    pells = session.wardrobe.key_pages["Pell's Page"]
    floor = session.floors[TIDES]
    for place in range(4):
        floor = fitting.seated(floor, place, fitting.wearing(floor.librarians[place], pells))
    assert session.wardrobe.problems([floor]) == []
    [short] = session.wardrobe.shortages([floor, session.floors["Floor of Lamps"]])
    assert "worn by 5 of the team; the player has 4" in short


def test_what_the_library_lacks_plays_is_explained_and_is_kept(session, tmp_path):
    file = tmp_path / "own.toml"
    file.write_text(
        '[[page]]\nname = "Jab"\ncost = 0\ndice = ["slash 9-9"]\n'
        "text = '[On Use] Add \"Echo\" to hand'\n"
        '[[page]]\nname = "Echo"\ncost = 0\ndice = ["blunt 1-2"]\n'
        '[[character]]\nname = "Ada"\nhp = 61\nstagger = 9\nspeed = "1-2"\ndeck = ["3x Jab"]\n'
        '[battle]\nlibrarians = ["Ada"]\n'
    )
    notes = session.take_in("own.toml", file.read_bytes())
    assert notes == ["Still on Floor of Tides: Idris, Bruna, Sefa, Tove."]
    again = opened(tmp_path)
    assert again.scenario().librarians == rs.load(file).librarians
    assert rs.simulate(again.scenario(), 2, seed=1).battles == 2
    problems = again.wardrobe.problems([again.floors[TIDES]])
    assert ("Ada", 'the player has no key page "Ada\'s Page"') in problems


@pytest.mark.parametrize(
    "where", ['include = ["{}"]', 'Include = "{}"', '[battle]\ninclude = "{}"']
)
def test_an_upload_cannot_include_other_files(session, tmp_path, where):
    private = tmp_path / "private.toml"
    private.write_text("a line of the diary")
    with pytest.raises(rs.InputError) as refusal:
        session.take_in("team.toml", where.format(private.as_posix()).encode())
    assert "cannot be read from here" in str(refusal.value)
    assert "diary" not in str(refusal.value)
    assert str(refusal.value).startswith("team.toml: ")


def test_an_upload_is_never_run(session, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    with pytest.raises(rs.InputError, match=r"plugin\.py: line 1.*not valid TOML"):
        session.take_in("plugin.py", code.encode())
    assert not (tmp_path / "ran").exists()


def test_a_full_or_fixed_deck_takes_no_page(session):
    maren, jab = session.floors[TIDES].librarians[0], session.wardrobe.pages["Jab"]
    with pytest.raises(rs.InputError, match="deck is full"):
        fitting.with_page(maren, jab)
    fixed = fitting.wearing(maren, attrs.evolve(maren.key_page, deck=[jab]))
    with pytest.raises(rs.InputError, match="fixed deck"):
        fitting.with_page(fixed, jab)


def test_a_reserve_takes_over_where_the_fight_has_room_for_one(session):
    both = ["Floor of Lamps", TIDES]
    session.choose(session.fight, both)
    assert session.sent == ("Floor of Lamps",)
    session.choose(next(each for each in session.fights if each.id == "bellfounder"), both)
    assert [floor.name for floor in session.scenario().floors] == both


def test_the_app_answers_while_a_collection_loads(session, monkeypatch):
    from ruina_sim.web import library

    answered, starter = threading.Event(), library.starter_collection
    monkeypatch.setattr(library, "starter_collection", lambda: answered.wait(5) and starter())

    async def story():
        asyncio.get_running_loop().call_soon(answered.set)
        await session.use("bundled")

    before = session.wardrobe
    in_a_loop(story())
    assert session.wardrobe is not before


def test_an_imported_teams_fault_is_told_by_its_name_when_it_plays(session, tmp_path):
    content = (
        b'[[page]]\nname = "Odd"\ncost = 0\ndice = ["slash 1-2"]\nscript = "vanished"\n'
        b'[[character]]\nname = "Ada"\nhp = 9\nstagger = 9\nspeed = "1-2"\ndeck = ["Odd"]\n'
        b'[battle]\nlibrarians = ["Ada"]\n'
    )
    session.take_in("mine.toml", content)
    for each, name in ((session, "mine.toml"), (opened(tmp_path), "a team file that you imported")):
        with pytest.raises(rs.InputError) as refusal:
            rs.simulate(each.scenario(), 1, allow_unmodelled=True)
        assert plainly(refusal.value).startswith(f"{name}: ")
        assert plainly(refusal.value).endswith('no script is called "vanished"')


def test_a_stage_that_is_damaged_is_to_be_read_again(with_game):
    with_game.fight.path.write_text("# The Warden\nbattle = 1", "utf-8")
    session = opened(with_game.store.home)
    with pytest.raises(rs.InputError, match=READ_AGAIN):
        session.choose(with_game.fight)
    assert (session.fight, session.troubles) == (None, [])
