"""`plan` explains what a planner does, and nothing else."""

import attrs
import pytest
from duels import ada, bea, page, scenario, xan, yul
from planned import aiming

import ruina_sim as rs

RESCUE = scenario(
    [ada(page("Parry", "slash 9"), page("Poke", "pierce 2")), bea(hp=8)],
    [xan(page("Maul", "blunt 8")), yul(page("Tap", "slash 1"))],
    positions=[aiming("Xan", "Maul", "Bea.1"), aiming("Yul", "Tap", "Ada.1")],
    planner="tactical",
)


def test_a_play_says_what_it_meets_its_odds_and_the_runner_up():
    (play,) = rs.plan(RESCUE, 1, playouts=5).plays
    assert (play.slot, play.page, play.target, play.clash) == ("Ada.1", "Parry", "Xan.1", True)
    assert (play.meets, play.opposing_page, play.redirected_from) == ("clash", "Maul", "Bea.1")
    assert (play.dealt.hp, play.taken.hp, play.exact) == (9, 0, True)
    # It would lose the clash, but still save Bea.
    assert (play.runner_up.page, play.runner_up.target) == ("Poke", "Xan.1")
    assert play.runner_up.forecast.hp_taken == 8 + 1


def test_the_plan_says_what_stays_unanswered_and_how_the_scene_goes():
    plan = rs.plan(RESCUE, 1, playouts=5)
    (left,) = plan.unanswered
    assert (left.slot, left.page, left.target, left.taken.hp) == ("Yul.1", "Tap", "Ada.1", 1)
    assert (plan.forecast.hp_dealt, plan.forecast.hp_taken, plan.empty) == (9, 1, ("Bea.1",))
    assert "Clashes with Maul, drawing it off Bea.1." in str(plan)
    assert "Runner-up: Poke at Xan.1" in plan._repr_html_()


def test_an_unanswered_killing_blow_shows_its_chance():
    plan = rs.plan(RESCUE, 1, playouts=5, planner="idle")
    assert [left.taken.kill_chance for left in plan.unanswered] == [1, 0]
    assert "100% to kill" in str(plan)


@pytest.mark.parametrize(("planner", "seed"), [("tactical", 1), ("health", 2)])
def test_the_plays_are_battle_zeros_and_can_be_assigned_step_by_step(planner, seed):
    fight = rs.load("paper")
    plan = rs.plan(fight, seed, playouts=1, planner=planner)
    planned, by_hand = (rs.start(fight, seed, planner=planner) for _ in range(2))
    for battle in (planned, by_hand):
        battle.start_scene()
        battle.plan_guests()
    planned.plan_librarians()
    for play in sorted(plan.plays, key=lambda play: play.step):
        by_hand.assign(play.slot, play.page, play.target)
    assert plan.plays
    for battle in (planned, by_hand):
        for play in plan.plays:
            slot = battle.slot(play.slot)
            assert (slot.card.name, slot.target.name) == (play.page, play.target)
            assert slot.clashing == play.clash


def test_instant_and_mass_pages_are_explained():
    rally = page("Rally", range="instant", text="[On Play] Deal 5 damage to target")
    fight = scenario(ada(rally, page("Wave", "blunt 6", range="mass-summation")), [xan(), yul()])
    plan = rs.plan(fight, 1, playouts=2, planner="tactical")
    assert plan.instants == (("Ada", "Rally"),)
    assert (plan.plays[0].meets, plan.forecast.hp_dealt) == ("mass attack", 12)
    assert "First, Ada plays the instant page Rally." in str(plan)


def test_a_defensive_page_with_nothing_to_clash_with_is_said_to_keep_its_dice():
    wall, fast = page("Wall", "block 9", "counter block 5"), aiming("Xan", "Maul", "Ada.1", speed=4)
    librarian = ada(page("Parry", "slash 9"), wall, speed_dice=2)
    plays = [rs.Assignment(2, "Wall", "Yul.1")]
    given = rs.Position("Ada", speeds=[5, 5], hand=["Wall"], plays=plays)
    fight = scenario(librarian, [xan(page("Maul", "blunt 8")), yul()], positions=[given, fast])
    assert "Keeps 2 dice for one-sided attacks" in str(rs.plan(fight, 1, playouts=1))


def test_a_battle_under_way_is_planned_without_being_changed():
    battle = rs.start(attrs.evolve(RESCUE, planner="idle"), 1)
    battle.play_scene()
    plan = rs.plan(battle, 1, playouts=2, planner="tactical")
    assert [unit.name for unit in plan.forecast.units] == ["Ada", "Xan", "Yul"]
    assert plan.plays[0].page == "Parry"
    assert battle.scene == 1


def test_a_battle_that_is_over_has_no_plan():
    battle = rs.start(attrs.evolve(RESCUE, max_scenes=1), 1)
    battle.play()
    with pytest.raises(rs.InputError, match="no scene left"):
        rs.plan(battle)


def test_a_users_planner_is_explained_too_and_blamed_if_it_fails():
    class Poker(rs.Planner):
        def plan(self, planning):
            slot = planning.allies[0].slots[0]
            card = next(card for card in slot.owner.hand if card.name == "Poke")
            planning.assign(slot, card, planning.enemies[1].slots[0])

    class Broken(rs.Planner):
        def plan(self, planning):
            raise KeyError("oops")

    plan = rs.plan(RESCUE, 1, playouts=2, planner=Poker)
    assert (plan.planner, plan.plays[0].runner_up.page) == ("Poker", "Parry")
    with pytest.raises(rs.BattleError, match="oops"):
        rs.plan(RESCUE, 1, planner=Broken)


@pytest.mark.parametrize("options", [{"playouts": 0}, {"playouts": 2.5}, {"seed": "one"}])
def test_bad_options_are_refused(options):
    with pytest.raises(rs.InputError, match="whole number"):
        rs.plan(RESCUE, **options)
