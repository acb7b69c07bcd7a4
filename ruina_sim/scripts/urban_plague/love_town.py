"""Love Town (30005). The first act is ordinary, and Tomerry leads the second."""

from typing import Final

from ruina_sim.effects.terms.statuses import ENDURANCE, STRENGTH
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.bars import is_down_to, stagger_for_next_scene
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.resistances import FATAL
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

SQUARE: Final = "405009"
TRIANGLE: Final = "405010"
LETS_PLAY: Final = "405011"
WELCOME: Final = "405012"
RUCKUS: Final = "405013"
WHIP: Final = "405014"
FAINT_MEMORIES: Final = "405015"
WRATH: Final = "405016"

PLAYING: Final = "Tomerry plays"
ENRAGED: Final = "Tomerry at half HP"
# The last two steps of the cycle.
WINDS_UP: Final = 4
STRIKES: Final = 5


class Tomerry(Script):
    """Tomerry plays small pages for three scenes, winds up in the fourth and strikes in the fifth.

    While it winds up, the townspeople are staggered and its stagger resistances are Fatal: stagger
    it then, and the strike never comes. At any other time a stagger only delays the cycle.

    Once a scene ends with Tomerry at half HP, it drops the cycle, and has 1 Strength, 2 Endurance
    and the Whip of Love every scene. If it beats a floor, its dead rise with half their HP.
    """

    binds = ("passive 230016",)  # Shimmering
    covers = ("231016", "232016")  # The Power of Love, Dernier Amour
    pages = (SQUARE, TRIANGLE, LETS_PLAY, WELCOME, RUCKUS, WHIP, FAINT_MEMORIES, WRATH)
    phases = (PLAYING, ENRAGED)
    sources = (
        "The text of its passives",
        "The copy of passive 230016 in the mod CalmMagma/ruina-roguelike-reborn",
    )

    def act_start(self, cue: Cue) -> None:
        cue.memory["step"] = 1
        for ally in cue.unit.team.units:
            if ally.has_fought and not (ally.alive or ally.is_benched):
                cue.enter(ally, hp=ally.max_hp // 2)

    def scene_start(self, cue: Cue) -> None:
        tomerry = cue.unit
        cue.begin_phase(ENRAGED if _is_enraged(cue) else PLAYING)
        if cue.phase == ENRAGED:
            tomerry.statuses.add(STRENGTH, 1, cue.source)
            tomerry.statuses.add(ENDURANCE, 2, cue.source)
        elif cue.memory["step"] == WINDS_UP and not tomerry.staggered:
            cue.set_resistances(tomerry, stagger=FATAL)

    def pattern(self, cue: Cue) -> None:
        tomerry, step = cue.unit, cue.memory["step"]
        if cue.phase == ENRAGED:
            second = WRATH if tomerry.hp * 4 > tomerry.max_hp else FAINT_MEMORIES
            deal_by_priority(cue, [WHIP, second])
        elif step == STRIKES:
            cue.deal(tomerry, [TRIANGLE, TRIANGLE])
            cue.memory["step"] = 1
        elif not tomerry.staggered:
            cue.deal(tomerry, [SQUARE] if step == WINDS_UP else _small_pages(cue, step))
            cue.memory["step"] = step + 1

    def scene_end(self, cue: Cue) -> None:
        tomerry = cue.unit
        acts_next_scene = tomerry.alive and not tomerry.stays_staggered
        if cue.memory["step"] == WINDS_UP and acts_next_scene and not _is_enraged(cue):
            for ally in other_allies(tomerry):
                stagger_for_next_scene(cue, ally)


def _is_enraged(cue: Cue) -> bool:
    return cue.phase == ENRAGED or is_down_to(cue.unit, 50)


def _small_pages(cue: Cue, step: int) -> list[str]:
    """Two different ones. The welcome needs townspeople who will act next scene."""
    welcomes = step < 3 and len(cue.unit.allies) > 1
    return cue.luck.sample([LETS_PLAY, RUCKUS, *([WELCOME] if welcomes else [])], 2)


REVIEW = Review(
    # The two pages' classes hook a hit's animation, and the map has a screen filter for each.
    visual=("passive 230013", "script tomerryTriangle", "script tomerryWhip"),
    # The rest of its text describes the wind-up, which the script plays.
    texts={"script tomerryReady": "[On Use] Gain 5 Strength next Scene"},
)
