"""The three Unity pages, each of which improves those that its user's allies play that scene."""

from typing import ClassVar

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card, CombatDie
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.model import DieKind
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.units import other_allies


def _is_unity(card: Card) -> bool:
    return card.page.script in (UnityBolster.name, UnityCoordination.name, UnityBulwark.name)


class Bolstered(Script):
    """The dice of its holder's Unity pages gain 1 power."""

    @on(hooks.BEFORE_ROLL)
    def empower(self, cue: Cue, moment: Moment) -> None:
        if _is_unity(moment.card):
            moment.roll.add_power(1, cue.source)


class Coordinated(Script):
    """Its holder's Unity pages end with one more slash die."""

    @on(hooks.ON_USE)
    def add_die(self, cue: Cue, moment: Moment) -> None:
        if _is_unity(moment.card):
            moment.play.dice.push(CombatDie(DieKind.SLASH, 4, 8, False, moment.card))
            moment.note("adds slash 4-8")


class Bulwarked(Script):
    """Its holder's Unity pages begin with one more block die."""

    @on(hooks.ON_USE)
    def add_die(self, cue: Cue, moment: Moment) -> None:
        if _is_unity(moment.card):
            moment.play.dice.push_front(CombatDie(DieKind.BLOCK, 6, 9, False, moment.card))
            moment.note("begins with block 6-9")


class _Unity(Script):
    passives: ClassVar[tuple[type[Script]]]
    sources = TEXT_AND_CLASSES

    @on(hooks.PAGE_READY)
    def unite(self, cue: Cue, moment: Moment) -> None:
        for ally in other_allies(cue.unit):
            grant_once(cue, ally, self.passives[0])


class UnityBolster(_Unity):
    """This scene, the other allies' Unity pages have 1 more power. It does not stack."""

    binds = ("script unitePower",)
    passives = (Bolstered,)


class UnityCoordination(_Unity):
    """This scene, the other allies' Unity pages end with a slash 4-8. It does not stack."""

    binds = ("script uniteAttack",)
    passives = (Coordinated,)


class UnityBulwark(_Unity):
    """This scene, the other allies' Unity pages begin with a block 6-9. It does not stack."""

    binds = ("script uniteDefense",)
    passives = (Bulwarked,)
