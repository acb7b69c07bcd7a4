"""Saying whose fault it is when a battle fails, and how to see it again."""

import sysconfig
import traceback
from pathlib import Path

from ruina_sim.engine.errors import BattleError, IllegalPlayError

_PACKAGE = Path(__file__).parent.parent


def blame(error: Exception, seed: int, index: int) -> BattleError:
    """An error that names the plug-in that raised `error`, if one did, and the battle."""
    cause = str(error) if isinstance(error, BattleError) else f"{type(error).__name__}: {error}"
    kind = IllegalPlayError if isinstance(error, IllegalPlayError) else BattleError
    replay = f"replay it with: play --seed {seed} --battle {index}"
    return kind(f"{_culprit(error)}{cause} (in battle {index} of seed {seed}; {replay})")


def _culprit(error: Exception) -> str:
    """The outermost piece of a user's code that the engine called, and the line that failed."""
    standard_library = Path(sysconfig.get_path("stdlib"))
    in_engine = False
    for frame, line in traceback.walk_tb(error.__traceback__):
        path = Path(frame.f_code.co_filename)
        # Compiled frames carry the path that the source had when it was built.
        if path.is_relative_to(_PACKAGE) or path.parts[:1] == (_PACKAGE.name,):
            in_engine = True
        elif in_engine and path.parent != standard_library:
            return f"the plug-in {frame.f_code.co_qualname} ({path.name}, line {line}) failed: "
    return ""
