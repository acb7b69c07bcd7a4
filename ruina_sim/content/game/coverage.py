"""What of an import is modelled, what is not and why, and what would unlock most."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Final

import attrs

from ruina_sim.content.game.converting import Game
from ruina_sim.content.game.entries import Key
from ruina_sim.content.game.examining import Findings, examine, examine_stage
from ruina_sim.content.references import WithText
from ruina_sim.effects.meaning import Gap
from ruina_sim.files import fold, quote, terminal_safe

_PHRASE_WORDS: Final = 4
_PHRASES_REPORTED: Final = 50
_SCRIPT: Final = re.compile(r"\[Script: (.*)\]")


@attrs.frozen
class Verdict:
    """Whether one thing is modelled: it is if nothing gives a reason against it."""

    name: str
    id: str
    reasons: tuple[str, ...] = ()
    collectable: bool = False
    guesses: tuple[str, ...] = ()

    @property
    def modelled(self) -> bool:
        """Whether it plays whole, if only with guesses."""
        return not self.reasons

    @property
    def fidelity(self) -> str:
        """One of "modelled", "guessed" and "incomplete"."""
        return "incomplete" if self.reasons else "guessed" if self.guesses else "modelled"


@attrs.frozen
class MissingPhrase:
    """Words at which the parser stops, with N for any number.

    `pages`, `passives` and `stages` count what nothing else is known to block, and `uses` every
    page and passive that stops here. Text past these words has not been read, so may need more.
    `example` is a whole sentence that stops here, from the page or passive named in `source`.
    """

    phrase: str
    pages: int
    passives: int
    stages: int
    uses: int
    example: str = ""
    source: str = ""

    def lines(self) -> tuple[str, str]:
        """What is not understood, and what understanding it would unlock, in words."""
        if script := _SCRIPT.fullmatch(self.phrase):
            what = f"the script {script[1]} has no English description"
        else:
            what = f"reading stops at {quote(self.phrase)}, in: {self.example}"
        counts = {"stage": self.stages, "page": self.pages, "passive": self.passives}
        gains = ", ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in counts.items() if n)
        worth = f"It may be all that blocks {gains}" if gains else "Other text blocks it too"
        return f"{self.source}: {what}", f"    {worth}"


@attrs.frozen
class Coverage:
    """The verdict on everything imported, and the missing phrases, the most useful first."""

    pages: tuple[Verdict, ...]
    passives: tuple[Verdict, ...]
    abnormality_pages: tuple[Verdict, ...]
    stages: tuple[Verdict, ...]
    missing_phrases: tuple[MissingPhrase, ...]

    def totals(self) -> list[tuple[str, int, int]]:
        """Each kind of thing that there is any of, with how many are modelled and of how many."""
        groups = {
            "pages a player can collect": [each for each in self.pages if each.collectable],
            "passives a player can collect": [each for each in self.passives if each.collectable],
            **{f"all {kind}": verdicts for kind, verdicts in self._kinds().items()},
        }
        return [
            (label, sum(each.modelled for each in group), len(group))
            for label, group in groups.items()
            if group
        ]

    def report(self) -> str:
        """The whole of it, as plain text."""
        return "".join(f"{terminal_safe(line)}\n" for line in self._lines())

    def _kinds(self) -> dict[str, Collection[Verdict]]:
        return {
            "stages": self.stages,
            "pages": self.pages,
            "passives": self.passives,
            "abnormality pages": self.abnormality_pages,
        }

    def _lines(self) -> Iterator[str]:
        yield "MODELLED"
        yield "Every word is understood, as is every page that it adds. Nothing was checked against"
        yield "the running game."
        yield from (f"{done:6} of {total:<5} {label}" for label, done, total in self.totals())
        for kind, verdicts in self._kinds().items():
            if guessed := [each for each in verdicts if each.fidelity == "guessed"]:
                yield from ("", f"OF THOSE, {kind.upper()} THAT REST ON GUESSES")
            for verdict in guessed:
                yield f"{verdict.name} ({verdict.id})"
                yield from (f"    {guess}" for guess in verdict.guesses)
        if self.missing_phrases:
            yield from ("", "TEXT THAT IS NOT UNDERSTOOD, THE MOST USEFUL FIRST")
        for each in self.missing_phrases[:_PHRASES_REPORTED]:
            yield from each.lines()
        for kind, verdicts in self._kinds().items():
            if blocked := [each for each in verdicts if not each.modelled]:
                yield from ("", f"UNMODELLED {kind.upper()}")
            for verdict in sorted(blocked, key=lambda each: not each.collectable):
                yield f"{verdict.name} ({verdict.id}){', collectable' * verdict.collectable}"
                yield from (f"    {reason}" for reason in verdict.reasons)


@attrs.define
class Judge:
    """Readies each definition and each stage as a battle would, to see what it lacks."""

    game: Game
    _found: dict[WithText | Key, Findings] = attrs.field(factory=dict)
    _examples: dict[str, tuple[str, str]] = attrs.field(factory=dict)

    def verdict(self, definition: WithText, collectable: bool = False) -> Verdict:
        """On a definition, and on all that it brings into play."""
        found = self.findings(definition)
        gaps = (
            gap.summary if each == definition else f"it adds {each.name}: {gap.summary}"
            for each, gap in found.gaps
        )
        reasons = (*found.faults, *gaps)
        return Verdict(definition.name, str(definition.id), reasons, collectable, found.guesses)

    def stage_verdict(self, key: Key) -> Verdict:
        found = self.findings(key)
        gaps = (f"{each.name}: {gap.summary}" for each, gap in found.gaps)
        reasons = tuple(dict.fromkeys([*found.faults, *gaps]))
        return Verdict(self.game.stages[key].name, str(key), reasons, guesses=found.guesses)

    def coverage(self, packages: Collection[str]) -> Coverage:
        """The coverage of some of the game's packages."""
        game = self.game

        def own(table: Iterable[Key]) -> list[Key]:
            return [key for key in table if key.package in packages]

        floors = (floor for (package, _), floor in game.floors.items() if package in packages)
        return Coverage(
            tuple(self.verdict(game.pages[k], k in game.player_pages) for k in own(game.pages)),
            tuple(
                self.verdict(game.passives[key], key in game.player_passives)
                for key in own(game.passives)
            ),
            tuple(self.verdict(page) for floor in floors for page in floor.abnormality_pages),
            tuple(map(self.stage_verdict, own(game.stages))),
            _ranked(
                [self._phrases(game.pages[key]) for key in own(game.pages)],
                [self._phrases(game.passives[key]) for key in own(game.passives)],
                [self._phrases(key) for key in own(game.stages) if not self.findings(key).faults],
                self._examples,
            ),
        )

    def findings(self, what: WithText | Key) -> Findings:
        if what not in self._found:
            stock = self.game.stock
            self._found[what] = (
                examine_stage(self.game.stages[what], stock.vocabulary)
                if isinstance(what, Key)
                else examine(what, stock)
            )
        return self._found[what]

    def _phrases(self, what: WithText | Key) -> set[str]:
        phrases = set()
        for each, gap in self.findings(what).gaps:
            phrases.add(phrase := _phrase(gap))
            self._examples.setdefault(phrase, (gap.sentence, f"{each.name} [{each.id}]"))
        return phrases


def _phrase(gap: Gap) -> str:
    """The first few words from where the text failed. A script is a phrase of its own."""
    sentence = fold(gap.sentence)
    if sentence.startswith("[script:"):
        return gap.sentence
    word = re.search(rf"(?<!\w){re.escape(fold(gap.word))}(?!\w)", sentence)
    words = sentence[word.start() if word else 0 :].split()[:_PHRASE_WORDS]
    return re.sub(r"\b\d+\b", "N", " ".join(words)).rstrip(".,;") or sentence


def _ranked(
    pages: list[set[str]],
    passives: list[set[str]],
    stages: list[set[str]],
    examples: dict[str, tuple[str, str]],
) -> tuple[MissingPhrase, ...]:
    """Rank phrases, given those that block each page, each passive and each stage."""
    sole = [
        Counter(phrase for phrases in group if len(phrases) == 1 for phrase in phrases)
        for group in (pages, passives, stages)
    ]
    uses = Counter(phrase for phrases in pages + passives for phrase in phrases)
    missing = [
        MissingPhrase(
            phrase,
            sole[0][phrase],
            sole[1][phrase],
            sole[2][phrase],
            uses[phrase],
            *examples[phrase],
        )
        for phrase in sorted(uses.keys() | sole[2].keys())
    ]
    return tuple(sorted(missing, key=lambda m: (-m.stages, -m.pages - m.passives, -m.uses)))
