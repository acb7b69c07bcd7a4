"""Exact odds, against every roll played through the engine and against icepool."""

import pickle
from collections import Counter

import pytest
from clash_oracles import by_brute_force, by_icepool
from duels import ada, bea, page, scenario, xan, yul
from hypothesis import given, settings
from hypothesis import strategies as st

import ruina_sim as rs


def duel(mine, theirs, ranges=("melee", "melee"), text="", own=None, other=None, **fields):
    return scenario(
        ada(page("Mine", *mine, range=ranges[0], text=text), **own or {}),
        xan(page("Theirs", *theirs, range=ranges[1]), **other or {}),
        **fields,
    )


def odds(fight, **options):
    return rs.odds(fight, "Ada", "Mine", "Xan", "Theirs", seed=1, **options)


def distributions(result):
    losses = (result.dealt, result.taken)
    return [bar for loss in losses for bar in (loss.hp_distribution, loss.stagger_distribution)]


def means(result):
    return [result.dealt.hp, result.dealt.stagger, result.taken.hp, result.taken.stagger]


def assert_equals_brute_force(fight):
    endings = by_brute_force(fight, "Mine", "Theirs")
    result, quick = odds(fight), odds(fight, distributions=False)
    assert result.exact
    for bar, distribution in enumerate(distributions(result)):
        expected = Counter()
        for ending, chance in endings.items():
            expected[ending[bar]] += float(chance)
        assert distribution == pytest.approx(dict(expected))
    expected_means = [float(sum(e[bar] * p for e, p in endings.items())) for bar in range(4)]
    assert means(result) == pytest.approx(expected_means, abs=1e-9)
    assert means(quick) == pytest.approx(expected_means, abs=1e-9)
    battle = rs.start(fight, 1)
    battle.start_scene()
    for bar, name, losses in ((0, "Xan", "dealt"), (2, "Ada", "taken")):
        unit = battle.unit(name)
        killed = sum(p for e, p in endings.items() if e[bar] == unit.hp)
        staggered = sum(p for e, p in endings.items() if e[bar + 1] == unit.stagger > 0)
        for loss in (getattr(result, losses), getattr(quick, losses)):
            assert (loss.kill_chance, loss.stagger_chance) == pytest.approx((killed, staggered))


def written(kind, low, reach, text):
    can_happen = "On Hit" not in text or kind in ("slash", "blunt")
    return f"{kind} {low}-{low + reach} {text if can_happen else ''}"


def dice(kinds, texts=("",)):
    return st.lists(
        st.builds(
            written,
            st.sampled_from(kinds),
            st.integers(2, 5),
            st.sampled_from([0, 1, 1, 2]),
            st.sampled_from(texts),
        ),
        min_size=1,
        max_size=3,
    )


def units(name, statuses):
    character = st.fixed_dictionaries(
        {
            "hp": st.sampled_from([4, 9, 50]),
            "stagger": st.just(12),
            "hp_resist": st.fixed_dictionaries({"slash": st.sampled_from([0, 0.5, 1.5])}),
            "stagger_resist": st.fixed_dictionaries({"blunt": st.sampled_from([0.25, 2])}),
        }
    )
    position = st.builds(
        rs.Position,
        st.just(name),
        stagger=st.sampled_from([3, 6, 12]),
        statuses=st.dictionaries(st.sampled_from(statuses), st.integers(1, 3), max_size=2),
    )
    return st.tuples(character, position)


def duels(kinds, texts, statuses, most):
    return st.builds(
        lambda mine, theirs, ranges, own, other, rules: duel(
            mine, theirs, ranges, "", own[0], other[0], rules=rules, positions=[own[1], other[1]]
        ),
        dice(kinds, texts).map(lambda some: some[:most]),
        dice(kinds).map(lambda some: some[:2]),
        st.tuples(*[st.sampled_from(["melee", "ranged", "special"])] * 2),
        units("Ada", statuses),
        units("Xan", statuses),
        st.sampled_from(["game", "paper"]),
    )


KINDS = ["slash", "blunt", "block", "evade"]
STEADY = ["strength", "feeble", "endurance", "fragile", "protection", "erosion", "smoke"]
TEXTS = [
    "",
    "[On Hit] Deal 2 damage to target",
    "[On Hit] Recover 2 HP",
    "[On Clash Win] Gain 1 Strength this Scene",
    "[On Clash Lose] Boost next die's max value by +1",
]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(duels(KINDS, [""], STEADY, most=3))
def test_plain_clashes_equal_brute_force(fight):
    assert_equals_brute_force(fight)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(duels([*KINDS, "counter block"], TEXTS, ["bleed", "fairy", "strength"], most=2))
def test_clashes_with_card_text_bleed_and_counters_equal_brute_force(fight):
    assert_equals_brute_force(fight)


@pytest.mark.parametrize(
    "fight",
    [
        duel(["slash 2-5", "blunt 3-4"], ["slash 9"], positions=[rs.Position("Xan", stagger=0)]),
        duel(["slash 2-5", "blunt 3-4"], ["slash 3-4"], other={"stagger": 0}),
        duel(["counter slash 3-6"], ["slash 2-5", "blunt 3-4"]),
        duel(["slash 6-9"], ["block 2-4", "slash 3-4"], ("mass-summation", "melee")),
        duel(["slash 3-6", "slash 3-5"], ["slash 3-5"], ("melee", "mass-individual")),
        duel(["slash 3-6", "slash 3-5"], ["slash 3-5"], own={"passives": ["Slash Dice Power +1"]}),
    ],
    ids=["staggered", "unstaggerable", "counters only", "own mass", "their mass", "passive"],
)
def test_pages_that_meet_in_other_ways_equal_brute_force(fight):
    assert_equals_brute_force(fight)


@pytest.mark.parametrize("ranges", [("melee", "melee"), ("melee", "ranged"), ("ranged", "ranged")])
def test_odds_equal_icepool(ranges):
    bars = {
        "hp": 200,
        "stagger": 200,
        "hp_resist": {"slash": 1.5},
        "stagger_resist": {"blunt": 0.5},
    }
    mine, theirs = ["slash 4-8", "block 3-7", "blunt 2-6"], ["blunt 3-7", "slash 5-7", "block 2-6"]
    fight = duel(mine, theirs, ranges, own=bars, other=bars)
    (librarian,), (guest,) = fight.librarians, fight.guests
    expected = by_icepool(librarian, librarian.deck[0], guest, guest.deck[0])
    for distribution, die in zip(distributions(odds(fight)), expected, strict=True):
        assert distribution == pytest.approx({loss: float(die.probability(loss)) for loss in die})


def test_a_stagger_in_mid_page_loses_the_victims_dice_and_doubles_the_rest():
    result = odds(duel(["slash 6", "slash 6"], ["slash 2", "slash 30"], other={"stagger": 6}))
    assert (result.dealt.hp, result.dealt.stagger_chance, result.taken.hp) == (18, 1, 0)


def test_an_evade_makes_the_stagger_loss_negative():
    fight = duel(["evade 6"], ["slash 2", "slash 3"], positions=[rs.Position("Ada", stagger=30)])
    assert odds(fight).taken.stagger == -12


def test_paralysis_is_counted_exactly():
    paralysed = [rs.Position("Ada", statuses={"paralysis": 1})]
    result = odds(duel(["slash 8", "slash 6"], ["slash 5", "slash 1"], positions=paralysed))
    assert result.exact
    assert result.dealt.hp_distribution == pytest.approx({6: 0.5, 11: 0.5})


def test_a_chance_in_card_text_is_counted_exactly():
    result = odds(duel(["slash 8 [On Hit] 25% chance to deal 4 damage to target"], ["slash 1"]))
    assert result.exact
    assert result.dealt.hp_distribution == pytest.approx({8: 0.75, 12: 0.25})


def test_too_many_outcomes_are_sampled_and_the_result_says_so():
    bars = {"hp": 9000, "stagger": 0}
    result = odds(duel(["slash 1-2000"], ["slash 1-2000"], own=bars, other=bars))
    assert not result.exact
    assert result.dealt.hp == pytest.approx(666.7, abs=20)
    assert f"Sampled from {result.samples:,} clashes" in str(result)


def test_other_assigned_pages_and_the_scenes_end_are_left_out():
    hit = rs.Assignment(1, "Other", "Ada.1")
    fight = scenario(
        ada(page("Mine", "slash 8 [On Hit] Inflict 3 Burn", cost=9)),
        [xan(page("Theirs", "slash 1")), yul(page("Other", "slash 9"))],
        positions=[rs.Position("Yul", speeds=[7], hand=["Other"], plays=[hit])],
    )
    assert means(odds(fight)) == [8, 8, 0, 0]


def test_a_slot_can_be_named_for_text_that_reads_speed():
    fast = "[On Use] If Speed is at 6 or higher, all dice on this page gain +2 Power"
    speeds = [rs.Position("Ada", speeds=[7, 2])]
    fight = duel(["slash 5"], ["slash 1"], text=fast, own={"speed_dice": 2}, positions=speeds)
    assert odds(fight).dealt.hp == 7
    assert rs.odds(fight, "Ada.2", "Mine", "Xan", "Theirs").dealt.hp == 5


def test_a_page_in_no_deck_and_a_guest_of_a_later_act_can_be_asked_about():
    acts = [rs.Act([xan(page("Theirs", "slash 1"))]), rs.Act([yul(page("Late", "slash 3"))])]
    fight = scenario(ada(), acts=acts, library=[page("Spare", "blunt 4")])
    assert rs.odds(fight, "ada", "spare", "yul", "late").dealt.hp == 4


def test_a_battle_under_way_gives_the_odds_of_now_and_is_left_as_it_was():
    battle = rs.start(duel(["slash 6"], ["slash 2"]), 1)
    battle.start_scene()
    battle.unit("Xan").take_damage(46, "a trap")
    assert odds(battle).dealt.kill_chance == 1
    assert battle.unit("Xan").hp == 4
    with pytest.raises(rs.InputError, match="rules cannot be changed"):
        odds(battle, rules="paper")


def test_every_wrong_name_is_reported_at_once():
    fight = scenario([ada(page("Mine", "slash 1")), bea()], xan(page("Theirs", "slash 1")))
    with pytest.raises(rs.InputError) as caught:
        rs.odds(fight, "Adda", "Mime", "Bea", "Theirs")
    for words in ("did you mean 'Ada'", "did you mean 'Mine'", "Bea is a librarian"):
        assert words in str(caught.value)


def test_an_instant_page_and_a_missing_slot_are_refused():
    with pytest.raises(rs.InputError, match="never clashes"):
        odds(duel([], ["slash 1"], ("instant", "melee")))
    with pytest.raises(rs.InputError, match="no slot 3"):
        rs.odds(duel(["slash 1"], ["slash 1"]), "Ada.3", "Mine", "Xan", "Theirs")


def test_odds_pickle_and_show_in_a_notebook():
    result = odds(duel(["slash 2-6"], ["block 1-4"]))
    assert pickle.loads(pickle.dumps(result)) == result
    assert "HP lost by Xan" in result._repr_html_()
