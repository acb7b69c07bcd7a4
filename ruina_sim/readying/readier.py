"""Building the engine's form of each page, passive and script once, and noting what is wrong."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

import attrs

from ruina_sim.effects.data_statuses import as_status, knowing, statuses_named, understand_status
from ruina_sim.effects.meaning import Definition, Gap, Meaning, understand
from ruina_sim.effects.vocabulary import Vocabulary
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.role import Ready, Role
from ruina_sim.engine.directing.script import PassiveKey, Script
from ruina_sim.engine.effect import Ability
from ruina_sim.files import Problem, fold, nearest, quote
from ruina_sim.model import AbnormalityPage, Character, DataStatus, Origin, Page, Passive, Scenario
from ruina_sim.readying.methods import cue_abilities, with_methods
from ruina_sim.scripts.as_data import AsData, as_script
from ruina_sim.scripts.reading import misfits, understand_scripted, vocabulary_of
from ruina_sim.scripts.registry import known_scripts

T = TypeVar("T", Page, Passive)

# A script that the import binds may have changed since, and the stage's file has not.
IMPORT_AGAIN: Final = "; if this file is from an earlier import, run `ruina import` again"


class Readier:
    """Follows text and scripts to everything that they can bring into play."""

    def __init__(self, scenario: Scenario, vocabulary: Vocabulary) -> None:
        self.scenario = scenario
        vocabulary = knowing(vocabulary, scenario.statuses)
        self.vocabulary = vocabulary + Vocabulary(scripts=map(as_script, scenario.scripts))
        self.cards: dict[Page, Card] = {}
        self.addable: dict[str, list[Card]] = {}
        self.sources: dict[str, Card] = {}
        self.roles: dict[type[Script], tuple[Script, Role]] = {}
        self.gaps: dict[tuple[Definition, Gap], None] = {}
        self.counts_hands = False
        self.watches_allies = False
        self.problems: list[Problem] = []
        # What the data statuses in play do to whoever holds them. Every unit needs these.
        self.status_abilities: list[Ability] = []
        self._statuses: set[DataStatus] = set()
        self._guesses: list[str] = []
        self._copies: dict[tuple[Page, int], Card] = {}
        self._unfilled: list[tuple[Script, Role]] = []

    @property
    def scripts(self) -> list[Script]:
        return [script for script, _ in self.roles.values()]

    @property
    def guesses(self) -> tuple[str, ...]:
        guesses = (guess for script in self.scripts for guess in script.all_guesses())
        return tuple(dict.fromkeys((*self.scenario.guesses, *self._guesses, *guesses)))

    @property
    def absent(self) -> tuple[str, ...]:
        """The directors and phases that the scenario and its scripts say that they lack."""
        gaps = (gap for script in self.scripts for gap in script.gaps)
        return tuple(dict.fromkeys((*self.scenario.absent, *gaps)))

    @property
    def left_out(self) -> tuple[str, ...]:
        """All that they say that they leave out."""
        return tuple(dict.fromkeys((*self.absent, *self.scenario.unmodelled)))

    def card(self, page: Page) -> Card:
        if page not in self.cards:
            meaning = self._understand(page, self._script_of(page))
            self.cards[page] = card = Card(page, len(self.cards), meaning.abilities)
            for die, abilities in zip(page.dice, meaning.dice, strict=True):
                card.add_die(die, abilities)
            self._follow(page, meaning)
        return self.cards[page]

    def deck(self, pages: Iterable[Page]) -> list[Card]:
        """A card for each copy. Decks share them, which keeps a battle within the CPU's cache."""
        held: Counter[Page] = Counter()
        deck = []
        for page in pages:
            held[page] += 1
            if (page, held[page]) not in self._copies:
                self._copies[page, held[page]] = self.card(page).copy()
            deck.append(self._copies[page, held[page]])
        return deck

    def abilities(
        self, definition: Passive | AbnormalityPage, script: type[Script] | None = None
    ) -> list[Ability]:
        meaning = self._understand(definition, script or self._script_of(definition))
        self._follow(definition, meaning)
        return meaning.abilities

    def passives(self, character: Character) -> list[Ability]:
        """A script that is bound to several of a character's passives acts once."""
        passives = list(character.passives)
        if character.script is not None:
            own = Passive(character.name, "", script=character.script, origin=character.origin)
            passives.append(own)
        bound: set[str | None] = set()
        abilities = []
        for passive in passives:
            if passive.script is None or passive.script not in bound:
                bound.add(passive.script)
                abilities += self.abilities(passive)
        return abilities

    def act_scripts(self, names: Iterable[str]) -> list[Ability]:
        abilities = []
        for kind in filter(None, (self.find(name, self.scenario.origin) for name in names)):
            script, role = self._role(kind)
            self._refuse(script, misfits(script, None), self.scenario.origin)
            abilities += cue_abilities(script, role, role.title, has_unit=False)
        return abilities

    def find(self, name: str, origin: Origin) -> type[Script] | None:
        known = known_scripts(self.vocabulary)
        if fold(name) not in known:
            cause = f"no script is called {quote(name)}; one from a plug-in needs --plugin FILE"
            self._report(cause, origin, nearest(name, known))
        elif len(same := [s for s in self.scenario.scripts if fold(s.name) == fold(name)]) > 1:
            self._report("another script has the same name; rename one", same[1].origin)
        return known.get(fold(name))

    def finish(self) -> None:
        """Look up what the scripts name, which may hold further scripts."""
        placed = {
            fold(name).replace(" ", "_")
            for position in self.scenario.positions
            for name in dict(position.statuses) | dict(position.next_statuses)
        }
        self._use(each for each in self.scenario.statuses if as_status(each).key in placed)
        while self._unfilled:
            script, role = self._unfilled.pop(0)
            own = script.own_pages if isinstance(script, AsData) else {}
            for name in script.pages:
                if page := own.get(name) or self._named(script, "page", name, self._pages()):
                    role.cards[name] = self.card(page)
            for key in script.passives:
                if ready := self._ready(script, key):
                    role.passives[key] = ready
        for script, role in list(self.roles.values()):
            for original, card in list(self.cards.items()):
                if form := script.rewritten(original):
                    role.rewritten[card.index] = self.card(form)
        self._check_numbers()

    def _ready(self, script: Script, key: PassiveKey) -> Ready | None:
        if isinstance(key, type):
            ready = Ready(key.title())
            ready.abilities = self.abilities(Passive(ready.name, ""), key)
            return ready
        held = (passive for each in self.scenario.characters for passive in each.passives)
        known = [*self.scenario.passive_library, *held]
        passive = self._named(script, "passive", key, known) if isinstance(key, str) else key
        if passive is None:
            return None
        ready = Ready(passive.name)
        if isinstance(key, str) or passive.script is not None:
            ready.abilities = self.abilities(passive)
        else:
            meaning = understand(passive, vocabulary_of(script, self.vocabulary))
            self._follow(passive, meaning)
            ready.abilities = meaning.abilities
        return ready

    def _named(self, script: Script, kind: str, name: str, known: Sequence[T]) -> T | None:
        for label in ("id", "name"):
            for each in known:
                if fold(getattr(each, label) or "") == fold(name):
                    return each
        cause = f"the script {quote(script.name)} needs the {kind} {quote(name)}, and there is none"
        cause += IMPORT_AGAIN * bool(script.binds)
        self._report(cause, self.scenario.origin, nearest(name, (each.name for each in known)))
        return None

    def _pages(self) -> list[Page]:
        held = (page for each in self.scenario.characters for page in each.held_pages)
        return [*self.scenario.library, *held]

    def _script_of(self, definition: Definition) -> type[Script] | None:
        name = definition.script
        return None if name is None else self.find(name, definition.origin)

    def _role(self, kind: type[Script], title: str = "") -> tuple[Script, Role]:
        if kind not in self.roles:
            numbers = {
                k: n for name, k, n in self.scenario.numbers if fold(name) == fold(kind.name)
            }
            role = Role(kind.name, title or kind.title(), list(kind.phases))
            self.roles[kind] = kind(numbers), role
            self._unfilled.append(self.roles[kind])
        return self.roles[kind]

    def _understand(self, definition: Definition, kind: type[Script] | None) -> Meaning:
        if kind is None:
            is_unknown = definition.script is not None
            return understand(
                attrs.evolve(definition, text="") if is_unknown else definition, self.vocabulary
            )
        is_picked = isinstance(definition, AbnormalityPage)
        script, role = self._role(kind, definition.name if is_picked else "")
        meaning = understand_scripted(definition, script, self.vocabulary)
        if self._refuse(script, misfits(script, definition), definition.origin):
            return meaning
        return with_methods(meaning, definition, script, role)

    def _follow(self, definition: Definition, meaning: Meaning) -> None:
        """Note what is unmodelled in a definition, and prepare the pages that it may add."""
        found, gaps = meaning.find_pages(self._pages() if meaning.adds else [])
        self._guesses += definition.guesses
        if self.vocabulary.statuses:
            self._use(statuses_named(meaning))
        self.counts_hands |= meaning.counts_hand
        self.watches_allies |= meaning.watches_allies
        if meaning.makes_dice:
            page = definition if isinstance(definition, Page) else Page(definition.name, 0)
            self.sources[definition.name] = self.card(page)
        self.gaps |= {(definition, gap): None for gap in (*meaning.gaps, *gaps)}
        for name, pages in found.items():
            if name not in self.addable:
                self.addable[name] = []
                self.addable[name] = [self.card(page) for page in pages]

    def _use(self, statuses: Iterable[DataStatus]) -> None:
        for status in sorted(statuses, key=lambda each: each.name):
            if status not in self._statuses:
                self._statuses.add(status)
                meaning = understand_status(status, self.vocabulary)
                self.status_abilities += meaning.abilities
                self._guesses += status.guesses
                self._follow(meaning.definition, meaning)

    def _check_numbers(self) -> None:
        guessed = {fold(script.name): script.guessed_numbers() for script in self.scripts}
        for name, key, number in self.scenario.numbers:
            origin = Origin(self.scenario.origin.file, f"battle, numbers, {name}")
            if fold(name) not in guessed:
                # A script of the team that was replaced, or else a mistake.
                self.find(name, origin)
            elif (guess := guessed[fold(name)].get(key)) is None:
                cause = f"the script guesses no number called {quote(key)}"
                self._report(cause, origin, nearest(key, guessed[fold(name)]))
            elif number < guess.least:
                self._report(f"{key} must be at least {guess.least}, not {number}", origin)

    def _refuse(self, script: Script, causes: Iterable[str], origin: Origin) -> bool:
        found = [f"the script {quote(script.name)} {cause}" for cause in causes]
        for cause in found:
            self._report(cause, origin)
        return bool(found)

    def _report(self, cause: str, origin: Origin, near: str | None = None) -> None:
        problem = Problem(cause, origin.place, origin.file, near)
        if problem not in self.problems:
            self.problems.append(problem)
