"""Outliving a lethal blow."""

from duels import ada, bars, page, xan
from key_page_fights import CUT, at, coded, fight, holder

SMASH = page("Smash", "slash 30", "slash 30")
REVIVE = coded("sweeperUnique", "Revive", "block 1")


def test_unrelenting_takes_25_off_the_lethal_blow_and_the_rest_of_that_scene_only():
    f = fight(holder(230024, hp=20, stagger=999), xan(SMASH)).play("Xan plays Smash at Ada")
    assert f.ada.hp == 10
    assert not f.play("Xan plays Smash at Ada").ada.alive


def test_unrelenting_ignores_a_blow_that_is_not_lethal():
    assert fight(holder(230024), xan(CUT)).play("Xan plays Cut at Ada").ada.hp == 40


def test_guts_turns_one_lethal_blow_into_healing_and_ends_the_stagger():
    f = fight(holder(260011, hp=200, stagger=5), xan(CUT), positions=at("Ada", hp=10))
    assert bars(f.play("Xan plays Cut at Ada").ada) == (110, 5)
    assert not f.ada.staggered
    f.ada.take_damage(500, "the test")
    assert not f.ada.alive


def revivals(seed, scenes_later=0):
    f = fight(ada(REVIVE), seed=seed).play("Ada plays Revive at Xan").wait(scenes_later)
    count = 0
    while f.ada.alive and count < 20:
        f.ada.take_damage(99, "the test")
        assert f.ada.hp in (0, 30)
        count += f.ada.alive
    return count


def test_persistence_revives_four_times_in_five_and_then_half_as_often():
    counts = [revivals(seed) for seed in range(100)]
    assert 70 <= sum(count >= 1 for count in counts) <= 90
    assert 22 <= sum(count >= 2 for count in counts) <= 42


def test_persistence_lasts_four_scenes_and_its_hp_is_named_as_a_guess():
    assert any(revivals(seed, 2) for seed in range(5))
    assert not any(revivals(seed, 3) for seed in range(5))
    assert "30 HP" in fight(ada(REVIVE)).battle.reception.guesses[0]


def test_the_page_that_gives_persistence_is_single_use():
    assert fight(ada(REVIVE)).play("Ada plays Revive at Xan").begin().ada.hand == []
