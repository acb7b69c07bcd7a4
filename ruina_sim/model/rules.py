"""The options on which the game and the paper differ."""

from typing import Final

import attrs
from attrs.validators import in_, instance_of


@attrs.frozen(kw_only=True)
class Rules:
    """A rule set. The defaults are the game's."""

    block_stagger: str = attrs.field(default="difference", validator=in_(("difference", "roll")))
    spare_defense: str = attrs.field(default="store", validator=in_(("store", "stagger")))
    melee_waits: bool = attrs.field(default=False, validator=instance_of(bool))
    mass_passives: bool = attrs.field(default=True, validator=instance_of(bool))
    dead_target: str = attrs.field(default="fizzle", validator=in_(("fizzle", "retarget")))

    @classmethod
    def preset(cls, name: "str | Rules") -> "Rules":
        """The rule set called "game" or "paper"."""
        if isinstance(name, Rules):
            return name
        try:
            return PRESETS[name.strip().casefold()]
        except KeyError:
            raise ValueError(f"{name!r} is not one of: {', '.join(PRESETS)}") from None


PRESETS: Final = {
    "game": Rules(),
    "paper": Rules(
        block_stagger="roll", spare_defense="stagger", melee_waits=True, mass_passives=False
    ),
}
