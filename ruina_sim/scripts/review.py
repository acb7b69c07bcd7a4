"""What has been read up about the base game's entries that need no script of their own."""

from collections.abc import Mapping, Sequence

import attrs
from attrs.validators import instance_of

from ruina_sim.engine.directing.script import Script


@attrs.frozen(kw_only=True, eq=False)
class Review:
    """Any module of this package may hold one, and the importer reads them all.

    The keys are those of `Script.binds`. `visual` names the ability scripts and passives that have
    no text and only change the picture or the music. `texts` are card text in place of the game's;
    their keys may also be "page ID die N". `whole` names the abnormality battles whose passives,
    pages and units' scripts hold every rule, so that the stage itself needs no script.
    """

    visual: Sequence[str] = attrs.field(default=(), validator=instance_of(tuple))
    texts: Mapping[str, str] = attrs.field(factory=dict)
    whole: Sequence[str] = attrs.field(default=(), validator=instance_of(tuple))


class Covered(Script):
    """Another script of this act plays it."""

    binds = ()
