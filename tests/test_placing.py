"""Starting in mid-battle, and positions that the rules do not allow."""

import pytest
from duels import ada, bars, bea, coins, meet, names, page, scenario, xan, zed

import ruina_sim as rs

CUT, JAB = page("Cut", "slash 5"), page("Jab", "pierce 2", id="mod:2")
HEAVY = page("Heavy", "blunt 9", cost=3)


def playing(unit, card, target, speed, slot=1, **fields):
    plays = [rs.Assignment(slot, card, target)]
    return rs.Position(unit, **{"speeds": [speed], "hand": [card], "plays": plays} | fields)


def test_a_positions_numbers_stand_as_given_when_planning_begins():
    position = rs.Position("ada", hp=20, stagger=7, light=1, speeds=[8], statuses={"Haste": 3})
    fight = meet(
        ada(passives=["At the start of each Scene, recover 2 HP"]), xan(), positions=[position]
    ).begin()
    assert (bars(fight.ada), fight.ada.light, fight.speeds("Ada")) == ((20, 7), 1, [8])
    assert (fight.play().begin().ada.hp, fight.ada.light, fight.speeds("Ada")) == (22, 2, [5])


def test_emotion_brings_its_light_and_its_slot_with_an_empty_gauge():
    fight = meet(ada(), xan(), positions=[rs.Position("Ada", emotion=4, light=7)]).begin()
    assert (fight.ada.max_light, len(fight.ada.slots), sum(coins(fight.ada))) == (7, 2, 18)


def test_the_teams_earlier_levels_bring_no_picks():
    boon = rs.AbnormalityPage("Boon", "All dice gain +1 Power")
    fight = meet(ada(), xan(), abnormality_pages=[boon], positions=[rs.Position("Ada", emotion=2)])
    assert fight.play().told("picked") == []


@pytest.mark.parametrize("fields", [{"staggered": True}, {"stagger": 0}])
def test_a_staggered_position_recovers_at_the_first_scenes_end(fields):
    fight = meet(ada(), xan(), positions=[rs.Position("Ada", **fields)])
    assert fight.begin().ada.staggered
    assert (fight.play().ada.staggered, fight.ada.stagger) == (False, 50)


def test_the_hand_comes_out_of_the_deck_in_its_order_and_nothing_is_drawn():
    fight = meet(
        ada(CUT, CUT, JAB, HEAVY), xan(), positions=[rs.Position("Ada", hand=["mod:2", "cut"])]
    )
    assert names(fight.begin().ada.hand) == ["Jab", "Cut"]
    assert sorted(names(fight.wait(5).ada.hand)) == ["Cut", "Cut", "Heavy", "Jab"]


def test_a_librarians_play_redirects_a_page_that_the_guests_planner_assigned():
    for seed in range(6):
        positions = [playing("Ada", "Heavy", "Xan.1", 9)]
        fight = meet([ada(HEAVY), bea()], xan(CUT), seed, guest_planner="auto", positions=positions)
        assert [unit.hp for unit in fight.play().battle.units] == [50, 50, 41]


def test_guests_plays_come_first_whatever_the_order_of_the_positions():
    positions = [playing("Ada", "Heavy", "Xan.1", 9), playing("Xan", "Cut", "Bea.1", 2)]
    fight = meet([ada(HEAVY), bea()], xan(CUT), positions=positions).play()
    assert fight.told("page_assigned", slot="Xan.1", target="Ada.1", redirected_from="Bea.1")


def test_a_positions_plays_are_fought_even_if_a_script_skips_the_planners():
    fight = meet(ada(HEAVY), xan(), positions=[playing("Ada", "Heavy", "Xan.1", 9)]).begin()
    fight.battle.fight()
    assert fight.xan.hp == 41


def test_the_planner_fills_the_slots_that_the_plays_leave():
    position = playing("Ada", "Cut", "Xan.1", 9, slot=2, speeds=[9, 1], hand=["Cut", "Jab"])
    fight = meet(ada(CUT, JAB, speed_dice=2), xan(), planner="auto", positions=[position])
    assert fight.play().pages_used == ["Jab", "Cut"]


def test_a_position_is_not_set_up_again_in_the_next_act():
    fight = meet(
        ada(CUT),
        acts=[rs.Act([xan(hp=5)]), rs.Act([zed()])],
        positions=[playing("Ada", "Cut", "Xan.1", 9, stagger=3)],
    )
    assert (fight.play().play().ada.stagger, fight.zed.hp) == (50, 50)


def problems(*positions):
    acts = [rs.Act([xan()]), rs.Act([zed()])]
    with pytest.raises(rs.InputError) as error:
        rs.start(scenario(ada(CUT, HEAVY), acts=acts, positions=positions, max_emotion=3), 1)
    return [str(problem) for problem in error.value.problems]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (rs.Position("Adda"), "did you mean 'Ada'?"),
        (rs.Position("Zed"), "no unit of the first act is called 'Zed'"),
        (rs.Position("Ada", hp=51), "hp is 51, above its maximum of 50"),
        (rs.Position("Ada", stagger=51), "stagger is 51, above its maximum of 50"),
        (rs.Position("Ada", light=5, emotion=1), "light is 5, above its maximum of 4"),
        (rs.Position("Ada", emotion=4), "emotion is 4, above its maximum of 3"),
        (rs.Position("Ada", statuses={"smoke": 11}), "smoke is 11, above its maximum of 10"),
        (rs.Position("Ada", statuses={"bled": 1}), "did you mean 'bleed'?"),
        (rs.Position("Ada", speeds=[5, 4]), "speeds lists 2 slots, but the unit has 1"),
        (rs.Position("Ada", hand=["Cutt"]), "did you mean 'Cut'?"),
        (rs.Position("Ada", hand=["Cut", "Cut"]), "the deck holds only 1 of 'Cut'"),
        (playing("Ada", "Cut", "Xan.1", 5, hand=["Heavy"]), "no page in the hand is called 'Cut'"),
        (playing("Ada", "Cut", "Xan", 5), "a slot is written like"),
        (playing("Ada", "Cut", "Xam.1", 5), "did you mean 'Xan'?"),
        (playing("Ada", "Cut", "Xan.2", 5), "Xan has no slot 2"),
        (playing("Ada", "Cut", "Xan.1", 5, slot=2), "Ada has no slot 2"),
        (playing("Ada", "Cut", "Ada.1", 5), "only an instant page may aim at its own side"),
        (playing("Ada", "Heavy", "Xan.1", 5, light=2), "it costs 3 light"),
        (playing("Ada", "Cut", "Xan.1", 5, staggered=True), "staggered"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_position_is_refused_before_any_battle(position, cause):
    [problem] = problems(position)
    assert problem.startswith(f"position '{position.unit}'")
    assert cause in problem


def test_a_unit_has_one_position():
    assert "already has a position" in problems(rs.Position("Ada"), rs.Position("ADA"))[0]


def test_every_unknown_name_is_reported_at_once():
    wrong = rs.Position("Ada", hand=["Cutt"], statuses={"bled": 1})
    assert len(problems(wrong, rs.Position("Xam"))) == 3


def test_every_number_that_is_too_high_is_reported_at_once():
    assert len(problems(rs.Position("Ada", hp=51), rs.Position("Xan", light=9))) == 2
