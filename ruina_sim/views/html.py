"""Rendering templates. Every value is escaped, so a name is only ever text."""

import functools
from collections.abc import Iterable

import jinja2
from markupsafe import Markup

from ruina_sim.files import terminal_safe
from ruina_sim.views.numbers import percent
from ruina_sim.views.tables import Block, Table


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(**values)


def notebook_cell(blocks: Iterable[Block]) -> str:
    """Blocks as a fragment that takes its look from the notebook."""
    return render("cell.html", blocks=blocks)


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("ruina_sim.views"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_visible,
    )
    environment.filters["percent"] = percent
    environment.filters["share"] = "{:.2%}".format
    environment.tests["table"] = lambda block: isinstance(block, Table)
    return environment


def _visible(value: object) -> object:
    """Spell out control characters and the marks that would turn a line around."""
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return terminal_safe(str(value)) if is_text else value
