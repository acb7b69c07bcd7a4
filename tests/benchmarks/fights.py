"""Seeded close fights against `auto` guests, on which planners are measured and tuned.

`TEST_SEEDS` were fixed before any planner was tuned. Tune on `TUNING_SEEDS` only.
"""

import attrs

import ruina_sim as rs
from ruina_sim.engine.batch import Batch
from ruina_sim.engine.streams import Stream, seed_key
from ruina_sim.prepare import prepare

TEST_SEEDS = range(1, 31)
TUNING_SEEDS = range(1001, 1201)
PAPER_PLANNERS = ("win-rate", "health", "stagger")

ATTACKS = ["slash", "pierce", "blunt"]
TIERS = ["fatal", "weak", "weak", "normal", "normal", "normal", "normal", "endured", "endured"]
PAGE_TEXT = [
    "[On Use] Restore 1 Light",
    "[On Use] Restore 2 Light",
    "[On Use] Draw 1 page",
    "[On Use] Restore 1 Light; draw 1 page",
    "[On Use] Gain 1 Strength next Scene",
    "[On Use] Gain 1 Endurance next Scene",
    "[On Use] Gain 2 Protection next Scene",
    "[On Use] Gain 1 Haste next Scene",
]
HIT_TEXT = [
    "[On Hit] Inflict 2 Bleed next Scene",
    "[On Hit] Inflict 2 Burn",
    "[On Hit] Inflict 1 Fragile next Scene",
    "[On Hit] Inflict 1 Paralysis next Scene",
    "[On Hit] Inflict 1 Feeble next Scene",
    "[On Hit] Inflict 2 Bind next Scene",
    "[On Hit] Recover 2 HP",
    "[On Hit] Deal 3 damage to target",
]
WIN_TEXT = ["[On Clash Win] Restore 1 Light", "[On Clash Win] Gain 1 Strength next Scene"]
PASSIVES = ["Slash Dice Power +1", "Pierce Dice Power +1", "Blunt Dice Power +1"]


def close_fight(seed, battles=400):
    """The fight of a seed, its guests' bars scaled until the paper's best planner wins 25-45%."""
    fight = draw_fight(seed)
    low, high = 0.1, 10.0
    for _ in range(12):
        scale = (low * high) ** 0.5
        scaled = attrs.evolve(fight, guests=[_toughened(guest, scale) for guest in fight.guests])
        best = max(sum(wins(scaled, name, battles, seed=0)) for name in PAPER_PLANNERS) / battles
        if 0.25 <= best <= 0.45:
            break
        low, high = (scale, high) if best > 0.45 else (low, scale)
    return scaled


def wins(scenario, planner, battles, seed=1):
    """Whether the planner won, battle by battle."""
    batch = Batch(prepare(scenario, planner=planner), seed)
    batch.play(0, battles)
    return [outcome is rs.Outcome.WIN for outcome in batch.outcomes]


def draw_fight(seed):
    """Two to five a side, with decks drawn from twenty pages of the seed's own."""
    random = Stream(seed_key(seed))
    tier = random.between(0, 2)
    pages = [_page(random, f"Page {number + 1}", tier) for number in range(20)]
    size = random.between(2, 5)
    guests = min(max(size + random.between(-1, 1), 2), 5)
    return rs.Scenario(
        [_character(random, f"Librarian {n + 1}", pages, tier) for n in range(size)],
        [_character(random, f"Guest {n + 1}", pages, tier) for n in range(guests)],
        name=f"fight {seed}",
    )


def _toughened(character, scale):
    hp, stagger = round(character.hp * scale), round(character.stagger * scale)
    return attrs.evolve(character, hp=max(hp, 1), stagger=max(stagger, 1))


def _character(random, name, pages, tier):
    hp = random.between(40, 60) + 20 * tier
    slowest = random.between(1, 2) + tier // 2
    return rs.Character(
        name,
        hp=hp,
        stagger=hp * random.between(45, 65) // 100,
        speed=(slowest, slowest + random.between(3, 5)),
        deck=random.sample(pages * 2, 9),
        light=random.between(3, 4) if tier < 2 else 4,
        speed_dice=random.choice([[1, 1, 2], [1, 2, 2], [2, 2, 3]][tier]),
        hp_resist={kind: random.choice(TIERS) for kind in ATTACKS},
        stagger_resist={kind: random.choice(TIERS) for kind in ATTACKS},
        passives=random.sample(PASSIVES, random.between(0, 1)),
    )


def _page(random, name, tier):
    cost = random.choice([0, 0, 1, 1, 2, 2, 2, 3, 3])
    count = min(max(random.between(1, 3) + cost // 2, 1), 4)
    mean = (5 + 2 * tier + 4 * cost + random.between(0, 3)) / (count + 1) + 1.5
    dice = [_die(random, mean) for _ in range(count)]
    if random.below(10) == 0:
        dice.append(f"counter {_die(random, mean - 1)}")
    text = random.choice(PAGE_TEXT) if random.below(10) < 6 - cost else ""
    return rs.Page(name, cost, dice, "ranged" if random.below(6) == 0 else "melee", text)


def _die(random, mean):
    kind = random.choice([*ATTACKS, *ATTACKS, *ATTACKS, "block", "block", "block", "evade"])
    middle, reach = round(mean) + random.between(-1, 1), random.between(1, 3)
    low = max(middle - reach, 1)
    texts = HIT_TEXT if kind in ATTACKS else WIN_TEXT
    text = random.choice(texts) if random.below(4) == 0 else ""
    return f"{kind} {low}-{max(middle + reach - random.below(2), low)} {text}"
