"""A collection file opens, with the same meaning, in every later release."""

from pathlib import Path

import ruina_sim as rs
from ruina_sim.content.progress import Step, read_progress

SAMPLES = Path(__file__).parent / "collection-1"


def test_a_collection_of_format_1_opens_whole():
    collection = rs.load_collection(SAMPLES / "collection.toml")
    ada = {"name": "Ada", "key_page": 200001, "deck": [2, 2, 3], "attributed": [2]}
    assert collection.to_dict() == {
        "chapter": 4,
        "cleared_stages": [1, "moths:1"],
        "pages": {"2": 6, "3": 1},
        "key_pages": {"200001": 2},
        "floors": [{"name": "Keter", "level": 2, "librarians": [ada]}],
    }
    assert collection.notes == ("A note.",)
    assert [page.name for page in collection.floors[0].librarians[0].guard_deck] == ["Hot Dart"]


def test_an_imports_progress_opens_whole():
    progress = read_progress(SAMPLES)
    assert progress.stages == (
        Step("1", "Lodge", 2, ("7",), None, 1, ("1",), ("2",), ("200001",), ("3", "3"), ("9",)),
        Step("201002", floor="Malkuth", level=2),
    )
    assert (progress.most_pages, progress.names) == ((("3", 1),), ((1, "Preset"),))
    assert progress.key_page_chapters == (("200001", 2),)
