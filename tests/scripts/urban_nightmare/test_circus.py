"""Emma's cycle, and Noah's falls, returns and death."""

from boss_fights import stagger
from duels import ada, page
from real_game import reception, verdict_on
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.urban_nightmare.circus import (
    DUET,
    JUGGLING,
    KNIVES,
    LET_THE_SHOW_BEGIN,
    NOAH,
    SHARP_NAILS,
    SOLO,
)


def circus(**fields):
    emma = guest(40008, "Emma", passives=[240008], hp=200, stagger=30)
    tough = ada(*[page("Cut", "slash 10")] * 4, hp=999, stagger=999)
    given = [guest(NOAH, "Noah"), card(JUGGLING, priority=1)]
    return stand_ins(emma, librarians=tough, given=given, **fields)


def apart():
    fight = circus().begin()
    stagger(fight.emma)
    return fight.play().begin()


def bereaved():
    fight = apart()
    wound(fight.noah, 0)
    return fight.play().begin()


def test_together_they_juggle_on_the_fastest_die_and_play_three_hands_in_turn():
    fight, hands = circus(), []
    for _ in range(4):
        first, *others = dealt(fight.begin().emma)
        assert first == JUGGLING
        hands.append(sorted(others))
        fight.play()
    opening = [KNIVES, LET_THE_SHOW_BEGIN]
    assert hands == [opening, [KNIVES, KNIVES], [SHARP_NAILS, KNIVES], opening]


def test_an_empty_bar_staggers_nobody_but_brings_noah_down():
    fight = circus().begin()
    stagger(fight.emma)
    assert (fight.emma.staggered, len(fight.play().pages_used)) == (False, 3)
    assert (on_field(fight.begin()), fight.emma.stagger) == (["40008", NOAH], 30)
    assert (dealt(fight.emma), len(fight.emma.slots)) == ([KNIVES, KNIVES], 2)
    assert fight.noah.focus > fight.emma.focus


def test_he_stays_up_while_any_stagger_resist_is_left():
    fight = circus().begin()
    fight.emma.take_stagger_damage(29, "the test")
    assert on_field(fight.play().begin()) == ["40008"]


def test_he_falls_even_if_she_regains_some_in_that_scene():
    fight = circus().begin()
    stagger(fight.emma)
    fight.emma.recover_stagger(5, "the test")
    assert NOAH in on_field(fight.play().begin())


def test_he_climbs_back_after_one_scene_and_keeps_only_his_wounds():
    fight = apart()
    wound(fight.noah, 12)
    stagger(fight.noah)
    fight.noah.emotion.start_at(2)
    assert (on_field(fight.play().begin()), len(dealt(fight.emma))) == (["40008"], 3)
    stagger(fight.emma)
    noah = fight.play().begin().noah
    assert (noah.hp, noah.stagger, noah.emotion.level) == (12, 50, 0)


def test_alone_she_can_be_staggered_and_her_cycle_goes_on():
    fight = apart()
    stagger(fight.emma)
    assert (fight.play().begin().emma.staggered, on_field(fight)) == (True, ["40008"])
    assert LET_THE_SHOW_BEGIN in dealt(fight.play().begin().emma)
    assert on_field(fight) == ["40008"]


def test_his_death_breaks_her_fastest_die_and_makes_only_her_hp_fatal():
    assert apart().battle.guests.phase == DUET
    fight = bereaved()
    assert (fight.battle.guests.phase, fight.speeds("Emma")) == (SOLO, [0, 3, 3])
    assert sorted(dealt(fight.emma)) == [SHARP_NAILS, KNIVES]
    fight.play("Ada plays Cut at Emma")
    assert (fight.emma.hp, fight.emma.stagger) == (180, 20)


def test_once_he_is_dead_she_is_staggered_like_anyone():
    fight = bereaved()
    stagger(fight.emma)
    assert (fight.play().begin().emma.staggered, on_field(fight)) == (True, ["40008"])


def test_he_dies_with_her_unless_he_is_on_foot():
    fight = circus().begin()
    stagger(fight.emma)
    wound(fight.emma, 0)
    assert fight.play().battle.outcome is rs.Outcome.WIN
    fight = apart()
    wound(fight.emma, 0)
    assert (on_field(fight.wait(2)), fight.battle.outcome) == ([NOAH], None)


def test_a_position_may_start_with_him_on_foot_or_dead():
    fight = circus(positions=[rs.Position("Noah", hp=9)]).begin()
    assert len(fight.emma.slots) == 2
    assert on_field(fight.play()) == ["40008"]
    assert circus(positions=[rs.Position(phase=SOLO)]).begin().speeds("Emma") == [0, 3, 3]


def test_it_plays_from_the_import_with_no_flag(base_game):
    assert verdict_on(base_game, 40003).fidelity == "modelled"
    battle = rs.start(reception(base_game, 40003, "overwhelming"), 1, planner="auto")
    assert battle.play() is rs.Outcome.WIN
