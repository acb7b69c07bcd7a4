"""A unit as `tactical` sees it: what the scene is forecast to do to it, and what that costs."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import Card
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.prices import Outlook, Prices, Standing
from ruina_sim.planners.tactical.sketch import Impact, Sketch


@final
@mypyc_attr(acyclic=True)
class Fighter:
    """The forecast is a running total: pages are added to it, and taken off again, one by one.

    A page's `tempo` is its speed, or more if it is of a kind that plays first.
    """

    def __init__(self, standing: Standing, side: Outlook, other: Outlook) -> None:
        unit = standing.unit
        self.unit: Final[Unit] = unit
        self.standing: Final = standing
        self.guard: Final = standing.guard
        self.prices: Final = Prices(standing, side, other)
        self.side: Final = side.weights
        self.weights: Final = side.all_weights
        self.is_own: Final = side.is_own
        self.hp_lost = standing.tick
        self.stagger_lost = 0.0
        # Of the attacks on it: their sum, that of the one-sided, and that weighted by earliness.
        self.landed = 0.0
        self.answerable = 0.0
        self.early = 0.0
        self.variance = 0.0
        # What its own pages land, and leave in its pool.
        self.output = 0.0
        self.shield = 0.0
        self.coins = 0.0
        self.light = float(unit.spare_light)
        self.cards = float(unit.piles.hand.count)
        # The light that the pages in its hand would cost.
        self.demand = 0.0
        # The cost of the statuses that it gets: those that a stagger would waste, and the rest.
        self.hampered = 0.0
        self.afflicted = 0.0
        # These two are as of `settle`.
        self.loss = 0.0
        self.provided = 0.0
        self.is_settled = False

    def sketch(self, cache: Cache, card: Card, speed: i64) -> Sketch:
        return cache.sketch(self.standing.facts.at_speed(self.standing.state, speed), card)

    def pay(self, cost: float, pages: float) -> None:
        self.light -= cost
        self.demand -= cost
        self.cards -= pages

    def perform(self, own: Impact, share: float) -> None:
        """Add what one of its own pages does to it. A share of -1 takes it off again."""
        prices = self.prices
        self.hp_lost += share * (own.attacks_rolled * self.standing.recoil - own.healing)
        self.stagger_lost -= share * own.recovery
        self.output += share * (own.landed + own.damage)
        self.shield += share * own.shield
        self.coins += share * own.coins
        self.light += share * own.light
        self.cards += share * own.cards
        self.hampered -= share * (own.boon * prices.boon + own.haste * prices.haste)
        self.afflicted -= share * (own.ward * prices.ward + own.stock * prices.stock)

    def suffer(self, against: Impact, share: float, tempo: float) -> None:
        """Add what an opposing page does to it."""
        prices, landed = self.prices, share * against.landed
        self.hp_lost += share * self._hp_damage(against)
        self.stagger_lost += share * self._stagger_damage(against)
        self.landed += landed
        self.early += landed * self._earliness(tempo)
        self.answerable += share * against.answerable
        self.variance += share * against.variance
        self.hampered += share * against.bane * prices.bane
        self.afflicted += share * against.exposure * prices.exposure
        self.afflicted += share * against.poison * prices.poison

    def settle(self) -> None:
        if not self.is_settled:
            self.is_settled = True
            self.provided = self._provisions(self.light, self.cards, self.coins, self.demand)
            self.loss = self.loss_now()

    def loss_now(self) -> float:
        """Its loss, after nothing but `suffer` since it was settled."""
        return self._loss(
            self.hp_lost,
            self.stagger_lost,
            self.hampered,
            self.afflicted - self.provided,
            self.landed,
            self.early,
            self.variance,
            self.shield,
            self.answerable,
            self.output,
        )

    def loss_if_struck(self, against: Impact, tempo: float) -> float:
        """Its loss with one more one-sided attack on it."""
        prices, landed = self.prices, against.landed
        afflicted = against.exposure * prices.exposure + against.poison * prices.poison
        return self._loss(
            self.hp_lost + self._hp_damage(against),
            self.stagger_lost + self._stagger_damage(against),
            self.hampered + against.bane * prices.bane,
            self.afflicted + afflicted - self.provided,
            self.landed + landed,
            self.early + landed * self._earliness(tempo),
            self.variance + against.variance,
            self.shield,
            self.answerable + against.answerable,
            self.output,
        )

    def extras(self, own: Impact) -> float:
        """The worth of what a page of its own does to neither side of the exchange."""
        return own.worth * self.prices.text

    def loss_with(
        self, own: Impact, against: Impact, tempo: float, cost: float, pages: float
    ) -> float:
        """What the scene would cost it with one more exchange, paid for in light and pages."""
        prices, landed = self.prices, against.landed
        hp = self._hp_damage(against) + own.attacks_rolled * self.standing.recoil - own.healing
        hampered = against.bane * prices.bane - own.boon * prices.boon - own.haste * prices.haste
        afflicted = against.exposure * prices.exposure + against.poison * prices.poison
        afflicted -= own.ward * prices.ward + own.stock * prices.stock
        light, cards = self.light + own.light - cost, self.cards + own.cards - pages
        provided = self._provisions(light, cards, self.coins + own.coins, self.demand - cost)
        return self._loss(
            self.hp_lost + hp,
            self.stagger_lost + self._stagger_damage(against) - own.recovery,
            self.hampered + hampered,
            self.afflicted + afflicted - provided,
            self.landed + landed,
            self.early + landed * self._earliness(tempo),
            self.variance + against.variance,
            self.shield + own.shield,
            self.answerable + against.answerable,
            self.output + own.landed + own.damage,
        )

    def _loss(
        self,
        hp: float,
        stagger: float,
        hampered: float,
        other_losses: float,
        landed: float,
        early: float,
        variance: float,
        shield: float,
        answerable: float,
        output: float,
    ) -> float:
        """The cost of a forecast, whose figures are like the fighter's own."""
        prices, standing, guard, side = self.prices, self.standing, self.guard, self.side
        loss, earliness, stray = other_losses + hampered, 0.5, 0.0
        if landed > 0.01:
            earliness = early / landed
            stray = side.deviation * sqrt(variance + 0.01) + side.spread * landed
            if shield > 0.01 and answerable > 0.01:
                stopped = side.shield * shield * answerable
                stopped /= (shield + answerable) * (1.0 + side.shield_late * earliness)
                hp -= stopped * guard.hp_mean
                stagger -= stopped * guard.stagger_mean

        staggers = 0.0
        if standing.stagger > 0.0:
            spread = stray * guard.stagger_mean + min(stagger, side.least_spread)
            if stagger > 0.0 and stagger + spread > standing.stagger:
                staggers = prices.may_stagger * _chance_of(stagger - standing.stagger, spread)
                beyond = min(_excess(stagger - standing.stagger, spread), stagger)
                hp += hp * prices.fatal_gain * beyond / stagger
                stagger -= beyond
            loss += max(stagger, -standing.cracks) * (prices.stagger + stagger * prices.crack)

        spread, dies = stray * guard.hp_mean + min(hp, side.least_spread), 0.0
        if hp > 0.0 and hp + spread > standing.hp_at_stake:
            if standing.has_floor:
                hp = max(hp - _excess(hp - standing.hp_at_stake, spread), 0.0)
            else:
                dies, hp = _chance_of(hp - standing.hp, spread), min(hp, standing.hp)
        hp = max(hp, -standing.wounds)
        loss += hp * (prices.hp + max(hp, 0.0) * prices.wound)
        if staggers + dies == 0.0:
            return loss

        nearer = prices.follow_up * prices.volley / (prices.volley + standing.hp - hp)
        loss += staggers * (prices.staggered - hampered)
        loss += staggers * nearer * (prices.death - loss)
        loss += dies * (prices.death - loss)
        forestalled = prices.output * (side.forestalled + side.forestalled_early * earliness)
        return loss + (staggers + dies - staggers * dies) * forestalled * output

    def _earliness(self, tempo: float) -> float:
        """Roughly, the share of its own pages that come after a page of this tempo."""
        return max(min(0.5 + (tempo - self.standing.tempo) * self.standing.steepness, 1.0), 0.0)

    def _hp_damage(self, hit: Impact) -> float:
        guard = self.guard
        pierce, blunt = hit.pierce * guard.hp_pierce, hit.blunt * guard.hp_blunt
        return hit.slash * guard.hp_slash + pierce + blunt + hit.damage

    def _stagger_damage(self, hit: Impact) -> float:
        guard = self.guard
        pierce, blunt = hit.pierce * guard.stagger_pierce, hit.blunt * guard.stagger_blunt
        return hit.slash * guard.stagger_slash + pierce + blunt + hit.jolt

    def _provisions(self, light: float, cards: float, coins: float, wanted: float) -> float:
        """The worth of the light and pages that it has next scene, and of rising in emotion."""
        prices, standing, weights = self.prices, self.standing, self.weights
        light = max(min(light + 1.0, standing.max_light), 0.0)
        cards = max(min(cards, standing.full_hand), 0.0)
        worth, demand = cards * prices.card, 1.0
        kept = light * prices.light
        if self.is_own:
            worth += prices.wanted_card * cards / (cards + prices.cards_wanted)
            demand = prices.light_wanted + weights.hand_demand * max(wanted, 0.0)
            kept += prices.wanted_light * light * demand / (light + demand)
        coins = max(coins, 0.0)
        worth += min(coins, standing.coins_needed) * prices.coin
        spread = min(coins, weights.coin_spread) + weights.coin_share * coins + 0.01
        if coins + 0.5 + spread <= standing.coins_needed:
            return worth + kept
        light = standing.max_light + 1.0
        risen = prices.level + light * prices.light
        risen += prices.wanted_light * light * demand / (light + demand)
        chance = _chance_of(coins + 0.5 - standing.coins_needed, spread)
        return worth + kept + chance * (risen - kept)


def _chance_of(margin: float, spread: float) -> float:
    """That a bar is reached, if the forecast passes it by `margin`, give or take `spread`."""
    if margin >= spread:
        return 1.0
    share = 0.5 + 0.5 * margin / spread
    return share * share * (3.0 - 2.0 * share)


def _excess(margin: float, spread: float) -> float:
    """By how much it is expected to be passed."""
    return margin if margin >= spread else (margin + spread) * (margin + spread) / (4.0 * spread)
