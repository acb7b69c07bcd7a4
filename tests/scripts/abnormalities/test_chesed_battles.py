"""The Scarecrows, the Woodsman, the Road Home and Ozma."""

from boss_fights import CUT, WALL, aims, guests, outcome, phase, stacks, sturdy
from duels import names, page
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

from ruina_sim.scripts.abnormalities.chesed import ozma, road_home, scarecrow, woodsman


def field(*deck, its=(), crows=("Crow",), librarians=1):
    given = [
        card(scarecrow.HARVEST, "blunt 1", "blunt 1"),
        card(scarecrow.WISDOM, "blunt 1", "blunt 1"),
    ]
    cast = [guest(scarecrow.SCARECROW, name, its, stagger=100) for name in crows]
    return stand_ins(*cast, given=given, librarians=sturdy(librarians, *deck))


def test_the_scarecrows_take_turns_to_harvest_twice_and_bound_from_the_first_scene():
    fight = field(*[WALL] * 30, crows=("Xan", "Yul", "Zed"))
    for turn in (0, 1, 2, 0):
        crows = guests(fight.begin(), scarecrow.SCARECROW)
        seen = [(dealt(crow).count(scarecrow.HARVEST), stacks(crow, "bind") >= 5) for crow in crows]
        assert seen == [(2, True) if place == turn else (0, False) for place in range(3)]
        fight.play()


def test_each_librarian_starts_with_one_wisdom():
    fight = field(CUT, crows=("Xan", "Yul", "Zed"), librarians=2).begin()
    assert [names(unit.hand).count(scarecrow.WISDOM) for unit in fight.xan.enemies] == [1, 1]


def test_a_harvest_takes_pages_for_good_and_staggers_a_librarian_left_with_none():
    fight = field(*[CUT] * 4).begin()
    fight.ada.piles.hand.remove(fight.ada.hand[names(fight.ada.hand).index(scarecrow.WISDOM)])
    fight.play().begin()
    assert (fight.ada.hp, fight.ada.piles.owned(), fight.ada.staggered) == (980, [], True)
    assert (dealt(fight.crow), stacks(fight.crow, "strength")) == (["Cut"], 4)


def test_wisdom_calms_a_harvest():
    fight = field(WALL).begin()
    fight.play(f"Ada plays {scarecrow.WISDOM} at Crow").begin()
    assert (100 - fight.crow.stagger, stacks(fight.crow, "feeble")) == (20, 3)


def test_a_blocked_rake_gives_wisdom():
    fight = field(WALL, its=[card(scarecrow.RAKE, "pierce 4")], crows=("Xan", "Crow")).begin()
    wound(fight.xan, 0)
    fight.play(f"Crow plays {scarecrow.RAKE} at Ada", "Ada plays Wall at Crow")
    assert names(fight.ada.hand).count(scarecrow.WISDOM) == 2


def forest():
    pulse = card(woodsman.PULSE, "slash 5")
    boss = guest(woodsman.WOODSMAN, "Tin", [pulse, pulse], hp=100, stagger=900)
    team = sturdy(1, WALL, WALL, speed_dice=2)
    return stand_ins(boss, guest(woodsman.TREE, "Tree"), librarians=team)


def test_the_woodsman_rolls_higher_by_his_hearts_and_stronger_by_his_target_s_light():
    fight = forest().play(f"Tin plays {woodsman.PULSE} at Ada", Tin=[7])
    assert fight.ada.hp == 1000 - 7 - 3


def test_losing_his_hearts_staggers_the_woodsman_and_then_costs_a_tree():
    fight = forest().begin()
    wound(fight.tin, 50)
    orders = [f"Tin.{n} plays {woodsman.PULSE} at Ada.{n}" for n in (1, 2)]
    fight.play(*orders, *(f"Ada.{n} plays Wall at Tin.{n}" for n in (1, 2))).begin()
    assert (fight.tin.staggered, fight.tree.alive) == (True, True)
    fight.play().begin()
    assert (fight.tree.alive, fight.tin.hp, stacks(fight.tin, "warm_heart")) == (False, 70, 3)


def journey(*deck):
    given = [
        card(road_home.TOGETHER, "blunt 1", range="mass-individual"),
        card(road_home.GO_HOME, "blunt 4"),
        card(road_home.WICKED_WIZARD, "blunt 10", range="mass-summation"),
    ]
    road = guest(road_home.ROAD, "Road", stagger=900)
    cast = guest(road_home.HOME, "Home"), road, guest(road_home.CAT, "Cat", hp=200)
    return stand_ins(*cast, given=given, librarians=sturdy(3, *deck))


def test_she_marks_two_and_reaches_home_if_either_fails_to_stop_her():
    fight = journey().play().begin()
    marked = [unit.name for unit in fight.road.enemies if stacks(unit, "yellow_brick_road")]
    assert [unit.name for unit in fight.road.enemies if unit.hp < 1000] == marked
    assert (len(marked), aims(fight.road)) == (2, [*marked, "Home"])
    assert outcome(fight.play()) == "loss"


def test_stopped_twice_she_curses_and_is_staggered_if_that_hits_nobody():
    fight = journey(WALL).wait(4).begin()
    assert dealt(fight.road) == [road_home.WICKED_WIZARD]
    fight.play(*(f"{name} plays Wall at Cat" for name in ("Ada", "Bea", "Cyd")))
    assert fight.begin().road.staggered


def test_without_her_home_goes_and_the_cat_cowers():
    fight = journey().begin()
    wound(fight.road, 0)
    assert (on_field(fight.play().begin()), phase(fight)) == ([road_home.CAT], road_home.COWARD)
    assert (fight.cat.hp, fight.cat.hp_resist.slash, dealt(fight.cat)) == (
        20,
        8,
        [road_home.NERVOUS],
    )
    wound(fight.cat, 0)
    assert outcome(fight.play()) == "win"


def oblivion(*dice):
    jacks = [guest(ozma.JACK, name, hp=900, stagger=900) for name in ("Xan", "Yul")]
    boss = guest(ozma.OZMA, "Ozma", speed_dice=2)
    deck = [page("Own", *dice)] * 3
    given = [card(ozma.OBLIVION, *dice)]
    fight = stand_ins(boss, *jacks, given=given, librarians=sturdy(1, *deck)).begin()
    assert fight.ada.targets == [fight.ozma]
    return fight.play().begin()


def test_nine_hits_on_the_real_jack_restore_the_librarian_and_expose_ozma():
    fight = oblivion(*["blunt 1"] * 9)
    assert (set(names(fight.ada.hand)), set(names(fight.xan.hand))) == ({ozma.OBLIVION}, {"Own"})
    for _ in range(2):
        if phase(fight) == ozma.JACKS:
            fight.play().begin()
    assert (phase(fight), guests(fight, ozma.JACK)) == (ozma.AGONIZES, [])
    assert (names(fight.ada.piles.owned()), fight.ozma.hp_resist.slash) == (["Own"] * 3, 8)
    wound(fight.ozma, 0)
    assert outcome(fight.play()) == "win"


def test_three_scenes_without_them_make_a_pumpkin_and_a_revived_jack():
    fight = oblivion("blunt 1").wait(3).begin()
    assert (phase(fight), fight.ada.max_hp) == (ozma.STEALS, 30)
    assert set(names(fight.ada.hand)) == {ozma.BLANK}
    (jack,) = (unit for unit in guests(fight, ozma.JACK) if unit.can_act)
    assert (jack.hp, stacks(jack, "strength"), stacks(jack, "endurance")) == (1000, 2, 2)
    assert phase(fight.play().begin()) == ozma.STEALS


def test_the_second_round_ends_in_grief():
    fight, seen = oblivion(*["blunt 1"] * 9), []
    while len(seen) < 6:
        seen += [phase(fight)] * (phase(fight) not in seen[-1:])
        fight.play().begin()
    assert seen == [ozma.JACKS, ozma.AGONIZES, ozma.STEALS, ozma.JACKS, ozma.AGONIZES, ozma.GRIEVES]


def test_the_cat_goes_for_those_on_the_road_with_five_more_power():
    cast = guest(road_home.ROAD, "Road"), guest(road_home.CAT, "Cat", [CUT])
    given = [card(id, "block 1") for id in (road_home.TOGETHER, road_home.GO_HOME)]
    fight = stand_ins(*cast, given=given, librarians=sturdy(3)).play().begin()
    safe = next(unit for unit in fight.cat.enemies if not stacks(unit, "yellow_brick_road"))
    fight.play(f"Cat plays Cut at {safe.name}")
    assert (safe.hp, min(unit.hp for unit in fight.cat.enemies)) == (1000, 985)


def test_a_curse_that_hits_leaves_her_standing():
    fight = journey(WALL).wait(4).begin()
    assert dealt(fight.road) == [road_home.WICKED_WIZARD]
    assert not fight.play().begin().road.staggered
