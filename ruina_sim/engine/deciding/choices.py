"""What a side is asked and what it answers, as plain values of names and numbers."""

from collections.abc import Mapping
from typing import Any, Final

import attrs

from ruina_sim.files import Place

LIBRARIANS: Final = "librarians"
GUESTS: Final = "guests"


def side_name(is_guest: bool) -> str:
    return GUESTS if is_guest else LIBRARIANS


def is_guests(side: str) -> bool:
    if side not in (LIBRARIANS, GUESTS):
        raise ValueError(f"a side is {LIBRARIANS!r} or {GUESTS!r}, not {side!r}")
    return side == GUESTS


@attrs.frozen
class Decision:
    """What a side must settle. `kind` is plan, abnormality, ego, discard or question.

    `options` name the pages or the answers on offer. `default` is the one that a planner takes.
    """

    side: str
    kind: str
    prompt: str = ""
    options: tuple[str, ...] = ()
    default: int = 0
    unit: str | None = None


@attrs.frozen
class Choice:
    """One answer to a decision. It works on any battle in the same state."""

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    def to_dict(self) -> dict[str, Any]:
        """Its `kind`, and each field that is not at its default."""
        fields = attrs.asdict(self, filter=lambda field, value: value != field.default)
        return {"kind": self.kind, **fields}

    @staticmethod
    def from_dict(table: Mapping[str, Any]) -> "Choice":
        """The choice that `to_dict` described. Raises InputError with whatever is wrong."""
        place = Place()
        choice = read_choice(place, table)
        place.raise_problems()
        assert choice is not None
        return choice


@attrs.frozen
class Assign(Choice):
    """Put a page on a slot, aimed at another. `copy` counts the held pages of that name."""

    slot: str
    page: str
    target: str
    copy: int = 1


@attrs.frozen
class Withdraw(Choice):
    """Take a slot's page back into the hand."""

    slot: str


@attrs.frozen
class Done(Choice):
    """End the side's planning."""


@attrs.frozen
class Pick(Choice):
    """Take a page on offer. Only an abnormality page for one librarian has a `unit`."""

    page: str
    unit: str | None = None
    copy: int = 1


@attrs.frozen
class Option(Choice):
    """Answer with `decision.options[number]`."""

    number: int


_KINDS: Final[Mapping[str, type[Choice]]] = {
    kind.__name__.lower(): kind for kind in (Assign, Withdraw, Done, Pick, Option)
}


def read_choice(place: Place, value: object) -> Choice | None:
    if not isinstance(value, Mapping):
        place.expected('a table with a "kind"', value)
        return None
    if "kind" not in value:
        place.report('the key "kind" is missing')
        return None
    kind = place.at("kind").choose(value["kind"], _KINDS, "kind of choice")
    fields = {key: item for key, item in value.items() if key != "kind"}
    return None if kind is None else place.build(kind, fields)
