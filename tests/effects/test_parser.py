"""The parser on arbitrary text: it understands it or says where it failed, with bounded work."""

import random
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from text_arena import EXAMPLES, SPARE_PAGES, check_explained

import ruina_sim as rs
from ruina_sim.effects.grammar import Matcher
from ruina_sim.effects.meaning import understand
from ruina_sim.effects.patterns import Choice, Word, compile_pattern
from ruina_sim.effects.tokens import normalise, tokenise
from ruina_sim.model.checks import MAX_TEXT

WORDS = [word for example in EXAMPLES.values() for word in example.split(" ")]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def definitions(text):
    """The text in every kind of place where text can stand."""
    return [
        rs.Page("Subject", 0, ["slash 2-6", "block 2-6", "counter pierce 2-6"], text=text),
        rs.Page("Subject", 0, [rs.Die("slash", 2, 6, text), "evade 2-6"]),
        rs.Page("Subject", 0, [rs.Die("evade", 2, 6, text, counter=True), "blunt 2-6"]),
        rs.Page("Subject", 0, ["slash 2-6"], "mass-individual", text),
        rs.Page("Subject", 0, range="instant", text=text),
        rs.Passive("Trait", text),
    ]


def check_understood_or_refused(text):
    for definition in definitions(text):
        for gap in understand(definition).gaps:
            assert gap.word
            assert gap.word in gap.sentence
            assert gap.problem(definition).nearest


@seeded
@given(st.text(max_size=MAX_TEXT))
def test_arbitrary_text_is_understood_or_refused_at_a_word(text):
    check_understood_or_refused(text)


@seeded
@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
def test_shuffled_words_are_understood_or_refused_at_a_word(text):
    check_understood_or_refused(text)


def crossbreeds(seed):
    """Without end, the start of one example joined to the end of another."""
    chance, examples = random.Random(seed), [text.split(" ") for text in EXAMPLES.values()]
    while True:
        first, second = chance.sample(examples, 2)
        yield " ".join(
            first[: chance.randint(1, len(first))] + second[chance.randrange(len(second)) :]
        )


def derivations(seed):
    """Without end, sentences written by following the grammar's own patterns at random."""
    chance, patterns = random.Random(seed), defaultdict(list)
    for phrase in rs.Vocabulary().grammar.phrases:
        patterns[phrase.category] += map(compile_pattern, phrase.patterns)
    primitives = {
        "digits": "1235",
        "decimal": ["2.5", "50"],
        "page_name": ["'Cheap'"],
        "quoted_text": ["'[On Hit] Heal 1 HP'"],
    }

    def write(piece):
        if isinstance(piece, Word):
            return chance.choice(sorted(piece.spellings))
        if isinstance(piece, Choice):
            return " ".join(filter(None, map(write, chance.choice(piece.sequences))))
        if piece.category in primitives:
            return chance.choice(primitives[piece.category])
        return write(chance.choice(patterns[piece.category]))

    shapes = ["{trigger}? ({guard} ,)? {who}? {action} (and {action})? {span}?", "{action} {part}"]
    while True:
        yield write(compile_pattern(chance.choice(shapes))).replace(" 's", "'s")


def play(definition, seed):
    is_page = isinstance(definition, rs.Page)
    subject = definition if is_page else definitions("Inflict 1 Burn; gain 2 Charge")[0]
    deck = [subject] * 5 + list(SPARE_PAGES)
    fighter = rs.Character(
        "Fighter", 25, 12, "1-6", deck, speed_dice=2, passives=[] if is_page else [definition]
    )
    scenario = rs.Scenario(librarians=[fighter] * 2, guests=[fighter] * 2, max_scenes=5)
    battle = rs.start(scenario, seed, planner="auto", log=True)
    try:
        battle.play()
    except rs.BattleError as error:
        if "without end" not in str(error):
            raise
    return battle


@pytest.mark.parametrize("texts", [crossbreeds, derivations])
def test_whatever_is_understood_can_be_played_and_explains_its_numbers(texts):
    played = 0
    for text in texts(seed=1):
        for definition in definitions(text):
            if not understand(definition).gaps:
                played += 1
                for event in play(definition, played).events:
                    check_explained(event)
        if played >= 50:
            break


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=list(EXAMPLES))
def test_every_example_is_understood_somewhere_by_its_own_term(example):
    terms = {term for term, text in EXAMPLES.items() if text == example}
    meanings = [m for m in map(understand, definitions(example)) if not m.gaps]
    assert meanings
    assert terms <= {phrase.term for phrase in meanings[0].phrases}


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        ("", "Draw 1 page. "),
        ("", ","),
        ("", "'"),
        ("", "all dice "),
        ("Gain 1 ", "Burn, "),
        ("Gain ", "1 Burn and "),
        ("Gain ", "1 Burn, Bind, Haste, "),
        ("", "gain 1 Burn, Bind and "),
        ("Gain one of the following effects: ", "1 Burn "),
        ("Heal 1 HP ", "per Smoke "),
        ("", "dice on this page gain 'x "),
        ("", "9"),
    ],
)
def test_the_work_on_the_longest_text_is_bounded(start, repeated, monkeypatch):
    text = normalise((start + repeated * MAX_TEXT)[:MAX_TEXT])
    steps, step = [], Matcher._piece
    monkeypatch.setattr(Matcher, "_piece", lambda *given: steps.append(0) or step(*given))
    understand(rs.Passive("Trait", text))
    assert len(steps) < 300 * len(tokenise(text)) + 300
