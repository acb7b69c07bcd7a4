"""The Hana Association's key pages: the Four Trigrams, and the passives of its fixers."""

from typing import ClassVar

from ruina_sim.effects.terms import statuses
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.scripts.common.given_pages import offer
from ruina_sim.scripts.common.resistances import Adapts
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bears
from ruina_sim.scripts.common.units import other_allies

TRIGRAM_PAGES = ("701021", "701022", "701023", "701024")
_SHARED = (statuses.STRENGTH, statuses.ENDURANCE, statuses.PROTECTION, statuses.STAGGER_PROTECTION)


class _Geon(Status):
    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_damage(2, self.name)
        hit.add_stagger_damage(2, self.name)


class _Gon(Status):
    def before_hit_taken(self, hit: Hit, stacks: int) -> None:
        hit.reduce_damage(30, self.name)
        hit.reduce_stagger_damage(30, self.name)


GEON, GON = _Geon("Geon", cap=1, immediate=True), _Gon("Gon", cap=1, immediate=True)
GAM, RI = Status("Gam", cap=1, immediate=True), Status("Ri", cap=1, immediate=True)
TRIGRAMS = (GEON, GON, GAM, RI)


class FourTrigrams(Script):
    """Each scene its holder may play one Trigram, and each only once until all four are used.

    A guest plays one of those that are left, at random, before anyone plans.
    """

    binds = ("passive 260001",)
    pages = TRIGRAM_PAGES
    statuses = TRIGRAMS
    sources = (
        *TEXT_AND_CLASSES,
        "Hydracerynitis/LOR-Contingecy-Contract: its copy of the guests' half of the passive, "
        "edited to play two a scene",
    )

    def act_start(self, cue: Cue) -> None:
        self._renew(cue)

    def pattern(self, cue: Cue) -> None:
        if all(cue.memory.get(trigram.name) for trigram in TRIGRAMS):
            self._renew(cue)
        pairs = zip(TRIGRAMS, TRIGRAM_PAGES, strict=True)
        left = [page for trigram, page in pairs if not cue.memory.get(trigram.name)]
        if cue.unit.is_guest:
            cue.deal(cue.unit, [cue.luck.choice(left)], keep_hand=True)
        else:
            for page in left:
                offer(cue, page)

    def _renew(self, cue: Cue) -> None:
        for trigram in TRIGRAMS:
            cue.memory.pop(trigram.name, None)


class _Trigram(Script):
    trigram: ClassVar[Status]
    statuses = TRIGRAMS
    sources = TEXT_AND_CLASSES

    @on(hooks.USABLE)
    def one_a_scene(self, cue: Cue, moment: Moment) -> None:
        if any(bears(cue.unit, trigram) for trigram in TRIGRAMS):
            moment.amount = 0

    @on(hooks.ON_PLAY)
    def use_up(self, cue: Cue, moment: Moment) -> None:
        cue.memory[self.trigram.name] = 1
        cue.unit.statuses.set(self.trigram, 1, cue.source)


class Geon(_Trigram):
    """For the scene: 1 Strength, and hits take 2 more off both bars."""

    binds = ("script hanaPassive1",)
    trigram = GEON
    text = "Gain 1 Strength this Scene"


class Gon(_Trigram):
    """For the scene: 1 Endurance, and hits taken are 30% smaller on both bars."""

    binds = ("script hanaPassive2",)
    trigram = GON
    text = "Gain 1 Endurance this Scene"


class Gam(_Trigram):
    """The Trigram of light."""

    binds = ("script hanaPassive3",)
    trigram = GAM
    text = "Restore 1 Light"


class Ri(_Trigram):
    """The Trigram of drawing."""

    binds = ("script hanaPassive4",)
    trigram = RI
    text = "Draw 1 page"


class TrueTrigramFormation(Script):
    """Its bonus depends on the Trigram that its user has played this scene."""

    binds = ("script hanaSpecial",)
    statuses = TRIGRAMS
    text = (
        "[Combat Start] If user has 1 or more Gon, gain 2 Protection and 2 Stagger Protection\n"
        "[On Use] If user has 1 or more Geon, add +1 Power to the dice of this page\n"
        "[On Use] If user has 1 or more Gam, restore 1 Light\n"
        "[On Use] If user has 1 or more Ri, draw 2 pages"
    )
    sources = TEXT_AND_CLASSES


class HanaForAll(Script):
    """A random other ally also gets the Strength, Endurance or protection that pages give it."""

    binds = ("passive 260002",)
    sources = TEXT_AND_CLASSES

    @on(hooks.GIVEN)
    def share(self, cue: Cue, moment: Moment) -> None:
        others = other_allies(cue.unit)
        if others and moment.status is not None and moment.status in _SHARED:
            ally = cue.luck.choice(others)
            ally.statuses.add(moment.status, moment.amount, cue.source, Timing[moment.cause])


class AllForHana(Adapts):
    """For each bar, it endures for a scene the type of attack that hurt it most in the last."""

    binds = ("passive 260003",)
    sources = TEXT_AND_CLASSES
    counts_while_staggered = True
