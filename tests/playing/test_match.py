import pytest
from duels import ada, page, scenario, xan, zed
from matches import bundled, play_scene, recorded, started

import ruina_sim as rs
from ruina_sim.content.records import record_in
from ruina_sim.playing.counsel import advise, chances, pairing_if, pairings
from ruina_sim.playing.match import Match
from ruina_sim.playing.moves import moves
from ruina_sim.playing.positions import placed, setting_at, setting_of
from ruina_sim.playing.results import gain, keep_result, load_result
from ruina_sim.studies.intervals import unpaired
from ruina_sim.views.frames import frames

CUT = page("Cut", "slash 5")


def test_undo_goes_to_the_start_of_this_scene_and_then_of_the_last():
    match = started("gate-skirmish")
    assert match.undoable_scene is None
    first = match.sight()
    play_scene(match)
    second, told = match.sight(), list(match.battle.events)
    match.choose(match.battle.choices()[0])
    match.undo()
    assert (match.sight(), match.battle.events) == (second, told)
    match.undo()
    assert match.sight() == first
    with pytest.raises(rs.IllegalPlayError, match="nothing to undo"):
        match.undo()
    play_scene(match)
    assert (match.sight(), match.battle.events) == (second, told)
    assert rs.Record.of(match.battle) == match.record()


def test_a_resumed_match_can_be_undone_and_plays_on_as_the_first_would(tmp_path):
    match = started("night-shift")
    for _ in range(3):
        play_scene(match)
    match.choose(match.battle.choices()[0])
    match.record().save(tmp_path / "match.toml")
    again = Match.resume(rs.Record.load(tmp_path / "match.toml"))
    for each in (match, again):
        each.undo()
        each.undo()
        play_scene(each)
        play_scene(each)
    assert again.sight() == match.sight()
    assert frames(again) == frames(match)


@pytest.mark.parametrize("name", ["bell-keeper", "night-shift"])
def test_frames_follow_the_bars_of_the_battle(name):
    match = Match.resume(recorded(name))
    shown = frames(match)
    assert {frame.kind for frame in shown} == {"opening", "plans", "exchange", "end", "outcome"}
    last = {u.name: u for u in (*shown[-1].sight.view.own.units, *shown[-1].sight.view.other.units)}
    for unit in match.battle.librarians.living + match.battle.guests.living:
        assert (last[unit.name].hp, last[unit.name].emotion) == (unit.hp, unit.emotion.level)
    assert frames(match, 3) == [frame for frame in shown if frame.scene >= 3]
    for frame in shown:
        assert all(unit.hand is None for unit in frame.sight.view.other.units)
        assert {slot.rpartition(".")[0] for slot in frame.slots} <= frame.units


def test_a_frame_is_taken_over_at_its_own_point():
    record = recorded("gate-skirmish")
    by_kind = {f.kind: f for f in frames(Match.resume(record)) if f.scene == 2}
    opening, plans = by_kind["opening"].sight, by_kind["plans"].sight
    assert Match.resume(record, opening.choices).sight() == opening
    assert (
        Match.resume(record, by_kind["exchange"].sight.choices).sight().view.own == plans.view.own
    )
    assert Match.resume(record, by_kind["end"].sight.choices).battle.scene == 3


def test_moves_are_the_battles_choices():
    match = started("bellfounder")
    for _ in range(3):
        match.choose(match.battle.choices()[0])
    open_moves, view = moves(match.battle), match.sight().view
    slots = {u.name: [s.name for s in u.slots] for u in view.own.units + view.other.units}
    allowed = {
        rs.Assign(slot, page.name, target, held.copy)
        for unit in view.own.units
        for slot in slots[unit.name]
        if slot in open_moves.clashes
        for page, held in zip(unit.hand, open_moves.hands[unit.name], strict=True)
        for other in held.targets
        for target in slots[other]
    }
    allowed |= {rs.Done(), *map(rs.Withdraw, open_moves.withdrawable)}
    assert allowed == set(match.battle.choices())


def test_odds_as_assigned_are_those_of_the_plan_and_of_the_preview():
    match = started("paper-figure")
    before, untouched = match.sight(), match.battle.clone()
    advice, plan = advise(match.battle, playouts=2), rs.plan(match.battle, 0, playouts=2)
    assert match.sight() == before
    assert advice.forecast == plan.forecast
    for choice in advice.choices:
        preview = pairing_if(match.battle, choice)
        match.choose(choice)
        assert preview in pairings(match.battle)
    assert match.settled == before.choices
    found = {p.guest_slot if p.unanswered else p.slot: p for p in pairings(match.battle)}
    assert len(found) == len(plan.plays) + len(plan.unanswered)
    for play in plan.plays:
        own = found[play.slot]
        assert (own.page, own.meets) == (play.page, play.meets)
        assert chances(match.battle, own).dealt == chances(untouched, own).dealt == play.dealt
    for attack in plan.unanswered:
        assert chances(untouched, found[attack.slot]).taken == attack.taken
    redirected = {play.target: play.redirected_from for play in plan.plays if play.redirected_from}
    assert match.sight().redirected == redirected != {}


def test_advice_on_a_pick_is_one_legal_choice():
    record = recorded("night-shift")
    made = next(n for n, choice in enumerate(record.choices) if isinstance(choice, rs.Pick))
    match = Match.resume(record, made)
    [choice] = advise(match.battle, playouts=1).choices
    assert match.decision.kind == "abnormality"
    assert choice in match.battle.choices()


def test_a_setting_put_back_gives_the_same_board():
    match = started("gate-skirmish")
    play_scene(match)
    roles = setting_of(match.battle).roles
    again = Match.start(placed(bundled("gate-skirmish"), [role.stands for role in roles]), 5)
    was, now = (each.sight().view for each in (match, again))
    for old, new in zip(
        was.own.units + was.other.units, now.own.units + now.other.units, strict=True
    ):
        assert (new.hp, new.light, new.statuses) == (old.hp, old.light, old.statuses)
        assert (new.slots, new.hand) == (old.slots, old.hand)


def test_a_setting_follows_a_die_that_a_sealed_one_had_pushed_aside():
    tired = ada(speed_dice=2, passives=["A Speed die becomes unavailable"])
    battle = Match.start(scenario(tired, xan(CUT), guest_planner="auto"), 1).battle
    battle.slot("Xan.1").first_target = battle.slot("Ada.2")
    librarian, guest = (role.stands for role in setting_of(battle).roles)
    assert (librarian.speeds[1], guest.plays[0].target) == (0, "Ada.1")


def test_a_setting_leaves_a_guest_that_aims_at_its_own_side_to_be_planned():
    battle = Match.start(scenario(ada(), [xan(CUT), zed()], guest_planner="auto"), 1).battle
    battle.slot("Xan.1").first_target = battle.slot("Zed.1")
    assert setting_of(battle).roles[1].stands.plays == ()


def test_a_guest_with_variants_need_not_be_benched_to_be_away():
    roles = setting_of(Match.start(scenario(ada(), xan(variants=[zed()])), 1).battle).roles
    assert [role.starts_on_field for role in roles] == [True, False, False]


def test_a_later_act_has_its_own_guests():
    scenario = bundled("night-shift")
    setting = setting_at(scenario, 3, 1, allow_unmodelled=False)
    assert setting.act == 3
    assert sum(role.is_guest for role in setting.roles) == len(scenario.all_acts[2].guests)


def test_a_kept_result_comes_back_whole(tmp_path):
    result = rs.simulate(bundled("duel"), 20, seed=1, planner="auto", workers=1)
    keep_result(tmp_path, result)
    again = load_result(tmp_path)
    assert again == result
    assert again.findings == result.findings
    assert again.replay(3) == result.replay(3)
    assert rs.Record.load(tmp_path / "loss.toml").replay().outcome == "loss"
    assert gain(again, result).verdict == "too close to call"
    (tmp_path / "figures.json").write_text('{"format": 1}')
    with pytest.raises(rs.InputError, match=r"figures\.json.*not a whole result"):
        load_result(tmp_path)


def test_separate_rates_differ_as_newcombe_worked_it_out():
    assert unpaired(56, 70, 48, 80) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_record_from_anywhere_opens_no_other_file():
    text = recorded("duel").dump()
    assert record_in(text.encode("utf-16"), "mine.toml").choices == recorded("duel").choices
    assert record_in(text.encode(), "mine.toml").scenario.origin.file == "mine.toml"
    with pytest.raises(rs.InputError, match=r"mine\.toml.*needs no other file"):
        record_in(f'Include = ["starter"]\n{text}'.encode(), "mine.toml")
    misplaced = text.replace("[battle]\n", '[battle]\ninclude = ["starter"]\n')
    with pytest.raises(rs.InputError, match="needs no other file"):
        record_in(misplaced.encode(), "mine.toml")
    with pytest.raises(rs.InputError, match=r"^mine\.toml.*has no \[record\]"):
        record_in(b"format = 1", "mine.toml")
