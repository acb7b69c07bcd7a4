"""The Crying Children (40008): one act, in which they part and unite until one child is left."""

from typing import Final, NamedTuple

from ruina_sim.effects.terms.statuses import IMMOBILIZED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.review import Review

# The first of each opens the act, and the second comes after they have been united.
UNSEEING: Final = ("42002", "42005")
UNHEARING: Final = ("42003", "42006")
UNSPEAKING: Final = ("42004", "42007")
THREE_CHILDREN: Final = (UNSEEING[1], UNHEARING[1], UNSPEAKING[1])
LAST_CHILD: Final = "42008"
UNITED: Final = "42001"
CRACKED: Final = "42101"
CRUMBLING: Final = "42201"

GRIEF: Final = "508001"
WOUND: Final = "508002"
DISTORTED: Final = "508003"
BYGONE: Final = "508004"
RESTRAIN: Final = "508005"
MURMUR: Final = "508006"
WING_STROKE: Final = "508007"
VICTIMIZE: Final = "508008"

PRECARIOUS_MIND: Final = "240628"
SPEED: Final = "10001"
# What every child does while one of these has its power.
POWERS: Final = {
    "hides targets": UNHEARING,
    "unredirectable": UNHEARING,
    "hides dice text": UNSEEING,
}

_SOURCES: Final = (
    "The text of their passives",
    "The copies of the manager TheCrying, passive 240028 and the die script cryingChildPenalty in "
    "the mod CalmMagma/ruina-roguelike-reborn",
)


class Phase(NamedTuple):
    name: str
    enters: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    hp_missing: int = 0


PHASES: Final = (
    Phase("Three children"),
    Phase("United", (UNITED,)),
    Phase("Five children", (*THREE_CHILDREN, UNSEEING[1], UNHEARING[1]), deck=(MURMUR,) * 4),
    Phase("United again", (CRACKED,), hp_missing=60),
    Phase("Three children again", THREE_CHILDREN, deck=(WING_STROKE,) * 5),
    Phase("United for the last time", (CRUMBLING,), hp_missing=100),
    Phase("The last child", (LAST_CHILD,), deck=(VICTIMIZE,) * 7),
)


class CryingChildren(Script):
    """Seven phases, children and their united form by turns. Each ends when its last guest falls.

    The librarians then regain 1 light and 10 stagger resist. Beating the last child wins.

    An Unspeaking Child immobilizes a librarian each scene, an Unhearing one hides the children's
    targets and bars redirection, and an Unseeing one hides the text of their dice. A child that
    has been staggered loses that power for good.

    Each scene, one child's page opens with a flawed die. Beat it in a clash, and all the children's
    resistances are Fatal until the phase ends.
    """

    binds = ("manager TheCrying",)
    covers = ("240128", "240228", "240328", "240428", "240528")  # Parting, uniting, the powers
    bench = tuple(unit for phase in PHASES for unit in phase.enters)
    deckless = (*THREE_CHILDREN, LAST_CHILD)
    pages = (MURMUR, WING_STROKE, VICTIMIZE)
    passives = (PRECARIOUS_MIND, SPEED)
    phases = tuple(phase.name for phase in PHASES)
    sources = _SOURCES

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(PHASES[cue.memory.setdefault("phase", 0)].name)
        if cue.memory.pop("respite", 0):
            for librarian in cue.librarians:
                librarian.gain_light(1, cue.source)
                librarian.recover_stagger(10, cue.source)
        if _has_power(cue, *UNSPEAKING, LAST_CHILD):
            cue.luck.choice(cue.librarians).statuses.add(IMMOBILIZED, 1, "Unspeaking Child")
        for flag, children in POWERS.items():
            for guest in cue.guests if _has_power(cue, *children) else ():
                cue.flag(guest, flag)

    def guests_planned(self, cue: Cue) -> None:
        flawed = _choose_flaw(cue)
        if flawed and flawed.card:
            cue.say(f"opens {flawed.card.name} with a flawed die", flawed.owner)

    def redraw(self, cue: Cue) -> None:
        if _has_power(cue, *UNSEEING):
            _choose_flaw(cue)

    def scene_end(self, cue: Cue) -> None:
        for child in cue.find(*UNSEEING, *UNHEARING, *UNSPEAKING, LAST_CHILD):
            if child.staggered and not child.memory.get("powerless"):
                child.memory["powerless"] = 1
                cue.say("loses its power", child)
        following = cue.memory["phase"] + 1
        if not cue.guests and following < len(PHASES):
            cue.memory.update({"phase": following, "respite": 1, "exposed": 0})
            _bring_on(cue, PHASES[following])


def _has_power(cue: Cue, *children: str) -> bool:
    return any(not child.memory.get("powerless") for child in cue.find(*children))


def _bring_on(cue: Cue, phase: Phase) -> None:
    cue.begin_phase(phase.name)
    for name in phase.enters:
        guest = cue.enter(name)
        if phase.hp_missing:
            cue.set_hp(guest, guest.max_hp - phase.hp_missing)
        if phase.deck:
            # The last child holds all its pages from the start.
            cue.set_deck(guest, phase.deck, draw=len(phase.deck) if name == LAST_CHILD else 0)
        if name == LAST_CHILD:
            cue.revoke(guest, PRECARIOUS_MIND)
            cue.teach(guest, SPEED)


def _choose_flaw(cue: Cue) -> SpeedDie | None:
    """Note on one child the number of the slot whose page is flawed."""
    children = [guest for guest in cue.guests if cue.has(guest, PRECARIOUS_MIND)]
    for child in children:
        child.memory["flawed"] = 0
    slots = [slot for child in children for slot in child.slots if slot.card]
    if cue.shared.get("exposed") or not slots:
        return None
    slot = cue.luck.choice(slots)
    slot.owner.memory["flawed"] = slot.number
    return slot


class PrecariousMind(Script):
    """A stagger does not change this child's resistances. Losing with a flawed die does."""

    binds = (f"passive {PRECARIOUS_MIND}",)
    sources = _SOURCES

    def scene_start(self, cue: Cue) -> None:
        cue.flag(cue.unit, "keeps resistances")
        if cue.shared.get("exposed"):
            cue.set_resistances(cue.unit, FATAL, FATAL)

    @on(hooks.CLASH_LOSE)
    def crack(self, cue: Cue, moment: Moment) -> None:
        slot, dice = moment.play.slot, moment.card.dice
        is_flawed = slot is not None and slot.number == cue.memory.get("flawed")
        if is_flawed and moment.roll.die in dice[:1] and not cue.shared.get("exposed"):
            cue.shared["exposed"] = 1
            for child in cue.unit.allies:
                cue.set_resistances(child, FATAL, FATAL)


class UnitedChildren(Script):
    """Each time that they unite, they have another speed die and stronger pages.

    The third time, they use their mass attack whenever they can, and it staggers them.
    """

    binds = ("passive 240028",)  # Shimmering
    pages = (GRIEF, WOUND, DISTORTED, BYGONE, RESTRAIN)
    sources = _SOURCES

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, len(_hand(cue, DISTORTED)))

    def pattern(self, cue: Cue) -> None:
        deal_by_priority(cue, _hand(cue, cue.luck.choice([DISTORTED, BYGONE])))


def _hand(cue: Cue, either_illusion: str) -> list[str]:
    if cue.unit.is_called(CRUMBLING):
        return [GRIEF, WOUND, WOUND, either_illusion, RESTRAIN]
    if cue.unit.is_called(CRACKED):
        return [WOUND, DISTORTED, BYGONE, RESTRAIN]
    return [DISTORTED, BYGONE, either_illusion]


REVIEW = Review(
    visual=("script cryingChildAreaDice",),
    texts={"script cryingChildArea": "[On Use] At the end of the Scene, become Staggered"},
)
