"""Text that the game plays otherwise than a plain reading suggests."""

import pytest
from duels import ada, bars, bea, meet, names, page, xan, yul

import ruina_sim as rs
from ruina_sim.engine import hooks

CUT = page("Cut", "slash 20")
WAIT = page("Wait", "block 1")
PROBE = page("Probe", "slash 5", text="[On Use] If Singleton, all dice on this page gain +3 Power")
GASH = page(
    "Gash",
    "slash 1",
    cost=3,
    text="This page's Cost is lowered by the number of other copies in hand",
)


def costs(unit):
    return [unit.cost_of(card) for card in unit.hand]


@pytest.mark.parametrize(
    ("text", "hp"),
    [("Add 'Probe' to hand", 45), ("Single-use. Add a copy of this page to hand", 42)],
)
def test_singleton_counts_added_pages_and_not_exhausted_ones(text, hp):
    fight = meet(ada(page("Mint", "block 1", text=text), PROBE, speed_dice=2), xan())
    fight.play("Ada.1 plays Mint at Xan").play("Ada plays Probe at Xan")
    assert fight.xan.hp == hp


def test_singleton_sees_a_duplicate_on_another_slot():
    fight = meet(ada(PROBE, PROBE, speed_dice=2), xan())
    assert fight.play("Ada.1 plays Probe at Xan", "Ada.2 plays Probe at Xan").xan.hp == 40


def test_hp_lost_in_one_act_is_forgotten_in_the_next_and_kept_by_a_clone():
    trait = "Each Scene, gain 1 Strength for every 30% of Max. HP lost during this Act"
    acts = [rs.Act([xan(CUT, hp=1)]), rs.Act([yul()])]
    fight = meet(ada(CUT, passives=[trait]), acts=acts).play("Xan plays Cut at Ada")
    copy = fight.battle.clone()
    copy.start_scene()
    assert copy.unit("Ada").statuses.active() == {"strength": 1}
    fight.play("Ada plays Cut at Xan").begin()
    assert (fight.battle.act, fight.ada.hp, fight.ada.statuses.active()) == (1, 30, {})


def test_a_discount_by_copies_holds_for_the_scene_and_is_then_counted_afresh():
    fight = meet(ada(GASH, GASH, GASH, speed_dice=2), xan()).assign("Ada plays Gash at Xan")
    assert costs(fight.ada) == costs(fight.battle.clone().unit("Ada")) == [1, 1]
    fight.play()
    fight.ada.piles.exhaust(fight.ada.hand[0], "the test")
    assert costs(fight.begin().ada) == [2, 2]


def test_a_look_ahead_counts_the_hand_that_it_imagines_and_not_the_real_one():
    battle = meet(ada(), xan(*[GASH] * 3, *[WAIT] * 6)).begin().battle
    seen = set()
    for key in range(20):
        copy = battle.blank()
        copy.imagine(battle, False, key)
        guest = copy.unit("Xan")
        gashes = [card for card in guest.hand if card.name == "Gash"]
        assert [guest.cost_of(card) for card in gashes] == [4 - len(gashes)] * len(gashes)
        seen.add(len(gashes))
    assert len(seen) > 1


@pytest.mark.parametrize("when", ["next Scene", "at the very end of the Scene"])
def test_two_copies_that_draw_all_copies_fetch_each_other_and_one_fetches_none(when):
    stab = page("Stab", "pierce 1", text=f"[On Use] Draw all copies of 'Stab' {when}")
    one, two = (meet(ada(stab, stab, speed_dice=2), xan()) for _ in range(2))
    assert names(one.play("Ada plays Stab at Xan").ada.piles.discard.cards) == ["Stab"]
    two.play("Ada.1 plays Stab at Xan", "Ada.2 plays Stab at Xan")
    assert names(two.ada.hand) == ["Stab", "Stab"]


def test_only_the_speed_dice_that_tie_for_lowest_become_the_maximum():
    trait = "The lowest Speed die changes to the maximum possible value"
    fight = meet(ada(speed=(1, 6), speed_dice=4, passives=[trait]), xan()).begin(Ada=[2, 5, 2, 3])
    assert fight.speeds("Ada") == [999, 999, 5, 3]


def test_a_shot_that_does_no_damage_is_still_a_hit():
    shot = page("Shot", "pierce 9 [On Hit] Gain 1 Charge", range="ranged")
    fight = meet(ada(shot), xan(passives=["Take no damage from Ranged pages."]))
    fight.play("Ada plays Shot at Xan")
    assert (bars(fight.xan), fight.ada.statuses.active()) == ((50, 50), {"charge": 1})


@pytest.mark.parametrize(
    ("percents", "damage"),
    [(["30% less"], 21), (["30% less", "20% less"], 15), (["60% less"] * 2, 0), (["30% more"], 36)],
)
def test_reductions_are_summed_into_a_factor_of_their_own(percents, damage):
    guards = [f"Take {each} damage and Stagger damage from attacks" for each in percents]
    fight = meet(
        ada(CUT, passives=["Deal 50% more damage and Stagger damage"]), xan(passives=guards)
    )
    assert bars(fight.play("Ada plays Cut at Xan").xan) == (50 - damage, 50 - damage)


def test_smoke_turned_outwards_cancels_within_the_sum():
    traits = ["'Smoke' amplifies outgoing damage instead of incoming damage"]
    smoky = xan(passives=[*traits, "Each Scene, gain 10 Smoke"])
    assert meet(ada(CUT), smoky).play("Ada plays Cut at Xan").xan.hp == 30


@pytest.mark.parametrize(
    ("text", "speed"),
    [
        ("If the librarian has maximum Light at the start of a Scene, gain 2 Haste", 7),
        ("Each Scene, after Light is restored, if current Light is 3 or more, gain 2 Haste", 7),
        ("Each Scene, if current Light is 3 or more, gain 2 Haste", 5),
        ("[Scene Start] If the librarian has maximum Light, gain 2 Haste", 5),
    ],
)
def test_the_late_start_follows_the_light_and_precedes_the_speed_rolls(text, speed):
    assert meet(ada(start_light=2, passives=[text]), xan()).begin().speeds("Ada") == [speed]


@pytest.mark.parametrize(
    ("trigger", "hand"), [("At the end of the Scene,", ["Wait"]), ("[Scene End]", [])]
)
def test_a_page_added_for_low_hp_sees_hp_after_burn(trigger, hand):
    trait = f"{trigger} if the character has 30% or less HP, add a copy of 'Wait' to hand."
    burning = rs.Position("Ada", hp=16, statuses={"burn": 1})
    fight = meet(ada(passives=[trait]), xan(WAIT), positions=[burning]).play()
    assert names(fight.ada.hand) == hand


def test_other_scene_end_text_about_hp_comes_before_burn():
    trait = "At the end of each Scene, recover 9 HP if HP is 50% or lower"
    burning = rs.Position("Ada", hp=3, statuses={"burn": 5})
    assert meet(ada(passives=[trait]), xan(), positions=[burning]).play().ada.hp == 7


@pytest.mark.parametrize(("smoke", "strength"), [(8, None), (9, 1)])
def test_smoke_is_counted_at_the_end_after_one_has_faded(smoke, strength):
    trait = "At the end of the Scene, if user has at least 8 Smoke, gain 1 Strength"
    smoky = rs.Position("Ada", statuses={"smoke": smoke})
    fight = meet(ada(passives=[trait]), xan(), positions=[smoky]).play()
    assert fight.ada.statuses.upcoming().get("strength") == strength


def test_an_ailment_that_early_text_inflicts_can_still_be_shed():
    shed = (
        "At the end of the Scene, remove all stacks of a random status ailment (Feeble or Bind) "
        "that would be inflicted next Scene"
    )
    curse = "At the end of the Scene, inflict 2 Bind to all enemies"
    fight = meet([ada(passives=[shed]), bea()], xan(passives=[curse])).play()
    assert (fight.ada.statuses.upcoming(), fight.bea.statuses.upcoming()) == ({}, {"bind": 2})


@pytest.mark.parametrize("order", [1, -1])
def test_text_for_the_end_of_that_scene_acts_once_after_a_death_by_burn(order):
    trait = "When another character dies, recover 5 HP at the end of that Scene"
    positions = [rs.Position("Ada", hp=20), rs.Position("Bea", hp=1, statuses={"burn": 3})]
    fight = meet([ada(passives=[trait]), bea()][::order], xan(), positions=positions)
    assert [fight.play().ada.hp for _ in range(2)] == [25, 25]


def test_burn_lands_at_once_while_the_rest_of_its_sentence_waits():
    trait = "When hit, inflict 3 Burn and 2 Bleed to the attacker next Scene."
    fight = meet(ada(CUT), xan(passives=[trait])).play("Ada plays Cut at Xan")
    assert (fight.ada.hp, fight.ada.statuses.upcoming()) == (47, {"burn": 2, "bleed": 2})


@pytest.mark.parametrize(
    ("text", "charge"),
    [
        ("On hit against a Staggered enemy, gain 1 Charge", 1),
        ("[On Hit] If target is Staggered, gain 1 Charge", 2),
    ],
)
def test_the_hit_that_staggers_counts_only_where_the_text_asks_after_it(text, charge):
    fight = meet(ada(page("Two", "slash 5", "slash 5", text=text)), xan(stagger=5))
    assert fight.play("Ada plays Two at Xan").ada.statuses.active() == {"charge": charge}


@pytest.mark.parametrize(("limit", "light"), [("", 3), (" (Twice per Scene)", 2)])
def test_staggers_take_light_from_all_enemies_once_a_scene_unless_limited_otherwise(limit, light):
    trait = f"Upon Staggering an enemy, all enemies lose 1 Light next Scene{limit}"
    guests = [xan(stagger=1), yul(stagger=1), rs.Character("Zed", 50, 50, 3, [])]
    fight = meet(ada(CUT, CUT, speed_dice=2, passives=[trait]), guests)
    fight.play("Ada.1 plays Cut at Xan", "Ada.2 plays Cut at Yul").begin()
    assert fight.zed.light == light


def test_a_counter_die_has_its_own_text_and_passives_but_not_its_pages_text():
    text = "Reduce the Power of all dice clashing with this page by 3. [On Hit] Gain 1 Smoke"
    riposte = page("Riposte", "block 1", "counter slash 9 [On Hit] Gain 1 Charge", text=text)
    fight = meet(
        ada(riposte, speed=1, passives=["Slash Dice Power +1"]),
        [xan(page("Poke", "slash 5")), yul()],
    )
    fight.play("Xan plays Poke at Ada", "Ada plays Riposte at Yul")
    assert [event.values for event in fight.told("compared")] == [(10, 5)]
    assert [event.status for event in fight.told("status_changed")] == ["Charge"]


def test_a_seal_is_not_cured_warded_off_or_taken_for_an_ailment():
    traits = [
        "At the start of the Act, gain 1 Resilience",
        "Each Scene, remove all status ailments",
        "If the character has a status ailment, Speed +1",
    ]
    seal = page("Seal", "slash 1 [On Hit] Seal one Speed die of the target")
    fight = meet(ada(seal), xan(speed_dice=2, passives=traits)).play("Ada plays Seal at Xan")
    assert fight.begin().speeds("Xan") == [0, 3]
    assert fight.xan.statuses.active() == {"resilience": 1, "sealed": 1}


def test_a_page_for_an_ally_that_is_aimed_at_an_enemy_goes_whole_to_one_ally():
    text = "[On Play;][Target Ally] Give 1 Charge to target. Give 2 Smoke to target"
    gift, reached = page("Gift", range="instant", text=text), set()
    for seed in range(12):
        fight = meet([ada(gift), bea()], xan(), seed).assign("Ada plays Gift at Xan")
        (unit,) = (unit for unit in fight.battle.units if unit.statuses.active())
        assert unit.statuses.active() == {"charge": 1, "smoke": 2}
        reached.add(unit.name)
    assert reached == {"Ada", "Bea"}


def test_a_hook_that_would_not_fit_in_a_mask_is_refused():
    count = len(hooks.HOOKS)
    free = 63 - len({hook.bit for hook in hooks.HOOKS if hook.bit})
    try:
        spare = [hooks.Hook("spare", hooks.Context.NOTHING) for _ in range(free)]
        assert spare[-1].bit == 1 << 62
        with pytest.raises(OverflowError, match="no bit is left for 'one more'"):
            hooks.Hook("one more", hooks.Context.NOTHING)
        assert hooks.Hook("sharing", hooks.Context.NOTHING, spare[-1].bit).bit == 1 << 62
    finally:
        del hooks.HOOKS[count:]


def test_the_tactical_planner_chooses_the_ally_for_such_a_page():
    text = "[On Play;][Target Ally] Restore the target's HP by 20"
    team = [ada(page("Mend", range="instant", text=text)), bea()]
    for seed in range(12):
        fight = meet(team, xan(), seed, planner="tactical", positions=[rs.Position("Bea", hp=10)])
        assert fight.play().bea.hp == 30
