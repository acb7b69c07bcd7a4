"""The key pages of the Reverberation Ensemble. Jae-heon and Pluto have files of their own."""

from ruina_sim.effects.terms import statuses
from ruina_sim.effects.terms.conditions import RESONANCE_CONTROLLED
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.page_costs import cheapen
from ruina_sim.scripts.common.plays import is_melee
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import give_status
from ruina_sim.scripts.common.units import other_allies
from ruina_sim.scripts.review import Review

SCORCHING_DESPERATION = "705022"
# What the Ensemble's mass attacks have in common.
FINALE = (
    "Usable on and after the third Scene\n"
    "This page is exhausted on use and returns to hand after 4 Scenes"
)

REVIEW = Review(
    # Its class holds only keywords for the tooltip.
    visual=("script voidEgoDice",),
    texts={
        "passive 260005": "[On Use] If this page activates Resonance, add +2 Power to "
        "the dice of this page\n[Act Start] Draw 2 pages"
    },
)


class ControlledResonance(Script):
    """This scene, Argalia resonates with a target that has 4 or more Vibration, at any speed."""

    binds = ("script resonanceControl",)
    sources = TEXT_AND_CLASSES

    @on(hooks.PAGE_READY)
    def control(self, cue: Cue, moment: Moment) -> None:
        cue.memory[RESONANCE_CONTROLLED] = cue.battle.scene
        moment.note("resonates with 4 or more Vibration this scene")


class Crescendo(Script):
    """Its second die deals 50% more damage to each enemy that the first has hit."""

    binds = ("page 705011",)
    keeps_text = True
    dice_text = {1: "", 2: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=1)
    def remember(self, cue: Cue, moment: Moment) -> None:
        cue.memory[self.name, moment.target.index] = cue.battle.scene

    @on(hooks.BEFORE_HIT, die=2)
    def swell(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.pop((self.name, moment.target.index), None) == cue.battle.scene:
            moment.hit.add_damage_percent(50, cue.source)


class Despairing(Script):
    """Brings Scorching Desperation for the scene, and burns every enemy."""

    pages = (SCORCHING_DESPERATION,)
    text = "[Scene Start] Inflict 1 Burn to all enemies"

    def scene_start(self, cue: Cue) -> None:
        cue.give(cue.unit, SCORCHING_DESPERATION, fleeting=True)


class FlamesOfDespair(Script):
    """From emotion level 3, Philip starts the next scene with a mass attack and burns all foes."""

    binds = ("script philipSpecial",)
    passives = (Despairing,)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def despair(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.emotion.level >= 3:
            cue.grant(cue.unit, Despairing, delay=1)


class UnendingThirst(Script):
    """It costs 2 less once Elena has recovered 20 HP in the act."""

    binds = ("script elenaNewArea",)
    text = FINALE
    sources = TEXT_AND_CLASSES

    @on(hooks.COST)
    def discount(self, cue: Cue, moment: Moment) -> None:
        if cue.unit.hp_recovered_this_act >= 20:
            moment.amount -= 2


class Climax(Script):
    """Each enemy gets 2 of a random status next scene: one of three ailments or two protections."""

    binds = ("script oswaldArea",)
    guesses = ("Oswald's mass attack draws a status for each enemy, not one for them all",)
    text = FINALE
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def surprise(self, cue: Cue, moment: Moment) -> None:
        ailments = [statuses.FRAGILE, statuses.DISARM, statuses.FEEBLE]
        for enemy in cue.unit.targets:
            status = cue.luck.choice([*ailments, statuses.PROTECTION, statuses.STAGGER_PROTECTION])
            give_status(moment, enemy, status, 2, Timing.NEXT_SCENE)


class BremensChorus(Script):
    """The first time in an act that each copy is played, the other allies gain 1 Strength."""

    binds = ("page 704010",)
    dice_text = {3: ""}
    sources = TEXT_AND_CLASSES
    guesses = ("The script on the last die of Chorus, which has no text, is only for show",)

    @on(hooks.PAGE_READY)
    def rouse(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get((self.name, moment.card)) != cue.battle.bout:
            cue.memory[self.name, moment.card] = cue.battle.bout
            for ally in other_allies(cue.unit):
                give_status(moment, ally, statuses.STRENGTH, 1)


class BremensCries(Script):
    """Each melee hit has one of four effects, at random, and each comes once a scene.

    They are 1 Feeble, 1 Paralysis, 2 stagger damage, and 2 stagger resist for Bremen.
    """

    binds = ("passive 260009",)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT)
    def cry(self, cue: Cue, moment: Moment) -> None:
        scene, victim = cue.battle.scene, moment.target
        cries = ("feeble", "paralysis", "shake", "steady")
        left = [cry for cry in cries if cue.memory.get((self.name, cry)) != scene]
        if not (left and is_melee(moment.roll.die.card)):
            return
        cry = cue.luck.choice(left)
        cue.memory[self.name, cry] = scene
        if cry == "shake":
            victim.take_stagger_damage(2, cue.source, cue.unit)
        elif cry == "steady":
            cue.unit.recover_stagger(2, cue.source)
        else:
            status = statuses.FEEBLE if cry == "feeble" else statuses.PARALYSIS
            victim.statuses.add(status, 1, cue.source, Timing.NEXT_SCENE)


class BidingTime(Script):
    """Each clash lost to an attack die takes 1 off the cost of the Shaded Strikes in hand."""

    @on(hooks.CLASH_LOSE)
    def bide(self, cue: Cue, moment: Moment) -> None:
        winner = moment.roll.opposing
        if winner is not None and winner.die.is_attack:
            cheapen(moment, [c for c in cue.unit.hand if c.page.script == ShadedStrike.name])


class ShadedStrike(Script):
    """While it is in hand, each clash lost to an attack die takes 1 off its cost for the act."""

    binds = ("script costDownAndPowerUp",)
    guesses = ("Shaded Strike keeps its lowered cost after it is used, until the act ends",)
    passives = (BidingTime,)
    text = "[Combat Start] Offensive dice gain +1 Power for this Scene\n[On Use] Draw 1 page"
    sources = TEXT_AND_CLASSES

    @on(hooks.IN_HAND)
    def watch(self, cue: Cue, moment: Moment) -> None:
        grant_once(cue, cue.unit, BidingTime, None)
