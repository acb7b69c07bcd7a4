"""The helper that the rule tests lean on must not let a wrong script pass."""

import pytest
from duels import clash


def test_a_rigged_roll_that_is_left_over_fails_the_test():
    with pytest.raises(AssertionError, match=r"Ada was given \[4, 4\], but rolled \[4\]"):
        clash(["slash 1-9"], ["slash 5"], Ada=[4, 4])


def test_a_roll_beyond_the_rigged_ones_fails_the_test():
    with pytest.raises(AssertionError, match=r"Ada was given \[4\], but rolled \[4, 2\]"):
        clash(["slash 1-9", "slash 2"], ["slash 5"], Ada=[4])
