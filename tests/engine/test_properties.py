"""What holds in every battle, tried on seeded random scenarios with the whole vocabulary."""

from collections import Counter

import pytest
from random_battles import EXAMPLES, piles_of, scenario_number, snapshot, steps, texts

from ruina_sim.engine.batch import Batch, start_battle
from ruina_sim.prepare import prepare

SCENARIOS = 40
PLACES = ("page", "instant", "attack", "defence", "passive", "abnormality")


@pytest.fixture(scope="module", params=range(SCENARIOS))
def reception(request):
    return prepare(scenario_number(request.param, SCENARIOS))


def played(battle):
    battle.play()
    return snapshot(battle)


def test_the_scenarios_hold_every_example_of_the_vocabulary():
    used = set()
    for number in range(SCENARIOS):
        scenario = scenario_number(number, SCENARIOS)
        for character in scenario.characters:
            used |= {passive.text for passive in character.passives}
            used |= {part.text for page in character.deck for part in (page, *page.dice)}
        used |= {page.text for page in scenario.abnormality_pages}
    assert {text for place in PLACES for text in texts(place)} == set(EXAMPLES)
    assert used >= set(EXAMPLES)


def test_bars_and_light_stay_in_bounds_until_the_battle_ends(reception):
    battle = start_battle(reception, 1, 0)
    for step in steps(battle):
        assert battle.scene <= reception.scenario.max_scenes
        for unit in battle.units:
            assert 0 <= unit.hp <= unit.max_hp
            assert 0 <= unit.stagger <= unit.max_stagger
            assert 0 <= unit.light <= unit.max_light
            assert 0 <= unit.emotion.level <= reception.scenario.max_emotion
            assert all(0 <= slot.speed <= 999 for slot in unit.slots)
            if unit.alive and unit.max_stagger:
                assert unit.staggered == (unit.stagger == 0)
            if step == "end_scene":
                assert unit.spare_light == unit.light
    guests_are_dead = not any(unit.alive for unit in battle.units if unit.is_guest)
    assert guests_are_dead == (battle.outcome in ("win", "draw"))
    assert battle.outcome != "timeout" or battle.scene == reception.scenario.max_scenes


def test_no_page_is_lost_or_duplicated(reception):
    battle = start_battle(reception, 2, 0)
    for _ in steps(battle):
        for unit in battle.units:
            held = Counter(card for pile in piles_of(unit) for card in pile)
            assert max(held.values()) == 1
            assert set(unit.key_page.deck) <= set(held)
            assert len(set(unit.cards())) == len(unit.cards())


def test_a_clone_made_in_any_phase_plays_as_its_original_and_leaves_it_untouched(reception):
    ending = played(start_battle(reception, 3, 0))
    battle = start_battle(reception, 3, 0)
    for count, _ in enumerate(steps(battle)):
        if count % 7 == len(battle.units) % 7:
            before = snapshot(battle)
            assert played(battle.clone()) == ending
            assert snapshot(battle) == before
    assert snapshot(battle) == ending


def test_the_log_changes_nothing_and_accounts_for_the_ending(reception):
    heard = start_battle(reception, 4, 0)
    heard.listen()
    assert played(heard) == played(start_battle(reception, 4, 0))
    assert heard.events[-1].to_dict() == {
        "kind": "battle_ended",
        "outcome": heard.outcome,
        "scenes": heard.scene,
    }
    deaths = [event.unit for event in heard.events if event.kind == "died"]
    assert sorted(deaths) == sorted(unit.name for unit in heard.units if not unit.alive)


def test_a_battle_that_reuses_the_last_ones_objects_equals_a_fresh_one(reception):
    batch = Batch(reception, 5)
    batch.play(0, 3)
    assert snapshot(batch.battle) == played(start_battle(reception, 5, 2))
