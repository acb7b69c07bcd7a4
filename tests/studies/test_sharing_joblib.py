"""A study's workers are its own."""

from joblib import Parallel, delayed

import ruina_sim as rs


def test_a_program_can_use_joblib_between_studies_on_two_workers():
    def wins():
        return rs.simulate(rs.load("duel"), 20, seed=1, planner="auto", workers=2).wins

    before = wins()
    assert Parallel(n_jobs=2)(delayed(abs)(number) for number in (-1, -2)) == [1, 2]
    assert wins() == before
