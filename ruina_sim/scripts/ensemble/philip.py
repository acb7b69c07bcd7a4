"""The Crying Children (70001): Philip, on the Floor of History."""

from typing import Final, NamedTuple

from ruina_sim.effects.terms.statuses import BURN, ENDURANCE, FRAGILE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.status import Status, Timing
from ruina_sim.model import Resistances
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import start_afresh
from ruina_sim.scripts.common.dealing import deal_row, next_step
from ruina_sim.scripts.common.resistances import ENDURED, NORMAL, WEAK
from ruina_sim.scripts.common.sources import CLASSES, TEXT, TEXT_AND_HARDER_MOD
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.review import Review

CHILD: Final = "1301021"

DESPERATION: Final = "703110"
EVENTIDE: Final = "703111"
EMOTIONS: Final = "703112"
STIGMATIZE: Final = "703113"
RESOLUTION: Final = "703114"
FIERCE_SPIRIT: Final = "703115"
COURAGE: Final = "703116"
RESTRAIN: Final = "703117"
SORROW: Final = "703118"
REKINDLED: Final = "703119"
MURMUR: Final = "703121"
WING_STROKE: Final = "703122"
VICTIMIZE: Final = "703123"

OVERHEATS_AT: Final = 15


class _Overheated(Status):
    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_damage(3, self.name)


class _VanishedMind(Status):
    def before_roll(self, roll: Roll, stacks: int) -> None:
        roll.add_power(-stacks, self.name)


OVERHEATED: Final = _Overheated("Overheated", cap=1, immediate=True)
VANISHED_MIND: Final = _VanishedMind("Vanished Mind")


class Phase(NamedTuple):
    name: str
    floor_percent: int
    resistances: Resistances | None
    rows: tuple[tuple[str, ...], ...]
    filler: str


CRACKLING: Final = Phase(
    "Crackling Heart",
    60,
    None,
    (
        (STIGMATIZE, EMOTIONS, EMOTIONS, EVENTIDE),
        (STIGMATIZE, STIGMATIZE, EMOTIONS, EMOTIONS),
        (RESOLUTION, RESOLUTION, STIGMATIZE, EVENTIDE),
    ),
    RESOLUTION,
)
SIZZLING: Final = Phase(
    "Sizzling Heart",
    30,
    ENDURED,
    (
        (SORROW, EMOTIONS, EVENTIDE),
        (FIERCE_SPIRIT, STIGMATIZE, SORROW),
        (RESTRAIN, COURAGE, RESOLUTION),
    ),
    SORROW,
)
ABLAZE: Final = Phase(
    "A Blade Ablaze",
    0,
    NORMAL,
    (
        (DESPERATION, REKINDLED, RESOLUTION, EMOTIONS, EVENTIDE),
        (FIERCE_SPIRIT, RESTRAIN, COURAGE, RESOLUTION, SORROW),
        (REKINDLED, SORROW, STIGMATIZE, EMOTIONS, EVENTIDE),
        (FIERCE_SPIRIT, RESTRAIN, COURAGE, STIGMATIZE, EMOTIONS),
    ),
    SORROW,
)
PHASES: Final = (CRACKLING, SIZZLING, ABLAZE)


def _overheat(cue: Cue) -> bool:
    is_hot = cue.unit.statuses.count(BURN) >= OVERHEATS_AT
    if is_hot:
        cue.unit.statuses.add(OVERHEATED, 1, "Overheat")
        cue.set_resistances(cue.unit, stagger=WEAK)
    return is_hot


def _phase(cue: Cue) -> Phase:
    return PHASES[cue.memory.get("phase", 0)]


class EnsemblePhilip(Script):
    """Three phases. Only a stagger ends the first two, in which his HP stops at 60% and at 30%.

    If he starts a scene with 15 Burn he is Overheated: his stagger resistances are Weak, he deals
    3 more damage, and every hit that he deals or takes burns the librarian. In the last phase hits
    always burn, and he uses a mass attack at once and in every fourth scene after.

    Unspeaking Children join him in the second phase. In the scene after one falls, he loses 1 power
    for each that has fallen so far.
    """

    binds = ("passive 1301011",)  # Shimmering
    covers = ("1301012", "1301018", "1301019")  # Searing Sword, Overheat, Crackling Heart
    bench = (CHILD,) * 4
    pages = tuple(sorted({page for phase in PHASES for row in phase.rows for page in row}))
    statuses = (OVERHEATED, VANISHED_MIND)
    phases = tuple(phase.name for phase in PHASES)
    sources = (*TEXT_AND_HARDER_MOD, CLASSES)
    guesses = (
        "Philip's hands, on 4, 3 and 5 dice. Only each phase's pages and the length of its cycle "
        "are known",
        "Philip's resistances are all Endured in his second phase, and Normal in his third",
        "Philip recovers from the stagger that ends a phase, and his children fall with the second",
    )
    children = Guess(2, "Each cycle of Philip's second phase starts with {} children (4 at most)")

    def scene_start(self, cue: Cue) -> None:
        philip, phase = cue.unit, _phase(cue)
        cue.begin_phase(phase.name)
        cue.hold_hp(philip, philip.max_hp * phase.floor_percent // 100)
        cue.set_speed_dice(philip, len(phase.rows[0]))
        cue.set_resistances(philip, phase.resistances, phase.resistances)
        _overheat(cue)
        if phase is SIZZLING and cue.memory.get("step", 0) % len(phase.rows) == 0:
            while len(cue.find(CHILD)) < self.children and cue.can_enter(CHILD):
                cue.enter(CHILD)

    def pattern(self, cue: Cue) -> None:
        phase = _phase(cue)
        deal_row(cue, phase.rows[next_step(cue, len(phase.rows))], phase.filler)

    @on(hooks.ON_HIT, hooks.HIT_TAKEN)
    def sear(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, OVERHEATED) or _phase(cue) is ABLAZE:
            moment.target.statuses.add(BURN, 1, "Searing Sword")

    @on(hooks.OTHER_DEATH)
    def count_a_child(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(CHILD) and _phase(cue) is SIZZLING:
            counts.bump(cue.memory, "children lost")
            cue.memory["grieves"] = 1

    def scene_end(self, cue: Cue) -> None:
        philip, grieves = cue.unit, cue.memory.pop("grieves", 0)
        if philip.alive and philip.staggered and _phase(cue) is not ABLAZE:
            cue.memory.update({"phase": cue.memory.get("phase", 0) + 1, "step": 0})
            start_afresh(cue, philip)
            for child in cue.find(CHILD):
                cue.kill(child)
        elif grieves:
            lost = cue.memory["children lost"]
            philip.statuses.add(VANISHED_MIND, lost, "Vanished Mind", Timing.NEXT_SCENE)


class TorchedChild(Script):
    """It takes half damage from Burn, and from its second scene has 1 Strength and Endurance.

    At 15 Burn it is Overheated: it has 3 Fragile and better pages, and its hits burn.
    """

    binds = ("passive 1301021",)  # Torched Heart
    covers = ("1301022", "1301023")  # Overheat, Combustion
    pages = (MURMUR, WING_STROKE, VICTIMIZE)
    statuses = (OVERHEATED,)
    sources = (TEXT,)
    guesses = ("Philip's children play Murmur, or when Overheated, Victimize and Wing Stroke",)

    def scene_start(self, cue: Cue) -> None:
        if cue.memory.get("has stood"):
            cue.unit.statuses.add(STRENGTH, 1, cue.source)
            cue.unit.statuses.add(ENDURANCE, 1, cue.source)
        cue.memory["has stood"] = 1
        if _overheat(cue):
            cue.unit.statuses.add(FRAGILE, 3, "Combustion")

    def pattern(self, cue: Cue) -> None:
        if bears(cue.unit, OVERHEATED):
            deal_row(cue, [VICTIMIZE], WING_STROKE)
        else:
            deal_row(cue, [], MURMUR)

    @on(hooks.HP_LOSS)
    def halve_burn(self, cue: Cue, moment: Moment) -> None:
        if moment.cause == BURN.name:
            moment.amount //= 2

    @on(hooks.ON_HIT)
    def combust(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, OVERHEATED):
            moment.target.statuses.add(BURN, 1, "Combustion")


class Fanned(Script):
    """Its pages inflict 2 more Burn."""

    text = "When inflicting Burn using Combat Pages, apply +2 additional stacks"


class PhilipsFierceSpirit(Script):
    """Next scene he has 2 Strength, and his pages inflict 2 more Burn."""

    binds = (f"page {FIERCE_SPIRIT}",)
    passives = (Fanned,)
    text = "[Combat Start] Gain 2 Strength next Scene"
    sources = (TEXT,)

    @on(hooks.PAGE_READY)
    def fan(self, cue: Cue, moment: Moment) -> None:
        cue.grant(cue.unit, Fanned, delay=1)


REVIEW = Review(
    texts={
        # Conflicting Emotions describes the same die script.
        f"page {RESOLUTION} die 3": "[On Clash Win] Apply 1 Burn to target and self",
        f"page {VICTIMIZE} die 1": "[On Hit] Inflict 1 Disarm next Scene",  # It lacks a bracket.
    }
)
