"""Progress bars for the command line."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from roguedp.limits import Progress, silent

_SECONDS_BEFORE_A_BAR: Final = 0.5


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each stage on a terminal's standard error, once the work has proved slow."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich.console import Console
    from rich.progress import Progress as Bars
    from rich.progress import TaskID

    bars = Bars(console=Console(stderr=True), transient=True, redirect_stdout=False)
    tasks: dict[str, TaskID] = {}
    began = time.monotonic()

    def show(stage: str, done: int, total: int) -> None:
        if time.monotonic() - began < _SECONDS_BEFORE_A_BAR:
            return
        if stage not in tasks:
            tasks[stage] = bars.add_task(stage)
            bars.start()
        bars.update(tasks[stage], completed=done, total=total)

    try:
        yield show
    finally:
        if tasks:
            bars.stop()
