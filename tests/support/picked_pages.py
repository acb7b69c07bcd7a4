"""Fights in which Ada has picked a floor's abnormality pages, or holds one of its E.G.O. pages.

One idle scene comes before the pick, so a deck of up to four pages is all in hand.
"""

import functools

import attrs
from duels import Fight, ada, page, scenario, xan
from stand_ins import bound

import ruina_sim as rs
from ruina_sim.engine.picks import give

CUT = page("Cut", "slash 5")
STAB = page("Stab", "pierce 5")
CLUB = page("Club", "blunt 5")
POKE = page("Poke", "slash 2")
GUARD = page("Guard", "block 5")
STORM = page("Storm", "pierce 5", range="mass-individual")
HITS, IS_HIT = "Ada plays Cut at Xan", "Xan plays Cut at Ada"
# What `lucky` takes for a chance that comes up.
YES = 1


def scripted(id, recipient="one"):
    """An abnormality page with the bundled script for one of the game's names, and no text."""
    return rs.AbnormalityPage(
        id, "", recipient=recipient, script=bound(f"abnormality page {id}").name, id=id
    )


@functools.cache
def _library(folder):
    return rs.load_library(folder / "library.toml")


def imported(game, id):
    """The import's abnormality page with one of the game's names."""
    return next(each for each in _library(game.out).abnormality_pages if each.id == id)


def picked(pages, librarians=None, guests=None, hp=None, stagger=None, **fields):
    """Ada has just picked these. `hp` and `stagger` set units' bars first, by name."""
    pages = pages if isinstance(pages, list) else [pages]
    guests = () if "acts" in fields else guests or xan(CUT, POKE)
    whole = scenario(librarians or ada(CUT), guests, abnormality_pages=pages, **fields)
    fight = Fight(rs.start(whole, 1, log=True)).wait(1)
    for bar, values in (("hp", hp), ("stagger", stagger)):
        for name, value in (values or {}).items():
            setattr(fight.battle.unit(name), bar, value)
    for each in fight.battle.librarians.lineup.abnormalities:
        give(fight.battle, each, fight.ada)
    return fight


def ego(game, id, *ranges, librarians=(), guests=None, deck=(), **fields):
    """Ada holds the import's page as "Ego", for free, with dice of these numbers or ranges."""
    library = _library(game.out).pages
    real = next(each for each in library if each.id == str(id))
    bounds = [each if isinstance(each, tuple) else (each, each) for each in ranges]
    dice = [
        attrs.evolve(die, min=low, max=high)
        for die, (low, high) in zip(real.dice, bounds, strict=True)
    ]
    held = attrs.evolve(real, name="Ego", cost=0, dice=dice)
    team = [ada(held, *deck, **fields), *librarians]
    whole = scenario(team, guests or xan(CUT, POKE), library=library)
    return Fight(rs.start(whole, 1, log=True))


def lucky(fight, **rolls):
    """Fix what units' chances and ranges come to next. A 40% chance is 1-2 on a die of 1-5."""
    for name, numbers in rolls.items():
        fight.battle.unit(name).luck.rig(numbers)
    return fight


def has(unit):
    """The statuses that a unit has now or, between scenes, will start the next one with."""
    return unit.statuses.active() if unit.battle.is_planning else unit.statuses.upcoming()


def values(fight, name):
    """What a unit's dice came to in the latest scene."""
    return [roll.value for roll in fight.told("rolled", unit=name)]


def cost(unit, name):
    return [unit.cost_of(card) for card in unit.hand if card.name == name]
