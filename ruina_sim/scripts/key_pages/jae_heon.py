"""Jae-heon's key page: the strings that keep one ally on its feet."""

from ruina_sim.effects.terms.statuses import ENDURANCE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.for_allies import ForAnotherAlly
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bears
from ruina_sim.scripts.key_pages.ensemble import FINALE

PUPPET_STRINGS = "704101"


class _Strings(Lasting):
    def at_scene_start(self, unit: Unit, stacks: int) -> None:
        unit.statuses.add(unit.luck.choice([STRENGTH, ENDURANCE]), 1, self.name)


STRINGS = _Strings("Puppeteer's Strings", cap=1, immediate=True)


class Puppeteer(Script):
    """He starts each act with the page that puts his strings on another ally."""

    binds = ("passive 260012",)
    pages = (PUPPET_STRINGS,)
    sources = TEXT_AND_CLASSES

    def act_start(self, cue: Cue) -> None:
        cue.memory[self.name] = 1
        cue.give(cue.unit, PUPPET_STRINGS)


class HeldByStrings(Script):
    """It cannot fall. A scene that ends with it at 1 HP, or with no puppeteer, cuts the strings."""

    @on(hooks.HP_LOSS)
    def hold_up(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, STRINGS):
            moment.amount = min(moment.amount, cue.unit.hp_to_lose - 1)

    def scene_end(self, cue: Cue) -> None:
        unit = cue.unit
        is_held = any(ally.memory.get(Puppeteer.name) for ally in unit.allies)
        if bears(unit, STRINGS) and (unit.hp_to_lose == 1 or not is_held):
            unit.statuses.set(STRINGS, 0, cue.source)


class AttachStrings(ForAnotherAlly):
    """Another ally gains 1 Strength or Endurance each scene, and survives one scene at 1 HP."""

    binds = ("script jaeheonPassive",)
    passives = (HeldByStrings,)
    statuses = (STRINGS,)
    text = "Single-use"
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_PLAY)
    def attach(self, cue: Cue, moment: Moment) -> None:
        puppet = self.recipient(cue, moment)
        puppet.statuses.set(STRINGS, 1, cue.source)
        grant_once(cue, puppet, HeldByStrings, None)


class StrainingStrings(Script):
    """Allies on his strings recover 20 on both bars."""

    binds = ("script jaeheonArea",)
    statuses = (STRINGS,)
    text = FINALE
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_USE)
    def mend(self, cue: Cue, moment: Moment) -> None:
        for ally in cue.unit.allies:
            if bears(ally, STRINGS):
                ally.recover_hp(20, cue.source)
                ally.recover_stagger(20, cue.source)
