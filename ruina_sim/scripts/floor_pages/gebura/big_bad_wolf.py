"""The pages of Big and Will be Bad Wolf."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.sources import COPIES


class InstinctsPage(Script):
    """Each clash that a page wins gives its last die 1-2 power. After any such win, a hit with
    that die recovers 3-7 HP."""

    binds = ("abnormality page BigBadWolf_Eat",)
    sources = COPIES
    text = "[On Clash Win] Add 1-2 Power to the last die"

    @on(hooks.ON_USE)
    def begin(self, cue: Cue, moment: Moment) -> None:
        counts.drop(cue.unit, "instincts")

    @on(hooks.CLASH_WIN)
    def note_the_win(self, cue: Cue, moment: Moment) -> None:
        if moment.play.dice.count and not moment.play.is_pool:
            counts.add(cue.unit, "instincts")

    @on(hooks.ON_HIT)
    def feed(self, cue: Cue, moment: Moment) -> None:
        is_last = moment.play.dice.count == 0 and not moment.play.is_pool
        if is_last and counts.count(cue.unit, "instincts"):
            cue.unit.recover_hp(cue.luck.between(3, 7), cue.source)


class SavageClaws(Script):
    """Cannot be targeted or met in a clash, has 2 Strength, and inflicts 1 Bleed with each hit."""

    text = "[Scene Start] Gain 2 Strength\nOn hit, inflict 1 Bleed next Scene"

    def scene_start(self, cue: Cue) -> None:
        cue.flag(cue.unit, "untargetable", "cannot clash")


class ClawsOfSavageryPage(Script):
    """When the damage taken, over any number of scenes, reaches a quarter of max HP, the librarian
    spends the next scene out of reach, with 2 Strength and 1 Bleed on each hit."""

    binds = ("abnormality page BigBadWolf_Claw",)
    sources = COPIES
    passives = (SavageClaws,)

    @on(hooks.DAMAGED)
    def count(self, cue: Cue, moment: Moment) -> None:
        counts.add(cue.unit, "claws", amount=moment.amount)

    def scene_end(self, cue: Cue) -> None:
        unit = cue.unit
        if unit.alive and counts.count(unit, "claws") * 4 >= unit.max_hp:
            counts.drop(unit, "claws")
            cue.grant(unit, SavageClaws)


class RoleOfTheWolfPage(Script):
    """Counter dice have 1-2 more power. Their first three wins in a scene inflict 2 Fragile."""

    binds = ("abnormality page BigBadWolf_Change",)
    sources = COPIES
    guesses = (
        "The Role of the Wolf inflicts 2 Fragile, as its text says; copies of its code roll 1-2.",
    )
    text = (
        "Counter Dice Power +1-2\n"
        "[On Clash Win] If the die is Counter, inflict 2 Fragile next Scene (3 times per Scene)"
    )
