"""The Liu Association's key pages: their ways with Burn, Lowell's storm, and Xiao's E.G.O."""

from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.given_pages import give_ego
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.plays import is_melee
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Fading, bears
from ruina_sim.scripts.common.units import other_allies

RAGING_STORM = "601014"
PU_LAO, YA_ZI, TAO_TIE = "610001", "610021", "610022"
WILDFIRE = Fading("Wildfire", cap=2, immediate=True)


class FuriousFire(Script):
    """Each scene, two random pages of those held before the draw inflict double Burn."""

    binds = ("passive 250018",)
    sources = TEXT_AND_CLASSES

    def scene_start(self, cue: Cue) -> None:
        for card in cue.luck.sample(cue.unit.hand, 2):
            cue.memory[self.name, card] = cue.battle.scene
            cue.say(f"will inflict double Burn with {card.name}", cue.unit)

    @on(hooks.GIVING)
    def double(self, cue: Cue, moment: Moment) -> None:
        is_kindled = cue.memory.get((self.name, moment.in_question)) == cue.battle.scene
        if is_kindled and moment.status is BURN:
            moment.amount *= 2


class SpreadingFire(Script):
    """Staggered while it has Wildfire, it passes half its Burn to each of its allies."""

    @on(hooks.STAGGERED)
    def spread(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if bears(unit, WILDFIRE):
            for ally in other_allies(unit):
                ally.statuses.add(BURN, unit.statuses.count(BURN) // 2, WILDFIRE.name)


class ForceOfAWildfire(Script):
    """A melee hit burns. If the victim is staggered this scene or next, its Burn spreads."""

    name = "force-of-a-wildfire"
    binds = ("passive 250020",)
    passives = (SpreadingFire,)
    statuses = (WILDFIRE,)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT)
    def ignite(self, cue: Cue, moment: Moment) -> None:
        victim = moment.target
        if victim.alive and is_melee(moment.roll.die.card):
            victim.statuses.add(BURN, 1, cue.source)
            victim.statuses.add(WILDFIRE, 2, cue.source)
            grant_once(cue, victim, SpreadingFire, None)


class Smouldering(Script):
    """Burn also takes half as much off its stagger resist."""

    @on(hooks.DAMAGED)
    def shake(self, cue: Cue, moment: Moment) -> None:
        if moment.cause == BURN.name:
            cue.unit.take_stagger_damage(moment.amount // 2, cue.source)


class HuggingFire(Script):
    """Whoever it hits in melee takes half of that scene's Burn as stagger damage too."""

    binds = ("passive 250021",)
    passives = (Smouldering,)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT)
    def kindle(self, cue: Cue, moment: Moment) -> None:
        if moment.target.alive and is_melee(moment.roll.die.card):
            grant_once(cue, moment.target, Smouldering)


class ThreefoldTenacity(Script):
    """Each third attack die gains 1 power; from an act's fourth scene, all of them do."""

    binds = ("passive 250106",)
    sources = TEXT_AND_CLASSES

    def act_start(self, cue: Cue) -> None:
        cue.memory[self.name] = 0

    @on(hooks.BEFORE_ROLL)
    def empower(self, cue: Cue, moment: Moment) -> None:
        if moment.roll.die.is_attack:
            count = cue.memory[self.name] = (cue.memory.get(self.name, 0) + 1) % 3
            if count == 0 or cue.scene >= 4:
                moment.roll.add_power(1, cue.source)


class GatheredStorm(Script):
    """Brings the mass attack that Forming Storm has prepared."""

    pages = (RAGING_STORM,)

    def scene_start(self, cue: Cue) -> None:
        cue.give(cue.unit, RAGING_STORM, fleeting=True)


class FormingStorm(Script):
    """It rolls no dice. In the next scene alone, its user holds a mass attack."""

    binds = ("script lowelonly",)
    passives = (GatheredStorm,)
    text = "Single-use"
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def gather(self, cue: Cue, moment: Moment) -> None:
        moment.play.discard_dice()
        cue.grant(cue.unit, GatheredStorm, delay=1)


class BurningFlash(Script):
    """Discards another copy from the hand, draws a page, and adds that copy's attack dice."""

    binds = ("script fireIlsum",)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def chain(self, cue: Cue, moment: Moment) -> None:
        unit, page = cue.unit, moment.card
        if other := next((card for card in unit.hand if card.index == page.index), None):
            unit.piles.discard_from_hand(other, cue.source)
            unit.piles.draw(1, cue.source)
            for die in other.dice:
                if die.is_attack:
                    moment.play.dice.push(die)
            moment.note("adds the attack dice of the discarded page")


class BaXia(Script):
    """Burn does it no harm. Other ailments reach it halved, but at least 1."""

    binds = ("passive 250336",)
    text = "Take no damage from Burn"
    sources = TEXT_AND_CLASSES

    @on(hooks.RECEIVING)
    def halve(self, cue: Cue, moment: Moment) -> None:
        if moment.status and moment.status.ailment and moment.status is not BURN:
            moment.amount = max(moment.amount // 2, 1)


class XiaoManifested(Script):
    """Xiao's first form."""

    binds = ("passive 250136",)
    text = "Offensive dice gain +1 Power"


class XiaoEnhanced(Script):
    """Xiao's second form."""

    binds = ("passive 250236",)
    text = "All dice gain +1 Power. [Scene Start] Inflict 2 Burn to all enemies"


class NineChildrenOfTheDragon(Script):
    """Ending a scene at emotion level 2, Xiao manifests; ending a later one at 4, she does fully.

    The first form has Bā Xià, Pú Láo and 1 power on attacks. The second has the power on all dice,
    burns every enemy each scene, and adds Yá Zì and Tāo Tiè. A new act starts without a form.
    """

    binds = ("passive 250036",)
    pages = (PU_LAO, YA_ZI, TAO_TIE)
    passives = (XiaoManifested, XiaoEnhanced, BaXia)
    sources = TEXT_AND_CLASSES
    guesses = ("Xiao's page gets Pú Láo in her first form, and Yá Zì and Tāo Tiè in her second",)

    def scene_end(self, cue: Cue) -> None:
        unit = cue.unit
        if not unit.alive or cue.has(unit, XiaoEnhanced):
            return
        if cue.has(unit, XiaoManifested):
            if unit.emotion.level >= 4:
                cue.revoke(unit, XiaoManifested)
                cue.grant(unit, XiaoEnhanced, None)
                give_ego(cue, YA_ZI)
                give_ego(cue, TAO_TIE)
        elif unit.emotion.level >= 2:
            cue.grant(unit, XiaoManifested, None)
            grant_once(cue, unit, BaXia, None)
            give_ego(cue, PU_LAO)
