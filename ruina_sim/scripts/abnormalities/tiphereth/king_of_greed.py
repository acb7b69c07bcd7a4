"""The King of Greed (205003): she wakes from her amber, and charges down a golden road."""

from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import BLEED, HASTE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import is_down_to, stagger_for_next_scene
from ruina_sim.scripts.common.lying_low import lie_low
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import guest_called, last_attacker_of
from ruina_sim.scripts.review import Review

AMBER: Final = "9050301"
GIRL: Final = "9050302"
KING: Final = "9050303"
GIRLS_BLISS: Final = "9050304"
KINGS_BLISS: Final = "9050305"

ROAD_OF_GOLD: Final = "902505"
ROAD_OF_THE_KING: Final = "902515"
FRAGMENT: Final = "902522"
GREAT_FRAGMENT: Final = "902523"

PHASES: Final = {AMBER: "Aurum Amber", GIRL: "Magical girl", KING: "The King of Greed"}
# The last two steps of the cycle.
HIDES: Final = 3
CHARGES: Final = 4
_MOST_BLISSES: Final = 4


class KingOfGreed(Script):
    """Break the amber in scene 1, and she wakes as a magical girl; else as the King. The girl
    becomes the King at half HP. The King's hits deal their target's Bleed as extra damage.

    Every third scene she hides, and Brilliant Blisses appear. Each gives its killer a Fragment for
    the next scene, in which she charges. The girl's charge staggers each librarian that it hits,
    and strengthens her. The King charges twice at one librarian: the last die kills, and any hit
    deals 15 damage to all and heals her. Stop every attack of a charge, and she is staggered.
    """

    binds = ("manager KingOfGreed",)
    covers = ("503010", "503031")
    bench = (GIRL, KING, *(GIRLS_BLISS, KINGS_BLISS) * _MOST_BLISSES)
    deckless = (AMBER, GIRLS_BLISS, KINGS_BLISS)
    phases = tuple(PHASES.values())
    sources = TEXT_AND_CLASSES
    guesses = ("The girl keeps her HP as she becomes the King, who begins the cycle anew",)

    def scene_start(self, cue: Cue) -> None:
        for form, phase in PHASES.items():
            if cue.find(form):
                cue.begin_phase(phase)

    def scene_end(self, cue: Cue) -> None:
        if cue.phase == PHASES[AMBER]:
            amber = guest_called(cue, AMBER)
            cue.become(amber, KING if amber.alive else GIRL)
        elif girls := [girl for girl in cue.find(GIRL) if is_down_to(girl, 50)]:
            cue.become(girls[0], KING, hp=girls[0].hp)


class Charging(Script):
    """The base of both forms. Its `pages` are the charge, and then the Fragment."""

    bliss: ClassVar[str]
    charges: ClassVar[int]
    blisses: ClassVar[Guess]
    guesses = (
        "The cycle is two plain scenes, one of hiding and one of charging; a stagger delays it",
        "A charge has her usual speed, and her other dice play her deck",
    )

    def scene_start(self, cue: Cue) -> None:
        greed = cue.unit
        if not greed.staggered:
            cue.memory["step"] = cue.memory.get("step", 0) % CHARGES + 1
        if cue.memory.get("step") == HIDES and not greed.staggered:
            lie_low(cue, greed)
            for _ in range(min(self.blisses, _MOST_BLISSES)):
                cue.focus(cue.enter(self.bliss), 200)

    def pattern(self, cue: Cue) -> None:
        for librarian in cue.librarians:
            for _ in range(counts.drop(librarian, "fragments") * self.charges):
                cue.give(librarian, self.pages[1], fleeting=True)
        if cue.memory.get("step") == CHARGES:
            slots = cue.deal(cue.unit, [self.pages[0]] * self.charges, keep_hand=True)
            for slot in slots[1:]:
                if first := slots[0].target:
                    cue.aim(slot, first.owner)

    def scene_end(self, cue: Cue) -> None:
        for bliss in cue.find(self.bliss):
            cue.leave(bliss)
        charged, hits = cue.memory.pop("charged", 0), cue.memory.pop("charge hits", 0)
        if charged and cue.unit.alive:
            if hits:
                self.gloat(cue, hits)
            else:
                stagger_for_next_scene(cue, cue.unit)

    def gloat(self, cue: Cue, hits: int) -> None:
        """After a charge that was not wholly stopped."""
        raise NotImplementedError


class GreedyGirl(Charging):
    """Her HP stays above half. Unless four librarians stop her charge, she gains 3 Strength and
    Haste."""

    binds = (f"enemy {GIRL}",)
    pages = (ROAD_OF_GOLD, FRAGMENT)
    bliss, charges = GIRLS_BLISS, 1
    blisses = Guess(4, "The girl makes {} Blisses, of at most 4, and each gives one Fragment")

    def act_start(self, cue: Cue) -> None:
        cue.hold_hp(cue.unit, cue.unit.max_hp // 2)

    def gloat(self, cue: Cue, hits: int) -> None:
        if len(cue.librarians) - hits <= 3:
            for status in (STRENGTH, HASTE):
                cue.unit.statuses.add(status, 3, cue.source, Timing.NEXT_SCENE)


class GreedyKing(Charging):
    """Her hits deal the target's Bleed as extra damage. A charge that hits feeds her."""

    binds = (f"enemy {KING}",)
    pages = (ROAD_OF_THE_KING, GREAT_FRAGMENT)
    bliss, charges = KINGS_BLISS, 2
    blisses = Guess(2, "The King makes {} Blisses, of at most 4, and each gives two Fragments")

    def gloat(self, cue: Cue, hits: int) -> None:
        for librarian in cue.librarians:
            librarian.take_damage(15, cue.source, cue.unit)
        cue.unit.recover_hp(25, cue.source)

    @on(hooks.BEFORE_HIT)
    def gorge(self, cue: Cue, moment: Moment) -> None:
        if bleed := moment.target.statuses.count(BLEED):
            moment.hit.add_damage(bleed, cue.source)


class GoldenCharge(Script):
    """If none of its attacks hits, she is staggered next scene."""

    binds = (f"page {ROAD_OF_GOLD}",)

    @on(hooks.AFTER_USE)
    def count_hits(self, cue: Cue, moment: Moment) -> None:
        cue.memory["charged"] = 1
        counts.bump(cue.memory, "charge hits", moment.play.hits)


class KingsCharge(GoldenCharge):
    """Its last die kills. If neither copy hits at all, she is staggered next scene."""

    binds = (f"page {ROAD_OF_THE_KING}",)
    dice_text = {3: "[On Hit] Recover 25 HP"}

    @on(hooks.ON_HIT, die=3)
    def devour(self, cue: Cue, moment: Moment) -> None:
        cue.kill(moment.target)


class BrilliantBliss(Script):
    """It lasts a scene, and its killer gets Fragments of Bliss for the next."""

    binds = (f"enemy {GIRLS_BLISS}", f"enemy {KINGS_BLISS}")

    @on(hooks.DEATH)
    def shatter(self, cue: Cue, moment: Moment) -> None:
        if killer := last_attacker_of(cue.unit):
            counts.add(killer, "fragments")


REVIEW = Review(texts={f"page {FRAGMENT}": "", f"page {GREAT_FRAGMENT}": ""})
