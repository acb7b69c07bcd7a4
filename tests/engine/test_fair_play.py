"""A user's planner sees what a player sees, and no more."""

import pytest
from duels import ada, names, page, scenario, xan

import ruina_sim as rs

SWING = page("Swing", "slash 1-1000")
DECK = [page(f"Page {number}", "block 1") for number in range(12)]


class Watcher(rs.Planner):
    """Notes what `look` gives in each scene."""

    def __init__(self, look):
        super().__init__()
        self.look = look
        self.seen = []

    def plan(self, planning):
        self.seen.append(self.look(planning))


def watch(look, duel, seed=1, side="planner", scenes=1):
    watcher = Watcher(look)
    battle = rs.start(duel, seed, log=True, **{side: watcher})
    for _ in range(scenes):
        battle.play_scene()
    return watcher.seen, battle


def swing(planning):
    planning.assign(planning.free_slots()[0], planning.allies[0].hand[0], planning.enemy_slots()[0])


def naturals(battle):
    return [event.natural for event in battle.events if event.kind == "rolled"]


def test_a_planner_sees_its_own_hand_the_bars_the_speeds_and_the_guests_pages():
    def look(planning):
        [own], [enemy] = planning.allies, planning.enemies
        slot = enemy.slots[0]
        return names(own.hand), enemy.hp, len(enemy.hand), slot.speed, slot.card.name

    duel = scenario(ada(*DECK), xan(*DECK, speed="1-9"), guest_planner="auto")
    [seen], battle = watch(look, duel)
    [played] = [event for event in battle.events if event.kind == "page_assigned"]
    assert seen == (names(battle.unit("Ada").hand), 50, 3, played.speed, played.page)


@pytest.mark.parametrize(("side", "hidden"), [("planner", "Xan"), ("guest_planner", "Ada")])
def test_what_a_planner_is_shown_does_not_depend_on_the_other_sides_hand(side, hidden):
    def look(planning):
        shown = [planning.enemies[0], planning.lookahead().unit(hidden)]
        return [(names(unit.hand), names(unit.piles.deck.cards)) for unit in shown]

    def seen_with(hand):
        positions = [rs.Position(hidden, hand=names(hand))]
        return watch(look, scenario(ada(*DECK), xan(*DECK), positions=positions), side=side)[0]

    assert seen_with(DECK[:4]) == seen_with(DECK[8:])


@pytest.mark.parametrize(
    "copy",
    [lambda planning: planning.lookahead(), lambda planning: planning.allies[0].battle.clone()],
    ids=["a look-ahead", "a clone of what it is shown"],
)
def test_playing_a_copy_out_reveals_neither_rolls_nor_draws(copy):
    def look(planning):
        swing(planning)
        future = copy(planning)
        future.listen()
        future.play_scene()
        future.start_scene()
        return naturals(future), names(future.unit("Ada").hand)

    duel = scenario(
        ada(SWING, *DECK), xan(hp=9999, stagger=0), positions=[rs.Position("Ada", hand=["Swing"])]
    )
    rolls_foreseen = draws_foreseen = 0
    for seed in range(24):
        [(rolls, hand)], battle = watch(look, duel, seed)
        battle.start_scene()
        assert len(rolls) == len(hand) == 1
        rolls_foreseen += rolls == naturals(battle)
        draws_foreseen += hand == names(battle.unit("Ada").hand)
    assert rolls_foreseen <= 1
    assert draws_foreseen <= 7


def test_rigged_rolls_are_hidden_too():
    def look(planning):
        swing(planning)
        future = planning.lookahead()
        future.play_scene()
        return future.unit("Xan").hp

    watcher = Watcher(look)
    battle = rs.start(scenario(ada(SWING), xan(hp=2000)), 1, planner=watcher)
    battle.rig("Ada", [1000])
    battle.play_scene()
    assert battle.unit("Xan").hp == 1000
    assert watcher.seen != [1000]


def test_look_aheads_with_one_key_have_the_same_luck():
    def look(planning):
        swing(planning)
        futures = [planning.lookahead(key) for key in (7, 7, 8)]
        for future in futures:
            future.play_scene()
        return [future.unit("Xan").hp for future in futures]

    [(first, same, other)], _ = watch(look, scenario(ada(SWING), xan(hp=2000)))
    assert first == same != other


def test_a_planners_random_draws_and_look_aheads_never_move_the_dice():
    def restless(planning):
        planning.random.below(100)
        planning.lookahead().play_scene()
        swing(planning)

    duel = scenario(ada(SWING), xan(hp=9999, stagger=0))
    assert watch(restless, duel, scenes=4)[1].events == watch(swing, duel, scenes=4)[1].events


def test_changing_what_it_is_shown_changes_nothing_real():
    def meddle(planning):
        planning.enemies[0].hp = 1

    assert watch(meddle, scenario(ada(), xan()))[1].unit("Xan").hp == 50


def test_giving_itself_light_does_not_make_a_page_affordable():
    def overspend(planning):
        planning.allies[0].light = 9
        swing(planning)

    with pytest.raises(rs.IllegalPlayError, match="it costs 9 light"):
        watch(overspend, scenario(ada(page("Dear", "slash 9", cost=9)), xan()))


def test_a_planner_cannot_assign_for_the_other_side():
    def usurp(planning):
        enemy = planning.enemies[0]
        planning.assign(enemy.slots[0], enemy.hand[0], planning.free_slots()[0])

    with pytest.raises(rs.IllegalPlayError, match="not a slot of the side that is planning"):
        watch(usurp, scenario(ada(), xan(SWING)))


def test_after_an_instant_page_a_planner_sees_what_it_really_drew():
    def look(planning):
        swing(planning)
        return names(planning.allies[0].hand)

    study = page("Study", range="instant", text="[On Play] Draw 3 pages")
    duel = scenario(ada(study, *DECK), xan(), positions=[rs.Position("Ada", hand=["Study"])])
    [seen], battle = watch(look, duel)
    assert seen == names(battle.unit("Ada").hand)
    assert len(seen) == 3
