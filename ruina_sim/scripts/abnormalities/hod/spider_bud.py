"""Spider Bud (203003): it hangs out of reach until one of its young is killed."""

from typing import ClassVar, Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.lying_low import INACTIVE, lie_low
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bearers
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

HUNT_SCENES: Final = 2

COCOON: Final = Status("Cocoon", cap=1, ailment=True)


class SpiderBud(Script):
    """It does not act and cannot be targeted, but for the two scenes after a Spiderling dies, and
    for good once none is left. It then goes for the killers.

    Its hit staggers a librarian, and the Spiderlings all go for that one in the next scene.
    """

    # Track, The Hunt Begins
    binds: ClassVar[tuple[str, ...]] = ("passive 303011", "passive 303012")
    statuses = (INACTIVE,)
    sources = TEXT_AND_CLASSES
    guesses: ClassVar[tuple[str, ...]] = ("With no Spiderling left, Spider Bud stays awake.",)

    def scene_start(self, cue: Cue) -> None:
        bud = cue.unit
        if cue.scene > cue.memory.get("hunts until", 0):
            counts.forget(bud, "killer")
            if other_allies(bud):
                lie_low(cue, bud)

    def guests_planned(self, cue: Cue) -> None:
        bud = cue.unit
        go_for(cue, [unit for unit in bud.targets if counts.count(bud, "killer", unit.index)])

    @on(hooks.OTHER_DEATH)
    def wake(self, cue: Cue, moment: Moment) -> None:
        if moment.target.team is cue.unit.team:
            cue.memory["hunts until"] = cue.scene + HUNT_SCENES
            counts.add(cue.unit, "killer", moment.target.last_attacker)


class Spiderling(Script):
    """It goes for a librarian in a Cocoon."""

    binds = ("passive 303021",)  # Dinnertime!
    statuses = (COCOON,)
    sources = TEXT_AND_CLASSES

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, bearers(cue.unit.targets, COCOON))


class CatchingFood(Script):
    """Its hit staggers the target, who spends the next scene in a Cocoon."""

    binds = ("page 901301",)
    dice_text = {1: ""}
    statuses = (COCOON,)
    sources: ClassVar[tuple[str, ...]] = (
        *TEXT_AND_CLASSES,
        "The text of page 9903301, whose die has the same code",
    )
    guesses: ClassVar[tuple[str, ...]] = ("A Cocoon lasts for the scene after the hit.",)

    @on(hooks.ON_HIT, die=1)
    def wrap(self, cue: Cue, moment: Moment) -> None:
        cue.stagger(moment.target)
        moment.target.statuses.add(COCOON, 1, cue.source, Timing.NEXT_SCENE)


REVIEW = Review(whole=("stage 203003",))
