"""The key pages of Binah and of the Black Silence."""

import pytest
from duels import ada, page, xan
from key_page_fights import (
    coded,
    fight,
    held,
    holder,
    stacks,
)
from stand_ins import card

from ruina_sim.content import deck_warnings, load_library

FIXED = """
[[page]]
name = "Own"
cost = 0
dice = ["slash 1"]
tags = ["unobtainable"]

[[key_page]]
name = "Patron"
hp = 9
stagger = 9
speed = "1-4"
deck = ["9x Own"]

[[character]]
name = "Ada"
key_page = "Patron"
"""


def test_a_key_pages_fixed_deck_is_worn_and_a_changed_one_is_warned_of(tmp_path):
    file = tmp_path / "team.toml"
    file.write_text(FIXED, "utf-8")
    library = load_library(file)
    assert (len(library.characters[0].deck), deck_warnings(library)) == (9, ())
    file.write_text(FIXED + 'deck = ["Own"]', "utf-8")
    (warning,) = deck_warnings(load_library(file))
    assert "nobody change this key page's deck" in warning.cause


def test_degraded_lock_raises_dear_pages_for_one_scene():
    f = fight(ada(card(607201, "slash 1")), xan(*(page(f"C{n}", cost=n) for n in (3, 4))))
    f.play("Ada plays 607201 at Xan")
    for costs in ([3, 6], [3, 4]):
        assert sorted(map(f.begin().xan.cost_of, f.xan.hand)) == costs
        f.play()


def test_furioso_comes_after_all_nine_pages_and_then_needs_them_again():
    deck = [card(id, "slash 1") for id in range(702001, 702010)]
    f = fight(
        holder(10012, deck=deck), xan(hp=999, stagger=0), given=[card(702010, name="Furioso")]
    )
    for each in deck:
        f.begin().ada.piles.add_to_hand(
            next(c for c in f.ada.key_page.deck if c.page == each).copy(), ""
        )
        assert "Furioso" not in held(f.ada)
        f.play(f"Ada plays {each.name} at Xan")
    f.play("Ada plays Furioso at Xan").begin()
    assert stacks(f.xan) == {"fragile": 3, "bind": 3, "bleed": 5}
    assert "Furioso" not in held(f.ada)


@pytest.mark.parametrize("script", ["fixedCost", "rolandDrawUtil"])
def test_a_fixed_cost_ignores_a_discount(script):
    sale = page("Sale", "block 1", text="[On Use] Reduce Cost of all pages by 1 for the next Scene")
    f = fight(ada(sale, coded(script, "Fixed", cost=2), page("Other", cost=2)))
    f.play("Ada plays Sale at Xan").begin()
    assert {each.name: f.ada.cost_of(each) for each in f.ada.hand} == {
        "Sale": 0,
        "Fixed": 2,
        "Other": 1,
    }


def test_furioso_listed_in_a_file_still_waits_for_the_nine():
    assert not fight(ada(ego_pages=[card(702010)])).begin().ada.playable()


def test_zelkova_workshop_draws_a_page():
    f = fight(ada(*[coded("rolandDrawUtil", "Zelkova", "slash 1")] * 9)).begin()
    before = len(f.ada.hand)
    assert len(f.play("Ada plays Zelkova at Xan").ada.hand) == before
