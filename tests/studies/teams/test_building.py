"""What `build_team` finds, and what it says about it."""

import attrs
import pytest
from made_up_collections import BASICS, PLAIN, collection, floor, key_page, page, stage

import ruina_sim as rs
from ruina_sim.content.player import chapter_collection, collection_problems
from ruina_sim.model import Build

CUT, CLUB = page("Cut", 1, "slash 4-7"), page("Club", 1, "blunt 4-7")
JAB, NICK = page("Jab", 0, "pierce 3-5"), page("Nick", 0, "slash 2-5")
EDGE = rs.Passive("Edge", "Slash Dice Power +2", cost=4, id="edge")
STURDY, DONOR = key_page("Sturdy", 30), key_page("Donor", 10, EDGE)
QUICK = {"budget": 600, "battles": 60, "seed": 1, "workers": 1}


def owning(*floors):
    pages = {CUT: 3, CLUB: 3, JAB: 3, NICK: 3}
    return collection(
        pages, {STURDY: 1, DONOR: 1}, *floors or [floor("Keter", Build("Ada", PLAIN))]
    )


@pytest.fixture(scope="module")
def built():
    others = floor("Malkuth", Build("Bo", STURDY, [CLUB]), Build("Cy", PLAIN, [CUT, CUT]))
    owned = owning(floor("Keter", Build("Ada", PLAIN)), others)
    fight = stage(hp=24, die="slash 3-8", resist={"blunt": "immune"})
    return rs.build_team(fight, owned, "keter", **QUICK | {"battles": 100, "budget": 1_300})


def test_it_finds_the_key_page_the_passive_and_the_pages_that_suit_the_fight(built):
    [ada] = built.librarians
    assert (ada.key_page, ada.attributed, ada.deck.count(CUT)) == (STURDY, (EDGE,), 3)
    assert built.before < 0.05 < 0.3 < built.after
    assert built.verdict == "better"


def test_before_and_after_are_the_seeds_own_battles_which_the_search_never_plays(built, tmp_path):
    built.save(tmp_path / "team.toml")
    again = built.scenario.with_team(rs.load(tmp_path / "team.toml"))
    assert rs.simulate(again, 100, seed=1, workers=1).win_rate == built.after


def test_it_says_what_to_change_what_to_take_and_what_that_is_worth(built):
    assert [(c.kind, c.needs) for c in built.changes] == [
        ("key_page", ()),
        ("passives", (1,)),
        ("deck", ()),
    ]
    assert built.changes[1].donors == ("Donor",)
    assert [(t.librarian, t.key_page) for t in built.takings] == [("Bo", "Sturdy"), ("Cy", None)]
    assert built.takings[1].pages == ("Cut", "Cut")
    assert all(change.worth > 0.1 and not change.tied for change in built.changes)
    for words in ("Wear Sturdy, in place of Plain Page", "from Donor", "Cy (Malkuth): 2x Cut"):
        assert words in str(built)


def test_accepting_one_change_brings_those_it_needs_and_no_others(built):
    [ada] = built.accept([2]).floor("Keter").librarians
    assert (ada.key_page, ada.attributed, ada.deck) == (STURDY, (EDGE,), ())
    assert built.accept([2]).floor("Malkuth").librarians[1].deck == (CUT, CUT)
    with pytest.raises(rs.InputError, match="no change 9"):
        built.accept([9])


def test_the_json_has_the_librarians_as_a_save_does(built):
    value = built.to_dict()
    assert value["floor"] == "Keter"
    assert value["librarians"] == built.collection.to_dict()["floors"][0]["librarians"]


def test_when_every_team_loses_it_finds_the_one_that_comes_closest():
    # Its text promises nothing, so only battles can show what it does.
    sting = page("Sting", 2, "evade 1-1", text="[On Use] Deal 30 damage to target")
    owned = attrs.evolve(owning(), pages={CUT: 3, JAB: 3, NICK: 3, sting: 3}, key_pages={})
    fight = stage(hp=900, die="block 1-1", max_scenes=3)
    assert sting not in rs.starting_team(owned, fight)[0].librarians[0].deck
    found = rs.build_team(fight, owned, **QUICK | {"budget": 2_500, "battles": 10})
    assert (found.after, found.verdict) == (0, "too close to call")
    assert sting in found.librarians[0].deck
    assert found.harm_after > found.harm_before
    assert "still loses nearly always" in str(found)


def test_with_no_floor_named_it_ranks_those_allowed_and_fills_the_reserves():
    sizes = {"Keter": 1, "Malkuth": 3, "Yesod": 2, "Hod": 3}
    floors = [floor(f, *(Build(f"{f} {n}", PLAIN) for n in range(k))) for f, k in sizes.items()]
    fight = stage(hp=60, max_floors=2, barred_floors=["Hod"], max_scenes=6)
    found = rs.build_team(fight, owning(*floors), **QUICK | {"battles": 5})
    assert [each.name for each in found.ranking] == ["Malkuth", "Yesod", "Keter"]
    assert [each.name for each in found.scenario.floors] == ["Malkuth", "Yesod"]
    assert [each["name"] for each in found.to_dict()["reserves"]] == ["Yesod"]


def test_the_fewest_changes_leave_out_those_that_win_nothing():
    # Only the key page's HP matters: the guest dies of its own passive, in the third scene.
    ada = Build("Ada", PLAIN, [*BASICS] * 3)
    doom = [
        "At the end of the Scene, take 300 damage",
        "At the start of the Scene, deal 6 damage to all enemies",
    ]
    guest = rs.Character("Bomb", 900, 0, (1, 1), passives=doom)
    fight = attrs.evolve(stage(), guests=[guest])
    found = rs.build_team(fight, owning(floor("Keter", ada)), fewest_changes=True, **QUICK)
    assert [(c.kind, c.added) for c in found.changes] == [("key_page", ("Sturdy",))]
    assert (found.before, found.after) == (0, 1)


def test_a_floor_that_always_wins_already_is_not_taken_apart_for_a_larger_one():
    ready = floor("Keter", Build("Ada", STURDY, [CLUB] * 3 + [JAB] * 3 + [NICK] * 3))
    larger = floor("Malkuth", Build("Bo", PLAIN), Build("Cy", PLAIN))
    found = rs.build_team(stage(hp=14, die="slash 1-3"), owning(larger, ready), **QUICK)
    assert (found.floor, found.changes, found.after) == ("Keter", (), 1)
    assert "No team was found that beats the present one" in str(found)


def test_stopping_returns_the_best_so_far_and_ctrl_c_raises_it():
    seen = []
    long = QUICK | {"budget": 20_000}
    found = rs.build_team(
        stage(), owning(), watch=seen.append, stop=lambda: seen[-1].win_rate is not None, **long
    )
    assert found.interrupted
    assert found.after > found.before
    assert found.battles < 3_000
    assert [seen[0].step, seen[-1].step] == ["archetypes", "measuring"]
    assert seen[-1].done == seen[-1].total

    presses = iter([KeyboardInterrupt])

    def progress(*_):
        for press in presses:
            raise press

    with pytest.raises(rs.Interrupted) as caught:
        rs.build_team(stage(), owning(), progress=progress, **long)
    assert caught.value.result.measured_battles == 60


def test_workers_change_nothing():
    terms = QUICK | {"budget": 300, "battles": 10}
    alone = rs.build_team(stage(), owning(), **terms)
    assert rs.build_team(stage(), owning(), **terms | {"workers": 2}) == alone


def test_unmodelled_pages_are_left_out_with_a_warning_even_if_the_present_team_has_them():
    odd = page("Odd", 0, "slash 9-9", text="Sing a song")
    owned = owning(floor("Keter", Build("Ada", PLAIN, [odd])))
    found = rs.build_team(stage(), attrs.evolve(owned, pages={CUT: 3, odd: 1}), **QUICK)
    assert odd not in found.librarians[0].deck
    assert "unmodelled: Odd" in found.warnings[0]
    assert found.warnings[1].startswith("before: unmodelled Odd")


@pytest.mark.parametrize(
    ("terms", "complaint"),
    [
        ({"floor": "Kether"}, "Keter"),
        ({"lock": "Adda"}, "Ada"),
        ({"ban": ["Cutt"]}, "Cut"),
        ({"ban": ["Cut", "Club", "Jab", "Nick", "Poke"]}, "lift a ban or a lock|too few pages"),
        ({"budget": 3}, "budget must be"),
    ],
)
def test_an_impossible_request_is_refused(terms, complaint):
    with pytest.raises(rs.InputError, match=complaint):
        rs.build_team(stage(), owning(), **QUICK | terms)


def test_a_floor_that_the_stage_does_not_allow_is_refused():
    with pytest.raises(rs.InputError, match="which allows only Hod"):
        rs.build_team(stage(allowed_floors=["Hod"]), owning())
    with pytest.raises(rs.InputError, match="would not let the floor Keter"):
        rs.build_team(stage(allowed_floors=["Hod"]), owning(), "Keter")


def test_archetypes_come_from_the_pages_text_and_suit_the_guests():
    burns = [page(f"Ember {n}", 1, "pierce 3-6 [On Hit] Inflict 1 Burn") for n in range(5)]
    blades = [page(f"Blade {n}", 1, "slash 4-7") for n in range(3)]
    clubs = [page(f"Mace {n}", 1, "blunt 4-7") for n in range(3)]
    owned = attrs.evolve(owning(), pages=dict.fromkeys(burns + blades + clubs, 3))

    def deck(*arguments, **terms):
        return set(rs.starting_team(owned, *arguments, **terms)[0].librarians[0].deck)

    assert deck(archetype="Burn") <= set(burns)
    assert deck(stage(resist={"blunt": "fatal", "slash": "endured"})) == set(clubs)
    with pytest.raises(rs.InputError, match="there are: balanced, slash, pierce, blunt, burn"):
        deck(archetype="smoke")


def test_a_key_page_with_stances_gets_all_four_decks(base_game):
    owned = chapter_collection(base_game.out, 6, floors={"Keter": 1})
    owned = attrs.evolve(owned, key_pages={k: 1 for k in owned.key_pages if k.id == "250035"})
    [keter] = rs.starting_team(owned)
    assert [len(deck) for deck in keter.librarians[0].decks.values()] == [9] * 4
    assert collection_problems(owned, keter) == ()


def test_only_gebura_is_given_the_red_mists_page(base_game):
    owned = chapter_collection(base_game.out, 6, floors={"Keter": 1, "Gebura": 1})
    owned = attrs.evolve(owned, key_pages={k: 1 for k in owned.key_pages if k.id == "250022"})
    floors = rs.starting_team(owned, floor=["Keter", "Gebura"])
    builds = [build for each in floors for build in each.librarians]
    assert [build.name for build in builds if build.key_page.id == "250022"] == ["Gebura"]
