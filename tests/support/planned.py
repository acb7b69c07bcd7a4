"""What a planner assigns in a small position."""

from duels import scenario

import ruina_sim as rs


def aiming(unit, card, target, speed=3, **fields):
    """A guest whose one slot holds this page."""
    play = rs.Assignment(1, card, target)
    return rs.Position(unit, speeds=[speed], hand=[card], plays=[play], **fields)


def assigned(team):
    """Each filled slot's page, target and whether it clashes."""
    slots = (slot for unit in team.living for slot in unit.slots if slot.card)
    return {slot.name: (slot.card.name, slot.target.name, slot.clashing) for slot in slots}


def planned(planner, librarians, guests, *positions, vocabulary=None, **fields):
    """The battle once both sides have assigned their pages."""
    fight = scenario(librarians, guests, planner=planner, positions=positions, **fields)
    battle = rs.start(fight, 1, vocabulary=vocabulary, log=True)
    battle.start_scene()
    battle.plan_guests()
    battle.plan_librarians()
    return battle


def plays(planner, librarians, guests, *positions, **fields):
    return assigned(planned(planner, librarians, guests, *positions, **fields).librarians)
