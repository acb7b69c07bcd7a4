"""The Snow Queen (210004): one librarian frees the others from the ice, and then faces her."""

from typing import Final

from ruina_sim.effects.terms.statuses import (
    BIND,
    FEEBLE,
    IMMOBILIZED,
)
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting
from ruina_sim.scripts.review import Review

PRISON: Final = "9100402"
SECOND_KISS: Final = "902903"
FRIGID_GAZE: Final = "902904"
THIRD_KISS: Final = "902905"
BLIZZARD: Final = "902906"
MELEE_PAGES: Final = (*[SECOND_KISS] * 3, *[FRIGID_GAZE] * 2, *[THIRD_KISS] * 2)

IN_THE_ICE: Final = "The Prisons of Ice"
IN_THE_OPEN: Final = "The Snow Queen"
SPEED_DICE: Final = 2
PRISONS_TO_ENRAGE: Final = 2
BLIZZARD_EVERY: Final = 3


class Chill(Lasting):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        stacks = 0 if unit.memory.pop("frozen by chill", 0) else stacks - 1
        unit.statuses.set(self, stacks, self.name)
        if stacks >= 4:
            unit.statuses.add(BIND, 2, self.name)
            unit.statuses.add(FEEBLE, 2, self.name)
        if stacks >= 6:
            unit.statuses.add(IMMOBILIZED, 1, self.name)
            unit.memory["frozen by chill"] = 1


CHILL: Final = Chill("Chill", immediate=True, ailment=True)


class SnowQueen(Script):
    """Each Prison of Ice holds an assistant, who joins the fight in the scene after it breaks.

    Until all are broken the Queen takes no damage. Each broken one gives her speed dice and light,
    and the second adds her melee pages. After the last, the librarians regain half their max HP,
    and she uses Blizzard at once and then every third scene.

    Librarians lose 5% of their max HP each scene. Chill fades by 1 as a scene starts; 4 or more
    then give 2 Bind and 2 Feeble, and 6 or more immobilize and are gone in the scene after.
    """

    binds = ("passive 1004011",)  # Biting Wind
    covers = ("1004013", "1004014", "1004021")
    pages = (SECOND_KISS, FRIGID_GAZE, THIRD_KISS, BLIZZARD)
    phases = (IN_THE_ICE, IN_THE_OPEN)
    sources = TEXT_AND_CLASSES
    guesses = (
        "The Snow Queen imprisons all but the first librarian, and they are freed in their order. "
        "Prisoners come to no harm, and the battle is lost if all the free librarians fall.",
        "The Snow Queen draws a page more for each speed die that she has gained. A stagger delays "
        "her Blizzard.",
    )
    dice_per_prison = Guess(1, "Each broken prison gives the Snow Queen {} more speed dice")
    light_per_prison = Guess(1, "Each broken prison gives the Snow Queen {} more max light")

    def act_start(self, cue: Cue) -> None:
        prisons = cue.memory["prisons"] = len(cue.find(PRISON))
        for librarian in cue.librarians[1 : 1 + prisons]:
            cue.leave(librarian)

    def scene_start(self, cue: Cue) -> None:
        queen, prisons = cue.unit, cue.find(PRISON)
        cue.memory["shielded"] = len(prisons)
        if prisons:
            cue.focus(queen, 0)
        elif cue.phase != IN_THE_OPEN:
            for librarian in cue.librarians:
                librarian.recover_hp(librarian.max_hp // 2, cue.source)
        cue.begin_phase(IN_THE_ICE if prisons else IN_THE_OPEN)
        for librarian in cue.librarians:
            librarian.take_damage(librarian.max_hp // 20, cue.source)
        dice = SPEED_DICE + cue.memory.get("broken", 0) * self.dice_per_prison
        cue.set_speed_dice(queen, dice)
        queen.piles.draw(dice - SPEED_DICE, cue.source)

    def pattern(self, cue: Cue) -> None:
        is_due = cue.phase == IN_THE_OPEN and cue.scene >= cue.memory.get("next blizzard", 0)
        if is_due and cue.deal(cue.unit, [BLIZZARD], keep_hand=True):
            cue.memory["next blizzard"] = cue.scene + BLIZZARD_EVERY

    def scene_end(self, cue: Cue) -> None:
        queen = cue.unit
        while cue.memory["prisons"] > len(cue.find(PRISON)):
            cue.memory["prisons"] -= 1
            broken = counts.bump(cue.memory, "broken")
            cue.raise_max_light(queen, self.light_per_prison)
            for page in MELEE_PAGES if broken == PRISONS_TO_ENRAGE else ():
                cue.give(queen, page, to="deck")
            if prisoners := [unit for unit in cue.battle.librarians.units if unit.is_benched]:
                cue.enter(prisoners[0], fresh=False)


class ReticentFrigidity(Script):
    """She takes no damage while a Prison of Ice stands, and never any from Burn or Bleed."""

    binds = ("passive 1004012",)
    text = "Takes no damage from Burn or Bleed"
    sources = TEXT_AND_CLASSES

    @on(hooks.OTHER_DEATH)
    def thaw(self, cue: Cue, moment: Moment) -> None:
        if not cue.find(PRISON):
            cue.memory.pop("shielded", 0)

    @on(hooks.HP_LOSS, hooks.STAGGER_LOSS)
    def shrug_off(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get("shielded"):
            moment.amount = 0


class ChillingPage(Script):
    """It inflicts Chill, which lasts and at 4 or 6 stacks slows or freezes."""

    binds = tuple(f"page {id}" for id in ("902902", SECOND_KISS, THIRD_KISS, BLIZZARD))
    statuses = (CHILL,)
    keeps_text = True
    sources = TEXT_AND_CLASSES


class IceSplinters(Script):
    """A plain ranged attack."""

    binds = ("page 902901",)
    dice_text = {1: "", 2: ""}
    sources = TEXT_AND_CLASSES
    guesses = ("The dice of Ice Splinters have code with no text, taken to be only visual.",)


REVIEW = Review(whole=("stage 210004",))
