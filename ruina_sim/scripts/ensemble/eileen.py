"""The Church of Gears (70002): Eileen, on the Floor of Technological Sciences."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.bars import start_afresh
from ruina_sim.scripts.common.sources import CLASSES, TEXT
from ruina_sim.scripts.review import Review

WORSHIPPER: Final = "1302021"
WORSHIPPERS: Final = 4

BLESSINGS: Final = ("703204", "703205", "703206")
BRAINWASH: Final = "703207"

PHASES: Final = ("The first worshippers", "Eileen at 70% HP", "Eileen at 30% HP")
FLOOR_PERCENTS: Final = (70, 30, 0)
ROLE: Final = "Meat Gear: Role"


class EnsembleEileen(Script):
    """Only the deaths of her worshippers stagger Eileen: each takes a quarter of her bar.

    Her HP stops at 70% and at 30%. When a scene ends there, she and her worshippers recover, and
    the fallen are replaced. She opens such a phase with Brainwash, a mass attack on every
    librarian, and uses it too in the scene after a worshipper falls, or as soon as she can act.

    Each scene she gives her worshippers Strength, Haste or HP, and plays her deck on her other
    dice. She goes for the librarian who hit her last in the scene before.
    """

    binds = ("passive 1302013",)  # Meat Gear: Production
    covers = ("1302011", "1302014", "1302015", "1302016", "1302017", "1302021")
    pages = (*BLESSINGS, BRAINWASH)
    phases = PHASES
    sources = (
        TEXT,
        CLASSES,
        "The copy of passive 1302013 in Hydracerynitis/LOR-Contingecy-Contract",
    )
    dice = Guess(3, "Eileen has {} dice. Two of her passives add an unknown number", least=1)
    guesses = (
        "While a worshipper stands, Eileen plays one of her three Meat Gear pages each scene",
        "The Gear Worshippers' hidden passive, which has no text, changes nothing: they fight on "
        "without Eileen",
    )

    def scene_start(self, cue: Cue) -> None:
        eileen, phase = cue.unit, cue.memory.get("phase", 0)
        cue.begin_phase(PHASES[phase])
        cue.set_speed_dice(eileen, self.dice)
        cue.hold_hp(eileen, eileen.max_hp * FLOOR_PERCENTS[phase] // 100)
        if cue.find(WORSHIPPER) and not eileen.staggered:
            cue.focus(eileen, 30)

    def pattern(self, cue: Cue) -> None:
        eileen = cue.unit
        pages = [BRAINWASH] if cue.memory.pop("new phase", 0) else []
        if not eileen.staggered and cue.memory.pop("mourns", 0):
            pages = [BRAINWASH]
        if cue.find(WORSHIPPER):
            pages.append(cue.luck.choice(list(BLESSINGS)))
        if pages:
            cue.deal(eileen, pages, keep_hand=True)
        attacker = cue.memory.pop("attacker", -1)
        for librarian in eileen.targets:
            if librarian.index == attacker:
                cue.aim(eileen, librarian)

    @on(hooks.HIT_TAKEN)
    def remember(self, cue: Cue, moment: Moment) -> None:
        cue.memory["attacker"] = moment.target.index

    @on(hooks.STAGGER_LOSS)
    def stay_composed(self, cue: Cue, moment: Moment) -> None:
        if moment.cause != ROLE:
            moment.amount = 0

    @on(hooks.ON_ROLL)
    def note_the_bar(self, cue: Cue, moment: Moment) -> None:
        cue.memory["bar"] = cue.unit.stagger

    @on(hooks.CLASH_WIN)
    def gain_nothing_by_evading(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_evade:
            gained = cue.unit.stagger - cue.memory.get("bar", cue.unit.stagger)
            cue.unit.take_stagger_damage(gained, ROLE)

    @on(hooks.OTHER_DEATH)
    def mourn(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(WORSHIPPER):
            cue.memory["mourns"] = 1
            cue.unit.take_stagger_damage(-(-cue.unit.max_stagger // WORSHIPPERS), ROLE)

    def scene_end(self, cue: Cue) -> None:
        eileen = cue.unit
        if not eileen.alive:
            return
        if eileen.hp <= eileen.hp_floor:
            cue.memory.update({"phase": cue.memory.get("phase", 0) + 1, "new phase": 1})
            start_afresh(cue, eileen)
            for worshipper in cue.find(WORSHIPPER):
                worshipper.recover_hp(worshipper.max_hp, cue.source)
                cue.recover(worshipper)
            _replace_the_fallen(cue)
        elif cue.memory.get("mourns") and not (eileen.staggered or cue.find(WORSHIPPER)):
            _replace_the_fallen(cue)


def _replace_the_fallen(cue: Cue) -> None:
    cue.memory["mourns"] = 0
    while cue.can_enter(WORSHIPPER):
        cue.enter(WORSHIPPER)


REVIEW = Review(
    visual=("script eileen_Text",),  # Its class is empty.
    # Her only allies are Gear Worshippers.
    texts={
        "script elieenalliespower2": "[On Use] Give 2 Strength to all other allies next Scene",
        "script elieenallieshp10": "[On Use] Recover HP of all other allies by 10",
        "script elieenalliesquickness2": "[On Use] Give 2 Haste to all other allies next Scene",
    },
)
