"""The Knight of Despair (205002): only her own swords can open her to attack."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import restore, stagger_for_next_scene
from ruina_sim.scripts.common.lying_low import INACTIVE, Undying, lie_low
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.resistances import ENDURED
from ruina_sim.scripts.common.shares import ShareOfMaxHp
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bearers, bears
from ruina_sim.scripts.review import Review

KNIGHT: Final = "9050201"
SWORD: Final = "9050202"

TEARFUL: Final = ("901701", "901702")
DESPERATE: Final = ("901705", "901706", "901707")

GUARDED: Final = "The swords guard her"
DESPAIR: Final = "Despair"
HEARTBROKEN: Final = "A broken heart"
TEARS: Final = Lasting("Tears", cap=1)


class KnightOfDespair(Leader):
    """The Knight neither acts nor can be targeted. Her swords cannot die: one that would is out of
    the fight for two scenes. In scene 1 and every third after, one gets Tears, and with them a
    second die and pages that take a share of max HP.

    Fell the sword with Tears, and she despairs next scene. All swords are restored, and each plays
    a special page. Each that deals no damage impales her. If all do, she is staggered and can be
    attacked for a scene. Killing her wins.
    """

    binds = (f"enemy {KNIGHT}",)
    covers = ("502011", "502012", "502013", "502014", "502015", "502021", "502022", "502023")
    deckless = (KNIGHT,)
    statuses = (TEARS, INACTIVE)
    phases = (GUARDED, DESPAIR, HEARTBROKEN)
    sources = (*TEXT_AND_CLASSES, "lpbeach.co.uk: Let's Play Library of Ruina, Knight of Despair")
    wound = Guess(45, "A sword that impales the Knight deals {} damage")
    guesses = (
        "Her despair lasts one scene, and Tears are given anew as soon as she is over it",
        "A sword with Tears has Endured resistances, and loses Tears when another gets them",
        "In her despair each sword plays a different special page",
    )

    def scene_start(self, cue: Cue) -> None:
        knight = cue.unit
        if knight.staggered:
            cue.begin_phase(HEARTBROKEN)
            cue.focus(knight, 300)
            return
        lie_low(cue, knight)
        if cue.memory.pop("despairs", 0):
            cue.begin_phase(DESPAIR)
            return
        cue.begin_phase(GUARDED)
        standing = [sword for sword in cue.find(SWORD) if sword.hp > 1]
        if standing and counts.add(knight, "sorrow") % 3 == 1:
            _dry_tears(cue)
            cue.luck.choice(standing).statuses.add(TEARS, 1, cue.source)

    def scene_end(self, cue: Cue) -> None:
        knight, swords = cue.unit, cue.find(SWORD)
        if cue.phase == DESPAIR:
            failed = [sword for sword in swords if not sword.memory.get("drew blood")]
            for sword in failed:
                knight.take_damage(self.wound, sword.name)
            if failed == swords:
                stagger_for_next_scene(cue, knight)
        elif any(sword.hp == 1 for sword in bearers(swords, TEARS)):
            cue.memory["despairs"] = 1
            counts.drop(knight, "sorrow")
            _dry_tears(cue)
            for sword in swords:
                restore(cue, sword)


def _dry_tears(cue: Cue) -> None:
    for sword in bearers(cue.guests, TEARS):
        sword.statuses.set(TEARS, 0, cue.source)


class ForgottenSword(Undying):
    """A lethal blow suspends it for two scenes. Tears and the Knight's despair change its pages."""

    binds = (f"enemy {SWORD}",)
    pages = (*TEARFUL, *DESPERATE)
    scenes_down = 2

    def scene_start(self, cue: Cue) -> None:
        sword = cue.unit
        super().scene_start(cue)
        cue.memory["drew blood"] = 0
        if sword.hp > 1 and bears(sword, TEARS):
            cue.set_speed_dice(sword, sword.key_page.speed_dice + 1)
            cue.set_resistances(sword, ENDURED, ENDURED)
            cue.focus(sword, 250)

    def pattern(self, cue: Cue) -> None:
        sword = cue.unit
        if cue.phase == DESPAIR:
            place = cue.find(SWORD).index(sword) % len(DESPERATE)
            cue.deal(sword, [DESPERATE[place]], keep_hand=True)
        elif bears(sword, TEARS):
            cue.deal(sword, TEARFUL, keep_hand=True)

    @on(hooks.ON_HIT)
    def draw_blood(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            cue.memory["drew blood"] = 1


class SwordOfGrief(ShareOfMaxHp):
    """Each hit takes twice its value, as a percentage of the target's max HP."""

    binds = tuple(f"page {page}" for page in (*TEARFUL, *DESPERATE))


# By page, the dice whose text that script plays.
_SHARING: Final = dict(zip((*TEARFUL, *DESPERATE), ("1", "23", "1", "12", "123"), strict=True))
REVIEW = Review(
    whole=("stage 205002",),
    texts={f"page {page} die {die}": "" for page, dice in _SHARING.items() for die in dice},
)
