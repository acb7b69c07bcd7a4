"""The pages of Today's Shy Look."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.sources import FIX_COPIES


class LookOfTheDayPage(Script):
    """In each scene, all the librarian's dice have the same bonus, from -2 to +2 power."""

    binds = ("abnormality page ShyLookToday_Face",)
    sources = FIX_COPIES
    guesses = (
        "Look of the Day shows a random face in each scene. In the game it changes while you plan,"
        " so a player who waits for the best face does better.",
    )

    @on(hooks.COMBAT_START)
    def settle(self, cue: Cue, moment: Moment) -> None:
        cue.memory["look of the day"] = cue.luck.between(-2, 2)

    @on(hooks.BEFORE_ROLL)
    def show(self, cue: Cue, moment: Moment) -> None:
        if power := cue.memory.get("look of the day"):
            moment.roll.add_power(power, cue.source)


class SocialDistancingPage(Script):
    """Block dice have 1-2 more power. One that wins deals 2-7 more stagger damage, unless it has
    only stopped a shot."""

    binds = ("abnormality page ShyLookToday_Shy",)
    sources = FIX_COPIES
    text = "Block Dice Power +1-2"

    @on(hooks.CLASH_WIN)
    def deflect(self, cue: Cue, moment: Moment) -> None:
        beaten = moment.roll.opposing
        if moment.roll.die.is_block and beaten is not None and not beaten.die.is_shot:
            moment.target.take_stagger_damage(cue.luck.between(2, 7), cue.source, cue.unit)
