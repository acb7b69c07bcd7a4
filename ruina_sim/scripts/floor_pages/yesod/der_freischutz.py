"""Der Freischütz's pages."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing import hands
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.reception import Quarters
from ruina_sim.model import Resistances
from ruina_sim.scripts.common.plays import anyone_else, yet_to_play
from ruina_sim.scripts.common.resistances import in_tiers
from ruina_sim.scripts.common.sources import CLASSES_ONLY
from ruina_sim.scripts.common.stacks import Lasting, bears, mark_one_enemy

REQUESTED: Final = Lasting("Requested Target", cap=1)
BULLETS: Final = Lasting("Bullets Fired")
_LAST_BULLET: Final = 7
_BURNT: Final = {0.5: 1.5, 0.25: 2.0}


class RequestPage(Script):
    """The librarian's hit marks an enemy, if none is marked. Hits on it deal 3-5 more, and killing
    it refills the librarian's stagger resist. The extra books are no part of a battle."""

    binds = ("abnormality page Matan_Request",)
    statuses = (REQUESTED,)
    sources = CLASSES_ONLY
    text = "Deal +3-5 damage against enemies with Requested Target"

    @on(hooks.ON_HIT)
    def take_request(self, cue: Cue, moment: Moment) -> None:
        mark_one_enemy(cue.unit, moment.target, REQUESTED, cue.source)

    @on(hooks.ON_KILL)
    def collect(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, REQUESTED):
            cue.unit.recover_stagger(cue.unit.max_stagger, cue.source)


class SeventhBulletPage(Script):
    """Hits deal 1-7 more, and an attack die that fails to win its clash still deals its value as
    damage. Every seventh melee or ranged page of an act goes for a random unit of either side."""

    binds = ("abnormality page Matan_Seven",)
    statuses = (BULLETS,)
    sources = CLASSES_ONLY
    text = (
        "Attacks deal +1-7 damage\n"
        "[On Clash Lose] If the die is Offensive, deal damage equal to the dice value\n"
        "[On Clash Draw] If the die is Offensive, deal damage equal to the dice value"
    )

    @on(hooks.COMBAT_START)
    def go_astray(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        slots = [slot for slot, card in yet_to_play(unit) if _is_bullet(card)]
        for number, slot in enumerate(slots, unit.statuses.count(BULLETS) + 1):
            if number % _LAST_BULLET == 0 and (target := anyone_else(unit)):
                hands.turn(slot, cue.luck.choice(target.slots))
                cue.say(f"turns the page on {slot.name} on {target.name}", unit)

    @on(hooks.ON_USE)
    def fire(self, cue: Cue, moment: Moment) -> None:
        if _is_bullet(moment.card):
            fired = cue.unit.statuses.count(BULLETS) + 1
            cue.unit.statuses.set(BULLETS, fired % _LAST_BULLET, cue.source)


def _is_bullet(card: Card) -> bool:
    return not (card.is_mass or card.is_special)


class DarkFlames(Script):
    """Every librarian carries the flame, so that it outlasts the one who picked it."""

    @on(hooks.LATE_SCENE_START)
    def burn(self, cue: Cue, moment: Moment) -> None:
        for unit in cue.librarians + cue.guests:
            hp, stagger = _burnt(unit.own_hp_resist), _burnt(unit.own_stagger_resist)
            if hp or stagger:
                cue.set_resistances(unit, hp, stagger)


def _burnt(bar: Quarters) -> Resistances | None:
    tiers = in_tiers(bar)
    if _BURNT.keys().isdisjoint(tiers.values()):
        return None
    return Resistances(**{kind: _BURNT.get(tier, tier) for kind, tier in tiers.items()})


class DarkFlamePage(Script):
    """On both sides, Endured becomes Weak and Ineffective becomes Fatal, even after the librarian
    dies. The librarian has 1-2 Haste and 2-4 Strength in every scene."""

    binds = ("abnormality page Matan_Flame",)
    passives = (DarkFlames,)
    sources = CLASSES_ONLY
    text = "[Scene Start] Receive 1-2 Haste and 2-4 Strength"

    @on(hooks.PICKED)
    def kindle(self, cue: Cue, moment: Moment) -> None:
        for ally in cue.unit.allies:
            cue.teach(ally, DarkFlames)
