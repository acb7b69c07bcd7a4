"""Twilight, the last form of Binah's realization: Apocalypse Bird and its three eggs."""

from typing import Final

from ruina_sim.effects.terms.statuses import ENDURANCE, NULLIFY_POWER, PARALYSIS, STRENGTH
from ruina_sim.engine import hooks, table
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import start_afresh
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.shares import strike_for_share
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, Warding

TWILIGHT: Final = "9080541"

SLAM_DOWN: Final = "9908511"
TALON: Final = "9908512"
PROWL: Final = "9908513"
FOREST_LIGHT: Final = "9908514"
PROTECT: Final = "9908515"
PEACE: Final = "9908516"
SURVEILLANCE: Final = "9908521"
BRILLIANT_EYES: Final = "9908522"
TILTED_SCALE: Final = "9908531"
ADJUDICATION: Final = "9908532"
TORN_MOUTH: Final = "9908541"
COMEUPPANCE: Final = "9908542"

BIG_EYES: Final = "Big Eyes"
SMALL_BEAK: Final = "Small Beak"
LONG_ARMS: Final = "Long Arms"
EGGS: Final = (BIG_EYES, SMALL_BEAK, LONG_ARMS)
# The patterns of the first two scenes of three, which last as long as their eggs; then the third's.
RECOLLECTIONS: Final = {
    BIG_EYES: ((SURVEILLANCE, FOREST_LIGHT), (BRILLIANT_EYES, FOREST_LIGHT)),
    SMALL_BEAK: ((TORN_MOUTH, TORN_MOUTH), (COMEUPPANCE, TORN_MOUTH)),
    LONG_ARMS: ((TILTED_SCALE, TILTED_SCALE), (ADJUDICATION, TILTED_SCALE)),
}
APOCALYPSE: Final = ((PROTECT, PROTECT), (PEACE, PROTECT))
FILLERS: Final = (TALON, PROWL, SLAM_DOWN)


class HeavyGuilt(Lasting):
    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        hit.add_stagger_damage(stacks, self.name)

    def at_scene_end(self, unit: Unit, stacks: int) -> None:
        if stacks >= 5:
            unit.statuses.set(self, 0, self.name)
            unit.take_damage(unit.max_hp // 10, self.name)


class Horrified(Status):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.statuses.add(PARALYSIS, 4, self.name)

    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        hit.hp_resistance = hit.stagger_resistance = table.FATAL


GUILT: Final = HeavyGuilt("Heavy Guilt", ailment=True)
HORRIFIED: Final = Horrified("Horrified", cap=1, ailment=True)
UNTOUCHABLE: Final = Warding("Egg of Long Arms", cap=1)


def guilt(unit: Unit) -> int:
    return unit.statuses.count(GUILT)


class PeckedBySmallBeak(Script):
    """Two random pages in its hand cost 1 more this scene."""

    def pattern(self, cue: Cue) -> None:
        hand = cue.unit.hand
        for card in cue.luck.sample(hand, 2):
            counts.add(cue.unit, "pecked", card)

    def scene_end(self, cue: Cue) -> None:
        counts.forget(cue.unit, "pecked")

    @on(hooks.COST)
    def raise_cost(self, cue: Cue, moment: Moment) -> None:
        moment.amount += counts.count(cue.unit, "pecked", moment.card)


class RolandsTwilight(Script):
    """One of Twilight's eggs is active, and the next takes over every two scenes. Big Eyes voids
    all power. Small Beak makes two pages in each hand cost 1 more. Long Arms keeps off ailments.

    Stagger him to break the active egg for good. He then loses a speed die, the pages of that bird
    and HP, but recovers at once with 2 Strength and Endurance. Until the first, second and third
    egg break, his HP stays above 75%, 50% and 25%.

    He plays a bird's pages for two scenes, and Apocalypse Bird's in the third.
    """

    binds = (f"enemy {TWILIGHT}",)
    pages = tuple(
        dict.fromkeys(
            page
            for rows in (*RECOLLECTIONS.values(), APOCALYPSE, (FILLERS,))
            for row in rows
            for page in row
        )
    )
    passives = (PeckedBySmallBeak,)
    statuses = (GUILT, HORRIFIED, UNTOUCHABLE)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Twilight's hands: two pages of a random unbroken bird, and plain pages on the other dice",
        "Twilight has his key page's resistances; each egg changes them in a way no source gives",
        "Big Eyes voids the power of both sides",
        "A broken egg brings Twilight's HP down to the limit that it held, and lifts that limit",
    )

    def scene_start(self, cue: Cue) -> None:
        roland, whole = cue.unit, _whole_eggs(cue)
        cue.hold_hp(roland, roland.max_hp * len(whole) // 4)
        cue.set_speed_dice(roland, max(roland.key_page.speed_dice - len(EGGS) + len(whole), 1))
        if not whole:
            return
        while EGGS[cue.memory.setdefault("egg", 0)] not in whole:
            _next_egg(cue)
        egg = EGGS[cue.memory["egg"]]
        cue.say(f"is under the egg of {egg}", roland)
        if egg == BIG_EYES:
            for unit in (roland, *cue.librarians):
                unit.statuses.add(NULLIFY_POWER, 1, egg)
        elif egg == SMALL_BEAK:
            for librarian in cue.librarians:
                cue.grant(librarian, PeckedBySmallBeak)
        else:
            cue.cure(roland)
            roland.statuses.add(UNTOUCHABLE, 1, cue.source)

    def pattern(self, cue: Cue) -> None:
        roland, whole = cue.unit, _whole_eggs(cue)
        step = (counts.add(roland, "scenes") - 1) % 3
        if step < 2 and whole:
            lead = RECOLLECTIONS[cue.luck.choice(whole)][step]
        else:
            lead = APOCALYPSE[step == 2]
        cue.deal(roland, [*lead, *FILLERS * len(roland.slots)])
        for place, librarian in enumerate(shuffled(cue.luck, cue.librarians)):
            roland.memory["tie", librarian.index] = place

    def scene_end(self, cue: Cue) -> None:
        roland = cue.unit
        if not (roland.alive and _whole_eggs(cue)):
            return
        if roland.staggered:
            egg = EGGS[cue.memory["egg"]]
            counts.add(roland, "broken", egg)
            cue.say(f"loses the egg of {egg}", roland)
            cue.set_hp(roland, min(roland.hp, roland.hp_floor))
            start_afresh(cue, roland)
            for status in (STRENGTH, ENDURANCE):
                roland.statuses.add(status, 2, cue.source, Timing.NEXT_SCENE)
        elif counts.add(roland, "egg scenes") == 2:
            _next_egg(cue)


def _whole_eggs(cue: Cue) -> list[str]:
    return [egg for egg in EGGS if not counts.count(cue.unit, "broken", egg)]


def _next_egg(cue: Cue) -> None:
    cue.memory["egg"] = (cue.memory["egg"] + 1) % len(EGGS)
    counts.drop(cue.unit, "egg scenes")


class TwilightsSurveillance(Script):
    """It attacks the two librarians with the most Heavy Guilt, who are Horrified next scene."""

    binds = (f"page {SURVEILLANCE}",)
    statuses = (HORRIFIED,)

    @on(hooks.REACHES)
    def single_out(self, cue: Cue, moment: Moment) -> None:
        moment.amount = int(moment.target in _guiltiest(cue))

    @on(hooks.ON_USE)
    def horrify(self, cue: Cue, moment: Moment) -> None:
        for librarian in _guiltiest(cue):
            librarian.statuses.add(HORRIFIED, 1, cue.source, Timing.NEXT_SCENE)


def _guiltiest(cue: Cue) -> list[Unit]:
    """Ties go by an order that Twilight draws each scene."""
    in_order = sorted(cue.unit.targets, key=lambda unit: counts.count(cue.unit, "tie", unit.index))
    return sorted(in_order, key=guilt)[-2:]


class TwilightsScale(Script):
    """Its hits inflict Heavy Guilt."""

    binds = (f"page {TILTED_SCALE}",)
    keeps_text = True
    statuses = (GUILT,)


class TwilightsAdjudication(Script):
    """Each hit takes twice its value and the target's Heavy Guilt, as a percentage of max HP."""

    binds = (f"page {ADJUDICATION}",)
    keeps_text = True
    dice_text = {1: "", 2: ""}

    @on(hooks.BEFORE_HIT)
    def take_a_share(self, cue: Cue, moment: Moment) -> None:
        strike_for_share(moment.hit, 2 * (moment.hit.value + guilt(moment.target)), cue.source)


class TwilightsComeuppance(Script):
    """Its dice can roll higher by the target's Heavy Guilt."""

    binds = (f"page {COMEUPPANCE}",)

    @on(hooks.BEFORE_ROLL)
    def weigh(self, cue: Cue, moment: Moment) -> None:
        moment.roll.add_max(guilt(moment.target), cue.source)


class TwilightsForestLight(Script):
    """If it kills its target, it plays again at another."""

    binds = (f"page {FOREST_LIGHT}",)
    dice_text = {1: "[On Hit] Inflict 1 Bind and 1 Paralysis next Scene"}

    @on(hooks.AFTER_USE)
    def sweep_on(self, cue: Cue, moment: Moment) -> None:
        play, targets = moment.play, cue.unit.targets
        if play.hits and not moment.target.alive and play.slot and targets:
            cue.play_again(play.slot, cue.luck.choice(targets))
