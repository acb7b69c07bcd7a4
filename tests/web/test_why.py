import re

import attrs
import pytest
from kept import kept_result
from matches import bundled

import ruina_sim as rs
from ruina_sim.playing.results import gain

expect = pytest.importorskip("playwright.sync_api").expect


def simulated(scenario, seed):
    return rs.simulate(scenario, 12, seed=seed, planner="auto", workers=1)


@pytest.fixture(scope="module")
def losing(app):
    """The app has never had it in memory, as after a restart."""
    scenario = bundled("gate-skirmish")
    frail = [attrs.evolve(unit, hp=45) for unit in scenario.librarians]
    result = simulated(attrs.evolve(scenario, librarians=frail), 1)
    return kept_result(app.home, result, team="The frail"), result


def test_a_simulation_is_cancelled_or_stopped_early_and_kept(visit):
    page = visit("/why")
    page.get_by_label("Battles").select_option("10,000 battles")
    page.get_by_role("button", name="Simulate").click()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator(".launch")).to_contain_text(re.compile(r"[1-9][\d,]* of 10,000 battles"))
    page.get_by_role("button", name="Stop and show").click()
    rate = page.locator(".lead").inner_text()
    expect(page.locator(".why")).to_contain_text("Stopped early")
    page.get_by_role("link", name="All results").click()
    expect(page.locator(".kept .figure").first).to_have_text(rate)


def test_a_result_shows_its_findings_and_charts_and_is_exported(losing, visit):
    id, result = losing
    page = visit(f"/why?result={id}")
    assert result.findings
    expect(page.locator(".findings li")).to_have_text([each.text for each in result.findings])
    expect(page.locator(".charts polyline")).to_have_count(len(result.units))
    with page.expect_download() as download:
        page.get_by_role("button", name="Export the report").click()
    assert download.value.path().read_text("utf-8") == result.report()


def test_guesses_and_puzzles_are_shown(app, losing, visit):
    result = attrs.evolve(losing[1], guesses=("It <i>waits</i>",), puzzles=("Hit the lamp",))
    page = visit(f"/why?result={kept_result(app.home, result)}")
    expect(page.locator(".notice li")).to_have_text(["Hit the lamp", "It <i>waits</i>"])


def test_a_typical_loss_steps_by_scene_and_clash_and_is_taken_over(losing, visit):
    id, result = losing
    replay = result.replay(result.typical_loss)
    page = visit(f"/why?result={id}&replay=loss")
    page.get_by_role("button", name="Next scene").click()
    expect(page.locator(".scene")).to_have_text(f"Scene 2 of {replay.scenes}")
    everyone = page.locator(".frames .exchange").count()
    page.get_by_label("Show one unit").select_option("Maren")
    steps = page.locator(".frames .exchange").all_inner_texts()
    assert 0 < len(steps) < everyone
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".telling h3")).to_have_text(steps[0])
    expect(page.locator(".telling")).to_contain_text("Maren")
    assigned = page.locator(".tile.librarians.filled").count()
    page.get_by_role("button", name="Take over").click()
    expect(page.locator(".live .scene")).to_have_text("Scene 2")
    expect(page.locator(".tile.librarians.filled")).to_have_count(assigned)


def test_two_results_are_compared(app, losing, visit):
    result = simulated(bundled("gate-skirmish"), 2)
    kept_result(app.home, result, team="The sturdy")
    page = visit("/why")
    for team in ("The frail", "The sturdy"):
        page.locator(".kept", has_text=team).get_by_label("Compare").check()
    page.get_by_role("button", name="Compare the two").click()
    points = 100 * gain(result, losing[1]).difference
    expect(page.locator(".launch")).to_contain_text(f"{points:+.1f} points")
    expect(page.locator(".why")).to_contain_text("Maren: another key page.")
