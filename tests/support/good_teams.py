"""A team for each chapter, written out by a model the way a good player builds one.

Each has the chapter's best key pages, decks with light and draws to sustain their strongest pages,
and Power from attribution. None is tuned to a stage. A line is a key page, its deck and its
attributed passives, by the game's ids.
"""

import attrs

from ruina_sim.model import Build

_MYTH = {202012: 2, 201004: 2, 202009: 2, 202003: 2, 200005: 1}
_LEGEND = {303009: 3, 301001: 2, 301008: 1, 302006: 2, 303001: 1}
_ZWEI = {303009: 2, 301011: 1, 301001: 2, 301010: 1, 302006: 2, 303001: 1}
_KUROKUMO = {406007: 2, 406008: 2, 409006: 2, 403002: 2, 403001: 1}
_WEDGE = {408002: 3, 408003: 2, 408005: 1, 406008: 2, 408001: 1}
_SHI = {501007: 2, 512001: 2, 501002: 2, 512005: 1, 501004: 1, 502003: 1}
_PUPPETS = {502007: 2, 502005: 2, 502004: 2, 502003: 1, 502006: 2}
_SMOKE = {507003: 2, 507006: 1, 507001: 2, 507007: 1, 502005: 2, 502003: 1}
_CITY = {611007: 3, 609009: 2, 502003: 1, 601001: 1, 608014: 1, 601011: 1}
_SLASH = {611007: 3, 611006: 2, 606003: 1, 602012: 1, 609001: 1, 610010: 1}
_FUMES = {611007: 2, 615002: 3, 604001: 2, 615003: 1, 502003: 1}
_HANA = {611007: 3, 701003: 1, 701008: 1, 609009: 1, 701006: 1, 701011: 1, 502003: 1}

_SLASH_POWER, _BLUNT_POWER, _PIERCE_POWER = 230118, 240408, 230124

TEAMS = {
    2: [(210003, _MYTH, ()), (210006, _MYTH, ())],
    3: [(220006, _LEGEND, ()), (220004, _ZWEI, ()), (220008, _LEGEND, ())],
    4: [
        (230024, _WEDGE, (230012, 220004)),
        (230018, _KUROKUMO, (230012, 220004)),
        (230018, _KUROKUMO, (230012, 220004)),
        (230007, _KUROKUMO, (_SLASH_POWER, 220002, 220003)),
    ],
    5: [
        (240001, _SHI, (_SLASH_POWER, 240015, 240016)),
        (240009, _PUPPETS, (240006, 240015, 240016)),
        (240009, _PUPPETS, (240006, 240015, 240016)),
        (240002, _SHI, (_SLASH_POWER, 240015, 240016)),
        (240023, _SMOKE, (_BLUNT_POWER, 240006)),
    ],
    6: [
        (250023, _CITY, (_BLUNT_POWER, 240006, 240015)),
        (250024, _SLASH, (243003, 240015)),
        (250015, _CITY, (_BLUNT_POWER, 240006, 240015)),
        (250051, _SLASH, (_SLASH_POWER, 250001, 240016)),
        (250025, _FUMES, (240026, 255001, 240018)),
    ],
    7: [
        (260004, _HANA, (_BLUNT_POWER, 240006, 240015, 240016)),
        (260005, _SLASH, (243003, _SLASH_POWER)),
        (260008, _HANA, (_BLUNT_POWER, 240006, 240015, 240016)),
        (260011, _SLASH, (_SLASH_POWER, 250001, 240015, 240016)),
        (260010, _FUMES, (240026, 255001, 240018, 240015)),
    ],
}


def with_good_team(collection):
    """The collection with its chapter's team on Keter."""
    pages = {int(page.id): page for page in collection.pages}
    key_pages = {int(page.id): page for page in collection.key_pages}
    passives = {int(each.id): each for page in collection.key_pages for each in page.passives}
    keter = collection.floor("Keter")
    builds = [
        Build(
            old.name,
            key_pages[key_page],
            [pages[id] for id, copies in deck.items() for _ in range(copies)],
            [passives[id] for id in attributed],
        )
        for old, (key_page, deck, attributed) in zip(
            keter.librarians, TEAMS[collection.chapter], strict=True
        )
    ]
    return collection.with_floor(attrs.evolve(keter, librarians=builds))
