from math import comb

import pytest
from study_scenarios import toss, true_win_rate

import ruina_sim as rs
from ruina_sim.studies.intervals import battles_for, margin_of, paired, wilson


def covers(interval, truth):
    return interval[0] <= truth <= interval[1]


def test_wilson_gives_the_textbook_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_no_wins_is_not_certainty_of_losing():
    assert wilson(0, 100) == pytest.approx((0, 0.037), abs=1e-3)
    assert wilson(100, 100)[1] == 1


def test_one_point_takes_under_ten_thousand_battles():
    assert battles_for(1) == 9604
    assert margin_of(wilson(4802, 9604)) <= 1


@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5, 0.99])
def test_wilson_covers_95_in_100_even_near_certainty(rate):
    n = 1000
    hits = (k for k in range(n + 1) if covers(wilson(k, n), rate))
    assert 0.94 < sum(comb(n, k) * rate**k * (1 - rate) ** (n - k) for k in hits) < 0.97


@pytest.mark.parametrize(("up", "down"), [(0.1, 0.1), (0.2, 0.05), (0.08, 0.0), (0.3, 0.25)])
def test_the_paired_interval_covers_95_in_100(up, down):
    n, coverage = 150, 0
    for gained in range(n + 1):
        for lost in range(n + 1 - gained):
            if covers(paired(gained, lost, n), up - down):
                ways = comb(n, gained) * comb(n - gained, lost)
                coverage += ways * up**gained * down**lost * (1 - up - down) ** (n - gained - lost)
    assert 0.94 < coverage < 0.975


def test_over_many_seeds_the_intervals_of_real_comparisons_cover_the_truth():
    weak, strong = toss("slash 1-10"), toss("slash 2-6", "slash 6-12")
    gain = true_win_rate(strong) - true_win_rate(weak)
    variants = [
        rs.compare(weak, teams=[strong], battles=40, seed=seed, workers=1).variants[1]
        for seed in range(120)
    ]
    assert 108 <= sum(covers(v.interval, true_win_rate(strong)) for v in variants) <= 119
    assert 108 <= sum(covers(v.difference_interval, gain) for v in variants) <= 119
