"""How much `build_team` adds to a good team, how long it takes, and how near the best it comes.

Run: python tests/benchmarks/bench_building.py stages IMPORT_FOLDER [--only ID...] [--out FILE]
     python tests/benchmarks/bench_building.py table FILE...
     python tests/benchmarks/bench_building.py enumerate [--seeds N]

`stages` gives Keter the team in support/good_teams.py and all that the stage's chapter allows. It
hardens the guests until that team wins under 40%, builds, and plays both teams on another seed.
`table` prints the manual's table from the files that `--out` wrote.
`enumerate` sets the search against playing every legal team of a small collection.
"""

import argparse
import bisect
import itertools
import json
import sys
import time
from pathlib import Path

import attrs

import ruina_sim as rs
from ruina_sim.content.loading import beside_team
from ruina_sim.content.player import chapter_collection, collection_problems
from ruina_sim.model import Build
from ruina_sim.studies.editing import with_characters
from ruina_sim.studies.job import Job
from ruina_sim.studies.tasks import Task
from ruina_sim.studies.teams.building import DEFAULT_BUDGET

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
import made_up_collections as made_up
from good_teams import with_good_team

# By id, with their chapters.
STAGES = {
    "10001": 2,
    "100002": 2,
    "20005": 3,
    "100008": 3,
    "30008": 4,
    "100009": 4,
    "100012": 5,
    "100011": 5,
    "100015": 6,
    "60002": 7,
}


def hardened(stage, step):
    """Each step gives the guests a tenth more HP and stagger resist, and every third +1 Power."""
    scale, first = 1 + step / 10, sum(len(floor.librarians) for floor in stage.floors)
    might = [rs.Passive("Hardened", f"All dice gain +{step // 3} Power")] * (step >= 3)
    changed = {
        index: attrs.evolve(
            guest,
            hp=round(guest.hp * scale),
            stagger=round(guest.stagger * scale),
            passives=(*guest.passives, *might),
        )
        for index, guest in enumerate(stage.characters)
        if index >= first
    }
    return with_characters(stage, changed)


def win_rate(scenario, battles, seed):
    return rs.simulate(scenario, battles, seed=seed, workers=1).win_rate


def hard_stage(game, id):
    """The collection, the stage at the first step where its team wins under 37%, and the step."""
    owned = with_good_team(chapter_collection(game, STAGES[id]))
    assert not (problems := collection_problems(owned)), problems
    stage, team = rs.load(beside_team(id, owned)), owned.team("Keter")

    def is_hard(step):
        scenario = hardened(stage, step).with_team(team)
        for battles, doubt in ((40, 0.25), (400, 0.06), (2_000, 0)):
            if abs((rate := win_rate(scenario, battles, 7)) - 0.37) > doubt:
                break
        return rate < 0.37

    step = bisect.bisect_left(range(31), True, key=is_hard)
    return owned, hardened(stage, step), step


def timed(scenario, battles, seed):
    """The win rate, and the CPU seconds that a battle takes once the planner has warmed up."""
    job = Job(scenario)
    jobs = [(job, job.prepare())]
    Task(seed, battles, battles // 4).play(jobs)
    started = time.process_time()
    [totals] = Task(seed, 0, battles).play(jobs).totals
    return totals.wins / battles, (time.process_time() - started) / battles


def one_stage(game, id, budget, battles, seed):
    begun = time.process_time()
    owned, stage, step = hard_stage(game, id)
    good, plain = timed(stage.with_team(owned.team("Keter")), battles, seed + 1_000)
    started = time.process_time()
    built = rs.build_team(
        stage, owned, "Keter", budget=budget, battles=battles, seed=seed, workers=1
    )
    building = time.process_time() - started
    assert not collection_problems(owned, built.scenario)
    start = owned.team(*rs.starting_team(owned, stage, "Keter"))
    return {
        "id": id,
        "stage": stage.name,
        "chapter": STAGES[id],
        "step": step,
        "good": good,
        "start": win_rate(stage.with_team(start), battles // 4, seed + 1_000),
        "built": win_rate(built.scenario, battles, seed + 1_000),
        "seconds": round(building, 1),
        "as_long_as_battles": round(building / plain, -3),
        "budget": budget or DEFAULT_BUDGET,
        "battles": battles,
        "seed": seed,
        "compiled": rs.COMPILED,
        "benchmark_seconds": round(time.process_time() - begun),
    }


def stages(arguments):
    results = []
    for id in arguments.only or STAGES:
        results.append(
            one_stage(arguments.game, id, arguments.budget, arguments.battles, arguments.seed)
        )
        print(line := json.dumps(results[-1]), flush=True)
        if arguments.out:
            with Path(arguments.out).open("a", encoding="utf-8") as file:
                print(line, file=file)
    print_table(results)


def table(arguments):
    texts = (Path(file).read_text(encoding="utf-8") for file in arguments.files)
    print_table(json.loads(line) for text in texts for line in text.splitlines())


def print_table(results):
    """As docs/building.md has it, with each stage's latest result."""
    latest = {each["id"]: each for each in results}
    rows = [latest[id] for id in STAGES if id in latest]
    print("| Stage | Chapter | Good team | `starting_team` | Built | Points gained | Time |")
    print("|---" + "|--:" * 6 + "|")
    for row in rows:
        rates = " | ".join(f"{row[team]:.0%}" for team in ("good", "start", "built"))
        gain, battles = 100 * (row["built"] - row["good"]), row["as_long_as_battles"]
        print(f"| {row['stage']} | {row['chapter']} | {rates} | {gain:.0f} | {battles:,.0f} |")
    for budget, battles in sorted({(row["budget"], row["battles"]) for row in rows}):
        ids = [row["id"] for row in rows if (row["budget"], row["battles"]) == (budget, battles)]
        print(f"--budget {budget} --battles {battles}: {' '.join(ids)}")


def small_collection():
    """One librarian, whose deck leaves out 3 of 12 pages. Sear is better than its text reads."""
    page = made_up.page
    pages = {
        page("Cleave", 3, "slash 5-10", "slash 3-6"): 3,
        page("Rest", 0, "block 2-5", text="[On Use] Restore 1 Light"): 3,
        page("Sear", 1, "pierce 1-5 [On Hit] Inflict 7 Burn"): 3,
        page("Thump", 2, "blunt 4-8", "block 2-5"): 3,
    }
    edge = rs.Passive("Edge", "Slash Dice Power +1", cost=4, id="edge")
    point = rs.Passive("Point", "Pierce Dice Power +1", cost=4, id="point")
    mend = rs.Passive("Mend", "Recover 1 HP at the start of each Scene", cost=2, id="mend")
    key_pages = [
        made_up.key_page(*each) for each in [("A", 26, edge), ("B", 22, point), ("C", 24, mend)]
    ]
    floor = made_up.floor("Keter", Build("Ada", made_up.PLAIN))
    owned = made_up.collection(pages, dict.fromkeys(key_pages, 1), floor, chapter=4)
    return attrs.evolve(owned, basic_pages=()), [edge, point, mend]


def every_team(owned, passives):
    decks = [
        [page for page, n in zip(owned.pages, counts, strict=True) for _ in range(n)]
        for counts in itertools.product(range(4), repeat=len(owned.pages))
        if sum(counts) == 9
    ]
    sets = [each for size in range(3) for each in itertools.combinations(passives, size)]
    for key_page, deck, taken in itertools.product(owned.every_key_page, decks, sets):
        floor = attrs.evolve(owned.floors[0], librarians=[Build("Ada", key_page, deck, taken)])
        if not collection_problems(owned, floor):
            yield floor


def enumeration(arguments):
    owned, passives = small_collection()
    first = next(every_team(owned, passives))
    owned = owned.with_floor(first)
    stage = made_up.stage(hp=55, die="slash 3-8", max_scenes=30)

    def rate(floor, battles, seed):
        return win_rate(stage.with_team(owned.team(floor)), battles, seed)

    teams = sorted(every_team(owned, passives), key=lambda floor: -rate(floor, 2_000, 101))
    rates = [rate(floor, 40_000, 102) for floor in teams[:12]]
    print(f"{len(teams)} teams; the best wins {max(rates):.2%}, the twelfth {min(rates):.2%}")
    print(f"the starting team wins {rate(rs.starting_team(owned, stage)[0], 40_000, 102):.2%}")
    for seed in range(arguments.seeds):
        built = rs.build_team(stage, owned, budget=arguments.budget, seed=seed, workers=1)
        short = 100 * (max(rates) - rate(built.floors[0], 40_000, 102))
        print(f"seed {seed}: {short:.2f} points below the best", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    on_stages, on_all = commands.add_parser("stages"), commands.add_parser("enumerate")
    on_stages.add_argument("game")
    on_stages.add_argument("--only", nargs="+", choices=STAGES)
    on_stages.add_argument("--battles", type=int, default=2_000)
    on_stages.add_argument("--seed", type=int, default=1)
    on_stages.add_argument("--out", help="add each stage's line to this file as it ends")
    on_all.add_argument("--seeds", type=int, default=10)
    for command, run in ((on_stages, stages), (on_all, enumeration)):
        command.add_argument("--budget", type=int)
        command.set_defaults(run=run)
    on_files = commands.add_parser("table")
    on_files.add_argument("files", nargs="+")
    on_files.set_defaults(run=table)
    given = parser.parse_args()
    given.run(given)
