"""A result that the app kept once opens in every later release."""

import json
import shutil
from pathlib import Path

import pytest

import ruina_sim as rs
from ruina_sim.playing.results import load_result


def test_a_result_of_format_1_has_its_figures():
    result = load_result(Path(__file__).parent / "result-1")
    assert (result.battles, result.wins, result.scenes) == (4, 4, 141)
    assert (result.units[0].unit, result.units[0].hp_left) == ("Ada", 28.5)
    assert sum(length.battles for length in result.lengths) == result.battles


@pytest.mark.parametrize("value", [None, "n/a", float("nan")])
def test_a_damaged_figure_is_refused_with_its_place(value, tmp_path):
    file = shutil.copytree(Path(__file__).parent / "result-1", tmp_path / "kept") / "figures.json"
    figures = json.loads(file.read_text("utf-8"))
    figures["lengths"][0]["scenes"] = value
    file.write_text(json.dumps(figures))
    with pytest.raises(rs.InputError, match=r"lengths #1.*scenes"):
        load_result(file.parent)
