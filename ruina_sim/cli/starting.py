"""`ruina new`: a commented file to start from."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ruina_sim.cli.options import SOURCE_HELP
from ruina_sim.cli.output import tell


def new_command(
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="Where to write it. By default it is printed.")
    ] = None,
    team: Annotated[bool, Option("--team", help="A team, rather than a whole scenario.")] = False,
    source: Annotated[
        str | None, Option("--from", metavar="SOURCE", help=f"The team's pages. {SOURCE_HELP}")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a commented file to start from."""
    from ruina_sim.content import scenario_template, team_template
    from ruina_sim.files import InputError, Problem, write_text

    if team or source:
        text = team_template(source or "starter", file.parent if file else ".")
    else:
        text = scenario_template()
    if file is None:
        print(text, end="")
        return
    if file.suffix.lower() == ".json":
        raise InputError(Problem("a starter file is TOML, for its comments", file=str(file)))
    if file.exists() and not force:
        raise InputError(Problem("it exists already; --force replaces it", file=str(file)))
    write_text(file, text)
    tell("wrote", file)
