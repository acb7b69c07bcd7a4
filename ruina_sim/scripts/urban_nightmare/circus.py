"""The 8 o'Clock Circus (40003): Emma carries Noah, and three beasts fight beside them."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.resistances import FATAL

NOAH: Final = "40010"

SHARP_NAILS: Final = "503001"
KNIVES: Final = "503002"
JUGGLING: Final = "503003"
LET_THE_SHOW_BEGIN: Final = "503008"
CYCLE: Final = ((KNIVES, LET_THE_SHOW_BEGIN), (KNIVES, KNIVES), (SHARP_NAILS, KNIVES))

DUET: Final = "Emma and Noah"
SOLO: Final = "Noah is dead"
# Where Noah is.
CARRIED, FALLING, ON_FOOT, DEAD = range(4)


class EmmaAndNoah(Script):
    """Knock Noah off Emma's shoulders, and kill him before he climbs back.

    Together they have three speed dice and cannot be staggered. Once their stagger resist is at 0,
    Noah falls off as the scene ends, and Emma's bar is refilled. He fights for one scene, in which
    she has two dice and can be staggered. Then he climbs back, and keeps his wounds.

    With Noah dead, Emma's fastest die of three is broken, she can be staggered, and her HP
    resistances are Fatal. If she dies while he is on foot, he fights on.

    She plays a cycle of three hands, which a stagger does not delay, and Juggling while he rides.
    """

    binds = ("passive 240008",)  # Shimmering
    covers = ("240108", "240208", "240508")  # Funambulism, Lonesome Performance, Bestride
    bench = (NOAH,)
    pages = (SHARP_NAILS, KNIVES, JUGGLING, LET_THE_SHOW_BEGIN)
    phases = (DUET, SOLO)
    sources = (
        "The English and Korean text of their passives",
        "The copies of passives 240008 and 240508 in the mod CalmMagma/ruina-roguelike-reborn",
    )

    def scene_start(self, cue: Cue) -> None:
        emma = cue.unit
        noah_is = cue.memory["Noah"] = _where_is_noah(cue)
        cue.begin_phase(SOLO if noah_is == DEAD else DUET)
        cue.set_speed_dice(emma, 2 if noah_is == ON_FOOT else 3)
        if noah_is == DEAD:
            # The English says all resistances. The Korean and the code leave stagger alone.
            cue.set_resistances(emma, hp=FATAL)
        elif noah_is != ON_FOOT:
            cue.flag(emma, "unstaggerable")
        for noah in cue.find(NOAH):
            cue.focus(noah, 300)

    @on(hooks.SEALED)
    def mourn(self, cue: Cue, moment: Moment) -> None:
        moment.amount += cue.memory.get("Noah") == DEAD

    def pattern(self, cue: Cue) -> None:
        juggling = [JUGGLING] if cue.memory["Noah"] in (CARRIED, FALLING) else []
        deal_by_priority(cue, [*CYCLE[(cue.scene - 1) % len(CYCLE)], *juggling])

    @on(hooks.SHAKEN)
    def lose_balance(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.stagger == 0 and cue.memory.get("Noah") == CARRIED:
            cue.memory["Noah"] = FALLING

    def scene_end(self, cue: Cue) -> None:
        emma = cue.unit
        if emma.alive and cue.memory["Noah"] == FALLING:
            noah = cue.enter(NOAH)
            noah.emotion.start_at(0)
            cue.set_hp(noah, cue.memory.get("Noah's HP", noah.hp))
            cue.recover(emma)
            cue.memory["Noah"] = ON_FOOT
        elif emma.alive and cue.memory["Noah"] == ON_FOOT:
            cue.memory["Noah"] = DEAD
            for noah in cue.find(NOAH):
                cue.memory.update({"Noah": CARRIED, "Noah's HP": noah.hp})
                cue.leave(noah)


def _where_is_noah(cue: Cue) -> int:
    """A position may have put him on the field, or have named the phase."""
    if cue.find(NOAH):
        return ON_FOOT
    return DEAD if cue.phase == SOLO else cue.memory.get("Noah", CARRIED)
