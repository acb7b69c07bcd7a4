"""The Queen of Hatred, the Knight of Despair, the King of Greed and the Servant of Wrath."""

from boss_fights import CUT, SLAY, aims, guests, outcome, phase, stacks, sturdy
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

from ruina_sim.scripts.abnormalities.tiphereth import king_of_greed as greed
from ruina_sim.scripts.abnormalities.tiphereth import knight_of_despair as despair
from ruina_sim.scripts.abnormalities.tiphereth import queen_of_hatred as hatred
from ruina_sim.scripts.abnormalities.tiphereth import servant_of_wrath as wrath


def queen(**fields):
    boss = guest(hatred.QUEEN, "Queen", hp=200, stagger=500, speed_dice=3)
    return stand_ins(boss, librarians=sturdy(1, CUT), **fields)


def test_the_queen_marks_every_second_scene_and_sweeps_every_fourth():
    fight, seen = queen(), []
    for _ in range(4):
        seen.append((dealt(fight.begin().queen), fight.ada.hp_resist.slash))
        fight.play()
    assert seen == [([], 4), ([hatred.BEATS], 4), ([], 6), ([hatred.SLAVE, hatred.BEATS], 6)]


def test_a_marked_librarian_s_hits_make_a_serpent_that_her_mass_attack_staggers():
    fight = queen(numbers={"queen-of-hatred": {"hysteria": 1}}).play("Ada plays Cut at Queen")
    assert phase(fight.begin()) == hatred.GIRL
    fight.play().play("Ada plays Cut at Queen").begin()
    assert (phase(fight), fight.queen.hp) == (hatred.SERPENT, 250)
    assert dealt(fight.queen) == [hatred.SERPENT_SLAVE, hatred.SERPENT_BEATS]
    assert fight.play().begin().queen.staggered


def knight(hp=400):
    swords = [guest(despair.SWORD, name) for name in ("Xan", "Yul")]
    cast = guest(despair.KNIGHT, "Knight", hp=hp), *swords
    return stand_ins(
        *cast, librarians=sturdy(1, *[card("Wall", "block 30")] * 2, speed_dice=2)
    ).begin()


def despairing(fight):
    wound(next(sword for sword in (fight.xan, fight.yul) if stacks(sword, "tears")), 0)
    return fight.play().begin()


def test_a_felled_sword_without_tears_is_out_for_two_scenes():
    fight = knight()
    sword = next(each for each in (fight.xan, fight.yul) if not stacks(each, "tears"))
    wound(sword, 0)
    seen = [(fight.play().begin().ada.targets.count(sword), sword.hp) for _ in range(3)]
    assert seen == [(0, 1), (0, 1), (1, 50)]


def test_swords_that_all_fail_in_despair_impale_the_knight_and_open_her_to_attack():
    fight = despairing(knight())
    assert (phase(fight), fight.xan.hp, fight.yul.hp) == (despair.DESPAIR, 50, 50)
    assert fight.knight not in fight.ada.targets
    fight.play("Ada.1 plays Wall at Xan", "Ada.2 plays Wall at Yul").begin()
    assert (phase(fight), fight.knight.hp) == (despair.HEARTBROKEN, 310)
    assert fight.knight in fight.ada.targets
    wound(fight.knight, 0)
    assert outcome(fight.play()) == "win"


def test_a_sword_that_hits_takes_a_share_of_max_hp_and_spares_the_knight():
    fight = despairing(knight())
    before = fight.ada.hp
    fight.play("Ada.1 plays Wall at Xan", Yul=[5]).begin()
    assert (before - fight.ada.hp, fight.knight.hp, phase(fight)) == (100, 355, despair.GUARDED)


def awakened(breaks_amber, *deck):
    given = [
        card(greed.ROAD_OF_GOLD, "blunt 10", range="mass-individual"),
        card(greed.FRAGMENT, "block 15"),
        guest(greed.GIRL, "Girl", hp=400),
        guest(greed.KING, "King", hp=400, speed_dice=2),
    ]
    amber = guest(greed.AMBER, "Amber")
    team = sturdy(1, *deck)
    fight = stand_ins(amber, script=greed.KingOfGreed, given=given, librarians=team).begin()
    wound(fight.amber, 0 if breaks_amber else 1)
    return fight.play()


def test_a_broken_amber_wakes_the_girl_who_becomes_the_king_at_half_hp():
    fight = awakened(True).begin()
    wound(fight.girl, 0)
    assert (on_field(fight.play()), fight.king.hp) == ([greed.KING], 200)
    wound(fight.begin().king, 0)
    assert outcome(fight.play()) == "win"


def test_a_bliss_gives_the_fragment_that_stops_the_girl_s_charge_and_staggers_her():
    fight = awakened(True, SLAY).wait(2).begin()
    assert fight.girl not in fight.ada.targets
    fight.play(f"Ada plays Slay at {fight.ada.targets[0].name}")
    assert on_field(fight) == [greed.GIRL]
    assert fight.play(f"Ada plays {greed.FRAGMENT} at Girl").begin().girl.staggered


def test_a_charge_that_hits_strengthens_the_girl_and_the_king_s_kills():
    assert stacks(awakened(True).wait(4).begin().girl, "strength") == 3
    fight = awakened(False).wait(3).begin()
    assert dealt(fight.king) == [greed.ROAD_OF_THE_KING] * 2
    assert outcome(fight.play()) == "loss"


def play_of_wrath(**fields):
    servant = guest(wrath.SERVANT, "Servant", [card(1, "blunt 40")], hp=900, stagger=900)
    hermit, staff = guest(wrath.HERMIT, "Hermit", hp=200, stagger=900), guest(wrath.STAFF, "Staff")
    given = [
        card(wrath.COUNTER, "counter blunt 1"),
        card(wrath.EMBODIMENTS, "blunt 1", range="mass-individual"),
    ]
    return stand_ins(hermit, staff, servant, given=given, librarians=sturdy(1, SLAY), **fields)


def test_librarians_leave_the_hermit_30_hp_and_he_heals():
    fight = play_of_wrath().play("Ada plays Slay at Hermit")
    assert (fight.hermit.hp, fight.begin().hermit.hp) == (30, 130)


def test_without_staves_the_hermit_staggers_the_servant_and_then_calls_more():
    fight = play_of_wrath().play("Ada plays Slay at Staff").begin()
    assert (phase(fight), dealt(fight.servant)[0]) == (wrath.ALONE, wrath.EMBODIMENTS)
    assert (dealt(fight.hermit), aims(fight.hermit)) == ([wrath.COMPANION], ["Servant"])
    assert (fight.play().servant.staggered, stacks(fight.servant, "cane")) == (True, 1)
    assert guests(fight.play(), wrath.STAFF)


def test_the_servant_s_kill_wins_and_her_death_loses():
    fight = play_of_wrath(guest_planner="auto").begin()
    wound(fight.staff, 0)
    wound(fight.hermit, 30)
    fight.battle.rig("Hermit", [1] * 3)
    assert outcome(fight.play()) == "win"
    fight = play_of_wrath().begin()
    wound(fight.servant, 0)
    assert outcome(fight.play()) == "loss"


def test_a_king_s_charge_that_hits_hurts_everyone_and_feeds_her():
    charge = card(greed.ROAD_OF_THE_KING, *["blunt 1"] * 3)
    king = guest(greed.KING, "King", hp=400, speed_dice=2)
    fight = stand_ins(king, script=greed.KingOfGreed, given=[charge], librarians=sturdy(3))
    wound(fight.wait(3).begin().king, 300)
    fight.play()
    assert ([unit.hp for unit in fight.king.enemies], fight.king.hp) == ([985, 985], 350)


def test_thirty_damage_provokes_the_servant_s_mass_attack():
    for hp, rages in ((875, False), (870, True)):
        fight = play_of_wrath().begin()
        wound(fight.servant, hp)
        assert (wrath.EMBODIMENTS in dealt(fight.play().begin().servant)) == rages


def test_the_hermit_has_five_more_power_in_a_clash_with_the_servant():
    fight = play_of_wrath().play("Ada plays Slay at Staff").begin()
    fight.battle.plan_guests()
    mine, hers = fight.hermit.slots[0], fight.servant.slots[1]
    mine.target, hers.target = hers, mine
    roll = fight.play().told("rolled", unit="Hermit")[0]
    assert roll.value - roll.natural == 5


def test_a_felled_sword_stops_at_once():
    fight = knight()
    wound(fight.xan, 0)
    assert (fight.xan.can_act, fight.yul.can_act) == (False, True)
