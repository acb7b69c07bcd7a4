"""Deck warnings, listings and templates."""

import re
from pathlib import Path

import attrs
import pytest

from ruina_sim.content import (
    bundled,
    deck_warnings,
    load,
    load_library,
    scenario_template,
    search,
    team_template,
)
from ruina_sim.model import Character, Page, Scenario
from ruina_sim.prepare import prepare, start

EVERYTHING = Path(__file__).parent / "everything.toml"
EIGHT = [Page(f"Page {number}", 0) for number in range(8)]


def causes(deck, **key_page):
    return [w.cause for w in deck_warnings(Character("Ada", 9, 9, "1", deck, **key_page))]


@pytest.mark.parametrize(
    ("deck", "key_page", "warning"),
    [
        (EIGHT, {}, "the deck has 8 pages; the game's decks have 9"),
        (EIGHT[:6] + EIGHT[:1] * 3, {}, '4 copies of "Page 0"; the game allows 3'),
        (EIGHT[:7] + [Page("Art", 0, rarity="objet-d'art")] * 2, {}, "the game allows 1"),
        ([*EIGHT, Page("Shot", 0, range="ranged")], {"equips": "melee"}, "melee-only"),
        ([*EIGHT, Page("Own", 0, tags=["exclusive"])], {}, "exclusive to another key page"),
        ([*EIGHT, Page("Token", 0, tags=["unobtainable"])], {}, "cannot put it in a deck"),
        ([*EIGHT, EIGHT[0]], {"guest_only": True}, "for guests only"),
    ],
)
def test_a_deck_that_the_game_would_refuse_gets_one_warning(deck, key_page, warning):
    (cause,) = causes(deck, **key_page)
    assert warning in cause


def test_a_key_page_may_hold_its_own_exclusive_page():
    own = Page("Own", 0, tags=["exclusive"], id="7")
    assert causes([*EIGHT, own], exclusive_pages=["7"]) == []


def test_only_librarians_are_held_to_the_games_limits():
    places = [warning.place for warning in deck_warnings(load_library("paper"))]
    assert places == ['character "Roland"', 'character "Angela"']
    crowd = Scenario([Character("Ada", 9, 9, "1", [*EIGHT, EIGHT[0]])] * 6)
    assert [w.cause for w in deck_warnings(crowd)] == [
        "a floor has 6 librarians; the game allows 5"
    ]


def test_in_a_library_every_character_but_the_guests_is_a_librarian():
    library = attrs.evolve(load_library(EVERYTHING), scenario=None)
    assert {w.place for w in deck_warnings(library)} == {'character "Ada"', 'character "Bram"'}


def test_every_bundled_file_has_a_summary_and_is_of_the_kind_listed():
    assert "paper" in [listing.name for listing in bundled()]
    for listing in bundled():
        assert listing.summary
        assert (listing.kind == "scenario") == bool(load_library(listing.name).scenario)


def test_a_search_puts_matches_by_name_before_matches_by_text():
    found = [(each.kind, each.name) for each in search(EVERYTHING, "KEEN")]
    assert found[:2] == [("passive", "Keen Edge"), ("key_page", "Scribe's Page")]
    assert [each.id for each in search(EVERYTHING, "page burn")] == ["mod:12"]


@pytest.mark.parametrize("template", [scenario_template, lambda: team_template("paper")])
def test_a_template_plays_as_it_is_with_a_legal_deck(tmp_path, template):
    (tmp_path / "new.toml").write_text(template(), "utf-8")
    scenario = load("paper", team=tmp_path / "new.toml")
    assert deck_warnings(scenario) == ()
    battle = start(scenario, seed=1)
    battle.play_scene()
    assert battle.unit("Librarian").name == "Librarian"


def test_the_manuals_examples_are_ready_to_play(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/scenario-files.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 3
    for example in examples:
        (tmp_path / "example.toml").write_text(example, "utf-8")
        assert prepare(load(tmp_path / "example.toml")).unmodelled == ()
