"""The pages of WhiteNight, the Plague Doctor and One Sin."""

from collections.abc import Sequence
from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import ENDURANCE
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import PassiveKey, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Passive
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import start_afresh
from ruina_sim.scripts.common.for_allies import ForAnotherAlly
from ruina_sim.scripts.common.given_pages import GivesPages, return_to_hand
from ruina_sim.scripts.common.holding import picks_of
from ruina_sim.scripts.common.sources import CLASSES_ONLY, FIX_COPIES
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.floor_pages.hokma.ego import PARADISES_LOST

BAPTISM: Final = "WhiteNight_Bless"
ADVENT: Final = "WhiteNight_Red"
PLAIN_BAPTISM: Final = "1100019"
SINCERE_BAPTISM: Final = "1100020"
BLESSED: Final = Status("Baptized", cap=1)


class ConfessionPage(Script):
    """Every librarian is rid of any stagger and of all ailments, and has full stagger resist. From
    then on, hits take 2 less of it."""

    binds = ("abnormality page WhiteNight_Confess",)
    sources = FIX_COPIES
    text = "Take 2 less Stagger damage from attacks"

    @on(hooks.PICKED)
    def absolve(self, cue: Cue, moment: Moment) -> None:
        start_afresh(cue, cue.unit)


class BaptismPage(GivesPages):
    """Gives the page Baptism in each act, or Sincere Baptism to a librarian who has Advent."""

    binds = (f"abnormality page {BAPTISM}",)
    sources = FIX_COPIES
    pages = (PLAIN_BAPTISM, SINCERE_BAPTISM)

    def given(self, cue: Cue) -> Sequence[str]:
        return [SINCERE_BAPTISM if ADVENT in picks_of(cue.unit) else PLAIN_BAPTISM]


class Baptizes(ForAnotherAlly):
    """A page for another ally, once a scene for each, that stays in the hand."""

    sources = CLASSES_ONLY
    statuses = (BLESSED,)
    # Its Endurance, and a sixth of its healing.
    grace: ClassVar[int]

    def candidates(self, cue: Cue) -> list[Unit]:
        return [ally for ally in super().candidates(cue) if not bears(ally, BLESSED)]

    @on(hooks.ADVISABLE)
    def only_for_the_hurt(self, cue: Cue, moment: Moment) -> None:
        moment.amount = int(any(ally.hp < ally.max_hp for ally in self.candidates(cue)))

    @on(hooks.ON_PLAY)
    def baptize(self, cue: Cue, moment: Moment) -> None:
        ally = self.recipient(cue, moment)
        ally.recover_hp(6 * self.grace, cue.source)
        ally.statuses.add(ENDURANCE, self.grace, cue.source)
        ally.statuses.add(BLESSED, 1, cue.source)
        counts.add(cue.unit, "baptisms")
        return_to_hand(moment)


class BaptismCombatPage(Baptizes):
    """Another ally recovers 6 HP and has 1 Endurance, once a scene each. It stays in the hand."""

    binds = (f"page {PLAIN_BAPTISM}",)
    grace = 1


class SincereBaptismCombatPage(Baptizes):
    """Another ally recovers 12 HP and has 2 Endurance, once a scene each. It stays in the hand."""

    binds = (f"page {SINCERE_BAPTISM}",)
    grace = 2


class AdventPage(Script):
    """The librarian gains 1 more light each scene, and its Baptism is twice as strong."""

    binds = (f"abnormality page {ADVENT}",)
    sources = FIX_COPIES
    pages = (PLAIN_BAPTISM, SINCERE_BAPTISM)
    text = "[Scene Start] Restore 1 Light if the character isn't Staggered"

    @on(hooks.PICKED)
    def strengthen_baptism(self, cue: Cue, moment: Moment) -> None:
        if BAPTISM in picks_of(cue.unit):
            cue.take(cue.unit, PLAIN_BAPTISM)
            cue.give(cue.unit, SINCERE_BAPTISM)


class SentinelPage(Script):
    """The librarian cannot be targeted while another can."""

    binds = ("abnormality page WhiteNight_Guard",)
    sources = CLASSES_ONLY

    def scene_start(self, cue: Cue) -> None:
        if any(ally is not cue.unit for ally in cue.unit.team.targetable):
            cue.flag(cue.unit, "untargetable")


class Blesses(Script):
    """Gives the other allies passives in each scene, which they lose if the librarian dies."""

    def blessings(self, cue: Cue) -> Sequence[PassiveKey]:
        raise NotImplementedError

    def pattern(self, cue: Cue) -> None:
        for ally in other_allies(cue.unit):
            for passive in self.blessings(cue):
                cue.grant(ally, passive)

    @on(hooks.DEATH)
    def withdraw(self, cue: Cue, moment: Moment) -> None:
        for ally in cue.unit.allies:
            for passive in self.passives:
                cue.revoke(ally, passive)


class Almighty(Script):
    """Damage of 3 or less heals it instead."""

    @on(hooks.HP_LOSS)
    def absorb(self, cue: Cue, moment: Moment) -> None:
        if 0 < moment.amount <= 3:
            cue.unit.recover_hp(moment.amount, cue.source)
            moment.amount = 0


class DivinePowerPage(Blesses):
    """The other librarians have 2 Protection each scene. Once this one has used Paradise Lost,
    damage of 3 or less heals them instead."""

    binds = ("abnormality page WhiteNight_White",)
    sources = FIX_COPIES
    passives = (Almighty,)
    text = "[Scene Start] Give 2 Protection to all other allies"

    def blessings(self, cue: Cue) -> Sequence[PassiveKey]:
        return self.passives if counts.count(cue.unit, PARADISES_LOST) else ()


class ApostlesPage(Blesses):
    """The other librarians' hits deal 2-7 more damage. From the scene after this one's twelfth
    Baptism, their dice also have 1 more power."""

    binds = ("abnormality page WhiteNight_Apostle",)
    sources = FIX_COPIES
    passives = (
        Passive("Apostle's Zeal", "Deal +2-7 damage"),
        Passive("Twelve Baptisms", "All dice gain +1 Power"),
    )

    def blessings(self, cue: Cue) -> Sequence[PassiveKey]:
        return self.passives if counts.count(cue.unit, "baptisms") >= 12 else self.passives[:1]
