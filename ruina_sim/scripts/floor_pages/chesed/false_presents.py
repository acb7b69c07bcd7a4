"""False Present, and the five pages that it gives. Each lasts its receiver the act."""

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import Passive
from ruina_sim.scripts.common.chances import happens
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.sources import CLASSES_ONLY


class Present(Script):
    """A single-use page that grants an ally the first of its `passives`."""

    sources = CLASSES_ONLY
    text = "Single-use"

    @on(hooks.FOR_ALLY)
    def for_an_ally(self, cue: Cue, moment: Moment) -> None:
        moment.amount = 1

    @on(hooks.ON_PLAY)
    def present(self, cue: Cue, moment: Moment) -> None:
        grant_once(cue, moment.target, self.passives[0], None)


class LiquidCouragePresent(Present):
    """An ally's hits deal 6 more damage, and hits on it 3 more."""

    binds = ("page 1100023",)
    passives = (Passive("Liquid Courage", "Deal +6 damage\nTake +3 damage from attacks"),)


class SawdustPresent(Present):
    """An ally gains 8 stagger resist with each clash won, and loses 4 with each one lost."""

    binds = ("page 1100024",)
    passives = (
        Passive(
            "Silk Sack of Sawdust",
            "[On Clash Win] Regain 8 Stagger Resist\n[On Clash Lose] Lose 4 Stagger Resist",
        ),
    )


class HeartOfLeadPresent(Present):
    """An ally starts each scene by trading 5 HP for 1 light."""

    binds = ("page 1100025",)
    passives = (Passive("Heart of Lead", "[Scene Start] Lose 5 HP and restore 1 Light"),)


class UnreachableHomePresent(Present):
    """Each clash that an ally loses costs it 4 stagger resist, and gives its next die 2 power."""

    binds = ("page 1100026",)
    passives = (
        Passive(
            "Home that Cannot Be Reached",
            "[On Clash Lose] Lose 4 Stagger Resist and add +2 Power to next die",
        ),
    )


class Transformed(Script):
    """In a clash, whoever is hit has an even chance to lose its next die."""

    @on(hooks.ON_HIT, hooks.HIT_TAKEN)
    def break_a_die(self, cue: Cue, moment: Moment) -> None:
        struck = moment.play.opposing
        if struck is not None and struck.dice.count and happens(cue.luck, 50):
            struck.destroy_die(0, cue.source)


class TransformationPresent(Present):
    """In an ally's clashes, whoever is hit has an even chance to lose its next die."""

    binds = ("page 1100027",)
    passives = (Transformed,)


class FalsePresentPage(Script):
    """In each act, the librarian has five free pages among its E.G.O. pages, each a mixed
    blessing for one ally."""

    binds = ("abnormality page Oz_Gift",)
    sources = CLASSES_ONLY
    pages = ("1100023", "1100024", "1100025", "1100026", "1100027")

    @on(hooks.PICKED, hooks.ACT_START)
    def give(self, cue: Cue, moment: Moment) -> None:
        for page in self.pages:
            cue.give(cue.unit, page, to="ego")
