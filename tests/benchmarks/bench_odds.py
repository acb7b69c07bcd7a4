"""Exact odds beside icepool, for the same four expected losses.

python tests/benchmarks/bench_odds.py
"""

import statistics
import sys
import time
from pathlib import Path

import ruina_sim as rs

sys.path.append(str(Path(__file__).parents[1] / "support"))
from clash_oracles import by_icepool

TARGET = 50
ROUNDS = 5
PAPER = {page.name: page for unit in rs.load("paper").characters for page in unit.deck}
PAIRS = [
    ("Durandal", "Impugnatio Ultima"),
    ("Old Boys Workshop", "Impugnatio Ultima"),
    ("Atelier Logic", "Daring Decision"),
    ("Impugnatio Ultima", "Daring Decision"),
    ("Shyness", "Solemn Lament"),
    ("Impugnatio Ultima", "Solemn Lament"),
]


def seconds(call, times):
    began = time.process_time()
    for _ in range(times):
        call()
    return (time.process_time() - began) / times


def measure(name, other_name):
    """The median seconds that icepool takes, then `rs.odds` in three ways."""
    page, other = PAPER[name], PAPER[other_name]
    resist = {"hp_resist": {"pierce": 0.5, "blunt": 1.5}, "stagger_resist": {"slash": 1.5}}
    librarian = rs.Character("Librarian", 200, 200, 4, [page], **resist)
    guest = rs.Character("Guest", 200, 200, 4, [other], **resist)
    scenario = rs.Scenario([librarian], [guest])
    battle = rs.start(scenario, 1)
    battle.start_scene()

    def ours(source, distributions):
        names = ("Librarian", name, "Guest", other_name)
        odds = rs.odds(source, *names, seed=1, distributions=distributions)
        return odds.dealt.hp, odds.dealt.stagger, odds.taken.hp, odds.taken.stagger

    def icepools():
        return [float(die.mean()) for die in by_icepool(librarian, page, guest, other)]

    assert all(abs(a - b) < 1e-9 for a, b in zip(ours(battle, False), icepools(), strict=True))
    runs = [
        (icepools, 1),
        (lambda: ours(battle, False), 100),
        (lambda: ours(scenario, False), 30),
        (lambda: ours(scenario, True), 5),
    ]
    rounds = [[seconds(*run) for run in runs] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def main():
    print(f"{'compiled' if rs.COMPILED else 'INTERPRETED'}; times as fast as icepool in brackets")
    headings = ("expected values", "from a scenario", "and distributions")
    print(f"{'':40}{'icepool':>10}" + "".join(f"{heading:>21}" for heading in headings))
    ratios = []
    for pair in PAIRS:
        theirs, *ours = measure(*pair)
        ratios.append(theirs / ours[0])
        cells = "".join(f"{own * 1e6:10,.0f} us ({theirs / own:4.0f}x)" for own in ours)
        print(f"{' v '.join(pair):40}{theirs * 1e3:7.1f} ms{cells}")
    print(f"expected values: {min(ratios):.0f}x at the least (target: at least {TARGET}x)")


if __name__ == "__main__":
    main()
