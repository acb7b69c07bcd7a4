"""The manual's links lead somewhere, its commands are accepted, and its programs run."""

import functools
import re
import runpy
import shlex
from pathlib import Path

import pytest
import typer
from ruina_command import ruina
from steam_folder import BOSS, make_steam

import roguedp.cli
import ruina_sim as rs
import ruina_sim.cli.app
from ruina_sim.studies.teams.building import MIN_BUDGET

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
APPS = {"ruina": ruina_sim.cli.app.app, "roguedp": roguedp.cli.app}
# The made-up game's names, and fewer battles.
STAND_INS = {
    "Love Town": BOSS,
    "game/30008": BOSS,
    "Roland": "Kether 1",
    "[1, 3]": "[1]",
    "10_000": "10",
    "1000": "10",
}


def blocks(page, *languages):
    found = re.findall(r"^ *```(\w+)\n(.*?)^ *```", page.read_text("utf-8"), re.M | re.S)
    return [text for language, text in found if language in languages]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES.values():
        for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_every_command_is_one_that_its_program_accepts():
    programs = {name: typer.main.get_command(app).commands for name, app in APPS.items()}
    text = "".join(each for page in PAGES.values() for each in blocks(page, "sh", "console"))
    lines = re.findall(r"^[ $]*((?:ruina|roguedp) .*)", text, re.M)
    assert len(lines) > 50
    for line in lines:
        program, command, *arguments = shlex.split(line, comments=True)
        assert programs[program][command].make_context(line, arguments).args == [], line


@pytest.mark.parametrize("name", ["README", "collection", "building", "scripting", "roguedp"])
def test_a_pages_programs_run_in_their_order(name, tmp_path, monkeypatch):
    make_steam(tmp_path).use(monkeypatch)
    monkeypatch.chdir(tmp_path)
    assert ruina("import").status == ruina("collection", "--out", "collection.toml").status == 0
    quick = {"budget": MIN_BUDGET, "battles": 4, "planner": "auto", "workers": 1}
    monkeypatch.setattr(rs, "build_team", functools.partial(rs.build_team, **quick))
    program = "".join(blocks(PAGES[name], "python"))
    assert program
    for written, stand_in in STAND_INS.items():
        program = program.replace(written, stand_in)
    exec(program, {})


def test_the_programs_on_training_play_a_battle_and_a_study(capsys):
    pytest.importorskip("gymnasium")
    exec("".join(blocks(PAGES["learning"], "python")), {})
    outcome, win_rate = capsys.readouterr().out.split()
    assert outcome in ("win", "loss", "draw", "timeout")
    assert 0 <= float(win_rate) <= 1


def test_the_script_in_python_plays_the_bundled_boss(tmp_path):
    exec(blocks(PAGES["scripts"], "python")[0], defined := {})
    deck = (ROOT / "decks" / "bell-keeper.toml").read_text("utf-8")
    file = tmp_path / "coded.toml"
    file.write_text(deck.replace('script = "tolling"', 'script = "bell-keeper"'), "utf-8")
    vocabulary = rs.Vocabulary(scripts=[defined["BellKeeper"]])
    battle = rs.start(rs.load(file), 1, planner="idle", vocabulary=vocabulary)
    battle.play_scene()
    battle.unit("Bell Keeper").hp = 80
    battle.play_scene()
    assert {unit.name for unit in battle.guests.living} == {"Cracked Bell", "Echo"}


@pytest.mark.parametrize(
    ("example", "printed"), [("studies_tour", "decks tried"), ("dungeon_battles", "At 60 HP")]
)
def test_an_example_runs(example, printed, capsys):
    runpy.run_path(ROOT / "docs" / "examples" / f"{example}.py")
    assert printed in capsys.readouterr().out
