"""A whole reception: who fights whom, under which rules."""

from collections.abc import Iterable

import attrs
from attrs.validators import optional

from ruina_sim.model.characters import Character, pages
from ruina_sim.model.checks import (
    MAX_ACTS,
    MAX_EMOTION,
    MAX_TEAM,
    Origin,
    at_most,
    between,
    each,
    origin_field,
)
from ruina_sim.model.pages import AbnormalityPage, Page
from ruina_sim.model.positions import Position
from ruina_sim.model.rules import Rules

_TEAM = [each(Character), at_most(MAX_TEAM)]


def _team(items: Iterable[Character]) -> tuple[Character, ...]:
    return tuple(items)


def _abnormality_pages(items: Iterable[AbnormalityPage]) -> tuple[AbnormalityPage, ...]:
    return tuple(items)


@attrs.frozen
class Act:
    """One wave of guests, and how many librarians may face it."""

    guests: tuple[Character, ...] = attrs.field(converter=_team, validator=_TEAM)
    max_librarians: int | None = attrs.field(default=None, validator=optional(between(1)))


@attrs.frozen
class Floor:
    """A team of librarians, and the pages that it picks from as its emotion rises."""

    librarians: tuple[Character, ...] = attrs.field(converter=_team, validator=_TEAM)
    abnormality_pages: tuple[AbnormalityPage, ...] = attrs.field(
        default=(), converter=_abnormality_pages, validator=each(AbnormalityPage)
    )
    ego_pages: tuple[Page, ...] = attrs.field(default=(), converter=pages, validator=each(Page))


def _acts(items: Iterable[Act]) -> tuple[Act, ...]:
    return tuple(items)


def _floors(items: Iterable[Floor]) -> tuple[Floor, ...]:
    return tuple(items)


def _positions(items: Iterable[Position]) -> tuple[Position, ...]:
    return tuple(items)


def _rules(value: Rules | str) -> Rules:
    return Rules.preset(value)


def _notes(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(items)


@attrs.frozen(kw_only=True)
class Scenario:
    """A reception. Give `guests` for one act, or `acts` for several.

    `reserves` are the floors that take over, in order, when the librarians fall. `library` holds
    the pages that card text may name, beyond those in the decks. `unmodelled` says what the
    scenario is known to leave out, such as a stage's script.
    """

    librarians: tuple[Character, ...] = attrs.field(
        default=(), converter=_team, validator=_TEAM, kw_only=False
    )
    guests: tuple[Character, ...] = attrs.field(
        default=(), converter=_team, validator=_TEAM, kw_only=False
    )
    acts: tuple[Act, ...] = attrs.field(
        default=(), converter=_acts, validator=[each(Act), at_most(MAX_ACTS)]
    )
    abnormality_pages: tuple[AbnormalityPage, ...] = attrs.field(
        default=(), converter=_abnormality_pages, validator=each(AbnormalityPage)
    )
    ego_pages: tuple[Page, ...] = attrs.field(default=(), converter=pages, validator=each(Page))
    reserves: tuple[Floor, ...] = attrs.field(
        default=(), converter=_floors, validator=[each(Floor), at_most(MAX_ACTS)]
    )
    rules: Rules = attrs.field(default=Rules(), converter=_rules)
    planner: str | None = None
    guest_planner: str = "auto"
    max_scenes: int = attrs.field(default=100, validator=between(1))
    max_emotion: int = attrs.field(default=MAX_EMOTION, validator=between(0, MAX_EMOTION))
    positions: tuple[Position, ...] = attrs.field(
        default=(), converter=_positions, validator=each(Position)
    )
    library: tuple[Page, ...] = attrs.field(
        default=(), converter=pages, validator=each(Page), repr=False
    )
    unmodelled: tuple[str, ...] = attrs.field(default=(), converter=_notes)
    name: str = attrs.field(default="scenario", eq=False)
    origin: Origin = origin_field()

    def __attrs_post_init__(self) -> None:
        if self.guests and self.acts:
            raise ValueError("give either guests or acts, not both")

    @property
    def all_acts(self) -> tuple[Act, ...]:
        """Every act, however the guests were given."""
        return (Act(self.guests),) if self.guests else self.acts

    @property
    def floors(self) -> tuple[Floor, ...]:
        """Every floor: the librarians', then the reserves."""
        return (Floor(self.librarians, self.abnormality_pages, self.ego_pages), *self.reserves)

    @property
    def characters(self) -> tuple[Character, ...]:
        """The character of every unit: librarians floor by floor, then guests act by act."""
        teams = [floor.librarians for floor in self.floors] + [a.guests for a in self.all_acts]
        return tuple(character for team in teams for character in team)

    @property
    def unit_names(self) -> tuple[str, ...]:
        """The name of every unit, in the order of `characters`: Pete, Pete 2, Pete 3."""
        own = {character.name.casefold() for character in self.characters}
        counts: dict[str, int] = {}
        names = []
        for character in self.characters:
            name, key = character.name, character.name.casefold()
            counts[key] = counts.get(key, 0) + 1
            if counts[key] > 1:
                while f"{key} {counts[key]}" in own:
                    counts[key] += 1
                name = f"{name} {counts[key]}"
            names.append(name)
        return tuple(names)
