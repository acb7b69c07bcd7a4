"""Short ways to set up and push along a boss's battle on `stand_ins`."""

from duels import ada, bea, cyd, page
from stand_ins import dealt

CUT = page("Cut", "slash 10")
SLAY = page("Slay", "slash 900")
WALL = page("Wall", "block 30", "block 30", "block 30")
STURDY = {"hp": 2000, "stagger": 2000}


def sturdy(count=1, *deck, **fields):
    """Ada, Bea and Cyd, or the first of them, with bars that no stand-in page will empty."""
    return [
        each(*deck, **{"hp": 1000, "stagger": 1000} | fields) for each in (ada, bea, cyd)[:count]
    ]


def stagger(unit):
    unit.take_stagger_damage(unit.stagger, "the test")


def aims(unit):
    """Whom each of a unit's pages goes for."""
    return [slot.target.owner.name for slot in unit.slots if slot.card]


def stacks(unit, key):
    return unit.statuses.active().get(key, 0)


def phase(fight):
    return fight.battle.guests.phase


def outcome(fight):
    return fight.battle.outcome and fight.battle.outcome.name.lower()


def guests(fight, id):
    """Those on the field that have this id."""
    return [unit for unit in fight.battle.guests.living if unit.is_called(str(id))]


def slot_with(unit, page):
    return next(slot for slot in unit.slots if slot.card and slot.card.name == page)


def scenes(fight, count):
    """Stop in the planning of each scene, and then play it out."""
    for _ in range(count):
        yield fight.begin()
        fight.play()


def hands(fight, unit, count):
    """What a unit is dealt in each of the coming scenes."""
    return (dealt(unit) for _ in scenes(fight, count))
