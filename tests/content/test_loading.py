"""Scenario files, their includes, and the mistakes in them."""

import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruina_sim.content import dump, load, load_library, load_pool, save, team_of
from ruina_sim.files import InputError
from ruina_sim.model import Assignment, Character, Page, Position, Range, Scenario

EVERYTHING = (Path(__file__).parent / "everything.toml").read_text("utf-8")
DUEL = """
[[character]]
name = "Ada"
hp = 9
stagger = 9
speed = "1-2"
deck = [{deck}]
[battle]
librarians = ["Ada"]
"""


def page(name, cost=0, more=""):
    return f'[[page]]\nname = "{name}"\n{more}\ncost = {cost}\n'


def duel(*deck):
    return DUEL.format(deck=", ".join(map(json.dumps, deck)))


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, name="fight.toml"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, "utf-8")
        return name

    return write


def problems(*arguments, call=load):
    with pytest.raises(InputError) as caught:
        call(*arguments)
    return str(caught.value).replace("\\", "/").split("\n")


def test_a_file_reaches_every_part_of_a_scenario(write):
    scenario = load(write(EVERYTHING))
    (ada,), (reserve,) = scenario.librarians, scenario.reserves
    assert scenario.unit_names == ("Ada", "Bram", "Xan", "Xan 2", "Xan 3")
    assert (ada.hp, ada.stagger, ada.speed, ada.key_page) == (70, 40, (2, 6), "Scribe's Page")
    assert [passive.name for passive in ada.passives] == ["Keen Edge", "Blunt Dice Power +1"]
    assert [page.name for page in ada.deck] == ["Ash Cut"] * 3 + ["Volley"] * 2
    assert ada.deck[3].range is Range.MASS_SUMMATION
    assert [pick.tier for pick in scenario.abnormality_pages] == [2]
    assert scenario.ego_pages == reserve.ego_pages == ada.ego_pages == (ada.deck[3],)
    assert [act.max_librarians for act in scenario.acts] == [None, 1]
    assert scenario.rules.melee_waits
    assert scenario.rules.dead_target == "retarget"
    play = Assignment(1, "Ash Cut", "Xan.1")
    assert scenario.positions == (
        Position("Ada", 41, statuses={"bleed": 2}, speeds=[5], hand=["Ash Cut"] * 2, plays=[play]),
    )
    assert (ada.deck[0].origin.file, ada.origin.place) == ("fight.toml", 'character "Ada"')


def test_json_and_a_saved_copy_mean_the_same(write):
    scenario = load(write(EVERYTHING))
    save(scenario, "copy.toml", "A comment\nof two lines")
    assert load("copy.toml") == scenario
    assert load(write(json.dumps(tomllib.loads(EVERYTHING)), "fight.json")) == scenario


@pytest.mark.parametrize(
    ("clean", "untidy"),
    [
        ('"3x Ash Cut"', '" ASH\u00a0 cut x3"'),
        ('"3x Ash Cut"', '"3 × Ash Cut"'),
        ('"3x Ash Cut"', '"mod:12", "2x MOD:12"'),
        ("slash 4-8", "Slash 4 – 8"),
        ('speed = "2-6"', 'Speed = "2~6"'),
        ('speed = "2-6"', "speed = [2, 6]"),
        ("[[page]]", "[[Page]]"),
        ("mass-summation", "Mass Summation"),
        ('"endured"', "0.5"),
        ("retarget", "Retarget"),
        ("bleed = 2", "Bleed = 2"),
    ],
)
def test_untidy_spelling_changes_nothing(write, clean, untidy):
    assert clean in EVERYTHING
    assert load(write(EVERYTHING.replace(clean, untidy))) == load(write(EVERYTHING))


def test_every_mistake_is_reported_at_once_and_only_where_it_is(write):
    mistakes = {
        "cost = 2": "cots = 2",
        "slash 4-8": "slsh 4-8",
        "hp = 70": "hp = -1",
        '"endured"': '"endure"',
        '"2x Xan"': '"2x Xam"',
        'base = "paper"': 'base = "papr"',
    }
    text = EVERYTHING
    for right, wrong in mistakes.items():
        text = text.replace(right, wrong)
    assert [line.removeprefix("fight.toml: ") for line in problems(write(text))] == [
        'page "Ash Cut (mod:12)": unknown key "cots"; did you mean "cost"?',
        'page "Ash Cut (mod:12)", dice #1: unknown kind of die "slsh"; did you mean "slash"?',
        'key_page "Scribe\'s Page", hp_resist, pierce: unknown resistance "endure"; '
        'did you mean "endured"?',
        'character "Ada", hp: must be a whole number from 1 to 100000, not -1',
        'battle, act #1, guests #1: unknown character "Xam"; did you mean "Xan"?',
        'battle, rules, base: unknown rules "papr"; did you mean "paper"?',
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2\n[whatever]", "reads format 1"),
        (page("Jab"), "has no [battle]"),
        ('[page]\nname = "Jab"\ncost = 0', "double brackets"),
        (page("Jab") + page("JAB") + duel(), "defined twice"),
        (page("A", more="id = 1") + page("B", more="id = 1") + duel(), 'the id "1" is used twice'),
        (page("A", more="id = 1") + page("A", more="id = 2") + duel("A"), 'use an id: "1", "2"'),
        (page("Jab") + duel("999999999x Jab"), "copies must be from 1 to 200"),
        (page("Jab") + duel("200x Jab", "Jab"), "has length 201; the limit is 200"),
        (duel() + 'guests = ["101x Ada"]', "the limit is 100"),
        (duel() + "[[battle.act]]\nguests = []", "at least one character"),
        (duel(1.5), "expected a name or an id"),
        ('[[position]]\nunit = "Ada"', "needs a [battle]"),
        ('include = ["papr"]\n' + duel("Furioso"), 'did you mean "paper"'),
        ('include = ["."]\n' + duel(), "is not a file"),
        ("include = [3]\n" + duel(), "expected a bundled name or a path"),
    ],
)
def test_a_mistake_names_its_cause(write, text, message):
    assert any(message in problem for problem in problems(write(text)))


def test_a_page_may_be_called_what_looks_like_copies(write):
    (ada,) = load(write(page("Combo x2") + duel("Combo x2", "2x Combo x2"))).librarians
    assert len(ada.deck) == 3


def test_names_are_found_in_their_own_file_first_then_in_the_nearest_include(write):
    write(page("Hook", 3) + page("Deep", 3), "lib/deep.toml")
    write('include = "deep.toml"\n' + page("Jab", 2), "lib/a.toml")
    write(page("Hook", 2), "lib/b.toml")
    head = "include = ['lib/a.toml', 'lib\\b.toml', 'Paper']\n" + page("Jab", 1)
    (ada,) = load(write(head + duel("Jab", "Hook", "Deep", "Shyness"))).librarians
    assert [page.cost for page in ada.deck] == [1, 2, 3, 0]
    assert len(load_pool("lib/a.toml")) == 3


def test_an_include_cycle_is_named_and_depth_is_limited(write):
    write('include = ["fight.toml"]', "a.toml")
    (problem,) = problems(write('include = ["a.toml"]\n' + duel("Unknown")))
    assert problem.endswith("cycle: fight.toml -> a.toml -> fight.toml")
    for depth in range(20):
        write(f'include = ["{depth + 1}.toml"]', f"{depth}.toml")
    assert "deeper than the limit of 16" in problems("0.toml", call=load_library)[0]


def test_a_teams_names_never_collide_with_the_scenarios(write):
    scenario = load("paper", team=write(page("Brace Up", 3) + duel("Brace Up")))
    assert scenario.unit_names == ("Ada", "Olivier", "Olga", "Pete")
    assert (scenario.librarians[0].deck[0].cost, scenario.guests[0].deck[1].cost) == (3, 0)
    save(scenario, "both.toml")
    assert [unit.deck[-1].cost for unit in load("both.toml").characters[:2]] == [3, 0]


def test_mistakes_in_a_scenario_and_its_team_come_together(write):
    found = problems("papr", write("[battle]", "team.toml"))
    assert found == [
        'papr: no such file or bundled name; did you mean "paper"?',
        "team.toml: battle: a team file must name its librarians",
    ]


@pytest.fixture
def large_library(write):
    def entry(name, more=""):
        return page(name, more=f'id = "{name} id"\n{more}')

    text = entry("Draw", "text = \"Add 'Wolf’s Fang' to hand\"")
    text += entry("Wolf's Fang", 'text = "Add a random Ammunition to hand"')
    text += entry("Slug", 'tags = ["Ammunition"]') + entry("Broken", "range = oops")
    write(text + "".join(entry(f"Filler {n}") for n in range(1000)), "large.toml")
    return lambda *deck: write('include = ["large.toml"]\n' + duel(*deck))


def test_a_large_include_is_read_only_as_far_as_the_battle_reaches(large_library):
    scenario = load(large_library("Draw", "Filler 7 id"))
    assert [page.name for page in scenario.library] == ["Wolf's Fang", "Slug"]


def test_a_mistake_in_a_large_include_is_found_when_used_or_checked(large_library):
    assert "line 19, column 9: not valid TOML" in problems(large_library("Broken"))[0]
    assert "line 19, column 9" in problems(large_library("Draw"), call=load_library)[0]


def test_a_saved_team_holds_the_pages_that_its_text_names(large_library):
    scenario = load("paper", team=large_library("Draw"))
    save(team_of(scenario), "team.toml")
    team = load("team.toml")
    assert (team.librarians, team.guests) == (scenario.librarians, ())
    assert {page.name for page in team.library} == {"Draw", "Wolf's Fang", "Slug"}


def test_a_misspelt_passive_carries_a_hint_for_the_parser(write):
    (ada,) = load(write(EVERYTHING.replace("Blunt Dice Power +1", "Keen Edeg"))).librarians
    assert ada.passives[1].origin.place.endswith('the nearest passive is "Keen Edge")')


names = st.text("ab12x ×\"'\\#[]\x7f롤", min_size=1, max_size=5).map(lambda s: " ".join(s.split()))
pages = st.builds(Page, names.filter(bool), st.integers(0, 2), id=st.none() | names.filter(bool))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(pages, st.integers(1, 2)), max_size=5))
def test_any_deck_is_saved_so_that_it_loads_again(tmp_path_factory, runs):
    deck = [page for page, count in runs for _ in range(count)]
    path = tmp_path_factory.getbasetemp() / "saved.toml"
    path.write_text(dump(Scenario([Character("Ada", 1, 1, "1", deck)])), "utf-8")
    loaded = load(path).librarians[0].deck
    assert [(page.name, page.cost) for page in loaded] == [(page.name, page.cost) for page in deck]


def spots(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in list(items):
        yield value, key
        if isinstance(item, dict | list):
            yield from spots(item)


@pytest.mark.parametrize("wrong", [None, True, -1, 1.5, "", "?", [], [[]], {}, {"?": {}}], ids=repr)
def test_no_wrong_value_anywhere_gets_past_as_a_crash(write, wrong):
    document, refused = tomllib.loads(EVERYTHING), 0
    for table, key in spots(document):
        right, table[key] = table[key], wrong
        try:
            load(write(json.dumps(document), "fight.json"))
        except InputError as error:
            refused += bool(error.problems[0].file)
        table[key] = right
    assert refused > 50
