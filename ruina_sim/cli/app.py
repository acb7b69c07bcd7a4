"""The list of commands, and how they end."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Final

import typer
from typer.core import TyperCommand

from ruina_sim.cli import (
    advice,
    battles,
    building,
    changes,
    checking,
    collecting,
    importing,
    listing,
    serving,
    showing,
    starting,
    surveying,
)
from ruina_sim.cli.options import import_advice
from ruina_sim.cli.output import tell
from ruina_sim.version import VERSION


class _Command(TyperCommand):
    """Takes the words that are left over for a name that lacks its quotes."""

    allow_extra_args = True

    def invoke(self, ctx: Any) -> Any:
        if ctx.args:
            ctx.fail(f"Unexpected {' '.join(ctx.args)!r}. Put a name with spaces in double quotes.")
        return super().invoke(ctx)


# Plain help prints in a third of the time that Rich's takes.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: Final[dict[str, Callable[..., None]]] = {
    "app": serving.app_command,
    "simulate": battles.simulate_command,
    "play": battles.play_command,
    "plan": advice.plan_command,
    "odds": advice.odds_command,
    "compare": changes.compare_command,
    "sweep": changes.sweep_command,
    "optimize": changes.optimize_command,
    "build": building.build_command,
    "survey": surveying.survey_command,
    "check": checking.check_command,
    "show": showing.show_command,
    "list": listing.list_command,
    "new": starting.new_command,
    "import": importing.import_command,
    "collection": collecting.collection_command,
}
for _name, _function in _COMMANDS.items():
    app.command(_name, cls=_Command)(_function)


def _print_version(asked: bool) -> None:
    if asked:
        from ruina_sim.build import COMPILED

        print(f"ruina-sim {VERSION} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit


@app.callback()
def _ruina(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A combat simulator for Library of Ruina. To see it work, run `ruina simulate`."""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. It exits with 2 for bad input, 1 for a failed battle, 130 after Ctrl-C."""
    from ruina_sim.files import InputError, Problem, command_line

    with command_line():
        try:
            app(arguments, prog_name="ruina")
        except InputError as error:
            files = [each.file for each in error.problems if each.cause.startswith("unmodelled")]
            if not files:
                raise
            ways_out = [
                "to play without that text, give --allow-unmodelled",
                *import_advice(*files),
            ]
            raise InputError(*error.problems, *map(Problem, ways_out)) from None
        except Exception as error:
            # Imported this late so that `--help` does not load the engine.
            from ruina_sim.engine.errors import BattleError

            if not isinstance(error, BattleError):
                raise
            tell("error", error)
            raise SystemExit(1) from None
