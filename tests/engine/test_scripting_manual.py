"""The manual's page on scripting says what the engine does."""

import re
import runpy
from pathlib import Path

import attrs

from ruina_sim.engine import events

DOCS = Path(__file__).parent.parent.parent / "docs"
MANUAL = (DOCS / "scripting.md").read_text("utf-8")


def test_the_example_of_a_scene_by_hand_tells_each_change(capsys):
    runpy.run_path(DOCS / "examples" / "scripting_by_hand.py")
    assert "Xan: -2 hp from Burn" in capsys.readouterr().out


def test_the_example_of_cloning_tries_all_four_pages(capsys):
    runpy.run_path(DOCS / "examples" / "scripting_what_if.py")
    assert len(capsys.readouterr().out.splitlines()) == 4


def test_the_table_of_events_lists_every_event_with_its_fields():
    rows = re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", MANUAL.partition("| `kind` |")[2], re.MULTILINE)
    listed = {kind.title().replace("_", ""): re.findall(r"\w+", fields) for kind, fields in rows}
    assert listed == {
        event.__name__: list(attrs.fields_dict(event))
        for event in vars(events).values()
        if isinstance(event, type) and issubclass(event, events.Event) and event is not events.Event
    }
