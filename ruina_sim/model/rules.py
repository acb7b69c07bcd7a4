"""The options on which the game and the paper differ."""

from typing import Final, Literal

import attrs
from attrs.validators import in_, instance_of

from ruina_sim.model.checks import chosen


@attrs.frozen(kw_only=True)
class Rules:
    """A rule set. The defaults are the game's."""

    block_stagger: Literal["difference", "roll"] = attrs.field(
        default="difference", validator=in_(("difference", "roll"))
    )
    spare_defense: Literal["store", "stagger"] = attrs.field(
        default="store", validator=in_(("store", "stagger"))
    )
    melee_waits: bool = attrs.field(default=False, validator=instance_of(bool))
    mass_passives: bool = attrs.field(default=True, validator=instance_of(bool))
    dead_target: Literal["fizzle", "retarget"] = attrs.field(
        default="fizzle", validator=in_(("fizzle", "retarget"))
    )

    @classmethod
    def preset(cls, name: "str | Rules") -> "Rules":
        """The rule set called "game" or "paper"."""
        return name if isinstance(name, Rules) else chosen(name, PRESETS, "rules")


PRESETS: Final = {
    "game": Rules(),
    "paper": Rules(
        block_stagger="roll", spare_defense="stagger", melee_waits=True, mass_passives=False
    ),
}
