"""When the built-in planners are told to keep a scripted On Play page, and whom it may aim at."""

import pytest
from duels import ada, bea, page, xan
from key_page_fights import at, fight
from stand_ins import card

import ruina_sim as rs
from ruina_sim.planners.built_in import is_advisable

SMALL_BEAK, MAGIC_TRICK, OBLIVION, AMPLIFY, BAPTISM = 1100017, 1100016, 1100014, 1100013, 1100019
LIQUID_COURAGE = 1100023


def holding(id, unit="Ada", speed=3, cost=0, **state):
    given = card(id, name="Given", range="instant", cost=cost)
    team = [ada(given, page("Cut", "slash 5", cost=2), light=3), bea()]
    return fight(team, xan(speed=speed), positions=at(unit, **state) if state else []).begin()


def given_page(unit):
    return next(each for each in unit.hand if each.name == "Given")


@pytest.mark.parametrize(
    ("id", "played", "kept"),
    [
        (SMALL_BEAK, {"light": 1}, {"light": 1, "hp": 25}),
        (MAGIC_TRICK, {"cost": 1}, {"cost": 2}),
        (OBLIVION, {"hp": 25}, {"hp": 26}),
        (AMPLIFY, {"speed": 5}, {"speed": 4}),
        (BAPTISM, {"unit": "Bea", "hp": 49}, {}),
    ],
)
def test_a_page_is_advisable_only_when_it_is_of_use(id, played, kept):
    for state, expected in ((played, True), (kept, False)):
        unit = holding(id, **state).ada
        assert is_advisable(unit, given_page(unit)) == expected


def test_a_present_aimed_at_an_enemy_goes_to_an_ally():
    f = holding(LIQUID_COURAGE).assign("Ada plays Given at Xan")
    assert [event.unit for event in f.told("directed", verb="grant")] in (["Ada"], ["Bea"])


def test_planners_are_told_that_baptism_is_for_allies():
    unit = holding(BAPTISM).ada
    assert unit.ask(rs.hooks.FOR_ALLY, 0, given_page(unit)) == 1
