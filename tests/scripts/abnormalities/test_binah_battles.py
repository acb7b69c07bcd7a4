"""Big Bird, Punishing Bird and Judgement Bird."""

from boss_fights import CUT, SLAY, aims, outcome, stacks, sturdy
from duels import page
from stand_ins import card, dealt, guest, stand_ins, wound

from ruina_sim.scripts.abnormalities.binah import big_bird as big
from ruina_sim.scripts.abnormalities.binah import judgement_bird as tall
from ruina_sim.scripts.abnormalities.binah import punishing_bird as small


def lamplight(librarians):
    given = [card(big.SALVATION, "counter slash 30"), card(big.PATROL, "block 15")]
    cast = guest(big.BIG_BIRD, "Bird", speed=1, speed_dice=2), guest(big.CHICK, "Chick")
    return stand_ins(*cast, given=given, librarians=sturdy(librarians, SLAY))


def test_a_dazzled_librarian_walks_into_salvation():
    fight = lamplight(1).play().begin()
    assert (dealt(fight.ada), fight.speeds("Ada")) == ([big.DAZZLED], [1])
    assert outcome(fight.play()) == "loss"


def test_an_ally_s_birdcage_holds_the_enchanted_one_back():
    fight = lamplight(2).wait(2)
    assert (big.BIRDCAGE in fight.pages_used, big.DAZZLED in fight.pages_used) == (True, True)
    assert len(fight.wait(1).begin().bird.enemies) == 2
    assert dealt(fight.bird) == [big.DAZZLE, big.PATROL]


def test_a_chick_s_killer_gets_one_lullaby_which_staggers_big_bird():
    fight = lamplight(3).begin()
    killer = next(unit for unit in fight.bird.enemies if unit.name != aims(fight.bird)[0])
    fight.play(f"{killer.name} plays Slay at Chick").begin()
    fight.play(f"{killer.name} plays {big.LULLABY} at Bird").begin()
    assert fight.bird.staggered
    assert big.LULLABY not in [each.name for each in killer.hand]


def cage(keepers):
    given = [card(small.PUNISHMENT, "blunt 90"), card(small.LOCK, "evade 99")]
    bird = guest(small.BIRD, "Bird", [card(1, "blunt 2")], hp=5000, stagger=5000)
    cast = bird, *(guest(small.KEEPER, name) for name in keepers)
    return stand_ins(*cast, given=given, librarians=sturdy(1, SLAY, SLAY, SLAY, speed_dice=3))


def test_the_bird_overpowers_attacks_and_punishes_whoever_hurt_it():
    fight = cage([]).play("Ada plays Slay at Bird").begin()
    assert (len(fight.bird.slots), dealt(fight.bird)) == (1, [small.PUNISHMENT])
    assert (fight.play().ada.hp, len(fight.begin().bird.slots)) == (910, 3)
    fight.play("Bird plays 1 at Ada", "Ada plays Slay at Bird")
    assert [roll.value for roll in fight.told("rolled", unit="Bird")] == [52]


def test_three_locks_against_punishment_win():
    names = ("Xan", "Yul", "Zed")
    fight = cage(names).play(*(f"Ada.{n} plays Slay at {k}" for n, k in enumerate(names, 1)))
    assert outcome(fight.wait(5)) is None
    assert (outcome(fight.play()), fight.ada.hp) == ("win", 1000)


def trial(librarians, *deck, birds=()):
    given = [card(tall.CEASELESS, "blunt 15", range="mass-summation")]
    judge = guest(tall.BIRD, "Judge", stagger=100, speed_dice=3)
    cast = judge, *(guest(tall.RUNAWAY, name, [CUT]) for name in birds)
    return stand_ins(*cast, given=given, librarians=sturdy(librarians, *deck))


def test_five_sins_bring_a_judgement_that_kills_and_shakes_the_bird():
    fight = trial(1).wait(4).begin()
    assert (stacks(fight.ada, "mark_of_sin"), dealt(fight.judge)) == (5, [tall.JUDGEMENT])
    assert (outcome(fight.play()), fight.judge.stagger) == ("loss", 80)


def test_three_with_three_sins_are_all_killed_unless_they_load_a_scapegoat():
    assert outcome(trial(3).wait(3)) == "loss"
    fight = trial(3, page("Tap", "blunt 1")).wait(2)
    assert [stacks(unit, "mark_of_sin") for unit in fight.judge.enemies] == [0, 0, 6]
    assert [unit.name for unit in fight.play().judge.enemies] == ["Ada", "Bea"]


def test_a_runaway_bird_hands_on_its_sin_and_shrieks_after_a_hit():
    fight = trial(1, CUT, birds=["Xan"]).play("Xan plays Cut at Ada")
    assert (stacks(fight.xan, "mark_of_sin"), stacks(fight.ada, "mark_of_sin")) == (0, 2)
    assert dealt(fight.play("Ada plays Cut at Xan").begin().xan) == [tall.SHRIEK]
    wound(fight.judge, 0)
    assert outcome(fight.play()) == "win"


def test_big_bird_s_pages_cannot_be_redirected():
    fight = lamplight(2).begin()
    (target,) = aims(fight.bird)[:1]
    other = "Bea" if target == "Ada" else "Ada"
    assert aims(fight.assign(f"{other} plays Slay at Bird.1").bird)[0] == target


def test_a_chick_s_stare_draws_the_next_scene_s_attacks():
    cast = guest(big.CHICK, "Chick", [big.INTENSE_STARE]), guest(1, "Other")
    fight = stand_ins(*cast, librarians=sturdy(1, CUT, CUT))
    fight.play(f"Chick plays {big.INTENSE_STARE} at Ada")
    for _ in range(2):
        fight.play("Ada plays Cut at Other")
        assert fight.chick.hp == 40
    assert fight.other.hp == 40


def test_the_judge_s_dice_gain_their_target_s_sin():
    judge = guest(tall.BIRD, "Judge", [CUT])
    fight = stand_ins(judge, librarians=sturdy()).play().play("Judge plays Cut at Ada")
    assert fight.ada.hp == 1000 - 10 - 2
