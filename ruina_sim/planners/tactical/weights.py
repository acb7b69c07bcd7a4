"""The numbers behind `tactical`'s judgement, by name. Their values are in fitted.toml."""

from typing import final

from ruina_sim.planners.tactical.fitted import TACTICAL


@final
class SideWeights:
    """How the units of one side are priced, in HP. A unit's might is its pages' in a scene."""

    def __init__(self, figures: dict[str, float], side: str) -> None:
        # What its HP counts for, where it has far less than the other side, and far more.
        self.hp_when_behind = figures[f"{side}.hp_when_behind"]
        self.hp_when_ahead = figures[f"{side}.hp_when_ahead"]
        # The same for what its pages may yet do.
        self.force_when_behind = figures[f"{side}.force_when_behind"]
        self.force_when_ahead = figures[f"{side}.force_when_ahead"]
        # And for its HP where its pages are far the weaker, or far the stronger.
        self.hp_when_weak = figures[f"{side}.hp_when_weak"]
        self.hp_when_strong = figures[f"{side}.hp_when_strong"]
        # The might that each slot after the first adds; more if pages draw, less if they drain.
        self.slot = figures[f"{side}.slot"]
        self.slot_draws = figures[f"{side}.slot_draws"]
        self.slot_drain = figures[f"{side}.slot_drain"]
        # Staying alive: for its share of the side's might, and per point of might.
        self.share = figures[f"{side}.share"]
        self.presence = figures[f"{side}.presence"]
        # How much of that goes as its HP runs down: at once, and with the square of the loss.
        self.focus = figures[f"{side}.focus"]
        self.focus_curve = figures[f"{side}.focus_curve"]
        self.focus_reach = figures[f"{side}.focus_reach"]
        # A point of stagger resist; being staggered, per point of might; and nearing that.
        self.stagger = figures[f"{side}.stagger"]
        self.staggered = figures[f"{side}.staggered"]
        self.cracking = figures[f"{side}.cracking"]
        self.cracking_curve = figures[f"{side}.cracking_curve"]
        self.cracking_reach = figures[f"{side}.cracking_reach"]
        # How much less those count for a unit that will die first.
        self.frailty = figures[f"{side}.frailty"]
        # How far a stagger takes it towards death, by the might that can then strike it.
        self.follow_up = figures[f"{side}.follow_up"]
        self.volley = figures[f"{side}.volley"]
        # How much of its pages' harm a stagger or a death forestalls; more if that comes early.
        self.forestalled = figures[f"{side}.forestalled"]
        self.forestalled_early = figures[f"{side}.forestalled_early"]
        # How far its slots' different speeds blur which of two pages is the earlier.
        self.tempos = figures[f"{side}.tempos"]
        # How much of Fatal's extra damage a stagger brings.
        self.fatal = figures[f"{side}.fatal"]
        # How much of its pool's value is used, and how much less against early attacks.
        self.shield = figures[f"{side}.shield"]
        self.shield_late = figures[f"{side}.shield_late"]
        # How far harm may stray from its forecast: by its deviation, by its size, and in HP.
        self.deviation = figures[f"{side}.deviation"]
        self.spread = figures[f"{side}.spread"]
        self.least_spread = figures[f"{side}.least_spread"]
        # A point of light and a page in hand, by its mean page; the drain that halves the first.
        self.light = figures[f"{side}.light"]
        self.light_drain = figures[f"{side}.light_drain"]
        self.card = figures[f"{side}.card"]
        # An emotion level, the one that brings a slot, and a coin, by its might.
        self.level = figures[f"{side}.level"]
        self.slot_level = figures[f"{side}.slot_level"]
        self.coin = figures[f"{side}.coin"]
        # The kinds of card text, as `Impact` has them, and what each further slot adds to some.
        self.boon = figures[f"{side}.boon"]
        self.ward = figures[f"{side}.ward"]
        self.haste = figures[f"{side}.haste"]
        self.stock = figures[f"{side}.stock"]
        self.bane = figures[f"{side}.bane"]
        self.exposure = figures[f"{side}.exposure"]
        self.poison = figures[f"{side}.poison"]
        self.text = figures[f"{side}.text"]
        self.text_slot = figures[f"{side}.text_slot"]


@final
class Weights:
    """`own` prices the planning side's units, and `foe` the other's."""

    def __init__(self, figures: dict[str, float] = TACTICAL) -> None:
        self.own = SideWeights(figures, "own")
        self.foe = SideWeights(figures, "foe")
        # The scenes left at which the future counts for half: for units, and for their provisions.
        self.horizon = figures["horizon"]
        self.provisions_horizon = figures["provisions_horizon"]
        # How much earlier in the scene a point of speed puts a page, and what being ranged adds.
        self.tempo = figures["tempo"]
        self.ranged_tempo = figures["ranged_tempo"]
        # How far coins may stray from their forecast: in coins, and as a share of it.
        self.coin_spread = figures["coin_spread"]
        self.coin_share = figures["coin_share"]
        # Light that pages wait for: its price, and their demand for it, in hand and in the deck.
        self.wanted_light = figures["wanted_light"]
        self.hand_demand = figures["hand_demand"]
        self.deck_demand = figures["deck_demand"]
        # How much dearer light is when no level-up is left to refill it.
        self.last_light = figures["last_light"]
        # A page that a slot waits for, how many a slot wants, and how much less if pages draw.
        self.wanted_card = figures["wanted_card"]
        self.slot_demand = figures["slot_demand"]
        self.draws = figures["draws"]
        # What a page is worth if kept: its attacks, defenses and text, less the light it needs.
        self.kept_attack = figures["kept_attack"]
        self.kept_defense = figures["kept_defense"]
        self.kept_text = figures["kept_text"]
        self.kept_light = figures["kept_light"]
        # The hand size at which that halves, and what each slot adds to it.
        self.full_hand = figures["full_hand"]
        self.full_hand_slot = figures["full_hand_slot"]
        # In choosing what to assign first: light that other slots compete for, a clash, a fast
        # slot, and a threat that a unit yet to choose may answer.
        self.crowding = figures["crowding"]
        self.clash_first = figures["clash_first"]
        self.fast_slot = figures["fast_slot"]
        self.deference = figures["deference"]
