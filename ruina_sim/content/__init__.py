"""Reading and writing scenario files. The importer of the game's XML is `content.game`."""

from ruina_sim.content.catalog import Listing, bundled, search
from ruina_sim.content.decks import deck_warnings
from ruina_sim.content.loading import Library, load, load_library, load_pool
from ruina_sim.content.templates import scenario_template, team_template
from ruina_sim.content.writing import dump, save, team_of

__all__ = [
    "Library",
    "Listing",
    "bundled",
    "deck_warnings",
    "dump",
    "load",
    "load_library",
    "load_pool",
    "save",
    "scenario_template",
    "search",
    "team_of",
    "team_template",
]
