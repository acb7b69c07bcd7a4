"""What the app's board is sent."""

import json

from duels import ada, bea, page, xan
from scripted import directed, script

import ruina_sim as rs
from ruina_sim.advice.results import Loss
from ruina_sim.playing.counsel import Chances, Pairing, chances, pairings
from ruina_sim.playing.match import Match
from ruina_sim.views.frames import frames
from ruina_sim.web.battle import drawing

CUT = page("Cut", "slash 3-7")
SLY = page("Sly", "blunt 2-6 [On Hit] Inflict 7 Burn")


def against(pattern):
    boss = script(pattern=pattern)
    fight = directed(boss, xan(SLY), librarians=[ada(CUT), bea()], act_script="boss")
    return Match(
        rs.start(
            fight.battle.reception.scenario,
            1,
            planner="manual",
            guest_planner="auto",
            vocabulary=rs.Vocabulary(scripts=[boss]),
            log=True,
        )
    )


def shown_if_aimed_at(place):
    def pattern(cue):
        cue.aim(cue.guests[0], cue.librarians[place])
        cue.flag(cue.guests[0], "hides targets", "hides dice text")

    match = against(pattern)
    empty = drawing.table(match)
    match.choose(rs.Assign("Ada.1", "Cut", "Xan.1"))
    rows = [drawing.row(each, chances(match.battle, each)) for each in pairings(match.battle)]
    return match, json.dumps([empty, drawing.table(match), rows, drawing.news(match)])


def test_a_hidden_target_makes_no_difference_until_combat_begins():
    (match, shown), (_, other) = shown_if_aimed_at(0), shown_if_aimed_at(1)
    assert shown == other
    assert "May clash" in shown
    assert "Burn" not in shown
    match.choose(rs.Done())
    opening, plans = (frame.sight.view.other.units[0].slots[0] for frame in frames(match)[:2])
    assert (opening.target, plans.target) == (None, "Ada.1")


def test_a_scripts_question_is_offered_and_a_scene_can_be_undone_to_it():
    def pattern(cue):
        cue.ask("Brace?", ["No", "Yes"], lambda cue, number: cue.set_hp(cue.guests[0], 5 + number))

    match = against(pattern)
    before = drawing.table(match)
    assert before["decision"]["prompt"] == "Brace?"
    [answer] = before["decision"]["options"][1]["answers"]
    match.choose(rs.Choice.from_dict(answer["choice"]))
    assert drawing.table(match)["guests"][0]["hp"] == 6
    match.undo()
    assert drawing.table(match) == before


def test_a_loss_below_nothing_is_told_as_healing():
    odds = Chances(Loss(0, 0, 0, 0), Loss(-1.7, 2.3, 0, 0), exact=True)
    [taken] = drawing.row(Pairing("Ada.1", "Cut", "Xan.1", None, "one-sided"), odds)["odds"][
        "losses"
    ]
    told = [f"{bar['amount']} {bar['name']}" for bar in taken["bars"]]
    assert told == ["1.7 HP healed", "2.3 stagger"]
