"""The Burrowing Heaven, the Price of Silence and Blue Star."""

from boss_fights import CUT, WALL, guests, outcome, phase, stacks, stagger, sturdy
from stand_ins import card, dealt, guest, stand_ins, wound

import ruina_sim as rs
from ruina_sim.scripts.abnormalities.hokma import blue_star as star
from ruina_sim.scripts.abnormalities.hokma import burrowing_heaven as heaven
from ruina_sim.scripts.abnormalities.hokma import price_of_silence as silence


def thicket():
    thorns = [guest(heaven.THORN, name, [CUT], hp=200, stagger=200) for name in ("Xan", "Yul")]
    return stand_ins(guest(heaven.HEAVEN, "Heaven"), *thorns, librarians=sturdy(2, CUT, WALL))


def test_fighting_one_thorn_while_another_is_awake_hurts_the_other_librarians():
    fight = thicket().play("Ada plays Cut at Xan").play("Ada plays Cut at Xan").begin()
    assert (fight.ada.targets, fight.bea.hp, stacks(fight.ada, "feeble")) == ([fight.xan], 1000, 2)
    fight.play().play("Ada plays Cut at Yul")
    assert (fight.ada.hp, fight.bea.hp) == (1000, 600)


def test_a_block_shakes_a_thorn_twice_over():
    assert thicket().play("Xan plays Cut at Ada", "Ada plays Wall at Xan").xan.stagger == 160


def test_heaven_is_active_while_no_thorn_is_awake_and_then_grows_another():
    fight = thicket().begin()
    wound(fight.xan, 0)
    wound(fight.yul, 0)
    fight.play().begin()
    assert (dealt(fight.heaven), stacks(fight.ada, "feeble")) == ([heaven.OWN_HEAVEN], 10)
    seen = [phase(fight.play().begin()) for _ in range(3)]
    assert seen == [heaven.ACTIVE, heaven.ACTIVE, heaven.THORNS]
    wound(fight.heaven, 0)
    assert outcome(fight.play()) == "win"


def test_a_stagger_delays_the_next_thorn_s_waking():
    fight = thicket().begin()
    stagger(fight.xan)
    assert [fight.play().begin().yul.can_act for _ in range(4)] == [False, False, False, True]


def clearing():
    """Heaven's first active scene."""
    fight = thicket().begin()
    wound(fight.xan, 0)
    wound(fight.yul, 0)
    return fight.play().begin()


def thorns_by_scene(fight, scenes):
    return [len(guests(fight.play().begin(), heaven.THORN)) for _ in range(scenes)]


def test_once_a_thorn_has_grown_another_follows_every_third_scene():
    assert thorns_by_scene(clearing(), 6) == [0, 0, 1, 1, 1, 2]


def test_a_stagger_of_heaven_delays_the_growth():
    fight = clearing()
    stagger(fight.heaven)
    assert thorns_by_scene(fight, 4) == [0, 0, 0, 1]


def clock():
    cast = guest(silence.CLOCK, "Clock"), guest(silence.REMNANT)
    given = [card(page, "block 1") for page in silence.PLAIN]
    return stand_ins(*cast, given=given, librarians=sturdy(1, CUT, speed=7, speed_dice=2))


def test_a_remnant_has_its_librarian_s_speed_and_last_pages():
    fight = clock().begin()
    remnant = guests(fight, silence.REMNANT)[0]
    fight.play(f"Ada plays Cut at {remnant.name}").begin()
    assert (fight.speeds(remnant.name), dealt(remnant)[0]) == ([7, 7], "Cut")


def test_remnants_left_standing_cost_their_hp_and_bring_the_thirteenth_scene():
    fight = clock().wait(3)
    assert (fight.ada.hp, fight.begin().ada.hp) == (1000, 950)
    fight.wait(9).begin()
    assert dealt(fight.clock) == [silence.DEMISE]


def test_twelve_remnants_stop_the_clock():
    fight = clock()
    for _ in range(11):
        assert fight.begin().clock not in fight.ada.targets
        for remnant in guests(fight, silence.REMNANT):
            wound(remnant, 0)
        fight.play()
    assert (phase(fight.begin()), fight.clock in fight.ada.targets) == (silence.STOPPED, True)
    wound(fight.clock, 0)
    assert outcome(fight.play()) == "win"


def shrine():
    flock = [
        guest(id, name, stagger=100)
        for id, name in zip(star.WORSHIPPERS, ("Xan", "Yul", "Zed"), strict=True)
    ]
    return stand_ins(guest(star.SHRINE, "Shrine", hp=1000), *flock, librarians=sturdy(2)).begin()


def test_the_star_takes_the_staggered_of_either_side_and_shakes_their_allies():
    fight = shrine()
    stagger(fight.xan)
    assert (fight.play().xan.alive, fight.yul.stagger, fight.shrine.hp) == (False, 85, 900)
    assert fight.begin().xan.alive
    stagger(fight.ada)
    assert (fight.play().ada.alive, fight.bea.stagger, fight.yul.stagger) == (False, 850, 100)


def test_in_the_third_scene_a_failing_worshipper_bursts():
    fight = shrine().play()
    fight.xan.take_stagger_damage(60, "the test")
    fight.play().begin()
    assert [dealt(u) for u in (fight.shrine, fight.xan, fight.yul)] == [
        [star.SOUND],
        [star.MEET],
        [star.HEAR],
    ]
    assert (fight.play().xan.alive, fight.shrine.hp) == (False, 1000)


def test_the_tenth_that_is_taken_wins():
    fight = shrine()
    for _ in range(9):
        stagger(fight.xan)
        for other in (fight.yul, fight.zed):
            other.recover_stagger(100, "the test")
        assert outcome(fight.play()) is None
        fight.begin()
    stagger(fight.xan)
    assert outcome(fight.play()) == "win"


def test_flown_time_gives_power_either_in_clashes_or_out_of_them():
    losses = []
    for status in silence.FLOWN:
        fight = stand_ins(guest(1, "Xan", [CUT]), librarians=sturdy()).begin()
        fight.xan.statuses.add(status, 1, "the test")
        losses.append(1000 - fight.play("Xan plays Cut at Ada").ada.hp)
    assert losses == [10, 13]


def test_neither_damage_nor_an_ailment_reaches_the_shrine():
    fight = shrine()
    wound(fight.shrine, 0)
    fight.shrine.statuses.add(rs.statuses.BURN, 5, "the test")
    assert (fight.shrine.hp, stacks(fight.shrine, "burn")) == (1000, 0)
