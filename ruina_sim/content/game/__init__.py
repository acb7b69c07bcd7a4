"""Importing the game's XML, or a mod's, as scenario files."""

from ruina_sim.content.game.coverage import Coverage, MissingPhrase, Verdict
from ruina_sim.content.game.importing import ImportedStage, ImportResult, import_game

__all__ = ["Coverage", "ImportResult", "ImportedStage", "MissingPhrase", "Verdict", "import_game"]
