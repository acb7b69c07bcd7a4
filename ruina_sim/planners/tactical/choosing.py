"""Choosing one unit's next order, with everyone else's orders taken into account."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import Card
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.streams import Stream
from ruina_sim.planners.tactical.board import Board
from ruina_sim.planners.tactical.fighter import Fighter
from ruina_sim.planners.tactical.orders import (
    FIRST,
    Foe,
    Member,
    Option,
    Order,
    Seat,
    Threat,
    breakthrough,
)
from ruina_sim.planners.tactical.prices import tempo_of
from ruina_sim.planners.tactical.sketch import NOTHING, Impact, Sketch

_WORST: Final = -1e18
# A page that is forecast to change nothing at all is kept.
LEAST_GAIN: Final = 1e-6
# A page is shortlisted if it is this near the best, as a share of a mean page's strength.
_NEAR: Final = 0.1


@final
@mypyc_attr(acyclic=True)
class Chooser:
    """The first time that a unit weighs a target, it shortlists the pages that suit it.

    With `noise`, in HP, it weighs all its pages and misjudges each a little, and so comes up with
    other plans. `banned` is a play to do without.
    """

    def __init__(self, board: Board, random: Stream) -> None:
        self.board: Final = board
        self.random = random
        self.noise = 0.0
        self.banned: Order | None = None
        self.best: Order | None = None
        self.best_rank = _WORST
        self.least_gain = LEAST_GAIN
        self.crowding = 0.0
        # How readily a threat is left to units that have yet to choose.
        self.deference = 0.0

    def clear(self, member: Member) -> None:
        orders = self.board.orders
        for place in range(i64(len(orders)) - 1, -1, -1):
            if orders[place].member is member:
                self.board.lift_at(place)

    def fill(self, member: Member) -> None:
        """Add the unit's best order, for as long as one is better than none."""
        order = self.choose(member)
        while order is not None:
            self.board.place(order)
            order = self.choose(member)

    def mend(self) -> None:
        """Choose again for pages that would no longer meet what they were meant to."""
        orders = self.board.orders
        for place in range(i64(len(orders)) - 1, -1, -1):
            order = orders[place]
            if order.is_stale:
                self.board.lift_at(place)
                self.fill(order.member)

    def runner_up(self, slot: SpeedDie, card: Card, aim: SpeedDie, clashes: bool) -> Order | None:
        """The best use of a free slot, good or bad, other than this play."""
        member = next(m for m in self.board.members if m.fighter.unit is slot.owner)
        foe = next(foe for foe in self.board.foes if foe.fighter.unit is aim.owner)
        seat, threat = Seat(slot), foe.threats[aim.number - 1] if clashes else None
        option = Option(card, member.fighter.sketch(self.board.cache, card, slot.speed), 0.0, 0.0)
        for other in member.options:
            option.bit |= other.bit if other.card.index == card.index else 0
        self.banned, self.least_gain = Order(member, seat, option, foe, aim, threat), _WORST
        member.seats, member.free_seats = [seat], 1
        return self.choose(member)

    def choose(self, member: Member) -> Order | None:
        """The order that would add most to the plan."""
        seat = member.slowest_seat()
        if seat is None:
            return None
        board, affordable = self.board, self._open_options(member)
        if affordable == 0:
            return None
        board.settle()
        self._forget_best()
        if board.masses or affordable & member.masses:
            self._mind_masses(member, seat, affordable)
        affordable &= ~member.masses
        if affordable == 0:
            return self.best
        appraised: i64 = 0
        for foe in board.foes:
            if not foe.is_targetable:
                continue
            appraised = self._try_attacks(member, seat, affordable, foe, appraised)
            for threat in foe.threats:
                if threat is not None and not threat.is_answered:
                    answering = member.seat_against(threat)
                    if answering is not None:
                        self._try_clashes(member, answering, affordable, foe, threat)
        return self.best

    def _forget_best(self) -> None:
        self.best, self.best_rank = None, _WORST

    def _open_options(self, member: Member) -> i64:
        """Mark one of each kind of page that the unit can still afford, and return their bits."""
        affordable: i64 = 0
        wanted = 0.0
        for option in member.options:
            option.open_bit = 0
            if self.board.is_available(member, option):
                wanted += option.cost
                option.open_bit = option.bit & ~affordable
                affordable |= option.bit
        is_crowded = member.free_seats > 1 and wanted > member.spare_light
        price = member.fighter.standing.facts.might / (member.spare_light + 1.0)
        self.crowding = self.board.weights.crowding * price if is_crowded else 0.0
        return affordable

    def _to_weigh(self, member: Member, affordable: i64, foe: Foe, threat: Threat | None) -> i64:
        """The pages to weigh against a target. It is negated if they have yet to be shortlisted."""
        banned = self.banned
        if banned and banned.member is member and banned.foe is foe and banned.threat is threat:
            affordable &= ~banned.option.bit
        if self.noise > 0.0:
            return affordable
        known: i64 = member.shortlists[foe.number if threat is None else threat.number]
        return affordable & known if affordable & known else -affordable

    def _shortlist(self, member: Member, target: i64, weighed: i64, highest: float) -> None:
        least = highest - _NEAR * self.board.hp_price * member.fighter.standing.facts.might
        bits: i64 = member.shortlists[target]
        for option in member.options:
            if option.open_bit & weighed and option.merit >= least:
                bits |= option.bit
        member.shortlists[target] = bits

    def _try_attacks(
        self, member: Member, seat: Seat, affordable: i64, foe: Foe, appraised: i64
    ) -> i64:
        """`appraised` has the pages whose `own_gain` is known, and is returned with any more."""
        user, target = member.fighter, foe.fighter
        pages = self._to_weigh(member, affordable, foe, None)
        weighed, highest = pages if pages > 0 else -pages, _WORST
        for option in member.options:
            if not option.open_bit & weighed:
                continue
            alone, tempo = option.sketch.alone, tempo_of(seat.slot, option.card, user.weights)
            option.merit = _WORST
            if foe.is_spared and _harms(alone):
                continue
            ambush = foe.ambush_for(option.sketch)
            if ambush is None:
                if not appraised & option.bit:
                    appraised |= option.bit
                    option.own_gain = _own_gain(user, option)
                gain = option.own_gain + target.loss_if_struck(alone, tempo)
            else:
                gain = user.loss + self._exchange(user, option, target, ambush.pool, tempo)
            rank = self._rank(option, gain - target.loss)
            highest = max(highest, option.merit)
            if rank > self.best_rank:
                aim = foe.open_slot(seat.slot)
                if aim is not None:
                    order = Order(member, seat, option, foe, aim, None)
                    order.ambush = ambush
                    self.best, self.best_rank = order, rank
        if pages < 0:
            self._shortlist(member, foe.number, weighed, highest)
        return appraised

    def _try_clashes(
        self, member: Member, seat: Seat, affordable: i64, foe: Foe, threat: Threat
    ) -> None:
        pages = self._to_weigh(member, affordable, foe, threat)
        if pages == 0:
            return
        user, target, victim = member.fighter, foe.fighter, threat.victim
        weights, weighed, highest = user.weights, pages if pages > 0 else -pages, _WORST
        threat.count(-1.0)
        relief = user.loss - target.loss + target.extras(threat.sketch.alone)
        haste = float(seat.slot.speed - member.seats[0].slot.speed)
        urgency = user.standing.facts.might * (weights.clash_first - weights.fast_slot * haste)
        if threat.strikes_own_side:
            relief -= victim.loss - victim.loss_now()
        elif victim is not user:
            relief += victim.loss - victim.loss_now()
        urgency -= self.deference * threat.sketch.strength
        choice: Option | None = None
        for option in member.options:
            if not option.open_bit & weighed:
                continue
            tempo = max(tempo_of(seat.slot, option.card, weights), threat.tempo)
            gain = relief + self._exchange(user, option, target, threat.sketch, tempo)
            rank = self._rank(option, gain)
            highest = max(highest, option.merit)
            if rank > _WORST and rank + urgency > self.best_rank:
                choice, self.best_rank = option, rank + urgency
        threat.count(1.0)
        if choice is not None:
            self.best = Order(member, seat, choice, foe, threat.slot, threat)
        if pages < 0:
            self._shortlist(member, threat.number, weighed, highest)

    def _exchange(
        self, user: Fighter, option: Option, target: Fighter, other: Sketch, tempo: float
    ) -> float:
        """The target's loss less the user's, if the page met those dice."""
        meeting = self.board.cache.meeting(option.sketch, other)
        mine, theirs = meeting.mine, meeting.theirs
        worth = target.loss_with(theirs, mine, tempo, 0.0, 0.0) - target.extras(theirs)
        worth -= user.loss_with(mine, theirs, tempo, option.cost, option.pages)
        return worth + user.extras(mine) - option.keeping

    def _mind_masses(self, member: Member, seat: Seat, affordable: i64) -> None:
        """Find what each page would stop of the other side's mass pages, and try its own."""
        board, user, banned = self.board, member.fighter, self.banned
        if banned is not None and banned.member is member:
            affordable &= ~banned.option.bit
        for option in member.options:
            if option.open_bit and board.masses:
                board.defend(user, option.sketch, 1.0)
                option.cover = user.loss - user.loss_now()
                board.defend(user, option.sketch, -1.0)
            if option.open_bit & member.masses & affordable:
                self._try_mass(member, seat, option)

    def _try_mass(self, member: Member, seat: Seat, option: Option) -> None:
        """It strikes every foe, and is aimed at the strongest page that it is likely to destroy."""
        foes = [foe for foe in self.board.foes if foe.is_targetable]
        if not foes:
            return
        sketch, main = option.sketch, foes[0]
        aim: SpeedDie = main.fighter.unit.slots[0]
        gain, most = _own_gain(member.fighter, option), 0.0
        for ally in self.board.struck_allies(member.fighter, sketch):
            gain -= ally.loss_if_struck(sketch.alone, FIRST) - ally.loss
        for foe in foes:
            fighter, share = foe.fighter, foe.exposure(sketch)
            fighter.suffer(sketch.alone, share, FIRST)
            gain += fighter.loss_now() - fighter.loss + foe.spoils(sketch)
            fighter.suffer(sketch.alone, -share, FIRST)
            for threat in foe.threats:
                if threat is not None:
                    destroyed = breakthrough(sketch, threat.sketch) * threat.sketch.strength
                    if destroyed > most:
                        most, main, aim = destroyed, foe, threat.slot
        rank = self._rank(option, gain)
        if rank > self.best_rank:
            self.best, self.best_rank = Order(member, seat, option, main, aim, None), rank

    def _rank(self, option: Option, gain: float) -> float:
        gain += option.cover + option.promise
        if self.noise > 0.0:
            gain += self.noise * float(self.random.below(2001) - 1000) / 1000.0
        option.merit = gain - self.crowding * option.cost
        return option.merit if gain > self.least_gain else _WORST


def _own_gain(user: Fighter, option: Option) -> float:
    """What a page that nothing meets does for its user."""
    alone = option.sketch.alone
    gain = user.loss - user.loss_with(alone, NOTHING, 0.0, option.cost, option.pages)
    return gain + user.extras(alone) - option.keeping


def _harms(impact: Impact) -> bool:
    return impact.attacks_rolled > 0.0 or impact.damage > 0.0
