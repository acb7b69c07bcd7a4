"""Positions that state the act, picks, piles and a script's state."""

import attrs
import pytest
from duels import ada, bea, cyd, meet, names, page, scenario, xan, yul, zed
from scripted import directed, living, on_slots, script

import ruina_sim as rs
from ruina_sim import Position

CUT, GUARD = page("Cut", "slash 7"), page("Guard", "block 3")
TOLL, PEAL = page("Toll", "blunt 4", cost=9), page("Peal", "blunt 8", cost=9)
EDGE = rs.AbnormalityPage("Edge", "Slash Dice Power +2")
ACTS = [rs.Act([xan()]), rs.Act([yul(), zed()])]


def test_a_battle_begins_in_the_stated_act_on_the_stated_floor():
    positions = [Position(act=2, floor=2), Position("Yul", hp=7), Position("Zed", fallen=True)]
    fight = meet(ada(), acts=ACTS, reserves=[rs.Floor([bea(CUT)])], positions=positions).begin()
    assert (living(fight.battle.librarians), living(fight.battle.guests)) == (["Bea"], ["Yul"])
    assert fight.play("Bea plays Cut at Yul").battle.outcome == "win"


def test_a_beaten_floor_does_not_come_back():
    positions = [Position("Bea", hp=1, floor=2)]
    fight = meet(ada(), xan(CUT), reserves=[rs.Floor([bea()])], positions=positions)
    assert fight.play("Xan plays Cut at Bea").battle.outcome == "loss"


def test_picks_that_were_made_apply_and_are_not_offered_again():
    positions = [Position("Ada", picks=["Edge", "Toll"])]
    fight = meet(ada(CUT), xan(), abnormality_pages=[EDGE], ego_pages=[TOLL], positions=positions)
    fight.play("Ada plays Cut at Xan")
    own = fight.battle.observe("librarians").own
    assert (fight.xan.hp, own.picks, own.emotion) == (41, ("Edge", "Toll"), 1)


def test_statuses_that_wait_take_effect_next_scene():
    fight = meet(ada(), xan(), positions=[Position("Ada", next_statuses={"strength": 2})]).begin()
    assert fight.ada.statuses.active() == {}
    assert fight.play().begin().ada.statuses.active() == {"strength": 2}


@pytest.mark.parametrize("hand", [None, ["Cut"]])
def test_discarded_and_exhausted_pages_are_in_neither_the_deck_nor_the_hand(hand):
    position = Position("Ada", hand=hand, discard=["Guard"] * 2, exhausted=["Toll"])
    piles = meet(ada(TOLL, GUARD, GUARD, *[CUT] * 5), xan(), positions=[position]).begin().ada.piles
    assert (names(piles.discard.cards), names(piles.exhausted)) == (["Guard"] * 2, ["Toll"])
    assert names(piles.deck.cards + piles.hand.cards) == ["Cut"] * 5


def test_a_later_scene_has_lost_what_the_acts_start_gave():
    eager = ada(passives=["At the start of the Act, gain 2 Strength this Scene"])
    assert meet(eager, xan()).begin().ada.statuses.active() == {"strength": 2}
    assert meet(eager, xan(), positions=[Position(scene=4)]).begin().ada.statuses.active() == {}


def test_a_bar_may_be_as_high_as_a_pick_has_raised_it():
    boon = rs.AbnormalityPage("Boon", "Increase Max HP by 20%")
    position = Position("Ada", hp=58, picks=["Boon"])
    fight = meet(ada(), xan(), abnormality_pages=[boon], positions=[position]).begin()
    assert (fight.ada.hp, fight.ada.max_hp) == (58, 60)


def test_a_position_says_which_variant_came():
    guest = xan(variants=[yul(), zed()])
    for seed in range(5):
        fight = meet(ada(), guest, seed, positions=[Position("Zed", hp=9)]).begin()
        assert (living(fight.battle.guests), fight.zed.hp) == (["Zed"], 9)
    for other in ("Xan", "Yul"):
        with pytest.raises(rs.InputError, match="only one of a guest and its variants"):
            meet(ada(), guest, positions=[Position(other, speeds=[2]), Position("Zed", speeds=[2])])


def ringer(*positions):
    """Deals Peal on every third beat, and goes for Bea."""

    def act_start(cue):
        cue.memory["beat"] = 0

    def pattern(cue):
        cue.memory["beat"] += 1
        cue.deal(cue.unit, ["Toll" if cue.memory["beat"] % 3 else "Peal"] * 2)
        cue.aim(cue.unit, cue.librarians[1])

    boss = script(act_start=act_start, pattern=pattern, pages=("Toll", "Peal"), phases=("Cracked",))
    held = {"passives": [rs.Passive("Ringing", "", script="boss")], "speed_dice": 2}
    bench = [yul(**held), zed()]
    fields = {"librarians": [ada(), bea()], "library": [TOLL, PEAL], "positions": positions}
    return directed(boss, xan(**held), bench, **fields).begin()


def test_a_later_form_is_on_the_field_with_its_memory_and_phase():
    form = Position("Yul", hp=20, in_place_of="Xan", memory={"beat": 2}, phase="cracked")
    fight = ringer(form, Position("Zed", hp=5))
    assert (living(fight.battle.guests), fight.battle.guests.phase) == (["Yul", "Zed"], "Cracked")
    assert (fight.yul.hp, on_slots(fight.yul), fight.xan.is_benched) == (20, ["Peal"] * 2, True)


def test_a_scripts_pages_are_played_free_as_stated_and_the_rest_of_the_hand_is_dealt():
    play = rs.Assignment(2, "Peal", "Ada.1")
    fight = ringer(Position("Xan", speeds=[3, 3], hand=["Toll", "Peal"], plays=[play]))
    fight.battle.plan_guests()
    assert on_slots(fight.xan) == ["Toll", "Peal"]
    assert (fight.aim("Xan.1"), fight.aim("Xan.2")) == ("Bea.1", "Ada.1")
    assert (fight.play().ada.hp, fight.bea.hp) == (42, 46)
    assert on_slots(fight.begin().xan) == ["Toll"] * 2


@pytest.mark.parametrize(
    ("stated", "dealt"),
    [
        ({"memory": {"beat": 1}}, ["Peal", "Toll"]),
        ({"hand": ["Peal", "Peal"]}, ["Peal", "Peal"]),
        ({}, ["Toll"] * 3),
    ],
)
def test_a_script_written_as_data_takes_a_position_too(stated, dealt):
    whole = attrs.evolve(rs.load("bell-keeper"), positions=[Position("Bell Keeper", **stated)])
    battle = rs.start(whole, 1)
    battle.start_scene()
    assert on_slots(battle.unit("Bell Keeper")) == dealt


@pytest.mark.parametrize(
    ("stated", "dealt"), [("hp = 60", "Toll"), ("hp = 20", "Peal"), ('phase = "Rage"', "Peal")]
)
def test_a_data_scripts_phase_is_the_stated_one_or_follows_from_hp(tmp_path, stated, dealt):
    (tmp_path / "mid.toml").write_text(
        f"""include = ["bell-keeper"]
        script = [{{ name = "moody", pattern = [["Toll"]], then = [
            {{ phase = "Rage", at_hp_percent = 50, pattern = [["Peal"]] }},
        ] }}]
        character = [{{ name = "Xan", hp = 60, stagger = 9, speed = 3, script = "moody" }}]
        battle = {{ librarians = ["Maren"], guests = ["Xan"] }}
        position = [{{ unit = "Xan", {stated} }}]"""
    )
    battle = rs.start(rs.load(tmp_path / "mid.toml"), 1)
    battle.start_scene()
    assert on_slots(battle.unit("Xan")) == [dealt]


def test_a_memory_that_breaks_a_script_is_refused():
    position = Position("Bell Keeper", memory={"stance": 9})
    with pytest.raises(rs.InputError, match="cannot start from this memory"):
        rs.start(attrs.evolve(rs.load("bell-keeper"), positions=[position]))


def test_a_plan_is_for_the_stated_act():
    whole = scenario(ada(CUT), acts=ACTS, positions=[Position("Zed", hp=3, act=2)])
    assert rs.plan(whole, 1, playouts=2, planner="tactical").plays[0].target == "Zed.1"


@pytest.mark.parametrize(
    ("positions", "cause"),
    [
        ([Position(act=3)], "act is 3, but the last is 2"),
        ([Position(act=1), Position(act=2)], "act is 2 here, but 1 above"),
        ([Position("Xan", act=2)], "no unit of act 2 is called 'Xan'"),
        ([Position(phase="Rage")], "no phase is called 'Rage'"),
        ([Position("Xan", memory={"beat": 1})], "this battle has none"),
        ([Position("Ada", picks=["Edgy"])], "did you mean 'Edge'"),
        ([Position("Ada", picks=["Edge"]), Position("Cyd", picks=["Edge"])], "another has it"),
        ([Position("Ada", hand=["Cut"], discard=["Cut"])], "holds only 1 of 'Cut'"),
        ([Position("Xan", fallen=True)], "leaves its side with no one"),
        ([Position("Xan", in_place_of="Ada")], "is for a unit of the bench"),
    ],
)
def test_an_impossible_position_is_refused(positions, cause):
    with pytest.raises(rs.InputError, match=cause):
        meet([ada(CUT), cyd()], acts=ACTS, abnormality_pages=[EDGE], positions=positions)


def test_every_key_of_a_position_survives_a_file(tmp_path):
    piles = {"discard": ["Cut"], "exhausted": ["Guard"], "picks": ["Edge"]}
    positions = (
        Position(act=2, floor=1, scene=3, phase="Rage", memory={"Last Beat": -1}),
        Position("Ada", next_statuses={"haste": 1}, **piles),
        Position("Yul", fallen=True),
        Position("Zed", benched=True, hp=3),
        Position("Xan", in_place_of="Yul"),
    )
    rs.save(scenario(ada(CUT, GUARD), acts=ACTS, positions=positions), tmp_path / "mid.toml")
    assert rs.load(tmp_path / "mid.toml").positions == positions
