"""The pages of Fragment of the Universe."""

from ruina_sim.effects.terms.statuses import DISARM, FEEBLE
from ruina_sim.engine import hooks
from ruina_sim.engine.cards import PIERCE
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.sources import COPIES, FIX_COPIES, REBORN_COPIES


class EchoesPage(Script):
    """At once, each enemy loses 5-10 stagger resist, and each librarian recovers 5-10."""

    binds = ("abnormality page UniverseZogak_Echo",)
    sources = FIX_COPIES
    text = "Recover 5-10 Stagger Resist"

    @on(hooks.PICKED)
    def echo(self, cue: Cue, moment: Moment) -> None:
        # Every librarian gets the page, and the first acts for all.
        if cue.unit in cue.unit.allies[:1]:
            for enemy in cue.unit.enemies:
                enemy.take_stagger_damage(cue.luck.between(5, 10), cue.source, cue.unit)


class TentaclesPage(Script):
    """Each pierce hit shrinks the target's stagger bar by 5% of its first size, down to half. What
    is left in the bar shrinks with it. Mass attacks do not count."""

    binds = ("abnormality page UniverseZogak_Tentacle",)
    sources = REBORN_COPIES

    @on(hooks.ON_HIT)
    def squeeze(self, cue: Cue, moment: Moment) -> None:
        target, die = moment.target, moment.roll.die
        if die.kind is not PIERCE or die.card.is_mass or not (target.alive and target.max_stagger):
            return
        whole = target.memory.setdefault("stagger before tentacles", target.max_stagger)
        if (hits := counts.add(target, "tentacles")) <= 10:
            before, target.max_stagger = target.max_stagger, max(whole * (20 - hits) // 20, 1)
            moment.note(f"now has {target.max_stagger} max stagger resist", target)
            left = target.stagger * target.max_stagger // before
            target.take_stagger_damage(target.stagger - left, cue.source, cue.unit)
            target.stagger = min(target.stagger, target.max_stagger)


class IncomprehensiblePage(Script):
    """A hit that no die met may give 1 Feeble and 1 Disarm next scene, up to three times a page.
    The chance starts at 50%, and every such hit adds 10% for good. Mass attacks do not count."""

    binds = ("abnormality page UniverseZogak_Sing",)
    sources = COPIES

    @on(hooks.ON_USE)
    def begin(self, cue: Cue, moment: Moment) -> None:
        if moment.play.is_one_sided:
            counts.drop(cue.unit, "bewildered")

    @on(hooks.ON_HIT)
    def bewilder(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        if moment.roll.opposing is not None or moment.roll.die.card.is_mass:
            return
        chance = 40 + 10 * counts.add(unit, "songs")
        if counts.count(unit, "bewildered") < 3 and happens(cue.luck, chance):
            counts.add(unit, "bewildered")
            for ailment in (FEEBLE, DISARM):
                moment.target.statuses.add(ailment, 1, cue.source, Timing.NEXT_SCENE)
