"""What pairing saves: the variance of a one-page swap's difference, paired and unpaired.

Usage: python tests/benchmarks/bench_pairing.py [BATTLES]
"""

import sys
from pathlib import Path

import attrs

import ruina_sim as rs

FIVE = Path(__file__).with_name("five-v-five.toml")


def swapped(scenario):
    """The first librarian gives up its last page for another copy of its first."""
    first, *rest = scenario.librarians
    deck = [*first.deck[:-1], first.deck[0]]
    label = f"{first.deck[-1].name} -> {first.deck[0].name}"
    return label, attrs.evolve(scenario, librarians=[attrs.evolve(first, deck=deck), *rest])


def variances(comparison):
    """Of one battle's difference in wins: on the same luck, and on independent luck."""
    before, after = comparison.variants
    paired = (after.gained + after.lost) / comparison.battles - after.difference**2
    return paired, sum(each.win_rate * (1 - each.win_rate) for each in (before, after))


def main(battles=20_000):
    print(f"{battles:,} battles a variant; target: paired below unpaired")
    print(
        f"{'scenario':15}{'planner':10}{'swap':34}{'points':>7}{'paired':>8}{'unpaired':>9} saving"
    )
    for name in ("duel", "gate-skirmish", FIVE):
        scenario = rs.load(name)
        label, team = swapped(scenario)
        for planner in ("auto", "win-rate"):
            result = rs.compare(scenario, teams=[team], planner=planner, battles=battles, seed=1)
            paired, unpaired = variances(result)
            print(
                f"{scenario.name:15}{planner:10}{label:34}"
                f"{100 * result.variants[1].difference:+7.1f}{paired:8.3f}{unpaired:9.3f}"
                f"{unpaired / paired:6.1f}x"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
