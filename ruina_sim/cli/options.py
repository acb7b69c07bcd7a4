"""The arguments and options that commands share, and the scenario that they add up to.

Every command's module is imported for `ruina --help`, so the library is imported only in functions.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ruina_sim.cli.output import shortest, tell

if TYPE_CHECKING:
    from ruina_sim.effects.vocabulary import Vocabulary
    from ruina_sim.model import Scenario
    from ruina_sim.studies.job import Terms

SOURCE_HELP = "A file, a bundled name or an import's folder."

ScenarioName = Annotated[
    str,
    Argument(metavar="SCENARIO", help="A file, an imported stage's name or id, or a bundled name."),
]
Seed = Annotated[
    int | None, Option("--seed", metavar="N", help="Fixes all luck. Drawn and printed if left out.")
]
Planner = Annotated[
    str | None,
    Option("--planner", metavar="NAME", help="The librarians' planner: NAME or NAME:key=value,..."),
]
GuestPlanner = Annotated[
    str | None, Option("--guest-planner", metavar="NAME", help="The guests' planner.")
]
Rules = Annotated[str | None, Option("--rules", metavar="NAME", help="game or paper.")]
Team = Annotated[
    str | None,
    Option("--team", metavar="FILE", help="A team or a collection, as the librarians."),
]
Floor = Annotated[
    list[str] | None,
    Option("--floor", metavar="NAME", help="Which floor of a collection. Repeat it for reserves."),
]
Chapter = Annotated[
    int | None,
    Option("--chapter", min=1, max=7, metavar="N", help="Go by having won all of this chapter."),
]
After = Annotated[
    list[str] | None,
    Option("--after", metavar="STAGE", help="Go by having won this stage. Repeat it."),
]
Plugins = Annotated[
    list[str] | None,
    Option("--plugin", metavar="FILE.py", help="Python with more card text, statuses or planners."),
]
AllowUnmodelled = Annotated[
    bool, Option("--allow-unmodelled", help="Play without card text that is not understood.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]
Workers = Annotated[
    int | None,
    Option("--workers", metavar="N", help="Processes to use. By default all cores, if worthwhile."),
]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
]
Battles = Annotated[
    int | None, Option("--battles", metavar="N", help="How many to play; with --margin, at most.")
]
Margin = Annotated[
    float | None,
    Option("--margin", metavar="POINTS", help="Play until each 95% interval is this narrow (±)."),
]
Scenes = Annotated[
    int | None, Option("--scenes", metavar="K", help="Stop each battle after this many scenes.")
]
Report = Annotated[
    str | None, Option("--report", metavar="FILE.html", help="Write a self-contained web page.")
]


@dataclass(frozen=True)
class Setup:
    """What the shared options say about which battles to play."""

    scenario: str
    team: str | None = None
    planner: str | None = None
    guest_planner: str | None = None
    rules: str | None = None
    plugins: Sequence[str] | None = None
    allow_unmodelled: bool = False
    floor: Sequence[str] | None = None

    def load(self) -> Scenario:
        """The scenario with its team. Its notes go to standard error."""
        from ruina_sim.content import load

        return with_notes_told(load(self.scenario, self.team, floor=self.floor))

    def terms(self) -> Terms:
        """The keyword arguments that `start`, `prepare` and every study take."""
        return {
            "planner": self.planner,
            "guest_planner": self.guest_planner,
            "rules": self.rules,
            "vocabulary": vocabulary_of(self.plugins),
            "allow_unmodelled": self.allow_unmodelled,
        }

    def command(self, name: str, **options: object) -> str:
        """A command line with this setup and further options. A list repeats its option."""
        from ruina_sim.files import shell_command

        shared = {
            "team": self.team,
            "floor": self.floor,
            "planner": self.planner,
            "guest_planner": self.guest_planner,
            "rules": self.rules,
            "plugin": self.plugins,
            "allow_unmodelled": self.allow_unmodelled,
        }
        words = ["ruina", name, self.scenario]
        for key, given in (shared | options).items():
            flag = "--" + key.replace("_", "-")
            for value in given if isinstance(given, list | tuple) else [given]:
                if value is not None and value is not False:
                    words += [flag] if value is True else [flag, str(value)]
        return shell_command(*words)


def with_notes_told(scenario: Scenario) -> Scenario:
    """The scenario, once its notes are on standard error."""
    for note in (*import_advice(scenario.origin.file), *scenario.notes):
        tell("note", note)
    return scenario


def import_advice(*files: str | os.PathLike[str]) -> list[str]:
    """A line for each import of another version that these files come from."""
    from ruina_sim.content.vintage import outdated_import

    folders = map(shortest, filter(None, map(outdated_import, dict.fromkeys(files))))
    return [
        f"another version imported {folder}; run `ruina import` again, as this one may model more"
        for folder in dict.fromkeys(folders)
    ]


def vocabulary_of(plugins: Sequence[str] | None) -> Vocabulary:
    """The built-in vocabulary, with whatever the plug-in files add."""
    from ruina_sim.plugins import load_plugins

    return load_plugins(*plugins or ())
