"""Where a command's words go: results to standard output, everything else to standard error."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path


def tell(label: str, message: object) -> None:
    """Say something on standard error, as in "warning: ..."."""
    from ruina_sim.files import terminal_safe

    print(f"{label}: {terminal_safe(str(message))}", file=sys.stderr)


def print_lines(lines: Iterable[str]) -> None:
    """Print a result that is plain lines of text."""
    from ruina_sim.files import terminal_safe

    print("\n".join(map(terminal_safe, lines)))


def shortest(path: str | os.PathLike[str]) -> str:
    """A path as a user would type it: from the working folder, if it lies in that."""
    return os.fspath(path).removeprefix(f"{Path.cwd()}{os.sep}")


def print_json(value: object) -> None:
    """Print the one JSON value of a `--json` run."""
    print(json.dumps(value, indent=2, allow_nan=False))


def aside() -> contextlib.AbstractContextManager[object]:
    """Send whatever a plug-in prints to standard error, so that it cannot spoil a result."""
    return contextlib.redirect_stdout(sys.stderr)


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """A study's `progress`, which draws a passing bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), "{task.completed:,.0f} of {task.total:,.0f} battles")
    console = Console(stderr=True)
    with Progress(*columns, TimeRemainingColumn(), console=console, transient=True) as bar:
        task = bar.add_task("", total=1, visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)
