"""The Red Mist's key page: her Great Splits, her E.G.O., and Onrush."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.roll import Roll
from ruina_sim.model import ATTACKS, Resistances
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.given_pages import give_ego
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bears
from ruina_sim.scripts.common.synchronizing import MANIFESTED, SYNCHRONIZED
from ruina_sim.scripts.review import Review

MANIFEST_EGO, HORIZONTAL_SPLIT, VERTICAL_SPLIT = "607008", "607021", "607022"
_DEALT, _BROKEN = "red mist: damage dealt", "red mist: staggered"

# Neither has any code.
REVIEW = Review(visual=("script kaliArea", "passive 10005"))


class _RedMist(Lasting):
    def before_roll(self, roll: Roll, stacks: int) -> None:
        roll.add_power(stacks, self.name)


RED_MIST = _RedMist("Red Mist", cap=5, immediate=True)


class ManifestedRedMist(Script):
    """Dice gain 2 power, and 1 more for each kill, up to 5. A librarian gets the horizontal split.

    Each scene she endures all but one random type. A scene in which her attacks deal under 40 costs
    her 40% of her stagger resist, and being staggered ends the form.
    """

    binds = ("passive 250422",)
    pages = (HORIZONTAL_SPLIT,)
    statuses = (RED_MIST, MANIFESTED)
    text = "Dice Power +2"
    sources = (*TEXT_AND_CLASSES, "CalmMagma/ruina-roguelike-reborn: PassiveAbility_250422Log")

    def scene_start(self, cue: Cue) -> None:
        cue.memory[_DEALT] = cue.memory[_BROKEN] = 0
        cue.unit.statuses.set(MANIFESTED, 1, cue.source)
        exposed = cue.luck.choice(list(ATTACKS))
        guard = Resistances(*("normal" if kind is exposed else "endured" for kind in ATTACKS))
        cue.set_resistances(cue.unit, guard, guard)
        if not cue.unit.is_guest:
            give_ego(cue, HORIZONTAL_SPLIT)

    @on(hooks.ON_HIT)
    def count_damage(self, cue: Cue, moment: Moment) -> None:
        counts.bump(cue.memory, _DEALT, moment.hit.hp_damage)

    @on(hooks.ON_KILL)
    def thicken(self, cue: Cue, moment: Moment) -> None:
        cue.unit.statuses.add(RED_MIST, 1, cue.source)

    @on(hooks.STAGGERED)
    def crack(self, cue: Cue, moment: Moment) -> None:
        cue.memory[_BROKEN] = 1

    @on(hooks.SCENE_END)
    def take_toll(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get(_DEALT, 0) < 40:
            cue.unit.take_stagger_damage(cue.unit.max_stagger * 40 // 100, cue.source)

    def scene_end(self, cue: Cue) -> None:
        if cue.memory.get(_BROKEN):
            cue.take(cue.unit, HORIZONTAL_SPLIT)
            cue.revoke(cue.unit, ManifestedRedMist)


ManifestedRedMist.passives = (ManifestedRedMist,)


class ManifestEgo(Script):
    """Refills light and stagger resist. Its user is the manifested Red Mist from the next scene."""

    binds = ("script kaliEgoAwaken",)
    passives = (ManifestedRedMist,)
    text = "Single-use. [On Use] Fully recover Stagger Resist and restore 6 Light"
    sources = TEXT_AND_CLASSES

    @on(hooks.USABLE)
    def one_form_at_a_time(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, SYNCHRONIZED):
            moment.amount = 0

    @on(hooks.ON_USE)
    def manifest(self, cue: Cue, moment: Moment) -> None:
        if not cue.has(cue.unit, ManifestedRedMist):
            cue.grant(cue.unit, ManifestedRedMist, None, delay=1)


class Legendary(Script):
    """She has the vertical split, and once an act, from emotion level 4, can manifest her E.G.O."""

    binds = ("passive 250122",)
    pages = (VERTICAL_SPLIT, MANIFEST_EGO)
    sources = (*TEXT_AND_CLASSES, "mods' copies of the passive, for the page that it starts with")

    def act_start(self, cue: Cue) -> None:
        cue.memory[self.name] = 0
        give_ego(cue, VERTICAL_SPLIT)

    def scene_start(self, cue: Cue) -> None:
        if cue.unit.emotion.level >= 4 and not cue.memory.get(self.name):
            cue.memory[self.name] = cue.give(cue.unit, MANIFEST_EGO) in cue.unit.hand


class VerticalSplit(Script):
    """A hit destroys one of the pages that its target has yet to play, at random."""

    binds = ("script kaliSuperAttack",)
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_HIT)
    def destroy(self, cue: Cue, moment: Moment) -> None:
        slots = moment.target.slots
        waiting = [slot for slot in slots if slot.card and not slot.paid and slot.play.dice.count]
        if waiting and moment.target.alive:
            cue.destroy_page(cue.luck.choice(waiting))


class Onrush(Script):
    """If its target falls or is newly staggered, it plays again at a random enemy, for no light."""

    binds = ("script kali",)
    sources = (*TEXT_AND_CLASSES, "mods' copies of DiceCardSelfAbility_kali")

    @on(hooks.ON_USE)
    def size_up(self, cue: Cue, moment: Moment) -> None:
        cue.memory[self.name] = moment.target.staggered

    @on(hooks.AFTER_USE)
    def rush_on(self, cue: Cue, moment: Moment) -> None:
        target, slot = moment.target, moment.play.slot
        is_newly_staggered = target.staggered and not cue.memory.get(self.name)
        if (is_newly_staggered or not target.alive) and cue.unit.targets and slot is not None:
            cue.play_again(slot, cue.luck.choice(cue.unit.targets))
