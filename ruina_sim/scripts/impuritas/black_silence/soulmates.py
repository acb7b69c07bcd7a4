"""The third phase: Roland and Angelica, and the Soul Link between them."""

from typing import ClassVar, Final

from ruina_sim.effects.terms import statuses
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.resistances import FATAL, NORMAL
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import (
    Fading,
    Lasting,
    bearers,
    bears,
    give_status,
    remove_stacks,
)
from ruina_sim.scripts.common.units import weakest
from ruina_sim.scripts.impuritas.black_silence.cast import (
    ANGELICA,
    CONTRACT,
    FINNAL,
    LINKED_ROLAND,
)
from ruina_sim.scripts.review import Review

DARK_BOND, DARK_UNSTABLE, HIS_ZELKOVA, HIS_ALLAS, HIS_LOGIC = map(str, range(705201, 705206))
HIS_STAND, FRENZY, FURY, BLACK_WALTZ = map(str, range(705206, 705210))
ASHEN_BOND, ASHEN_UNSTABLE, ZELKOVA, ALLAS, LOGIC = map(str, range(705211, 705216))
WHEELS, WHITE_WALTZ, HER_STAND = map(str, range(705216, 705219))

HIS_CYCLE: Final = (
    (HIS_ZELKOVA, HIS_ALLAS, HIS_LOGIC, DARK_BOND, DARK_UNSTABLE),
    (HIS_LOGIC, HIS_ALLAS, HIS_STAND, DARK_BOND, DARK_UNSTABLE),
    (BLACK_WALTZ, HIS_ZELKOVA, HIS_STAND, HIS_STAND, DARK_BOND, DARK_BOND, DARK_UNSTABLE),
    (FRENZY, FURY, FRENZY, FURY),
    (FRENZY, FURY, FRENZY, FURY, HIS_STAND),
)
HER_CYCLE: Final = (
    (ZELKOVA, ALLAS, LOGIC, ASHEN_BOND, ASHEN_UNSTABLE),
    (LOGIC, ALLAS, HER_STAND, ASHEN_BOND, ASHEN_UNSTABLE),
    (WHITE_WALTZ, ZELKOVA, HER_STAND, HER_STAND, ASHEN_BOND, ASHEN_UNSTABLE, ASHEN_UNSTABLE),
    (ALLAS, LOGIC, ZELKOVA, HER_STAND),
    (WHEELS, ALLAS, LOGIC, ZELKOVA, HER_STAND),
)
ALONE: Final = (HER_STAND, ALLAS, LOGIC, WHEELS, ZELKOVA)
COMBOS: Final = {HIS_ZELKOVA: ZELKOVA, HIS_ALLAS: ALLAS, HIS_LOGIC: LOGIC}
LINKED_SCENES: Final = 3
DICE: Final = 3
LINKED_DICE: Final = 6
_SOURCES: Final = (*TEXT_AND_CLASSES, FINNAL, CONTRACT)


class _Presence(Status):
    def __init__(self, name: str, against: str) -> None:
        super().__init__(name, cap=1, immediate=True)
        self.against = against

    def before_roll(self, roll: Roll, stacks: int) -> None:
        if roll.play.target.is_guest and roll.play.target.is_called(self.against):
            roll.add_power(1, self.name)


DARK_PRESENCE: Final = _Presence("Dark Presence", ANGELICA)
ASHEN_PRESENCE: Final = _Presence("Ashen Presence", LINKED_ROLAND)
SOUL_LINK: Final = Lasting("Soul Link", immediate=True)
BROKEN_LINK: Final = Fading("Broken Link", cap=2)
DARK_MARK: Final = Fading("Dark Mark", cap=2)


class Soulmates(Script):
    """Roland and Angelica have Soul Link for three scenes in five, and with it six speed dice for
    three. It keeps them from being staggered. If both are staggered, its return waits.

    While linked, each aims three pages at the librarian with least HP, and a Bond at the other.
    Pull a Bond to gain its Presence, and with that, beat the tagged die of the other's Unstable
    Bond. One whose link is worn to 0 has Normal and Fatal resistances and 3 Paralysis for two
    scenes. One whose link holds refills its stagger resist, and rises to the other's HP.
    """

    binds = ("passive 170202",)
    statuses = (SOUL_LINK, BROKEN_LINK)
    sources = _SOURCES
    guesses = (
        "Roland and Angelica each have a Soul Link of their own, which goes when the other dies",
    )
    link = Guess(2, "A Soul Link starts at {}", least=1)
    puzzle = "Planners do not set out to break a Soul Link, so the third phase takes them longer"

    def act_start(self, cue: Cue) -> None:
        cue.memory["step"] = 0

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        if not _partner(cue):
            unit.statuses.set(SOUL_LINK, 0, cue.source)
        elif cue.memory["step"] == 0:
            unit.statuses.set(SOUL_LINK, self.link, cue.source)
        cue.set_speed_dice(unit, LINKED_DICE if bears(unit, SOUL_LINK) else DICE)
        if bears(unit, BROKEN_LINK):
            cue.set_resistances(unit, NORMAL, FATAL)
            unit.statuses.add(statuses.PARALYSIS, 3, cue.source)

    @on(hooks.STAGGER_LOSS)
    def hold_together(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, SOUL_LINK):
            moment.amount = min(moment.amount, cue.unit.stagger - 1)

    def scene_end(self, cue: Cue) -> None:
        unit, partner, step = cue.unit, _partner(cue), cue.memory["step"] + 1
        if not (unit.alive and partner):
            return
        if step == LINKED_SCENES and bears(unit, SOUL_LINK):
            unit.statuses.set(SOUL_LINK, 0, cue.source)
            cue.set_hp(unit, max(unit.hp, partner.hp))
            cue.recover(unit)
        if step < len(HIS_CYCLE) or not (unit.stays_staggered and partner.stays_staggered):
            cue.memory["step"] = step % len(HIS_CYCLE)


def _partner(cue: Cue) -> Unit | None:
    return next((each for each in cue.find(LINKED_ROLAND, ANGELICA) if each is not cue.unit), None)


class _Dancer(Script):
    cycle: ClassVar[tuple[tuple[str, ...], ...]]
    statuses = (DARK_MARK,)
    sources = _SOURCES
    guesses = ("Whoever outlives the other plays Angelica's weapons at random",)

    def pattern(self, cue: Cue) -> None:
        unit, partner = cue.unit, _partner(cue)
        hand = self.cycle[cue.memory["step"]] if partner else shuffled(cue.luck, ALONE)
        slots = cue.deal(unit, hand)
        if bears(unit, SOUL_LINK):
            preferred, hunting = weakest(unit.targets)[:1], slots[:3]
        else:
            preferred, hunting = self.prey(cue), slots
        for slot in slots:
            if partner and slot.card and slot.card.page.id in (DARK_BOND, ASHEN_BOND):
                cue.aim(slot, partner)
            elif preferred and slot in hunting:
                cue.aim(slot, preferred[0])

    def prey(self, cue: Cue) -> list[Unit]:
        """Whom it goes for without its Soul Link."""
        return []


class LinkedRoland(_Dancer):
    """Roland has a cycle of five scenes. His Combos hand their attacks to Angelica's same weapon.

    Without his link he goes for whoever has the Dark Mark, whom he attacks with 3 more power. When
    Angelica dies he loses half his stagger resist, and has 2 Strength and Haste from then on.
    """

    binds = ("passive 170201",)  # Shimmering
    covers = ("170203", "170204", "170205")  # Request Target, Dark Mark, Dearly Departing
    cycle = HIS_CYCLE
    pages = tuple(dict.fromkeys(page for hand in (*HIS_CYCLE, ALONE) for page in hand))

    def scene_start(self, cue: Cue) -> None:
        roland = cue.unit
        if not _partner(cue):
            if not cue.memory.get("rampaging"):
                cue.memory["rampaging"] = 1
                roland.take_stagger_damage(roland.stagger // 2, cue.source)
            roland.statuses.add(statuses.STRENGTH, 2, cue.source)
            roland.statuses.add(statuses.HASTE, 2, cue.source)

    def prey(self, cue: Cue) -> list[Unit]:
        return bearers(cue.unit.targets, DARK_MARK)

    @on(hooks.BEFORE_ROLL)
    def hunt(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack and bears(moment.target, DARK_MARK):
            moment.roll.add_power(3, cue.source)


class Angelica(_Dancer):
    """Angelica has a cycle of five scenes. In the third, her last opponent gets the Dark Mark.

    When Roland dies she has 3 Bind, Paralysis and Fragile from then on.
    """

    binds = ("passive 170211",)  # Shimmering
    covers = ("170212", "170213", "170214")  # Request Target, Dark Mark, Dearly Parting
    cycle = HER_CYCLE
    pages = tuple(dict.fromkeys(page for hand in HER_CYCLE for page in hand))
    guesses = ("The Dark Mark lasts two scenes",)

    def scene_start(self, cue: Cue) -> None:
        cue.memory.pop("last opponent", None)
        if not _partner(cue):
            for ailment in (statuses.BIND, statuses.PARALYSIS, statuses.FRAGILE):
                cue.unit.statuses.add(ailment, 3, cue.source)

    @on(hooks.BEFORE_ROLL)
    def engage(self, cue: Cue, moment: Moment) -> None:
        cue.memory["last opponent"] = moment.target.index

    @on(hooks.SCENE_END)
    def mark(self, cue: Cue, moment: Moment) -> None:
        is_due = cue.memory.get("step") == LINKED_SCENES - 1 and bears(cue.unit, SOUL_LINK)
        for enemy in cue.unit.enemies if is_due else ():
            if enemy.index == cue.memory.get("last opponent"):
                enemy.statuses.add(DARK_MARK, 2, cue.source, Timing.NEXT_SCENE)


class SoulmatesBond(Script):
    """It gives the partner 1 Strength, Endurance and Protection, or whoever pulls it a Presence.

    Roland's Dark Presence is 1 power against Angelica, and her Ashen one against him.
    """

    binds = (f"page {DARK_BOND}", f"page {ASHEN_BOND}")
    statuses = (DARK_PRESENCE, ASHEN_PRESENCE)
    sources = _SOURCES

    @on(hooks.PAGE_READY)
    def bind(self, cue: Cue, moment: Moment) -> None:
        if moment.target in cue.unit.allies:
            for status in (statuses.STRENGTH, statuses.ENDURANCE, statuses.PROTECTION):
                give_status(moment, moment.target, status, 1)
        else:
            is_dark = moment.card.page.id == DARK_BOND
            moment.target.statuses.add(DARK_PRESENCE if is_dark else ASHEN_PRESENCE, 1, cue.source)


def _strain(cue: Cue, moment: Moment, presence: Status) -> None:
    unit = cue.unit
    if bears(moment.target, presence) and bears(unit, SOUL_LINK):
        remove_stacks(cue, unit, SOUL_LINK)
        if not bears(unit, SOUL_LINK):
            unit.statuses.add(BROKEN_LINK, 2, cue.source, Timing.NEXT_SCENE)


class RolandsUnstableBond(Script):
    """If its second die loses to one with Ashen Presence, his Soul Link falls by 1."""

    binds = (f"page {DARK_UNSTABLE}",)
    dice_text = {2: ""}
    sources = _SOURCES

    @on(hooks.CLASH_LOSE, die=2)
    def strain(self, cue: Cue, moment: Moment) -> None:
        _strain(cue, moment, ASHEN_PRESENCE)


class AngelicasUnstableBond(Script):
    """If its first die loses to one with Dark Presence, her Soul Link falls by 1."""

    binds = (f"page {ASHEN_UNSTABLE}",)
    dice_text = {1: ""}
    sources = _SOURCES

    @on(hooks.CLASH_LOSE, die=1)
    def strain(self, cue: Cue, moment: Moment) -> None:
        _strain(cue, moment, DARK_PRESENCE)


class RolandsCombo(Script):
    """If Angelica aims the same weapon at the same librarian, its attack dice move to her page."""

    binds = tuple(f"page {page}" for page in COMBOS)
    sources = _SOURCES

    @on(hooks.PAGE_READY)
    def hand_over(self, cue: Cue, moment: Moment) -> None:
        weapon, dice = COMBOS.get(moment.card.page.id or ""), moment.play.dice
        for slot in (slot for her in cue.find(ANGELICA) for slot in her.slots):
            card, target = slot.card, slot.target
            if card and card.page.id == weapon and target and target.owner is moment.target:
                for die in dice.to_list():
                    if die.is_attack:
                        slot.play.dice.push(die.moved_to(card))
                dice.load([die for die in dice.to_list() if not die.is_attack])
                moment.note("gives its attack dice to Angelica")
                return


class RolandsVigilantStand(Script):
    """When its counter die wins, he and Angelica recover 3 HP."""

    binds = (f"page {HIS_STAND}",)
    dice_text = {4: "[On Clash Win] All allies recover 3 HP"}
    sources = _SOURCES
    guesses = ("The counter die of Roland's Vigilant Stand, which has no text, heals both by 3",)


REVIEW = Review(
    visual=("script rolandCombo", "script angelicaCombo"),
    texts={
        "script bs3combodestroy": "[On Clash Win] Remove all target's dice\n"
        "[On Clash Lose] Remove the remaining dice of this page"
    },
)
