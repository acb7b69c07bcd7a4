"""Random streams: the same numbers everywhere, and apart from one another."""

from collections import Counter

import pytest
from duels import ada, bea, meet, page, xan

from ruina_sim.engine.streams import Stream

SWING = page("Swing", "slash 1-9")

# SplitMix64's first outputs for two seeds.
KNOWN = {
    0: [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F],
    1234567: [6457827717110365317, 3203168211198807973, 9817491932198370423],
}


@pytest.mark.parametrize("seed", KNOWN)
def test_a_stream_is_splitmix64_less_its_lowest_bit(seed):
    stream = Stream(seed)
    assert [stream.next_key() for _ in KNOWN[seed]] == [output >> 1 for output in KNOWN[seed]]


def test_two_rolls_in_a_row_are_uniform_and_independent():
    stream = Stream(1)
    pairs = Counter((stream.between(1, 6), stream.between(3, 7)) for _ in range(15_000))
    chi_squared = sum((count - 500) ** 2 / 500 for count in pairs.values())
    assert set(pairs) == {(first, second) for first in range(1, 7) for second in range(3, 8)}
    assert chi_squared < 58.3  # The 99.9th percentile, with 29 degrees of freedom.


def test_one_units_rolls_do_not_move_anothers():
    def adas_rolls(*others):
        fight = meet([ada(SWING), bea(SWING, speed=9)], xan(hp=999, stagger=0))
        plays = (fight.play("Ada plays Swing at Xan", *others) for _ in range(10))
        return [scene.told("rolled", unit="Ada")[0].natural for scene in plays]

    assert adas_rolls() == adas_rolls("Bea plays Swing at Xan")
    assert len(set(adas_rolls())) > 1


def test_battles_that_differ_in_one_scene_have_the_same_luck_in_the_next():
    def second_scene(seed, *first):
        fight = meet(ada(SWING), xan(), seed).play(*first).play("Ada plays Swing at Xan")
        return fight.told("rolled")

    for seed in range(5):
        assert second_scene(seed) == second_scene(seed, "Ada plays Swing at Xan")
