"""When Bayard has his breakthrough."""

from duels import ada, names
from real_game import verdict_on
from stand_ins import card, guest, stand_ins

from ruina_sim.scripts.general.bayard import PINPOINT_BREAKTHROUGH as BREAKTHROUGH


def bayard(**fields):
    text = "Single-use\nOnly 1 of this page can be held at a time"
    page = card(BREAKTHROUGH, "slash 1", "slash 1", cost=2, text=text)
    boss = guest(56001, "Bayard", passives=[256004])
    return stand_ins(boss, given=[page], librarians=ada(hp=999, stagger=999), **fields)


def test_he_pays_for_it_in_every_third_scene():
    fight = bayard(guest_planner="auto")
    assert [fight.play().pages_used for _ in range(6)] == [[], [], [BREAKTHROUGH]] * 2
    assert fight.bayard.light == 1


def test_one_that_he_does_not_play_waits_and_is_not_joined_by_another():
    assert names(bayard().wait(7).bayard.hand) == [BREAKTHROUGH]


def test_it_plays_from_the_import_with_no_guess(base_game):
    assert verdict_on(base_game, 100019).fidelity == "modelled"
