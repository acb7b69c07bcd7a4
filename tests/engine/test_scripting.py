"""Driving a battle from Python: phases, names, rigging, cloning and events."""

import json

import pytest
from duels import ada, meet, page, scenario, xan
from random_battles import snapshot

import ruina_sim as rs

SWING = page("Swing", "slash 1-9", id="mod:7")
PHASES = ["start_scene", "plan_guests", "plan_librarians", "fight", "end_scene"]


def start(seed=1, **options):
    duel = scenario(ada(SWING, speed="1-9"), xan(SWING), planner="auto", guest_planner="auto")
    return rs.start(duel, seed, **options)


@pytest.mark.parametrize("stepped", range(1, 5))
def test_play_scene_finishes_a_scene_from_any_phase_as_if_it_had_played_it_all(stepped):
    by_hand, whole = start(log=True), start(log=True)
    for phase in PHASES[:stepped]:
        getattr(by_hand, phase)()
    by_hand.play_scene()
    whole.play_scene()
    assert by_hand.events == whole.events


def test_fighting_straight_away_leaves_the_planners_out():
    battle = start()
    battle.start_scene()
    battle.fight()
    assert [unit.hp for unit in battle.units] == [50, 50]


@pytest.mark.parametrize(
    ("done", "wrong", "advice"),
    [
        (0, "fight", "start_scene()"),
        (1, "start_scene", "plan_guests() or fight()"),
        (1, "plan_librarians", "plan_guests() or fight()"),
        (2, "plan_guests", "plan_librarians() or fight()"),
        (3, "end_scene", "fight()"),
        (4, "fight", "end_scene()"),
    ],
)
def test_a_phase_out_of_turn_is_refused_with_the_next_step(done, wrong, advice):
    battle = start()
    for phase in PHASES[:done]:
        getattr(battle, phase)()
    with pytest.raises(rs.IllegalPlayError) as refusal:
        getattr(battle, wrong)()
    assert str(refusal.value).endswith(f"the next step is {advice}")


def test_pages_are_assigned_and_withdrawn_only_during_planning():
    battle = start()
    with pytest.raises(rs.IllegalPlayError, match="cannot assign a page now"):
        battle.assign("Ada.1", "Swing", "Xan.1")
    for phase in PHASES[:4]:
        getattr(battle, phase)()
    with pytest.raises(rs.IllegalPlayError, match="cannot withdraw a page now"):
        battle.withdraw("Ada.1")


def test_a_finished_battle_keeps_its_outcome_and_plays_no_more():
    battle = start()
    outcome = battle.play()
    assert battle.play() == outcome
    with pytest.raises(rs.IllegalPlayError, match="the battle is over"):
        battle.play_scene()


@pytest.mark.parametrize("name", ["swing", " SWING ", "mod:7"])
def test_names_match_in_any_case_and_a_page_answers_to_its_id(name):
    fight = meet(ada(SWING), xan()).begin()
    fight.battle.assign("ada.1", name, "XAN.1")
    assert fight.play(Ada=[4]).xan.hp == 46


@pytest.mark.parametrize(
    ("order", "message"),
    [
        (("Adda.1", "Swing", "Xan.1"), "no unit is called 'Adda'; did you mean 'Ada'?"),
        (("Ada.1", "Swign", "Xan.1"), "did you mean 'Swing'?"),
        (("Ada.1", "Swing", "Xan.2"), "Xan has no slot 2: it has 1 now"),
        (("Ada", "Swing", "Xan.1"), "a slot is written like"),
    ],
)
def test_a_wrong_name_is_explained(order, message):
    with pytest.raises(LookupError) as error:
        meet(ada(SWING), xan()).begin().battle.assign(*order)
    assert message in str(error.value)


def test_rigged_rolls_queue_up_and_outlast_the_scene():
    fight = meet(ada(SWING), xan())
    fight.battle.rig("Ada", [2])
    fight.battle.rig("Ada", [7])
    assert [fight.play("Ada plays Swing at Xan").xan.hp for _ in range(2)] == [48, 41]


def test_a_roll_that_the_die_cannot_make_is_refused():
    with pytest.raises(rs.BattleError, match="rigged roll 10 cannot come up on a die of 1-9"):
        meet(ada(SWING), xan()).play("Ada plays Swing at Xan", Ada=[10])


def test_a_clone_takes_the_rigged_rolls_along_and_can_go_its_own_way():
    fight = meet(ada(SWING), xan()).assign("Ada plays Swing at Xan")
    fight.battle.rig("Ada", [7])
    same, other = fight.battle.clone(), fight.battle.clone()
    other.withdraw("Ada.1")
    for battle in (same, other, fight.battle):
        battle.play_scene()
    assert [b.unit("Xan").hp for b in (same, other, fight.battle)] == [43, 50, 43]


def test_a_clone_is_not_listened_to_until_it_is_told_to_be():
    battle = start(log=True)
    battle.play_scene()
    told, copy = len(battle.events), battle.clone()
    copy.play_scene()
    assert (copy.events, len(battle.events)) == ([], told)
    copy.listen()
    copy.play_scene()
    assert copy.events[0].scene == 3


def test_a_seed_and_a_number_fix_the_battle():
    def ending(seed, number):
        battle = start(seed, battle=number)
        battle.play()
        return snapshot(battle)

    assert ending(1, 5) == ending(1, 5)
    assert ending(1, 6) != ending(1, 5) != ending(2, 5)


def test_a_roll_names_the_source_of_each_modifier():
    keen = rs.Passive("Keen", "Slash Dice Power +1")
    fight = meet(
        ada(SWING, passives=[keen]), xan(), positions=[rs.Position("Ada", statuses={"feeble": 2})]
    )
    [roll] = fight.play("Ada plays Swing at Xan", Ada=[6]).told("rolled")
    assert roll.value == 5
    assert {(m.source, m.amount) for m in roll.modifiers} == {("Keen", 1), ("Feeble", -2)}


def test_events_are_plain_values_that_json_can_hold():
    battle = start(log=True)
    outcome = battle.play()
    rows = json.loads(json.dumps([event.to_dict() for event in battle.events]))
    assert rows[-1] == {"kind": "battle_ended", "outcome": outcome, "scenes": battle.scene}
