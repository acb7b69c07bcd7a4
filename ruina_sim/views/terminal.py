"""Printing blocks. Nothing in them is read as markup, and no control character gets through."""

import io
import sys
from typing import Final

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from ruina_sim.files import terminal_safe
from ruina_sim.views.tables import Block, Line, Table

_STYLES: Final = {
    "plain": "",
    "heading": "bold cyan",
    "strong": "bold",
    "faint": "dim",
    "good": "green",
    "bad": "red",
    "warning": "yellow",
}
# Into a file or a pipe, no row is wrapped.
_UNBOUNDED: Final = 2_000
_NARROW: Final = 100
_RULE: Final = "─"


def show(*blocks: Block) -> None:
    """Print to standard output, in colour if it is a terminal."""
    if sys.stdout.isatty():
        _print(Console(), blocks)
    else:
        print(plain_text(*blocks))


def plain_text(*blocks: Block) -> str:
    """What `show` would write to a file."""
    text = io.StringIO()
    _print(Console(file=text, width=_UNBOUNDED, color_system=None, force_jupyter=False), blocks)
    lines = (line.rstrip() for line in text.getvalue().splitlines())
    # A file's encoding may have no box-drawing characters.
    return "\n".join("-" * len(line) if set(line) == {_RULE} else line for line in lines)


def _print(console: Console, blocks: tuple[Block, ...]) -> None:
    for block in blocks:
        if isinstance(block, Table):
            if block.title:
                console.print(_line(Line(block.title, "heading")), soft_wrap=True)
            console.print(_table(block, gap=0 if console.width < _NARROW else 1))
        else:
            console.print(_line(block), soft_wrap=True)


def _line(line: Line) -> Text:
    return Text("  " * line.depth + terminal_safe(line.text), _STYLES[line.tone])


def _table(table: Table, gap: int) -> rich.table.Table:
    grid = rich.table.Table(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, gap)
    )
    for number, column in enumerate(table.columns):
        is_text = number < table.texts
        heading = terminal_safe(column) if is_text else _stacked(terminal_safe(column))
        grid.add_column(Text(heading), justify="left" if is_text else "right", overflow="fold")
    for row in table.rows:
        grid.add_row(*(Text(terminal_safe(cell)) for cell in row))
    return grid


def _stacked(heading: str) -> str:
    """On two lines, so that a column of numbers is no wider than it must be."""
    return heading.replace(": ", ":\n", 1) if ": " in heading else heading.replace(" ", "\n", 1)
