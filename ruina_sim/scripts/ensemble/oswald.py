"""The 8 o'Clock Circus (70005): Oswald, on the Floor of Natural Sciences."""

from typing import Final

from ruina_sim.effects.terms import statuses
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import turn_on_allies
from ruina_sim.scripts.common.dealing import deal_row, next_step, slots_with
from ruina_sim.scripts.common.deflects import FeelsDeflects
from ruina_sim.scripts.common.sources import CLASSES, TEXT, TEXT_AND_HARDER_MOD
from ruina_sim.scripts.common.stacks import Fading, bears, give_status
from ruina_sim.scripts.common.units import other_allies

OSWALD: Final = "1305011"
BREMENS_MERMAID: Final = "1304031"

FUN: Final = "703501"
SURPRISE: Final = "703502"
POW: Final = "703503"
CATCH: Final = "703504"
SOMERSAULT: Final = "703505"
WE_NEED_YOU: Final = "703506"
CLIMAX: Final = "703507"
TRICKS: Final = (POW, CATCH, SOMERSAULT)

TOSS: Final = "703511"
CROSS_CUT: Final = "703512"
GUILLOTINE: Final = "703513"
BARRAGE: Final = "703514"
KNIFE_ROWS: Final = ((CROSS_CUT, TOSS), (GUILLOTINE, TOSS), (BARRAGE, CROSS_CUT))

ARIAS: Final = ("703521", "703522", "703523")
PITCH: Final = "703524"
TERROR: Final = "703525"
SOFTER_PITCH: Final = "703526"

STUPEFIED: Final = Fading("Stupefied", cap=2)


class EnsembleOswald(FeelsDeflects):
    """In the second scene, Oswald Stupefies the librarian with the most HP.

    For two scenes that librarian attacks the others, who may attack back. Staggering the librarian
    ends it early, and deals Oswald 60 stagger damage. He tries again in the second scene after a
    librarian is freed, and follows every second freeing with a mass attack.

    He takes half stagger damage from attacks and Block dice, and 40 for each assistant who falls.
    """

    binds = ("passive 1305011",)  # Shimmering
    covers = ("1305012", "1305013", "1305014")
    pages = (FUN, SURPRISE, *TRICKS, WE_NEED_YOU, CLIMAX)
    statuses = (STUPEFIED,)
    sources = (*TEXT_AND_HARDER_MOD, CLASSES)
    guesses = (
        "Oswald's other pages: one of his three tricks at random, an attack and a guard",
        "If Oswald fails to Stupefy, he tries again in the next scene",
        "A Stupefied librarian's pages can be met by their targets, but not redirected",
        "Oswald's assistants fight on without him",
    )
    puzzle = "A planner never attacks a Stupefied librarian, which would hurt Oswald"

    def pattern(self, cue: Cue) -> None:
        oswald, row = cue.unit, [cue.luck.choice(list(TRICKS)), FUN, SURPRISE]
        is_taken = any(bears(librarian, STUPEFIED) for librarian in cue.librarians)
        if cue.memory.get("freed", 0) >= 2 and oswald.can_act:
            cue.memory["freed"] = 0
            row.insert(0, CLIMAX)
        elif cue.scene >= cue.shared.get("stupefies in", 2) and not is_taken:
            row.insert(0, WE_NEED_YOU)
        for slot in slots_with(deal_row(cue, row, FUN), WE_NEED_YOU):
            cue.aim(slot, max(oswald.targets, key=lambda librarian: librarian.hp))

    def deflected(self, cue: Cue, amount: int) -> int:
        return amount // 2

    @on(hooks.BEFORE_HIT_TAKEN)
    def strut(self, cue: Cue, moment: Moment) -> None:
        moment.hit.reduce_stagger_damage(50, cue.source)


class Stupefied(Script):
    """It plays at random against its allies, with 1 Strength, 1 Endurance and 3 Protection."""

    statuses = (STUPEFIED,)

    def scene_start(self, cue: Cue) -> None:
        unit = cue.unit
        if unit.statuses.count(STUPEFIED) == STUPEFIED.cap:
            cue.recover(unit)
        unit.statuses.add(statuses.STRENGTH, 1, cue.source)
        unit.statuses.add(statuses.ENDURANCE, 1, cue.source)
        unit.statuses.add(statuses.PROTECTION, 3, cue.source)
        unit.gain_light(3, cue.source)
        cue.flag(unit, "open to allies")

    def pattern(self, cue: Cue) -> None:
        turn_on_allies(cue, cue.unit)
        if not other_allies(cue.unit):
            cue.end_act(won=False)

    @on(hooks.USABLE)
    def bar_mass_attacks(self, cue: Cue, moment: Moment) -> None:
        if moment.card.is_mass:
            moment.amount = 0

    @on(hooks.CLASH_LOSE)
    def waver(self, cue: Cue, moment: Moment) -> None:
        cue.unit.take_stagger_damage(cue.unit.max_stagger // 20, cue.source)

    def scene_end(self, cue: Cue) -> None:
        unit = cue.unit
        is_shaken_awake = unit.alive and unit.staggered
        if unit.alive and bears(unit, STUPEFIED) and not is_shaken_awake:
            return
        unit.statuses.set(STUPEFIED, 0, cue.source)
        unit.abilities.forget(self.title(), cue.battle.scene)
        if is_shaken_awake:
            cue.recover(unit)
        for oswald in cue.find(OSWALD):
            counts.bump(oswald.memory, "freed")
            oswald.team.memory["stupefies in"] = cue.scene + 2
            if is_shaken_awake:
                oswald.take_stagger_damage(60, "Collaborative Performance")


class WeNeedYou(Script):
    """It staggers its target, who is Stupefied for the next two scenes.

    If that librarian is the last one standing, the reception is lost.
    """

    binds = (f"page {WE_NEED_YOU}",)
    passives = (Stupefied,)
    statuses = (STUPEFIED,)
    sources = TEXT_AND_HARDER_MOD

    @on(hooks.ON_USE)
    def stupefy(self, cue: Cue, moment: Moment) -> None:
        target = moment.target
        cue.stagger(target)
        target.statuses.add(STUPEFIED, STUPEFIED.cap, cue.source, Timing.NEXT_SCENE)
        cue.grant(target, Stupefied, scenes=STUPEFIED.cap, delay=1)


class OswaldsClimax(Script):
    """Next scene, each enemy has 2 of a random status: one of three ailments or three boons."""

    binds = (f"page {CLIMAX}",)
    sources = (TEXT,)

    @on(hooks.ON_USE)
    def surprise(self, cue: Cue, moment: Moment) -> None:
        ailments = [statuses.FRAGILE, statuses.DISARM, statuses.FEEBLE]
        boons = [statuses.PROTECTION, statuses.STRENGTH, statuses.ENDURANCE]
        for enemy in cue.unit.targets:
            give_status(moment, enemy, cue.luck.choice(ailments + boons), 2, Timing.NEXT_SCENE)


class Kablammo(Script):
    """Whoever beats its last die has 1 Haste and Endurance next scene."""

    binds = (f"page {POW}",)
    sources = (TEXT,)

    @on(hooks.CLASH_LOSE, die=3)
    def reward(self, cue: Cue, moment: Moment) -> None:
        for status in (statuses.HASTE, statuses.ENDURANCE):
            give_status(moment, moment.target, status, 1, Timing.NEXT_SCENE)


class HereCatch(Script):
    """Whoever beats its first die has 1 Strength next scene."""

    binds = (f"page {CATCH}",)
    sources = (TEXT,)

    @on(hooks.CLASH_LOSE, die=1)
    def reward(self, cue: Cue, moment: Moment) -> None:
        give_status(moment, moment.target, statuses.STRENGTH, 1, Timing.NEXT_SCENE)


class Somersault(Script):
    """Whoever beats all its dice restores 2 light."""

    binds = (f"page {SOMERSAULT}",)
    sources = (TEXT,)

    @on(hooks.ON_USE)
    def start_counting(self, cue: Cue, moment: Moment) -> None:
        cue.memory[self.name] = 0

    @on(hooks.CLASH_LOSE)
    def reward(self, cue: Cue, moment: Moment) -> None:
        lost = counts.bump(cue.memory, self.name)
        if lost == len(moment.card.dice):
            moment.target.gain_light(2, cue.source)


class OswaldsAssistant(Script):
    """As the scene in which it falls ends, Oswald takes 40 stagger damage."""

    binds = ("passive 1305021",)
    sources = (TEXT,)

    def scene_end(self, cue: Cue) -> None:
        for oswald in () if cue.unit.alive else cue.find(OSWALD):
            oswald.take_stagger_damage(40, cue.source)


class EnsembleKnife(Script):
    """Mr. Knife plays two pages a scene, in a cycle of three that ends with Knife Barrage."""

    binds = ("passive 1305022",)  # Shimmering
    pages = (TOSS, CROSS_CUT, GUILLOTINE, BARRAGE)
    sources = TEXT_AND_HARDER_MOD
    guesses = ("Mr. Knife's cycle of hands",)

    def pattern(self, cue: Cue) -> None:
        deal_row(cue, KNIFE_ROWS[next_step(cue, len(KNIFE_ROWS))], TOSS)


class KnifeBarrage(Script):
    """Unless its last die deals damage, its user has 2 Feeble next scene."""

    binds = (f"page {BARRAGE}",)
    sources = (TEXT,)

    @on(hooks.ON_HIT, die=4)
    def land(self, cue: Cue, moment: Moment) -> None:
        cue.memory[self.name] = moment.hit.hp_lost

    @on(hooks.AFTER_USE)
    def falter(self, cue: Cue, moment: Moment) -> None:
        if not cue.memory.pop(self.name, 0):
            give_status(moment, cue.unit, statuses.FEEBLE, 2, Timing.NEXT_SCENE)


class EnsembleMermaid(Script):
    """Ms. Mermaid sings an aria each scene, beside an attack that is now and then a mass attack."""

    binds = ("passive 1305031",)  # Shimmering
    pages = (*ARIAS, PITCH, TERROR, SOFTER_PITCH)
    sources = TEXT_AND_HARDER_MOD
    guesses = ("Ms. Mermaid plays Horrendous Pitch and a random aria",)
    mass_every = Guess(3, "Ms. Mermaid uses her mass attack every {} scenes", least=1)

    def pattern(self, cue: Cue) -> None:
        pitch = SOFTER_PITCH if cue.unit.is_called(BREMENS_MERMAID) else PITCH
        is_due = next_step(cue, self.mass_every) == self.mass_every - 1
        deal_row(cue, [TERROR if is_due else pitch, cue.luck.choice(list(ARIAS))], pitch)
