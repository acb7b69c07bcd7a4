"""Xiao (50013). Miris is at her side in the first act; in the second she has her E.G.O."""

from typing import Final

from ruina_sim.effects.terms.statuses import NULLIFY_POWER
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.sources import CLASSES
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

EMOTIONAL_TURBULENCE: Final = "601001"
INNER_ARDOR: Final = "601002"
RUSH_DOWN: Final = "601006"
FRONTAL_ASSAULT: Final = "601007"
ALL_OUT_WAR: Final = "601013"
RAGING_STORM: Final = "606001"
DRAGON_FIST: Final = "606002"
FERVID_EMOTIONS: Final = "606003"
FIERY_WALTZ: Final = "606004"
VIOLENT_FLAME: Final = "606005"
POINT_STAB: Final = "606006"
BI_AN: Final = "610002"
JIAO_TU: Final = "610003"
YA_ZI: Final = "610005"
JIN_NI: Final = "610006"
CHI_WEN: Final = "610008"
TAO_TIE: Final = "610009"
DRAGON_SLASH: Final = "610010"
COORDINATED_ASSAULT: Final = "610011"
REVERSE_SCALES: Final = ("610012", "610013")

FIRST_OPENING: Final = (FIERY_WALTZ, DRAGON_SLASH, EMOTIONAL_TURBULENCE)
FIRST_CYCLE: Final = (
    (FERVID_EMOTIONS, DRAGON_SLASH, EMOTIONAL_TURBULENCE),
    (DRAGON_SLASH, POINT_STAB, COORDINATED_ASSAULT),
    (FRONTAL_ASSAULT, FIERY_WALTZ, FERVID_EMOTIONS),
    (RAGING_STORM, FERVID_EMOTIONS),
)
FIRST_FILLERS: Final = (POINT_STAB, ALL_OUT_WAR)
FIRST_DICE: Final = 3
FALLS_AT: Final = 100

EGO_OPENING: Final = (DRAGON_SLASH, EMOTIONAL_TURBULENCE, JIAO_TU)
EGO_CYCLE: Final = (
    (JIN_NI, CHI_WEN, EMOTIONAL_TURBULENCE, JIAO_TU),
    (DRAGON_SLASH, CHI_WEN, FERVID_EMOTIONS),
    (JIN_NI, YA_ZI, JIAO_TU),
    (EMOTIONAL_TURBULENCE, FERVID_EMOTIONS, JIN_NI),
    (CHI_WEN, JIAO_TU, BI_AN),
    (TAO_TIE, JIN_NI, JIAO_TU),
)
EGO_DICE: Final = 4
# One for each further speed die. The last serves for any number.
EGO_FILLERS: Final = (DRAGON_SLASH, VIOLENT_FLAME, RUSH_DOWN)


class XiaoWithMiris(Script):
    """Xiao has three speed dice and a cycle of four scenes. The fourth has her mass attack.

    Fiery Waltz stands in for Fervid Emotions in the first scene, and for Coordinated Assault once
    Miris has fallen. A spare die gets Single-Point Stab or All-out War.

    Her HP stops at 100. That staggers her, and she is out of the act. Miris must be beaten too.
    """

    binds = ("passive 150036",)  # Shimmering
    pages = tuple(dict.fromkeys(page for hand in (*FIRST_CYCLE, FIRST_FILLERS) for page in hand))
    sources = (
        "libraryofruina.wiki.gg: Xiao (reception)",
        "The override of passive 150036 in the mod uGuardian/FinnalBattle",
        CLASSES,
    )
    guesses = (
        "In act 1 a stagger does not delay Xiao's cycle, and Miris fights on once she is down",
        "In act 1 luck decides between the two pages for each of Xiao's spare dice",
    )

    def scene_start(self, cue: Cue) -> None:
        cue.hold_hp(cue.unit, FALLS_AT)
        cue.set_speed_dice(cue.unit, FIRST_DICE)

    def pattern(self, cue: Cue) -> None:
        row = FIRST_CYCLE[(cue.scene - 1) % len(FIRST_CYCLE)] if cue.scene > 1 else FIRST_OPENING
        is_alone = not other_allies(cue.unit)
        hand = [FIERY_WALTZ if is_alone and page == COORDINATED_ASSAULT else page for page in row]
        while len(hand) < len(cue.unit.slots):
            hand.append(cue.luck.choice(list(FIRST_FILLERS)))
        deal_by_priority(cue, hand)

    @on(hooks.DAMAGED)
    def fall(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.hp <= FALLS_AT and not cue.unit.staggered:
            cue.stagger(cue.unit)

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive and cue.unit.hp <= FALLS_AT:
            cue.leave(cue.unit)


class MirisAtHerSide(Script):
    """Miris plays different pages of his deck at random, for no light."""

    binds = ("passive 150037",)  # Shimmering
    pages = (
        *(EMOTIONAL_TURBULENCE, INNER_ARDOR, DRAGON_FIST, FERVID_EMOTIONS),
        *(FIERY_WALTZ, POINT_STAB, COORDINATED_ASSAULT),
    )
    sources = ("His deck", CLASSES)
    guesses = ("Miris's cycle is unknown: he plays random pages of his deck",)
    dice = Guess(3, "Miris has {} speed dice", least=1)

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, self.dice)

    def pattern(self, cue: Cue) -> None:
        has_ally = bool(other_allies(cue.unit))
        pages = [page for page in self.pages if has_ally or page != COORDINATED_ASSAULT]
        cue.deal(cue.unit, shuffled(cue.luck, pages))


class XiaoInHerEgo(Script):
    """Xiao has four speed dice, five from the second scene, and a cycle of six scenes.

    The third has Yá Zì and the sixth Tāo Tiè, her mass attacks. A stagger does not delay the cycle,
    and a new floor starts it over. From the seventh scene, the cycle's first hand has one page more
    than she has dice, and a random one stays unplayed.

    Every hand has a Reverse Scale. Beat its tagged die in a clash, and she takes 70 stagger damage,
    but has 4 Strength and Endurance next scene. She comes out of a stagger with half her bar.
    """

    binds = ("passive 150038",)  # Shimmering
    covers = ("150338",)  # Reverse Scale
    pages = (
        *dict.fromkeys(page for hand in (*EGO_CYCLE, EGO_FILLERS) for page in hand),
        *REVERSE_SCALES,
    )
    sources = (
        "The text of her passives",
        "The copy of passive 150038 in the mod CalmMagma/ruina-roguelike-reborn, which lacks what "
        "the game does between floors",
        CLASSES,
    )
    rested = Guess(
        50, "Against a new floor Xiao keeps her stagger resist, but has at least {}% of it", least=1
    )

    def act_start(self, cue: Cue) -> None:
        xiao = cue.unit
        if not xiao.emotion.level:
            xiao.emotion.start_at(min(1, xiao.emotion.cap))
            xiao.emotion.positive = xiao.emotion.negative = 0  # The level comes with no coins.
        if "stagger left" in cue.memory:
            least = max(xiao.max_stagger * self.rested // 100, 1)
            _drain_to(cue, max(cue.memory["stagger left"], least))

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, EGO_DICE + (cue.scene > 1))

    def pattern(self, cue: Cue) -> None:
        hand = EGO_CYCLE[(cue.scene - 1) % len(EGO_CYCLE)] if cue.scene > 1 else EGO_OPENING
        spare = range(len(cue.unit.slots) - EGO_DICE)
        fillers = [EGO_FILLERS[min(place, len(EGO_FILLERS) - 1)] for place in spare]
        deal_by_priority(cue, [*hand, cue.luck.choice(list(REVERSE_SCALES)), *fillers])

    @on(hooks.RECOVERED)
    def stay_shaken(self, cue: Cue, moment: Moment) -> None:
        _drain_to(cue, cue.unit.stagger - cue.unit.stagger // 2)

    def scene_end(self, cue: Cue) -> None:
        cue.memory["stagger left"] = cue.unit.stagger


def _drain_to(cue: Cue, stagger: int) -> None:
    """Lower her stagger resist. It is no damage, so nothing reacts to it or softens it."""
    if stagger < cue.unit.stagger:
        cue.unit.stagger = stagger
        cue.say(f"has only {stagger} stagger resist", cue.unit)


class PuLao(Script):
    """In the first scene and every second one after, power has no effect on anyone's dice."""

    binds = ("passive 150238",)
    sources = ("Its text", "The override of passive 150238 in the mod uGuardian/FinnalBattle")

    def scene_start(self, cue: Cue) -> None:
        if cue.scene % 2:
            for unit in (*cue.librarians, *cue.guests):
                unit.statuses.add(NULLIFY_POWER, 1, cue.source)


REVIEW = Review(
    # The page's text only explains the tag on its die.
    texts={
        "script dragonAnger": "",
        "script dragonAngerDice": "[On Clash Lose] Deal 70 Stagger damage to self; "
        "receive 4 Strength and Endurance next Scene",
    }
)
