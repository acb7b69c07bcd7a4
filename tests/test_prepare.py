"""A scenario becomes a battle, or else every problem with it is reported."""

import pytest
from duels import Fight, ada, meet, names, page, scenario, xan

import ruina_sim as rs
from ruina_sim.prepare import prepare

CUT = page("Cut", "slash 5")
ODD = page("Odd", "slash 5 [On Hit] Summon a moose", "slash 2 [On Hit] Deal 1 damage")


def problems(broken, **options):
    with pytest.raises(rs.InputError) as error:
        prepare(broken, **options)
    return [str(problem) for problem in error.value.problems]


def test_both_sides_are_needed():
    no_librarians, no_guests = problems(scenario([], []))
    assert "there are no librarians" in no_librarians
    assert "there are no guests" in no_guests


def test_an_empty_act_or_reserve_is_refused():
    assert "no guests" in problems(scenario(ada(), acts=[rs.Act([xan()]), rs.Act([])]))[0]
    assert "no librarians" in problems(scenario(ada(), xan(), reserves=[rs.Floor([])]))[0]


def test_every_problem_is_reported_at_once_and_each_only_once():
    found = problems(scenario(ada(ODD, ODD), xan(ODD, passives=["Juggles"]), planner="win-rat"))
    assert len(found) == 3
    assert "battle.planner" in found[0]
    assert 'did you mean "win-rate"' in found[0]
    assert "Odd" in found[1]
    assert "Summon" in found[1]
    assert "Juggles" in found[2]


@pytest.mark.parametrize(
    "fields",
    [
        {"ego_pages": [ODD]},
        {"abnormality_pages": [rs.AbnormalityPage("Odd", "Summon a moose")]},
        {"reserves": [rs.Floor([ada(ego_pages=[ODD])])]},
        {"reserves": [rs.Floor([ada(page("Call", text="Add 'Odd' to hand"))])], "library": [ODD]},
    ],
    ids=["an E.G.O. page", "an abnormality page", "a reserve", "a page that text adds"],
)
def test_unmodelled_text_is_refused_wherever_the_battle_can_reach_it(fields):
    [problem] = problems(scenario(ada(), xan(), **fields))
    assert "Summon" in problem


def test_unmodelled_text_out_of_the_battles_reach_is_no_problem():
    assert prepare(scenario(ada(CUT), xan(), library=[ODD])).unmodelled == ()


def test_allowing_unmodelled_text_leaves_out_only_that_text_and_names_it():
    risky = scenario(ada(ODD), xan(), unmodelled=["the stage's script"])
    script, moose = prepare(risky, allow_unmodelled=True).unmodelled
    assert script == "the stage's script"
    assert moose.startswith("Odd: die 1")
    fight = Fight(rs.start(risky, 1, allow_unmodelled=True))
    assert fight.play("Ada plays Odd at Xan").xan.hp == 42


def test_what_a_scenario_says_it_leaves_out_needs_allowing_too():
    [problem] = problems(scenario(ada(), xan(), unmodelled=["the stage's script"]))
    assert "unmodelled: the stage's script" in problem


def test_text_that_adds_a_page_which_does_not_exist_is_refused():
    [problem] = problems(scenario(ada(page("Call", text="Add 'Moose' to hand")), xan()))
    assert "no page of that name" in problem


def test_pages_may_add_each_other():
    ping = page("Ping", "slash 1", text="Single-use. [On Use] Add 'Pong' to hand")
    pong = page("Pong", "slash 2", text="Single-use. [On Use] Add 'Ping' to hand")
    fight = meet(ada(ping), xan(), library=[pong])
    assert names(fight.play("Ada plays Ping at Xan").play("Ada plays Pong at Xan").ada.hand) == [
        "Ping"
    ]


def test_planners_and_rules_given_to_start_replace_the_scenarios():
    duel = scenario(ada(page("Wall", "block 4")), xan(CUT), guest_planner="auto")
    battle = rs.start(duel, 1, planner="auto", guest_planner="idle", rules="paper")
    battle.play_scene()
    assert (battle.unit("Ada").hp, battle.unit("Xan").stagger) == (50, 46)


def test_a_bad_planner_given_to_start_is_not_blamed_on_the_file():
    [problem] = problems(scenario(ada(), xan()), guest_planner="atuo")
    assert problem.startswith("no planner is called")


def test_namesakes_are_numbered_across_the_sides():
    battle = rs.start(scenario([ada(), ada()], [ada(), xan()]), 1)
    assert names(battle.units) == ["Ada", "Ada 2", "Ada 3", "Xan"]


def test_with_no_seed_each_start_is_another_battle():
    def speeds():
        duel = scenario(ada(speed="1-999", speed_dice=9), xan())
        return Fight(rs.start(duel)).begin().speeds("Ada")

    assert speeds() != speeds()


def test_a_name_in_place_of_a_scenario_is_told_to_load_it():
    with pytest.raises(TypeError, match="such as `load` returns, not 'duel'"):
        rs.plan("duel")


@pytest.mark.parametrize("planner", [print, dict])
def test_a_planner_that_is_no_planner_is_told_what_to_subclass(planner):
    with pytest.raises(TypeError, match=r"subclass of rs\.Planner"):
        rs.start(rs.load("duel"), planner=planner)
