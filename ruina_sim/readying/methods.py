"""A script's methods, as the abilities of what it is bound to."""

import attrs

from ruina_sim.effects.meaning import Definition, Meaning
from ruina_sim.effects.scopes import DIE_HOOKS
from ruina_sim.engine.directing.calls import Call
from ruina_sim.engine.directing.role import Role
from ruina_sim.engine.directing.script import Script
from ruina_sim.engine.effect import Ability
from ruina_sim.model import Page
from ruina_sim.scripts.reading import cues_of


def with_methods(meaning: Meaning, definition: Definition, script: Script, role: Role) -> Meaning:
    own = [*meaning.abilities, *cue_abilities(script, role, definition.name, has_unit=True)]
    dice = [list(abilities) for abilities in meaning.dice]
    for name, handler in script.handlers():
        call = _call(script, role, name, has_unit=True)
        ability = Ability(handler.hook, call, definition.name, not isinstance(definition, Page))
        if handler.die is not None:
            dice[handler.die - 1].append(ability)
        elif isinstance(definition, Page) and handler.hook in DIE_HOOKS:
            for die, abilities in zip(definition.dice, dice, strict=True):
                abilities += [] if die.counter else [ability]
        else:
            own.append(ability)
    return attrs.evolve(meaning, abilities=own, dice=dice)


def cue_abilities(script: Script, role: Role, source: str, has_unit: bool) -> list[Ability]:
    return [
        Ability(cue, _call(script, role, cue.name, has_unit), source, True)
        for cue in cues_of(script)
    ]


def _call(script: Script, role: Role, method: str, has_unit: bool) -> Call:
    return Call(
        role, getattr(script, method), f"{script.name}: {method.replace('_', ' ')}", has_unit
    )
