import attrs
import pandas as pd
import pytest
from study_scenarios import saved, scuffle, toss, with_librarian

import ruina_sim as rs
from ruina_sim.studies.fields import find_field, with_values
from ruina_sim.studies.intervals import margin_of

QUICK = {"seed": 1, "workers": 1}


def changed(scenario, path, value):
    return with_values(scenario, {find_field(scenario, path): value})


def test_a_team_and_its_twin_differ_by_exactly_nothing(tmp_path):
    twin = saved(with_librarian(scuffle(), name="Adah"), tmp_path / "twin.toml")
    own, other = rs.compare(scuffle(), teams=[twin], battles=60, **QUICK).variants
    assert (own.name, other.name) == ("own team", "twin")
    assert (other.difference, other.gained, other.lost) == (0, 0, 0)
    assert other.verdict == "too close to call"


def test_each_variant_is_its_own_simulation_paired_battle_by_battle():
    result = rs.compare(scuffle(), planners=["auto", "win-rate"], battles=25, **QUICK)
    first, second = (variant.simulation for variant in result.variants)
    assert second == rs.simulate(scuffle(), 25, planner="win-rate", **QUICK)
    won = [{i for i in range(25) if s.replay(i).outcome == "win"} for s in (first, second)]
    variant = result.variants[1]
    assert (variant.gained, variant.lost) == (len(won[1] - won[0]), len(won[0] - won[1]))
    assert variant.difference == pytest.approx(second.win_rate - first.win_rate)


@pytest.mark.parametrize(
    ("die", "verdict", "sentence"),
    [
        ("slash 5-14", "better", "new beats old: +"),
        ("slash 1-4", "worse", "old is best"),
        ("slash 1-10", "too close to call", "Too close to call"),
    ],
)
def test_the_verdict_follows_the_differences_interval(die, verdict, sentence):
    result = rs.compare(toss(), teams={"old": toss(), "new": toss(die)}, battles=150, **QUICK)
    assert result.variants[1].verdict == verdict
    assert sentence in str(result)


def test_a_tie_at_the_top_does_not_hide_the_variants_that_are_worse():
    teams = {"old": toss(), "twin": toss(), "weak": toss("slash 1-4")}
    assert "; 1 other is worse" in str(rs.compare(toss(), teams=teams, battles=150, **QUICK))


def test_teams_and_planners_together_make_a_grid_with_names_that_differ():
    result = rs.compare(toss(), teams=[toss(), toss()], planners=["auto", "idle"], battles=2)
    names = ["toss + auto", "toss + idle", "toss + auto (2)", "toss + idle (2)"]
    assert [variant.name for variant in result.variants] == names


def test_nothing_to_compare_is_refused():
    with pytest.raises(rs.InputError, match="nothing to compare"):
        rs.compare(toss())


def test_a_margin_is_met_by_every_interval():
    result = rs.compare(toss(), teams=[toss("slash 1-3", "slash 9-12")], margin=7, **QUICK)
    intervals = [i for v in result.variants for i in (v.interval, v.difference_interval)]
    assert 5 < max(map(margin_of, intervals)) <= 7


def test_a_lopsided_baseline_is_warned_of():
    result = rs.compare(toss("slash 20"), planners=["idle"], battles=20, **QUICK)
    assert "baseline wins 100.0%" in result.warnings[0]


def test_a_page_too_dear_to_play_is_warned_of():
    result = rs.sweep(scuffle(), "Ash Cut.cost=1,50", battles=20, **QUICK)
    assert any('"Ash Cut" is seldom played with Ash Cut.cost=50' in w for w in result.warnings)


def test_a_page_swapped_in_but_never_played_is_warned_of():
    deck = [*scuffle().librarians[0].deck, rs.Page("Meteor", 50, ["blunt 99"])]
    result = rs.compare(
        scuffle(), teams=[with_librarian(scuffle(), deck=deck)], battles=10, **QUICK
    )
    assert any('"Meteor" is seldom played' in warning for warning in result.warnings)


def test_changing_both_sides_at_once_is_warned_of():
    mirror = attrs.evolve(toss(), guests=toss().librarians)
    assert "both sides" in rs.sweep(mirror, "Ada.hp=1,2", battles=2).warnings[0]


def test_a_sweep_plays_what_editing_the_scenario_would():
    result = rs.sweep(scuffle(), {"ada.HP": [14, 30]}, battles=20, **QUICK)
    assert result.variants[1].simulation == rs.simulate(
        with_librarian(scuffle(), hp=30), 20, **QUICK
    )


def test_two_fields_make_a_grid_that_pandas_takes():
    result = rs.sweep(toss(), ["Ada.hp=1..9:4", "Swing.cost=1..0"], battles=2)
    table = pd.DataFrame(result.rows())
    assert list(table["Ada.hp"]) == [1, 1, 5, 5, 9, 9]
    assert list(table["Swing.cost"]) == [1, 0] * 3
    assert (table.difference_low <= table.difference_high).all()


@pytest.mark.parametrize(
    ("path", "value", "read", "expected"),
    [
        ("Ash Cut.cost", 3, lambda ada: ada.deck[1].cost, 3),
        ("Ash Cut.priority", -2, lambda ada: ada.deck[0].priority, -2),
        ("Ash Cut.dice.2.max", 9, lambda ada: str(ada.deck[0].dice[1]), "block 2-9"),
        ("Ash Cut.die 2.min", 4, lambda ada: str(ada.deck[0].dice[1]), "block 4-5"),
        ("Ash Cut.dice.shift", 2, lambda ada: [die.min for die in ada.deck[0].dice], [5, 4]),
        ("Ada.speed.max", 9, lambda ada: ada.speed, (2, 9)),
        ("Ada.speed_dice", 2, lambda ada: ada.speed_dice, 2),
        ("Ada.hp_resist.slash", 0.5, lambda ada: attrs.astuple(ada.hp_resist), (0.5, 1, 1.5)),
    ],
)
def test_any_number_of_a_page_or_character_can_be_set(path, value, read, expected):
    assert read(changed(scuffle(), path, value).librarians[0]) == expected


def test_a_characters_name_means_all_its_units_and_a_units_name_only_that_one():
    assert [guest.hp for guest in changed(scuffle(), "Thug.hp", 5).guests] == [5, 5]
    assert [guest.hp for guest in changed(scuffle(), "Thug 2.hp", 5).guests] == [13, 5]


def test_a_name_may_hold_dots():
    assert changed(scuffle(page="E.G.O."), "E.G.O..cost", 4).librarians[0].deck[0].cost == 4


@pytest.mark.parametrize(
    ("vary", "complaint"),
    [
        ("Ash Cot.cost=1,2", 'did you mean "Ash Cut"'),
        ("Ash Cut.cots=1,2", 'did you mean "cost"'),
        ("Ash Cut.dice.3.max=1,2", "has no number"),
        ("Ash Cut.cost", "expected values"),
        ("cost=1,2", "expected a name and a field"),
        ("Ash Cut.cost=1,two", '"two" is not a number'),
        ("Ash Cut.cost=1,-1", "cost=-1: cost must be a whole number"),
        ("Ash Cut.dice.1.min=3,8", "minimum 8 is above the maximum 7"),
        ("Ada.speed.max=6,6.5", "whole number"),
        ("Ada.hp=1..999999999", "2 to 200 variants"),
        ("Ada.hp=9", "2 to 200 variants"),
        (["Ada.hp=1,2", "ada.hp=3,4"], "varied twice"),
    ],
)
def test_a_bad_sweep_says_what_is_wrong(vary, complaint):
    with pytest.raises(rs.InputError, match=complaint):
        rs.sweep(scuffle(), vary)
