"""R Corp.'s key pages: Nikolai's Mark and Disposal, and Myo's ammunition and Savage Mode."""

import attrs

from ruina_sim.effects.terms.statuses import MARK
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import Page, Range
from ruina_sim.scripts.common.page_costs import cheapen
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.review import Review

FERAL_KNIVES = "608001"
_ONCE_RANGED = "once ranged"

REVIEW = Review(visual=("script myoDice1",))


class FinishingTouch(Script):
    """As a scene ends, the Mark moves to the last enemy that its holder used a page on."""

    binds = ("passive 250223",)
    sources = (*TEXT_AND_CLASSES, "kaz-mighty/LoRMods: PassiveAbility_kaz_Target25, a weaker copy")

    @on(hooks.ON_USE)
    def single_out(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_guest != cue.unit.is_guest:
            cue.memory[self.name] = moment.target.index

    def scene_end(self, cue: Cue) -> None:
        index = cue.memory.pop(self.name, None)
        if index is not None and cue.unit.alive and cue.battle.units[index].alive:
            for enemy in cue.unit.enemies:
                if enemy.statuses.count(MARK) != (enemy.index == index):
                    enemy.statuses.set(MARK, int(enemy.index == index), cue.source)


class Disposal(Script):
    """Double damage to a target at half HP or less. If the target is dead when the page ends, a
    copy comes to the hand. It costs 1 less than printed, however many came before it."""

    binds = ("script nicolaiCard2",)
    text = (
        "Single-use. Only usable at 20+ Charge\n"
        "Deal twice as much damage if target has at most 50% HP"
    )
    sources = (
        *TEXT_AND_CLASSES,
        "CalmMagma/ruina-roguelike-reborn: DiceCardSelfAbility_nicolaiCard2Log",
    )

    @on(hooks.AFTER_USE)
    def come_back(self, cue: Cue, moment: Moment) -> None:
        if not moment.target.alive:
            cheapen(moment, [cue.give(cue.unit, moment.card)])


class SufficientAmmo(Script):
    """Its holder's ranged pages are not used up, even once Savage Mode has made them melee."""

    binds = ("passive 251201",)
    sources = TEXT_AND_CLASSES

    @on(hooks.USED_UP)
    def reload(self, cue: Cue, moment: Moment) -> None:
        if moment.card.is_ranged or _ONCE_RANGED in moment.card.page.tags:
            moment.amount = 0


class KnivesOut(Script):
    """Makes all its holder's ranged pages melee."""

    def rewritten(self, page: Page) -> Page | None:
        if page.range is not Range.RANGED:
            return None
        name, tags = f"{page.name} (melee)", (*page.tags, _ONCE_RANGED)
        return attrs.evolve(page, name=name, range=Range.MELEE, tags=tags, id=None)

    def scene_start(self, cue: Cue) -> None:
        cue.rewrite(cue.unit)


class SavageMode(Script):
    """Brings Feral Knives. From the next scene, ranged pages are melee and dice gain 1 power."""

    binds = ("script myoBerserk",)
    pages = (FERAL_KNIVES,)
    passives = (KnivesOut,)
    text = "Single-use. [On Use] Starting with the next Scene, all dice gain +1 Power"
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def go_feral(self, cue: Cue, moment: Moment) -> None:
        cue.give(cue.unit, FERAL_KNIVES)
        cue.grant(cue.unit, KnivesOut, delay=1)


class FeralKnives(Script):
    """Its last die deals 15 more damage to the enemy that the page was aimed at."""

    binds = (f"page {FERAL_KNIVES}",)
    keeps_text = True
    dice_text = {3: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT, die=3)
    def gut(self, cue: Cue, moment: Moment) -> None:
        slot = moment.play.slot
        if slot and slot.target and slot.target.owner is moment.target:
            moment.target.take_damage(15, cue.source, cue.unit)
