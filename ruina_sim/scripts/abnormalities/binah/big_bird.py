"""Big Bird (208001): it lures a librarian to its beak, and only a Lullaby opens it to attack."""

from typing import Final

from ruina_sim.effects.terms.statuses import IMMOBILIZED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing import hands
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import aim_loose_pages
from ruina_sim.scripts.common.bars import stagger_for_next_scene
from ruina_sim.scripts.common.plays import yet_to_play
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Fading, bearers, bears
from ruina_sim.scripts.common.suggestions import copy_of, suggest_to_any
from ruina_sim.scripts.common.units import last_attacker_of
from ruina_sim.scripts.review import Review

BIG_BIRD: Final = "9080101"
CHICK: Final = "9080102"

DAZZLE: Final = "902701"
SALVATION: Final = "902702"
PATROL: Final = "902703"
INTENSE_STARE: Final = "902706"
DAZZLED: Final = "902708"
BIRDCAGE: Final = "902709"
LULLABY: Final = "902710"

ENCHANTED: Final = Fading("Enchanted", cap=9)
_LULLABIES: Final = "lullabies"
_STARED_AT: Final = "stared at"


class BigBird(Script):
    """Big Bird uses Dazzle in scene 1 and every third scene after. Its pages cannot be redirected.

    From the next scene the dazzled librarian is Enchanted, and walks into Salvation, which kills
    it. The others each get a Birdcage: hit the Enchanted one with it to hold it back.

    Whoever kills an Eyeball Chick gets a Lullaby. Play it at Big Bird, and it is staggered for the
    next scene.
    """

    binds = (f"enemy {BIG_BIRD}",)
    covers = ("801011", "801012", "801021", "801022")
    pages = (DAZZLE, SALVATION, PATROL, DAZZLED, BIRDCAGE, LULLABY)
    statuses = (ENCHANTED,)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Big Bird holds one Salvation while a librarian is Enchanted, and Patrol on its other dice",
        "An Enchanted librarian plays one Dazzled a scene, and no other page",
        "A Lullaby can be used once, and takes all the power from the dice that it meets",
        "Eyeball Chicks do not return",
    )
    puzzle = "Planners play Birdcage and Lullaby by a rule of thumb, and save no light for them"

    def scene_start(self, cue: Cue) -> None:
        cue.flag(cue.unit, "unredirectable")
        cue.focus(cue.unit, 200 if cue.unit.staggered else 30 if cue.find(CHICK) else 100)

    def pattern(self, cue: Cue) -> None:
        bird, enchanted = cue.unit, bearers(cue.librarians, ENCHANTED)
        hand = [DAZZLE] * (cue.scene % 3 == 1) + [SALVATION] * bool(enchanted)
        cue.deal(bird, hand + [PATROL] * len(bird.slots))
        for librarian in cue.librarians:
            if librarian in enchanted:
                lure(cue, librarian, DAZZLED)
                continue
            if enchanted:
                cue.flag(librarian, "may attack allies")
                cue.give(librarian, BIRDCAGE, fleeting=True)
            if counts.count(librarian, _LULLABIES):
                cue.give(librarian, LULLABY, fleeting=True)

    def guests_planned(self, cue: Cue) -> None:
        fastest = sorted(cue.librarians, key=lambda unit: -unit.slots[0].speed)
        for lured in bearers(cue.librarians, ENCHANTED):
            if lured.can_act:
                suggest_to_any(cue, fastest, copy_of(BIRDCAGE), lured.slots)
        # Asleep in the next scene, it will miss its Dazzle, and all the librarians can strike.
        if cue.scene % 3 == 0 and not cue.unit.staggered:
            suggest_to_any(cue, fastest[::-1], copy_of(LULLABY), cue.unit.slots)

    def scene_end(self, cue: Cue) -> None:
        if cue.memory.pop("asleep", 0):
            stagger_for_next_scene(cue, cue.unit)


def lure(cue: Cue, librarian: Unit, page: str) -> None:
    """An Enchanted librarian plays only this page, at speed 1, into the bird's counter dice."""
    idle = [slot for slot in cue.unit.slots if slot.card is None or not slot.card.dice]
    dealt = cue.deal(librarian, [page], keep_hand=True)
    for slot in librarian.slots:
        slot.speed = int(slot in dealt)
        if slot in dealt:
            hands.turn(slot, (idle or cue.unit.slots)[0])
    cue.take_over(librarian)


class BigBirdDazzle(Script):
    """Its target is Enchanted from the next scene."""

    binds = (f"page {DAZZLE}",)
    statuses = (ENCHANTED,)
    scenes = Guess(2, "Big Bird's Dazzle enchants for {} scenes", least=1)

    @on(hooks.ON_USE)
    def enchant(self, cue: Cue, moment: Moment) -> None:
        moment.target.statuses.add(ENCHANTED, self.scenes, cue.source, Timing.NEXT_SCENE)


class BigBirdPatrol(Script):
    """Its dice lose their power against a Lullaby."""

    binds = (f"page {PATROL}",)

    @on(hooks.BEFORE_ROLL)
    def drowse(self, cue: Cue, moment: Moment) -> None:
        opposing = moment.roll.opposing
        if opposing is not None and opposing.die.card.page.id == LULLABY:
            moment.roll.add_power(-moment.roll.max, cue.source)


class Saving(Script):
    """The base of a Salvation, whose first die kills an Enchanted librarian."""

    dice_text = {1: ""}

    @on(hooks.ON_HIT, die=1)
    def save(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, ENCHANTED):
            cue.kill(moment.target)


class BigBirdSalvation(BigBirdPatrol, Saving):
    """Its hit kills an Enchanted librarian."""

    binds = (f"page {SALVATION}",)

    @on(hooks.BEFORE_ROLL, die=1)
    def drowse(self, cue: Cue, moment: Moment) -> None:
        super().drowse(cue, moment)


class BigBirdBirdcage(Script):
    """A librarian that it hits loses its next page, and is immobilized next scene."""

    binds = (f"page {BIRDCAGE}",)
    dice_text = {1: ""}

    @on(hooks.ON_HIT)
    def cage(self, cue: Cue, moment: Moment) -> None:
        if not moment.target.is_guest:
            moment.target.statuses.add(IMMOBILIZED, 1, cue.source, Timing.NEXT_SCENE)
            for slot, _ in yet_to_play(moment.target)[:1]:
                cue.destroy_page(slot)


class BigBirdLullaby(Script):
    """Played at Big Bird, it staggers it for the next scene."""

    binds = (f"page {LULLABY}",)

    @on(hooks.ON_USE)
    def lull(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(BIG_BIRD):
            moment.target.memory["asleep"] = 1
            counts.add(cue.unit, _LULLABIES, amount=-1)


class Staring(Script):
    """The base of an Eyeball Chick. It spares the Enchanted, and draws whom it has stared at."""

    def pattern(self, cue: Cue) -> None:
        for librarian in cue.librarians:
            if counts.drop(cue.unit, _STARED_AT, librarian.index) and not bears(
                librarian, ENCHANTED
            ):
                cue.aim(librarian, cue.unit)

    def guests_planned(self, cue: Cue) -> None:
        awake = [unit for unit in cue.unit.targets if not bears(unit, ENCHANTED)]
        if len(awake) < len(cue.unit.targets):
            aim_loose_pages(cue, awake)


class EyeballChick(Staring):
    """It leaves the Enchanted alone, and leaves a Lullaby to whoever kills it."""

    binds = (f"enemy {CHICK}",)

    @on(hooks.DEATH)
    def close_its_eye(self, cue: Cue, moment: Moment) -> None:
        if killer := last_attacker_of(cue.unit):
            counts.add(killer, _LULLABIES)


class ChickStare(Script):
    """Whoever it hits can attack only this chick next scene."""

    binds = (f"page {INTENSE_STARE}", "page 9908123")

    @on(hooks.ON_HIT)
    def stare(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, _STARED_AT, moment.target.index)


REVIEW = Review(
    whole=("stage 208001",),
    # A page's own text or its script plays each of these.
    texts=dict.fromkeys(
        ("script bigbird_2", "script bigbird_3", "script bigbird_6", f"page {DAZZLED}"), ""
    ),
)
