import pytest

import roguedp


def test_a_solution_prints_and_displays_as_the_command_does():
    solution = roguedp.solve(roguedp.load("paper"))
    assert str(solution).startswith("Best plan: 242 gold\n")
    assert solution._repr_html_().startswith("<pre>Best plan: 242 gold\n")


def test_a_plot_draws_itself_without_pyplot():
    figure = roguedp.plot(roguedp.solve(roguedp.load("paper")))
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_a_name_in_place_of_a_dungeon_is_told_to_be_loaded():
    with pytest.raises(TypeError, match="such as `load` returns"):
        roguedp.solve("paper")
    with pytest.raises(TypeError, match="such as `load` returns"):
        roguedp.replay("paper", ["fight"])
