import csv
import json
import statistics
from collections import Counter

import attrs
import numpy as np
import pandas as pd
import pytest
from study_scenarios import scuffle, toss, true_win_rate

import ruina_sim as rs
from ruina_sim.engine import events
from ruina_sim.studies import runner
from ruina_sim.studies.intervals import margin_of


@pytest.fixture(scope="module")
def result():
    return rs.simulate(scuffle(), 40, seed=3, workers=1)


@pytest.fixture(scope="module")
def replays(result):
    return [result.replay(battle) for battle in range(result.battles)]


def test_the_win_rate_of_one_clash_is_the_chance_of_the_higher_roll():
    scenario = toss("slash 3-12")
    low, high = rs.simulate(scenario, 1500, seed=1, workers=1).interval
    assert low < true_win_rate(scenario) < high


def test_battles_go_the_same_way_with_the_log_on(result, replays):
    outcomes = Counter(replay.outcome for replay in replays)
    assert (result.wins, result.losses) == (outcomes["win"], outcomes["loss"])
    assert result.scenes == sum(replay.scenes for replay in replays)
    for index, unit in enumerate(result.units):
        assert unit.hp_left == pytest.approx(statistics.mean(r.units[index].hp for r in replays))


def test_every_figure_can_be_counted_from_the_battles_themselves(result, replays):
    told = [event for replay in replays for event in replay.events]
    ada = result.units[0]
    mine = [event for event in told if getattr(event, "unit", None) == "Ada"]
    losses = [e.amount for e in mine if isinstance(e, events.Changed) and e.what == "hp"]
    assert ada.damage_taken * 40 == pytest.approx(-sum(losses))
    assert ada.deaths * 40 == pytest.approx(sum(isinstance(e, events.Died) for e in mine))
    assert ada.uses * 40 == pytest.approx(sum(isinstance(e, events.PageUsed) for e in mine))
    winners = [event.winner for event in told if isinstance(event, events.Compared)]
    assert result.clash_win_rate == pytest.approx(
        sum(winner in ("Ada", "Cy") for winner in winners) / len(winners)
    )


def test_a_units_pages_falls_and_hp_add_up_to_its_figures(result):
    for unit in result.units:
        pages = [row for row in result.pages if row.unit == unit.unit]
        hp = [row.hp for row in result.hp_by_scene if row.unit == unit.unit]
        assert sum(row.damage_taken for row in pages) == pytest.approx(unit.damage_taken)
        assert sum(f.rate for f in result.falls if f.unit == unit.unit) == pytest.approx(
            unit.deaths
        )
        assert (hp[0], hp[-1]) == pytest.approx((unit.max_hp, unit.hp_left))


def test_the_typical_win_is_a_win_of_median_length(result, replays):
    lengths = [replay.scenes for replay in replays if replay.outcome == "win"]
    typical = rs.play(scuffle(), 3, battle=result.typical_win)
    assert (typical.outcome, typical.scenes) == ("win", statistics.median_low(lengths))
    assert replays[result.typical_loss].outcome == "loss"


def test_a_hopeless_fight_has_no_typical_win():
    result = rs.simulate(toss("slash 1-1", guest="slash 5-6"), 20, seed=1)
    assert (result.win_rate, result.typical_win, result.typical_loss) == (0, None, 0)


def test_how_the_battles_are_cut_into_tasks_changes_nothing(result, monkeypatch):
    monkeypatch.setattr(runner, "MAX_TASK", 3)
    assert rs.simulate(scuffle(), 40, seed=3, workers=1) == result


def test_another_seed_gives_other_battles_and_no_seed_draws_one(result):
    assert rs.simulate(scuffle(), 40, seed=4, workers=1).units != result.units
    drawn = rs.simulate(scuffle(), 5)
    assert rs.simulate(scuffle(), 5, seed=drawn.seed) == drawn


def test_single_scenes_can_be_studied():
    result = rs.simulate(scuffle(), 30, seed=1, scenes=1)
    assert (result.scenes, result.max_scenes) == (30, 1)
    assert result.timeouts == 30 - result.wins - result.losses - result.draws > 0


def test_a_margin_stops_at_the_first_fixed_count_that_meets_it():
    result = rs.simulate(toss(), margin=5, seed=1, workers=1)
    assert result.battles == 400
    assert margin_of(result.interval) <= 5
    assert result == rs.simulate(toss(), 400, seed=1, workers=1)


def test_battles_caps_a_margin():
    assert rs.simulate(toss(), 150, margin=0.1, seed=1, workers=1).battles == 150


def test_the_csv_has_a_row_for_each_battle_and_no_formula(tmp_path, replays):
    path = tmp_path / "battles.csv"
    rs.simulate(scuffle(librarian="=SUM(A1), x"), 40, seed=3, csv=path, workers=1)
    header, *rows = csv.reader(path.read_text("utf-8").splitlines())
    assert header[:5] == ["seed", "battle", "outcome", "scenes", "'=SUM(A1), x hp"]
    told = [[3, r.battle, r.outcome, r.scenes, *(unit.hp for unit in r.units)] for r in replays]
    assert rows == [list(map(str, row)) for row in told]


def test_ctrl_c_gives_the_battles_played_so_far(tmp_path):
    def press_ctrl_c(played, _):
        if played > 10:
            raise KeyboardInterrupt

    with pytest.raises(rs.Interrupted) as stop:
        rs.simulate(toss(), 10**9, seed=1, progress=press_ctrl_c, csv=tmp_path / "part.csv")
    partial = stop.value.result
    assert partial.interrupted
    assert partial == rs.simulate(toss(), partial.battles, seed=1)
    assert len(pd.read_csv(tmp_path / "part.csv")) == partial.battles


def test_unmodelled_text_is_refused_or_else_named_in_every_result():
    scenario = scuffle(text="[On Use] Summon a dragon")
    with pytest.raises(rs.InputError, match="Summon"):
        rs.simulate(scenario, 1)
    allowed = {"allow_unmodelled": True, "seed": 1}
    for result in (
        rs.simulate(scenario, 2, **allowed),
        rs.play(scenario, **allowed),
        rs.compare(scenario, planners=["idle"], battles=2, **allowed),
        rs.sweep(scenario, "Ada.hp=5,6", battles=2, **allowed),
    ):
        assert "Summon a dragon" in result.unmodelled[0]
        assert str(result).startswith("Unmodelled")


@pytest.mark.parametrize(
    "option",
    [
        {"battles": 0},
        {"battles": 1.5},
        {"margin": 0},
        {"margin": float("nan")},
        {"workers": 0},
        {"scenes": 0},
        {"seed": "one"},
    ],
)
def test_a_senseless_option_is_named(option):
    with pytest.raises(rs.InputError, match=next(iter(option))):
        rs.simulate(toss(), **option)


def test_a_misspelt_option_gets_the_right_spelling():
    with pytest.raises(TypeError, match="try 'workers'"):
        rs.simulate(toss(), worker=2)


def test_pandas_takes_every_table_as_it_is(result):
    units = pd.DataFrame(result.rows()).set_index("unit")
    pages = pd.DataFrame(result.rows("pages")).groupby("unit").damage_dealt.sum()
    assert pages["Ada"] == pytest.approx(units.damage_dealt["Ada"])
    assert pd.DataFrame(result.rows("lengths")).battles.sum() == 40
    assert pd.DataFrame(result.replay(0).rows()).kind.iloc[-1] == "battle_ended"


def test_a_result_is_json_and_has_a_short_repr(result):
    assert json.loads(json.dumps(result.to_dict()))["units"][0]["unit"] == "Ada"
    assert attrs.has(type(result))
    assert len(repr(result)) < 600


def test_numpys_integers_are_whole_numbers():
    def results(whole):
        duel, options = rs.load("duel"), {"planner": "auto", "seed": whole(1), "scenes": whole(3)}
        result = rs.simulate(duel, whole(20), workers=whole(1), **options)
        return json.dumps([result.to_dict() | {"seconds": 0}, result.replay(whole(2)).to_dict()])

    assert results(np.int64) == results(int)
