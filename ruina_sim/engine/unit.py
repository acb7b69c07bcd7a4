"""A librarian or a guest in battle."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.abilities import Abilities
from ruina_sim.engine.cards import Card
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.ego import PERSONAL_POINTS, POINT, EgoHand
from ruina_sim.engine.emotion import Emotion
from ruina_sim.engine.flags import KEEPS_RESISTANCES
from ruina_sim.engine.harm import lose_hp, lose_stagger
from ruina_sim.engine.hooks import Hook
from ruina_sim.engine.pile import Pile
from ruina_sim.engine.piles import Piles
from ruina_sim.engine.play import Play
from ruina_sim.engine.reception import KeyPage, Quarters
from ruina_sim.engine.speed import SpeedDie, resize_slots
from ruina_sim.engine.status import IMMOBILIZES, Status, Statuses
from ruina_sim.engine.streams import Stream, derive
from ruina_sim.engine.tally import UnitTally
from ruina_sim.files import fold
from ruina_sim.model import Resistances

if TYPE_CHECKING:
    from ruina_sim.engine.battle import Battle
    from ruina_sim.engine.team import Team

_PLAYABILITY: Final = hooks.COST.bit | hooks.USABLE.bit
_STAGGERED: Final = Quarters(Resistances("fatal", "fatal", "fatal"))


@final
class Unit:
    """Its bars, light, pages, speed dice and statuses. `index` is its place in `battle.units`."""

    def __init__(self, key_page: KeyPage, index: i64, team: Team, battle: Battle) -> None:
        self.key_page: Final[KeyPage] = key_page
        self.index: Final = index
        self.team: Final[Team] = team
        self.battle: Final[Battle] = battle
        self.name: Final = key_page.name
        self.is_guest: Final[bool] = team.is_guest
        # A script may give it some.
        self.has_ego: Final[bool] = battle.reception.is_directed or bool(
            key_page.ego_pages or team.lineup.ego_pages
        )
        self.max_hp: i64 = key_page.hp
        self.hp: i64 = key_page.start_hp
        self.retreat_hp: Final[i64] = key_page.retreat_hp
        self.hp_floor: i64 = 0
        # Only scripts change these six, and the battle's director restarts and copies them.
        self.benched_hp: i64 = 0
        self.flags: i64 = 0
        self.focus: i64 = 100
        self.speed_dice: i64 = key_page.speed_dice
        self.own_hp_resist: Quarters = key_page.hp_resist
        self.own_stagger_resist: Quarters = key_page.stagger_resist
        self.max_stagger: i64 = key_page.stagger
        self.stagger: i64 = key_page.stagger
        self.light: i64 = key_page.start_light
        self.extra_max_light: i64 = 0
        self.reserved_light: i64 = 0
        self.staggered_for: i64 = 0
        self.pages_used: i64 = 0
        self.hp_lost_this_scene: i64 = 0
        self.hp_lost_this_act: i64 = 0
        self.hp_recovered_this_act: i64 = 0
        # The index of the last unit whose attack hit it in this act, or -1.
        self.last_attacker: i64 = -1
        self.has_fought = False
        self.emotion: Final[Emotion] = Emotion(team.lineup.max_emotion)
        self.abilities: Final = Abilities(key_page.passives)
        self.ego: Final = EgoHand(PERSONAL_POINTS)
        # What effects remember, such as how often they have fired.
        self.memory: dict[object, int] = {}
        self.tally: Final = UnitTally()
        self.speed_rolls: Final = Stream()
        self.dice_rolls: Final = Stream()
        self.luck: Final[Stream] = Stream()
        self.choices: Final = Stream()
        self.slots: list[SpeedDie] = []
        # The list for each number of slots. They share their dice, and are never changed.
        self.slot_rows: Final = [self.slots]
        self.piles: Final[Piles] = Piles(self)
        self.statuses: Final[Statuses] = Statuses(self)
        self.pool: Final = Play(self, None)

    def __repr__(self) -> str:
        return f"<Unit {self.name}: {self.hp} HP, {self.stagger} stagger, {self.light} light>"

    def restart(self) -> None:
        """Be as before the reception."""
        self.hp, self.max_hp = self.key_page.start_hp, self.key_page.hp
        self.max_stagger = self.key_page.stagger
        self.has_fought = False
        self.extra_max_light = 0
        self.hp_lost_this_scene = 0
        resize_slots(self, 0)
        self.emotion.start_at(0)
        self.abilities.keep_only(self.key_page.passives)
        if self.memory:
            self.memory = {}
        self.rest()

    def rest(self) -> None:
        """Lose all that does not carry over from one act to the next."""
        self.stagger = self.max_stagger
        self.light = self.max_light if self.has_fought else self.key_page.start_light
        self.reserved_light = 0
        self.staggered_for = 0
        self.pages_used = 0
        self.hp_lost_this_act = 0
        self.hp_recovered_this_act = 0
        self.last_attacker = -1
        self.hp_floor = 0
        self.abilities.keep_only(self.abilities.lasting)
        if self.has_ego:
            self.ego.hold(self.key_page.ego_pages)
        self.piles.restart(self.key_page.deck)
        self.statuses.clear()
        self.pool.dice.clear()
        for slot in self.slots:
            slot.empty()

    def reseed(self, key: i64) -> None:
        self.speed_rolls.restart(derive(key, 0))
        self.dice_rolls.restart(derive(key, 1))
        self.piles.random.restart(derive(key, 2))
        self.luck.restart(derive(key, 3))
        self.choices.restart(derive(key, 4))

    def copy_from(self, other: Unit) -> None:
        """Take another unit's state, apart from what its slots hold."""
        self.max_hp, self.hp = other.max_hp, other.hp
        self.max_stagger, self.stagger = other.max_stagger, other.stagger
        self.light, self.reserved_light = other.light, other.reserved_light
        self.extra_max_light = other.extra_max_light
        self.staggered_for = other.staggered_for
        self.pages_used = other.pages_used
        self.hp_lost_this_scene = other.hp_lost_this_scene
        self.hp_lost_this_act = other.hp_lost_this_act
        self.hp_recovered_this_act = other.hp_recovered_this_act
        self.last_attacker, self.hp_floor = other.last_attacker, other.hp_floor
        self.has_fought = other.has_fought
        self.emotion.copy_from(other.emotion)
        self.abilities.copy_from(other.abilities)
        self.ego.copy_from(other.ego)
        if self.memory or other.memory:
            self.memory = other.memory.copy()
        self.speed_rolls.copy_from(other.speed_rolls)
        self.dice_rolls.copy_from(other.dice_rolls)
        self.luck.copy_from(other.luck)
        self.choices.copy_from(other.choices)
        self.piles.copy_from(other.piles)
        self.statuses.copy_from(other.statuses)
        self.pool.dice.copy_from(other.pool.dice)
        if len(self.slots) != len(other.slots):
            resize_slots(self, len(other.slots))

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def hp_to_lose(self) -> i64:
        """The damage that would fell it: less than its HP if it retreats."""
        return max(self.hp - self.retreat_hp, 1) if self.hp > 0 else 0

    @property
    def is_benched(self) -> bool:
        """Whether it waits off the field, unbeaten. Its `hp` is 0 meanwhile."""
        return self.benched_hp > 0

    def is_called(self, name: str) -> bool:
        """Whether this is its name, its character's name or its character's id."""
        labels = self.key_page.labels
        return name in labels or (not name.isdigit() and fold(name) in labels)

    @property
    def staggered(self) -> bool:
        return self.staggered_for > 0

    @property
    def stays_staggered(self) -> bool:
        """Whether it will be staggered in the next scene too."""
        return self.staggered_for > 1

    @property
    def can_act(self) -> bool:
        return self.hp > 0 and self.staggered_for == 0 and not self.statuses.concerns & IMMOBILIZES

    @property
    def allies(self) -> list[Unit]:
        """The living units of its side, itself included."""
        return self.team.living

    @property
    def enemies(self) -> list[Unit]:
        """The living units of the other side."""
        return (self.battle.librarians if self.is_guest else self.battle.guests).living

    @property
    def targets(self) -> list[Unit]:
        """The enemies that its pages may aim at."""
        return (self.battle.librarians if self.is_guest else self.battle.guests).targetable

    @property
    def hand(self) -> list[Card]:
        return self.piles.hand.cards

    @property
    def max_light(self) -> i64:
        return self.key_page.light + self.emotion.level + self.extra_max_light

    @property
    def spare_light(self) -> i64:
        """The light that no assigned page has reserved."""
        return self.light - self.reserved_light

    @property
    def hp_resist(self) -> Quarters:
        is_exposed = self.staggered and not self.flags & KEEPS_RESISTANCES
        return _STAGGERED if is_exposed else self.own_hp_resist

    @property
    def stagger_resist(self) -> Quarters:
        is_exposed = self.staggered and not self.flags & KEEPS_RESISTANCES
        return _STAGGERED if is_exposed else self.own_stagger_resist

    def held(self) -> Pile:
        """The hand, then any E.G.O. pages that are charged. The pile is not to be changed."""
        if self.has_ego and self.ego.ready.count + self.team.ego.ready.count > 0:
            return self._hand_and_ego()
        return self.piles.hand

    def _hand_and_ego(self) -> Pile:
        pile = Pile()
        for part in (self.piles.hand, self.ego.ready, self.team.ego.ready):
            pile.add_all(part)
        return pile

    def cards(self) -> list[Card]:
        """What it holds, in a new list."""
        return self.held().cards

    def playable(self) -> list[Card]:
        """The pages that it could put on a slot now."""
        return [card for card in self.cards() if self.can_play(card)]

    def can_play(self, card: Card) -> bool:
        awaited = card.hooks | self.abilities.hooks
        if awaited and awaited & _PLAYABILITY:
            return self.cost_of(card) <= self.spare_light and self.may_use(card)
        return card.cost <= self.spare_light

    def cost_of(self, card: Card) -> i64:
        if (card.hooks | self.abilities.hooks) & hooks.COST.bit:
            cost = max(self.ask(hooks.COST, card.cost, card), 0)
            if card.hooks & hooks.FINAL_COST.bit:
                return self.ask(hooks.FINAL_COST, cost, card)
            return cost
        return card.cost

    def may_use(self, card: Card) -> bool:
        """Whether no card text forbids the page."""
        if (card.hooks | self.abilities.hooks) & hooks.USABLE.bit:
            return self.ask(hooks.USABLE, 1, card) > 0
        return True

    def gain_light(self, amount: i64, source: str = "") -> None:
        """Gain light up to the maximum; a negative amount loses it."""
        light = max(min(self.light + amount, self.max_light), 0)
        change = light - self.light
        self.light = light
        self.tally.light_wasted += max(amount - change, 0)
        if self.battle.log is not None:
            self.battle.log.changed(self, "light", change, source)

    def gain_coins(self, coins: i64, positive: bool) -> None:
        self.emotion.gain(coins, positive)
        if self.has_ego and (self.ego.is_charging or self.team.ego.is_charging):
            self._charge_ego(coins)

    def _charge_ego(self, coins: int) -> None:
        self.ego.charge(coins * POINT)
        if self.alive:
            self.team.ego.charge(coins * POINT // len(self.team.living))

    def recover_hp(self, amount: i64, source: str) -> None:
        gained = min(amount, self.max_hp - self.hp)
        if gained > 0 and self.alive:
            self.hp += gained
            self.hp_recovered_this_act += gained
            if self.battle.log is not None:
                self.battle.log.changed(self, "hp", gained, source)
            self.ask(hooks.HEALED, gained)

    def recover_stagger(self, amount: i64, source: str) -> None:
        gained = min(amount, self.max_stagger - self.stagger)
        if gained > 0 and self.alive and not self.staggered:
            self.stagger += gained
            if self.battle.log is not None:
                self.battle.log.changed(self, "stagger", gained, source)

    def take_damage(self, amount: i64, source: str, by: Unit | None = None) -> None:
        """Lose HP to a status or to card text, whatever the resistances."""
        dealt = None if by is None or by is self else by.tally.dealt_by_text.of(source)
        lose_hp(self, amount, source, by, dealt, self.tally.taken_from_text.of(source))

    def take_stagger_damage(self, amount: i64, source: str, by: Unit | None = None) -> None:
        """Lose stagger resist to a status or to card text, whatever the resistances."""
        dealt = None if by is None or by is self else by.tally.dealt_by_text.of(source)
        lose_stagger(self, amount, source, by, dealt, self.tally.taken_from_text.of(source))

    def fire(self, hook: Hook, other: Unit | None = None) -> None:
        """Run its standing abilities for a moment that concerns no page."""
        if self.abilities.hooks & hook.bit:
            self._fire(hook, other)

    def _fire(self, hook: Hook, other: Unit | None) -> None:
        Moment(hook, self, other).fire(self.abilities.active)

    def fire_for_card(self, hook: Hook, card: Card, other: Unit | None = None) -> None:
        """Run a page's abilities, then its own, for a moment outside any exchange."""
        moment = Moment(hook, self, other, card)
        moment.fire(card.abilities)
        moment.fire(self.abilities.active)

    def ask(
        self,
        hook: Hook,
        amount: i64,
        card: Card | None = None,
        status: Status | None = None,
        other: Unit | None = None,
        cause: str = "",
    ) -> i64:
        """Let its abilities, and a page's, see an amount and change it."""
        if card is None and not self.abilities.hooks & hook.bit:
            return amount
        moment = Moment(hook, self, other, card)
        moment.amount = amount
        moment.status = status
        moment.cause = cause
        if card is not None:
            moment.fire(card.abilities)
        moment.fire(self.abilities.active)
        return moment.amount
