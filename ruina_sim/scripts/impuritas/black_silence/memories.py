"""The fourth phase: Roland relives the Library's receptions, and calls up his weapons."""

from typing import Final

from ruina_sim.effects.terms.statuses import BIND, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.model import ATTACKS
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import go_for
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.minions import spawn
from ruina_sim.scripts.common.page_dice import add_power
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bearers, bears
from ruina_sim.scripts.floor_pages.keter.snow_queen import ICE_SPLINTER
from ruina_sim.scripts.impuritas.black_silence.cast import (
    CONTRACT,
    LAST_ROLAND,
    SCATTERED,
    WEAPONS,
)
from ruina_sim.scripts.impuritas.black_silence.fragments import (
    AGONY,
    CONFLICT,
    RAGE,
    SORROW,
    VOID,
    ScatteredRoland,
)

MEMORIES: Final = tuple(map(str, range(702301, 702310)))
GRAND_FURIOSO: Final = "702313"
CYCLE: Final = (
    (*MEMORIES[:3], CONFLICT, AGONY),
    (*MEMORIES[3:6], CONFLICT, AGONY),
    (*MEMORIES[6:], CONFLICT, AGONY),
    (RAGE, SORROW, VOID, CONFLICT, AGONY),
    (GRAND_FURIOSO, RAGE, VOID, VOID, CONFLICT),
)
SCATTERS_AT_PERCENT: Final = 40
NAILED: Final = "weapons in the ground"
_SOURCES: Final = (*TEXT_AND_CLASSES, CONTRACT)


class _WeaponBreak(Lasting):
    def before_roll(self, roll: Roll, stacks: int) -> None:
        target = roll.play.target
        if roll.die.is_attack and target.is_guest and target.is_called(LAST_ROLAND):
            roll.add_power(1, self.name)


class _Emptiness(Status):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.take_stagger_damage(15 * stacks, self.name)


WEAPON_BREAK: Final = _WeaponBreak("Weapon Break", cap=1)
EMPTINESS: Final = _Emptiness("Void")


def _falter(cue: Cue) -> None:
    cue.unit.take_stagger_damage(cue.luck.between(3, 6), cue.source)


class RolandsBlood(Script):
    """His defensive dice gain 1-2 power, and each that loses costs him 3-6 stagger resist."""

    @on(hooks.BEFORE_ROLL)
    def brace(self, cue: Cue, moment: Moment) -> None:
        if not moment.roll.die.is_attack:
            moment.roll.add_power(cue.luck.between(1, 2), cue.source)

    @on(hooks.CLASH_LOSE)
    def falter(self, cue: Cue, moment: Moment) -> None:
        if not moment.roll.die.is_attack:
            _falter(cue)


class RolandsLeer(Script):
    """He has 1 more Strength each time. An attack that loses or draws costs 3-6 stagger resist."""

    @on(hooks.SCENE_START)
    def glare(self, cue: Cue, moment: Moment) -> None:
        counts.bump(cue.memory, "leers")
        cue.unit.statuses.add(STRENGTH, cue.memory["leers"], cue.source)

    @on(hooks.CLASH_LOSE, hooks.CLASH_DRAW)
    def falter(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack:
            _falter(cue)


class RolandsCuriosity(Script):
    """Each of his hits sends two random pages of its victim's hand back to the deck."""

    @on(hooks.ON_HIT)
    def scatter(self, cue: Cue, moment: Moment) -> None:
        victim = moment.target
        for card in cue.luck.sample(victim.hand, 2):
            victim.piles.hand.remove(card)
            victim.piles.deck.add(card)
            moment.note(f"has {card.name} shuffled back", victim)


class RolandsKiss(Script):
    """He goes for those with Bind. Each clash won gives an Ice Splinter, and three immobilize."""

    statuses = (ICE_SPLINTER,)

    def guests_planned(self, cue: Cue) -> None:
        go_for(cue, bearers(cue.unit.enemies, BIND))

    @on(hooks.CLASH_WIN)
    def kiss(self, cue: Cue, moment: Moment) -> None:
        moment.target.statuses.add(ICE_SPLINTER, 1, cue.source)


MOODS: Final = (RolandsBlood, RolandsLeer, RolandsCuriosity, RolandsKiss)


class RememberingRoland(Script):
    """Roland has a cycle of five scenes, which waits while he is staggered. The first four bring
    Blood, Leer, Curiosity and Kiss, and the fifth Furioso, a mass attack.

    In each of the first three he calls up three weapons for that scene. Each that is left standing
    adds a die to Furioso. Whoever breaks one gains 1 power against him, and ignores his Scars: he
    takes 2-5 less from one type of attack, by turns, and none one time in five.

    Ailments deal him half their damage. His HP stops at 40%, and the last phase follows.
    """

    binds = ("passive 170301",)  # Shimmering
    covers = ("170302", "170303")  # Memories of the Library, Scars
    pages = tuple(dict.fromkeys(page for hand in CYCLE for page in hand))
    passives = (*MOODS, ScatteredRoland)
    bench = tuple(weapon for row in WEAPONS for weapon in row)
    deckless = bench
    sources = _SOURCES
    guesses = ("The fourth hand of Roland's fourth phase, and Conflict on any spare speed die",)

    def act_start(self, cue: Cue) -> None:
        cue.memory["step"] = cue.shared[NAILED] = 0

    def scene_start(self, cue: Cue) -> None:
        roland, step = cue.unit, cue.memory["step"]
        cue.memory["scar"] = 0
        if cue.shared.get(SCATTERED):
            return
        cue.hold_hp(roland, roland.max_hp * SCATTERS_AT_PERCENT // 100)
        if not roland.staggered:
            scars = counts.bump(cue.memory, "scars")
            cue.memory["scar"] = (scars - 1) % len(ATTACKS) + 1
            cue.say(f"has Scars against {ATTACKS[cue.memory['scar'] - 1].value}", roland)
            if step == 0:
                cue.shared[NAILED] = 0
            if step < len(MOODS):
                cue.grant(roland, MOODS[step])
            for weapon in WEAPONS[step] if step < len(WEAPONS) else ():
                spawn(cue, weapon)

    def pattern(self, cue: Cue) -> None:
        roland, step = cue.unit, cue.memory["step"]
        if not (roland.staggered or cue.shared.get(SCATTERED)):
            cue.deal(roland, [*CYCLE[step], *[CONFLICT] * len(roland.slots)])
            cue.memory["step"] = (step + 1) % len(CYCLE)

    @on(hooks.BEFORE_HIT_TAKEN)
    def shrug_off(self, cue: Cue, moment: Moment) -> None:
        scar, hit = cue.memory.get("scar"), moment.hit
        is_scarred = scar and hit.roll.die.kind is ATTACKS[scar - 1] and not cue.unit.staggered
        if is_scarred and not bears(moment.target, WEAPON_BREAK):
            hit.add_damage(-cue.luck.between(2, 5), cue.source)
            if happens(cue.luck, 20):
                hit.reduce_damage(100, cue.source)

    @on(hooks.HP_LOSS)
    def endure_ailments(self, cue: Cue, moment: Moment) -> None:
        stacks = cue.unit.statuses.stacks
        if any(each.status.ailment and each.status.name == moment.cause for each in stacks):
            moment.amount //= 2

    def scene_end(self, cue: Cue) -> None:
        roland = cue.unit
        if roland.alive and roland.hp <= roland.hp_floor and not cue.shared.get(SCATTERED):
            cue.shared[SCATTERED] = 1
            cue.hold_hp(roland, 0)
            cue.recover(roland)
            cue.teach(roland, ScatteredRoland)


class EngravedSpite(Script):
    """A weapon stands for one scene. Left standing, it adds a die to Roland's Furioso."""

    binds = ("passive 170320",)
    statuses = (WEAPON_BREAK,)
    sources = _SOURCES
    guesses = ("Whoever last hit a broken weapon keeps Weapon Break for the rest of the act",)

    @on(hooks.DEATH)
    def shatter(self, cue: Cue, moment: Moment) -> None:
        for enemy in cue.unit.enemies:
            if enemy.index == cue.unit.last_attacker:
                enemy.statuses.add(WEAPON_BREAK, 1, cue.source, Timing.NEXT_SCENE)

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive:
            counts.bump(cue.shared, NAILED)
            cue.leave(cue.unit)


class GrandFurioso(Script):
    """Its last die is rolled once more for each weapon that was left standing."""

    binds = (f"page {GRAND_FURIOSO}",)
    sources = _SOURCES

    @on(hooks.ON_USE)
    def draw_weapons(self, cue: Cue, moment: Moment) -> None:
        for _ in range(cue.shared.get(NAILED, 0)):
            moment.play.dice.push(moment.card.dice[-1])


class ZweiMemory(Script):
    """Its dice gain 2 power if it meets no clash."""

    binds = ("page 702303",)
    sources = _SOURCES

    @on(hooks.ON_USE)
    def strike_freely(self, cue: Cue, moment: Moment) -> None:
        if moment.play.is_one_sided:
            add_power(moment.play, 2, cue.source)


class RolandsVoid(Script):
    """If it deals under 15 damage, next scene he takes 15 stagger damage and has 1 Strength."""

    binds = (f"page {VOID}",)
    statuses = (EMPTINESS,)
    sources = _SOURCES

    @on(hooks.AFTER_USE)
    def fall_short(self, cue: Cue, moment: Moment) -> None:
        if moment.play.damage_dealt < 15:
            for status in (EMPTINESS, STRENGTH):
                cue.unit.statuses.add(status, 1, cue.source, Timing.NEXT_SCENE)
