"""From a first start to a better team, on an invented game in a Steam folder."""

import re

import pytest
from game_xml import card_text, xml
from running_app import RunningApp
from steam_folder import BOSS, GAME, make_steam

from ruina_sim.content.vintage import RECORD_FILE
from ruina_sim.version import VERSION

pytest.importorskip("nicegui", reason="the app extra is not installed")
expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

KOREAN = xml("BattleCardDescRoot", "<cardDescList>", card_text(104, "길게 베기"), "</cardDescList>")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def go(page, screen):
    page.locator("nav").get_by_role("link", name=screen).click()
    expect(page.locator("nav [aria-current]")).to_have_text(screen)
    page.wait_for_function("window.did_handshake")


def give_save(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose the save file")
    chooser.value.set_files({"name": "세이브.dat", "mimeType": "text/plain", "buffer": content})


@pytest.fixture
def first_start(browser, tmp_path):
    steam = make_steam(tmp_path, GAME | {"kr_BattleCards": KOREAN})
    app = RunningApp(tmp_path / "app", steam.home)
    page = browser.new_page()
    page.goto(app.address)
    yield page, steam, app
    page.close()
    app.stop()
    assert "Traceback" not in app.log.read_text(), app.log.read_text()


def test_with_no_game_it_asks_for_one_and_offers_the_bundled_library(visit, tmp_path):
    page = visit("/")
    press(page, "Find it for me")
    expect(page.get_by_text("was not found in Steam")).to_be_visible()
    page.get_by_label("The game's folder").fill(f'"{tmp_path}"')
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(str(tmp_path))
    expect(page.locator(".panel", has_text="The bundled library")).to_contain_text("In use")


def test_the_game_and_the_save_are_found_and_a_better_team_is_accepted(first_start):
    page, steam, app = first_start
    expect(page.get_by_text(re.compile("Urban Plague: 2 floors"))).to_be_visible()

    save = steam.save.read_bytes()
    steam.save.unlink()
    press(page, "Read my save")
    expect(page.get_by_text("no save was found")).to_be_visible()
    give_save(page, save[:50])
    expect(page.locator(".cause")).to_contain_text(re.compile("^세이브.dat: is cut short"))
    give_save(page, save)
    expect(page.locator(".own:not(:has(.failure, .bar))")).to_be_visible()

    go(page, "Team")
    expect(page.get_by_text("No fight is chosen")).to_be_visible()
    go(page, "Fights")
    expect(page.locator(".index h4:visible")).to_have_text(["1 · Canard", "4 · Urban Plague"])
    page.get_by_label("Search fights").fill("bell")
    press(page, "Show later fights")
    expect(page.get_by_role("button", name="The Last Bell")).to_be_visible()
    page.get_by_label("Search fights").fill("")
    press(page, BOSS)
    expect(page.locator(".dossier .tag").first).to_contain_text("Modelled")
    press(page, "Send Keter")
    expect(page.locator(".subject")).to_contain_text("Keter")

    page.get_by_role("link", name="Find a better team").click()
    page.wait_for_url("**/build")
    page.wait_for_function("window.did_handshake")
    page.get_by_label("Effort").select_option(index=2)
    press(page, "Search")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("No search yet")).to_be_visible()
    press(page, "Search")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    expect(page.get_by_text(re.compile(r"best so far wins about [1-9]\d"))).to_be_visible()
    press(page, "Stop and keep the best")
    expect(page.locator("h1")).to_have_text("A better team")
    expect(page.get_by_text("Stopped early")).to_be_visible()

    ticks = page.locator(".change").get_by_role("checkbox")
    count = ticks.count()
    ticks.last.uncheck()
    press(page, re.compile(f"Accept {count - 1} change"))
    expect(ticks).to_have_count(1)
    press(page, "Accept all")
    expect(page.get_by_text(": accepted")).to_have_count(count)
    go(page, "Team")
    expect(page.locator(".estimate")).to_contain_text(re.compile(r"Better: \+"))
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("Search pages").fill("길게")
    expect(page.locator(".shelf .card-name")).to_have_text(["Long Cut"])

    # A later version starts on this home, whose import has since been damaged.
    page.goto("about:blank")
    app.stop()
    record, stage = app.home / "game" / RECORD_FILE, next(app.home.glob("game/stages/3-*"))
    record.write_text(record.read_text("utf-8").replace(VERSION, "0.1"), "utf-8")
    stage.write_text("# The Warden\nbattle = 1", "utf-8")
    app.start()
    page.goto(app.address)
    press(page, "Read the game again")
    expect(page.locator(".cause")).to_contain_text("move it away or delete it")
    stage.unlink()
    press(page, "Read the game again")
    expect(page.locator(".own:not(:has(.failure, .bar, .warn))")).to_contain_text("Your edits")
    go(page, "Fights")
    expect(page.get_by_text("As edited in the app: Keter")).to_be_visible()
    go(page, "Start")
    press(page, "Drop my edits")
    expect(page.get_by_text("Your edits")).to_have_count(0)
