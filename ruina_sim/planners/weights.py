"""The numbers behind `tactical`'s judgement. tests/benchmarks/tune_tactical.py fits them."""

from typing import final


@final
class SideWeights:
    """How the units of one side are priced, in HP. A unit's might is its mean page's strength."""

    def __init__(self) -> None:
        # Staying alive: for its share of the side's might, and per point of might and slot.
        self.share = 0.3
        self.presence = 0.8
        # How much of that is already lost as its HP runs down.
        self.focus = 0.5
        # A point of stagger resist; being staggered, per point of might; and nearing that.
        self.stagger = 0.3
        self.staggered = 1.5
        self.cracking = 0.5
        # How much of the pages that it has assigned a stagger or a death forestalls.
        self.forestalled = 0.3
        self.fatal = 0.7
        self.shield = 0.6
        self.light = 0.6
        self.level = 0.3
        self.card = 0.4
        self.text = 1.0


@final
class Weights:
    """`own` prices the planning side's units, and `foe` the other's."""

    def __init__(self) -> None:
        self.own = SideWeights()
        self.foe = SideWeights()
        # How far damage may stray from its forecast: a share of it, plus some HP.
        self.spread = 0.45
        self.least_spread = 2.0
        self.coin_spread = 2.0
        # How much dearer the HP of the side that has less of it is, and own HP in any case.
        self.underdog = 0.5
        self.caution = 1.0
        # The number of scenes left at which the future counts for half.
        self.horizon = 1.0
        # The light drained per page at which light is half as dear as it can be.
        self.thirst = 0.7
        # What a page is worth if kept, the hand size at which that halves, and the light it needs.
        self.keeping = 0.6
        self.full_hand = 4.0
        self.kept_light = 1.0
        # How much more light counts while other slots and pages still compete for it.
        self.crowding = 0.5
