"""Where the rules of several scripts come from."""

from typing import Final

TEXT: Final = "The game's English and Korean text"
CLASSES: Final = "uGuardian/BaseJumper_Editor: the constants and hooks of the game's classes"
REBORN: Final = "CalmMagma/ruina-roguelike-reborn: copies of the pages' scripts"
EMOTION_FIX: Final = "Hydracerynitis/LORMod-EmotionFix: copies of the pages' scripts"
ROUTINES: Final = "Hydracerynitis/LOR-Kazimierz-Major: a copy of the roll and damage routines"
HARDER_MOD: Final = "Hydracerynitis/LOR-Contingecy-Contract, a mod that makes these fights harder"

TEXT_AND_CLASSES: Final = (TEXT, CLASSES)
TEXT_AND_HARDER_MOD: Final = (TEXT, HARDER_MOD)
# The floors' pages, which all have the game's text as well.
CLASSES_ONLY: Final = (CLASSES,)
COPIES: Final = (CLASSES, REBORN, EMOTION_FIX)
FIX_COPIES: Final = (CLASSES, EMOTION_FIX)
REBORN_COPIES: Final = (CLASSES, REBORN)
