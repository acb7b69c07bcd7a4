"""Section 17 of the rules: abnormality and E.G.O. pages."""

import pytest
from duels import Fight, ada, bea, meet, names, page, scenario, xan, yul

import ruina_sim as rs

CUT = page("Cut", "slash 5")
NOVA = page("Nova", "slash 5", cost=1)
STRONGER = "All dice gain +1 Power"


def cheer(positive, negative=0):
    gains = [(positive, "Positive"), (negative, "Negative")]
    text = "\n".join(f"[On Use] Gain {n} {kind} Emotion Points" for n, kind in gains if n)
    return page("Cheer", "block 1", text=text)


def boon(name, text=STRONGER, **fields):
    return rs.AbnormalityPage(name, text, **fields)


def cheer_up(fight, scenes=1, who=("Ada",)):
    """Cheer for some scenes, and give what was picked in each."""
    orders = [f"{name} plays Cheer at Xan" for name in who]
    return [fight.play(*orders).told("picked") for _ in range(scenes)]


def chosen_by(planner, **fields):
    picking = scenario([ada(cheer(9)), bea(cheer(9))], xan(), **fields)
    return Fight(rs.start(picking, 1, planner=planner, log=True))


class Passing(rs.Planner):
    def plan(self, planning):
        pass


def test_nothing_is_picked_unless_the_scenario_lists_pages():
    assert cheer_up(meet(ada(cheer(9)), xan()), 5) == [[]] * 5


def test_the_team_levels_up_on_the_total_of_its_members_coins():
    fight = meet([ada(cheer(9)), bea()], xan(), abnormality_pages=[boon("A"), boon("B")])
    assert [len(picks) for picks in cheer_up(fight, 4)] == [0, 1, 0, 1]


def test_the_tiers_come_at_levels_1_3_and_5_and_a_page_is_taken_only_once():
    pages = [boon(f"{tier}{letter}", tier=tier) for tier in (1, 2, 3) for letter in "ab"]
    picks = [p for (p,) in cheer_up(meet(ada(cheer(9)), xan(), abnormality_pages=pages), 5)]
    assert [[name[0] for name in p.offer] for p in picks] == [
        ["1", "1"],
        ["1"],
        ["2", "2"],
        ["2"],
        ["3", "3"],
    ]
    assert len({p.page for p in picks}) == 5


@pytest.mark.parametrize(
    ("level", "positive", "negative", "centre"),
    [(0, 3, 0, 2), (0, 0, 3, -2), (0, 2, 1, 2), (1, 1, 2, 0), (1, 2, 1, 2), (2, 3, 2, 1)],
)
def test_the_three_pages_nearest_the_teams_mood_are_offered(level, positive, negative, centre):
    """A position's earlier levels count as coins that were half good, the odd one good too."""
    pages = [boon(str(rate), tier=level // 2 + 1, emotion_rate=rate) for rate in range(-4, 5)]
    fight = meet(
        ada(cheer(positive, negative)),
        xan(),
        abnormality_pages=pages,
        positions=[rs.Position("Ada", emotion=level)],
    )
    [[pick]] = cheer_up(fight)
    assert sorted(map(int, pick.offer)) == [centre - 1, centre, centre + 1]


def test_pages_that_are_equally_near_are_offered_at_random():
    pages = [boon(name) for name in "ABCD"]
    offers = {
        frozenset(cheer_up(meet(ada(cheer(3)), xan(), seed, abnormality_pages=pages))[0][0].offer)
        for seed in range(40)
    }
    assert len(offers) == 4


@pytest.mark.parametrize(
    ("recipient", "values"), [("one", [5, 6, 5]), ("allies", [6, 6, 5]), ("everyone", [6, 6, 6])]
)
def test_a_page_lasts_for_one_librarian_for_all_or_for_everyone(recipient, values):
    fight = meet(
        [ada(cheer(3), CUT), bea(cheer(3), CUT, hp=60)],
        [xan(CUT), yul()],
        abnormality_pages=[boon("Boon", recipient=recipient)],
    )
    cheer_up(fight, who=("Ada", "Bea"))
    fight.wait(2).play("Xan plays Cut at Ada", "Ada plays Cut at Yul", "Bea plays Cut at Yul")
    assert [fight.told("rolled", unit=name)[0].value for name in ("Ada", "Bea", "Xan")] == values


def test_the_planner_chooses_the_page_and_who_gets_it():
    class Choosy(Passing):
        def pick_abnormality(self, planning, offer):
            return max(offer, key=lambda page: page.name), planning.allies[-1]

    fight = chosen_by(Choosy, abnormality_pages=[boon("A", emotion_rate=2), boon("B")])
    [[pick]] = cheer_up(fight, who=("Ada", "Bea"))
    assert (pick.page, pick.recipients) == ("B", ("Bea",))


def test_a_page_cannot_be_given_to_a_guest():
    class Traitor(Passing):
        def pick_abnormality(self, planning, offer):
            return offer[0], planning.enemies[0]

    with pytest.raises(rs.IllegalPlayError, match="go to a living librarian"):
        cheer_up(chosen_by(Traitor, abnormality_pages=[boon("A")]), who=("Ada", "Bea"))


def test_an_ego_page_must_be_one_of_those_on_offer():
    class Greedy(Passing):
        def pick_ego(self, planning, offer):
            return planning.allies[0].key_page.deck[0]

    with pytest.raises(rs.IllegalPlayError, match="Cheer is not among"):
        cheer_up(chosen_by(Greedy, ego_pages=[NOVA]), 3, who=("Ada", "Bea"))


def test_one_ego_page_is_picked_at_each_of_levels_3_4_and_5():
    pages = [page(name, "slash 5") for name in "ABCD"]
    fight = meet(ada(cheer(9)), xan(), ego_pages=pages)
    assert [len(picks) for picks in cheer_up(fight, 6)] == [0, 0, 1, 1, 1, 0]
    assert len({card.name for card in fight.ada.cards() if card.is_ego}) == 3


@pytest.fixture
def floor_with_nova():
    """Ada and Bea at level 3, each cheering for 3 coins, with Nova just picked."""
    team = [ada(cheer(3)), bea(cheer(3))]
    fight = meet(team, xan(), ego_pages=[NOVA], max_emotion=3)
    assert cheer_up(fight, 4, who=("Ada", "Bea"))[-1]
    return fight


def test_the_floor_shares_one_copy_of_an_ego_page(floor_with_nova):
    fight = floor_with_nova.assign("Ada plays Nova at Xan")
    assert "Nova" not in names(fight.bea.cards())
    fight.battle.withdraw("Ada.1")
    fight.play("Bea plays Nova at Xan")
    assert (fight.xan.hp, fight.bea.light, names(fight.bea.hand)) == (45, 5, ["Cheer"])


def test_a_floors_ego_page_recharges_on_nine_coins_a_librarian_overflow_included(floor_with_nova):
    fight = floor_with_nova.play("Ada plays Nova at Xan")
    cheer_up(fight, 5)
    assert "Nova" not in names(fight.bea.cards())
    cheer_up(fight)
    assert "Nova" in names(fight.bea.cards())


def test_a_personal_ego_page_needs_18_of_its_owners_coins_from_the_next_scene():
    fight = meet([ada(cheer(6), ego_pages=[NOVA], speed_dice=2), bea(cheer(9))], xan())
    assert "Nova" not in names(fight.begin().bea.cards())
    fight.play("Ada plays Nova at Xan", "Ada.2 plays Cheer at Xan")
    cheer_up(fight, 2, who=("Ada", "Bea"))
    assert "Nova" not in names(fight.ada.cards())
    cheer_up(fight)
    assert "Nova" in names(fight.ada.cards())


def test_an_ego_page_that_never_plays_keeps_its_charge():
    fight = meet(ada(CUT, ego_pages=[NOVA], speed_dice=2), [xan(hp=5), yul()])
    fight.play("Ada plays Cut at Xan", "Ada.2 plays Nova at Xan")
    assert (names(fight.ada.hand), names(fight.ada.cards())) == ([], ["Nova"])
