"""Importing the game against parsing its XML, and an imported fight against a bundled one.

Every figure is of a whole process. Run: python tests/benchmarks/bench_import.py GAME_XML_FOLDER
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 5
RUINA = [sys.executable, "-c", "from ruina_sim.cli import main; main()"]
PARSE = """
import pathlib, sys, xml.etree.ElementTree as tree
for path in pathlib.Path(sys.argv[1]).rglob("*"):
    if path.suffix.lower() in (".xml", ".txt"):
        tree.parse(path)
"""


def run(command, folder):
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return time.perf_counter() - began, done.stdout


def compare(name, ours, theirs, target, folder):
    """Time two commands turn and turn about, and print the ratio of their medians."""
    rounds = [(run(ours(n), folder)[0], run(theirs, folder)[0]) for n in range(ROUNDS)]
    mine, other = (statistics.median(times) for times in zip(*rounds, strict=True))
    met = mine <= target * other
    print(
        f"{name}: {mine:.2f} s / {other:.2f} s = {mine / other:.1f} "
        f"(target: at most {target}) {'ok' if met else 'MISSED'}"
    )
    return met


def main(game):
    with tempfile.TemporaryDirectory() as folder:
        importing = [*RUINA, "import", game, "--json", "--out"]
        stages = json.loads(run([*importing, "game"], folder)[1])["playable_stages"]
        run([*RUINA, "new", "team.toml", "--team", "--from", "game"], folder)
        team = Path(folder, "team.toml")
        team.write_text(
            team.read_text("utf-8").replace('["Librarian"]', '["5x Librarian"]'), "utf-8"
        )
        largest = max(
            (Path(folder, "game", s["file"]) for s in stages), key=lambda p: p.stat().st_size
        )
        simulate = [*RUINA, "simulate", "--battles", "100", "--seed", "1"]
        return all(
            [
                compare(
                    "Import against xml.etree",
                    lambda number: [*importing, f"round{number}"],
                    [sys.executable, "-c", PARSE, game],
                    40,
                    folder,
                ),
                compare(
                    f"100 battles of {largest.stem} with a team of 5 against `paper`",
                    lambda _: [*simulate, str(largest), "--team", "team.toml"],
                    [*simulate, "paper"],
                    3,
                    folder,
                ),
            ]
        )


if __name__ == "__main__":
    beside = Path(__file__).resolve().parents[3] / "shared" / "game-data" / "base"
    xml = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else beside
    if not xml.is_dir():
        print("Skipped: give the folder of the game's exported XML.")
        sys.exit()
    sys.exit(not main(str(xml)))
