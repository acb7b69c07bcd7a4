"""Fights and Team in a browser, on the bundled library."""

import re

import pytest

import ruina_sim as rs

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

HOSTILE = "<img src=x onerror=alert(1)> ${oops()} `{{ oops() }} </script>"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def pick(page, name):
    page.locator(".shelf input.field").fill(name)
    press(page.locator(".shelf"), name)


def send_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


@pytest.fixture
def team(visit):
    """The Team screen on the duel. Afterwards the teams are as they came."""
    page = visit("/team")
    if "Duel" not in page.locator(".subject").inner_text():
        press(fights := visit("/fights"), "Duel")
        expect(page.locator(".subject")).to_contain_text("Duel")
        fights.close()
    expect(page.locator(".deck .card-line")).to_have_count(9)
    yield page
    press(page, "Start over")
    expect(page.locator(".librarian .rarity")).to_have_text("Maren's Page")
    expect(page.locator(".deck").get_by_text("Paper Cut")).to_have_count(2)
    if page.get_by_role("button", name="Save team").count():
        press(page, "Save team")
    expect(page.get_by_text("This is your saved team")).to_be_visible()


def test_a_fight_is_found_by_its_enemy_and_shown_with_each_floors_chance(visit):
    page = visit("/fights")
    assert page.locator("nav [aria-current]").inner_text() == "Fights"
    page.get_by_label("Search fights").fill("zzz")
    expect(page.get_by_text("No fight matches")).to_be_visible()
    page.get_by_label("Search fights").fill("keeper")
    expect(page.locator(".entry:visible")).to_have_text(["Bell Keeper"])
    press(page, "Bell Keeper")
    boss = page.locator(".guest", has_text="HP does not go below").first
    expect(boss.locator(".card-name")).to_have_text(["Toll", "Peal"])
    expect(boss.get_by_title("HP against blunt: endured")).to_be_visible()
    press(page, "Script")
    expect(page.get_by_text("It summons Echo every 2 scenes.")).to_be_visible()
    rows = [re.compile(rf"Floor of {name}[\d.]+%[\d.]+% to [\d.]+%") for name in ("Tides", "Lamps")]
    expect(page.locator(".floor-row")).to_have_text(rows)
    for floor in ("Floor of Lamps", "Floor of Tides"):
        press(page, f"Send {floor}")
        expect(page.locator(".subject")).to_contain_text(floor)
    page.get_by_label("Search fights").fill("")
    press(page, "Bellfounder")
    subject = page.locator(".subject b")
    expect(subject).to_have_text(["Floor of Tides", "Bellfounder"])
    page.get_by_role("link", name="Edit the team").click()
    page.get_by_label("Add a reserve floor").select_option(label="Floor of Lamps")
    expect(subject.first).to_have_text("Floor of Tides, Floor of Lamps")
    page.get_by_label("Reserve 1").select_option(label="No reserve")
    expect(subject.first).to_have_text("Floor of Tides")
    page.get_by_role("link", name="Fights").click()
    press(page, "Duel")
    expect(subject.last).to_have_text("Duel")


def test_a_team_is_filtered_edited_explained_and_measured(team):
    page, names = team, team.locator(".shelf .card-name")
    page.get_by_label("Keyword").select_option("bleed")
    press(page, "Cost 0")
    expect(names).to_have_text(["Paper Cut"])
    page.get_by_label("Range").select_option("ranged")
    expect(page.get_by_text("No pages match")).to_be_visible()
    press(page, "Clear the filters")
    page.get_by_label("Search pages").fill("jab")
    expect(names).to_have_count(0)
    page.get_by_label("Owned only").uncheck()
    expect(page.locator(".shelf").get_by_role("img", name="pierce 2-6")).to_be_visible()

    pick(page, "Jab")
    expect(page.get_by_text("deck is full")).to_be_visible()
    press(page, "Take out Paper Cut")
    pick(page, "Jab")
    problems = page.locator(".librarian").get_by_role("alert")
    expect(problems).to_have_text(['The decks hold 1 copy of "Jab"; you have none'])
    press(page, "Undo")
    expect(problems).to_have_count(0)
    pick(page, "Guillotine Trim")
    expect(problems).to_contain_text(['Maren: the deck has 2 copies of "Guillotine Trim"'])
    expect(page.locator(".seat").first).to_contain_text("illegal")
    page.keyboard.press("Control+z")
    expect(problems).to_have_count(0)
    press(page, "Redo")
    expect(problems).to_have_count(1)

    press(page, "Passives")
    pick(page, "Flywheel")
    expect(page.locator(".attributed")).to_contain_text("Flywheel")
    press(page, "Remove Flywheel")
    expect(page.locator(".attributed")).to_have_count(0)
    press(page, "Key pages")
    pick(page, "Corvin's Page")
    expect(problems.filter(has_text="the key page is ranged-only").first).to_be_visible()

    press(page, "Clear")
    estimate = page.locator(".estimate")
    expect(estimate).to_contain_text(re.compile(r"^0\.0%wins, in \d+ battles.*interval: 0\.0% to"))
    expect(estimate).to_contain_text(re.compile(r"Worse: -[\d.]+ points.*from the saved team's"))


def test_a_team_outlives_a_reload_a_second_tab_and_a_restart(team, visit, app):
    other = visit("/team")
    press(team, "Take out Paper Cut")
    expect(other.get_by_text("Deck · 8 of 9")).to_be_visible()
    press(other, "Save team")
    expect(team.get_by_role("button", name="Saved", exact=True)).to_be_disabled()
    other.close()
    team.reload()
    press(team, "Take out Paper Cut")
    expect(team.get_by_text("Deck · 7 of 9")).to_be_visible()
    team.goto("about:blank")
    app.process.kill()  # Its claim on the home must not outlive it.
    app.restart()
    team.goto(app.url("/team"))
    expect(team.get_by_text("Deck · 7 of 9")).to_be_visible()
    press(team, "Back to saved")
    expect(team.get_by_text("Deck · 8 of 9")).to_be_visible()


def test_a_team_is_exported_and_imported_and_its_names_stay_text(team):
    with team.expect_download() as download:
        press(team, "Export")
    file = download.value.path()
    assert rs.load("duel", team=file).librarians[0].deck == rs.load("duel").librarians[0].deck
    content = file.read_text("utf-8").replace('"Maren"', f'"{HOSTILE}"')
    send_file(team, "<b>mine.toml", content.replace("Paper Cut", f"{HOSTILE}!").encode())
    expect(team.get_by_text("Read <b>mine.toml")).to_be_visible()
    team.reload()
    expect(team.locator(".librarian h2")).to_have_text(HOSTILE)
    expect(team.locator(".deck .card-name").first).to_have_text(f"{HOSTILE}!")
    assert team.locator("img").count() == 0
    send_file(team, "notes.txt", b"not a team")
    expect(team.get_by_text(re.compile("notes.txt: line 1.*not valid TOML"))).to_be_visible()
    file.write_bytes(bytes(20_000_001))
    with team.expect_file_chooser() as chooser:
        press(team, "Import")
    chooser.value.set_files(file)
    expect(team.get_by_text("the limit is 20 MB")).to_be_visible()


def test_half_a_small_screen_has_room_for_every_control(visit):
    overflowing = """() => [...document.querySelectorAll("main :is(.btn, .field, h1)")]
      .map((each) => [each, each.getBoundingClientRect()])
      .filter(([_, box]) => box.right > innerWidth || box.height > 100)
      .map(([each]) => each.outerHTML)"""
    for path in ("/", "/fights", "/team", "/build"):
        page = visit(path)
        for width in (683, 960):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate(overflowing) == [], (path, width)
        page.close()
