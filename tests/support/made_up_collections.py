"""Small collections and stages, for building teams without the game's data."""

import itertools
from random import Random

import attrs

import ruina_sim as rs
from ruina_sim.model import Build, Collection, OwnedFloor

BASICS = (
    rs.Page("Poke", 0, ["pierce 1-2"], id="poke"),
    rs.Page("Duck", 0, ["evade 1-3"], id="duck"),
    rs.Page("Shove", 1, ["blunt 1-3"], id="shove"),
)
PLAIN = rs.Character("Plain Page", 12, 8, (1, 4), basic=True, rarity="paperback", id="plain")
_FLOORS = ("Keter", "Malkuth", "Yesod")
_PASSIVE_TEXTS = (
    "Slash Dice Power +1",
    "Blunt Dice Power +1",
    "Pierce Damage +1",
    "Regain 2 HP at the start of each Scene",
    "Speed Dice Slot +1",
)
_PAGE_TEXTS = ("", "", "[On Use] Restore 1 Light", "[On Use] Draw 1 page")


def page(name, cost, *dice, **more):
    return rs.Page(name, cost, dice, id=name.lower(), **more)


def key_page(name, hp=16, *passives, **more):
    more = {"rarity": "hardcover", "equips": "melee", "id": name.lower()} | more
    return rs.Character(name, hp, 12, (2, 5), passives=passives, **more)


def floor(name, *builds):
    return OwnedFloor(name, 3, builds, basic_key_pages=(PLAIN, PLAIN))


def collection(pages, key_pages, *floors, chapter=5):
    return Collection(chapter, pages, key_pages, floors, basic_pages=BASICS)


def stage(hp=20, die="slash 2-6", guests=1, **more):
    """A short fight against the game's own planner."""
    resist = more.pop("resist", {})
    guest = rs.Character("Thug", hp, 0, (2, 4), [page("Swing", 1, die)] * 9, hp_resist=resist)
    more = {"max_scenes": 12, "planner": "auto", "name": "Alley"} | more
    return rs.Scenario(guests=[guest] * guests, **more)


def random_collection(seed):
    """Scarce pages and key pages of every awkward sort, with the floors holding most of them."""
    random = Random(seed)
    passives = [
        rs.Passive(
            f"Knack {n}",
            random.choice(_PASSIVE_TEXTS),
            cost=random.randint(0, 5),
            group=random.choice([None, None, "speed"]),
            transferable=random.random() < 0.85,
            id=f"knack{n}",
        )
        for n in range(9)
    ]
    pages = {_random_page(random, n): random.randint(1, 5) for n in range(16)}
    exclusive = [each.id for each in pages if each.tags]
    key_pages = {
        key_page(
            f"Key {n}",
            random.randint(12, 24),
            *_compatible(random.sample(passives, random.randint(0, 3))),
            equips=random.choice(["melee", "melee", "ranged", "hybrid"]),
            exclusive_pages=random.sample(exclusive, min(len(exclusive), n % 2)),
            passive_slots=random.choice([3, 9]),
            only_floor="Malkuth" if n == 0 else None,
            guest_only=n == 1,
        ): random.randint(1, 2)
        for n in range(8)
    }
    own = key_page("Patron's Own", 20, deck=[page("Fixed", 1, "slash 3-7")] * 9)
    key_pages[attrs.evolve(own, fixed_deck=True, only_floor="Keter")] = 1
    names = (f"Librarian {n}" for n in itertools.count(1))
    floors = [
        floor(name, *(Build(next(names), PLAIN) for _ in range(random.randint(1, 3))))
        for name in _FLOORS
    ]
    bare = collection(pages, key_pages, *floors, chapter=random.randint(3, 7))
    return attrs.evolve(bare, floors=rs.starting_team(bare, floor=random.sample(_FLOORS, 3)))


def _random_page(random, number):
    dice = [
        f"{random.choice(['slash', 'pierce', 'blunt', 'block'])} {low}-{low + random.randint(1, 4)}"
        for low in random.choices(range(1, 5), k=random.randint(1, 2))
    ]
    return page(
        f"Move {number}",
        random.randint(0, 3),
        *dice,
        text=random.choice(_PAGE_TEXTS),
        range=random.choice(["melee", "melee", "ranged"]),
        rarity=random.choice(["paperback", "paperback", "objet-d'art"]),
        tags=["exclusive"] if random.random() < 0.15 else [],
    )


def _compatible(passives):
    return {each.group or each.id: each for each in passives}.values()
