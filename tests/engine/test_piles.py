"""Section 4 of the rules, and instant pages: where a unit's pages go."""

from collections import Counter

import pytest
from duels import ada, bea, meet, names, page, xan, yul

import ruina_sim as rs

CUT = page("Cut", "slash 5")
TWELVE = [page(f"Page {number}", "block 1") for number in range(12)]
SALVE = page("Salve", cost=1, range="instant", text="[On Play] Deal 4 damage to target")


def test_the_hand_starts_at_four_and_grows_by_one_a_scene_up_to_eight():
    fight = meet(ada(*TWELVE), xan())
    assert [len(fight.play().ada.hand) for _ in range(7)] == [4, 5, 6, 7, 8, 8, 8]


def test_a_key_page_can_add_to_the_first_hand():
    assert len(meet(ada(*TWELVE, extra_draws=2), xan()).begin().ada.hand) == 6


def test_a_short_deck_is_not_padded():
    assert names(meet(ada(CUT), xan()).wait(3).ada.hand) == ["Cut"]


def test_every_page_is_as_likely_to_be_in_the_first_hand():
    seen = Counter()
    for seed in range(150):
        seen.update(names(meet(ada(*TWELVE[:8]), xan(), seed).begin().ada.hand))
    assert len(seen) == 8
    assert all(50 < count < 100 for count in seen.values())


def test_a_staggered_unit_draws_nothing_until_it_has_recovered():
    fight = meet(ada(CUT), xan(*TWELVE, stagger=5)).play("Ada plays Cut at Xan")
    assert [len(fight.play().xan.hand) for _ in range(2)] == [4, 5]


def test_added_pages_take_the_hand_past_eight_but_not_past_ten():
    passive = "At the start of each Scene, add 'Cut' to hand"
    fight = meet(ada(*TWELVE, extra_draws=4, passives=[passive]), xan(), library=[CUT])
    assert [len(fight.play().ada.hand) for _ in range(4)] == [8, 9, 10, 10]


def test_pages_on_slots_leave_room_in_the_hand_and_return_to_its_end_whatever_the_limit():
    study = page("Study", "slash 50", text="[On Use] Draw 5 pages")
    hand = ["Study", "Cut", *(p.name for p in TWELVE[:6])]
    fight = meet(
        ada(study, CUT, *TWELVE, speed_dice=2),
        [xan(), yul()],
        positions=[rs.Position("Ada", hand=hand)],
    )
    fight.play("Ada plays Study at Xan", "Ada.2 plays Cut at Xan")
    assert len(fight.ada.hand) == 9
    assert names(fight.ada.hand)[-1] == "Cut"


def test_a_played_page_cannot_be_drawn_again_until_the_next_scene():
    study = page("Study", "slash 1", text="[On Use] Draw 2 pages")
    fight = meet(ada(CUT, study, speed_dice=2), xan())
    assert fight.play("Ada plays Cut at Xan", "Ada.2 plays Study at Xan").ada.hand == []
    assert len(fight.begin().ada.hand) == 1


def test_the_discard_pile_comes_back_only_when_the_deck_is_empty():
    fight = meet(ada(CUT, *TWELVE[:3]), xan(), positions=[rs.Position("Ada", hand=["Cut"])])
    fight.play("Ada plays Cut at Xan").wait(3)
    assert "Cut" not in names(fight.ada.hand)
    assert names(fight.begin().ada.hand)[-1] == "Cut"


def test_a_single_use_page_is_gone_once_it_has_played():
    fight = meet(ada(page("Flare", "slash 5", text="Single-use")), xan())
    assert fight.play("Ada plays Flare at Xan").wait(3).ada.hand == []


def test_a_single_use_page_that_never_plays_is_kept():
    fight = meet(
        ada(page("Flare", "slash 5", text="Single-use"), stagger=5), [xan(CUT, speed=9), yul()]
    )
    fight.play("Xan plays Cut at Ada", "Ada plays Flare at Yul")
    assert names(fight.ada.hand) == ["Flare"]


def test_playing_a_page_is_not_discarding_it():
    leaf = page("Leaf", "slash 1", text="When discarded, deal 9 damage to all enemies")
    assert meet(ada(leaf), xan()).play("Ada plays Leaf at Xan").xan.hp == 49


def test_an_instant_page_acts_and_pays_at_once_and_leaves_its_slot_free():
    fight = meet(ada(SALVE, CUT), xan()).assign("Ada plays Salve at Xan")
    assert (fight.xan.hp, fight.ada.light, fight.ada.spare_light) == (46, 2, 2)
    assert fight.play("Ada plays Cut at Xan").xan.hp == 41


def test_an_instant_page_may_aim_at_an_ally():
    assert meet([ada(SALVE), bea()], xan()).assign("Ada plays Salve at Bea").bea.hp == 46


def test_an_instant_page_redirects_nothing():
    fight = meet([ada(SALVE), bea()], xan(CUT))
    assert fight.assign("Xan plays Cut at Bea", "Ada plays Salve at Xan").aim("Xan") == "Bea.1"


def test_an_instant_page_cannot_draw_itself_but_returns_next_scene():
    fight = meet(ada(page("Study", range="instant", text="[On Play] Draw 1 page")), xan())
    assert fight.play("Ada plays Study at Xan").ada.hand == []
    assert names(fight.begin().ada.hand) == ["Study"]


def test_light_from_an_instant_page_can_be_spent_this_scene():
    spark = page("Spark", range="instant", text="[On Play] Restore 2 Light")
    fight = meet(ada(spark, page("Heavy", "blunt 10", cost=3), start_light=0), xan())
    assert fight.play("Ada plays Spark at Xan", "Ada plays Heavy at Xan").xan.hp == 40


def test_an_instant_page_cannot_spend_reserved_light():
    fight = meet(ada(SALVE, page("Heavy", "blunt 10", cost=3), speed_dice=2), xan())
    with pytest.raises(rs.IllegalPlayError, match="not yet reserved"):
        fight.assign("Ada plays Heavy at Xan", "Ada.2 plays Salve at Xan")


def test_an_instant_page_that_kills_the_last_guest_wins_before_any_page_plays():
    fight = meet(ada(SALVE), xan(CUT, hp=4)).play("Xan plays Cut at Ada", "Ada plays Salve at Xan")
    assert (fight.battle.outcome, fight.ada.hp) == ("win", 50)


@pytest.mark.parametrize("place", range(4))
def test_playing_a_page_leaves_the_rest_of_the_hand_in_order(place):
    fight = meet(ada(*TWELVE), xan()).begin()
    hand = fight.ada.hand
    fight.battle.assign("Ada.1", hand.pop(place), "Xan.1")
    assert fight.ada.hand == hand


def test_a_page_that_has_left_the_hand_is_no_longer_found_there():
    fight = meet(ada(*TWELVE), xan()).begin()
    last = fight.ada.hand[-1]
    fight.battle.assign("Ada.1", last, "Xan.1")
    assert last not in fight.ada.piles.hand
    with pytest.raises(LookupError, match=f"{last.name} is not in the pile"):
        fight.ada.piles.hand.remove(last)
    assert len(fight.ada.hand) == 3
