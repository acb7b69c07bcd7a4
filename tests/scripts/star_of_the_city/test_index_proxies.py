"""The Proxies' hands, their Unlocks, and the timers of their finishers."""

import attrs
import pytest
from boss_fights import scenes
from duels import ada
from real_game import reception
from stand_ins import dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.effects.terms.statuses import BLADE_UNLOCKED
from ruina_sim.scripts.star_of_the_city.index_proxies import (
    CASTIGATION,
    CHAINS,
    DECAPITATION,
    ELIMINATE,
    ERADICATION,
    EXECUTE,
    HEAVY_TRACE,
    MULTISLASH,
    PROCURATION,
    SWIFT_TRACE,
    UNDERTAKE,
    UNLOCKS,
    WHERE_IT_POINTS,
)

FIRST, SECOND, THIRD = UNLOCKS
FINISHERS = {"Esther": CASTIGATION, "Hubert": DECAPITATION, "Gloria": ERADICATION}


def proxies(prescript="Blunt", **fields):
    grace = rs.Passive("Grace", f"[Scene Start] Gain 2 {prescript} Power Up this Scene")
    three = [
        guest(50015 + n, name, passives=[150015 + n, grace]) for n, name in enumerate(FINISHERS)
    ]
    return stand_ins(*three, librarians=ada(hp=9999, stagger=9999), **fields)


def hands(fight, name, count):
    return (set(dealt(fight.battle.unit(name))) for _ in scenes(fight, count))


def unlocked(name, **fields):
    fight = proxies(**fields).begin()
    fight.battle.unit(name).statuses.add(BLADE_UNLOCKED, 1, "the test")
    return fight.play()


def kill_all_but(fight, name):
    for other in FINISHERS.keys() - {name}:
        wound(fight.battle.unit(other), 0)


def finishing_scenes(fight, name, scenes):
    return [n for n, hand in enumerate(hands(fight, name, scenes), 1) if FINISHERS[name] in hand]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "Esther",
            [
                {SWIFT_TRACE, MULTISLASH, FIRST},
                {UNDERTAKE, SECOND, CHAINS},
                {UNDERTAKE, SWIFT_TRACE, MULTISLASH},
                {SWIFT_TRACE, MULTISLASH, THIRD},
                {UNDERTAKE, THIRD, CHAINS},
            ],
        ),
        (
            "Hubert",
            [
                {HEAVY_TRACE, FIRST},
                {CHAINS, UNDERTAKE},
                {SECOND, UNDERTAKE},
                {MULTISLASH, UNDERTAKE},
                {HEAVY_TRACE, THIRD},
                {THIRD, UNDERTAKE},
            ],
        ),
        (
            "Gloria",
            [
                {CHAINS, FIRST},
                {SWIFT_TRACE, SECOND},
                {HEAVY_TRACE, MULTISLASH},
                {MULTISLASH, UNDERTAKE},
                {SWIFT_TRACE, THIRD},
            ],
        ),
    ],
)
def test_each_has_hands_of_its_own(name, expected):
    assert list(hands(proxies(), name, len(expected))) == expected


@pytest.mark.parametrize(
    ("prescript", "prescribed", "spare"),
    [
        ("Slash", EXECUTE, WHERE_IT_POINTS),
        ("Pierce", PROCURATION, ELIMINATE),
        ("Blunt", UNDERTAKE, ELIMINATE),
    ],
)
def test_the_prescript_picks_one_page_and_that_for_a_spare_die(prescript, prescribed, spare):
    fight = proxies(prescript, positions=[rs.Position("Hubert", emotion=4)]).wait(1)
    assert next(hands(fight, "Hubert", 1)) == {CHAINS, prescribed, spare}


def test_a_stagger_delays_the_cycle_and_an_unused_unlock_comes_again():
    fight = proxies().begin()
    fight.gloria.take_stagger_damage(50, "the test")
    assert list(hands(fight.play(), "Gloria", 2)) == [set(), {SWIFT_TRACE, FIRST}]


@pytest.mark.parametrize("name", FINISHERS)
def test_a_finisher_comes_with_the_unlocked_blade_and_every_fourth_scene(name):
    assert finishing_scenes(unlocked(name), name, 9) == [1, 5, 9]


@pytest.mark.parametrize("name", FINISHERS)
def test_the_last_proxy_waits_half_as_long(name):
    fight = unlocked(name).begin()
    kill_all_but(fight, name)
    assert finishing_scenes(fight.play(), name, 7) == [3, 5, 7]


def test_gloria_s_timer_can_follow_the_mod_s_copy():
    fight = unlocked("Gloria", numbers={"gloria": {"beside_others": 2}})
    assert finishing_scenes(fight, "Gloria", 5) == [1, 3, 5]


def test_the_last_proxy_drops_its_cycle_only_once_it_is_unlocked():
    fight = proxies().begin()
    kill_all_but(fight, "Esther")
    assert CHAINS in dealt(fight.play().begin().esther)
    fight.esther.statuses.add(BLADE_UNLOCKED, 1, "the test")
    first, second = hands(fight.play(), "Esther", 2)
    assert second == {SWIFT_TRACE, UNDERTAKE, HEAVY_TRACE}
    assert (first - second, len(first)) == ({CASTIGATION}, 3)


def test_the_real_proxies_unlock_their_blades_and_use_their_finishers(base_game):
    stage = reception(base_game, 50007, "overwhelming")
    battle = rs.start(attrs.evolve(stage, acts=stage.acts[1:]), 1, planner="idle", log=True)
    for _ in range(6):
        battle.play_scene()
    used = {event.page for event in battle.events if event.kind == "page_used"}
    assert {"Castigation", "Decapitation", "Eradication"} <= used
