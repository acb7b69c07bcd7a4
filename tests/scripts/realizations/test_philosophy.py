"""Binah's realization: the order of its forms, and the rules of each."""

from boss_fights import CUT, aims, guests, outcome, phase, stacks, stagger, sturdy
from duels import page
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

from ruina_sim.effects.terms.statuses import BURN
from ruina_sim.scripts.realizations.binah import beak, justitia, lamp, twilight
from ruina_sim.scripts.realizations.binah.philosophy import PhilosophyRealization

COUNTERS = [card(id, "counter block 22") for id in (lamp.BROOD, lamp.BITE_OFF)]
COUNTERS += [card(lamp.SALVATION, "counter slash 25")]


def test_four_forms_follow_each_other_with_their_followers_and_the_last_wins():
    cast = guest(lamp.LAMP), guest(lamp.CHICK)
    fight, seen = stand_ins(*cast, script=PhilosophyRealization, librarians=sturdy()), []
    for _ in range(4):
        seen.append((phase(fight.begin()), len(on_field(fight)), fight.ada.hp))
        roland = fight.battle.guests.living[0]
        roland.hp_floor = 0
        wound(roland, 0)
        fight.ada.hp = 500
        fight.ada.hp_floor = 500
        fight.play()
    assert seen == [("Lamp", 2, 1000), ("Beak", 5, 700), ("Justitia", 5, 700), ("Twilight", 1, 700)]
    assert outcome(fight) == "win"


def lit(*deck, **fields):
    cast = guest(lamp.LAMP, "Lamp", speed_dice=3), guest(lamp.CHICK, "Chick")
    return stand_ins(*cast, given=COUNTERS, librarians=sturdy(2, *deck, **fields)).begin()


def test_lamp_enchants_an_assistant_who_dies_in_the_third_scene():
    fight = lit()
    assert (dealt(fight.ada), dealt(fight.bea)) == ([], [lamp.DAZZLED])
    assert dealt(fight.wait(2).begin().lamp)[:2] == [lamp.DARKNESS, lamp.SALVATION]
    assert (fight.play().bea.alive, stacks(fight.begin().ada, "nullify_power")) == (False, 1)


def test_an_ally_s_stagger_frees_the_enchanted_one_at_no_cost_in_hp():
    fight = lit(page("Slap", "blunt 2000")).play().begin()
    assert (fight.bea.hp, fight.bea.can_act, stacks(fight.bea, "enchanted")) == (1000, True, 0)


def test_dead_chicks_weaken_lamp():
    fight = lit()
    wound(fight.chick, 0)
    assert (stacks(fight.play().begin().lamp, "feeble"), fight.lamp.stagger_resist.slash) == (5, 8)


def test_lamp_is_exposed_as_soon_as_the_last_chick_dies():
    fight = lit()
    wound(fight.chick, 0)
    assert fight.lamp.stagger_resist.slash == 8


def test_the_last_chick_may_burn_to_death_as_a_scene_ends():
    fight = lit()
    fight.chick.statuses.add(BURN, 90, "the test")
    assert fight.play().begin().lamp.stagger_resist.slash == 8


def perch():
    cast = guest(beak.BEAK, "Beak", speed_dice=3), guest(beak.KEEPER, "Keeper")
    given = [card(beak.FLUTTERS, "block 1")]
    return stand_ins(*cast, given=given, librarians=sturdy(2, CUT)).begin()


def test_a_hurt_beak_punishes_with_five_dice_and_fatal_stagger_resistances():
    fight = perch().play("Bea plays Cut at Keeper").begin()
    assert dealt(fight.beak) == [beak.FLUTTERS] * 3
    fight.play("Bea plays Cut at Beak").begin()
    assert (len(dealt(fight.beak)), aims(fight.beak)[:3]) == (5, ["Bea"] * 3)
    assert (fight.beak.stagger_resist.slash, stacks(fight.bea, "punishee")) == (8, 1)


def test_a_felled_keeper_lies_dormant_for_three_scenes():
    fight = perch()
    wound(fight.keeper, 0)
    assert [fight.play().begin().keeper.hp for _ in range(4)] == [1, 1, 1, 50]


def test_librarians_hand_their_marks_to_runaway_birds_whom_justitia_then_judges():
    judge = guest(justitia.JUSTITIA, "Judge", stagger=100, speed_dice=2)
    bird = guest(justitia.RUNAWAY, "Bird", hp=900, stagger=900)
    given = [card(id, "block 1") for id in (justitia.SHRIEK, justitia.STARE)]
    fight = stand_ins(judge, bird, given=given, librarians=sturdy(1, CUT)).wait(3)
    assert [stacks(unit, "mark_of_sin") for unit in fight.battle.units] == [1, 13, 5]
    assert (guests(fight.play(), justitia.RUNAWAY), fight.judge.stagger) == ([], 75)


def dusk():
    roland = guest(twilight.TWILIGHT, "Roland", hp=1000, speed_dice=5)
    return stand_ins(roland, librarians=sturdy(1, CUT, CUT, CUT, hp=90_000, stagger=90_000)).begin()


def egg(fight):
    costs = sum(map(fight.ada.cost_of, fight.ada.hand))
    return stacks(fight.ada, "nullify_power"), costs, stacks(fight.roland, "egg_of_long_arms")


def test_the_eggs_take_two_scenes_each():
    fight, seen = dusk(), []
    for _ in range(7):
        seen.append(egg(fight))
        fight.play().begin()
    assert seen == [(1, 0, 0)] * 2 + [(0, 2, 0)] * 2 + [(0, 0, 1)] * 2 + [(1, 0, 0)]


def test_each_stagger_breaks_an_egg_and_takes_a_quarter_of_his_hp_and_a_die():
    fight, seen = dusk(), []
    wound(fight.roland, 0)
    assert fight.roland.hp == 750
    for _ in range(3):
        stagger(fight.roland)
        roland = fight.play().begin().roland
        seen.append((roland.hp, len(dealt(roland)), stacks(roland, "strength"), egg(fight)))
    assert seen == [(750, 4, 2, (0, 2, 0)), (500, 3, 2, (0, 0, 1)), (250, 2, 2, (0, 0, 0))]
    wound(fight.roland, 0)
    assert outcome(fight.play()) == "win"


def horrified(seed, guilty=()):
    roland = guest(twilight.TWILIGHT, "Roland", [twilight.SURVEILLANCE], speed_dice=5)
    watch = card(twilight.SURVEILLANCE, "pierce 1", range="mass-summation")
    fight = stand_ins(roland, given=[watch], librarians=sturdy(3), seed=seed)
    while twilight.SURVEILLANCE not in dealt(fight.begin().roland):
        fight.play()
    for unit in fight.battle.librarians.living:
        unit.statuses.set(twilight.GUILT, int(unit.name in guilty), "the test")
    team = fight.play().begin().battle.librarians.living
    return "".join(unit.name[0] for unit in team if stacks(unit, "horrified"))


def test_surveillance_takes_the_two_guiltiest_and_luck_settles_a_tie():
    assert {horrified(seed) for seed in range(10)} == {"AB", "AC", "BC"}
    assert {horrified(seed, ["Ada"]) for seed in range(6)} == {"AB", "AC"}


def test_lamp_enchants_one_assistant_and_then_two():
    given = [*COUNTERS, card(lamp.DAZZLED, "block 30")]
    fight = stand_ins(guest(lamp.LAMP, "Lamp"), given=given, librarians=sturdy(3))
    seen = []
    for _ in range(2):
        seen.append(sum(stacks(unit, "enchanted") > 0 for unit in fight.begin().lamp.enemies))
        fight.wait(3)
    assert seen == [1, 2]


def test_each_of_beak_s_hits_on_a_punishee_deals_eight_more():
    given = [card(id, "blunt 1") for id in (beak.PUNISHMENT, beak.GREATER_PUNISHMENT)]
    given += [card(beak.PREEN, "block 1")]
    fight = stand_ins(guest(beak.BEAK, "Beak"), given=given, librarians=sturdy(1, CUT))
    assert fight.play("Ada plays Cut at Beak").play().ada.hp == 1000 - 3 * 9


def test_burn_does_justitia_no_harm():
    fight = stand_ins(guest(justitia.JUSTITIA, "Judge"), librarians=sturdy()).begin()
    fight.judge.statuses.add(BURN, 9, "the test")
    assert fight.play().judge.hp == 50


def test_five_heavy_guilt_cost_a_tenth_of_max_hp_and_are_gone():
    for guilt, after in ((4, (1000, 4)), (5, (900, 0))):
        fight = stand_ins(guest(1, "Xan"), librarians=sturdy()).begin()
        fight.ada.statuses.add(twilight.GUILT, guilt, "the test")
        assert (fight.play().ada.hp, stacks(fight.ada, "heavy_guilt")) == after


def test_justitia_hands_on_a_mark_with_each_hit():
    judge = guest(justitia.JUSTITIA, "Judge", deck=[page("Two", "slash 1", "slash 1")])
    fight = stand_ins(judge, librarians=sturdy()).play("Judge plays Two at Ada")
    assert (stacks(fight.judge, "mark_of_sin"), stacks(fight.ada, "mark_of_sin")) == (9, 3)
