"""Laetitia, the fourth form of Hod's realization."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess
from ruina_sim.scripts.abnormalities.hod.laetitia import GiftGiver, GiftWrappedFriend, LaetitiasGift
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.units import other_allies

ANGELA: Final = "9030541"
WRAPPED_FRIEND: Final = "9030542"
FRIEND: Final = "9030543"
HERES_A_GIFT: Final = "9903411"
HERES_ANOTHER: Final = "9903415"
HUGE_GIFT: Final = "9903414"
GIFT: Final = "9903451"
RANGED_GIFT: Final = "9903452"

SPEED_DICE: Final = 3
PRANK_EVERY: Final = 2
HUGE_GIFT_EVERY: Final = 3


class AngelaAsLaetitia(GiftGiver):
    """Every second scene each librarian gets a Gift, and each pair of dead Wee Witch's Friends adds
    another. Play them: one held for two scenes deals 15 damage, and the third is fatal.

    Once the Gift-wrapped Friends are gone she uses her mass attack, and again every third scene.
    With no friend left, all her resistances are Fatal.
    """

    binds = (f"enemy {ANGELA}",)
    bench = (FRIEND,) * 4
    pages = (HERES_A_GIFT, HERES_ANOTHER, HUGE_GIFT, GIFT)
    guesses = (
        "Angela as Laetitia plays one Here's a Gift~ each scene, and its free version when alone. "
        "A stagger delays her mass attack.",
    )
    extra_pages = Guess(6, "Angela as Laetitia draws {} extra pages each scene")
    extra_light = Guess(3, "Angela as Laetitia regains {} extra light each scene")

    def scene_start(self, cue: Cue) -> None:
        super().scene_start(cue)
        angela = cue.unit
        cue.set_speed_dice(angela, SPEED_DICE)
        angela.piles.draw(self.extra_pages, cue.source)
        angela.gain_light(self.extra_light, cue.source)
        if counts.add(angela, "scenes of pranks") % PRANK_EVERY == 0:
            for librarian in cue.librarians:
                for _ in range(1 + counts.count(angela, "friends lost") // 2):
                    cue.give(librarian, GIFT)

    def pattern(self, cue: Cue) -> None:
        angela = cue.unit
        hand = [HERES_A_GIFT if other_allies(angela) else HERES_ANOTHER]
        is_due = not cue.find(WRAPPED_FRIEND) and cue.scene >= cue.memory.get("next huge gift", 0)
        if is_due and angela.can_act:
            cue.memory["next huge gift"] = cue.scene + HUGE_GIFT_EVERY
            hand.insert(0, HUGE_GIFT)
        cue.deal(angela, hand, keep_hand=True)


class AngelasWrappedFriend(GiftWrappedFriend):
    """It goes for whoever holds most Gifts. From its third scene it tries to blow itself up."""

    binds = ("passive 305421",)  # Gi…ft…
    covers = ("305422", "305423")
    pages = ("9903423",)


class AngelasGift(LaetitiasGift):
    """It explodes if it is still in hand two scenes after it came. Playing it uses it up."""

    binds = (f"page {GIFT}", f"page {RANGED_GIFT}")
    pages = (RANGED_GIFT,)
