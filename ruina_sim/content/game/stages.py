"""The game's stages as scenarios that wait for a team."""

from collections.abc import Mapping

import attrs

from ruina_sim.content.game.characters import Cast, Caveats, CharacterMaker
from ruina_sim.content.game.entries import Key, children
from ruina_sim.content.game.markup import Node
from ruina_sim.content.game.texts import STAGE_NAME
from ruina_sim.files import quote
from ruina_sim.model import Act, Scenario
from ruina_sim.model.checks import MAX_EMOTION, MAX_TEAM

FLOOR_SIZE = 5


def make_stage(
    key: Key, node: Node, maker: CharacterMaker, enemies: Mapping[Key, Cast]
) -> Scenario:
    """A <Stage>, with an act for each <Wave>."""
    caveats = Caveats()
    is_abnormality = node.text("StageType") == "Creature"
    acts = []
    for number, wave in enumerate(children(node, "Wave"), 1):
        guests = []
        for unit in children(wave, "Unit"):
            lost = Caveats()
            if cast := maker.find("Enemy", enemies, key.follow(unit), unit, lost):
                guests.append(attrs.evolve(cast.character, emotion_slot=not is_abnormality))
                caveats.take(cast.caveats, cast.character.name)
            caveats.unmodelled += [f"act {number} {text}" for text in lost.unmodelled + lost.notes]
        for field, what in (("ManagerScript", "manager"), ("AggroScript", "targeting")):
            if script := wave.text(field):
                caveats.unmodelled.append(f"act {number} has the {what} script {quote(script)}")
        if guests:
            acts.append(Act(guests, wave.within("AvailableUnit", 1, MAX_TEAM, FLOOR_SIZE)))
        else:
            caveats.unmodelled.append(f"act {number} has no guests, so code must bring them")
    if node.raw("Wave") is None:
        caveats.unmodelled.append("the stage has no acts")
    chapter = node.integer("Chapter")
    return Scenario(
        acts=acts,
        max_emotion=min(chapter, MAX_EMOTION) if chapter > 0 else MAX_EMOTION,
        max_floors=node.within("FloorNum", 1, MAX_TEAM, default=1),
        unmodelled=dict.fromkeys(caveats.unmodelled),
        notes=dict.fromkeys(caveats.notes),
        name=maker.texts.name(STAGE_NAME, "", key, -1, node.text("Name"), "Stage"),
    )
