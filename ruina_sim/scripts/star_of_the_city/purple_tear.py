"""The Purple Tear (50012): Iori alone, who takes the fight to another floor halfway through."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.bars import refill_light
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.key_pages.purple_tear import (
    BLUNTING,
    GUARDING,
    PIERCING,
    SLASHING,
    STANCES,
    HasStances,
    take_stance,
)

MIRAGE_STORM: Final = "609013"
HANDS: Final = {
    SLASHING: ("609001", "609002", "609003") * 2,
    PIERCING: ("609004", "609005", "609006") * 2,
    BLUNTING: ("609007", "609008", "609009") * 2,
    GUARDING: ("609010", "609011", "609012", "609010", "609011"),
}

BEFORE_THE_MOVE: Final = "Before the move"
AFTER_THE_MOVE: Final = "After the move"
MOVES_AT: Final = 350
SCENES_BETWEEN_STORMS: Final = 2


class Iori(HasStances):
    """Iori goes through her four stances in a random order, and takes each once before any repeats.

    She keeps an attacking stance for two scenes and the guarding one for one. A stance gives its
    dice 2 power, and 1 more in the scene that she takes it. Slashing adds 50% damage, Piercing
    doubles her ailments, Blunting adds 50% stagger damage, and Guarding rids her of ailments.

    She has three speed dice in the first scene and four afterwards. She fills them at random from
    her stance's pages as far as her light goes, and it is refilled every scene.

    Her HP stops at 350, and as that scene ends she moves to another floor, rested. The game draws
    that floor; here it is the team's next, and with no other she stays. The floor that she left is
    not beaten. From then on she changes stance every scene and never guards. She opens with Mirage
    Storm in a new floor's second scene and every third one after, if she has the light for it.
    """

    binds = ("passive 250227",)  # Shimmering
    covers = ("250327", "250427")  # Dimension-walker, Changing Stances
    pages = (MIRAGE_STORM, *dict.fromkeys(page for hand in HANDS.values() for page in hand))
    phases = (BEFORE_THE_MOVE, AFTER_THE_MOVE)
    sources = (
        "The text of her passives and stances",
        "The copy of passive 250227 in the mod CalmMagma/ruina-roguelike-reborn, which has changed "
        "the choice of floor, and its override in uGuardian/FinnalBattle",
    )

    def act_start(self, cue: Cue) -> None:
        if cue.unit.hp < MOVES_AT:  # A position may have put her there.
            cue.begin_phase(AFTER_THE_MOVE)
        cue.memory.update({"scenes in stance": 0, "scenes to storm": 1})
        _forget_stances(cue)

    def scene_start(self, cue: Cue) -> None:
        iori = cue.unit
        cue.begin_phase(cue.phase or BEFORE_THE_MOVE)
        has_moved = cue.phase == AFTER_THE_MOVE
        cue.hold_hp(iori, 0 if has_moved else MOVES_AT)
        is_warm = has_moved or cue.scene > 1 or cue.memory.get("warm")
        cue.set_speed_dice(iori, 4 if is_warm else 3)
        cue.memory["warm"] = 1
        if not cue.memory["scenes in stance"]:
            _change_stance(cue, has_moved)
        cue.memory["scenes in stance"] -= 1

    def pattern(self, cue: Cue) -> None:
        hand = [page for stance in STANCES if bears(cue.unit, stance) for page in HANDS[stance]]
        if cue.phase == AFTER_THE_MOVE:
            if cue.memory["scenes to storm"]:
                cue.memory["scenes to storm"] -= 1
            else:
                cue.memory["scenes to storm"] = SCENES_BETWEEN_STORMS
                hand.append(MIRAGE_STORM)
        deal_by_priority(cue, hand, free=False)

    @on(hooks.SCENE_END)
    def refill_light(self, cue: Cue, moment: Moment) -> None:
        refill_light(cue, cue.unit)

    def scene_end(self, cue: Cue) -> None:
        if cue.phase != AFTER_THE_MOVE and cue.unit.alive and cue.unit.hp <= MOVES_AT:
            cue.begin_phase(AFTER_THE_MOVE)
            cue.memory["scenes to storm"] = 0
            if not cue.change_floor():
                cue.say("has no other floor to move to", cue.unit)


def _forget_stances(cue: Cue) -> None:
    for stance in STANCES:
        cue.memory.pop(stance.name, None)


def _change_stance(cue: Cue, has_moved: bool) -> None:
    allowed = [stance for stance in STANCES if not (has_moved and stance is GUARDING)]
    if all(cue.memory.get(stance.name) for stance in allowed):
        _forget_stances(cue)
    stance = cue.luck.choice([each for each in allowed if not cue.memory.get(each.name)])
    cue.memory[stance.name] = 1
    cue.memory["scenes in stance"] = 1 if has_moved or stance is GUARDING else 2
    take_stance(cue, stance)
