"""The counts that a battle keeps as it goes. They add up over restarts, and never affect play."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import Card


@final
@mypyc_attr(acyclic=True)
class Tally:
    """What one page, passive or status did for a unit, and what the unit suffered meanwhile."""

    def __init__(self, name: str) -> None:
        self.name: Final = name
        self.uses: i64 = 0
        self.clash_wins: i64 = 0
        self.clash_losses: i64 = 0
        self.clash_ties: i64 = 0
        self.damage_dealt: i64 = 0
        self.stagger_dealt: i64 = 0
        self.staggers_dealt: i64 = 0
        self.kills: i64 = 0
        self.damage_taken: i64 = 0
        self.stagger_taken: i64 = 0
        self.staggers_taken: i64 = 0
        self.deaths: i64 = 0


@final
class NamedTallies:
    """Tallies by name. A unit has few, and going through them is quicker than a dictionary."""

    def __init__(self) -> None:
        self.all: Final[list[Tally]] = []

    def of(self, name: str) -> Tally:
        """The tally of that name, started if need be."""
        # A name is nearly always the very same string, which is quicker to find.
        for tally in self.all:
            if tally.name is name:
                return tally
        for tally in self.all:
            if tally.name == name:
                return tally
        self.all.append(Tally(name))
        return self.all[-1]


@final
class UnitTally:
    """A unit's tallies. Every point of damage is in exactly one of them."""

    def __init__(self) -> None:
        self.light_wasted: i64 = 0
        self.times_fallen: i64 = 0
        # A librarian's usable speed dice, and those of them that got no page, by the reason.
        self.speed_dice: i64 = 0
        self.short_of_light: i64 = 0
        self.short_of_pages: i64 = 0
        # By card index: what the page's dice dealt, and what was taken in its exchanges.
        self.pages: Final[list[Tally | None]] = []
        # By the name of a page, passive or status: damage from card text and statuses.
        self.dealt_by_text: Final = NamedTallies()
        self.taken_from_text: Final = NamedTallies()
        self.unanswered: Final = Tally("one-sided attacks")
        # By scene.
        self._falls: Final[list[NamedTallies]] = []

    @property
    def falls(self) -> dict[tuple[int, str], int]:
        """How often the unit fell, by scene and cause."""
        return {
            (scene, tally.name): tally.deaths
            for scene, causes in enumerate(self._falls)
            for tally in causes.all
        }

    def page(self, card: Card) -> Tally:
        if card.index < len(self.pages):
            tally = self.pages[card.index]
            if tally is not None:
                return tally
        return self._start_page(card)

    def _start_page(self, card: Card) -> Tally:
        self.pages.extend([None] * (card.index + 1 - len(self.pages)))
        self.pages[card.index] = tally = Tally(card.name)
        return tally

    def fell(self, scene: i64, cause: str) -> None:
        self.times_fallen += 1
        while len(self._falls) <= scene:
            self._falls.append(NamedTallies())
        self._falls[scene].of(cause).deaths += 1
