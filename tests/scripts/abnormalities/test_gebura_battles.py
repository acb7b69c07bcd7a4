"""Little Red, the Big Bad Wolf, the Mountain of Smiling Bodies and Nosferatu."""

from boss_fights import CUT, SLAY, aims, guests, outcome, phase, stacks, stagger, sturdy
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

from ruina_sim.scripts.abnormalities.gebura import big_bad_wolf as wolf
from ruina_sim.scripts.abnormalities.gebura import little_red as red
from ruina_sim.scripts.abnormalities.gebura import nosferatu as vampire
from ruina_sim.scripts.abnormalities.gebura import smiling_bodies as bodies


def hunt(hers=(), its=()):
    cast = (
        guest(red.RED, "Red", hers, hp=400, stagger=900, speed_dice=2),
        guest(red.WOLF, "Wolf", its, hp=400, stagger=900),
    )
    return stand_ins(*cast, librarians=sturdy(1, SLAY), guest_planner="auto")


def test_red_s_kill_wins_and_her_death_loses():
    assert outcome(hunt(hers=[SLAY]).play()) == "win"
    assert outcome(hunt(its=[SLAY]).play()) == "loss"


def test_a_librarian_s_kill_leaves_red_in_a_fury_until_she_falls():
    fight = hunt().begin()
    wound(fight.red, 100)
    fight.play("Ada plays Slay at Wolf").begin()
    assert (phase(fight), fight.red.hp, stacks(fight.red, "strength")) == (red.FURY, 350, 5)
    assert red.BULLET_SHOWER in dealt(fight.red)
    wound(fight.red, 0)
    assert outcome(fight.play()) == "win"


def test_the_wolf_s_hits_enrage_red_for_two_scenes():
    fight = hunt(its=[card(1, "slash 45", text="Single-use")]).play()
    seen = []
    for _ in range(3):
        seen.append(red.BULLET_SHOWER in dealt(fight.begin().red))
        fight.play()
    assert seen == [True, True, False]


def test_at_half_hp_red_s_wolf_has_another_die_and_howls():
    fight = hunt().begin()
    wound(fight.wolf, 200)
    assert (len(fight.play().begin().wolf.slots), dealt(fight.wolf)) == (2, [red.HOWL])


def lone_wolf():
    return stand_ins(guest(wolf.WOLF, "Wolf", hp=400), librarians=sturdy(2))


def swallowed():
    fight = lone_wolf().wait(2).begin()
    (captive,) = (unit for unit in (fight.ada, fight.bea) if not unit.can_act)
    assert (captive in fight.wolf.targets, fight.wolf.stagger_resist.slash) == (False, 8)
    return fight, captive


def test_a_stagger_makes_the_wolf_cough_up_its_captive():
    fight, captive = swallowed()
    before = captive.hp
    stagger(fight.wolf)
    fight.play().begin()
    assert (before - captive.hp, captive.staggered, phase(fight)) == (250, True, wolf.PLAIN)


def test_an_unstaggered_wolf_digests_its_captive_and_transforms():
    fight, captive = swallowed()
    assert (phase(fight.play().begin()), captive.alive) == (wolf.BAD, False)


def test_the_transformed_wolf_skulks_for_two_scenes_and_is_then_weary():
    fight = lone_wolf().begin()
    wound(fight.wolf, 0)
    assert (fight.play().begin().wolf.hp, phase(fight)) == (120, wolf.BAD)
    wound(fight.wolf, 90)
    for _ in range(2):
        fight.play().begin()
        assert [unit.name for unit in fight.wolf.enemies if unit.can_act] == aims(fight.wolf)
    assert fight.play().begin().wolf.stagger_resist.slash == 8


def mountain():
    first, *later = (
        guest(id, hp=hp) for id, hp in zip(bodies.STAGES, (200, 300, 400), strict=True)
    )
    given = [*later, card(bodies.DEVOUR, "pierce 60")]
    script, team = bodies.MountainOfSmilingBodies, sturdy(1, CUT)
    fight = stand_ins(first, script=script, given=given, librarians=team).begin()
    return fight, fight.battle.guests.living[0]


def test_the_mountain_sheds_a_corpse_and_heals_by_devouring_it():
    fight, boss = mountain()
    wound(boss, 50)
    assert on_field(fight.play()) == [bodies.STAGES[0], bodies.SHED_CORPSE]
    assert (fight.play().battle.guests.living, boss.hp) == ([boss], 65)


def test_the_mountain_grows_at_full_hp_and_shrinks_at_none():
    fight, boss = mountain()
    for hp in (200, 300):
        boss.recover_hp(100, "the test")
        (boss,) = fight.play().begin().battle.guests.living
        assert boss.hp == hp
    assert (phase(fight), stacks(boss, "strength")) == ("Stage 3", 2)
    wound(boss, 0)
    assert on_field(fight.play()) == [bodies.STAGES[1]]


def test_corpses_rot_and_rise_again_unless_all_fall_in_three_scenes():
    fight, boss = mountain()
    wound(boss, 0)
    corpse = guests(fight.play(), bodies.LAST_CORPSE)[0]
    before = fight.ada.hp
    assert fight.play(f"Ada plays Cut at {corpse.name}").ada.hp == before - 8
    assert (fight.wait(2).battle.guests.living, boss.hp) == ([boss], 140)
    wound(fight.begin().battle.guests.living[0], 0)
    for corpse in fight.play().begin().battle.guests.living:
        wound(corpse, 0)
    assert outcome(fight.play()) == "win"


def feast(blood):
    cast = guest(vampire.NOSFERATU, "Count", hp=400, speed_dice=2), guest(vampire.BAT, "Bat")
    numbers = {"nosferatu": {"first_blood": blood}}
    return stand_ins(*cast, librarians=sturdy(), numbers=numbers).begin()


def test_blood_decides_nosferatu_s_pages_and_strength():
    seen = [(dealt(f.count), stacks(f.count, "strength")) for f in map(feast, (1, 4, 5))]
    assert seen == [([vampire.THIRST], 3), ([], 1), ([vampire.BANQUET], 0)]
    assert dealt(feast(4).wait(4).begin().count) == [vampire.BANQUET]


def test_a_banquet_spends_his_blood_and_leaves_a_fear_of_water():
    fight = feast(5).play(Count=[1]).begin()
    assert (stacks(fight.count, "blood"), fight.ada.hp, stacks(fight.ada, "bleed")) == (0, 949, 5)


def test_damage_spills_his_blood_and_at_half_hp_he_is_a_monster_whose_death_wins():
    fight = feast(4)
    wound(fight.count, 355)
    assert stacks(fight.count, "blood") == 2
    wound(fight.count, 0)
    assert (phase(fight.play().begin()), fight.count.hp) == (vampire.MONSTER, 200)
    assert dealt(fight.count) == [vampire.LUST, vampire.DROUGHT]
    wound(fight.count, 0)
    assert outcome(fight.play()) == "win"


def test_the_monster_loses_a_blood_each_scene():
    fight = feast(4)
    wound(fight.count, 0)
    fight.play().count.statuses.set(vampire.BLOOD, 4, "the test")
    assert stacks(fight.begin().count, "blood") == 3


def test_the_grown_mountain_has_its_mass_attack_every_second_scene():
    for stage, special in zip(bodies.STAGES[1:], (bodies.SCREECH, bodies.VOMIT), strict=True):
        fight, seen = stand_ins(guest(stage, "Mountain"), librarians=sturdy()), []
        for _ in range(4):
            seen.append(special in dealt(fight.begin().mountain))
            fight.play()
        assert seen == [False, True, False, True]
