"""What a form needs to describe the position on a player's screen, and the scenario it makes."""

from collections.abc import Iterable, Sequence

import attrs

from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.engine.battle import Battle
from ruina_sim.engine.reception import Reception
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Assignment, Position, Recipient, Scenario
from ruina_sim.prepare import start


@attrs.frozen
class Role:
    """A unit that a position may describe: as it `stands` now, and what may be said of it.

    One that is not `on_field` has fallen, or waits on the bench.
    """

    name: str
    is_guest: bool
    on_field: bool
    on_bench: bool
    starts_on_field: bool
    max_hp: int
    pages: tuple[str, ...]
    picks: tuple[str, ...]
    counters: tuple[str, ...]
    stands: Position


@attrs.frozen
class Setting:
    """One act and floor of a scenario, counted from 1, with the limits of a position in it."""

    act: int
    floor: int
    scene: int
    phase: str
    acts: int
    floors: int
    phases: tuple[str, ...]
    statuses: dict[str, str]
    roles: tuple[Role, ...]


def setting_of(battle: Battle) -> Setting:
    """As a battle stands at the librarians' plan. Of the guests' hands it has only their plays."""
    reception = battle.reception
    statuses = [status.name for status in Vocabulary().all_statuses]
    statuses += [status.name for script in reception.scripts for status in script.statuses]
    statuses += [status.name for status in reception.scenario.statuses]
    fielded = battle.librarians.units[: battle.guests.lineup.max_librarians] + battle.guests.units
    seen = battle.observe("librarians")
    shown = {slot.name for unit in seen.other.units for slot in unit.slots if slot.target}
    return Setting(
        battle.act + 1,
        battle.floor + 1,
        battle.scene - battle.scenes_before_bout,
        battle.guests.phase,
        len(reception.acts),
        len(reception.floors),
        tuple(dict.fromkeys(phase for script in reception.scripts for phase in script.phases)),
        {"_".join(name.casefold().split()): name for name in statuses},
        tuple(_role(unit, shown) for unit in fielded),
    )


def setting_at(scenario: Scenario, act: int, floor: int, *, allow_unmodelled: bool) -> Setting:
    """As that act begins for that floor."""
    battle = start(
        placed(scenario, [Position(act=act, floor=floor)]),
        0,
        planner="manual",
        guest_planner="auto",
        allow_unmodelled=allow_unmodelled,
    )
    battle.pending()
    return setting_of(battle)


def placed(scenario: Scenario, positions: Iterable[Position]) -> Scenario:
    """The scenario, starting from these positions and no others."""
    return attrs.evolve(scenario, positions=tuple(positions))


def with_plays(position: Position, plays: Sequence[Assignment]) -> Position:
    """A guest that holds just the pages on its slots, so that no planner adds to them."""
    return attrs.evolve(position, hand=[play.page for play in plays], plays=plays)


def _role(unit: Unit, shown: set[str]) -> Role:
    lineup, reception = unit.team.lineup, unit.battle.reception
    has_rivals = unit.key_page.is_variant or bool(
        reception.scenario.characters[unit.index].variants
    )
    return Role(
        name=unit.name,
        is_guest=unit.is_guest,
        on_field=unit.alive,
        on_bench=not unit.alive and (unit.is_benched or not unit.has_fought),
        starts_on_field=not (unit.key_page.is_benched or has_rivals),
        max_hp=unit.max_hp,
        pages=_pages(unit, reception),
        picks=(*(a.name for a in lineup.abnormalities), *(c.name for c in lineup.ego_pages)),
        counters=tuple(dict.fromkeys(_counters(unit))),
        stands=_position(unit, shown),
    )


def _pages(unit: Unit, reception: Reception) -> tuple[str, ...]:
    """Its own first, then those that text and scripts bring in."""
    key_page = unit.key_page
    own = [*key_page.deck, *(card for deck in key_page.stance_decks for card in deck)]
    decked = {
        card.name
        for lineup in (*reception.floors, *reception.acts)
        for card in (*lineup.ego_pages, *(c for each in lineup.key_pages for c in each.deck))
    }
    others = [card for cards in reception.addable.values() for card in cards]
    if unit.is_guest:
        # A position cannot name a page that a script has copied from a librarian.
        copied = {c.name for f in reception.floors for each in f.key_pages for c in each.deck}
        own += [slot.card for slot in unit.slots if slot.card and slot.card.name not in copied]
        others += [card for card in reception.cards if card.name not in decked]
    return tuple(dict.fromkeys(card.name for cards in (own, others) for card in cards))


def _counters(unit: Unit) -> Iterable[str]:
    keys = (key[-1] if isinstance(key, tuple) else key for key in unit.memory)
    return (key for key in keys if isinstance(key, str))


def _picks(unit: Unit) -> list[str]:
    """A page for one unit is its holder's. The side's others are listed with its first unit."""
    team, sources = unit.team, {ability.source for ability in unit.abilities.active}
    is_first = unit is team.living[0]
    own = [
        page.name
        for page in team.taken
        if (page.name in sources if page.page.recipient is Recipient.ONE else is_first)
    ]
    return own + [card.name for card in team.ego.owned if is_first]


def _number(slot: SpeedDie) -> int:
    """Among its unit's slots, fastest first. In a battle, the sealed ones come before those."""
    return sorted(slot.owner.slots, key=lambda each: -each.speed).index(slot) + 1


def _position(unit: Unit, shown: set[str]) -> Position:
    """`shown` are the guests' slots whose targets the librarians can see."""
    if not unit.alive:
        return Position(unit.name)
    position = Position(
        unit.name,
        hp=unit.hp,
        stagger=unit.stagger,
        light=unit.light,
        emotion=unit.emotion.level,
        statuses=unit.statuses.active(),
        speeds=sorted((slot.speed for slot in unit.slots), reverse=True),
        picks=_picks(unit),
    )
    known = _pages(unit, unit.battle.reception)
    on_slots = [(slot, slot.card) for slot in unit.slots if slot.card and slot.card.name in known]
    if not unit.is_guest:
        held = [*unit.hand, *(card for _, card in on_slots if not card.is_ego)]
        return attrs.evolve(position, hand=[card.name for card in held if card.name in known])
    if any(slot.first_target and slot.first_target.owner.is_guest for slot, _ in on_slots):
        return position  # Only its script can aim most pages at its own side.
    plays = [
        Assignment(_number(slot), card.name, f"{aim.owner.name}.{_number(aim)}")
        for slot, card in on_slots
        if (aim := slot.first_target) and slot.name in shown
    ]
    return with_plays(position, plays)
