"""All that a librarian could be given. The browser filters it, so that typing never waits."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from nicegui import ui

from ruina_sim.content.attribution import Shelf as Stock
from ruina_sim.content.player.wardrobe import label
from ruina_sim.model import Build
from ruina_sim.studies.teams.kits import in_order
from ruina_sim.studies.teams.traits import keywords_of
from ruina_sim.web.cards import face
from ruina_sim.web.session import Session
from ruina_sim.web.sheets import numbers_of
from ruina_sim.web.widgets import attempt


class Shelf(ui.element, component="static/shelf.js"):
    """`on_pick` gets the kind (pages, key_pages or passives) and the label of what is clicked."""

    def __init__(self, session: Session, on_pick: Callable[[str, str], object]) -> None:
        super().__init__()
        self._session = session
        self.props["wares"] = _wares(session)
        self.on("pick", lambda event: attempt(on_pick, *event.args))

    def fit(self, build: Build) -> None:
        """Mark what is in use, and what this librarian has or cannot have."""
        session = self._session
        builds = [each for floor in session.floors.values() for each in floor.librarians]
        pages = session.wardrobe.pages.items()
        fitting = {
            "used": {
                "pages": Counter(label(page) for each in builds for page in each.pages),
                "key_pages": Counter(label(each.key_page) for each in builds),
            },
            "held": {
                "pages": Counter(map(label, build.pages)),
                "key_pages": {label(build.key_page): 1},
                "passives": Counter(map(label, build.key_page.passives + build.attributed)),
            },
            "refused": {key: why for key, page in pages if (why := build.key_page.refusal(page))},
        }
        if self.client.has_socket_connection:
            self.run_method("fit", fitting)  # A new prop would send all the wares again.
        else:
            self.props["first"] = fitting


def _wares(session: Session) -> dict[str, Any]:
    """`owned` is a number of copies, or None for as many as are wanted."""
    wardrobe, own, aliases = session.wardrobe, session.collection, session.aliases
    stock = Stock(own.every_key_page, {page.id or "": n for page, n in own.key_pages.items()})
    basic = {*own.basic_pages, *own.every_key_page} - {*own.key_pages}
    pages = [
        face(page)
        | {
            "label": label(page),
            "aliases": aliases.get(("page", label(page)), ()),
            "owned": None if page in basic else own.pages.get(page, 0),
            "keywords": keywords_of(page),
        }
        for page in in_order(wardrobe.pages.values())
    ]
    key_pages = [
        numbers_of(page)
        | {
            "label": label(page),
            "name": page.name,
            "aliases": aliases.get(("key_page", label(page)), ()),
            "rarity": page.rarity and page.rarity.value,
            "equips": page.equips.value,
            "owned": None if page in basic else own.key_pages.get(page, 0),
            "passives": [{"name": each.name, "text": each.text} for each in page.passives],
        }
        for page in sorted(wardrobe.key_pages.values(), key=lambda page: (-page.hp, page.name))
        if not page.guest_only
    ]
    passives = [
        {
            "label": label(passive),
            "name": passive.name,
            "aliases": aliases.get(("passive", label(passive)), ()),
            "text": passive.text,
            "cost": passive.cost,
            "donors": list(dict.fromkeys(page.name for page in stock.givers(passive))),
            "owned": len(stock.givers(passive)),
            "keywords": keywords_of(passive),
        }
        for passive in sorted(wardrobe.passives.values(), key=lambda each: (-each.cost, each.name))
        if passive.transferable
    ]
    return {"pages": pages, "key_pages": key_pages, "passives": passives}
