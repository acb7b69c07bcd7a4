"""The Queen of Hatred (205001): beat her too soundly, and she turns into a serpent."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common.bars import refill_light, set_max_stagger, stagger_for_next_scene
from ruina_sim.scripts.common.resistances import WEAK
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bearers, bears
from ruina_sim.scripts.review import Review

QUEEN: Final = "9050101"

BEATS: Final = "901601"
SLAVE: Final = "901605"
SERPENT_BEATS: Final = "901609"
SERPENT_SLAVE: Final = "901608"
SERPENT_DECK: Final = ("901606", "901607") * 3

GIRL: Final = "Magical girl"
SERPENT: Final = "Serpent"
MARK: Final = Lasting("Marked as Villain", cap=1)


class QueenOfHatred(Script):
    """Every second scene she marks a librarian, whose resistances become Weak and whom she then
    goes for. Every fourth scene she uses the mass attack Arcana Slave.

    Her Hysteria rises when she loses a clash or the marked librarian hits her, and falls when she
    wins one or hits the marked librarian. When it is full she becomes a serpent with stronger
    pages, all aimed at the marked one. The serpent is staggered in the scene after each Arcana
    Slave.
    """

    binds = (f"enemy {QUEEN}",)
    covers = ("501011", "501012", "501013", "501014")
    pages = (BEATS, SLAVE, SERPENT_BEATS, SERPENT_SLAVE, *SERPENT_DECK[:2])
    statuses = (MARK,)
    phases = (GIRL, SERPENT)
    sources = TEXT_AND_CLASSES
    hysteria = Guess(
        10, "The Queen's Hysteria is full at {}, and each event moves it by 1", least=1
    )
    extra_hp = Guess(50, "As a serpent she has {} more max HP")
    extra_stagger = Guess(40, "As a serpent she has {} more max stagger resist")
    healing = Guess(100, "Transforming restores {}% of her max HP, and all her stagger resist")
    aimed = Guess(2, "Before she transforms, {} of her pages go for the marked librarian")
    guesses = (
        "The Queen's mark takes effect next scene, and stays until she marks another",
        "The serpent's deck is three of each of its two plain pages",
        "The Queen can be killed before she transforms",
    )

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(SERPENT if cue.memory.get("serpent") else GIRL)
        for marked in bearers(cue.librarians, MARK):
            cue.set_resistances(marked, WEAK, WEAK)

    def pattern(self, cue: Cue) -> None:
        beats, slave = (SERPENT_BEATS, SERPENT_SLAVE) if cue.phase == SERPENT else (BEATS, SLAVE)
        due = [slave] * (cue.scene % 4 == 0) + [beats] * (cue.scene % 2 == 0)
        cue.deal(cue.unit, due, keep_hand=True)

    def guests_planned(self, cue: Cue) -> None:
        slots = [slot for slot in cue.unit.slots if slot.card]
        if cue.phase == GIRL:
            slots = [slot for slot in slots if slot.card and not slot.card.is_dealt][: self.aimed]
        for marked in bearers(cue.unit.targets, MARK):
            for slot in slots:
                cue.aim(slot, marked)

    def scene_end(self, cue: Cue) -> None:
        queen = cue.unit
        if not queen.alive:
            return
        if cue.memory.pop("spent", 0):
            stagger_for_next_scene(cue, queen)
        if cue.phase == GIRL and cue.memory.get("hysteria", 0) >= self.hysteria:
            cue.memory["serpent"] = 1
            most = queen.max_hp + self.extra_hp
            cue.set_hp(queen, queen.hp + most * self.healing // 100, most)
            set_max_stagger(cue, queen, queen.max_stagger + self.extra_stagger)
            cue.set_deck(queen, SERPENT_DECK)
        refill_light(cue, queen)
        queen.piles.draw(2, cue.source)

    @on(hooks.CLASH_WIN, hooks.CLASH_LOSE, hooks.ON_HIT, hooks.HIT_TAKEN)
    def swing(self, cue: Cue, moment: Moment) -> None:
        level = cue.memory.get("hysteria", 0)
        is_clash = moment.hook in (hooks.CLASH_WIN, hooks.CLASH_LOSE)
        if level < self.hysteria and (is_clash or bears(moment.target, MARK)):
            rises = moment.hook in (hooks.CLASH_LOSE, hooks.HIT_TAKEN)
            cue.memory["hysteria"] = max(level + (1 if rises else -1), 0)


class ArcanaBeats(Script):
    """Its target bears the Queen's mark from the next scene, and nobody else does."""

    binds = (f"page {BEATS}", f"page {SERPENT_BEATS}")
    statuses = (MARK,)

    @on(hooks.ON_USE)
    def mark(self, cue: Cue, moment: Moment) -> None:
        for marked in bearers(cue.unit.enemies, MARK):
            marked.statuses.set(MARK, 0, cue.source)
        moment.target.statuses.add(MARK, 1, cue.source, Timing.NEXT_SCENE)


class SerpentsArcanaSlave(Script):
    """She is staggered for the next scene."""

    binds = (f"page {SERPENT_SLAVE}",)

    @on(hooks.ON_USE)
    def tire(self, cue: Cue, moment: Moment) -> None:
        cue.memory["spent"] = 1


class LightOfHatred(Script):
    """Its second die heals her by its value."""

    binds = (f"page {SERPENT_DECK[0]}",)
    dice_text = {2: ""}

    @on(hooks.ON_HIT, die=2)
    def feed(self, cue: Cue, moment: Moment) -> None:
        cue.unit.recover_hp(moment.roll.value, cue.source)


REVIEW = Review(whole=("stage 205001",))
