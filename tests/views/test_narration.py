import attrs
import pytest
from study_scenarios import scuffle

import ruina_sim as rs
from ruina_sim.content import bundled
from ruina_sim.engine import events
from ruina_sim.views import phrasing
from ruina_sim.views.narration import narrate
from ruina_sim.views.numbers import percent, rate_within


def told(mine, theirs, passives=(), statuses=()):
    ada = rs.Character("Ada", 30, 30, "3", [rs.Page("Cut", 1, mine)], passives=passives)
    bo = rs.Character("Bo", 30, 30, "3", [rs.Page("Club", 0, theirs)], hp_resist={"slash": "weak"})
    scenario = rs.Scenario(
        [ada], [bo], planner="auto", positions=[rs.Position("Bo", statuses=statuses)]
    )
    return str(rs.play(scenario, 1, scenes=1))


def test_a_clash_names_the_source_of_every_modifier():
    keen = rs.Passive("Keen Edge", "Slash Dice Power +1")
    story = told(
        ["slash 7 [On Hit] Inflict 2 Burn"], ["blunt 4"], [keen], {"strength": 1, "fragile": 2}
    )
    assert "Bo's blunt 4 rolls 4, +1 from Strength = 5" in story
    assert "Ada's slash 7 rolls 7, +1 from Keen Edge = 8: Ada wins, 8 to 5" in story
    assert "Bo is hit for 8 slash (" in story
    assert "+2 from Fragile, HP x1.5 weak): -15 HP (15 left), -8 stagger resist (22 left)" in story
    assert "Bo gains 2 Burn (Cut)" in story
    assert "Bo loses 2 HP, now 13 (Burn)" in story
    assert "Undecided after 1 scene" in story


def test_equal_rolls_are_a_draw_and_a_death_ends_the_story():
    story = told(["slash 4", "slash 30"], ["blunt 4"])
    assert "rolls 4: a draw" in story
    assert "Bo falls to Cut" in story
    assert "The librarians win after 1 scene" in story


def test_there_are_words_for_every_kind_of_event():
    headings = {events.SceneStarted, events.SceneEnding, events.BattleEnded, events.HitLanded}
    kinds = {
        kind for kind in vars(events).values() if events.Event in getattr(kind, "__bases__", ())
    }
    assert kinds - headings <= set(phrasing.phrase.registry)


@pytest.mark.parametrize("name", [each.name for each in bundled() if each.kind == "scenario"])
def test_every_bundled_scenario_is_told_with_bars_that_end_as_the_units_do(name):
    replay = rs.play(rs.load(name), 1, planner="auto")
    *_, last_exchange, ending = narrate(replay)
    assert [hp for hp, _ in last_exchange.bars] == [unit.hp for unit in replay.units]
    assert ending.scene == replay.scenes


def test_a_name_is_neither_markup_nor_an_escape_in_a_terminal_or_a_notebook():
    scenario = attrs.evolve(scuffle("[bold]<i>A\x1b[2J:smile:"), name="<b>")
    for result in (rs.simulate(scenario, 3), rs.play(scenario)):
        assert "[bold]<i>A\\x1b[2J:smile:" in str(result)
        assert "&lt;i&gt;A" in result._repr_html_()
        assert "<i>" not in result._repr_html_()


def test_a_rate_is_not_rounded_to_certainty_and_an_interval_keeps_its_ends_apart():
    assert [percent(rate) for rate in (0, 1e-5, 0.99999, 1)] == [
        "0.0%",
        "<0.1%",
        ">99.9%",
        "100.0%",
    ]
    assert rate_within(0.5, (0.4996, 0.5004)) == ("50.00%", "49.96% to 50.04%")
