"""Every term does what its text says, and nothing else."""

import pytest
from term_trials import TRIALS
from text_arena import trial_id

from ruina_sim.effects.phrases import PHRASES

TERMS = [phrase for phrase in PHRASES if phrase.term]
CONDITIONAL = {
    *("guard", "circumstance", "condition", "history", "foes", "bound"),
    *("a_page", "page_range"),
}


@pytest.mark.parametrize("trial", TRIALS, ids=trial_id)
def test_a_term_makes_exactly_the_changes_that_it_promises(trial):
    trial.check()


def test_every_term_has_a_trial_in_which_it_changes_something():
    tried = {trial.term for trial in TRIALS if trial.expected.strip(" |")}
    assert {phrase.term for phrase in TERMS} == tried


def test_every_condition_is_tried_where_it_holds_and_where_it_fails():
    def outcomes(term):
        return {
            s.strip() for trial in TRIALS if trial.term == term for s in trial.expected.split("|")
        }

    assert [p.term for p in TERMS if p.category in CONDITIONAL and len(outcomes(p.term)) < 2] == []


def test_no_two_phrases_share_a_term():
    assert len({phrase.term for phrase in TERMS}) == len(TERMS)
