"""Characters: a key page's numbers, with passives and a deck."""

from collections.abc import Iterable, Mapping
from typing import Final

import attrs

from ruina_sim.model.checks import (
    MAX_DECK,
    MAX_SPEED,
    MAX_SPEED_DICE,
    Origin,
    at_most,
    between,
    each,
    named,
    origin_field,
)
from ruina_sim.model.dice import DieKind, bounds
from ruina_sim.model.pages import Page, Passive

TIERS: Final = {
    "fatal": 2.0,
    "weak": 1.5,
    "normal": 1.0,
    "endured": 0.5,
    "ineffective": 0.25,
    "immune": 0.0,
}


def _multiplier(value: str | float) -> float:
    for tier, multiplier in TIERS.items():
        if str(value).strip().casefold() == tier or (value == multiplier and value is not True):
            return multiplier
    valid = ", ".join(f"{tier} ({multiplier:g})" for tier, multiplier in TIERS.items())
    raise ValueError(f"{value!r} is not a resistance; use one of: {valid}")


@attrs.frozen
class Resistances:
    """The multipliers on one bar, each given as a tier's name or its number."""

    slash: float = attrs.field(default=1.0, converter=_multiplier)
    pierce: float = attrs.field(default=1.0, converter=_multiplier)
    blunt: float = attrs.field(default=1.0, converter=_multiplier)

    def against(self, kind: DieKind) -> float:
        """The multiplier on an attack of this kind."""
        return float(getattr(self, kind.value))


def _resistances(value: Resistances | Mapping[str, str | float]) -> Resistances:
    return value if isinstance(value, Resistances) else Resistances(**value)


def _passives(passives: Iterable[Passive | str]) -> tuple[Passive, ...]:
    return tuple(p if isinstance(p, Passive) else Passive(p, p) for p in passives)


def pages(items: Iterable[Page]) -> tuple[Page, ...]:
    return tuple(items)


@attrs.frozen
class Character:
    """A librarian or a guest. A `stagger` of 0 cannot be staggered."""

    name: str = attrs.field(validator=named)
    hp: int = attrs.field(validator=between(1))
    stagger: int = attrs.field(validator=between(0))
    speed: tuple[int, int] = attrs.field(converter=bounds)
    deck: tuple[Page, ...] = attrs.field(
        default=(), converter=pages, validator=[each(Page), at_most(MAX_DECK)]
    )
    light: int = attrs.field(default=3, validator=between(0), kw_only=True)
    start_light: int | None = attrs.field(
        default=None, validator=attrs.validators.optional(between(0)), kw_only=True
    )
    speed_dice: int = attrs.field(default=1, validator=between(1, MAX_SPEED_DICE), kw_only=True)
    hp_resist: Resistances = attrs.field(
        default=Resistances(), converter=_resistances, kw_only=True
    )
    stagger_resist: Resistances = attrs.field(
        default=Resistances(), converter=_resistances, kw_only=True
    )
    passives: tuple[Passive, ...] = attrs.field(default=(), converter=_passives, kw_only=True)
    ego_pages: tuple[Page, ...] = attrs.field(
        default=(), converter=pages, validator=[each(Page), at_most(MAX_DECK)], kw_only=True
    )
    extra_draws: int = attrs.field(default=0, validator=between(0), kw_only=True)
    # False for the enemies of abnormality battles, who get no slot at emotion level 4.
    emotion_slot: bool = attrs.field(default=True, kw_only=True)
    id: str | None = attrs.field(default=None, kw_only=True)
    origin: Origin = origin_field()

    def __attrs_post_init__(self) -> None:
        low, high = self.speed
        if not 1 <= low <= high <= MAX_SPEED:
            raise ValueError(f"speed must rise within 1-{MAX_SPEED}, not {low}-{high}")
        if self.start_light is not None and self.start_light > self.light:
            raise ValueError(f"start_light {self.start_light} is above light {self.light}")

    @property
    def is_singleton(self) -> bool:
        """Whether the deck has no duplicates."""
        return len(set(self.deck)) == len(self.deck)
