"""Distorted Yan (50014): one act, in which he merges with his two Hands and parts from them."""

from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import IMMOBILIZED, PROTECTION, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.stacks import give_status
from ruina_sim.scripts.review import Review

YAN: Final = "50051"
LEFT_HAND: Final = "50039"
RIGHT_HAND: Final = "50040"
HANDS: Final = (LEFT_HAND, RIGHT_HAND)

DISTORTED_BLADE: Final = "611001"
BRAND: Final = "611002"
LOCK: Final = "611003"
FIST: Final = "611021"
COMPRESS: Final = "611022"
FLURRY: Final = "611023"
ATTACK: Final = "611031"
PROTECT: Final = "611032"
VIGIL: Final = "611033"
REPAIR: Final = "611034"
ENDURE: Final = "611035"
REPAIR_ALL: Final = "611036"

# In the act's first scene, each Hand goes without the last page of its row.
LEFT_CYCLE: Final = (
    (FIST, FLURRY, COMPRESS),
    (BRAND, FLURRY, FIST),
    (FLURRY, COMPRESS, FLURRY),
    (FIST, COMPRESS, LOCK),
)
RIGHT_CYCLE: Final = (
    (COMPRESS, FLURRY, FIST),
    (FIST, COMPRESS, FLURRY),
    (FIST, FLURRY, FLURRY),
    (LOCK, COMPRESS, FLURRY),
)

APART: Final = "Yan and the Hands"
MERGED: Final = "Merged"
CORNERED: Final = "Yan at 300 HP"
CORNERED_AT: Final = 300
DICE: Final = 3
DISABLED_AT: Final = 30
REPAIRED_AT: Final = 50
RETURNS_WITH: Final = 80
SCENES_TO_FIRST_BLADE: Final = 6

_SOURCES: Final = (
    "The English and Korean text of their passives and pages",
    "The copies of passives 150051, 150039 and 150139 in the mod CalmMagma/ruina-roguelike-reborn. "
    "Its test for the page Repair names Attack instead, and its pages give more Erosion",
    "The outlines of passives 151139 and 151239 in uGuardian/BaseJumper_Editor",
)


class DistortedYan(Script):
    """Yan hides behind high counter dice while his Hands fight. Beating him wins.

    He gives one working Hand 3 Strength and one 3 Protection, and voids a librarian's power. Pull
    such a page with a faster one, and no Hand gets its help.

    Bring both Hands to 30 HP while he has over 300, and he merges with them as the scene ends. He
    then only blocks, until a scene ends with him at 300 or less: he loses his ailments and any
    stagger, and the Hands return with 80 HP. From 300 HP on he never merges, and repairs a Hand
    that is down instead. With both down he does nothing else, and has no counter dice.

    Distorted Blade, his mass attack, comes in the seventh scene, or sooner in the second scene
    after he merges or falls to 300 HP, and then every other scene. A stagger makes him miss it.
    """

    binds = ("passive 150051",)  # Shimmering
    covers = ("150151", "150251")  # Merging and parting, Distorted Blade
    pages = (DISTORTED_BLADE, ATTACK, PROTECT, VIGIL, REPAIR, ENDURE, REPAIR_ALL)
    phases = (APART, MERGED, CORNERED)
    sources = _SOURCES
    puzzle = "Planners do not set out to pull Yan's pages off his Hands, or to down both at once"

    def act_start(self, cue: Cue) -> None:
        cue.memory["scenes to blade"] = SCENES_TO_FIRST_BLADE
        cue.shared["scenes cornered"] = 0

    def scene_start(self, cue: Cue) -> None:
        yan = cue.unit
        cue.set_speed_dice(yan, DICE)
        if not cue.find(*HANDS):
            cue.begin_phase(MERGED)
        else:
            cue.begin_phase(APART if yan.hp > CORNERED_AT else CORNERED)
        if cue.phase != APART:
            cue.memory["scenes to blade"] = min(cue.memory["scenes to blade"], 1)

    def pattern(self, cue: Cue) -> None:
        hands, pages = cue.find(*HANDS), _pages(cue)
        if cue.memory["scenes to blade"] <= 0:
            cue.memory["scenes to blade"] = 2
            pages.append(DISTORTED_BLADE)
        working = [hand for hand in hands if _works(hand)]
        hurt = [hand for hand in hands if hand.hp <= REPAIRED_AT]
        choices = {ATTACK: working, PROTECT: working, REPAIR: hurt}
        helped = {cue.card(page).index: units or hands for page, units in choices.items()}
        for slot in deal_by_priority(cue, pages):
            if slot.card and helped.get(slot.card.index):
                cue.aim(slot, cue.luck.choice(helped[slot.card.index]))

    def scene_end(self, cue: Cue) -> None:
        yan, hands = cue.unit, cue.find(*HANDS)
        if not yan.alive:
            return
        cue.memory["scenes to blade"] -= 1
        cue.shared["scenes cornered"] += cue.phase == CORNERED
        if yan.hp > CORNERED_AT:
            if not any(map(_works, hands)):
                for hand in hands:
                    cue.leave(hand)
        elif cue.phase == MERGED:
            for name in filter(cue.can_enter, HANDS):
                cue.enter(name, hp=RETURNS_WITH)
            cue.cure(yan)
            cue.recover(yan)


def _works(hand: Unit) -> bool:
    return hand.hp > DISABLED_AT


def _is_hand(unit: Unit) -> bool:
    return unit.is_guest and any(map(unit.is_called, HANDS))


def _pages(cue: Cue) -> list[str]:
    """What Yan chooses from, apart from his mass attack."""
    if cue.phase == MERGED:
        return [ENDURE] * 4
    if cue.phase == APART:
        return [ATTACK, PROTECT, VIGIL]
    working = [_works(hand) for hand in cue.find(*HANDS)]
    if not any(working):
        return [REPAIR_ALL, REPAIR, REPAIR]
    return [ATTACK, PROTECT, PROTECT if all(working) else REPAIR, VIGIL]


class YansHand(Script):
    """A Hand has three speed dice, no emotion, and a cycle of four scenes. It falls only with Yan.

    It cannot be staggered, and does nothing in a scene that it starts with 30 HP or less. Once Yan
    is at 300 HP, it alternates the second and the fourth scene of its cycle.
    """

    binds = ("passive 150039",)  # Shimmering
    covers = ("150139",)  # Manus
    pages = (BRAND, LOCK, FIST, COMPRESS, FLURRY)
    sources = _SOURCES

    def scene_start(self, cue: Cue) -> None:
        hand = cue.unit
        cue.hold_hp(hand, 1)
        cue.flag(hand, "unstaggerable")
        cue.set_speed_dice(hand, DICE)
        if not _works(hand):
            hand.statuses.add(IMMOBILIZED, 1, cue.source)
            cue.focus(hand, 0)
        elif cue.phase == APART:
            cue.focus(hand, 200)

    def pattern(self, cue: Cue) -> None:
        cycle = RIGHT_CYCLE if cue.unit.is_called(RIGHT_HAND) else LEFT_CYCLE
        if cue.phase == CORNERED:
            pages = cycle[cue.shared["scenes cornered"] % 2 * 2 + 1]
        else:
            pages = cycle[(cue.scene - 1) % len(cycle)]
        deal_by_priority(cue, pages[:-1] if cue.scene == 1 and cue.phase == APART else pages)

    @on(hooks.LATE_SCENE_END)
    def feel_nothing(self, cue: Cue, moment: Moment) -> None:
        cue.unit.emotion.start_at(0)

    def scene_end(self, cue: Cue) -> None:
        if not cue.find(YAN):
            cue.kill(cue.unit)


class _HelpsAHand(Script):
    status: ClassVar[Status]
    sources = _SOURCES

    @on(hooks.PAGE_READY)
    def help(self, cue: Cue, moment: Moment) -> None:
        if _is_hand(moment.target):
            give_status(moment, moment.target, self.status, 3)


class YansAttack(_HelpsAHand):
    """If it is still aimed at a Hand as combat starts, that Hand gains 3 Strength."""

    binds = (f"page {ATTACK}",)
    status = STRENGTH


class YansProtection(_HelpsAHand):
    """If it is still aimed at a Hand as combat starts, that Hand gains 3 Protection."""

    binds = (f"page {PROTECT}",)
    status = PROTECTION


class YansRepair(Script):
    """As combat starts its target recovers HP: a Hand 40, and a librarian who has pulled it 5."""

    binds = (f"page {REPAIR}",)
    sources = _SOURCES

    @on(hooks.PAGE_READY)
    def repair(self, cue: Cue, moment: Moment) -> None:
        moment.target.recover_hp(40 if _is_hand(moment.target) else 5, cue.source)


REVIEW = Review(
    visual=("passive 151139", "passive 151239"),  # The chains, and his aura
    # The English text also voids the dice that clash with the target's. The Korean does not.
    texts={"script yanEnemyBuf3": "[Combat Start] Inflict 1 Nullify Power this Scene"},
)
