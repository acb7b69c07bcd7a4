"""Small battles played by hand, so that a rule's test reads like play.

    fight = meet(ada(page("Guard", "block 3-6")), xan(page("Cut", "slash 7")))
    fight.play("Xan plays Cut at Ada", "Ada plays Guard at Xan", Ada=[5])
    assert fight.ada.hp == 48

Everyone has 50 HP, 50 stagger resist and 3 light. Ada and Bea are librarians of speed 5; Xan, Yul
and Zed are guests of speed 3. A deck of up to four pages is all in hand in the first scene.
"""

import re
from functools import partial

import ruina_sim as rs

_ORDER = re.compile(r"(?P<slot>.+?) plays (?P<page>.+) at (?P<target>.+)")


def page(name, *dice, cost=0, **fields):
    return rs.Page(name, cost, dice, **fields)


def character(name, *deck, hp=50, stagger=50, speed=5, **fields):
    return rs.Character(name, hp, stagger, speed, deck, **fields)


ada, bea, cyd = (partial(character, name, speed=5) for name in ("Ada", "Bea", "Cyd"))
xan, yul, zed = (partial(character, name, speed=3) for name in ("Xan", "Yul", "Zed"))


def _team(members):
    return members if isinstance(members, list | tuple) else [members]


def scenario(librarians, guests=(), **fields):
    """A scenario in which nobody plays unless told to. A side is one character or a list."""
    planners = {"planner": "idle", "guest_planner": "idle"}
    return rs.Scenario(_team(librarians), _team(guests), **planners | fields)


def meet(librarians, guests=(), seed=1, **fields):
    return Fight(rs.start(scenario(librarians, guests, **fields), seed, log=True))


def clash(librarian, guest, librarian_range="melee", guest_range="melee", rules="game", **rolls):
    """One scene in which Ada's dice meet Xan's. Both begin it 20 stagger resist short of full."""
    fight = meet(
        ada(page("Mine", *librarian, range=librarian_range)),
        xan(page("Theirs", *guest, range=guest_range)),
        rules=rules,
        positions=[rs.Position("Ada", stagger=30), rs.Position("Xan", stagger=30)],
    )
    return fight.play("Xan plays Theirs at Ada", "Ada plays Mine at Xan", **rolls)


def names(cards):
    return [card.name for card in cards]


def bars(unit):
    return unit.hp, unit.stagger


def coins(unit):
    """The positive and the negative coins that have counted so far."""
    return unit.emotion.positive, unit.emotion.negative


def _slot(name):
    return name if "." in name else f"{name}.1"


class Fight:
    """A battle and its events. `fight.ada` is the unit Ada."""

    def __init__(self, battle):
        self.battle = battle
        self._scene_began = 0

    def __getattr__(self, name):
        return self.battle.unit(name)

    def begin(self, **speeds):
        """Start a scene, with these units' speed dice rigged."""
        for name, rolls in speeds.items():
            self.battle.rig(name, speeds=rolls)
        self._scene_began = len(self.battle.events)
        self.battle.start_scene()
        for name, rolls in speeds.items():
            unit = self.battle.unit(name)
            assert unit.can_act, f"{name} rolled no speed dice"
            assert len(rolls) == len(unit.slots), f"{name} has {len(unit.slots)} speed dice"
        return self

    def assign(self, *orders):
        """Follow orders such as "Ada.2 plays Cut at Xan". A bare name is the unit's first slot."""
        if not self.battle.is_planning:
            self.begin()
        for order in orders:
            slot, card, target = _ORDER.fullmatch(order).groups()
            self.battle.assign(_slot(slot), card, _slot(target))
        return self

    def play(self, *orders, **rolls):
        """Follow the orders and play the scene out. A unit given rolls must make exactly those."""
        self.assign(*orders)
        for name, naturals in rolls.items():
            self.battle.rig(name, naturals)
        self.battle.play_scene()
        for name, naturals in rolls.items():
            made = [roll.natural for roll in self.told("rolled", unit=name)]
            assert made == list(naturals), f"{name} was given {naturals}, but rolled {made}"
        return self

    def wait(self, scenes):
        for _ in range(scenes):
            self.play()
        return self

    def told(self, kind, **fields):
        """The latest scene's events of one kind, with these values."""
        return [
            event
            for event in self.battle.events[self._scene_began :]
            if event.kind == kind and all(getattr(event, k) == v for k, v in fields.items())
        ]

    def speeds(self, name):
        return [slot.speed for slot in self.battle.unit(name).slots]

    def aim(self, slot):
        """The slot that a page aims at now."""
        return self.battle.slot(_slot(slot)).target.name

    @property
    def pages_used(self):
        """The pages paid for in the latest scene, in order."""
        return [event.page for event in self.told("page_used")]
