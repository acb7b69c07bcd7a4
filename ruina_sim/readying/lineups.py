"""Each floor's and each act's cast, in the engine's form. `names` gives the units' in turn."""

from collections import Counter
from collections.abc import Iterator

from ruina_sim.engine.reception import Abnormality, KeyPage, Lineup, Reception
from ruina_sim.files import fold, quote
from ruina_sim.model import AbnormalityPage, Act, Character, Floor
from ruina_sim.model.characters import STANCE_DECKS
from ruina_sim.readying.readier import IMPORT_AGAIN, Readier


def floor_lineup(floor: Floor, names: Iterator[str], readier: Readier) -> Lineup:
    key_pages = [_key_page(next(names), each, readier) for each in floor.librarians]
    lineup = Lineup(key_pages, min(readier.scenario.max_emotion, floor.emotion_cap))
    lineup.ego_pages = [readier.card(page).copy(ego=True) for page in floor.offered_ego_pages]
    lineup.abnormalities = _abnormalities(floor.offered_abnormality_pages, readier)
    return lineup


def act_lineup(act: Act, names: Iterator[str], readier: Readier) -> Lineup:
    scenario = readier.scenario
    key_pages = [_key_page(next(names), each, readier) for each in act.guests]
    placed = {fold(position.unit) for position in scenario.positions}
    variants = []
    for place, guest in enumerate(act.guests):
        first = len(key_pages)
        key_pages += [_key_page(next(names), v, readier, is_variant=True) for v in guest.variants]
        if guest.variants and fold(key_pages[place].name) not in placed:
            variants.append([place, *range(first, len(key_pages))])
    key_pages += [_key_page(next(names), each, readier, is_benched=True) for each in act.bench]
    lineup = Lineup(key_pages, min(scenario.max_emotion, scenario.max_guest_emotion))
    lineup.abnormalities = _abnormalities(scenario.guest_abnormality_pages, readier)
    lineup.scripts = readier.act_scripts(act.script)
    lineup.variants = variants
    if act.max_librarians is not None:
        lineup.max_librarians = act.max_librarians
    return lineup


def missing_from_benches(reception: Reception) -> Iterator[str]:
    """All that a script may bring on must be on the bench of one act."""
    for script in reception.scripts:
        needs = Counter(script.bench)
        lacking = [
            [name for name, count in needs.items() if _benched(lineup, name) < count]
            for lineup in reception.acts
        ]
        for name in min(lacking, key=len) if lacking else ():
            who = f"{needs[name]} of {quote(name)}" if needs[name] > 1 else quote(name)
            cause = f"the script {quote(script.name)} needs {who} on the act's bench"
            yield cause + IMPORT_AGAIN * bool(script.binds)


def _benched(lineup: Lineup, name: str) -> int:
    return sum(each.is_benched and fold(name) in each.labels for each in lineup.key_pages)


def _key_page(
    name: str,
    character: Character,
    readier: Readier,
    is_benched: bool = False,
    is_variant: bool = False,
) -> KeyPage:
    deck = readier.deck(character.deck)
    ego_pages = [readier.card(page).copy(ego=True) for page in character.ego_pages]
    passives = readier.passives(character)
    key_page = KeyPage(name, character, deck, ego_pages, passives, is_benched, is_variant)
    key_page.stance_decks += [readier.deck(getattr(character, key)) or deck for key in STANCE_DECKS]
    return key_page


def _abnormalities(pages: tuple[AbnormalityPage, ...], readier: Readier) -> list[Abnormality]:
    return [Abnormality(page, readier.abilities(page)) for page in pages]
