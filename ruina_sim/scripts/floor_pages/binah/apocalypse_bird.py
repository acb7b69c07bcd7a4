"""Apocalypse Bird's pages."""

from typing import Final

from ruina_sim.effects.terms.statuses import BLEED, BURN, ENDURANCE, FAIRY, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.model import Passive
from ruina_sim.scripts.common.aiming import draw_attacks
from ruina_sim.scripts.common.bars import refill_light
from ruina_sim.scripts.common.given_pages import GivesPages, return_to_hand
from ruina_sim.scripts.common.holding import grant_once, picks_of
from ruina_sim.scripts.common.page_dice import add_power
from ruina_sim.scripts.common.sources import CLASSES_ONLY, FIX_COPIES
from ruina_sim.scripts.common.stacks import Goading, bears
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.floor_pages.binah.judgement_bird import SIN

LONG_ARMS: Final = "ApocalypseBird_LongArm"
BIG_EYES: Final = "ApocalypseBird_BigEye"
SMALL_BEAK: Final = "ApocalypseBird_SmallPeak"
SMALL_BEAK_PAGE: Final = "1100017"

BEAST: Final = Status("The Beast", cap=1)
INTRUDER: Final = Passive(
    "Intruder", "Deal 2-4 less damage and Stagger damage with attacks\nWhen hit, take 1-2 damage"
)


ENCHANTED: Final = Goading("Enchanted by Big Eyes", cap=1)


class LongArmsPage(Script):
    """Burn, Bleed, Fairy and Sin take no HP from the librarian."""

    binds = (f"abnormality page {LONG_ARMS}",)
    sources = CLASSES_ONLY

    @on(hooks.HP_LOSS)
    def shrug_off(self, cue: Cue, moment: Moment) -> None:
        if moment.cause in (BURN.name, BLEED.name, FAIRY.name, SIN.name):
            moment.amount = 0
            cue.say(f"takes no damage from {moment.cause}", cue.unit)


class BigEyesPage(Script):
    """Every enemy goes for the librarian, and hits for 2-4 more. The librarian's dice have 1-2 more
    power in a clash, and each win gives it 2-5 HP and 2-5 stagger resist."""

    binds = (f"abnormality page {BIG_EYES}",)
    sources = CLASSES_ONLY
    statuses = (ENCHANTED,)
    text = "[On Clash Win] Recover 2-5 HP and recover 2-5 Stagger Resist"

    def pattern(self, cue: Cue) -> None:
        for enemy in cue.unit.enemies:
            enemy.statuses.add(ENCHANTED, 1, cue.source)
            draw_attacks(cue, enemy)

    @on(hooks.CLASH_START)
    def stare(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, ENCHANTED) and not moment.play.is_pool:
            add_power(moment.play, cue.luck.between(1, 2), cue.source)


class SmallBeakPage(GivesPages):
    """Gives the page Small Beak in each act."""

    binds = (f"abnormality page {SMALL_BEAK}",)
    sources = CLASSES_ONLY
    pages = (SMALL_BEAK_PAGE,)


class SmallBeakCombatPage(Script):
    """Trades 5% of max HP for 1 light, and stays in the hand."""

    binds = (f"page {SMALL_BEAK_PAGE}",)
    sources = CLASSES_ONLY
    text = "[On Play] Take damage equal to 5% of Max HP; regain 1 Light"

    @on(hooks.ADVISABLE)
    def only_when_healthy_and_short(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        moment.amount = int(unit.hp * 2 > unit.max_hp and unit.light < unit.max_light)

    @on(hooks.ON_PLAY)
    def stay(self, cue: Cue, moment: Moment) -> None:
        return_to_hand(moment)


class FacingTheBeast(Script):
    """Against the Beast, its dice roll 3 lower and have no power."""

    @on(hooks.BEFORE_ROLL)
    def cower(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, BEAST):
            moment.roll.scale_power(0, cue.source)
            moment.roll.add_min(-3, cue.source)
            moment.roll.add_max(-3, cue.source)


class BeastPage(Script):
    """It needs Big Eyes, Small Beak and Long Arms on the same librarian. Then enemy dice against it
    roll 3 lower and have no power, and each scene ends with 15 damage to everyone else and with
    the librarian's light full."""

    binds = ("abnormality page ApocalypseBird_Apocalypse",)
    sources = CLASSES_ONLY
    statuses = (BEAST,)
    passives = (FacingTheBeast,)

    def pattern(self, cue: Cue) -> None:
        if {LONG_ARMS, BIG_EYES, SMALL_BEAK} <= set(picks_of(cue.unit)):
            cue.unit.statuses.add(BEAST, 1, cue.source)
            for enemy in cue.unit.enemies:
                grant_once(cue, enemy, FacingTheBeast, None)

    @on(hooks.SCENE_END)
    def ravage(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if bears(unit, BEAST):
            for other in other_allies(unit) + unit.enemies:
                other.take_damage(15, cue.source, unit)
            refill_light(cue, unit)


class GuardiansOfTheForestPage(Script):
    """Every librarian has 1 Haste each scene. If five of them have an abnormality page each, they
    also have 1-2 Strength and 1-2 Endurance."""

    binds = ("abnormality page ApocalypseBird_Gate",)
    sources = FIX_COPIES
    text = "[Scene Start] Give 1 Haste to all allies"

    @on(hooks.SCENE_START)
    def unite(self, cue: Cue, moment: Moment) -> None:
        if sum(1 for unit in cue.unit.team.units if picks_of(unit)) >= 5:
            for ally in cue.unit.allies:
                for status in (STRENGTH, ENDURANCE):
                    ally.statuses.add(status, cue.luck.between(1, 2), cue.source)


class PeacePage(Script):
    """While there is no Intruder, the enemy that the librarian hits becomes one, for this scene and
    the next. Its hits deal 2-4 less to both bars, and it takes 1-2 more from each hit. Mass attacks
    mark nobody."""

    binds = ("abnormality page ApocalypseBird_Atk",)
    sources = FIX_COPIES
    passives = (INTRUDER,)

    @on(hooks.ON_HIT)
    def mark(self, cue: Cue, moment: Moment) -> None:
        enemies = cue.unit.enemies
        can_mark = moment.target in enemies and not moment.card.is_mass
        if can_mark and not any(cue.has(enemy, INTRUDER) for enemy in enemies):
            cue.grant(moment.target, INTRUDER, scenes=2)
