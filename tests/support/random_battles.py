"""Random scenarios with card text from the whole vocabulary, and ways to look into a battle."""

import random
from functools import cache

import attrs

import ruina_sim as rs
from ruina_sim.effects.meaning import understand
from ruina_sim.effects.phrases import PHRASES
from ruina_sim.engine.log import state_of
from ruina_sim.model.characters import TIERS

ATTACKS = ("slash", "pierce", "blunt")
PLANNERS = ("auto", "auto", "win-rate", "health", "stagger")
EXAMPLES = tuple(dict.fromkeys(phrase.example for phrase in PHRASES if phrase.example))
AMMUNITION = rs.Page("Round", 0, ["pierce 2-5"], "ranged", "Single-use", tags=["ammunition"])
# So that conditions on statuses, and pages that spend them, have something to work with.
STOCK = ("burn", "bleed", "smoke", "charge", "paralysis", "haste", "fragile", "fairy", "erosion")

_HOLDERS = {
    "page": lambda text: rs.Page("Subject", 0, ["slash 1", "block 1"], text=text),
    "instant": lambda text: rs.Page("Subject", 0, range="instant", text=text),
    "attack": lambda text: rs.Page("Subject", 0, [rs.Die("slash", 1, 1, text)]),
    "defence": lambda text: rs.Page("Subject", 0, [rs.Die("block", 1, 1, text)]),
    "passive": lambda text: rs.Passive("Subject", text),
    "abnormality": lambda text: rs.AbnormalityPage("Subject", text),
}


@cache
def _meaning(place, text):
    return understand(_HOLDERS[place](text))


@cache
def texts(place):
    """The examples that are understood in a place."""
    return tuple(text for text in EXAMPLES if not _meaning(place, text).gaps)


@cache
def named_pages():
    """A page for each name that the examples quote, other than their own."""
    quoted = {name for place in _HOLDERS for t in texts(place) for name in _meaning(place, t).adds}
    quoted = {name for name in quoted if name.casefold() not in ("subject", "ammunition")}
    return [rs.Page(name, 1, ["blunt 3-6"]) for name in sorted(quoted)]


@cache
def scenario_number(number, out_of):
    """One of `out_of` scenarios which, between them, hold every example in each of its places."""
    return _Inventor(number, out_of).scenario()


class _Inventor:
    def __init__(self, number, out_of):
        self.random = random.Random(number)
        self.owed = {place: list(texts(place)[number % out_of :: out_of]) for place in _HOLDERS}
        self.count = 0

    def scenario(self):
        pick, chance = self.random.choice, self.chance
        self.pages = [self.page(rs.Range.MELEE, "Subject")]
        while any(self.owed[place] for place in ("page", "attack", "defence")):
            self.pages.append(self.page(pick([r for r in rs.Range if r is not rs.Range.INSTANT])))
        while self.owed["instant"]:
            self.pages.append(self.page(rs.Range.INSTANT))
        floors = [self.floor() for _ in range(pick([1, 1, 2]))]
        acts = [rs.Act(self.team(), pick([None, None, 2])) for _ in range(pick([1, 1, 2]))]
        # The first on each side hold whatever chance has left out.
        first = floors[0].librarians[0]
        first = attrs.evolve(first, deck=self.pages, passives=self.the_rest("passive", rs.Passive))
        return rs.Scenario(
            (first, *floors[0].librarians[1:]),
            acts=acts,
            abnormality_pages=floors[0].abnormality_pages,
            ego_pages=floors[0].ego_pages,
            reserves=floors[1:],
            rules=attrs.evolve(
                rs.Rules.preset(pick(["game", "game", "paper"])),
                dead_target="retarget" if chance(0.3) else "fizzle",
            ),
            planner=pick(PLANNERS),
            guest_planner=pick(PLANNERS),
            max_scenes=10,
            max_emotion=pick([2, 5, 5, 5]),
            positions=[self.position(unit) for unit in (first, acts[0].guests[0])],
            library=[*self.pages, AMMUNITION, *named_pages()],
        )

    def chance(self, probability):
        return self.random.random() < probability

    def name(self, kind):
        self.count += 1
        return f"{kind} {self.count}"

    def text(self, place, probability=0.5):
        if self.owed[place]:
            return self.owed[place].pop()
        return self.random.choice(texts(place)) if self.chance(probability) else ""

    def the_rest(self, place, definition):
        return [definition(self.name(place), self.text(place)) for _ in list(self.owed[place])]

    def die(self, kinds, counter):
        kind, low = self.random.choice(kinds), self.random.randint(1, 5)
        text = self.text("attack" if kind in ATTACKS else "defence")
        return rs.Die(kind, low, low + self.random.randint(0, 5), text, counter)

    def page(self, range_, name=None):
        name, cost = name or self.name("Page"), self.random.choice([0, 0, 1, 1, 2, 3])
        if range_ is rs.Range.INSTANT:
            return rs.Page(name, cost, range=range_, text=self.text("instant", 1))
        dice = [self.die(ATTACKS, False)]
        for _ in range(self.random.randint(0, 3)):
            counter = self.chance(0.25)
            only_attacks = range_.is_mass and not counter
            dice.append(
                self.die(ATTACKS if only_attacks else (*ATTACKS, "block", "evade"), counter)
            )
        self.random.shuffle(dice)
        page = rs.Page(name, cost, dice, range_, self.text("page"))
        # Some text means nothing on a mass page.
        is_refused = range_.is_mass and understand(page).gaps
        return attrs.evolve(page, range=rs.Range.MELEE) if is_refused else page

    def character(self):
        draw = self.random.randint
        return rs.Character(
            self.name("Unit"),
            draw(15, 70),
            self.random.choice([0, 10, 20, 40]),
            (draw(1, 3), draw(3, 8)),
            self.random.choices([AMMUNITION, *self.pages], k=draw(1, 10)),
            light=draw(2, 5),
            speed_dice=draw(1, 3),
            hp_resist=self.resistances(),
            stagger_resist=self.resistances(),
            passives=[self.text("passive", 1) for _ in range(draw(0, 2))],
            ego_pages=self.random.sample(self.pages, int(self.chance(0.3))),
        )

    def resistances(self):
        return {kind: self.random.choice(list(TIERS)) for kind in ATTACKS if self.chance(0.4)}

    def team(self):
        return [self.character() for _ in range(self.random.randint(1, 3))]

    def floor(self):
        boons = [
            attrs.evolve(boon, tier=self.random.choice([1, 1, 2, 3]))
            for boon in self.the_rest("abnormality", rs.AbnormalityPage)
        ]
        return rs.Floor(self.team(), boons, self.random.sample(self.pages, 2))

    def position(self, character):
        statuses = {key: self.random.randint(1, 6) for key in self.random.sample(STOCK, 3)}
        return rs.Position(character.name, emotion=self.random.randint(0, 2), statuses=statuses)


def piles_of(unit):
    """Every place that a unit's pages can be in."""
    piles = unit.piles
    on_slots = [slot.card for slot in unit.slots if slot.card is not None]
    out = [card for card in (*on_slots, *piles.played) if card not in piles.exhausted]
    return piles.deck.cards, piles.hand.cards, piles.discard.cards, piles.exhausted, out


def snapshot(battle):
    """All that can be seen of a battle, and its piles."""
    units = [
        (
            state_of(unit),
            [[card.name for card in pile] for pile in piles_of(unit)],
            [card.name for card in unit.cards()],
        )
        for unit in battle.units
    ]
    return battle.scene, battle.outcome, units


def steps(battle):
    """Play to the end, pausing after each phase."""
    while battle.outcome is None:
        for step in ("start_scene", "plan_guests", "plan_librarians", "fight", "end_scene"):
            getattr(battle, step)()
            yield step
