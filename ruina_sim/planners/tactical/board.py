"""A side's plan for one scene, with a running forecast of what it does to every unit."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import Card
from ruina_sim.engine.flags import HITS_ALLIES, UNTARGETABLE
from ruina_sim.engine.planning import Planning
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.fighter import Fighter
from ruina_sim.planners.tactical.goals import harm_weight, highest_focus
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
from ruina_sim.planners.tactical.prices import Outlook, tempo_of
from ruina_sim.planners.tactical.sketch import DEFENSE_SHARE, Impact, Sketch
from ruina_sim.planners.tactical.weights import Weights

# The share that counts of what a scripted page was seen to gain in later scenes.
_PROMISE: Final = 0.6
_NO_MASSES: Final[list[Sketch]] = []


@final
@mypyc_attr(acyclic=True)
class Board:
    """It reads only what a player sees, and changes nothing in the battle."""

    def __init__(self, planning: Planning, cache: Cache, weights: Weights) -> None:
        self.cache: Final = cache
        self.weights: Final = weights
        self.orders: Final[list[Order]] = []
        # The worth of what the orders do beyond the fighters' forecasts.
        self.extras = 0.0
        # How many foes and threats there are, and how many members have a page to play.
        self.targets: i64 = 0
        self.choosing: i64 = 0
        # The other side's mass pages.
        self.masses = _NO_MASSES
        allies = planning.allies
        # Those that cannot be targeted still attack.
        enemies = allies[0].enemies
        own, other = Outlook(allies, cache, weights, True), Outlook(enemies, cache, weights, False)
        own.face(other)
        other.face(own)
        self.members: Final = [Member(Fighter(each, own, other)) for each in own.standings]
        self.foes: Final = [Foe(Fighter(each, other, own)) for each in other.standings]
        # What a plain HP adds to the score.
        self.hp_price: Final = _mean_hp_price(self.members, self.foes)
        if planning.is_guest:
            self._expect_attacks(other.might / float(len(self.members)))
        elif cache.scripted is not None:
            highest = highest_focus(enemies)
            for foe in self.foes:
                focus = foe.fighter.unit.focus
                foe.fighter.prices.weigh_harm(harm_weight(focus, highest))
                foe.is_spared = focus <= 0
        for foe in self.foes:
            self._read_foe(foe)
        for member in self.members:
            self._read_member(member, own)
            self.choosing += i64(len(member.options) > 0)

    def settle(self) -> None:
        """Bring every fighter's `loss` up to date with the orders."""
        for member in self.members:
            member.fighter.settle()
        for foe in self.foes:
            foe.fighter.settle()

    def score(self) -> float:
        """How good the plan looks. Only the differences between plans mean anything."""
        self.settle()
        score = self.extras
        for foe in self.foes:
            score += foe.fighter.loss
        for member in self.members:
            score -= member.fighter.loss
        return score

    def place(self, order: Order) -> None:
        self.orders.append(order)
        self._count(order, 1.0)

    def lift(self, order: Order) -> None:
        place: i64 = 0
        while self.orders[place] is not order:
            place += 1
        self.lift_at(place)

    def lift_at(self, place: i64) -> None:
        """Lift the order in this place, and put the last there."""
        order, last = self.orders[place], self.orders.pop()
        if last is not order:
            self.orders[place] = last
        self._count(order, -1.0)

    def adopt(self, orders: list[Order]) -> None:
        """Make these the orders."""
        for order in orders:
            order.is_wanted = True
        for place in range(i64(len(self.orders)) - 1, -1, -1):
            if not self.orders[place].is_wanted:
                self.lift_at(place)
        for order in orders:
            order.is_wanted = False
            if not order.is_placed:
                self.place(order)

    def is_available(self, member: Member, option: Option) -> bool:
        if option.is_used or option.cost > member.spare_light:
            return False
        if option.card.is_ego and option.card in member.fighter.unit.team.ego.owned:
            for order in self.orders:
                if order.option.card is option.card:
                    return False
        return True

    def struck_allies(self, user: Fighter, mass: Sketch) -> list[Fighter]:
        """Those of its own side that a unit's mass page hits."""
        if not (mass.strikes_allies or user.unit.flags & HITS_ALLIES):
            return []
        everyone = [member.fighter for member in self.members] + [foe.fighter for foe in self.foes]
        allies = user.unit.team.targetable
        return [other for other in everyone if other is not user and other.unit in allies]

    def defend(self, user: Fighter, page: Sketch, share: float) -> None:
        """Take off a unit's forecast what a page on one of its slots would stop of mass pages."""
        for mass in self.masses:
            if not (page.card.is_mass or user.unit.flags & UNTARGETABLE):
                stopped = (1.0 - breakthrough(mass, page)) / float(len(user.unit.slots))
                user.suffer(mass.alone, -share * stopped, FIRST)

    def _count(self, order: Order, share: float) -> None:
        option, threat, is_placed = order.option, order.threat, share > 0.0
        user, target, impact = order.member.fighter, order.foe.fighter, option.sketch.alone
        order.is_placed = order.seat.is_taken = option.is_used = is_placed
        order.member.free_seats += -1 if is_placed else 1
        order.member.spare_light -= share * option.cost
        user.pay(share * option.cost, share * option.pages)
        tempo = tempo_of(order.seat.slot, option.card, self.weights)
        if threat is not None:
            threat.is_answered = is_placed
            threat.is_pinned = is_placed and order.seat.slot.can_redirect(threat.slot)
            meeting = self.cache.meeting(option.sketch, threat.sketch)
            impact, tempo = meeting.mine, max(tempo, threat.tempo)
            threat.count(-share)
            threat.victim.is_settled = False
            target.perform(meeting.theirs, share)
            user.suffer(meeting.theirs, share, tempo)
            spared = target.extras(threat.sketch.alone) - target.extras(meeting.theirs)
            self.extras += share * spared
        ambush = order.ambush
        if ambush is not None:
            ambush.is_sprung = is_placed
            meeting = self.cache.meeting(option.sketch, ambush.pool)
            impact = meeting.mine
            target.perform(meeting.theirs, share)
            user.suffer(meeting.theirs, share, tempo)
            self.extras -= share * target.extras(meeting.theirs)
        if option.card.is_mass:
            for foe in self.foes:
                foe.fighter.suffer(impact, share * foe.exposure(option.sketch), FIRST)
                foe.fighter.is_settled = False
                self.extras += share * foe.spoils(option.sketch)
            for ally in self.struck_allies(user, option.sketch):
                ally.suffer(impact, share, FIRST)
                ally.is_settled = False
        else:
            target.suffer(impact, share, tempo)
            target.is_settled = False
        if self.masses:
            self.defend(user, option.sketch, share)
        user.perform(impact, share)
        user.is_settled = False
        self.extras += share * (user.extras(impact) - option.keeping + option.promise)

    def _read_foe(self, foe: Foe) -> None:
        fighter, foe.number = foe.fighter, self.targets
        self.targets += 1
        for slot in fighter.unit.slots:
            card, aim = slot.card, slot.target
            threat: Threat | None = None
            if card is not None and aim is not None and fighter.unit.can_act:
                sketch = fighter.sketch(self.cache, card, slot.speed)
                if sketch.counters is not None:
                    foe.add_counters(sketch.counters)
                    # They are forecast as ambushes instead.
                    fighter.shield -= sketch.on_use.shield
                if card.is_mass:
                    self._read_mass(fighter, sketch)
                else:
                    victim = self._fighter_of(aim.owner)
                    if victim is not None:
                        threat = Threat(slot, fighter, sketch, victim)
                        threat.number = self.targets
                        self.targets += 1
                        threat.count(1.0)
            # A page with no dice of its own to play never clashes.
            foe.threats.append(threat if card is not None and card.dice else None)

    def _read_mass(self, user: Fighter, sketch: Sketch) -> None:
        self.masses = [*self.masses, sketch]
        for member in self.members:
            if not member.fighter.unit.flags & UNTARGETABLE:
                member.fighter.suffer(sketch.alone, 1.0, FIRST)
        for ally in self.struck_allies(user, sketch):
            ally.suffer(sketch.alone, 1.0, FIRST)

    def _fighter_of(self, unit: Unit) -> Fighter | None:
        for member in self.members:
            if member.fighter.unit is unit:
                return member.fighter
        for foe in self.foes:
            if foe.fighter.unit is unit:
                return foe.fighter
        return None

    def _expect_attacks(self, strength: float) -> None:
        """Guests assign first, so they can only guess at what will come."""
        guess = Impact()
        guess.slash = guess.pierce = guess.blunt = strength / 3.0
        guess.answerable = strength
        for member in self.members:
            member.fighter.suffer(guess, 1.0, member.fighter.standing.tempo)

    def _read_member(self, member: Member, side: Outlook) -> None:
        fighter, weights = member.fighter, self.weights
        unit = fighter.unit
        speeds: i64 = 0
        for place in range(i64(len(unit.slots)) - 1, -1, -1):
            slot = unit.slots[place]
            card, aim = slot.card, slot.target
            if card is not None and aim is not None:
                self._keep(member, slot, card, aim)
            elif slot.usable:
                member.seats.append(Seat(slot))
                speeds += slot.speed
        if not member.seats:
            return
        member.free_seats = len(member.seats)
        member.clear_shortlists(self.targets)
        speed = speeds // len(member.seats)
        full = weights.full_hand + weights.full_hand_slot * fighter.standing.slots
        plenty = float(unit.piles.hand.count) / full
        scarcity, held = 1.0 / (1.0 + plenty * plenty), unit.held()
        if unit.piles.deck.count + unit.piles.discard.count == 0:
            # Whatever it plays, it draws again.
            scarcity = 0.0
        promise_price = _PROMISE * self.hp_price * side.future / side.force
        light_price = fighter.prices.light + 0.5 * fighter.prices.wanted_light
        for place in range(held.count):
            card = held.at(place)
            if card.is_instant:
                continue
            cost = float(unit.cost_of(card))
            fighter.demand += cost
            if cost <= member.spare_light and unit.may_use(card):
                sketch = fighter.sketch(self.cache, card, speed)
                attack = sketch.total - sketch.defense
                text = sketch.strength - attack - DEFENSE_SHARE * sketch.defense
                worth = weights.kept_attack * attack + weights.kept_defense * sketch.defense
                worth = side.later * (worth + weights.kept_text * text)
                worth -= weights.kept_light * light_price * (cost - sketch.alone.light)
                option = Option(card, sketch, cost, scarcity * worth)
                if self.cache.scripted is not None:
                    option.promise = self.cache.promise(unit, card) * promise_price
                member.offer(option)

    def _keep(self, member: Member, slot: SpeedDie, card: Card, aim: SpeedDie) -> None:
        """Count a page that was assigned before the planner's turn, and is not its to move."""
        ally = self._fighter_of(aim.owner) if aim.owner.team is slot.owner.team else None
        sketch = member.fighter.sketch(self.cache, card, slot.speed)
        if ally is not None:
            Threat(slot, member.fighter, sketch, ally).count(1.0)
        for foe in self.foes:
            if foe.fighter.unit is aim.owner:
                option = Option(card, sketch, 0.0, 0.0)
                option.pages = 0.0
                threat = foe.threats[aim.number - 1] if slot.clashing else None
                self._count(Order(member, Seat(slot), option, foe, aim, threat), 1.0)
                if threat is not None:
                    threat.is_pinned = False


def _mean_hp_price(members: list[Member], foes: list[Foe]) -> float:
    total = 0.0
    for member in members:
        total += member.fighter.prices.hp / float(len(members))
    for foe in foes:
        total += foe.fighter.prices.hp / float(len(foes))
    return total / 2.0


def assign_orders(planning: Planning, orders: list[Order]) -> None:
    """Carry orders out, in the battle that they were made for or in a copy of it.

    Clashes go last, since the last page aimed at a slot is the one that it meets.
    """
    for order in orders:
        if order.threat is None:
            _assign(planning, order)
    for order in orders:
        if order.threat is not None:
            _assign(planning, order)


def _assign(planning: Planning, order: Order) -> None:
    battle = planning.allies[0].battle
    slot, card = battle.counterpart(order.seat.slot), order.option.card
    # Card text can make a page dearer, or forbid it, once another has left the hand.
    if slot.owner.can_play(card):
        planning.assign_legal(slot, card, battle.counterpart(order.aim))
