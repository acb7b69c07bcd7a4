"""What the game would refuse in a librarian's deck. The simulator plays any deck."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from ruina_sim.content.loading import Library
from ruina_sim.files import Problem, quote
from ruina_sim.model import Character, Scenario

DECK_SIZE: Final = 9
MAX_LIBRARIANS: Final = 5


def deck_warnings(subject: Character | Scenario | Library) -> tuple[Problem, ...]:
    """What the game would refuse in one character, a scenario's librarians, or a whole file.

    Guests may break every limit. In a file with no battle, each character of its own that is not
    `guest_only` counts as a librarian.
    """
    if isinstance(subject, Character):
        origin = subject.origin
        place = origin.place or f"character {quote(subject.name)}"
        return tuple(Problem(cause, place, origin.file) for cause in _refusals(subject))
    if isinstance(subject, Library):
        if subject.scenario:
            return deck_warnings(subject.scenario)
        own = (each for each in subject.characters if each.origin.file == subject.file)
        return tuple(w for each in own if not each.guest_only for w in deck_warnings(each))
    warnings: list[Problem] = []
    for floor in subject.floors:
        if (size := len(floor.librarians)) > MAX_LIBRARIANS:
            cause = f"a floor has {size} librarians; the game allows {MAX_LIBRARIANS}"
            warnings.append(Problem(cause, subject.origin.place, subject.origin.file))
        warnings += [warning for each in floor.librarians for warning in deck_warnings(each)]
    return tuple(dict.fromkeys(warnings))


def _refusals(character: Character) -> Iterator[str]:
    if character.guest_only:
        yield "the game has this key page for guests only"
    if (size := len(character.deck)) != DECK_SIZE:
        pages = "page" if size == 1 else "pages"
        yield f"the deck has {size} {pages}; the game's decks have {DECK_SIZE}"
    for page, count in Counter(character.deck).items():
        if count > page.max_copies:
            yield (
                f"the deck has {count} copies of {quote(page.name)}; "
                f"the game allows {page.max_copies} at {page.rarity.value} rarity"
            )
        if reason := character.refusal(page):
            yield f"the game would refuse {quote(page.name)}: {reason}"
