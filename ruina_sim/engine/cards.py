"""Pages and dice with their text understood, in the form that battles share and never change."""

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine.effect import Ability, hooks_of
from ruina_sim.model import Die, DieKind, Page, Range

# Compiled code reads these directly; `DieKind.SLASH` is a look-up that costs as much as a hit.
SLASH: Final = DieKind.SLASH
PIERCE: Final = DieKind.PIERCE
BLUNT: Final = DieKind.BLUNT
BLOCK: Final = DieKind.BLOCK
EVADE: Final = DieKind.EVADE


def mask_of(kinds: tuple[DieKind, ...]) -> i64:
    """A mask that has the `kind_bit` of each of these kinds of die."""
    mask: i64 = 0
    for kind in kinds:
        mask |= _bit_of(kind)
    return mask


def _bit_of(kind: DieKind) -> i64:
    if kind is SLASH:
        return 1
    return 2 if kind is PIERCE else 4 if kind is BLUNT else 8 if kind is BLOCK else 16


@final
class CombatDie:
    """A die on a card. Card text changes a queued die by replacing it with an altered copy."""

    def __init__(self, kind: DieKind, low: i64, high: i64, counter: bool, card: "Card") -> None:
        self.kind: Final = kind
        self.min: Final = low
        self.max: Final = high
        self.counter: Final = counter
        self.card: Final = card
        self.kind_bit: Final[i64] = _bit_of(kind)
        self.is_block: Final = kind is BLOCK
        self.is_evade: Final = kind is EVADE
        self.is_attack: Final = not (self.is_block or self.is_evade)
        self.is_shot: Final = self.is_attack and card.is_ranged
        self.abilities: list[Ability] = []
        self.hooks: i64 = 0
        self.repeats: i64 = 0

    @property
    def mean(self) -> float:
        return float(self.min + self.max) / 2.0

    def altered(self, kind: DieKind, abilities: list[Ability]) -> "CombatDie":
        """A copy of another kind, or with other abilities."""
        die = CombatDie(kind, self.min, self.max, self.counter, self.card)
        die.abilities = abilities
        die.hooks = hooks_of(abilities)
        die.repeats = self.repeats
        return die

    def gaining(self, ability: Ability) -> "CombatDie":
        """A copy with one more ability."""
        return self.altered(self.kind, [*self.abilities, ability])

    def moved_to(self, card: "Card") -> "CombatDie":
        """A copy that counts as another page's die."""
        die = CombatDie(self.kind, self.min, self.max, self.counter, card)
        return die.altered(self.kind, self.abilities)

    def repeated(self) -> "CombatDie":
        """A copy that knows it has been rolled once more."""
        die = self.altered(self.kind, self.abilities)
        die.repeats += 1
        return die

    def __repr__(self) -> str:
        return f"<CombatDie {self}>"

    def __str__(self) -> str:
        return str(Die(self.kind, self.min, self.max, counter=self.counter))


@final
class DoubledMeans:
    """Twice the mean total of a page's dice of each kind, counter dice aside."""

    def __init__(self) -> None:
        self.slash: i64 = 0
        self.pierce: i64 = 0
        self.blunt: i64 = 0
        self.block: i64 = 0

    def add(self, die: CombatDie) -> None:
        doubled = die.min + die.max
        self.slash += doubled if die.kind is SLASH else 0
        self.pierce += doubled if die.kind is PIERCE else 0
        self.blunt += doubled if die.kind is BLUNT else 0
        self.block += doubled if die.is_block else 0


@final
class Card:
    """One copy of a page. `index` is the same for every copy of that page in a reception."""

    def __init__(
        self, page: Page, index: i64, abilities: list[Ability], original: "Card | None" = None
    ) -> None:
        self.page: Final = page
        self.index: Final = index
        # Scripts copy cards in every scene, and a page is slow to read.
        self.name: Final[str] = original.name if original else page.name
        self.cost: Final[i64] = original.cost if original else page.cost
        self.priority: Final[i64] = original.priority if original else page.priority
        self.is_ranged: Final[bool] = original.is_ranged if original else page.range is Range.RANGED
        self.is_special: Final[bool] = (
            original.is_special if original else page.range is Range.SPECIAL
        )
        self.is_instant: Final[bool] = (
            original.is_instant if original else page.range is Range.INSTANT
        )
        self.is_mass: Final[bool] = original.is_mass if original else page.range.is_mass
        self.is_ego = False
        # A script put it on its slot; and it is gone when the scene ends.
        self.is_dealt = False
        self.is_fleeting = False
        self.abilities: Final = abilities
        self.hooks: Final[i64] = hooks_of(abilities)
        self.dice: Final[list[CombatDie]] = [] if original is None else original.dice
        self.counters: Final[list[CombatDie]] = [] if original is None else original.counters
        self.means: Final[DoubledMeans] = DoubledMeans() if original is None else original.means

    def add_die(self, die: Die, abilities: list[Ability]) -> None:
        """Put a die on the card while it is being prepared."""
        plain = CombatDie(die.kind, die.min, die.max, die.counter, self)
        (self.counters if die.counter else self.dice).append(plain.altered(die.kind, abilities))
        if not die.counter:
            self.means.add(plain)

    def copy(self, ego: bool = False) -> "Card":
        """Another copy of the same page."""
        card = Card(self.page, self.index, self.abilities, self)
        card.is_ego = ego
        return card

    def __repr__(self) -> str:
        return f"<Card {self.name}>"
