"""Dice, pages, characters and scenarios, built in Python."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruina_sim.content import load
from ruina_sim.model import (
    Act,
    Assignment,
    Character,
    Die,
    DieKind,
    Floor,
    Page,
    Position,
    Resistances,
    Rules,
    Scenario,
)

dice = st.builds(
    lambda low, more: Die("slash", low, low + more), st.integers(1, 9), st.integers(0, 9)
)


def someone(name="Pete", **fields):
    return Character(name, 50, 30, "2-6", **fields)


@pytest.mark.parametrize("text", ["slash 4-8", " SLASH 4 – 8 ", "Slash\u00a04~8.", "slash4−8"])
def test_a_die_may_be_spelled_many_ways(text):
    assert Die.parse(text) == Die(DieKind.SLASH, 4, 8)


@pytest.mark.parametrize(
    "die",
    [Die("evade", 2, 5, counter=True), Die("blunt", 7, 7, "-2 Power"), Die("block", 1, 2, "3 x")],
)
def test_a_die_reads_back_from_its_own_words(die):
    assert Die.parse(str(die)) == die


@settings(derandomize=True)
@given(dice, dice)
def test_a_dies_chance_is_the_share_of_rolls_that_it_wins(mine, theirs):
    rolls = list(product(range(mine.min, mine.max + 1), range(theirs.min, theirs.max + 1)))
    assert mine.chance_against(theirs) == Fraction(sum(a > b for a, b in rolls), len(rolls))


@pytest.mark.parametrize(
    ("mine", "theirs", "total"),
    [
        ("Shyness", "Solemn Lament", Fraction(121, 16)),
        ("Furioso", "Daring Decision", 3),
        ("Durandal", "Impugnatio Ultima", Fraction(4, 5)),
        ("Atelier Logic", "Brace Up", 2),
    ],
)
def test_the_papers_win_rate_sums(mine, theirs, total):
    pages = {page.name: page for page in load("paper").library}
    assert pages[mine].win_rate_sum(pages[theirs]) == total


def test_counter_dice_add_nothing_to_a_win_rate_sum():
    assert Page("A", 0, ["counter slash 9"]).win_rate_sum(Page("B", 0, ["slash 1"], "ranged")) == 0


def test_a_resistance_is_a_tiers_name_or_its_multiplier():
    resistances = Resistances(slash=" Fatal", pierce=0.25)
    assert [resistances.against(DieKind(kind)) for kind in ("slash", "pierce", "blunt")] == [
        2,
        0.25,
        1,
    ]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Die.parse("slash 8-4"), "minimum 8 is above"),
        (lambda: Die.parse("slash 4.5"), "expected a die"),
        (lambda: Die.parse("slash 4-"), "expected a die"),
        (lambda: Die.parse("slsh 4"), 'did you mean "slash"'),
        (lambda: Page(" ", 0), "not blank"),
        (lambda: Page("A", -1), "cost must be a whole number"),
        (lambda: Page("A", 0, ["slash 1"] * 33), "limit is 32"),
        (lambda: Resistances(slash=3), "not a resistance"),
        (lambda: Character("A", 1, 1, "6-2"), "speed must rise"),
        (lambda: someone(start_light=4), "above light 3"),
        (lambda: someone(deck=["Jab"]), "must hold Page objects"),
        (lambda: Position("A", plays=[Assignment(1, "Jab", "B.1")]), "needs speeds and hand"),
        (lambda: Position("A", speeds=[1000]), "speeds must be a whole number from 0 to 999"),
        (lambda: Position("A", speeds=[1, 2]), "fastest first"),
        (lambda: Position("A", statuses={"burn": -1}), "burn must be a whole number"),
        (lambda: Rules.preset("papr"), 'did you mean "paper"'),
        (lambda: Scenario(guests=[someone()], acts=[Act([someone()])]), "not both"),
    ],
)
def test_a_bad_definition_is_refused(make, message):
    with pytest.raises((ValueError, TypeError), match=message):
        make()


def test_namesakes_are_numbered_across_the_sides_and_around_real_names():
    scenario = Scenario([someone(), someone("Pete 2")], [someone("PETE"), someone()])
    assert scenario.unit_names == ("Pete", "Pete 2", "PETE 3", "Pete 4")


def test_a_team_is_cut_to_the_size_of_the_stage_with_a_note():
    stage = Scenario(acts=[Act([someone()], 1), Act([someone()], 2)], max_floors=1, name="Gate")
    team = Scenario([someone("A"), someone("B"), someone("C")], reserves=[Floor([someone("D")])])
    scenario = stage.with_team(team)
    assert scenario.unit_names == ("A", "B", "Pete", "Pete 2")
    assert scenario.notes == (
        "Gate allows only the first 1 of the team's floors",
        "the team was cut to 2, the most that Gate allows; left out: C",
        "only 1 of the team may fight in act 1",
    )
