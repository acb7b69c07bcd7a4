"""Copies of a scenario with some of its definitions changed."""

from collections.abc import Iterable, Mapping
from itertools import islice

import attrs

from ruina_sim.model import Character, Page, Scenario


def with_characters(scenario: Scenario, changed: Mapping[int, Character]) -> Scenario:
    """Replace characters by their place in `scenario.characters`."""
    everyone = (changed.get(index, each) for index, each in enumerate(scenario.characters))

    def next_as_many_as(team: tuple[Character, ...]) -> tuple[Character, ...]:
        return tuple(islice(everyone, len(team)))

    return attrs.evolve(
        scenario,
        librarians=next_as_many_as(scenario.librarians),
        reserves=[
            attrs.evolve(floor, librarians=next_as_many_as(floor.librarians))
            for floor in scenario.reserves
        ],
        guests=next_as_many_as(scenario.guests),
        acts=[attrs.evolve(act, guests=next_as_many_as(act.guests)) for act in scenario.acts],
    )


def with_pages(scenario: Scenario, changed: Mapping[Page, Page]) -> Scenario:
    """Replace pages wherever they are held."""

    def swapped(pages: Iterable[Page]) -> list[Page]:
        return [changed.get(page, page) for page in pages]

    characters = {
        index: attrs.evolve(each, deck=swapped(each.deck), ego_pages=swapped(each.ego_pages))
        for index, each in enumerate(scenario.characters)
    }
    scenario = with_characters(scenario, characters)
    return attrs.evolve(
        scenario,
        ego_pages=swapped(scenario.ego_pages),
        reserves=[attrs.evolve(f, ego_pages=swapped(f.ego_pages)) for f in scenario.reserves],
        library=swapped(scenario.library),
    )


def all_pages(scenario: Scenario) -> list[Page]:
    """Every page that a scenario holds, each once."""
    held = [page for each in scenario.characters for page in each.deck + each.ego_pages]
    held += [page for floor in scenario.floors for page in floor.ego_pages]
    return list(dict.fromkeys([*held, *scenario.library]))
