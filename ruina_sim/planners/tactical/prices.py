"""How each unit and side stands as a scene is planned, and so what each thing is worth to it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import Card
from ruina_sim.engine.emotion import EXTRA_SLOT_LEVEL
from ruina_sim.engine.flags import KEEPS_RESISTANCES, UNSTAGGERABLE
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.facts import full_hand
from ruina_sim.planners.tactical.goals import forms_to_come, has_floor, hp_at_stake, successors
from ruina_sim.planners.tactical.weights import SideWeights, Weights

_FATAL: Final = 2.0
_NEVER: Final = 1e9


def tempo_of(slot: SpeedDie, card: Card | None, weights: Weights) -> float:
    """The higher it is, the sooner the slot's page plays."""
    is_first = card is not None and (card.is_ranged or card.is_mass)
    return float(slot.speed) + (weights.ranged_tempo if is_first else 0.0)


@final
@mypyc_attr(acyclic=True)
class Standing:
    """A unit before any page is played."""

    def __init__(self, unit: Unit, cache: Cache, side: SideWeights, weights: Weights) -> None:
        facts = cache.about(unit)
        offense = defense = facts.with_mood(cache.now(unit), unit)
        tick = recoil = tempo = 0.0
        for stack in unit.statuses.stacks:
            if stack.now:
                tried = facts.worths.of(stack.status, stack.now)
                tick += tried.tick
                recoil += tried.recoil
                if tried.changes_pages:
                    offense = offense.plus(tried.factor)
                if tried.changes_guard:
                    defense = defense.plus(tried.factor)
        first, last = 0.0, _NEVER
        for slot in unit.slots:
            own = tempo_of(slot, slot.card, weights)
            tempo, first, last = tempo + own, max(first, own), min(last, own)
        slots = float(max(len(unit.slots), 1))
        pace = (side.slot + side.slot_draws * facts.draws) / (
            1.0 + side.slot_drain * facts.light_drain
        )
        emotion = unit.emotion
        self.unit: Final = unit
        self.facts: Final = facts
        self.state: Final = offense
        self.guard: Final = cache.guard(defense)
        self.tick: Final = tick
        self.recoil: Final = recoil
        self.slots: Final = slots
        self.tempo: Final = tempo / slots
        # The share of its pages that a point of tempo gets ahead of.
        self.steepness: Final = 1.0 / (1.0 / weights.tempo + side.tempos * max(first - last, 0.0))
        self.might: Final = facts.might * (1.0 + pace * (slots - 1.0))
        self.hp: Final = float(unit.hp_to_lose)
        self.has_floor: Final = has_floor(unit)
        self.hp_at_stake: Final = float(hp_at_stake(unit))
        self.wounds: Final = float(unit.max_hp - unit.hp)
        self.stagger: Final = 0.0 if unit.staggered else float(unit.stagger)
        self.cracks: Final = float(unit.max_stagger - unit.stagger)
        self.full_hand: Final = float(full_hand(unit))
        self.max_light: Final = float(unit.max_light)
        self.coins_needed: Final = float(emotion.room) if emotion.level < emotion.cap else _NEVER


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """One side as a whole."""

    def __init__(self, units: list[Unit], cache: Cache, weights: Weights, is_own: bool) -> None:
        side = weights.own if is_own else weights.foe
        standings = [Standing(unit, cache, side, weights) for unit in units]
        hp = might = 0.0
        for standing in standings:
            hp += standing.hp
            might += standing.might
        to_come: i64 = 0
        later: i64 = 0
        team = units[0].team
        if units[0].battle.director is not None:
            for form in forms_to_come(team):
                to_come += form.benched_hp
        if len(units[0].battle.teams) > 2:
            for successor in successors(team):
                for unit in successor.units:
                    later += unit.hp_to_lose
        self.is_own: Final = is_own
        self.weights: Final = side
        self.all_weights: Final = weights
        self.standings: Final = standings
        self.hp: Final = hp
        self.might: Final = might
        # With the forms that are yet to enter; and with later acts, or floors in reserve.
        self.hp_in_act: Final = hp + float(to_come)
        self.all_hp: Final = hp + float(to_come + later)
        # What its HP counts for, and what its pages in later scenes do.
        self.scale = 1.0
        self.force = 1.0
        # What later scenes count for beside this one: to a unit's life, and to its provisions.
        self.future = 1.0
        self.later = 1.0

    def face(self, other: "Outlook") -> None:
        side, weights = self.weights, self.all_weights
        ahead = self.all_hp / (self.all_hp + other.all_hp)
        strong = self.might / (self.might + other.might)
        self.scale = side.hp_when_behind * (1.0 - ahead) + side.hp_when_ahead * ahead
        self.scale *= side.hp_when_weak * (1.0 - strong) + side.hp_when_strong * strong
        self.force = side.force_when_behind * (1.0 - ahead) + side.force_when_ahead * ahead
        scenes = min(self.hp_in_act / other.might, other.hp_in_act / self.might)
        self.future = self.force * scenes / (scenes + weights.horizon)
        self.later = self.force * scenes / (scenes + weights.provisions_horizon)


@final
@mypyc_attr(acyclic=True)
class Prices:
    """In HP, what a point of each thing is worth to one unit. `SideWeights` explains them."""

    def __init__(self, standing: Standing, side: Outlook, other: Outlook) -> None:
        weights, general, facts, unit = (
            side.weights,
            side.all_weights,
            standing.facts,
            standing.unit,
        )
        hp, stagger, might, guard = standing.hp, standing.stagger, standing.might, standing.guard
        presence = side.scale * weights.share * side.hp * might / side.might
        presence += side.future * weights.presence * might
        reach = 1.0 / (hp + weights.focus_reach * might)
        self.hp = side.scale + weights.focus * presence * reach
        # For each square of the HP lost, and of the stagger resist.
        self.wound = weights.focus_curve * presence * reach * reach
        lasting = hp * guard.stagger_mean + 0.01
        lasting /= lasting + weights.frailty * stagger * guard.hp_mean
        staggered = side.force * weights.staggered * might * lasting if stagger > 0.0 else 0.0
        reach = 1.0 / (stagger + weights.cracking_reach * might)
        self.stagger = side.scale * weights.stagger * lasting + weights.cracking * staggered * reach
        self.crack = weights.cracking_curve * staggered * reach * reach
        self.staggered = staggered
        self.death = hp * (self.hp + hp * self.wound) + presence + staggered
        self.death += stagger * (self.stagger + stagger * self.crack)
        self.may_stagger = 0.0 if unit.flags & UNSTAGGERABLE else 1.0
        self.fatal_gain = weights.fatal * (_FATAL / max(guard.hp_mean, 0.5) - 1.0)
        if unit.flags & (UNSTAGGERABLE | KEEPS_RESISTANCES):
            self.fatal_gain = 0.0
        self.follow_up = 0.0 if standing.has_floor else min(weights.follow_up, 1.0)
        self.volley = weights.volley * other.might
        self.output = other.scale

        later = side.later
        light = later * facts.might / (facts.cost + 1.0)
        light *= facts.light_drain / (facts.light_drain + weights.light_drain)
        if standing.coins_needed == _NEVER:
            light *= general.last_light
        self.light = weights.light * light
        self.wanted_light = general.wanted_light * light if side.is_own else 0.0
        self.light_wanted = general.deck_demand * facts.cost * standing.slots + 0.01
        card = later * facts.might / (1.0 + general.draws * facts.draws)
        self.card = weights.card * card
        self.cards_wanted = general.slot_demand * standing.slots
        self.wanted_card = general.wanted_card * card * self.cards_wanted
        brings_slot = unit.emotion.level + 1 == EXTRA_SLOT_LEVEL and unit.key_page.emotion_slot
        self.level = later * might * (weights.level + (weights.slot_level if brings_slot else 0.0))
        self.coin = 0.0 if standing.coins_needed == _NEVER else later * might * weights.coin

        busy = later * (1.0 + weights.text_slot * (standing.slots - 1.0))
        self.boon = busy * weights.boon
        self.haste = busy * weights.haste
        self.bane = busy * weights.bane
        self.text = busy * weights.text
        self.stock = later * weights.stock
        self.ward = self.hp * later * weights.ward / side.force
        self.exposure = self.hp * later * weights.exposure / side.force
        self.poison = self.hp * later * weights.poison / side.force

    def weigh_harm(self, weight: float) -> None:
        """Make harm to it count for more or for less. If that is a setback, so is its death."""
        self.hp *= weight
        self.wound *= weight
        self.stagger *= weight
        self.crack *= weight
        self.staggered *= weight
        self.exposure *= weight
        self.poison *= weight
        self.death *= weight if weight > 0.0 else weight - 1.0
