"""Trials of every term. One that gives no text plays the term's own example from the manual.

`text_arena` describes the battle, and how changes are written.
"""

from term_trials import actions, conditions, dice, sentences, triggers

TRIALS = [t for module in (sentences, triggers, conditions, actions, dice) for t in module.TRIALS]
