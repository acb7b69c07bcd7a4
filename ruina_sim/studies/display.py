"""How results show themselves: the one place where `studies` reaches `views`, and lazily."""

from __future__ import annotations

import os
from typing import Any

import attrs

from ruina_sim.studies.figures import Figures

Row = dict[str, Any]


class Shown:
    """A result that prints as its command does, and shows as tables in a notebook."""

    __slots__ = ()

    def __str__(self) -> str:
        from ruina_sim.views.summaries import summarize
        from ruina_sim.views.terminal import plain_text

        return plain_text(*summarize(self))

    def _repr_html_(self) -> str:
        from ruina_sim.views.html import notebook_cell
        from ruina_sim.views.summaries import summarize

        return notebook_cell(summarize(self))


class Reported(Shown):
    """A result that can be written as a web page."""

    __slots__ = ()

    def report(self, command: str | None = None) -> str:
        """One self-contained HTML page. `command` is shown as the way to reproduce it."""
        from ruina_sim.views.report import report

        return report(self, command)

    def save_report(self, path: str | os.PathLike[str], command: str | None = None) -> None:
        """Write `report` to a file."""
        from ruina_sim.files import write_text

        write_text(path, self.report(command))


def row_of(record: attrs.AttrsInstance) -> Row:
    """A record as a flat dictionary, with what it is about first."""
    fields = sorted(attrs.fields(type(record)), key=lambda field: field.inherited)
    row = {field.name: getattr(record, field.name) for field in fields}
    if isinstance(record, Figures):
        row["clash_win_rate"] = record.clash_win_rate
    return row
