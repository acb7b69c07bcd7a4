"""Every status does what the manual says: to dice, to hits, and as scenes pass."""

import pickle

import pytest
from text_arena import STATUSES, passive

BOTH_KINDS = {"dice": ["slash 5", "block 5"], "against": ["slash 1", "slash 9"]}
EVERY_KIND = {"dice": ["slash 5", "pierce 5", "blunt 5", "block 5"], "against": ["slash 1"] * 4}
STRUCK = {"against": ["slash 10"], "plays": ()}


def holding(stacks, key, expected, **setup):
    """Me begins with the stacks. They are left out of the changes."""
    text = f"At the start of the Act, gain {stacks} {STATUSES[key].name}"
    return pytest.param(passive("", expected, text, ignoring=(f"Me.{key}",), **setup), id=key)


TRIALS = [
    holding(10, "burn", "Me.hp -10 | Me.hp -6 | Me.hp -4 | Me.hp -2 | Me.hp -1 | "),
    holding(7, "bleed", "Me.hp -16 | ", **EVERY_KIND),
    holding(2, "paralysis", "Me.max1 -3, Me.max2 -3 | ", dice=["slash 1-8"] * 2, rolls=[1] * 4),
    holding(2, "strength", "Me.roll1 +2, Foe.bars -2 | ", **BOTH_KINDS),
    holding(2, "feeble", "Me.roll1 -2, Foe.bars +2 | ", **BOTH_KINDS),
    holding(2, "endurance", "Me.roll2 +2, Me.bars +2 | ", **BOTH_KINDS),
    holding(2, "disarm", "Me.roll2 -2, Me.bars -2 | ", **BOTH_KINDS),
    holding(2, "protection", "Me.hp +4 | ", me={"resist": {"slash": 2}}, **STRUCK),
    holding(2, "fragile", "Me.hp -4 | ", me={"resist": {"slash": 2}}, **STRUCK),
    holding(2, "stagger_protection", "Me.stagger +2 | ", **STRUCK),
    holding(2, "haste", "Me.speed1 +2 | "),
    holding(9, "bind", "Me.speed1 -4 | "),
    holding(4, "smoke", "Me.hp -2 | Me.hp -1 | Me.hp -1 | ", **STRUCK),
    holding(12, "smoke", "Me.roll1 +1, Foe.bars -1 | Me.roll1 +1, Foe.bars -1 | "),
    holding(
        12,
        "charge",
        " | Me.light +1 | Me.light +1",
        page="If user has 10 or less Charge and Charge is at least 10, restore 1 Light next Scene",
    ),
    holding(5, "fairy", "Me.hp -15 | Me.hp -6 | Me.hp -3 | ", **BOTH_KINDS),
    holding(2, "erosion", "Me.hp -4, Me.stagger -2 | Me.hp -2, Me.stagger -1 | ", **STRUCK),
    holding(1, "nullify_power", "Me.roll1 -2, Foe.bars +2 | ", passives=["Dice Power +2"]),
    holding(1, "power_up", "Me.roll1 +1, Me.roll2 +1, Foe.bars -1, Me.bars +1 | ", **BOTH_KINDS),
    holding(2, "slash_power_up", "Me.roll1 +2, Foe.bars -2 | ", **EVERY_KIND),
    holding(2, "pierce_power_up", "Me.roll2 +2, Foe.bars -2 | ", **EVERY_KIND),
    holding(2, "blunt_power_up", "Me.roll3 +2, Foe.bars -2 | ", **EVERY_KIND),
    holding(2, "damage_up", "Foe.hp -4 | ", foe={"resist": {"slash": 2}}),
    holding(1, "immobilized", "Me.speed1 -5, Me.played.Subject -1 | ", dice=()),
    holding(2, "sealed", "Me.speed1 -5, Me.speed2 -5 | ", me={"speed_dice": 3}),
    holding(2, "blade_unlocked", "Me.roll1 +1, Foe.bars -1 | Me.roll1 +1, Foe.bars -1"),
    holding(9, "vibration", "Me.hp +7 | Me.hp +7", page="Recover HP equal to user's Vibration"),
    holding(1, "resilience", "Me.bind@1 -1 | Me.speed1 +1", page="Gain 1 Haste, Bind and Feeble"),
    holding(2, "mark", "Me.bars -5 | Me.bars -5", **STRUCK),
]


@pytest.mark.parametrize("trial", TRIALS)
def test_a_status_makes_exactly_the_changes_that_it_promises(trial):
    trial.check()


def test_every_status_has_a_trial():
    assert {trial.id for trial in TRIALS} == set(STATUSES)


def test_a_status_is_the_same_object_after_a_trip_to_a_worker():
    assert all(pickle.loads(pickle.dumps(status)) is status for status in STATUSES.values())
