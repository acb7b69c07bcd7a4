"""The Puppeteer (70007): Jae-heon, on the Floor of Social Sciences."""

from typing import ClassVar, Final, NamedTuple

from ruina_sim.effects.terms.statuses import PROTECTION, STAGGER_PROTECTION
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.emotion import EXTRA_SLOT_LEVEL
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.dealing import deal_row
from ruina_sim.scripts.common.minions import kill_allies
from ruina_sim.scripts.common.sources import CLASSES, TEXT, TEXT_AND_HARDER_MOD
from ruina_sim.scripts.common.stacks import Lasting, bearers, bears, remove_stacks
from ruina_sim.scripts.common.units import weakest

PULLS: Final = "703701"
NOT_A_CHANCE: Final = "703702"
SHOVE: Final = "703703"
CRIPPLE: Final = "703704"
TAUT: Final = "703709"


class Puppet(NamedTuple):
    id: str
    # Jae-heon's page that works it, and the page that it plays on its extra die.
    control: str
    puppetry: str


# In the order in which they get their strings.
PLAIN, NIMBLE, WEIGHTY, ANGELICA = PUPPETS = (
    Puppet("1307021", "703705", "703720"),
    Puppet("1307031", "703706", "703721"),
    Puppet("1307041", "703707", "703722"),
    Puppet("1307051", "703708", "703723"),
)

STRINGS: Final = Lasting("Puppet Strings")
RED_MARK: Final = Status("Red Mark", cap=1)
_CUT: Final = "strings cut"


def _puppets(cue: Cue) -> list[Unit]:
    return cue.find(*(puppet.id for puppet in PUPPETS))


def _slack(cue: Cue) -> list[Unit]:
    """The fallen puppets that will rise."""
    return bearers((unit for unit in cue.unit.team.units if not unit.alive), STRINGS)


class EnsembleJaeHeon(Script):
    """In each of the first four scenes, Jae-heon puts one puppet on strings, and Angelica last.

    Strings give a puppet another die, and raise it with half its HP if it falls. Each puppet has a
    page of his own with Counter dice: beat the marked die, and it loses a string and 8 HP. His mass
    attack gives every puppet a string. Angelica and the extra dice go for the Red Mark.

    He has 1 Protection and Stagger Protection for each puppet that stands or will rise.
    Beating him wins.
    """

    binds = ("passive 1307011",)  # Shimmering
    covers = ("1307012", "1307013", "1307014")
    pages = (PULLS, NOT_A_CHANCE, SHOVE, CRIPPLE, TAUT, *(puppet.control for puppet in PUPPETS))
    statuses = (STRINGS, RED_MARK)
    sources = (*TEXT_AND_HARDER_MOD, CLASSES)
    guesses = (
        "A puppet that has risen counts once towards Jae-heon's Protection",
        "Jae-heon's hands, which are toned down from those of a mod that makes him harder",
        "A puppet rises with the strings it had",
        "Jae-heon's puppets fall with him. It is known only that his death sets off some code",
    )
    dice = Guess(4, "Jae-heon has {} dice", least=1)
    strings = Guess(2, "Jae-heon first gives each puppet {} strings")
    mass_every = Guess(4, "Jae-heon uses his mass attack every {} scenes after the first", least=1)
    scenes_down = Guess(2, "A puppet that falls on its strings misses {} whole scenes")

    def scene_start(self, cue: Cue) -> None:
        jae_heon = cue.unit
        cue.set_speed_dice(jae_heon, self.dice)
        for puppet in cue.find(PUPPETS[cue.scene - 1].id) if cue.scene <= len(PUPPETS) else ():
            puppet.statuses.add(STRINGS, self.strings, "The Puppeteer")
        guards = len(_puppets(cue)) + len(_slack(cue))
        jae_heon.statuses.add(PROTECTION, guards, "Protective Puppetry")
        jae_heon.statuses.add(STAGGER_PROTECTION, guards, "Protective Puppetry")

    def pattern(self, cue: Cue) -> None:
        scene = cue.scene
        is_due = scene > 1 and (scene - 1) % self.mass_every == 0
        newest_first = [PUPPETS[(scene - back) % len(PUPPETS)] for back in range(1, 5)]
        controls = [each.control for each in newest_first if bearers(cue.find(each.id), STRINGS)]
        deal_row(cue, [TAUT if is_due else SHOVE, PULLS, *controls], CRIPPLE, NOT_A_CHANCE)

    def scene_end(self, cue: Cue) -> None:
        if not cue.unit.alive:
            kill_allies(cue)
            return
        for kind in PUPPETS:
            cut = counts.drop(cue.unit, _CUT, kind.id)
            for puppet in cue.find(kind.id):
                if lost := min(cut, puppet.statuses.count(STRINGS)):
                    remove_stacks(cue, puppet, STRINGS, lost)
                    puppet.take_damage(8 * lost, STRINGS.name)
        for puppet in _slack(cue):
            if counts.add(puppet, "scenes down") > self.scenes_down:
                strings = puppet.statuses.count(STRINGS)
                cue.enter(puppet, hp=puppet.max_hp // 2)
                puppet.statuses.add(STRINGS, strings, cue.source)


class ManipulatedFlesh(Script):
    """Emotion gives it no die. Strings give it one, which plays Puppetry at the Red Mark."""

    binds = ("passive 1307001",)
    pages = tuple(puppet.puppetry for puppet in PUPPETS)
    statuses = (STRINGS, RED_MARK)
    sources = TEXT_AND_HARDER_MOD

    @on(hooks.SLOTS)
    def count_dice(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        from_emotion = unit.emotion.level >= EXTRA_SLOT_LEVEL and unit.key_page.emotion_slot
        moment.amount += bears(unit, STRINGS) - from_emotion

    def pattern(self, cue: Cue) -> None:
        unit = cue.unit
        own = [each.puppetry for each in PUPPETS if unit.is_called(each.id)]
        slots = cue.deal(unit, own, keep_hand=True) if bears(unit, STRINGS) else []
        for marked in bearers(unit.targets, RED_MARK):
            for slot in slots:
                cue.aim(slot, marked)
            if unit.is_called(ANGELICA.id):
                cue.aim(unit, marked)


class _OnStrings(Script):
    statuses = (STRINGS,)
    sources = (TEXT,)


class PuppetOnStrings(_OnStrings):
    """On strings, it deals 2 more stagger damage."""

    binds = ("passive 1307021",)

    @on(hooks.BEFORE_HIT)
    def rattle(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, STRINGS):
            moment.hit.add_stagger_damage(2, cue.source)


class NimbleOnStrings(_OnStrings):
    """On strings, it has 1 Haste."""

    binds = ("passive 1307031",)
    text = "[Scene Start] If user has Puppet Strings, gain 1 Haste"


class WeightyOnStrings(_OnStrings):
    """On strings, it has 1 Strength."""

    binds = ("passive 1307041",)
    text = "[Scene Start] If user has Puppet Strings, gain 1 Strength"


class AngelicaOnStrings(_OnStrings):
    """On strings, she has 1 Strength, Endurance and Haste."""

    binds = ("passive 1307051",)
    text = "[Scene Start] If user has Puppet Strings, receive 1 Strength, Endurance and Haste"


class _Control(Script):
    puppet: ClassVar[Puppet]
    sources = (TEXT,)

    def cut(self, cue: Cue) -> None:
        counts.add(cue.unit, _CUT, self.puppet.id)


class _CutByFirstDie(_Control):
    dice_text = {1: ""}

    @on(hooks.CLASH_LOSE, die=1)
    def fray(self, cue: Cue, moment: Moment) -> None:
        self.cut(cue)


class _CutBySecondDie(_Control):
    dice_text = {2: ""}

    @on(hooks.CLASH_LOSE, die=2)
    def fray(self, cue: Cue, moment: Moment) -> None:
        self.cut(cue)


class TuggingStrings(_CutByFirstDie):
    """Beat its first die, and the Puppet loses a string."""

    binds = (f"page {PLAIN.control}",)
    puppet = PLAIN


class ThinStrings(_CutBySecondDie):
    """Beat its second die, and the Nimble Puppet loses a string."""

    binds = (f"page {NIMBLE.control}",)
    puppet = NIMBLE


class DurableStrings(_CutByFirstDie):
    """Beat its first die, and the Weighty Puppet loses a string."""

    binds = (f"page {WEIGHTY.control}",)
    puppet = WEIGHTY


class UniqueStrings(_CutBySecondDie):
    """Beat its second die, and Puppet Angelica loses a string."""

    binds = (f"page {ANGELICA.control}",)
    puppet = ANGELICA


class AssailingPulls(Script):
    """Next scene, the enemy with the least HP has the Red Mark."""

    binds = (f"page {PULLS}",)
    statuses = (RED_MARK,)
    sources = (TEXT,)

    @on(hooks.PAGE_READY)
    def mark(self, cue: Cue, moment: Moment) -> None:
        for enemy in weakest(cue.unit.enemies)[:1]:
            enemy.statuses.add(RED_MARK, 1, cue.source, Timing.NEXT_SCENE)


class StringsDrawnTaut(_OnStrings):
    """Next scene, every puppet has another string."""

    binds = (f"page {TAUT}",)

    @on(hooks.ON_USE)
    def tighten(self, cue: Cue, moment: Moment) -> None:
        for puppet in _puppets(cue):
            puppet.statuses.add(STRINGS, 1, cue.source, Timing.NEXT_SCENE)
