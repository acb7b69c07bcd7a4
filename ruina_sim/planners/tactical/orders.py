"""The pieces of a plan: each side's pages, the slots to fill, and the orders that join them."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import Card
from ruina_sim.engine.flags import UNTARGETABLE
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.planners.tactical.fighter import Fighter
from ruina_sim.planners.tactical.prices import tempo_of
from ruina_sim.planners.tactical.sketch import Sketch

# The tempo of mass pages.
FIRST: Final = 1e4
_LAST_BIT: Final = 61
_NO_TARGETS: Final[list[int]] = []


@final
@mypyc_attr(acyclic=True)
class Threat:
    """An opposing page, and the unit that it will strike unless it is answered."""

    def __init__(self, slot: SpeedDie, owner: Fighter, sketch: Sketch, victim: Fighter) -> None:
        self.slot: Final = slot
        self.owner: Final = owner
        self.sketch: Final = sketch
        self.victim: Final = victim
        self.tempo: Final = tempo_of(slot, sketch.card, owner.weights)
        self.strikes_own_side: Final = victim.unit.team is owner.unit.team
        # Foes and threats share one run of numbers.
        self.number: i64 = 0
        self.is_answered = False
        # Its answer redirects it, and is assigned last: other pages may aim at its slot too.
        self.is_pinned = False

    def count(self, share: float) -> None:
        """Add it, unanswered, to the forecasts; or with a share of -1, take it off."""
        self.owner.perform(self.sketch.alone, share)
        self.victim.suffer(self.sketch.alone, share, self.tempo)


@final
@mypyc_attr(acyclic=True)
class Ambush:
    """Counter dice that wait for a one-sided attack."""

    def __init__(self, pool: Sketch) -> None:
        self.pool: Final = pool
        self.is_sprung = False


_NO_AMBUSHES: Final[list[Ambush]] = []


@final
@mypyc_attr(acyclic=True)
class Foe:
    """An opposing unit, with what each of its slots holds.

    Its first ambush holds the counter dice of all its pages, and each after that one page's fewer.
    """

    def __init__(self, fighter: Fighter) -> None:
        self.fighter: Final = fighter
        self.number: i64 = 0
        self.is_targetable: Final = not fighter.unit.flags & UNTARGETABLE
        # A script has said that it is not to be attacked.
        self.is_spared = False
        self.threats: list[Threat | None] = []
        self.ambushes = _NO_AMBUSHES

    def add_counters(self, pool: Sketch) -> None:
        self.ambushes = [Ambush(ambush.pool.before(pool)) for ambush in self.ambushes]
        self.ambushes.append(Ambush(pool))

    def ambush_for(self, attack: Sketch) -> Ambush | None:
        """What the next one-sided attack on it would run into."""
        for ambush in self.ambushes:
            if attack.dice and not ambush.is_sprung:
                return ambush
        return None

    def open_slot(self, attacker: SpeedDie) -> SpeedDie | None:
        """A slot that `attacker` can aim at without starting a clash."""
        slots = self.fighter.unit.slots
        pinned: SpeedDie | None = None
        for place in range(len(slots)):
            threat = self.threats[place]
            if threat is None or not attacker.can_clash_with(threat.slot):
                return slots[place]
            if threat.is_pinned:
                pinned = threat.slot
        return pinned

    def spoils(self, mass: Sketch) -> float:
        """The worth of those of its pages that a mass page is expected to destroy."""
        worth = 0.0
        for threat in self.threats:
            if threat is not None and self.is_targetable:
                destroyed = breakthrough(mass, threat.sketch) * threat.sketch.strength
                worth += destroyed * max(threat.victim.prices.hp, 0.0) / float(len(self.threats))
        return worth

    def exposure(self, mass: Sketch) -> float:
        """The share of a mass page that is expected to get past a random one of its slots."""
        if not self.is_targetable:
            return 0.0
        share = 0.0
        for threat in self.threats:
            share += 1.0 if threat is None else breakthrough(mass, threat.sketch)
        return share / float(len(self.threats))


def breakthrough(mass: Sketch, defense: Sketch) -> float:
    """Roughly, the chance that a die of a mass page beats a defending page."""
    if not (mass.dice and defense.dice):
        return 1.0
    count = float(len(mass.dice))
    attack, held, variance = mass.total / count, defense.total, defense.variance
    if mass.meets_dice_singly:
        held, variance = held / float(len(defense.dice)), variance / float(len(defense.dice))
    spread = 0.5 + 1.7 * sqrt(variance + mass.variance / count)
    return max(min(0.5 + 0.5 * (attack - held - 0.5) / spread, 1.0), 0.0)


@final
@mypyc_attr(acyclic=True)
class Seat:
    """A slot of the planning side."""

    def __init__(self, slot: SpeedDie) -> None:
        self.slot: Final = slot
        self.is_taken = False


@final
@mypyc_attr(acyclic=True)
class Option:
    """A page that a unit could play. `keeping` is what it is worth if left in the hand."""

    def __init__(self, card: Card, sketch: Sketch, cost: float, keeping: float) -> None:
        self.card: Final = card
        self.sketch: Final = sketch
        self.cost = cost
        self.pages = 0.0 if card.is_ego else 1.0
        self.keeping = keeping
        # What it would save its user from mass pages, just by being on a slot.
        self.cover = 0.0
        # What its script would leave behind for later scenes.
        self.promise = 0.0
        self.is_used = False
        # Its unit's options have a bit each, which copies of a page share.
        self.bit: i64 = 0
        # As an order is chosen: its bit, if it stands for those copies; what it does for its user
        # if nothing meets it; and how good it was against the last target.
        self.open_bit: i64 = 0
        self.own_gain = 0.0
        self.merit = 0.0


@final
@mypyc_attr(acyclic=True)
class Member:
    """A unit of the planning side. Its seats run from the slowest to the fastest."""

    def __init__(self, fighter: Fighter) -> None:
        self.fighter: Final = fighter
        self.spare_light = float(fighter.unit.spare_light)
        self.seats: list[Seat] = []
        self.free_seats: i64 = 0
        self.options: list[Option] = []
        # The bits of its mass pages, and of the pages that suit each foe and threat, by number.
        self.masses: i64 = 0
        self.shortlists = _NO_TARGETS

    def offer(self, option: Option) -> None:
        option.bit = i64(1) << min(i64(len(self.options)), _LAST_BIT)
        for other in self.options:
            is_as_dear = other.cost == option.cost and other.pages == option.pages
            if other.sketch is option.sketch and is_as_dear:
                option.bit = other.bit
        self.masses |= option.bit if option.card.is_mass else 0
        self.options.append(option)

    def clear_shortlists(self, targets: i64) -> None:
        self.shortlists = [0] * targets

    def slowest_seat(self) -> Seat | None:
        for seat in self.seats:
            if not seat.is_taken:
                return seat
        return None

    def seat_against(self, threat: Threat) -> Seat | None:
        """The slowest free seat that can clash with the page."""
        for seat in self.seats:
            if not seat.is_taken and seat.slot.can_clash_with(threat.slot):
                return seat
        return None


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Order:
    """A page on a slot, aimed at a foe's. It meets `threat`, or `ambush`, or nothing."""

    def __init__(
        self,
        member: Member,
        seat: Seat,
        option: Option,
        foe: Foe,
        aim: SpeedDie,
        threat: Threat | None,
    ) -> None:
        self.member: Final = member
        self.seat: Final = seat
        self.option: Final = option
        self.foe: Final = foe
        self.aim: Final = aim
        self.threat: Final = threat
        self.ambush: Ambush | None = None
        self.is_placed = False
        self.is_wanted = False

    def moved_to(self, seat: Seat) -> Order | None:
        """The same play from another slot, if it would meet the same from there."""
        if self.ambush is not None or self.option.card.is_mass:
            return None
        if self.threat is None:
            aim = self.foe.open_slot(seat.slot)
        else:
            aim = self.aim if seat.slot.can_clash_with(self.aim) else None
        if aim is None:
            return None
        return Order(self.member, seat, self.option, self.foe, aim, self.threat)

    @property
    def is_stale(self) -> bool:
        """Whether it was aimed past an answer, or behind an attack, that has been withdrawn."""
        if self.threat is not None or self.option.card.is_mass:
            return False
        if self.ambush is None and self.foe.ambush_for(self.option.sketch) is not None:
            return True
        threat = self.foe.threats[self.aim.number - 1]
        if threat is None or threat.is_pinned:
            return False
        return self.seat.slot.can_clash_with(self.aim)
