"""Forsaken Murderer (202001) and All-Around Helper (202002), whose passives and pages say all."""

from ruina_sim.scripts.review import Review

REVIEW = Review(whole=("stage 202001", "stage 202002"))
